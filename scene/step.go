package scene

import (
	"iter"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/mirror"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Step advances the world by physics.StepTime, and returns what the fired shells
// struck meanwhile. The slice is good until the next call.
func (s *Sandbox) Step() []Impact {
	impacts := s.box.Sim.Step()
	if s.followTracks(); len(impacts) == 0 {
		return nil
	}
	public := mirror.To[[]Impact](impacts)
	for i := range public {
		if on := &public[i].On; on.Collider >= 0 {
			on.Point = on.Point.Add(s.box.Sim.Entity(on.Collider).Offset)
			on.Collider, on.Piece = s.indexOf(on.Collider)
		}
	}
	return public
}

// indexOf returns an entity's collider in the scene, and which piece of that it is.
func (s *Sandbox) indexOf(entity int) (collider, piece int) {
	if entity < 0 || !s.box.Sim.Entity(entity).Piece() {
		return entity, 0
	}
	collider = s.box.Sim.Entity(entity).Whole
	return collider, entity - s.box.Sim.Entity(collider).First + 1
}

// Impact is a fired shell striking something.
type Impact struct {
	Shell    int
	Contact  Contact
	Speed    float64 // m/s at which the two closed
	Exploded bool
	On       Place
	Sank     bool // into a liquid, and the shell is gone

	Kind    ShellKind
	Part    int  // which of its bomblets struck, from 1; 0 is the shell itself
	Through bool // it has broken the collider, and flies on
	Stuck   bool // it stays there until it explodes
}

// Place is a point on a collider, in the collider's own axes, so that it holds
// however the collider moves.
type Place struct {
	Collider      int // its index in the scene, or -1 for another shell
	Point, Normal mgl64.Vec3
	Piece         int // which piece of it was struck, from 1; 0 if it was whole
}

// Pose is where a shell, a loose collider or a moving one is.
type Pose struct {
	Collider int  // its index in the scene, or -1 for a shell
	Shell    int  // a shell's number, from 1
	Rain     bool // the shell is of the scene's rain, which is numbered on its own
	Position mgl64.Vec3
	Rotation mgl64.Quat

	Kind ShellKind
	Part int     // which of a cluster shell's bomblets it is, from 1; 0 is the shell itself
	Fuse float64 // s until a shell that has stuck, or a keg that is lit, explodes; else 0

	Velocity mgl64.Vec3 // m/s at the end of the step; only Poses gives it
	Piece    int        // which piece of a broken collider it is, from 1; 0 for a whole one
}

// Poses yields every body that can move and the shells that have stuck, a share of the way from the last step's
// start (0) to its end (1), so that a picture can be drawn between steps.
func (s *Sandbox) Poses(share float64) iter.Seq[Pose] {
	return func(yield func(Pose) bool) {
		s.box.Sim.Poses(share)(func(pose sim.Pose) bool { return yield(s.pose(pose)) })
	}
}

func (s *Sandbox) pose(p sim.Pose) Pose {
	collider, piece := s.indexOf(p.Collider)
	return Pose{collider, p.Shell, p.Rain, p.Position, p.Rotation, ShellKind(p.Kind), p.Part, p.Fuse, p.Velocity, piece}
}

func (s *Sandbox) poses(all []sim.Pose) (public []Pose) {
	for _, p := range all {
		public = append(public, s.pose(p))
	}
	return public
}

// Joints yields every joint, broken ones too, with its ends a share of the way through
// the last step, as Poses does. A state's Tag is the joint's index in the scene.
func (s *Sandbox) Joints(share float64) iter.Seq[physics.JointState] { return s.box.Sim.Joints(share) }

// SensorEvent is a shell or a loose collider entering or leaving a sensor.
type SensorEvent struct {
	Sensor   int     // its index in the scene
	Collider int     // likewise, or -1 for a shell
	Shell    int     // a shell's number, from 1
	Rain     bool    // the shell is of the scene's rain, which is numbered on its own
	Time     float64 // s since the start or the last Reset
	Entered  bool    // or else it left
	Part     int     // which of the shell's bomblets it is, from 1; 0 is the shell itself
	Piece    int     // which piece of the collider it is, from 1; 0 for a whole one
}

// SensorEvents yields those of the last step, in the order of time.
func (s *Sandbox) SensorEvents() iter.Seq[SensorEvent] {
	return func(yield func(SensorEvent) bool) {
		s.box.Sim.SensorEvents()(func(e sim.SensorEvent) bool {
			collider, piece := s.indexOf(e.Collider)
			return yield(SensorEvent{e.Sensor, collider, e.Shell, e.Rain, e.Time, e.Entered, e.Part, piece})
		})
	}
}

// Tally counts what is in a sandbox.
type Tally struct {
	physics.Stats
	Shots      int  // fired since the start or the last Reset
	Blocks     int  // loose colliders at the start
	BlocksDown int  // those since knocked out of their structure, or gone
	Moving     bool // the next step will change something

	Breakable int // colliders at the start that have a strength, or are soft
	Broken    int // colliders that have broken
	Pieces    int // loose ones in the world
	Fuses     int // that are burning: of shells that have stuck, and of kegs
}

// Tally returns the current counts.
func (s *Sandbox) Tally() Tally { return Tally(s.box.Sim.Tally()) }
