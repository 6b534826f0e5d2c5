// Package peer builds and runs the programs that play our workloads on other engines.
package peer

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var (
	//go:embed testdata/bullet_peer.cpp
	bulletSource string
	//go:embed testdata/jolt_peer.cpp
	joltSource string
)

// Peer is a built program.
type Peer struct {
	Name string // of the engine, with its version
	path string
}

// Result is what the peer prints; each workload fills only its own fields.
type Result struct {
	StepMillis    float64 `json:"mean_ms"`
	SlowestMillis float64 `json:"worst_ms"`
	Awake         int     `json:"awake"`
	Lost          int     `json:"below_ground"`
	Drift         float64 `json:"drift_m"`
	RaysPerSecond float64 `json:"rays_per_s"`
	Hits          int     `json:"hits"`
	MeanDistance  float64 `json:"mean_distance_m"`
}

// Bullet compiles that peer into a folder. It needs g++, pkg-config and Bullet's development files.
func Bullet(folder string) (Peer, error) {
	version, err := output("", "pkg-config", "--modversion", "bullet")
	if err != nil {
		return Peer{}, err
	}
	flags, err := output("", "pkg-config", "--cflags", "--libs", "bullet")
	if err != nil {
		return Peer{}, err
	}
	return compile(Peer{"Bullet " + version, filepath.Join(folder, "bullet_peer")}, bulletSource, strings.Fields(flags))
}

// Jolt compiles that peer into a folder, where it first installs conda-forge's
// build of Jolt if that is not there. It needs g++, micromamba and a processor with AVX2.
func Jolt(folder string) (Peer, error) {
	const version = "5.5.0"
	prefix := filepath.Join(folder, "jolt-"+version)
	include, lib := filepath.Join(prefix, "include"), filepath.Join(prefix, "lib")
	if _, err := os.Stat(include); err != nil {
		if _, err := output("", "micromamba", "create", "-q", "-y", "-p", prefix, "-c", "conda-forge", "jolt-physics="+version); err != nil {
			return Peer{}, err
		}
	}
	flags := strings.Fields("-DNDEBUG -mavx2 -mbmi -mpopcnt -mlzcnt -mf16c -pthread")
	// These must equal the library's own settings, which its JoltConfig.cmake lists.
	for setting := range strings.FieldsSeq("SHARED_LIBRARY CROSS_PLATFORM_DETERMINISTIC OBJECT_STREAM " +
		"USE_AVX2 USE_AVX USE_SSE4_1 USE_SSE4_2 USE_LZCNT USE_TZCNT USE_F16C") {
		flags = append(flags, "-DJPH_"+setting)
	}
	flags = append(flags, "-I"+include, "-L"+lib, "-Wl,-rpath,"+lib, "-lJolt")
	return compile(Peer{"Jolt " + version, filepath.Join(folder, "jolt_peer")}, joltSource, flags)
}

// compile also runs the program on an empty world, which shows that this machine can.
func compile(p Peer, source string, flags []string) (Peer, error) {
	if _, err := output(source, "g++", append([]string{"-O2", "-std=c++17", "-x", "c++", "-", "-o", p.path}, flags...)...); err != nil {
		return Peer{}, err
	}
	_, err := p.Run("")
	return p, err
}

// Run plays a workload, given as text.
func (p Peer) Run(workload string, args ...string) (Result, error) {
	var result Result
	text, err := output(workload, p.path, args...)
	if err != nil {
		return result, err
	}
	return result, json.Unmarshal([]byte(text), &result)
}

func output(input, program string, args ...string) (string, error) {
	var messages strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &messages
	text, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", program, err, &messages)
	}
	return strings.TrimSpace(string(text)), nil
}
