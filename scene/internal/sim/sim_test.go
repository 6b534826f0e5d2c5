package sim_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

type vec = mgl64.Vec3

const ground = `{name = "ground", shape = "box", size = [200, 1, 200], position = [0, -0.5, 0], rolling_resistance = 0}`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, colliders, tables string) *sim.Simulation {
	t.Helper()
	scene, err := file.Parse("test", fmt.Appendf(nil, "format = 3\ncollider = [%s]\n%s", colliders, tables))
	must(t, err)
	s, err := sim.New(scene, 1)
	must(t, err)
	return s
}

func fire(t *testing.T, s *sim.Simulation, from, velocity vec) {
	t.Helper()
	_, err := s.Fire(cannon.Launch{Muzzle: from, Velocity: velocity}, 0)
	must(t, err)
}

func run(s *sim.Simulation, seconds float64) (impacts []sim.Impact) {
	for range int(math.Round(seconds / physics.StepTime)) {
		impacts = append(impacts, s.Step()...)
	}
	return impacts
}

const pond = ground + `, {name = "pond", shape = "box", size = [10, 1, 10], position = [0, -0.5, -105], liquid = true}`

func TestALiquidTakesAShellThatFallsOrRollsIn(t *testing.T) {
	for how, launch := range map[string]cannon.Launch{
		"falls": {Muzzle: vec{0, 5.125, -101}, Velocity: vec{0, 0, -2}},
		"rolls": {Muzzle: vec{0, 0.125, -98}, Velocity: vec{0, 0, -3}},
	} {
		s, path := start(t, pond, ""), new(physics.Prediction)
		s.Predict(nil, launch, 4, 10, path)
		fire(t, s, launch.Muzzle, launch.Velocity)
		impacts := run(s, 3)
		last := impacts[len(impacts)-1]
		if !last.Sank || last.Contact.Collider != "pond" || s.HasShell(1) || slices.IndexFunc(impacts, func(i sim.Impact) bool { return i.Sank }) != len(impacts)-1 {
			t.Errorf("a shell that %s: %+v", how, impacts)
		}
		if how == "falls" && (len(path.Contacts) != 1 || math.Abs(path.Duration-1) > 1e-9 || math.Abs(s.Tracks()[0].Duration()-1) > 1e-9) {
			t.Errorf("a fall of 5 m is drawn for %g s, and tracked for %g s", path.Duration, s.Tracks()[0].Duration())
		}
	}
}

func TestALiquidTakesTheRain(t *testing.T) {
	s := start(t, `{shape = "box", size = [99, 1, 99], liquid = true}`, "rain = {count = 9, width = 5}")
	if run(s, 8); s.Tally().Bodies != 1 {
		t.Errorf("%+v", s.Tally())
	}
}

func TestATrackFollowsABlast(t *testing.T) {
	s := start(t, ground, "shell = {explode = true}\nworld = {gravity = 0}")
	fire(t, s, vec{0, 1.1, 0}, vec{0, -1, 0})
	fire(t, s, vec{2.125, 0.125 + 1e-3, 0}, vec{})
	run(s, 2)
	// Its nearest point is 2 m from the blast, half way out, so it gets half of 5 m/s.
	track := s.Tracks()[1]
	for i, sample := range track.Samples[1:] {
		if from := track.Samples[i]; sample.Position.Sub(from.Position).Sub(from.Velocity.Mul(physics.StepTime)).Len() > 1e-9 {
			t.Fatalf("%+v does not lead to %+v", from, sample)
		}
	}
	if speed := track.At(2).Velocity.Len(); math.Abs(speed-2.5) > 1e-3 {
		t.Errorf("it goes on at %g m/s", speed)
	}
}

func TestAShotThatRemovesAShellIsUnsureIfThatMatters(t *testing.T) {
	const plank = `, {shape = "box", size = [2, 0.1, 0.5], position = [0.6, 0.5, 0], mass = 1, held = true, restitution = 0}`
	for why, c := range map[string]struct {
		colliders, shell string
		height, wait     float64
		sure             bool
	}{
		"it lies alone":          {"", "", 0.125, 3, true},
		"it is about to explode": {"", "explode = true", 0.126, 0, false},
		"a plank leans on it":    {plank, "", 0.125, 5, false},
	} {
		s, path := start(t, ground+c.colliders, "[shell]\nlimit = 1\nfriction = 2\nrolling_resistance = 1\n"+c.shell), new(physics.Prediction)
		fire(t, s, vec{0, c.height, 0}, vec{})
		run(s, c.wait)
		future := lookahead.New(s).Forecast(240).Records
		s.Predict(future, cannon.Launch{Muzzle: vec{1, 3, 0}}, 1, 3, path)
		if path.SureFor = min(path.SureFor, s.DoubtOldest(future, path)); (path.SureFor == path.Duration) != c.sure {
			t.Errorf("%s, and the path is sure for %g of %g s", why, path.SureFor, path.Duration)
		}
	}
}

func TestTheJointsOfFormat3DoWhatTheFileSays(t *testing.T) {
	scene, err := file.Load("../file/testdata/format3.toml")
	must(t, err)
	s, err := sim.New(scene, 1)
	must(t, err)
	at := func(id int) physics.BodyState {
		state, _ := s.World().State(s.Entity(id).Body)
		return state
	}
	const lamp, lift, winch = 1, 2, 3
	if run(s, 2); math.Abs(at(lift).Position.Y()-3) > 0.02 {
		t.Errorf("after 2 s at 0.5 m/s the lift is at %v", at(lift).Position)
	}
	run(s, 6)
	if arm := at(lamp).Position.Sub(vec{0, 5, -5}).Len(); math.Abs(arm-math.Sqrt2) > 0.01 {
		t.Errorf("the lamp is %g m from its pivot", arm)
	}
	if at(lift).Position.Sub(vec{5, 5, -5}).Len() > 0.01 {
		t.Errorf("the lift stops at %v", at(lift).Position)
	}
	if mark := at(winch).Rotation.Rotate(vec{1, 0, 0}); mark.Sub(vec{0, 0, -1}).Len() > 0.02 { // 810° is two turns and a quarter
		t.Errorf("the winch stops facing %v", mark)
	}
	fire(t, s, vec{5.9, 6, -5}, vec{0, -100, 0}) // 500 N·s, 0.9 m out, within a step
	if run(s, 0.1); !slices.Collect(s.Joints(1))[1].Broken {
		t.Error("the slider bore some 20,000 N·m")
	}
}

func TestABulletGivesItsMomentumToWhatItStrikes(t *testing.T) {
	s := start(t, `{shape = "box", size = [1, 1, 1], position = [0, 0, -1], mass = 2}`, "world = {gravity = 0}\nrange = {weapon = 'g98'}\nshell = {mass = 0.01, radius = 0.004}")
	fire(t, s, vec{}, vec{0, 0, -804})
	run(s, 1)
	if state, _ := s.World().State(s.Entity(0).Body); math.Abs(state.Velocity.Z()+4) > 0.01 { // 0.01 × 804 / 2.01
		t.Errorf("it goes on at %v", state.Velocity)
	}
}
