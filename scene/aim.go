package scene

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
)

// Aim returns the aim at what was last pointed at. It depends on the target, the
// settings and the world, and never on an earlier aim. What it points to is good
// until the sandbox next changes.
func (s *Sandbox) Aim() Aim { return s.box.Aimer.Aim() }

// Hurry makes Aim and Fire return without waiting for the world's future, which is then worked out
// on another goroutine. Until it is ready, an aim is Unsure. This suits a window; without it,
// no result depends on timing.
func (s *Sandbox) Hurry() { s.box.Lookahead.SetPace(lookahead.Background) }

// Pick returns the first surface along a ray, and its collider's index. Shells are not seen.
func (s *Sandbox) Pick(origin, direction mgl64.Vec3) (spot Spot, collider int, found bool) {
	return s.box.Aimer.Pick(origin, direction)
}

// PointAlong aims at the first surface along a ray. If there is none, a cannon
// keeps its last aim, and a rifle looks along the ray.
func (s *Sandbox) PointAlong(origin, direction mgl64.Vec3) error {
	return s.box.Aimer.PointAlong(origin, direction)
}

// PointAt aims at a point. If it lies on a collider the shell is to touch it;
// in open air the shell's centre is to pass through it.
func (s *Sandbox) PointAt(point mgl64.Vec3) error { return s.box.Aimer.PointAt(point) }

// PointIntoRing aims through the middle of the ring whose hole a ray enters before
// it meets any surface. If there is none it changes nothing, and reports false.
func (s *Sandbox) PointIntoRing(origin, direction mgl64.Vec3) bool {
	return s.box.Aimer.PointIntoRing(origin, direction)
}

// BankAlong marks the flat face that a ray first meets. Until ClearBank, shots reach their
// target by one bounce off it. If that face will not do, the error says why and the mark stays as it was.
func (s *Sandbox) BankAlong(origin, direction mgl64.Vec3) error {
	return s.box.Aimer.BankAlong(origin, direction)
}

// BankOff is BankAlong for every flat face of the colliders with a name: a shot takes whichever serves.
func (s *Sandbox) BankOff(name string) error { return s.box.Aimer.BankOff(name) }

// TakeOfferedBank marks the face of the bank that the aim offers, and reports whether there is one.
func (s *Sandbox) TakeOfferedBank() bool { return s.box.Aimer.TakeOfferedBank() }

// ClearBank removes the mark, so that shots go straight to their target again.
func (s *Sandbox) ClearBank() { s.box.Aimer.ClearBank() }

// BankMark returns a point of the marked face as it is now, if one is marked.
func (s *Sandbox) BankMark() (Spot, bool) { return s.box.Aimer.BankMark() }
