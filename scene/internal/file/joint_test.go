package file

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
)

func TestFormat2SampleKeepsItsMeaning(t *testing.T) {
	type vec = mgl64.Vec3
	deg, want := mgl64.DegToRad, New()
	for _, c := range []Collider{
		{Name: "ground", Shape: physics.Shape{Kind: physics.Box, Size: vec{40, 1, 40}}, Position: vec{0, -0.5, 0}, Pattern: Grass},
		{Name: "bob", Shape: physics.Shape{Kind: physics.Capsule, Radius: 0.25, Height: 1}, Position: vec{1, 3, -5}, Pattern: Iron,
			Mass: 2, Velocity: vec{0, 0, -1.5}, Spin: vec{0, deg(30), 0}, Held: true},
		{Name: "door", Shape: physics.Shape{Kind: physics.Wedge, Size: vec{2, 1, 0.5}}, Position: vec{6, 2, -5}, Pattern: Wood, Mass: 10},
		{Name: "cone 4", Shape: physics.Shape{Kind: physics.Cone, Radius: 0.2, Height: 0.4}, Position: vec{6, 2.7, -5}, Pattern: Stone, Mass: 1},
		{Name: "gate", Shape: physics.Shape{Kind: physics.Cylinder, Radius: 1, Height: 2}, Position: vec{-4, 1, -8}, Sensor: true},
	} {
		c.Color, c.Material = NewCollider(c.Shape).Color, defaultMaterial
		want.Colliders = append(want.Colliders, c)
	}
	want.Joints = []Joint{
		{Kind: physics.Rope, Between: []string{"bob"}, Points: []vec{{1, 3.5, -5}, {0, 5, -5}}, Length: 2, BreakForce: 5000},
		{Kind: physics.Hinge, Between: []string{"door", "ground"}, Points: []vec{{5, 2, -5}}, Axis: vec{0, 1, 0},
			Limited: true, MinAngle: -math.Pi / 4, MaxAngle: math.Pi / 2, MotorSpeed: deg(20), MotorTorque: 15},
		{Kind: physics.Spring, Between: []string{"bob", "door"}, Points: []vec{{1, 3, -5}, {6, 2, -5}}, Length: 4, Stiffness: 3, Damping: 0.5},
		{Kind: physics.Weld, Between: []string{"cone 4", "door"}, Points: []vec{{6, 2.5, -5}}},
	}
	want.Shell.Blast = 400
	want.Challenge = &Challenge{
		Brief: "Open the door, and park the bob.", Modes: []cannon.Mode{cannon.Fixed, cannon.FixedSpeed},
		Shots: 4, Par: 2, Ordered: true, Arc: 0.5, LockAngle: true, LockSpeed: true,
	}
	want.Goals = []Goal{{Hit, "door", ""}, {Topple, "cone 4", ""}, {Pass, "gate", ""}, {Inside, "gate", "bob"}}
	want.Solutions = []Solution{{Time: 0.5, Yaw: deg(-45), Angle: deg(30), Speed: 20}, {Time: 2, Angle: deg(55), Speed: 20}}
	for _, source := range []string{sample(t, 2), strings.Replace(sample(t, 2), "\nformat = 2", "\nformat = 1", 1)} {
		if diff := cmp.Diff(want, parseText(t, source)); diff != "" {
			t.Error(diff)
		}
	}
	requireRoundTrip(t, want)

	clone := want.Clone()
	clone.Joints[0].Between[0], clone.Joints[0].Points[0][0], clone.Joints[1].Kind = "other", 9, physics.Weld
	clone.Challenge.Par, clone.Challenge.Modes[0], clone.Goals[0].Kind, clone.Solutions[0].Time = 3, cannon.Free, Pass, 0
	if diff := cmp.Diff(parseText(t, sample(t, 2)), want); diff != "" {
		t.Errorf("a clone shares memory: %s", diff)
	}
}

func TestFormat3SampleKeepsItsMeaning(t *testing.T) {
	type vec = mgl64.Vec3
	deg, want := mgl64.DegToRad, New()
	for _, c := range []Collider{
		{Name: "pond", Shape: physics.Shape{Kind: physics.Box, Size: vec{40, 1, 40}}, Liquid: true},
		{Name: "lamp", Shape: physics.Shape{Kind: physics.Sphere, Radius: 0.5}, Position: vec{1, 4, -5}, Mass: 2},
		{Name: "lift", Shape: physics.Shape{Kind: physics.Box, Size: vec{2, 0.2, 2}}, Position: vec{5, 2, -5}, Mass: 10},
		{Name: "winch", Shape: physics.Shape{Kind: physics.Cylinder, Radius: 1, Height: 0.2}, Position: vec{-5, 2, -5}, Mass: 10},
	} {
		c.Color, c.Material = NewCollider(c.Shape).Color, defaultMaterial
		want.Colliders = append(want.Colliders, c)
	}
	want.Joints = []Joint{
		{Kind: physics.Ball, Between: []string{"lamp"}, Points: []vec{{0, 5, -5}}},
		{Kind: physics.Slider, Between: []string{"lift"}, Points: []vec{{5, 2, -5}}, Axis: vec{0, 1, 0},
			Limited: true, MinTravel: -1, MaxTravel: 3, MotorSpeed: 0.5, MotorForce: 400, BreakTorque: 500},
		{Kind: physics.Hinge, Between: []string{"winch"}, Points: []vec{{-5, 2, -5}}, Axis: vec{0, 1, 0},
			Limited: true, MinAngle: deg(-270), MaxAngle: deg(810), MotorSpeed: deg(180), MotorTorque: 100},
	}
	want.Challenge, want.Goals = NewChallenge(), []Goal{{Hit, "pond", ""}}
	want.Solutions = []Solution{{Angle: deg(30), Speed: 10, Revision: 2}}
	for _, source := range []string{sample(t, 3), strings.Replace(sample(t, 3), "\nformat = 3", "\nformat = 1", 1)} {
		if diff := cmp.Diff(want, parseText(t, source)); diff != "" {
			t.Error(diff)
		}
	}
	requireRoundTrip(t, want)
}

func TestAJointFindsANameWhoseAccentIsStoredTheOtherWay(t *testing.T) {
	for _, names := range [][2]string{{"böb", "bo\u0308b"}, {"bo\u0308b", "böb"}} {
		s := parseText(t, strings.NewReplacer(`= "bob"`, `= "`+names[0]+`"`, `["bob"`, `["`+names[1]+`"`).Replace(sample(t, 2)))
		if got := s.Joints[0].Between[0]; got != names[0] {
			t.Errorf("the joint names %+q, and the collider is %+q", got, names[0])
		}
	}
}

func TestTheLowestFormatThatHoldsASceneIsWritten(t *testing.T) {
	const sphere, cone = "shape = 'sphere'\nradius = 1\n", "shape = 'cone'\nradius = 1\nheight = 2\n"
	const tied = sphere + "mass = 1\n[[joint]]\nbetween = 'sphere 1'\npoints = [[0, 2, 0]]\n"
	const solved = sphere + "[[goal]]\nkind = 'hit'\ncollider = 'sphere 1'\n[[solution]]\nangle = 1\nspeed = 1\n"
	for collider, want := range map[string]int{
		sphere + "mass = 1\npattern = 'target'": 1, cone: 1, sphere + "velocity = [0, 0, 0]\nspin = [0, 0, 0]\nsensor = false\nheld = false": 1,
		cone + "mass = 1": 2, sphere + "pattern = 'wood'": 2, sphere + "spin = [0, 1, 0]": 2, sphere + "sensor = true": 2,
		sphere + "mass = 1\nheld = true": 2, sphere + "mass = 1\nvelocity = [1, 0, 0]": 2,
		"shape = 'wedge'\nsize = [1, 1, 1]": 2, "shape = 'capsule'\nradius = 1\nheight = 2": 2,
		sphere + "[shell]\nblast = 9": 2, sphere + "liquid = true": 3,
		tied + "kind = 'ball'": 3, tied + "kind = 'slider'": 3, tied + "kind = 'weld'": 2, tied + "kind = 'weld'\nbreak_torque = 1": 3,
		tied + "kind = 'hinge'\nlimits = [-180, 180]": 2, tied + "kind = 'hinge'\nlimits = [-181, 0]": 3, tied + "kind = 'hinge'\nlimits = [-360000, 360000]": 3,
		solved: 2, solved + "revision = 2": 3,
		sphere + "mass = 1\n[[joint]]\nkind = 'hinge'\nbetween = 'sphere 1'\npoints = [[0, 2, 0]]\nlimits = [0, 0]": 2,
	} {
		s := parseText(t, "format = 2\n[[collider]]\n"+collider)
		if data, err := s.Encode(); err != nil || !strings.HasPrefix(string(data), fmt.Sprintf("format = %d\n", want)) {
			t.Errorf("want format %d, but got %v and\n%s", want, err, data)
		}
		requireRoundTrip(t, s)
	}
}

func TestABadJointIsRefusedWithItsLineAndCause(t *testing.T) {
	const head = `format = 2
collider = [
  {name = "bob", shape = "sphere", radius = 1, mass = 1}, {name = "post", shape = "sphere", radius = 1},
  {name = "twin", shape = "sphere", radius = 1}, {name = "twin", shape = "sphere", radius = 1},
  {name = "eye", shape = "sphere", radius = 1, sensor = true}]
[[joint]]
` // the next line is 7
	const (
		weld   = "kind = 'weld'\npoints = [[0, 0, 0]]\n"
		hinge  = "kind = 'hinge'\nbetween = ['bob']\npoints = [[0, 0, 0]]\n"
		slider = "kind = 'slider'\nbetween = ['bob']\npoints = [[0, 0, 0]]\n"
		rope   = "kind = 'rope'\nbetween = ['bob']\n"
		spring = "kind = 'spring'\nbetween = ['bob']\npoints = [[0, 0, 0], [0, 3, 4]]\n"
	)
	for joint, want := range map[string]string{
		"":                                   "6: joint 1: kind: missing; the choices are hinge, rope, spring, weld, ball, slider",
		"type = 'rope'":                      `7: joint 1: type: unknown key; did you mean "kind"?`,
		"kind = 'hinj'":                      `7: joint 1: kind: "hinj" is unknown; did you mean "hinge"?`,
		weld:                                 "6: joint 1: between: must name two colliders, or one to tie to the world, not 0",
		weld + "between = ['a', 'b', 'c']":   "9: joint 1: between: must name two colliders",
		weld + "between = [1, 2]":            "9: joint 1: between: must be names in quotes",
		weld + "between = ['Bob']":           `9: joint 1: between: no collider is called "Bob"; did you mean "bob"?`,
		weld + "between = ['bob', 'world']":  `9: joint 1: between: no collider is called "world"; to tie a collider to the world, name it alone`,
		weld + "between = ['bob', 'twin']":   `9: joint 1: between: "twin" is the name of colliders 3 and 4`,
		weld + "between = ['bob', 'bob']":    `9: joint 1: between: "bob" cannot be tied to itself`,
		weld + "between = ['post']":          "9: joint 1: between: a joint needs a loose collider",
		weld + "between = ['bob', 'eye']":    "9: joint 1: between: a sensor cannot be on a joint",
		rope:                                 "6: joint 1: points: a rope takes two points",
		rope + "points = [0, 1, 0]":          "9: joint 1: points: must be a list of points",
		rope + "points = [[0,1,0], [0,1,0]]": "6: joint 1: a rope must be at least 1 mm long",
		hinge + "axis = [0, 0, 0]":           "10: joint 1: axis: has no direction",
		hinge + "limits = [10, 90]":          "10: joint 1: limits: the joint starts at 0 degrees",
		hinge + "limits = 90":                "10: joint 1: limits: must be [least, most] in degrees",
		hinge + "motor_speed = 30":           "10: joint 1: motor_speed: needs a motor_torque",
		hinge + "motor_speed = 1e9":          "10: joint 1: motor_speed: 1000000000 is outside the limits, -3600 to 3600 degrees a second",
		hinge + "stiffness = 3":              "10: joint 1: stiffness: a hinge has none",
		hinge + "brake_force = 3":            `10: joint 1: brake_force: unknown key; did you mean "break_force"?`,
		hinge + "mass = 3":                   "10: joint 1: mass: unknown here; it belongs under [shell] or [[collider]]",
		hinge + "[[joint]]\n" + weld:         "10: joint 2: between: must name",
		slider + "limits = [1, 2]":           "10: joint 1: limits: the joint starts at 0 m",
		slider + "motor_speed = 1":           "10: joint 1: motor_speed: needs a motor_force",
		slider + "motor_torque = 1":          "10: joint 1: motor_torque: a slider has none",
		slider + "axis = [0, 0, 0]":          "10: joint 1: axis: has no direction",
		slider + "break_torque = -1":         "10: joint 1: break_torque: -1 is outside",
		hinge + "limits = [0, 1e6]":          "10: joint 1: limits: the joint starts at 0 degrees, so the first must be from -360000 to 0",
		spring + "stiffness = 0":             "10: joint 1: stiffness: 0 is outside",
		spring + "damping = nan":             "10: joint 1: damping: NaN is outside",
		spring + "break_force = -1":          "10: joint 1: break_force: -1 is outside",

		rope + "points = [[0,0,0], [0,3,4]]\nlength = 4": "10: joint 1: length: 4 m does not reach between the points, which are 5 m apart",
	} {
		if _, err := Parse("a.toml", []byte(head+joint)); err == nil || !strings.HasPrefix(err.Error(), "a.toml:"+want) {
			t.Errorf("%q:\n got %v\nwant a.toml:%s", joint, err, want)
		}
	}
}
