package file

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/tomltree"
)

// Lab makes a scene a laboratory for projectile motion. The cannon fires along +x from one
// point, whatever its angle, and a shell stops at its first contact.
type Lab struct {
	On     bool    // in a file, a [lab] table turns it on
	Height float64 // m from the cannon's base up to the shell's underside

	Air             bool    // the world's drag follows from the shell and the altitude
	Altitude        float64 // m above the sea
	DragCoefficient float64 // 0 means a smooth sphere's

	TargetDistance float64 // m along +x; 0 means 10
	TargetHeight   float64 // m, measured as Height is

	Drop    bool   // each shot also drops a shell from the same height
	Lesson  string // a line of explanation
	Compare Comparison

	HideAnswers bool // nothing tells of a shot before it is fired
	Homework    bool // its questions ask for the pupil's name, and end in a hand-in
	Show        Instruments
}

// Instruments is those of a lab that are switched on.
type Instruments struct {
	Velocity, Acceleration, Forces bool // arrows
	Parts                          bool // the arrows are in level and vertical parts
	Reach, Sight, Tape             bool // all that the speed can reach, the line of sight and the measuring tape
}

// Comparison is how a lesson's second shot differs from its first. If nothing is given there is none.
type Comparison struct {
	Angle, Speed, Height, Gravity float64 // radians, m/s, m and m/s²
	Air                           bool

	HasAngle, HasSpeed, HasHeight, HasGravity, HasAir bool // which of those are given
}

const defaultTargetDistance = 10 // m

var (
	heightSpan, distanceSpan = span{0, 10_000, "m"}, span{0.01, 10_000, "m"}
	altitudeSpan             = span{lowestAltitude, highestAltitude, "m"}
	coefficientSpan          = span{0.001, 10, ""}
)

// withLab adds the lab's keys to the tables of settings.
func (s *Scene) withLab(tables []section) []section {
	l, c := &s.Lab, &s.Lab.Compare
	return append(tables,
		section{"lab", []field{
			{"height", optionalValue{numberValue{&l.Height, heightSpan}, &l.On}}, // always written, to keep the scene a lab
			{"air", switchValue{&l.Air}},
			{"altitude", numberValue{&l.Altitude, altitudeSpan}},
			{"drag_coefficient", defaultedValue{numberValue{&l.DragCoefficient, coefficientSpan}}},
			{"target_distance", defaultedValue{numberValue{&l.TargetDistance, distanceSpan}}},
			{"target_height", numberValue{&l.TargetHeight, heightSpan}},
			{"drop", switchValue{&l.Drop}},
			{"lesson", textValue{&l.Lesson}},
			{"hide_answers", switchValue{&l.HideAnswers}},
			{"homework", switchValue{&l.Homework}},
		}},
		section{"show", []field{
			{"velocity", switchValue{&l.Show.Velocity}},
			{"acceleration", switchValue{&l.Show.Acceleration}},
			{"forces", switchValue{&l.Show.Forces}},
			{"parts", switchValue{&l.Show.Parts}},
			{"reach", switchValue{&l.Show.Reach}},
			{"sight", switchValue{&l.Show.Sight}},
			{"tape", switchValue{&l.Show.Tape}},
		}},
		section{"compare", []field{
			{"angle", optionalValue{numberValue{&c.Angle, pitchSpan}, &c.HasAngle}},
			{"speed", optionalValue{numberValue{&c.Speed, speedSpan}, &c.HasSpeed}},
			{"height", optionalValue{numberValue{&c.Height, heightSpan}, &c.HasHeight}},
			{"gravity", optionalValue{numberValue{&c.Gravity, span{0, flight.MaxGravity, "m/s²"}}, &c.HasGravity}},
			{"air", optionalValue{switchValue{&c.Air}, &c.HasAir}},
		}},
	)
}

func (s *Scene) checkLab() error {
	switch l := s.Lab; {
	case !l.On && l.Compare != Comparison{}:
		return &keyError{key: "compare", cause: errors.New("only a lab compares shots; add [lab] with a height")}
	case !l.On && l.Show != Instruments{}:
		return &keyError{key: "show", cause: errors.New("only a lab has instruments; add [lab] with a height")}
	case !l.On && l != Lab{}:
		return &keyError{key: "lab", cause: errors.New("has settings, but is not on")}
	case l.On && s.Range.Weapon != "":
		return &keyError{table: "range", key: "weapon", cause: errors.New("a lab has a cannon; remove [range] or [lab]")}
	case !l.Air:
		return nil
	case s.World.Drag != 0:
		return &keyError{table: "world", key: "drag", cause: errors.New("with air = true under [lab] the drag follows from the shell; remove one of the two")}
	}
	air := s.World
	air.Drag = DragOf(s.Lab, s.Shell)
	if air.Drag > flight.MaxDrag {
		return &keyError{table: "lab", key: "air", cause: fmt.Errorf(
			"the shell is too light for its size: its drag would be %.4g per metre, and the limit is %g", air.Drag, flight.MaxDrag)}
	}
	if err := cmp.Or(air.Validate(), air.CheckSpeed(s.Cannon.Speed)); err != nil {
		return &keyError{table: "world", key: "integrator", cause: err}
	}
	return nil
}

// labFormat is the first that has the lab's keys that are set.
func (s *Scene) labFormat() int {
	switch l := s.Lab; {
	case l.HideAnswers, l.Homework, l.Show != Instruments{}, len(s.Questions) > 0, l.On && s.Challenge != nil:
		return 3
	case l.On:
		return 2
	}
	return 1
}

// SpelledOutLab returns a lab with the values that its zeros stand for.
func SpelledOutLab(l Lab) Lab {
	l.DragCoefficient = cmp.Or(l.DragCoefficient, sphereDragCoefficient)
	l.TargetDistance = cmp.Or(l.TargetDistance, defaultTargetDistance)
	return l
}

// DropOffset is where a lab drops a shell of some radius, from where it fires one, if it does.
func DropOffset(l Lab, radius float64) (beside mgl64.Vec3, drops bool) {
	return mgl64.Vec3{0, 0, 3 * radius}, l.Drop && l.Height > 0
}

// optionalValue raises a flag when it is read, and is checked and written exactly when that is up.
type optionalValue struct {
	value
	flag *bool
}

func (v optionalValue) read(n *tomltree.Node) error {
	*v.flag = true
	return v.value.read(n)
}

func (v optionalValue) check() error {
	if !*v.flag {
		return nil
	}
	return v.value.check()
}

func (v optionalValue) encode() string {
	if !*v.flag {
		return ""
	}
	return v.value.encode()
}

// defaultedValue is a number whose 0 stands for a default, and so is refused in a file.
type defaultedValue struct{ numberValue }

func (v defaultedValue) read(n *tomltree.Node) error {
	return cmp.Or(v.numberValue.read(n), v.numberValue.check())
}

func (v defaultedValue) check() error {
	if *v.at == 0 {
		return nil
	}
	return v.numberValue.check()
}
