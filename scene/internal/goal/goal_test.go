package goal_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/goal"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	weightless = "[world]\ngravity = 0\n"
	floor      = "{shape = 'box', size = [200, 1, 200], position = [0, -0.5, 0], restitution = 0, friction = 0.5}"
)

// metAt fires level along -z from a height of 1 m, unless the speed is 0, and returns when the last goal is met: NaN for never.
func metAt(t *testing.T, colliders, goals, tables string, speed float64) float64 {
	t.Helper()
	scene, err := file.Parse("test", fmt.Appendf(nil, "format = 2\ncollider = [%s]\ngoal = [%s]\n%s", colliders, goals, tables))
	if err != nil {
		t.Fatal(err)
	}
	simulation, err := sim.New(scene, 1)
	if err == nil && speed > 0 {
		_, err = simulation.Fire(cannon.Launch{Muzzle: mgl64.Vec3{0, 1, 0}, Velocity: mgl64.Vec3{0, 0, -speed}}, 0)
	}
	if err != nil {
		t.Fatal(err)
	}
	for watch := goal.NewWatch(simulation); simulation.Time() < 5; {
		if watch.Step(simulation.Step(), true); watch.Done() {
			return simulation.Time()
		}
	}
	return never
}

var never = math.NaN()

func expect(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.IsNaN(got) != math.IsNaN(want) || math.Abs(got-want) > tolerance+physics.StepTime {
		t.Errorf("%s: met at %.3f s, want %.3f s", what, got, want)
	}
}

func TestOneTouchMeetsAHitButNotItsRepeat(t *testing.T) {
	const wall, hit = "{name = 'a', shape = 'box', size = [2, 2, 2], position = [0, 1, -11.125]}", "{kind = 'hit', collider = 'a'}"
	expect(t, "once", metAt(t, wall, hit, weightless, 10), 1, 0)
	expect(t, "twice", metAt(t, wall, hit+", "+hit, weightless+"[challenge]\nordered = true", 10), never, 0)
}

func TestARingIsPassedOnlyThroughItsHole(t *testing.T) {
	for _, each := range []struct {
		keys        string
		speed, want float64
	}{
		{"position = [0.7, 1, -10]", 10, 1},
		{"position = [0, 1, -10]", 5000, 0.002}, // within the first step
		{"position = [1.3, 1, -10]", 10, never},
		{"position = [1.3, 1, -10], sensor = true", 10, never},
		{"position = [-4, 1, -10], path = [[8, 1, -10]], speed = 4", 10, 1},
		{"position = [0, 1, -10], path = [[8, 1, -10]], speed = 4", 10, never},
	} {
		ring := "{name = 'a', shape = 'torus', radius = 1, tube = 0.1, rotation = [90, 0, 0], " + each.keys + "}"
		expect(t, each.keys, metAt(t, ring, "{kind = 'pass', collider = 'a'}", weightless, each.speed), each.want, 0)
	}
}

func TestTopplingIsTiltingOrFalling(t *testing.T) {
	const box, ball = "shape = 'box', size = [1, 2.5, 1], ", "shape = 'sphere', radius = 1.25, "
	for _, each := range []struct {
		keys, tables string
		want         float64
	}{
		{box + "position = [0, 9, 0], spin = [30, 0, 0]", weightless, 1.5}, // 45° at 30° a second
		{box + "position = [0, 9, 0], spin = [0, 30, 0]", weightless, never},
		{ball + "position = [0, 9, 0], spin = [30, 0, 0]", weightless, never},
		{ball + "position = [0, 9, 0]", "", 0.5},                           // 1.25 m = gt²/2
		{box + "position = [0, 0.5, 0], rotation = [90, 0, 0]", "", never}, // it lay so from the start
		{box + "position = [0, 1.25, 0], velocity = [1, 0, 0], friction = 0", "", never},
	} {
		got := metAt(t, floor+", {name = 'a', mass = 1, "+each.keys+"}", "{kind = 'topple', collider = 'a'}", each.tables, 0)
		expect(t, each.keys, got, each.want, 0.02)
	}
}

func TestASensorIsEnteredAndRestedIn(t *testing.T) {
	// With a friction of 0.5 the puck slows by 5 m/s²: from 10 m/s it stops at x = 10 m after 2 s.
	const puck = floor + ", {name = 'puck', shape = 'box', size = [1, 0.2, 1], position = [0, 0.1, 5], mass = 1, velocity = [10, 0, 0]}" +
		", {name = 'other', shape = 'box', size = [1, 1, 1], position = [0, 0.5, 20], mass = 1}"
	for _, each := range []struct {
		goal, centre string
		want         float64
	}{
		{"kind = 'inside'", "10, 1, 5", 1.98 + goal.RestTime},
		{"kind = 'inside', by = 'puck'", "10, 1, 5", 1.98 + goal.RestTime},
		{"kind = 'inside', by = 'other'", "10, 1, 5", never},
		{"kind = 'inside'", "5, 1, 5", never},  // it slides through
		{"kind = 'inside'", "0, 1, 20", never}, // the other was there from the start
		{"kind = 'pass'", "9, 1, 5", 1},        // its front has gone 7.5 m
		{"kind = 'pass'", "0, 1, 20", never},
	} {
		sensor := ", {name = 'a', shape = 'box', size = [2, 2, 2], sensor = true, position = [" + each.centre + "]}"
		expect(t, each.goal+" at "+each.centre, metAt(t, puck+sensor, "{collider = 'a', "+each.goal+"}", "", 0), each.want, 0.05)
	}
	const gate = "{name = 'a', shape = 'box', size = [2, 2, 0.25], position = [0, 1, -10.25], sensor = true}"
	expect(t, "a shell", metAt(t, gate, "{kind = 'pass', collider = 'a'}", weightless, 10), 1, 0)
	expect(t, "a fast shell", metAt(t, gate, "{kind = 'pass', collider = 'a'}", weightless, 500), 0.02, 0)
}

func TestDescribe(t *testing.T) {
	for want, g := range map[string]file.Goal{
		"Hit the bell":                    {Kind: file.Hit, Collider: "bell"},
		"Topple the box":                  {Kind: file.Topple, Collider: "box 3"},
		"Pass through “100%”":             {Kind: file.Pass, Collider: "100%"},
		"Bring “Bob” to rest in the goal": {Kind: file.Inside, Collider: "goal", By: "Bob"},
	} {
		if got := goal.Describe(g); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAGoalThatComesAboutByItselfIsWarnedOf(t *testing.T) {
	for ball, want := range map[string]string{
		"position = [0, 0.5, -9]":            "",
		"position = [0, 5, -9]":              "goal 1 (Topple the ball) is met with a wasted shot: it comes about by itself after 0.3 s", // a fall of 0.5 m
		"position = [0, 5, -9], held = true": "goal 1 (Topple the ball) is met with a wasted shot: it comes about by itself after 0.3 s",
	} {
		scene, err := file.Parse("test", fmt.Appendf(nil, "format = 2\ncollider = [%s, {name = 'ball', shape = 'sphere', radius = 0.5, mass = 1, %s}]\n"+
			"goal = [{kind = 'topple', collider = 'ball'}]", floor, ball))
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(goal.Warnings(scene), "\n"); got != want {
			t.Errorf("%s: %q", ball, got)
		}
	}
}

func TestGoalsUnderstandPieces(t *testing.T) {
	const crate = "{name = 'crate', shape = 'box', size = [1, 1, 1], position = [0, 1, -5.625], mass = 5, strength = 10, pieces = 4}, "
	const zone = "{name = 'zone', shape = 'box', sensor = true, size = [40, 40, %g], position = [0, 1, %g]}"
	const wall = "{name = 'wall', shape = 'box', size = [%g, 2, 0.4], position = [0, 1, -5.325], strength = 10, pieces = 12}"
	expect(t, "a broken crate is toppled", metAt(t, crate, "{kind = 'topple', collider = 'crate'}", weightless, 10), 0.5, 0)
	const pass = "{kind = 'pass', collider = 'zone', by = 'crate'}"
	// It takes three quarters of the shell's speed, and its pieces part a little.
	expect(t, "its pieces pass", metAt(t, crate+fmt.Sprintf(zone, 1.0, -14.125), pass, weightless, 10), 1.5, 0.2)
	expect(t, "they have not entered where it began", metAt(t, crate+fmt.Sprintf(zone, 200.0, 0.0), pass, weightless, 10), never, 0)
	expect(t, "a short wall is toppled", metAt(t, fmt.Sprintf(wall, 2.0), "{kind = 'topple', collider = 'wall'}", weightless, 10), 0.5, 0)
	expect(t, "a long one is only holed", metAt(t, fmt.Sprintf(wall, 12.0), "{kind = 'topple', collider = 'wall'}", weightless, 10), never, 0)
	const brittle = "{name = 'far', shape = 'box', size = [3, 3, 0.2], position = [0, 1, -6], mass = 1e6, strength = 1e-3}, " +
		"{shape = 'box', size = [0.2, 0.2, 0.2], position = [1, 1, -5], mass = 1, velocity = [0, 0, -9]}"
	expect(t, "a piece is hit", metAt(t, brittle, "{kind = 'hit', collider = 'far'}", weightless, 10), 0.5775, 0)
}
