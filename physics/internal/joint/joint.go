// Package joint holds bodies together. The joints of a mechanism are solved all at once
// and exactly, so that it does not matter how their masses and arms compare.
package joint

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/rigid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Kind says how a joint ties its bodies.
type Kind uint8

// The kinds, in the order of physics.JointKind.
const (
	Hinge Kind = iota
	Rope
	Spring
	Weld
	Ball
	Slider
)

// kinds says what each kind does. A joint is some rows that hold, and perhaps one more along
// which it travels: its stroke, where a limit, a motor, a rope's length or a spring acts.
var kinds = [...]struct {
	held    int                               // rows
	measure func(t *tie)                      // sets the rows and their errors; the stroke's error is its travel
	travel  func(j *Joint, a, b pose) float64 // nil if it has none
	curve   func(t *tie) vec.V                // m/s² with which its points leave the rows, besides their arms' turning; may be nil
	fuses   bool                              // its bodies do not collide
}{
	Hinge:  {5, measureHinge, angleOf, nil, true},
	Rope:   {0, measureDistance, distanceOf, curveOfRope, false},
	Spring: {0, measureDistance, distanceOf, nil, false},
	Weld:   {6, measureWeld, nil, nil, true},
	Ball:   {3, measureBall, nil, nil, true},
	Slider: {5, measureSlider, offsetOf, curveOfSlider, true},
}

const maxRows = 6

// Fuses reports whether the two bodies of such a joint do not collide.
func (k Kind) Fuses() bool { return kinds[k].fuses }

// Joint ties two bodies. It lasts from step to step, with its forces.
type Joint struct {
	Kind               Kind
	A, B               Side
	Axis               vec.V   // of a hinge or a slider, in the world when it was made; a unit vector
	Least, Most        float64 // rad or m that it may travel; infinite without a limit
	MotorSpeed         float64 // rad/s or m/s
	MotorMost          float64 // N·m or N
	Length             float64 // m, of a spring at rest
	Stiffness, Damping float64
	BreakForce         float64 // N; 0 is never
	BreakTorque        float64 // N·m; 0 is never
	Borne              float64 // kg that may hang on it, which sets how stiff it is; the caller gives it for each step

	Outcome
	overrun  float64          // m by which a rope that was made too short has yet to draw in
	impulses [maxRows]float64 // for each second, at the end of the last step
	stroke   strokeState
}

// Outcome is what the last step in which a joint was solved left of it.
type Outcome struct {
	Broken        bool
	Force, Torque vec.V   // N and N·m on A, at its point: the means over the step
	Travel        float64 // rad or m: a hinge's angle with all its turns, a slider's offset, or the distance between two ends
	Work          float64 // J that its spring gave, or the most that its motor can have
	Stored        float64 // J in its spring
	Running       bool    // a motor turns it at its speed
	Open          bool    // it needs System.Close
	Tangled       bool    // its mechanism has too many loops to be solved at once
	Quiver        float64 // rad/s at which its pull would swing its bodies
}

// Side is one of a joint's bodies at the start of a step.
type Side struct {
	Body, Rotor int32    // in the solver; an immovable body has no rotor, and -1 for it
	Position    vec.V    // m: of its centre of mass
	Arm         vec.V    // m from there to the joint
	Turned      vec.Quat // since the joint was made
}

// Point returns where the joint is on this side.
func (s *Side) Point() vec.V { return s.Position.Add(s.Arm) }

// pose is a side in the middle of a step.
type pose struct {
	point, arm vec.V
	turned     vec.Quat // since the joint was made
	turn       vec.V    // rad in this step
}

func (s *Side) pose(b *rigid.Body, rotor *rigid.Rotor) pose {
	var since vec.Quat
	if rotor != nil {
		since = rotor.Turned
	} else {
		since = vec.Identity().Turned(b.Turn)
	}
	arm := since.Rotate(s.Arm)
	return pose{s.Position.Add(b.Shift).Add(arm), arm, since.Mul(s.Turned), b.Turn}
}

// Start takes the place of a joint's sides as where it begins.
func (j *Joint) Start() {
	if math.IsNaN(j.Travel - j.Travel) {
		j.Travel = 0
	}
	j.Travel = j.TravelNow()
	j.overrun = max(0, j.Travel-j.Most)
	j.Tare()
}

// TravelNow returns the travel with the sides where the caller has put them.
func (j *Joint) TravelNow() float64 {
	return j.travel(pose{point: j.A.Point(), turned: j.A.Turned}, pose{point: j.B.Point(), turned: j.B.Turned})
}

func (j *Joint) travel(a, b pose) float64 {
	if travel := kinds[j.Kind].travel; travel != nil {
		return travel(j, a, b)
	}
	return 0
}

// Forget drops the joint's forces.
func (j *Joint) Forget() {
	j.impulses, j.Force, j.Torque, j.Quiver = [maxRows]float64{}, vec.V{}, vec.V{}, 0
}

// Breakable reports whether a load can break it.
func (j *Joint) Breakable() bool { return j.BreakForce > 0 || j.BreakTorque > 0 }

func (j *Joint) hasStroke() bool {
	return j.Kind == Spring || j.MotorMost > 0 || !math.IsInf(j.Least, 0) || !math.IsInf(j.Most, 0)
}
