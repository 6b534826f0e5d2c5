package session_test

import (
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// yard has a pane before a wall, and a chain of kegs, on soft ground.
const yard = `format = 3
shell = {mass = 20, blast = 300, rolling_resistance = 0.8}
world = {cover = true}
collider = [
	{shape = "terrain", size = [60, 1, 60], heights = [[0, 0], [0, 0]], soft = true},
	{shape = "box", size = [2, 2, 0.05], position = [0, 1, -10], pattern = "glass", strength = 20, pieces = 4},
	{shape = "box", size = [5, 2, 0.4], position = [0, 1, -11.5], strength = 200, pieces = 10},
	{shape = "box", size = [0.6, 0.6, 0.6], position = [0, 0.3, -10.8], strength = 30, pieces = 2, explosive = 300, mass = 15},
	{shape = "box", size = [0.6, 0.6, 0.6], position = [2, 0.3, -10.5], strength = 30, pieces = 2, explosive = 300, mass = 15},
]`

func startYard(t *testing.T, kind file.ShellKind) *session.Session {
	t.Helper()
	scene, err := file.Parse("yard", []byte(yard))
	if err != nil {
		t.Fatal(err)
	}
	s, err := session.New(scene, 1)
	if err != nil {
		t.Fatal(err)
	}
	for s.Unhurried = true; s.World().Settings().Loaded() != kind; {
		s.Perform(action.NextShell)
	}
	s.Perform(action.Foresee)
	play(s, 2, 4)
	s.Point(mgl64.Vec3{0, 1.2, 0}, mgl64.Vec3{0, 0, -1})
	return s
}

func TestEachShellWrecksAsItsGhostsDoAndRewindMendsIt(t *testing.T) {
	for _, kind := range file.ShellKinds {
		s := startYard(t, kind)
		world, whole, fired := s.World(), s.Digest(), s.World().Time()
		ghosts := foresee(t, s)
		s.Events()
		requireAsForeseen(t, s, ghosts)
		events, wrecked := s.Events(), s.Digest()
		var blasts []sim.Blast
		for _, each := range only[session.Blasted](events) {
			blasts = append(blasts, each.Blast)
		}
		if len(blasts) < 2 || !slices.Equal(blasts, ghosts.Blasts) || len(ghosts.Dug) != 1 || !ghosts.Dug[0].Shape.Equal(world.Entity(0).Shape) {
			t.Errorf("a %v set off %+v, and its ghost %+v", kind, blasts, ghosts.Blasts)
		}
		if len(only[session.Broke](events)) < 3 || len(ghosts.Gone) != world.Tally().Broken || (len(only[session.Split](events)) == 1) != (kind == file.Cluster) {
			t.Errorf("a %v broke %+v, and its ghost %v", kind, only[session.Broke](events), ghosts.Gone)
		}
		shared, err := s.Code("")
		if end := session.PlayBack(world.Scene(), shared.Game); err != nil || end.Err != nil {
			t.Errorf("a %v's game, played back: %v, %v", kind, err, end.Err)
		}
		end := world.Time()
		s.Scrub(fired, true)
		if s.Advance(0); s.Digest() != whole || world.Tally().Broken != 0 || world.Layout() != 0 || len(world.Craters()) != 0 {
			t.Errorf("after a %v, going back leaves %+v", kind, world.Tally())
		}
		s.Scrub(end, true)
		if s.Advance(0); s.Digest() != wrecked {
			t.Errorf("after a %v, going on again ends otherwise", kind)
		}
	}
}

func TestAnAimThatWaitsForItsRehearsalBecomesSure(t *testing.T) {
	for _, pace := range []lookahead.Pace{lookahead.Background, lookahead.Budgeted} {
		s := startYard(t, file.Piercer)
		s.SetPace(pace)
		for s.World().Aim().Waiting {
			s.Advance(0.001)
			time.Sleep(time.Millisecond)
		}
		if path := s.World().Aim().Path; len(path.Contacts) < 2 || !path.Contacts[0].Through || path.SureFor != path.Duration {
			t.Errorf("at pace %d it is sure for %g s of %+v", pace, path.SureFor, path.Contacts)
		}
	}
}
