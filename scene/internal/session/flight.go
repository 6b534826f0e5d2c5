package session

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// FirstFlight is an aim's path from the muzzle to its first contact.
type FirstFlight struct {
	Time    float64    // s
	Target  mgl64.Vec3 // where the target will be when it is met; with none, where the flight ends
	Lands   bool       // it ends in a contact, and not by leaving the world
	Landing mgl64.Vec3 // on the surface; or, if it does not land, where it ends
	On      string     // the name of what it lands on
	Apex    mgl64.Vec3 // the highest point of the shell's centre
	Turns   bool       // the shell rises to the apex and then falls
}

// FirstFlight measures the present aim.
func (s *View) FirstFlight() (f FirstFlight) {
	aim := s.box.Aimer.Aim()
	path := aim.Path
	if f.Lands = len(path.Contacts) > 0; f.Lands {
		first := s.box.Sim.Named(path.Contacts[0])
		f.Time, f.Landing, f.On = first.Time, first.Point, first.Collider
	} else {
		f.Time = lastTime(path.Duration, func(t float64) bool { return s.box.Sim.Inside(path.At(t).Position) })
		f.Landing = path.At(f.Time).Position
	}
	switch f.Target = f.Landing; {
	case aim.Lead != nil:
		f.Target = aim.Lead.Point
	case aim.Target != nil:
		f.Target = aim.Target.Point
	}
	top := lastTime(f.Time, func(t float64) bool { return path.At(t).Velocity.Y() > 0 })
	f.Apex, f.Turns = path.At(top).Position, top > 0 && top < f.Time*(1-1e-6)
	return f
}

// lastTime is when, from 0 to end, something stops holding.
func lastTime(end float64, holds func(float64) bool) (last float64) {
	for range 40 {
		if middle := (last + end) / 2; holds(middle) {
			last = middle
		} else {
			end = middle
		}
	}
	return last
}

// FromBase is how far a point is from the cannon's base: along the level, and upward.
func FromBase(scene *file.Scene, point mgl64.Vec3) (level, rise float64) {
	apart := point.Sub(scene.Cannon.Position)
	return portable.Hypot(apart.X(), apart.Z()), apart.Y()
}
