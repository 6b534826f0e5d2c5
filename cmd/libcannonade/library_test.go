package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics/flight"
)

func run(t *testing.T, command ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), command[0], command[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, output)
	}
	return string(output)
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestProgramsInCAndCPlusPlus(t *testing.T) {
	folder := t.TempDir()
	library, program := filepath.Join(folder, "libcannonade.so"), filepath.Join(folder, "program")
	run(t, "go", "build", "-buildmode=c-shared", "-buildvcs=false", "-o", library, ".")
	compileAndRun := func(command ...string) string {
		run(t, append(command, "-x", "none", library, "-I.", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-pthread", "-lm", "-o", program)...)
		return run(t, program)
	}
	compileAndRun("gcc", "-std=c11", "testdata/test.c")
	compileAndRun("gcc", "-std=c11", "testdata/turret.c")
	compileAndRun("gcc", "-std=c11", "-Itestdata/released", "testdata/test.c")
	// Unity's 50 ticks fall 9.81 × 50 × 51 / 2 / 50² m.
	if got := compileAndRun("g++", "-x", "c++", "testdata/example.c"); got != "7.000 5.003\n" {
		t.Errorf("the example prints %q", got)
	}
	if !strings.Contains(read(t, "../../docs/programming/library.md"), read(t, "testdata/example.c")) {
		t.Error("the manual's example is not the one that is tested")
	}
}

func TestTheLibraryHasNoGraphics(t *testing.T) {
	for path := range strings.FieldsSeq(run(t, "go", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", ".")) {
		if strings.Contains(path, "/scene") || !strings.Contains(path, "cannonade") && !strings.HasSuffix(path, "/mgl64") && !strings.HasSuffix(path, "/math/f64") {
			t.Errorf("the library links %s", path)
		}
	}
}

func requireConstants[T interface {
	~uint8
	fmt.Stringer
}](t *testing.T, kind string) {
	header, count := read(t, "cannonade.h"), 0
	for value := T(0); !strings.Contains(value.String(), "("); value, count = value+1, count+1 {
		line := fmt.Sprintf("CANNONADE_%s_%s = %d", kind, strings.ToUpper(strings.ReplaceAll(value.String(), "-", "_")), count)
		if !strings.Contains(header, line) {
			t.Errorf("the header lacks %s", line)
		}
	}
	if listed := strings.Count(header, "\n  CANNONADE_"+kind+"_"); listed != count {
		t.Errorf("the header has %d of %s, and Go has %d", listed, kind, count)
	}
}

func TestTheHeaderHasGosConstants(t *testing.T) {
	requireConstants[cannon.Mode](t, "MODE")
	requireConstants[cannon.Cause](t, "CAUSE")
	requireConstants[flight.Engine](t, "ENGINE")
	requireConstants[flight.Integrator](t, "INTEGRATOR")
}

// A test file cannot import C, so it takes the C types from the functions that use them.
func zeros[P, R, S any](func(*P, *R, question) S) (*P, *R) { return new(P), new(R) }

func panicking[R any](add func(*R, cannon.Launch)) func(cannon.Problem, *R) error {
	return func(_ cannon.Problem, result *R) error {
		add(result, cannon.Launch{})
		panic(strings.Repeat("é", 1000))
	}
}

func TestAPanicStopsAtTheBoundary(t *testing.T) {
	const internalError = 4
	problem, result := zeros(call)
	status := call(problem, result, panicking(addLaunch))
	if last := len(result.message) - 1; status != internalError || result.count != 0 || result.message[0] != 'i' || result.message[last-1] != 0 {
		t.Errorf("status %d, with %+v", status, result)
	}
}
