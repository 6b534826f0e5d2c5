package app

import (
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// studio draws scenes other than the one in play, for the picker.
type studio struct {
	session *session.Session
	graph   *scenegraph.Graph
}

// picture draws a challenge as it starts, close about its cannon and goals. It uses the
// window's own framebuffer, so it must come before a frame is drawn there.
func (s *studio) picture(a *App, name string) image.Image {
	const widest = 360.0 // pixels
	if err := s.open(name); err != nil {
		a.report(err)
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	window := a.display.Pixels
	width := max(min(widest, float64(window.X), hud.PictureAspect*float64(window.Y)), 16)
	size, view := image.Pt(int(width), int(width/hud.PictureAspect)), closeUp(s.session)
	s.graph.Compose(scenegraph.Moment{Camera: view, Height: size.Y})
	a.painter.Draw(s.graph.Root(), view, size, a.painter.Moving)
	return a.painter.Capture(size)
}

// closeUp turns the scene's own camera to the cannon and the goals, and narrows its field to them.
func closeUp(game *session.Session) camera.Camera {
	const margin, narrowest = 1.45, 0.52
	scene, view := game.World().Scene(), orbitRig(game.World()).Camera(hud.PictureAspect)
	var points []mgl64.Vec3
	if !game.Attempt().Scored() { // a fort is told by its own looks
		points = append(points, scene.Cannon.Position)
	}
	for _, g := range game.Attempt().Goals {
		c := &scene.Colliders[g.Subject.Collider]
		low, high := c.Shape.Bounds(c.Orientation())
		for _, centre := range append([]mgl64.Vec3{c.Position}, c.Path.Points...) {
			points = append(points, centre.Add(low), centre.Add(high).Add(camera.Up))
		}
	}
	var yaws, pitches []float64 // from where the camera looks
	for _, point := range points {
		yaw, pitch := camera.Heading(point.Sub(view.Eye))
		yaws, pitches = append(yaws, math.Remainder(yaw-view.Yaw, 2*math.Pi)), append(pitches, pitch)
	}
	left, right, bottom, top := slices.Max(yaws), slices.Min(yaws), slices.Min(pitches), slices.Max(pitches)
	view.Yaw, view.Pitch = view.Yaw+(left+right)/2, (bottom+top)/2+0.03
	view.Field = max(margin*max(top-bottom, (left-right)/view.Aspect), narrowest*view.Field)
	return view
}

func (s *studio) open(name string) error {
	scene, err := file.Load(name)
	if err != nil {
		return err
	}
	if s.session != nil {
		err = s.session.Open(scene)
	} else if s.session, err = session.New(scene, 1); err == nil {
		s.graph = scenegraph.New(&s.session.View)
	}
	if err == nil {
		s.session.Events()
		s.graph.Show(s.session.World(), scenegraph.Cannon())
	}
	return err
}
