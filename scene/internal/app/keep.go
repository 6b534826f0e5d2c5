package app

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// keepSettings writes the firing panel's settings into the scene, as a step, if the player has asked for that.
// It is also done on the way into build mode, so that what is set there afterwards has the last word.
func (f *files) keepSettings() error {
	a := f.app
	if a.session.Sitting() != nil { // whose settings are a question's
		return nil
	}
	if f.keeps.Settings || a.playing.keys() == action.Lab && a.session.Attempt().Rules == nil { // a lab's settings are all that there is to save
		return f.document.Do(edit.Configure(func(s *file.Scene) {
			written := s.Lab
			if a.session.World().Settings().Apply(s); s.Lab == file.SpelledOutLab(written) { // which is no change
				s.Lab = written
			}
		}))
	}
	return nil
}

// keepCamera makes the present view the scene's first, as a step, if the player has asked for that.
func (f *files) keepCamera() error {
	a := f.app
	orbit, orbits := a.eye.rig.(*camera.Orbit)
	if !orbits || !f.keeps.Camera || f.document.Scene().Range.Weapon != "" { // a rifle looks from its own eye
		return nil
	}
	view := orbit.Camera(1)
	hundredths := func(x float64) float64 { return math.Round(100*x)/100 + 0 } // adding 0 turns -0 into 0
	angle := func(radians float64) float64 {
		return mgl64.DegToRad(hundredths(math.Remainder(mgl64.RadToDeg(radians), 360)))
	}
	target := view.Eye.Add(view.Ray(0.5, 0.5).Mul(view.Focus))
	return f.document.Do(edit.Configure(func(s *file.Scene) {
		s.Camera = file.Camera{
			Target: mgl64.Vec3{hundredths(target.X()), hundredths(target.Y()), hundredths(target.Z())},
			Yaw:    angle(view.Yaw), Pitch: angle(-view.Pitch), Distance: hundredths(view.Focus),
		}
	}))
}
