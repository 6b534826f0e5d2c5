package file

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/tomltree"
)

// Joint ties two colliders together, or one to the world. Fields that its kind does not use are ignored.
type Joint struct {
	Kind    physics.JointKind
	Between []string     // the names of two colliders, or of one
	Points  []mgl64.Vec3 // m, in the world at the start: a rope's or spring's two ends in the order of Between, else one

	Axis               mgl64.Vec3 // of a hinge or a slider, in the world
	Limited            bool       // whether a hinge keeps between the two angles, or a slider between the two travels
	MinAngle, MaxAngle float64    // radians of the first collider against the second, 0 being the start
	MotorSpeed         float64    // radians a second, or m/s for a slider
	MotorTorque        float64    // N·m at most; 0 is no motor

	Length    float64 // m, of a taut rope or a spring at rest; 0 is the distance between the points
	Stiffness float64 // N/m
	Damping   float64 // N·s/m

	BreakForce  float64 // N; 0 is never
	BreakTorque float64 // N·m; 0 is never

	MinTravel, MaxTravel float64 // m, of a slider, as the angles are of a hinge
	MotorForce           float64 // N at most, of a slider; 0 is no motor
}

// jointRule is what a scene file says of one kind of joint.
type jointRule struct {
	since  int // the first format that has it
	points int
	keys   func(*Joint) []field // beyond those of every joint
	usual  Joint                // its kind, and the defaults
}

// A new joint is one more line.
var jointRules = []jointRule{
	{2, 1, (*Joint).hingeKeys, Joint{Kind: physics.Hinge, Axis: mgl64.Vec3{0, 0, 1}}},
	{2, 2, (*Joint).ropeKeys, Joint{Kind: physics.Rope}},
	{2, 2, (*Joint).springKeys, Joint{Kind: physics.Spring, Stiffness: 100}},
	{2, 1, noKeys, Joint{Kind: physics.Weld}},
	{3, 1, noKeys, Joint{Kind: physics.Ball}},
	{3, 1, (*Joint).sliderKeys, Joint{Kind: physics.Slider, Axis: mgl64.Vec3{0, 0, 1}}},
}

// JointKinds lists every kind of joint.
var JointKinds = func() (kinds []physics.JointKind) {
	for _, rule := range jointRules {
		kinds = append(kinds, rule.usual.Kind)
	}
	return kinds
}()

// NewJoint returns a joint of a kind with its defaults, and no colliders. One that has a single point has it at the second.
func NewJoint(kind physics.JointKind, first, second mgl64.Vec3) Joint {
	rule := (&Joint{Kind: kind}).rule()
	rule.usual.Kind, rule.usual.Points = kind, []mgl64.Vec3{first, second}[2-rule.points:]
	return rule.usual
}

// rule is empty for a kind that is unknown, which the key "kind" then refuses.
func (j *Joint) rule() jointRule {
	if i := slices.Index(JointKinds, j.Kind); i >= 0 {
		return jointRules[i]
	}
	return jointRule{keys: noKeys}
}

const maxForce = 1e12 // N, and as much in the units made from it

// keys lists the keys of a joint's own kind.
func (j *Joint) keys() []field {
	return slices.Concat([]field{
		{"kind", choiceOf(&j.Kind, JointKinds...)},
		{"between", namesValue{&j.Between}},
		{"points", pointsValue{&j.Points}},
	}, j.rule().keys(j), []field{
		{"break_force", numberValue{&j.BreakForce, span{0, maxForce, "N"}}},
		{"break_torque", numberValue{&j.BreakTorque, span{0, maxForce, "N·m"}}},
	})
}

func noKeys(*Joint) []field { return nil }

func (j *Joint) hingeKeys() []field {
	const turns = 1000 * 360
	return j.axisKeys(limitsValue{&j.Limited, &j.MinAngle, &j.MaxAngle, span{-turns, turns, degrees}},
		span{-3600, 3600, degreesASecond}, field{"motor_torque", numberValue{&j.MotorTorque, span{0, maxForce, "N·m"}}})
}

func (j *Joint) sliderKeys() []field {
	return j.axisKeys(limitsValue{&j.Limited, &j.MinTravel, &j.MaxTravel, coordinateSpan},
		span{-1000, 1000, "m/s"}, field{"motor_force", numberValue{&j.MotorForce, span{0, maxForce, "N"}}})
}

func (j *Joint) axisKeys(limits limitsValue, speeds span, strength field) []field {
	return []field{{"axis", vectorValue{&j.Axis, span{-1e5, 1e5, ""}}}, {"limits", limits}, {"motor_speed", numberValue{&j.MotorSpeed, speeds}}, strength}
}

func (j *Joint) ropeKeys() []field {
	return []field{{"length", numberValue{&j.Length, span{0, physics.MaxDimension, "m"}}}}
}

func (j *Joint) springKeys() []field {
	return append(j.ropeKeys(),
		field{"stiffness", numberValue{&j.Stiffness, span{1e-6, maxForce, "N/m"}}},
		field{"damping", numberValue{&j.Damping, span{0, maxForce, "N·s/m"}}})
}

func (j *Joint) lowestFormat() int {
	if j.BreakTorque != 0 || j.Kind == physics.Hinge && j.Limited && max(-j.MinAngle, j.MaxAngle) > mgl64.DegToRad(180) {
		return 3
	}
	return j.rule().since
}

// allJointKeys lists the keys of every kind, some of them more than once.
func allJointKeys() (names []string) {
	for _, rule := range jointRules {
		names = append(names, keyNames(rule.usual.keys())...)
	}
	return names
}

func (j *Joint) readTable(place keyError, table *tomltree.Node) error {
	if err := readKind(place, table, "kind", choiceOf(&j.Kind, JointKinds...), allJointKeys); err != nil {
		return err
	}
	*j = j.rule().usual
	keys := j.keys()
	for _, n := range table.Children {
		if !slices.Contains(keyNames(keys), n.Key) && slices.Contains(allJointKeys(), n.Key) {
			return place.about(n.Key, fmt.Errorf("a %v has none", j.Kind))
		}
	}
	return readKeys(place, keys, table)
}

// Ties is each joint's two colliders by index, with -1 for the world.
type Ties [][2]int

// TiesOf finds the colliders that a scene's joints name. It cannot fail on a valid scene.
func TiesOf(s *Scene) (Ties, error) {
	if len(s.Joints) == 0 {
		return nil, nil
	}
	names, ties := indexNames(s), make(Ties, len(s.Joints))
	for i, joint := range s.Joints {
		place := keyError{table: "joint", index: i + 1}
		if len(joint.Between) != 1 && len(joint.Between) != 2 {
			return nil, place.about("between", fmt.Errorf("must name two colliders, or one to tie to the world, not %d", len(joint.Between)))
		}
		ties[i][1] = -1
		for end, name := range joint.Between {
			var err error
			if ties[i][end], err = names.find(name); err != nil {
				if foldWord(name) == "world" && names.named[name] == nil {
					err = fmt.Errorf("no collider is called %s; to tie a collider to the world, name it alone", quoteBriefly(name))
				}
				return nil, place.about("between", err)
			}
		}
	}
	return ties, nil
}

func (s *Scene) checkJoints() error {
	if err := checkCount("joint", len(s.Joints), MaxJoints); err != nil {
		return err
	}
	ties, err := TiesOf(s)
	for i, tie := range ties {
		place := keyError{table: "joint", index: i + 1}
		if err := s.checkTie(tie); err != nil {
			return place.about("between", err)
		}
		if err := s.Joints[i].check(place); err != nil {
			return err
		}
	}
	return err
}

func (s *Scene) checkTie(tie [2]int) error {
	first, second := s.Colliders[tie[0]], Collider{}
	if tie[1] >= 0 {
		second = s.Colliders[tie[1]]
	}
	switch {
	case tie[0] == tie[1]:
		return fmt.Errorf("%s cannot be tied to itself", quoteBriefly(first.Name))
	case first.Sensor || second.Sensor:
		return errors.New("a sensor cannot be on a joint")
	case first.Mass == 0 && second.Mass == 0:
		return errors.New("a joint needs a loose collider, one with a mass, on at least one side")
	}
	return nil
}

func (j *Joint) check(place keyError) error {
	if err := checkKeys(place, j.keys()); err != nil {
		return err
	}
	if want := j.rule().points; len(j.Points) != want {
		form := [...]string{1: "one point, [[x, y, z]]", 2: "two points, [[x, y, z], [x, y, z]]"}[want]
		return place.about("points", fmt.Errorf("a %v takes %s, not %d", j.Kind, form, len(j.Points)))
	}
	const rounding = 0.99 // of a length that was worked out by hand
	def := JointDef(*j)
	has := func(key string) bool { return slices.Contains(keyNames(j.rule().keys(j)), key) }
	switch apart := def.PointA.Sub(def.PointB).Len(); {
	case has("axis") && j.Axis.Len() < 1e-9:
		return place.about("axis", errors.New("has no direction"))
	case has("motor_force") && j.MotorSpeed != 0 && j.MotorForce == 0:
		return place.about("motor_speed", errors.New("needs a motor_force to push with"))
	case has("motor_torque") && j.MotorSpeed != 0 && j.MotorTorque == 0:
		return place.about("motor_speed", errors.New("needs a motor_torque to turn with"))
	case j.Kind == physics.Rope && j.Length != 0 && j.Length < rounding*apart:
		return place.about("length", fmt.Errorf("%g m does not reach between the points, which are %.4g m apart", j.Length, apart))
	}
	if err := def.Validate(); err != nil {
		return place.about("", err)
	}
	return nil
}

// JointDef returns what a joint with its points becomes in a world, but for the bodies.
func JointDef(j Joint) physics.JointDef {
	return physics.JointDef{
		Kind: j.Kind, PointA: j.Points[0], PointB: j.Points[len(j.Points)-1],
		Axis: j.Axis, Limited: j.Limited, MinAngle: j.MinAngle, MaxAngle: j.MaxAngle,
		MotorSpeed: j.MotorSpeed, MotorTorque: j.MotorTorque,
		Length: j.Length, Stiffness: j.Stiffness, Damping: j.Damping, BreakForce: j.BreakForce, BreakTorque: j.BreakTorque,
		MinTravel: j.MinTravel, MaxTravel: j.MaxTravel, MotorForce: j.MotorForce,
	}
}
