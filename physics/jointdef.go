package physics

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/joint"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// JointKind says how a joint ties its bodies.
type JointKind uint8

// The kinds of joint.
const (
	Hinge  JointKind = iota // lets them turn about one axis
	Rope                    // keeps two points from moving farther apart than its length
	Spring                  // pulls and pushes two points toward its length
	Weld                    // makes them move as one
	Ball                    // holds one point together, and lets them turn every way about it
	Slider                  // lets them move along one axis, without turning
)

var jointKinds = [...]struct {
	name    string
	check   func(*JointDef) error
	twoEnds bool                            // or else it is at PointA
	motor   func(speed, most float64) error // checks one; nil if it can have none
}{
	Hinge:  {"hinge", (*JointDef).checkHinge, false, checkHingeMotor},
	Rope:   {"rope", (*JointDef).checkEnds, true, nil},
	Spring: {"spring", (*JointDef).checkSpring, true, nil},
	Weld:   {"weld", func(*JointDef) error { return nil }, false, nil},
	Ball:   {"ball", func(*JointDef) error { return nil }, false, nil},
	Slider: {"slider", (*JointDef).checkSlider, false, checkSliderMotor},
}

// String returns the kind's name in lower case.
func (k JointKind) String() string {
	if int(k) >= len(jointKinds) {
		return fmt.Sprintf("JointKind(%d)", k)
	}
	return jointKinds[k].name
}

// JointDef describes a joint to World.AddJoint. Fields that its kind does not use are ignored.
// While it holds, its two bodies do not collide unless it is a rope or a spring; nor do any that welds connect.
type JointDef struct {
	Kind JointKind
	A, B Body // the zero B is the world; at least one must be loose
	// PointA and PointB, in m, are where the ends of a rope or spring on A and on B now are
	// in the world. Every other kind is at PointA.
	PointA, PointB mgl64.Vec3

	Axis mgl64.Vec3 // of a hinge or a slider, in the world; any length but 0
	// Limited keeps a hinge's angle between MinAngle and MaxAngle, or a slider's travel between MinTravel and
	// MaxTravel. Those are how far A has gone against B, about or along the axis, since the joint was
	// added, so a range must hold 0. An angle may be up to 1,000 turns.
	Limited            bool
	MinAngle, MaxAngle float64
	MotorSpeed         float64 // rad/s or m/s at which a motor drives A against B; 0 makes it a brake
	MotorTorque        float64 // N·m: the most that a hinge's motor gives; 0 is no motor

	Length    float64 // m: of a taut rope or a spring at rest; 0 is the distance between the points
	Stiffness float64 // N/m, of a spring
	Damping   float64 // N·s/m, of a spring

	BreakForce float64 // N: the joint breaks when its mean force over a step is greater; 0 is never
	Tag        int     // the caller's own; it comes back in states

	// BreakTorque, in N·m, is BreakForce for the couple that a hinge, a weld or a slider bears, with that of
	// its limits and its motor. Bodies on a weld that has neither are exactly one rigid body.
	BreakTorque float64

	MinTravel, MaxTravel float64 // m
	MotorForce           float64 // N: the most that a slider's motor gives; 0 is no motor
}

// Validate reports the first value that is out of range. World.AddJoint also checks the bodies.
func (d JointDef) Validate() error {
	if int(d.Kind) >= len(jointKinds) {
		return fmt.Errorf("unknown joint %v", d.Kind)
	}
	return firstError(
		checkPoint("point", d.PointA),
		jointKinds[d.Kind].check(&d),
		checkRange("break force", d.BreakForce, 0, maxForce, " N"),
		checkRange("break torque", d.BreakTorque, 0, maxForce, " N·m"),
	)
}

func (d *JointDef) checkHinge() error {
	return firstError(d.checkAxis(d.MinAngle, d.MaxAngle, maxAngle, " rad"), checkHingeMotor(d.MotorSpeed, d.MotorTorque))
}

func (d *JointDef) checkSlider() error {
	return firstError(d.checkAxis(d.MinTravel, d.MaxTravel, MaxDimension, " m"), checkSliderMotor(d.MotorSpeed, d.MotorForce))
}

func (d *JointDef) checkAxis(lower, upper, most float64, unit string) error {
	if length := d.Axis.Len(); !(length > 1e-100 && length < 1e100) {
		return fmt.Errorf("axis is %v; it must be a direction", d.Axis)
	}
	if !d.Limited {
		return nil
	}
	return firstError(checkRange("lower limit", lower, -most, 0, unit), checkRange("upper limit", upper, 0, most, unit))
}

func checkHingeMotor(speed, torque float64) error {
	return firstError(checkRange("motor speed", speed, -maxMotorSpeed, maxMotorSpeed, " rad/s"), checkRange("motor torque", torque, 0, maxForce, " N·m"))
}

func checkSliderMotor(speed, force float64) error {
	return firstError(checkRange("motor speed", speed, -maxMotorSpeed, maxMotorSpeed, " m/s"), checkRange("motor force", force, 0, maxForce, " N"))
}

func (d *JointDef) checkEnds() error {
	if err := firstError(checkPoint("point", d.PointB), checkRange("length", d.Length, 0, MaxDimension, " m")); err != nil {
		return err
	}
	if d.Kind == Rope && d.length() < MinDimension {
		return errors.New("a rope must be at least 1 mm long: move its points apart, or give it a length")
	}
	return nil
}

func (d *JointDef) checkSpring() error {
	return firstError(
		d.checkEnds(),
		checkRange("stiffness", d.Stiffness, minStiffness, maxForce, " N/m"),
		checkRange("damping", d.Damping, 0, maxForce, " N·s/m"),
	)
}

func (d *JointDef) length() float64 {
	if d.Length > 0 {
		return d.Length
	}
	return d.PointA.Sub(d.PointB).Len()
}

// build makes the joint of a valid definition.
func (d *JointDef) build() joint.Joint {
	j := joint.Joint{Kind: joint.Kind(d.Kind), Least: math.Inf(-1), Most: math.Inf(1), BreakForce: d.BreakForce, BreakTorque: d.BreakTorque}
	drive := func(lower, upper, most float64) {
		j.Axis, _ = vec.From(d.Axis).Direction()
		if j.MotorSpeed, j.MotorMost = d.MotorSpeed, most; d.Limited {
			j.Least, j.Most = lower, upper
		}
	}
	switch d.Kind {
	case Hinge:
		drive(d.MinAngle, d.MaxAngle, d.MotorTorque)
	case Slider:
		drive(d.MinTravel, d.MaxTravel, d.MotorForce)
	case Rope:
		j.Length, j.Most = d.length(), d.length()
	case Spring:
		j.Length, j.Stiffness, j.Damping = d.length(), d.Stiffness, d.Damping
	case Weld, Ball:
	}
	return j
}
