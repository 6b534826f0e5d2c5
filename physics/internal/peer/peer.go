// Package peer builds and runs bullet_peer.cpp, which plays our workloads on the Bullet engine.
package peer

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed testdata/bullet_peer.cpp
var source string

// Peer is the built program.
type Peer struct {
	Version string // of Bullet
	path    string
}

// Result is what the peer prints; each workload fills only its own fields.
type Result struct {
	StepMillis    float64 `json:"mean_ms"`
	Awake         int     `json:"awake"`
	Lost          int     `json:"below_ground"`
	Drift         float64 `json:"max_drift_m"`
	RaysPerSecond float64 `json:"rays_per_s"`
	Hits          int     `json:"hits"`
	MeanDistance  float64 `json:"mean_distance_m"`
}

// Build compiles the peer into a folder. It needs g++, pkg-config and Bullet's development files.
func Build(folder string) (Peer, error) {
	version, err := output("", "pkg-config", "--modversion", "bullet")
	if err != nil {
		return Peer{}, err
	}
	flags, err := output("", "pkg-config", "--cflags", "--libs", "bullet")
	if err != nil {
		return Peer{}, err
	}
	p := Peer{Version: version, path: filepath.Join(folder, "bullet_peer")}
	_, err = output(source, "g++", append([]string{"-O2", "-std=c++17", "-x", "c++", "-", "-o", p.path}, strings.Fields(flags)...)...)
	return p, err
}

// Run plays one workload, such as "wall", or "rain" and "1000".
func (p Peer) Run(args ...string) (Result, error) {
	var result Result
	text, err := output("", p.path, args...)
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
