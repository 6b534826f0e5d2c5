package scene

import (
	"iter"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/rifle"
	"github.com/cannonade3d/cannonade/physics"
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
	_   func()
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
	return front(sandbox.New(scene, threads))
}

// Next starts a copy of another scene in a new sandbox, with the same threads. Its
// shells' numbers go on from this one's, so one log can tell them all apart.
func (s *Sandbox) Next(scene *Scene) (*Sandbox, error) { return front(s.box.Next(scene)) }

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
func (s *Sandbox) Scene() *Scene { return s.box.Sim.Scene() }

// Settings returns the current settings.
func (s *Sandbox) Settings() Settings { return s.box.Sim.Settings() }

// Set changes the settings or, if one of them is bad, none. Shells in the air go
// on from where they are; bullets in the air go when the weapon changes, and a
// lab's shells when its world does.
func (s *Sandbox) Set(settings Settings) error { return s.box.Sim.Set(settings) }

// Time returns the seconds since the start or the last Reset.
func (s *Sandbox) Time() float64 { return s.box.Sim.Time() }

// Step advances the world by physics.StepTime, and returns what the fired shells
// struck meanwhile. The slice is good until the next call.
func (s *Sandbox) Step() []Impact { return s.box.Sim.Step() }

// Pivot returns the point that the barrel turns about or, on a range, the eye.
func (s *Sandbox) Pivot() mgl64.Vec3 { return s.box.Sim.Pivot() }

// Bounds returns the corners of a box around the cannon, the joints and all the colliders,
// wherever their paths and turning take them.
func (s *Sandbox) Bounds() (low, high mgl64.Vec3) { return s.box.Sim.Bounds() }

// Inside reports whether a point is in the world. Bodies that leave it are removed.
func (s *Sandbox) Inside(point mgl64.Vec3) bool { return s.box.Sim.Inside(point) }

// Poses yields every body that can move, a share of the way from the last step's
// start (0) to its end (1), so that a picture can be drawn between steps.
func (s *Sandbox) Poses(share float64) iter.Seq[Pose] { return s.box.Sim.Poses(share) }

// Joints yields every joint, broken ones too, with its ends a share of the way through
// the last step, as Poses does. A state's Tag is the joint's index in the scene.
func (s *Sandbox) Joints(share float64) iter.Seq[physics.JointState] { return s.box.Sim.Joints(share) }

// SensorEvents yields those of the last step, in the order of time.
func (s *Sandbox) SensorEvents() iter.Seq[SensorEvent] { return s.box.Sim.SensorEvents() }

// Tally returns the current counts.
func (s *Sandbox) Tally() Tally { return s.box.Sim.Tally() }

// Tracks returns the last few flights, the newest last. Do not change them.
func (s *Sandbox) Tracks() []*Track { return s.box.Sim.Tracks() }

// Rifle returns the chosen weapon as it is zeroed, if the scene is a range.
func (s *Sandbox) Rifle() (rifle.Shot, bool) { return s.box.Sim.Rifle() }

// Marks returns where the last few bullets struck, the newest last. Do not change them.
func (s *Sandbox) Marks() []Mark { return s.box.Sim.Marks() }
