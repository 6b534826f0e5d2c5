package challenge_test

import (
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/challenge"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	scenefile "github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/mirror"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

func eachBuiltIn(t *testing.T, test func(*testing.T, *scene.Scene)) {
	t.Helper()
	for _, name := range challenge.BuiltIn() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file, err := scene.Load(name)
			if err != nil {
				t.Fatal(err)
			}
			test(t, file)
		})
	}
}

func start(t *testing.T, file *scene.Scene) *session.Session {
	t.Helper()
	game, err := session.New(mirror.To[*scenefile.Scene](file), 1)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func play(game *session.Session, seconds float64) {
	for range int(seconds / physics.StepTime) {
		game.Perform(action.Step)
	}
	game.Perform(action.Pause) // which a step had switched on
}

func viewOf(file *scene.Scene, aspect float64) camera.Camera {
	return camera.NewOrbit(file.Camera.Target, file.Camera.Yaw, file.Camera.Pitch, file.Camera.Distance).Camera(aspect)
}

func TestEachSolutionWinsWithinPar(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, file *scene.Scene) {
		if err := challenge.Prove(file); err != nil || len(file.Solutions) > file.Challenge.Par {
			t.Errorf("%d shots: %v", len(file.Solutions), err)
		}
		// A copy whose solution has been spoilt must not have the physics blamed for that.
		file.Solutions = file.Solutions[:1]
		file.Solutions[0].Yaw += math.Pi
		if err := challenge.Prove(file); err == nil || strings.Contains(err.Error(), "revision") {
			t.Errorf("fired backward: %v", err)
		}
	})
}

func TestEachSolutionWinsWithItsAnglesOff(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, file *scene.Scene) {
		file.Challenge.LockAngle = false
		for _, off := range [][2]float64{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}} {
			sloppy := file.Clone()
			for i := range sloppy.Solutions {
				sloppy.Solutions[i].Yaw += mgl64.DegToRad(0.2 * off[0])
				sloppy.Solutions[i].Angle += mgl64.DegToRad(0.2 * off[1])
			}
			if err := challenge.Prove(sloppy); err != nil {
				t.Errorf("yaw and angle off by 0.2° times %v: %v", off, err)
			}
		}
	})
}

// No goal counts before the first shot, so one is thrown away, to show that nothing falls by itself.
func TestDoingNothingMeetsNoGoal(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, file *scene.Scene) {
		game := start(t, file)
		play(game, 5)
		if err := game.FireAt(file.Solutions[0].Yaw+math.Pi, 0.3, 30); err != nil {
			t.Fatal(err)
		}
		play(game, 15)
		for _, g := range game.Attempt().Goals {
			if g.Met {
				t.Errorf("%+v", g)
			}
		}
	})
}

// After the first, each has an idea. Where that is timing, a blind click must mostly fail.
func TestClickingOnTheGoalsDoesNotMakePar(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, file *scene.Scene) {
		waits := []float64{0.5}
		for _, c := range file.Colliders {
			if c.Mass == 0 && !c.Still() {
				waits = []float64{0.2, 0.9, 1.6, 2.3, 3, 3.7, 4.4, 5.1, 5.8, 6.5, 7.2, 7.9}
			}
		}
		wins, eye := 0, viewOf(file, 1.6).Eye
		for _, wait := range waits {
			game := start(t, file)
			play(game, wait)
			for _, g := range game.Attempt().Goals[:min(file.Challenge.Par, len(file.Goals))] {
				game.Point(eye, file.Colliders[g.Subject.Collider].Position.Sub(eye))
				game.Perform(action.Fire)
				play(game, 4)
			}
			if play(game, 6); game.Attempt().Verdict == session.Victory {
				wins++
			}
		}
		if first := file.Title == "Ring the bell"; first != (3*wins > len(waits)) {
			t.Errorf("%d of %d plain tries win", wins, len(waits))
		}
	})
}
