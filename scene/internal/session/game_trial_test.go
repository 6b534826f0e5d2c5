package session_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

func roundOf(s *session.Session) session.Round {
	round, _ := s.Round()
	return round
}

// runUntil lets the world come to a time, a step to a frame.
func runUntil(s *session.Session, seconds float64) {
	for s.World().Time() < seconds {
		s.Advance(physics.StepTime)
	}
}

func fireAlong(s *session.Session, direction vec) {
	s.Point(s.World().Pivot(), direction)
	s.Perform(action.Fire)
}

func targetsOf(s *session.Session) []file.Collider {
	return slices.DeleteFunc(slices.Clone(s.World().Scene().Colliders), func(c file.Collider) bool { return c.Stays == 0 })
}

// playTrial fires once at each target, a second after it has risen, by the file's figures and the rifle's table.
// Without skill it allows for neither the drop nor the lead.
func playTrial(s *session.Session, skill float64) {
	const gravity = 12 // m/s², in the game
	began, eye := s.World().Time(), s.World().Pivot()
	fireAlong(s, vec{0, 1, 0})
	shot, _ := s.World().Rifle()
	for _, target := range targetsOf(s) {
		runUntil(s, began+target.Rises+1)
		arrival := must(shot.At(target.Position.Sub(eye).Len()))
		age := s.World().Time() - began - target.Rises + skill*arrival.Time
		at := target.Position.Add(target.Velocity.Mul(age))
		if at[1] -= skill * arrival.Height; target.Velocity.Y() > 0 {
			at[1] -= gravity * age * age / 2
		}
		fireAlong(s, at.Sub(eye))
	}
	runUntil(s, began+file.TrialTime+0.1)
}

func TestEveryTargetOfTheTrialCanBeHitForTheStatedPoints(t *testing.T) {
	for _, weapon := range []string{"g98", "tankgewehr", "m1907"} {
		scene := must(file.Load("trial"))
		scene.Range.Weapon = weapon
		s := must(session.New(scene, 1))
		s.Unhurried = true
		playTrial(s, 1)
		got, want := roundOf(s), 0
		for i, target := range targetsOf(s) {
			points := 2 * 10 * int(math.Round(target.Position.Sub(scene.Cannon.Position).Len()/10))
			if target.Velocity.Len() > 0 {
				points *= 3
			}
			want += points + 20*i
		}
		if !got.Over || got.Hits != 30 || got.Bullseyes != 30 || got.Misses != 0 || s.Result() != want {
			t.Errorf("with the %s it ended %+v, want 30 bullseyes and %d points", weapon, got, want)
		}
	}
}

func TestAimingStraightAtTheTargetsMissesTheHardOnes(t *testing.T) {
	s := openBuiltIn("trial")
	playTrial(s, 0)
	if got := roundOf(s); got.Misses < 5 || got.Hits < 15 || got.Hits+got.Misses != 30 {
		t.Errorf("it ended %+v", got)
	}
	targets := targetsOf(s)
	for i, each := range only[session.Scored](s.Events()) {
		if want := map[bool]session.Wide{true: session.Low, false: session.Behind}[targets[i].Velocity == vec{}]; each.Points < 0 && each.Wide != want {
			t.Errorf("the miss of %s is said to be of kind %d, want %d", targets[i].Name, each.Wide, want)
		}
	}
}

func TestATargetRisesFallsWhenHitAndScoresOnce(t *testing.T) {
	s := openBuiltIn("trial")
	board := targetsOf(s)[0]
	upright := func() (cosine float64) { // 0 if it is not there
		for pose := range s.World().Poses(1) {
			if pose.Collider >= 0 && s.World().Entity(pose.Collider).Name == board.Name {
				cosine = pose.Rotation.Rotate(vec{0, 1, 0}).Y()
			}
		}
		return cosine
	}
	if runUntil(s, 5); roundOf(s).Begun || upright() != 0 {
		t.Fatal("it began without a shot")
	}
	fireAlong(s, vec{0, -1, -1})
	if runUntil(s, 5+board.Rises+0.5); upright() < 0.9999 || roundOf(s).Misses > 0 {
		t.Fatalf("the board stands at a cosine of %g, and the round is %+v", upright(), roundOf(s))
	}
	offCentre := board.Position.Add(vec{0.4, -0.4, 0}).Sub(s.World().Pivot())
	fireAlong(s, offCentre)
	fireAlong(s, offCentre)
	fireAlong(s, vec{0, 1, -1})
	if runUntil(s, s.World().Time()+1); upright() > 0.3 {
		t.Errorf("a second after the hit it stands at a cosine of %g", upright())
	}
	runUntil(s, s.World().Time()+1.5)
	var points []int
	for _, each := range only[session.Scored](s.Events()) {
		points = append(points, each.Points)
	}
	if got := roundOf(s); !slices.Equal(points, []int{50, -50, -50}) || got.Points != 0 || got.Streak != 0 {
		t.Errorf("a hit, another and a shot at the sky scored %v, and left %+v", points, got)
	}
}

func TestAPausedOrSlowedTrialIsPractice(t *testing.T) {
	for _, aid := range []action.Action{action.Pause, action.Slow, action.Step} {
		s := openBuiltIn("trial")
		fireAlong(s, vec{0, 1, 0})
		s.Perform(aid)
		if s.Advance(0.1); !roundOf(s).Practice {
			t.Errorf("action %d was not noticed", aid)
		}
	}
}

func TestOnlyALooseColliderOfARangePopsUp(t *testing.T) {
	const rifle, target = "[range]\nweapon = \"g98\"\n", "[[collider]]\nshape = \"sphere\"\nradius = 1\n"
	for text, want := range map[string]string{
		target + "mass = 1\nstays = 2":                     "only a range",
		rifle + target + "stays = 2":                       "needs a mass",
		rifle + target + "mass = 1\nrises = 2":             "stays",
		rifle + target + "mass = 1\nrises = 59\nstays = 2": "over after 60 s",
	} {
		if _, err := file.Parse("test", []byte(ground+text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}
