package session

import (
	"iter"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/rifle"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// World is a running scene, to read. Its methods are those of its simulation and its aimer that change nothing.
type World struct{ box *sandbox.Sandbox }

// Scene is the scene as it stood at the start.
func (w World) Scene() *file.Scene { return w.box.Sim.Scene() }

// Entity is a collider.
func (w World) Entity(id int) *sim.Entity { return w.box.Sim.Entity(id) }

// Entities is all the colliders, and then all the pieces that they may break into.
func (w World) Entities() []sim.Entity { return w.box.Sim.Entities() }

// Layout is another whenever a fixed entity has come, gone or been dug, also by a rewind. It is 0 at the start.
func (w World) Layout() int { return w.box.Sim.Wreckage().Layout }

// Craters is the last few hundred blasts that have dug.
func (w World) Craters() []sim.Blast { return w.box.Sim.Wreckage().Craters }

// Settings is what the player has set.
func (w World) Settings() sim.Settings { return w.box.Sim.Settings() }

// Time is the seconds since the start, to the end of the last step.
func (w World) Time() float64 { return w.box.Sim.Time() }

// Pivot is what the barrel turns about, or the eye.
func (w World) Pivot() mgl64.Vec3 { return w.box.Sim.Pivot() }

// Bounds is a box around everything.
func (w World) Bounds() (low, high mgl64.Vec3) { return w.box.Sim.Bounds() }

// Inside reports whether a point is in the world.
func (w World) Inside(point mgl64.Vec3) bool { return w.box.Sim.Inside(point) }

// Tally counts what there is.
func (w World) Tally() sim.Tally { return w.box.Sim.Tally() }

// Poses yields what can move, a share of the way through the last step.
func (w World) Poses(share float64) iter.Seq[sim.Pose] { return w.box.Sim.Poses(share) }

// Joints yields the joints likewise.
func (w World) Joints(share float64) iter.Seq[physics.JointState] { return w.box.Sim.Joints(share) }

// Tracks is the last few flights.
func (w World) Tracks() []*sim.Track { return w.box.Sim.Tracks() }

// Marks is where the last few bullets struck.
func (w World) Marks() []sim.Mark { return w.box.Sim.Marks() }

// Rifle is the weapon of a range.
func (w World) Rifle() (rifle.Shot, bool) { return w.box.Sim.Rifle() }

// Sight is the unit vector along which its rifle looks.
func (w World) Sight() mgl64.Vec3 { return w.box.Aimer.Sight() }

// Aim is what a click would fire.
func (w World) Aim() aim.Aim { return w.box.Aimer.Aim() }

// BankMark is the face to bank off.
func (w World) BankMark() (aim.Spot, bool) { return w.box.Aimer.BankMark() }

// Pick finds the first surface along a ray.
func (w World) Pick(origin, direction mgl64.Vec3) (spot aim.Spot, entity int, found bool) {
	return w.box.Aimer.Pick(origin, direction)
}
