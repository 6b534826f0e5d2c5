package main

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene"
)

type shootJSON struct {
	Status   string
	Unsure   bool
	Target   struct{ Collider string }
	Actual   []struct{ Collider string }
	Measured struct {
		Range float64 `json:"range_m"`
		Time  float64 `json:"time_s"`
		Apex  float64 `json:"apex_m"`
	}
	Bodies, Foreseen json.RawMessage
}

func shootWith(t *testing.T, line string) (answer shootJSON) {
	t.Helper()
	var output bytes.Buffer
	cmd := newShootCommand()
	cmd.SetOut(&output)
	cmd.SetArgs(strings.Fields(line + " --json"))
	err := cmd.Execute()
	if err == nil {
		err = json.Unmarshal(output.Bytes(), &answer)
	}
	if err != nil {
		t.Fatalf("shoot %s: %v", line, err)
	}
	return answer
}

func TestTheLabGivesTheTextbooksFigures(t *testing.T) {
	sin60 := math.Sqrt(3) / 2
	for flags, want := range map[string]struct{ reach, time, apex, slack float64 }{
		"--angle 30 --speed 12 --gravity 10": {14.4 * sin60, 1.2, 1.8, 1e-6},
		"--angle 60 --speed 12 --gravity 10": {14.4 * sin60, 2.4 * sin60, 5.4, 1e-6},
		"--angle 0 --speed 10 --height 10":   {10 * math.Sqrt2, math.Sqrt2, 0, 1e-6},
		// The baseball of Downey's Modeling and Simulation in Python, whose solver is good to about 1 part in 10,000.
		"--angle 45 --speed 40 --height 1 --gravity 9.8 --drag 0.00571522": {99.305, 5.0045, math.NaN(), 1e-4},
	} {
		got := shootWith(t, "lab "+flags).Measured
		if math.Abs(got.Range/want.reach-1) > want.slack || math.Abs(got.Time/want.time-1) > want.slack || math.Abs(got.Apex-want.apex) > want.slack {
			t.Errorf("%s: %+v, want %+v", flags, got, want)
		}
	}
}

func TestTheForeseenBodiesAreTheRealOnes(t *testing.T) {
	unshot := shootWith(t, "castle --at 3,2,-11.55 --for 0").Bodies
	for _, line := range []string{"castle --at 3,2,-11.55 --for 4", "castle --wait 2 --at -7,3,-10.85 --for 3", "gallery --wait 1.5 --at 3,0,3 --for 2"} {
		answer := shootWith(t, line)
		if len(answer.Bodies) < 200 || !bytes.Equal(answer.Bodies, answer.Foreseen) || bytes.Equal(answer.Bodies, unshot) || answer.Unsure {
			t.Errorf("shoot %s:\nbodies   %.300s\nforeseen %.300s", line, answer.Bodies, answer.Foreseen)
		}
	}
}

func TestWaitingMovesTheWorldOn(t *testing.T) {
	var bodies []struct {
		Name     string
		Position [3]float64
		Rotation [4]float64
	}
	if err := json.Unmarshal(shootWith(t, "gallery --wait 1.5 --at 3,0,3 --for 0.5").Bodies, &bodies); err != nil {
		t.Fatal(err)
	}
	// It starts at x = -5, and goes at 3 m/s.
	if slider := bodies[0]; slider.Name != "slider" || math.Abs(slider.Position[0]-1) > 1e-9 || slider.Rotation != [4]float64{1} {
		t.Errorf("%+v", slider)
	}
}

// Welded bodies keep their distances, whatever their masses.
func TestWeldsHoldToACentimetre(t *testing.T) {
	for _, name := range []string{"hammer", "motor-explodes", "welds-explode"} {
		path := "../../scene/testdata/" + name + ".toml"
		start, err := scene.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, seconds := range []string{"0.5", "1", "2", "10"} {
			var bodies []body
			if err := json.Unmarshal(shootWith(t, path+" --at=-20,0,-20 --for "+seconds).Bodies, &bodies); err != nil || len(bodies) != len(start.Colliders)-1 {
				t.Fatalf("%s has %d bodies after %s s (%v)", name, len(bodies), seconds, err)
			}
			first := bodies[0]
			turn := mgl64.Quat{W: first.Rotation[0], V: mgl64.Vec3(first.Rotation[1:])}
			for i, each := range bodies {
				want := first.Position.Add(turn.Rotate(start.Colliders[i+1].Position.Sub(start.Colliders[1].Position)))
				if gap := each.Position.Sub(want).Len(); gap > 0.01 || each.Position.Len() > 100 {
					t.Errorf("%s after %s s: %s is at %v, %g m from its place", name, seconds, each.Name, each.Position, gap)
				}
			}
		}
	}
}

func TestABrokenColliderIsListedAsItsPieces(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pot.toml")
	text := `format = 1
		collider = [{shape = "box", size = [99, 1, 99], position = [0, -0.5, 0]},
			{name = "pot", shape = "box", size = [1, 1, 1], position = [0, 0.5, -15], mass = 18, strength = 10, pieces = 3}]`
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	for shell, want := range map[string]string{"ball": "pot/1 pot/2 pot/3 ", "piercer": "pot/1 pot/2 pot/3 ", "sticky": "pot "} {
		answer := shootWith(t, path+" --at 0,0.5,-14.5 --for 2.5 --shell "+shell)
		var bodies []body
		if err := json.Unmarshal(answer.Bodies, &bodies); err != nil {
			t.Fatal(err)
		}
		names, mass := "", 0.0
		for _, each := range bodies {
			names, mass = names+each.Name+" ", mass+each.Mass
		}
		if names != want || math.Abs(mass-18) > 1e-9 || !bytes.Equal(answer.Bodies, answer.Foreseen) {
			t.Errorf("a %s leaves %s\nand was foreseen to leave %s", shell, answer.Bodies, answer.Foreseen)
		}
	}
}
