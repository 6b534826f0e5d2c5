package challenge_test

import (
	"image"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// sights are the points that must show: the cannon, the goals' colliders, and the solution's flights to their first contacts.
func sights(t *testing.T, file *scene.Scene) map[string][]mgl64.Vec3 {
	t.Helper()
	game := start(t, file)
	points := map[string][]mgl64.Vec3{"the cannon": {file.Cannon.Position, game.World().Pivot()}}
	for _, g := range game.Attempt().Goals {
		c := file.Colliders[g.Subject.Collider]
		low, high := c.Shape.Bounds(c.Orientation())
		for _, centre := range append(c.Path.Points, c.Position) {
			points[c.Name] = append(points[c.Name], centre.Add(low), centre.Add(high))
		}
	}
	game.Perform(action.Hint)
	play(game, file.Solutions[len(file.Solutions)-1].Time+6)
	tracks, fired := game.World().Tracks(), map[int]int{}
	for _, event := range game.Events() {
		switch e := event.(type) {
		case session.Fired:
			fired[e.Shell] = len(fired)
		case session.Struck:
			for time := 0.0; e.First && time < e.Contact.Time; time += 0.1 {
				points["the flight"] = append(points["the flight"], tracks[fired[e.Shell]].At(time).Position)
			}
		}
	}
	return points
}

func TestEachFitsTheScreenClearOfThePanels(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, file *scene.Scene) {
		sights := sights(t, file)
		for _, size := range []image.Point{{1280, 720}, {800, 600}} {
			view, c := viewOf(file, float64(size.X)/float64(size.Y)), &ui.Context{}
			more := func(flips action.Action) bool { return flips == action.ShowMore }
			c.Begin(ui.Input{}, size.X, size.Y, hud.Scale(size, 1, false))
			hud.LayOut(c, hud.View{Screen: &hud.Challenge{}, Keys: action.Cannon, On: more, Game: &start(t, file).View, Camera: view})
			for what, points := range sights {
				for _, point := range points {
					x, y, seen := view.Project(point)
					at := ui.Point{X: x * c.Screen.W, Y: y * c.Screen.H}
					if !seen || slices.ContainsFunc(c.Cards(), func(card ui.Rect) bool { return card.Contains(at) }) {
						t.Errorf("at %v, %s is hidden at %.0f", size, what, at)
						break
					}
				}
			}
		}
	})
}
