# Run "make help" for the targets. Each installs the Debian packages that it needs.

LINTER_VERSION := v2.15.0
LINTER := bin/golangci-lint-$(LINTER_VERSION)/golangci-lint

# Keeps the compiler from fusing x*y + z, so that every machine gets the same bits.
export GOFLAGS := $(shell go env GOFLAGS) -gcflags=all=-d=fmahash=qn

# These must build without cgo, so that they serve as libraries anywhere.
WITHOUT_GRAPHICS := ./assets/... ./physics/... ./cannon/... ./scene ./scene/internal/edit ./scene/internal/session

# Their tests draw in software, so they run one at a time.
DRAWN := ./cmd/cannonade/internal/release ./scene/internal/render ./scene/web ./scene/window

# A screen of its own, as large as the largest window that the tests open.
XVFB := xvfb-run -a -s '-screen 0 2560x1440x24'

.DEFAULT_GOAL := help
LIBRARY := bin/libcannonade.$(if $(filter Darwin,$(shell uname)),dylib,so)
ENGINES := cannon/testdata/engines

.PHONY: help run build library page test lint bench soak animation dist clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile

run: build ## Open the sandbox; SCENE=castle picks a scene
	@if [ -n "$$DISPLAY" ] || [ "$$(uname)" != Linux ]; then exec bin/cannonade $(if $(SCENE),"$(SCENE)"); fi; \
	echo "There is no display, so the tour plays on a virtual screen."; \
	.ci/packages screen && mkdir -p build && \
	$(XVFB) bin/cannonade $(if $(SCENE),"$(SCENE)") --tour --screenshot build/tour.png && \
	echo "Its last frame is in $(CURDIR)/build/tour.png"

build: library ## Build bin/cannonade and the C library
	go build -o bin/ ./cmd/cannonade

library: ## Build the solver as a C library: bin/libcannonade.so and bin/cannonade.h
	@.ci/packages build
	go build -buildmode=c-shared -trimpath -ldflags '-s -w' -o $(LIBRARY) ./cmd/libcannonade
	@rm bin/libcannonade.h && cp cmd/libcannonade/cannonade.h bin/

page: ## Write dist/cannonade.html: the whole app in one file, for a browser
	go run ./scene/internal/tools/page dist/cannonade.html

test: lint $(ENGINES)/node_modules ## Lint, then run every test, those in a real window too
	@.ci/packages screen input fonts bullet emulator browser
	CGO_ENABLED=0 go build $(WITHOUT_GRAPHICS)
	go test -timeout 30m $$(go list ./... | grep -vxF "$$(go list $(DRAWN))")
	$(XVFB) go test -p 1 -timeout 30m $(DRAWN)
	go test -race -short -run '^Test(Soak|Threads|EveryIndex|VectorKernels)' ./physics/...
	go test -race -run '^Test(AHurriedAim|AClickMakes|AMovingWorld|AnOutcome)' ./scene ./scene/internal/session

# The game engines in which the tests fly the solver's launches. A Node from elsewhere brings its own npm.
$(ENGINES)/node_modules: $(ENGINES)/package-lock.json
	@command -v npm >/dev/null || .ci/packages node
	cd $(ENGINES) && npm ci
	@touch $@

lint: ## Run golangci-lint and go vet
	@.ci/packages build
	@test -x $(LINTER) || { echo "Building golangci-lint $(LINTER_VERSION) into bin/."; \
		GOBIN="$(CURDIR)/$(dir $(LINTER))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION); }
	$(LINTER) run --allow-parallel-runners ./...
	go vet ./...
	GOOS=js GOARCH=wasm $(LINTER) run --allow-parallel-runners ./scene/web ./scene/internal/audio ./scene/internal/render

bench: ## Compare the physics with Jolt and Bullet, then time predicting, aiming, drawing and the page
	@.ci/packages build screen bullet browser
	go run ./physics/internal/bench
	go test -run '^$$' -bench 'Predict|Foresight' -benchmem ./physics
	$(XVFB) go test -p 1 -run '^$$' -bench . -skip Busy -benchmem -timeout 30m ./cannon/... ./scene/...
	go test -run '^$$' -bench Busy -benchtime 960x ./scene/internal/session
	go test -run '^$$' -bench Chain ./cmd/cannonade

soak: ## Run the physics for ten simulated minutes
	go test -count 1 -timeout 1h -v -run '^TestSoak' ./physics -soak 10m

animation: ## Film the pictures in docs/images again
	@.ci/packages build screen
	$(XVFB) go run ./scene/internal/tools/film docs/images
	go run ./cmd/cannonade table g98 springfield tankgewehr --plot docs/images/drop.png >/dev/null

dist: ## Pack the page, a Linux archive and a Windows zip into dist/; VERSION=1.2.0 names them
	@.ci/packages build windows
	.ci/dist $(VERSION)

clean: ## Remove bin/, build/, dist/ and the engines that the tests installed
	rm -rf bin build dist $(ENGINES)/node_modules
