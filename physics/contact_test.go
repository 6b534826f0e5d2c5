package physics_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

var upward = v3{0, 1, 0}

// lean returns the angle, in degrees, between a body's own y axis and the world's.
func lean(s physics.BodyState) float64 {
	return mgl64.RadToDeg(math.Acos(min(s.Rotation.Rotate(upward).Y(), 1)))
}

func TestSlidingBoxGoesStraightForItsStoppingDistance(t *testing.T) {
	r := seeded(1)
	for i := range 40 {
		size, heading, speed, friction := v3{between(r, 0.5, 2), between(r, 0.1, 0.4), between(r, 0.4, 1)}, between(r, 0, 7), between(r, 4, 12), between(r, 0.2, 0.6)
		if i < 2 {
			size, heading, speed, friction = [...]v3{{1, 0.4, 0.6}, {2, 0.2, 0.2}}[i], math.Pi/4, 8, 0.4
		}
		w, material, along := newWorld(t, vacuum), physics.Material{Friction: friction}, v3{math.Cos(heading), 0, math.Sin(heading)}
		add(t, w, ground(material))
		def := box(size, v3{0, size.Y() / 2, 0}, 10, material)
		def.Velocity = along.Mul(speed)
		slider := add(t, w, def)
		run(w, speed/(friction*gravity)+0.5)
		distance := speed * speed / (2 * friction * gravity)
		checkNearPoint(t, fmt.Sprint("the end of the slide of a box of ", size), state(t, w, slider).Position, def.Position.Add(along.Mul(distance)), 0.01*distance)
	}
}

func TestBoxStaysOnATurntable(t *testing.T) {
	for _, c := range []struct {
		rate, radius float64
		motor        bool
	}{{1, 2, false}, {2, 1.5, false}, {-0.3, 4, false}, {4, 0.4, false}, {1, 2, true}} {
		w, grippy := newWorld(t, vacuum), physics.Material{Friction: 1}
		def := box(v3{0.4, 0.2, 0.4}, v3{c.radius, 0.1, 0}, 5, grippy)
		def.Spin, def.Velocity = upward.Mul(c.rate), v3{0, 0, -c.rate * c.radius}
		rider := add(t, w, def)
		def = physics.BodyDef{Shape: physics.Shape{Kind: physics.Cylinder, Radius: 5, Height: 0.4}, Position: v3{0, -0.2, 0}, Spin: def.Spin, Material: grippy}
		if c.motor {
			def.Mass = 100
		}
		table := add(t, w, def)
		if c.motor {
			tie(t, w, physics.JointDef{Kind: physics.Hinge, A: table, Axis: upward, MotorSpeed: c.rate, MotorTorque: 1000})
		}
		run(w, 60)
		checkNearPoint(t, fmt.Sprintf("the box's place on %+v", c), state(t, w, table).Rotation.Conjugate().Rotate(state(t, w, rider).Position), v3{c.radius, 0.1, 0}, 0.01)
	}
}

// A fast top's lean stays between that of its release and one that its energy and angular momentum fix.
func TestTopStandsOnItsTip(t *testing.T) {
	for _, c := range []struct{ radius, height, lean, spin float64 }{{0.2, 0.2, 10, 60}, {0.2, 0.2, 25, 45}, {0.05, 0.06, 5, 200}, {0.5, 0.4, 15, -30}} {
		w, material := newWorld(t, vacuum), physics.Material{Friction: 0.8}
		add(t, w, ground(material))
		tilt := mgl64.QuatRotate(mgl64.DegToRad(c.lean), v3{0, 0, 1})
		axis := tilt.Rotate(upward)
		top := add(t, w, physics.BodyDef{
			Shape: physics.Shape{Kind: physics.Cone, Radius: c.radius, Height: c.height}, Mass: 1, Material: material,
			Position: axis.Mul(c.height / 2), Rotation: tilt.Mul(mgl64.QuatRotate(math.Pi, v3{1, 0, 0})), Spin: axis.Mul(c.spin),
		})
		arm := 0.75 * c.height
		across, momentum := 0.15*c.radius*c.radius+0.6*c.height*c.height, 0.3*c.radius*c.radius*c.spin
		p, cos := momentum*momentum/(4*across*gravity*arm), axis.Y()
		want, most := mgl64.RadToDeg(math.Acos(p-math.Sqrt(p*p-2*p*cos+1))), 0.0
		for range 300 {
			w.Step()
			most = max(most, 180-lean(state(t, w, top)))
		}
		checkNear(t, fmt.Sprintf("the greatest lean of %+v", c), most, want, 2)
	}
}

// A thin disc that rolls round on its rim with its centre at rest precesses at √(4 g / (r sin α)).
func TestDiscRollsRoundOnItsRim(t *testing.T) {
	for _, c := range []struct{ radius, lean float64 }{{0.25, 40}, {0.25, 15}, {0.6, 60}, {0.1, 30}} {
		w, material := newWorld(t, vacuum), physics.Material{Friction: 0.8}
		add(t, w, ground(material))
		thickness, tilt := c.radius/50, mgl64.QuatRotate(mgl64.DegToRad(c.lean), v3{0, 0, 1})
		sin, cos := math.Sincos(mgl64.DegToRad(c.lean))
		disc := add(t, w, physics.BodyDef{
			Shape: physics.Shape{Kind: physics.Cylinder, Radius: c.radius, Height: thickness}, Mass: 1, Material: material,
			Position: upward.Mul(c.radius*sin + thickness/2*cos), Rotation: tilt, Spin: v3{cos, sin, 0}.Mul(math.Sqrt(4 * gravity * sin / c.radius)),
		})
		run(w, 2)
		checkNear(t, fmt.Sprintf("the lean of %+v after 2 s", c), lean(state(t, w, disc)), c.lean, 3)
	}
}

func TestBoxThatIsDroppedFlatBouncesStraight(t *testing.T) {
	r := seeded(2)
	for i := range 30 {
		size, height, material := v3{1, 1, 1}.Add(within(r, 0.9)), between(r, 1, 10), physics.Material{Restitution: between(r, 0.2, 0.9), Friction: between(r, 0.1, 1)}
		def := box(size, v3{0, height + size.Y()/2, 0}, 10, material)
		if def.Rotation = mgl64.QuatRotate(r.Float64(), upward); i == 0 {
			material = physics.Material{Restitution: 0.6, Friction: 0.5}
			def = box(v3{2, 0.2, 0.5}, v3{0, 5.1, 0}, 10, material)
		}
		w := newWorld(t, vacuum)
		add(t, w, ground(material))
		dropped := add(t, w, def)
		run(w, 25)
		checkNearPoint(t, fmt.Sprintf("where %v with %+v rests", def.Shape.Size, material), state(t, w, dropped).Position, v3{0, def.Shape.Size.Y() / 2, 0}, 0.01)
	}
}

func TestElasticBoxKeepsItsEnergy(t *testing.T) {
	for _, height := range []float64{0.7, 2, 5, 11} {
		for _, size := range []v3{{1, 1, 1}, {2, 0.2, 0.5}} {
			w, elastic := newWorld(t, vacuum), physics.Material{Restitution: 1, Friction: 0.5}
			add(t, w, ground(elastic))
			def := box(size, v3{0, height + size.Y()/2, 0}, 1, elastic)
			add(t, w, def)
			run(w, 30)
			checkNear(t, fmt.Sprintf("the share of its energy that %v keeps from %g m", size, height), (sum(w, []physics.BodyDef{def}, gravity).energy/gravity-size.Y()/2)/height, 1, 0.05)
		}
	}
}
