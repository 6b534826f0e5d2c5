package physics_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

func tie(t testing.TB, w *physics.World, def physics.JointDef) physics.Joint {
	t.Helper()
	joint, err := w.AddJoint(def)
	if err != nil {
		t.Fatal(err)
	}
	return joint
}

func jointState(t testing.TB, w *physics.World, joint physics.Joint) physics.JointState {
	t.Helper()
	s, ok := w.JointState(joint)
	if !ok {
		t.Fatal("the joint is not in the world")
	}
	return s
}

func rope(a, b physics.Body, from, to v3) physics.JointDef {
	return physics.JointDef{Kind: physics.Rope, A: a, B: b, PointA: from, PointB: to}
}

// hinge turns about z.
func hinge(a, b physics.Body, at v3) physics.JointDef {
	return physics.JointDef{Kind: physics.Hinge, A: a, B: b, PointA: at, Axis: v3{0, 0, 2}}
}

var nobody physics.Body

// oscillation steps for a time, and returns the period of a value about 0 and its greatest size in the last period.
func oscillation(w *physics.World, seconds float64, value func() float64) (period, amplitude float64) {
	var rises []float64
	var peak float64
	for last, end := value(), w.Time()+seconds; w.Time() < end; {
		w.Step()
		now := value()
		if peak = max(peak, math.Abs(now)); last < 0 && now >= 0 {
			rises = append(rises, w.Time()-physics.StepTime*now/(now-last))
			amplitude, peak = peak, 0
		}
		last = now
	}
	if len(rises) < 2 {
		return math.NaN(), amplitude
	}
	return (rises[len(rises)-1] - rises[0]) / float64(len(rises)-1), amplitude
}

// pendulumPeriod is exact for any amplitude, by the arithmetic-geometric mean.
func pendulumPeriod(length, amplitude float64) float64 {
	a, b := 1.0, math.Cos(amplitude/2)
	for range 8 {
		a, b = (a+b)/2, math.Sqrt(a*b)
	}
	return 2 * math.Pi * math.Sqrt(length/gravity) / a
}

func TestPendulumsKeepTheirPeriodAndSwing(t *testing.T) {
	for _, angle := range []float64{0.1, 0.6, 1.4} {
		const length = 2
		at := v3{math.Sin(angle), -math.Cos(angle), 0}.Mul(length)
		w := newWorld(t, vacuum)
		bob := add(t, w, ball(0.1, at, 3, stone))
		tie(t, w, rope(bob, nobody, at, v3{}))
		period, swing := oscillation(w, 30, func() float64 { return state(t, w, bob).Position.X() })
		checkNear(t, "a bob's period", period/pendulumPeriod(length, angle), 1, 0.003)
		checkNear(t, "its swing after 30 s", swing/at.X(), 1, 0.02)

		w = newWorld(t, vacuum)
		def := box(v3{0.1, length, 0.1}, at.Mul(0.5), 3, stone)
		def.Rotation = mgl64.QuatRotate(angle, v3{0, 0, 1})
		joint := tie(t, w, hinge(add(t, w, def), nobody, v3{}))
		period, swing = oscillation(w, 30, func() float64 { return angle + jointState(t, w, joint).Angle })
		checkNear(t, "a rod's period", period/pendulumPeriod((length*length/3.0+0.01/12)/(length/2), angle), 1, 0.003)
		checkNear(t, "its swing after 30 s", swing/angle, 1, 0.02)
	}
}

func TestSpringHasItsFrequencyAndDamping(t *testing.T) {
	const mass = 2
	for _, c := range []struct{ stiffness, damping float64 }{{20, 0}, {800, 0}, {200, 0.4}} {
		w := newWorld(t, vacuum)
		weight := add(t, w, box(v3{0.2, 0.2, 0.2}, v3{}, mass, stone))
		tie(t, w, physics.JointDef{Kind: physics.Spring, A: weight, PointB: v3{0, 3, 0}, Stiffness: c.stiffness, Damping: c.damping})
		sag := mass * gravity / c.stiffness
		period, amplitude := oscillation(w, 10, func() float64 { return state(t, w, weight).Position.Y() + sag })
		checkNear(t, "the period", period/(2*math.Pi*math.Sqrt(mass/c.stiffness)), 1, 0.002)
		checkNear(t, fmt.Sprint("the amplitude of ", c), amplitude/sag, math.Exp(-c.damping/(2*mass)*(10-period)), 0.03)
	}
}

func TestSeesawBalancesOrTips(t *testing.T) {
	for _, excess := range []float64{0, 0.05, -0.05} {
		w := newWorld(t, vacuum)
		def := hinge(add(t, w, box(v3{6, 0.1, 1}, v3{}, 10, stone)), nobody, v3{0, 0.2, 0})
		def.Limited, def.MinAngle, def.MaxAngle = true, -0.2, 0.3
		joint := tie(t, w, def)
		add(t, w, box(v3{0.4, 0.4, 0.4}, v3{-1, 0.25, 0}, 25*(1+excess), stone))
		add(t, w, box(v3{0.4, 0.4, 0.4}, v3{2.5, 0.25, 0}, 10, stone))
		run(w, 8)
		got := jointState(t, w, joint)
		checkNear(t, "the angle", got.Angle, map[float64]float64{0: 0, 0.05: 0.3, -0.05: -0.2}[excess], 0.005)
		checkNear(t, "the force on the pivot", got.Force, (45+25*excess)*gravity, 2)
		if !w.AtRest() {
			t.Errorf("with an excess of %g it is still awake", excess)
		}
	}
}

// addChain hangs ten links of 1 kg and 0.4 m from the origin along a direction, with a load on the last.
func addChain(t *testing.T, w *physics.World, along v3, load float64) (joints []physics.Joint, weight physics.Body) {
	last := nobody
	for i := range 11 {
		def := box(v3{0.08, 0.4, 0.08}, along.Mul(0.4*float64(i)+0.2), 1, stone)
		if def.Rotation = mgl64.QuatBetweenVectors(v3{0, 1, 0}, along); i == 10 {
			def.Shape.Size, def.Mass = v3{0.4, 0.4, 0.4}, load
		}
		link := add(t, w, def)
		joint := hinge(link, last, along.Mul(0.4*float64(i)))
		joints, last = append(joints, tie(t, w, joint)), link
	}
	return joints, last
}

func TestChainOfTenLinksBearsALoad(t *testing.T) {
	for _, load := range []float64{1, 20, 200} {
		w := newWorld(t, vacuum)
		joints, weight := addChain(t, w, v3{0, -1, 0}, load)
		run(w, 4)
		checkNearPoint(t, "the load", state(t, w, weight).Position, v3{0, -4.2, 0}, 0.01)
		for i, joint := range joints {
			checkNear(t, "the share of its weight on a link", jointState(t, w, joint).Force/((load+float64(10-i))*gravity), 1, 0.02)
		}
		if !w.AtRest() {
			t.Errorf("under %g kg it is still awake", load)
		}

		w = newWorld(t, vacuum)
		_, weight = addChain(t, w, v3{1, 0, 0}, load)
		gap, highest := 0.0, 0.0
		for range 600 {
			w.Step()
			highest = max(highest, state(t, w, weight).Position.Y())
			for _, joint := range w.AppendJointStates(nil) {
				gap = max(gap, joint.PointA.Sub(joint.PointB).Len())
			}
		}
		checkNear(t, "the widest gap of a swinging chain", gap, 0, 0.01)
		if load > 1 && highest > 0.1 {
			t.Errorf("%g kg swung %g m above where it began", load, highest)
		}
	}
}

func TestMotorGivesItsTorqueUpToItsSpeed(t *testing.T) {
	for _, speed := range []float64{4, 0.01} {
		w := newWorld(t, vacuum)
		wheel := add(t, w, box(v3{2, 1, 0.2}, v3{}, 12, stone)) // 5 kg·m²
		def := hinge(wheel, nobody, v3{})
		def.MotorSpeed, def.MotorTorque = speed, 10
		tie(t, w, def)
		run(w, 1)
		checkNearPoint(t, "the spin after 1 s", state(t, w, wheel).Spin, v3{0, 0, min(2, speed)}, 1e-6)
		run(w, 5)
		checkNearPoint(t, "the spin after 6 s", state(t, w, wheel).Spin, v3{0, 0, speed}, 1e-6)
	}
}

func TestRopeIsSlackUntilItsLength(t *testing.T) {
	w := newWorld(t, vacuum)
	bob := add(t, w, box(v3{0.2, 0.2, 0.2}, v3{}, 1, stone))
	def := rope(bob, nobody, v3{}, v3{0, 1, 0})
	def.Length = 6
	tie(t, w, def)
	run(w, 0.5)
	checkNear(t, "the fall", state(t, w, bob).Position.Y(), -1.25, 0.01)
	run(w, 2)
	checkNear(t, "the end of the fall", state(t, w, bob).Position.Y(), -5, 0.001)
}

func TestWeldedBodiesMoveAsOne(t *testing.T) {
	w := newWorld(t, flight.Model{})
	left, right := box(v3{1, 1, 1}, v3{-0.5, 0, 0}, 3, stone), box(v3{1, 1, 1}, v3{0.5, 0, 0}, 3, stone)
	right.Velocity = v3{0, 5, 0}
	a, b := add(t, w, left), add(t, w, right)
	tie(t, w, physics.JointDef{Kind: physics.Weld, A: a, B: b})
	run(w, 2)
	// 7.5 kg·m²/s on a bar of 6 kg, 2 by 1 m.
	checkNearPoint(t, "the spin", state(t, w, a).Spin, v3{0, 0, 3}, 0.01)
	checkNearPoint(t, "the far half", state(t, w, b).Position, v3{0.5 * math.Cos(6), 5 + 0.5*math.Sin(6), 0}, 0.01)
}

func TestEveryJointBreaksAtItsForce(t *testing.T) {
	for kind := range physics.Slider + 1 {
		for _, strength := range []float64{0.9, 1.1} {
			w := newWorld(t, vacuum)
			weight := add(t, w, box(v3{1, 1, 1}, v3{}, 10, stone))
			def := physics.JointDef{Kind: kind, A: weight, PointB: v3{0, 2, 0}, Axis: v3{1, 0, 0}, BreakForce: 100 * strength}
			if kind == physics.Spring {
				def.Stiffness, def.Length = 100, 1
			}
			joint := tie(t, w, def)
			run(w, 2)
			if broken, fell := jointState(t, w, joint).Broken, state(t, w, weight).Position.Y() < -15; broken != (strength < 1) || fell != broken {
				t.Errorf("a %v of %g times the load: broken is %v, and fell %v", kind, strength, broken, fell)
			}
		}
	}
}

func TestJointedBodiesSleepAndWakeTogether(t *testing.T) {
	w := newWorld(t, vacuum)
	beam := add(t, w, box(v3{1, 0.2, 1}, v3{0, 0.3, 0}, 0, stone))
	upper, lower := add(t, w, ball(0.2, v3{0, -1, 0}, 1, stone)), add(t, w, ball(0.2, v3{0, -2, 0}, 1, stone))
	top := tie(t, w, rope(upper, beam, v3{0, -1, 0}, v3{}))
	second := tie(t, w, rope(lower, upper, v3{0, -2, 0}, v3{0, -1, 0}))
	if run(w, 1); !w.AtRest() {
		t.Fatal("they do not sleep")
	}
	if w.Explode(v3{0.3, -2, 0}, 0.2, 0.1); !state(t, w, upper).Awake {
		t.Error("the upper one did not wake with the lower")
	}
	w.Remove(beam)
	w.RemoveJoint(second)
	run(w, 1)
	if _, there := w.JointState(second); there || !jointState(t, w, top).Broken {
		t.Errorf("the joints are %+v", w.AppendJointStates(nil))
	}
	checkNear(t, "the height", state(t, w, upper).Position.Y(), -6, 0.01)
}

func TestJointOnAMovingColliderCarriesItsBody(t *testing.T) {
	w := newWorld(t, vacuum)
	def := box(v3{1, 1, 1}, v3{}, 0, stone)
	def.Spin, def.Path = v3{0, math.Pi / 4, 0}, physics.Path{Points: []v3{{0, 50, 0}}, Speed: 0.01}
	hub, seat := add(t, w, def), add(t, w, box(v3{1, 1, 1}, v3{1, 0, 0}, 5, stone))
	tie(t, w, physics.JointDef{Kind: physics.Weld, A: hub, B: seat, PointA: v3{0.5, 0, 0}})
	run(w, 2)
	checkNearPoint(t, "the seat", state(t, w, seat).Position, v3{0, 0.02, -1}, 0.002)
}

func TestNewtonsCradle(t *testing.T) {
	w, steel := newWorld(t, vacuum), physics.Material{Restitution: 1}
	var bobs []physics.Body
	for i := range 5 {
		def := ball(0.1, v3{0.2 * float64(i), 0, 0}, 1, steel)
		top := def.Position.Add(v3{0, 2, 0})
		if i == 0 {
			def.Position = top.Add(v3{-1.2, -1.6, 0})
		}
		bobs = append(bobs, add(t, w, def))
		tie(t, w, rope(bobs[i], nobody, def.Position, top))
	}
	run(w, pendulumPeriod(2, math.Asin(0.6))/2)
	for i, bob := range bobs[:4] {
		checkNearPoint(t, "a bob that stays", state(t, w, bob).Position, v3{0.2 * float64(i), 0, 0}, 0.02)
	}
	checkNearPoint(t, "the last bob", state(t, w, bobs[4]).Position, v3{2, 0.4, 0}, 0.02)
}

func TestBadJointsAreRefusedWithTheCause(t *testing.T) {
	w := newWorld(t, vacuum)
	floor, block, gone := add(t, w, ground(stone)), add(t, w, box(v3{1, 1, 1}, v3{}, 1, stone)), add(t, w, ground(stone))
	w.Remove(gone)
	for want, spoil := range map[string]func(*physics.JointDef){
		"unknown joint":    func(d *physics.JointDef) { d.Kind = 9 },
		"first body":       func(d *physics.JointDef) { d.A = gone },
		"second body":      func(d *physics.JointDef) { d.B = gone },
		"to itself":        func(d *physics.JointDef) { d.B = block },
		"with a mass":      func(d *physics.JointDef) { d.A = floor },
		"axis":             func(d *physics.JointDef) { d.Axis = v3{} },
		"lower limit":      func(d *physics.JointDef) { d.Limited, d.MinAngle = true, 1 },
		"motor speed":      func(d *physics.JointDef) { d.MotorSpeed = math.NaN() },
		"at least 1 mm":    func(d *physics.JointDef) { d.Kind = physics.Rope },
		"stiffness is 0":   func(d *physics.JointDef) { d.Kind = physics.Spring },
		"break force is -": func(d *physics.JointDef) { d.BreakForce = -1 },
	} {
		def := hinge(block, nobody, v3{})
		spoil(&def)
		if _, err := w.AddJoint(def); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q in it", err, want)
		}
	}
	if len(w.AppendJointStates(nil)) > 0 {
		t.Error("a refused joint is in the world")
	}
}
