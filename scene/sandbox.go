package scene

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/mirror"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	// PivotHeight is how far the barrel's pivot is above the cannon's base, in metres.
	PivotHeight = sim.PivotHeight
	// BlastRadius is how far an exploding shell pushes things, in metres.
	BlastRadius = sim.BlastRadius
)

// ErrReloading is Fire's answer while the last shell is still in the muzzle,
// where a new one would strike it.
var ErrReloading = sim.ErrReloading

// Sandbox is a running scene. It is not safe for concurrent use.
type Sandbox struct {
	box sandbox.Sandbox

	// What has been handed out, and of what.
	scene   *Scene
	sceneOf *file.Scene
	tracks  map[*sim.Track]*Track
}

func front(box *sandbox.Sandbox, err error) (*Sandbox, error) {
	if err != nil {
		return nil, err
	}
	return &Sandbox{box: *box}, nil
}

// NewSandbox starts a copy of the scene.
func NewSandbox(scene *Scene) (*Sandbox, error) { return NewThreadedSandbox(scene, 1) }

// NewThreadedSandbox is NewSandbox with the world's steps shared among threads.
// Their number does not change the result.
func NewThreadedSandbox(scene *Scene, threads int) (*Sandbox, error) {
	return front(sandbox.New(scene.file(), threads))
}

// Next starts a copy of another scene in a new sandbox, with the same threads. Its
// shells' numbers go on from this one's, so one log can tell them all apart.
func (s *Sandbox) Next(scene *Scene) (*Sandbox, error) { return front(s.box.Next(scene.file())) }

// Clone returns an independent sandbox, with one thread, that goes on with the same
// bits. The two may be used on different goroutines.
func (s *Sandbox) Clone() *Sandbox { return &Sandbox{box: *s.box.Clone()} }

// Restore takes the sandbox back, or on, to where a Clone of it stands. The target and the
// marked face stay as they are, and no shell's number is given again.
func (s *Sandbox) Restore(from *Sandbox) {
	if s.box.Sim == nil {
		s.box = *from.box.Clone()
		s.box.Aimer.Forget()
	}
	s.box.Restore(&from.box)
}

// Reset removes the shells and restores the scene. The settings and the target stay.
func (s *Sandbox) Reset() error { return s.box.Sim.Reset() }

// Scene returns the scene as it stood at the start. Do not change it.
func (s *Sandbox) Scene() *Scene {
	if now := s.box.Sim.Scene(); now != s.sceneOf {
		s.scene, s.sceneOf = mirror.To[*Scene](now), now
	}
	return s.scene
}

// Collider returns one of the scene's as it now is, or for a piece from 1, that piece of it. Soft ground has its
// craters. A piece is a hull named NAME/1, NAME/2 and so on, and has its mass even while it is standing,
// fixed, in what is left of a wall. If there is no such thing, the result is zero.
func (s *Sandbox) Collider(index, piece int) (c Collider, standing bool) {
	if index < 0 || index >= len(s.box.Sim.Scene().Colliders) {
		return c, false
	}
	e := s.box.Sim.Entity(index)
	switch {
	case piece < 0 || piece > e.Last-e.First:
		return c, false
	case piece > 0:
		e = s.box.Sim.Entity(e.First + piece - 1)
	}
	c = mirror.To[Collider](*e.Collider)
	c.Mass = e.LooseMass
	return c, e.Piece() && e.Standing()
}

// Time returns the seconds since the start or the last Reset.
func (s *Sandbox) Time() float64 { return s.box.Sim.Time() }

// Pivot returns the point that the barrel turns about or, on a range, the eye.
func (s *Sandbox) Pivot() mgl64.Vec3 { return s.box.Sim.Pivot() }

// Bounds returns the corners of a box around the cannon, the joints and all the colliders,
// wherever their paths and turning take them.
func (s *Sandbox) Bounds() (low, high mgl64.Vec3) { return s.box.Sim.Bounds() }

// Inside reports whether a point is in the world. Bodies that leave it are removed.
func (s *Sandbox) Inside(point mgl64.Vec3) bool { return s.box.Sim.Inside(point) }
