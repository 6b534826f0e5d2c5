package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/cpu"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics"
)

var (
	update = flag.Bool("update", false, "store this machine's digests")
	whole  = flag.Bool("whole", false, "run the slowest trials under an emulator too, which takes some minutes more")
	amend  = flag.Bool("amend", false, "with -update, let results change within a revision that is not released yet")
)

const storedPath = "testdata/digests.txt"

// platform is a way to build and run the program.
type platform struct {
	name, arch string
	build      []string // settings of the go command's environment
	godebug    string
}

var platforms = []platform{
	{name: "arm64", arch: "arm64"},
	{name: "amd64", arch: "amd64", build: []string{"GOAMD64=v1"}},
	{name: "amd64-without-avx2-and-fma", arch: "amd64", build: []string{"GOAMD64=v1"}, godebug: "cpu.avx=off,cpu.avx2=off,cpu.fma=off,cpu.sse41=off"},
	{name: "amd64-v3", arch: "amd64", build: []string{"GOAMD64=v3"}},
	{name: "wasm", arch: "wasm", build: []string{"GOOS=js"}},
}

// native has no settings of its own.
var native = platform{arch: runtime.GOARCH}

// runner returns the words that go before the program's path.
func (p platform) runner(t *testing.T) []string {
	switch {
	case p.arch == "wasm":
		root, _ := run(t, nil, "go", "env", "GOROOT")
		return []string{"node", "--stack-size=8192", filepath.Join(strings.TrimSpace(root), "lib/wasm/wasm_exec_node.js")}
	case p.arch == "amd64" && (!cpu.X86.HasAVX2 || !cpu.X86.HasFMA):
		return []string{"qemu-x86_64", "-cpu", "max"}
	case p.arch != runtime.GOARCH:
		return []string{"qemu-aarch64"}
	}
	return nil
}

// quick is true under an emulator, which is some thirty times slower.
func (p platform) quick(t *testing.T) bool {
	runner := p.runner(t)
	return !*whole && p.name != "" && len(runner) > 0 && strings.HasPrefix(runner[0], "qemu")
}

// digests builds the program with some flags, and runs the trials whose names have a prefix.
func (p platform) digests(t *testing.T, prefix string, buildFlags ...string) (lines, warnings string) {
	program := filepath.Join(t.TempDir(), "digest")
	run(t, append(os.Environ(), append([]string{"CGO_ENABLED=0", "GOARCH=" + p.arch}, p.build...)...),
		slices.Concat([]string{"go", "build", "-buildvcs=false", "-o", program}, buildFlags, []string{"."})...)
	// A WebAssembly program has little room for an environment.
	return run(t, []string{"GODEBUG=" + p.godebug}, append(p.runner(t), program, "-only", prefix, fmt.Sprint("-quick=", p.quick(t)))...)
}

func run(t *testing.T, environment []string, command ...string) (stdout, stderr string) {
	t.Helper()
	var messages bytes.Buffer
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Env, cmd.Stderr = environment, &messages
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s\nThis test needs qemu-user and Node; `make test` sees to them.", command, err, &messages)
	}
	return string(output), messages.String()
}

// record is a line of the program's output.
type record struct{ name, input, result string }

func parse(lines string) (records []record) {
	for line := range strings.Lines(lines) {
		if f := strings.Fields(line); len(f) == 3 {
			records = append(records, record{f[0], f[1], f[2]})
		}
	}
	return records
}

// changed names the trials that began the same and ended differently.
func changed(before, after string) (names []string) {
	was := parse(before)
	for _, now := range parse(after) {
		if slices.ContainsFunc(was, func(r record) bool { return r.name == now.name && r.input == now.input && r.result != now.result }) {
			names = append(names, now.name)
		}
	}
	return names
}

// checkRevision says why the digests of some revision may not follow the stored ones, if they may not.
func checkRevision(stored, now string, revision int) error {
	var was int
	if _, err := fmt.Sscanf(stored, "revision %d", &was); err != nil {
		return fmt.Errorf("%s does not begin with its revision: %w", storedPath, err)
	}
	if names := changed(stored, now); revision < was || revision == was && len(names) > 0 {
		return fmt.Errorf("physics.Revision is %d, and must rise above %d, since results have changed: %v", revision, was, names)
	}
	return nil
}

func TestResultsAreThoseOfTheRevision(t *testing.T) {
	lines, _ := native.digests(t, "", portable.BuildFlag)
	now := fmt.Sprintf("revision %d\n%s", physics.Revision, lines)
	stored, err := os.ReadFile(storedPath)
	if err == nil && !*amend {
		err = checkRevision(string(stored), now, physics.Revision)
	}
	if err == nil && *update {
		stored, err = []byte(now), os.WriteFile(storedPath, []byte(now), 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	if string(stored) != now {
		t.Error("the revision, a scene or the trials have changed; run: go test ./internal/digest -update")
	}
}

func TestEveryPlatformGetsTheSameBits(t *testing.T) {
	if *update {
		t.Skip("the digests are only being stored")
	}
	want, _ := native.digests(t, "", portable.BuildFlag)
	for _, p := range platforms {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			got, warnings := p.digests(t, "", portable.BuildFlag)
			expected := slices.DeleteFunc(parse(want), func(r record) bool { return isSlow(r.name) && p.quick(t) })
			if !slices.Equal(parse(got), expected) || len(expected) == 0 || warnings != "" {
				t.Errorf("these differ from this machine's: %v\n%s", changed(want, got), warnings)
			}
		})
	}
	// Were the flag to stop working, the same would happen above.
	t.Run("fusing-is-noticed", func(t *testing.T) {
		t.Parallel()
		arm := platform{arch: "arm64"}
		got, warnings := arm.digests(t, "solve/exact", portable.BuildFlag, "-gcflags=github.com/cannonade3d/cannonade/...=")
		if strings.Contains(want, got) || !strings.Contains(warnings, "fuses") {
			t.Errorf("a build that fuses printed %q and warned %q", got, warnings)
		}
	})
}

func TestChangedResultsNeedANewRevision(t *testing.T) {
	const stored = "revision 2\nscene/a 01 aa\n"
	for _, c := range []struct {
		now      string
		revision int
		allowed  bool
	}{
		{"scene/a 01 aa", 2, true},
		{"scene/a 01 bb", 2, false},
		{"scene/a 01 bb", 3, true},
		{"scene/a 02 bb", 2, true}, // the scene was edited
		{"scene/b 01 bb", 2, true},
		{"scene/a 01 aa", 1, false},
	} {
		if err := checkRevision(stored, c.now, c.revision); (err == nil) != c.allowed {
			t.Errorf("%q at revision %d: %v", c.now, c.revision, err)
		}
	}
}

func TestEveryBuildHasTheFlag(t *testing.T) {
	for _, path := range []string{"Makefile", ".ci/dist", "README.md", "docs/playing/install.md", "docs/programming/library.md"} {
		if text, err := os.ReadFile("../../" + path); err != nil || !bytes.Contains(text, []byte(portable.BuildFlag)) {
			t.Errorf("%s lacks %s (%v)", path, portable.BuildFlag, err)
		}
	}
}
