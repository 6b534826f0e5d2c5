package physics

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/dynamics"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Joint names a joint of one World, as Body names a body.
type Joint struct {
	slot       int32
	generation uint32
}

// JointState is a joint at the world's present time.
type JointState struct {
	Joint          Joint
	Tag            int
	Kind           JointKind
	PointA, PointB mgl64.Vec3 // m: its ends, which move with their bodies
	Length         float64    // m: of a taut rope or a spring at rest
	Angle          float64    // rad, from -π to π, of a hinge
	Force          float64    // N: the mean over the last step in which its bodies were awake
	Broken         bool       // by force, or by the removal of one of its bodies

	Torque float64 // N·m: as Force, for the couple. On a weld that cannot break, both are those at the end of the step
	Turns  int     // of a hinge, whose whole angle is Angle + 2π Turns
	Travel float64 // m, of a slider
}

// AddJoint ties two bodies together and wakes them, or says what is wrong with the definition.
// A sphere on a joint is moved by the solver, as other shapes are.
func (w *World) AddJoint(def JointDef) (Joint, error) {
	a, b := w.find(def.A), w.find(def.B)
	switch err := def.Validate(); {
	case err != nil:
		return Joint{}, err
	case a == nil:
		return Joint{}, errors.New("the joint's first body is not in the world")
	case b == nil && def.B != Body{}:
		return Joint{}, errors.New("the joint's second body is not in the world")
	case a == b:
		return Joint{}, errors.New("a body cannot be tied to itself")
	case !a.Loose() && (b == nil || !b.Loose()):
		return Joint{}, errors.New("a joint needs a body with a mass")
	case a.Stops || b != nil && b.Stops:
		return Joint{}, errors.New("a shell that stops at its first contact cannot be on a joint")
	}
	if !jointKinds[def.Kind].twoEnds {
		def.PointB = def.PointA
	}
	j := w.dynamics.AddJoint(new(def.build()), a, b, vec.From(def.PointA), vec.From(def.PointB))
	j.Tag = def.Tag
	return Joint{j.Slot, j.Generation}, nil
}

func (w *World) findJoint(handle Joint) *dynamics.Joint {
	return w.dynamics.FindJoint(body.Handle{Slot: handle.slot, Generation: handle.generation})
}

// RemoveJoint takes a joint out, broken or not, and wakes its bodies. It ignores a joint that is not there.
func (w *World) RemoveJoint(handle Joint) {
	if j := w.findJoint(handle); j != nil {
		w.dynamics.RemoveJoint(j)
	}
}

// MoveJoints hands each joint that holds a body to the one that heir gives for the joint's point, as when
// the body is about to be replaced by its pieces. Angles, travels and limits go on. A joint stays where it is
// if it could not be added to that body. heir must not change the world.
func (w *World) MoveJoints(from Body, heir func(point mgl64.Vec3) Body) {
	if b := w.find(from); b != nil {
		w.dynamics.MoveJoints(b, func(point vec.V) *body.Body { return w.find(heir(point.Vec3())) })
	}
}

// SetMotor changes the motor of a hinge or a slider, and wakes its bodies. The speed is in
// rad/s or m/s. most is its greatest torque, in N·m, or force, in N; 0 is no motor.
func (w *World) SetMotor(handle Joint, speed, most float64) error {
	j := w.findJoint(handle)
	if j == nil {
		return errors.New("the joint is not in the world")
	}
	check := jointKinds[j.Kind].motor
	if check == nil {
		return fmt.Errorf("a %v has no motor; only a hinge or a slider has", JointKind(j.Kind))
	}
	if err := check(speed, most); err != nil || speed == j.MotorSpeed && most == j.MotorMost {
		return err
	}
	j.MotorSpeed, j.MotorMost = speed, most
	w.dynamics.WakeEnds(j)
	return nil
}

// JointState returns a joint's present state, or false if it is not in the world.
func (w *World) JointState(handle Joint) (JointState, bool) {
	if j := w.findJoint(handle); j != nil {
		return jointStateOf(j), true
	}
	return JointState{}, false
}

// AppendJointStates appends the state of every joint, broken ones too. The order is the
// same from call to call until a joint is added or removed.
func (w *World) AppendJointStates(dst []JointState) []JointState {
	for j := range w.dynamics.Joints {
		dst = append(dst, jointStateOf(j))
	}
	return dst
}

func jointStateOf(j *dynamics.Joint) JointState {
	state := JointState{
		Joint: Joint{j.Slot, j.Generation}, Tag: j.Tag, Kind: JointKind(j.Kind),
		PointA: j.A.Point().Vec3(), PointB: j.B.Point().Vec3(), Length: j.Length, Force: j.Force.Len(), Torque: j.Torque.Len(), Broken: j.Broken,
	}
	switch state.Kind {
	case Hinge:
		angle := j.TravelNow()
		turns := math.Round(angle / (2 * math.Pi))
		state.Angle, state.Turns = max(-math.Pi, min(angle-2*math.Pi*turns, math.Pi)), int(turns)
	case Slider:
		state.Travel = j.TravelNow()
	default:
	}
	return state
}
