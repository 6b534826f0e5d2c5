package physics_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// opening returns how far, in m, a joint is from holding.
func opening(j physics.JointState) float64 {
	apart := j.PointA.Sub(j.PointB).Len()
	switch {
	case j.Broken || j.Kind == physics.Spring:
		return 0
	case j.Kind == physics.Rope:
		return apart - j.Length
	}
	return math.Sqrt(max(0, apart*apart-j.Travel*j.Travel))
}

// addCarelessWorld adds up to eight boxes and balls of 1 to 100 kg, which do not overlap, and ties them
// at points that are anywhere near, in trees and in loops. It returns their definitions.
func addCarelessWorld(t *testing.T, w *physics.World, r *rand.Rand, powered bool) (defs []physics.BodyDef, joints []physics.JointDef) {
	material := physics.Material{Friction: r.Float64(), Restitution: 0.3 * float64(r.IntN(2))}
	add(t, w, ground(material))
	bodies := []physics.Body{nobody}
	for count := 2 + r.IntN(7); len(defs) < count; {
		size := v3{extreme(r, 0.1, 2), between(r, 0.1, 0.5), extreme(r, 0.1, 1)}
		def := box(size, v3{0, 3.2, 0}.Add(within(r, 2)), extreme(r, 1, 100), material)
		if def.Rotation = randomRotation(r); r.IntN(6) == 0 {
			def.Shape.Kind, def.Shape.Radius = physics.Sphere, size.Y()/2
		}
		if r.IntN(4) == 0 {
			def.Velocity, def.Spin = within(r, 8), within(r, 5)
		}
		def.Tag = len(defs)
		apart := true
		for _, other := range defs {
			apart = apart && other.Position.Sub(def.Position).Len() > (other.Shape.Size.Len()+size.Len())/2
		}
		if apart {
			defs, bodies = append(defs, def), append(bodies, add(t, w, def))
		}
	}
	for i := range len(defs) - 1 + r.IntN(4) {
		a := 1 + (i+1)%len(defs)
		b := (a + 1 + r.IntN(len(defs))) % len(bodies)
		def := physics.JointDef{
			Kind: physics.JointKind(r.IntN(int(physics.Slider) + 1)), A: bodies[a], B: bodies[b], Axis: randomDirection(r),
			PointA: defs[a-1].Position.Add(within(r, 1)), PointB: v3{0, 4, 0}.Add(within(r, 2)),
			Limited: r.IntN(2) == 0, MinAngle: -2 * r.Float64(), MaxAngle: 2 * r.Float64(), MinTravel: -r.Float64(), MaxTravel: r.Float64(),
			Stiffness: extreme(r, 10, 1e5), Damping: float64(r.IntN(2)) * 5, BreakForce: float64(r.IntN(2)) * extreme(r, 1e3, 1e9),
		}
		if r.IntN(3) == 0 {
			def.MotorTorque, def.MotorForce = extreme(r, 1, 1e4), extreme(r, 1, 1e4)
		}
		if powered {
			def.MotorSpeed = between(r, -5, 5)
		}
		tie(t, w, def)
		joints = append(joints, def)
	}
	return defs, joints
}

func TestCarelessJointsHoldAndMakeNoEnergy(t *testing.T) {
	t.Parallel()
	worstGap, worstGain := 0.0, 0.0
	var states []physics.JointState
	for seed := range uint64(1000 + soakTime.Seconds()*10) {
		w, powered := newWorld(t, vacuum), seed%4 == 3
		defs, joints := addCarelessWorld(t, w, seeded(seed), powered)
		start, gap, gain := sum(w, defs, gravity).energy, 0.0, 0.0
		for range 240 {
			w.Step()
			energy := sum(w, defs, gravity).energy
			states = w.AppendJointStates(states[:0])
			for i, j := range states {
				def, stretch := joints[i], j.PointA.Sub(j.PointB).Len()-j.Length
				if gap = max(gap, opening(j)); j.Kind == physics.Spring && !j.Broken {
					energy += def.Stiffness * stretch * stretch / 2
				}
				energy -= math.Abs(def.MotorSpeed) * max(def.MotorTorque, def.MotorForce) * w.Time()
			}
			gain = max(gain, energy/start-1)
		}
		if worstGap, worstGain = max(worstGap, gap), max(worstGain, gain); !(gap <= 0.01 && gain <= 0.001) {
			t.Errorf("seed %d: a joint opened by %.3g m, and the energy rose by %.2g%%", seed, gap, 100*gain)
		}
	}
	t.Logf("at worst a joint opened by %.3g m, and the energy rose by %.2g%%", worstGap, 100*worstGain)
}

func weld(a, b physics.Body, at v3) physics.JointDef {
	return physics.JointDef{Kind: physics.Weld, A: a, B: b, PointA: at}
}

// strengths are those of a weld that cannot break, and of one that could but does not.
var strengths = []float64{0, 1e9}

func TestWeldedHalvesDoAsTheWholeBox(t *testing.T) {
	var ends [2]physics.BodyState
	for i := range ends {
		w := newWorld(t, vacuum)
		add(t, w, ground(ordinary))
		def := box(v3{2, 0.4, 0.8}, v3{0, 30, 0}, 12, ordinary)
		if i == 0 {
			ends[i].Body = add(t, w, def)
		} else {
			left, right := box(v3{0.5, 0.4, 0.8}, v3{-0.75, 30, 0}, 3, ordinary), box(v3{1.5, 0.4, 0.8}, v3{0.25, 30, 0}, 9, ordinary)
			ends[i].Body = add(t, w, right)
			tie(t, w, weld(add(t, w, left), ends[i].Body, v3{3, 31, -2}))
		}
		pellet := shell(v3{-0.8, 30.1, 1}, v3{0, 0, -40})
		pellet.Mass = 0.3
		add(t, w, pellet)
		w.Step()
		must(t, w.ApplyImpulse(ends[i].Body, v3{0, 10, -20}, v3{0.9, 30.2, 0.1}))
		run(w, 2)
		ends[i] = state(t, w, ends[i].Body)
	}
	whole, part := ends[0], ends[1]
	checkNearPoint(t, "the spin", part.Spin, whole.Spin, 1e-6)
	checkNearPoint(t, "the larger part", part.Position, whole.Position.Add(whole.Rotation.Rotate(v3{0.25, 0, 0})), 1e-6)
}

func TestThrownHammerKeepsItsMomentaAndEnergy(t *testing.T) {
	for _, strength := range strengths {
		w := newWorld(t, flight.Model{})
		defs := []physics.BodyDef{box(v3{3, 0.02, 0.02}, v3{}, 0.2, stone), box(v3{0.4, 0.4, 0.8}, v3{1.7, 0, 0}, 50, stone), box(v3{0.4, 0.8, 0.4}, v3{-1.7, 0, 0}, 1, stone)}
		defs[1].Velocity, defs[1].Spin, defs[1].Tag, defs[2].Tag = v3{0, 5, 5}, v3{4, 6, -9}, 1, 2
		rod := add(t, w, defs[0])
		for _, def := range defs[1:] {
			joint := weld(rod, add(t, w, def), def.Position.Mul(1.5/1.7))
			joint.BreakForce = strength
			tie(t, w, joint)
		}
		start := sum(w, defs, 0)
		w.Step()
		energy := sum(w, defs, 0).energy
		run(w, 10)
		end := sum(w, defs, 0)
		checkNearPoint(t, "the momentum", end.momentum, start.momentum, 1e-6)
		checkNearPoint(t, "the angular momentum", end.angularMomentum, start.angularMomentum, 0.001*start.angularMomentum.Len())
		checkNear(t, "the share of its energy that is left", end.energy/energy, 1, 0.001)
	}
}

func TestWeldedBeamHoldsAndEachWeldBearsWhatIsBeyondIt(t *testing.T) {
	for _, count := range []int{10, 60} {
		for _, strength := range strengths {
			w := newWorld(t, vacuum)
			last := add(t, w, box(v3{1, 4, 4}, v3{-0.5, 0, 0}, 0, stone))
			var welds []physics.Joint
			for i := range count {
				next := add(t, w, box(v3{1, 0.2, 0.2}, v3{float64(i) + 0.5, 0, 0}, 10, stone))
				def := weld(next, last, v3{float64(i), 0, 0})
				def.BreakForce = strength
				welds, last = append(welds, tie(t, w, def)), next
			}
			if run(w, 3); !w.AtRest() {
				t.Error("it is still awake")
			}
			checkNear(t, "the sag", state(t, w, last).Position.Y(), 0, 0.005)
			for i, joint := range welds {
				got, beyond := jointState(t, w, joint), float64(count-i)
				checkNear(t, "the share of the weight", got.Force/(beyond*10*gravity), 1, 0.01)
				checkNear(t, "the share of its moment", got.Torque/(beyond*beyond/2*10*gravity), 1, 0.01)
			}
		}
	}
}

func TestJointsBreakAtTheirTorque(t *testing.T) {
	for _, kind := range []physics.JointKind{physics.Weld, physics.Hinge, physics.Slider} {
		for _, share := range []float64{0.9, 1.1} {
			w := newWorld(t, vacuum)
			shelf := add(t, w, box(v3{2, 0.1, 0.5}, v3{1, 0, 0}, 10, stone)) // 100 N·m
			joint := tie(t, w, physics.JointDef{Kind: kind, A: shelf, Axis: v3{0, 0, 1}, Limited: true, BreakTorque: 100 * share})
			run(w, 2)
			if broken, fell := jointState(t, w, joint).Broken, state(t, w, shelf).Position.Y() < -15; broken != (share < 1) || fell != broken {
				t.Errorf("a %v of %g times the moment: broken is %v, and fell %v", kind, share, broken, fell)
			}
		}
	}
}

// A weld takes from a blow no more than its strength gives in one step.
func TestBlowTearsOffOnlyThePartThatItHits(t *testing.T) {
	w := newWorld(t, flight.Model{})
	mast, sign := add(t, w, box(v3{1, 1, 1}, v3{}, 100, stone)), add(t, w, box(v3{1, 1, 1}, v3{1, 0, 0}, 2, stone))
	foot, bracket := weld(mast, nobody, v3{}), weld(sign, mast, v3{0.5, 0, 0})
	foot.BreakForce, bracket.BreakForce = 2000, 600
	stays, goes := tie(t, w, foot), tie(t, w, bracket)
	must(t, w.ApplyImpulse(sign, v3{100, 0, 0}, v3{1, 0, 0}))
	run(w, 0.5)
	if jointState(t, w, stays).Broken || !jointState(t, w, goes).Broken {
		t.Errorf("the joints are %+v", w.AppendJointStates(nil))
	}
	checkNearPoint(t, "the sign's velocity", state(t, w, sign).Velocity, v3{(100 - 600*physics.StepTime) / 2, 0, 0}, 0.1)
}

func wholeAngle(j physics.JointState) float64 { return j.Angle + 2*math.Pi*float64(j.Turns) }

func TestLimitsBeatMotors(t *testing.T) {
	for _, c := range []struct{ limit, speed, torque float64 }{
		{45, 5, 1e6}, {180, 3, 200}, {180, -100, 1e12}, {10, -40, 1e4}, {0, 5, 1e6}, {270, 6, 300}, {1000, -20, 1e5},
	} {
		w, limit := newWorld(t, vacuum), mgl64.DegToRad(c.limit)
		door := add(t, w, box(v3{1, 2, 0.05}, v3{0.5, 0, 0}, 20, stone))
		joint := tie(t, w, physics.JointDef{
			Kind: physics.Hinge, A: door, Axis: upward, Limited: true, MinAngle: -limit, MaxAngle: limit, MotorSpeed: c.speed, MotorTorque: c.torque,
		})
		farthest := 0.0
		for range 240 {
			w.Step()
			farthest = max(farthest, math.Abs(wholeAngle(jointState(t, w, joint))))
		}
		what := fmt.Sprintf("%+v", c)
		checkNear(t, "the farthest of "+what, mgl64.RadToDeg(farthest), c.limit, 0.5)
		checkNearPoint(t, "the door of "+what, state(t, w, door).Position, v3{math.Cos(limit), 0, -math.Copysign(1, c.speed) * math.Sin(limit)}.Mul(0.5), 0.005)
		if !w.AtRest() {
			t.Errorf("%s: a stalled motor keeps it awake", what)
		}
	}
}

func TestSliderIsAFrictionlessSlopeWithEndsAndAMotor(t *testing.T) {
	w, axis := newWorld(t, vacuum), v3{0.8, 0.6, 0}
	def := box(v3{1, 0.3, 0.5}, v3{}, 4, stone)
	def.Spin = v3{0.1, 0.2, 0.1}
	cart := add(t, w, def)
	joint := tie(t, w, physics.JointDef{Kind: physics.Slider, A: cart, PointA: v3{0, 1, 2}, Axis: axis, Limited: true, MinTravel: -5, MaxTravel: 2})
	run(w, 1)
	checkNearPoint(t, "the cart after 1 s", state(t, w, cart).Position, axis.Mul(-3), 0.01)
	run(w, 2)
	checkNear(t, "the travel at its lower end", jointState(t, w, joint).Travel, -5, 0.001)
	for _, c := range []struct{ force, want float64 }{{23, -5}, {1e4, -2}, {1e4, 1}, {1e4, 2}} { // it weighs 24 N along the slope
		must(t, w.SetMotor(joint, 1.5, c.force))
		run(w, 2)
		checkNear(t, "the travel under a motor", jointState(t, w, joint).Travel, c.want, 0.002)
	}
	checkNear(t, "the lean", lean(state(t, w, cart)), 0, 0.01)
}

// A bead on a turning rod goes out as cosh ωt.
func TestSliderOnATurningBodyFlingsItsBead(t *testing.T) {
	w := newWorld(t, vacuum)
	rod := box(v3{20, 0.1, 0.1}, v3{}, 0, stone)
	rod.Spin = v3{0, 2, 0}
	bead := ball(0.2, v3{0.5, 0, 0}, 1, stone)
	bead.Velocity, bead.Spin = v3{0, 0, -1}, rod.Spin
	joint := tie(t, w, physics.JointDef{Kind: physics.Slider, A: add(t, w, bead), B: add(t, w, rod), PointA: bead.Position, Axis: v3{1, 0, 0}})
	run(w, 1.5)
	checkNear(t, "the bead's radius", 0.5+jointState(t, w, joint).Travel, 0.5*math.Cosh(3), 0.03)
}

// A wheel on a ball joint, with its axle level, precesses at its weight's moment over its angular momentum.
func TestGyroscopeOnABallJointPrecesses(t *testing.T) {
	const radius, arm, spin = 0.4, 0.3, 80.0
	w, rate := newWorld(t, vacuum), gravity*arm/(radius*radius/2*spin)
	wheel := add(t, w, physics.BodyDef{
		Shape: physics.Shape{Kind: physics.Cylinder, Radius: radius, Height: 0.05}, Mass: 3, Position: v3{arm, 0, 0},
		Rotation: mgl64.QuatRotate(math.Pi/2, v3{0, 0, 1}), Spin: v3{spin, rate, 0}, Velocity: v3{0, 0, -rate * arm},
	})
	tie(t, w, physics.JointDef{Kind: physics.Ball, A: wheel})
	run(w, 5)
	checkNearPoint(t, "the wheel", state(t, w, wheel).Position, v3{math.Cos(5 * rate), 0, -math.Sin(5 * rate)}.Mul(arm), 0.01)
}

func TestPlankOnASkewHingeKeepsTurning(t *testing.T) {
	w := newWorld(t, flight.Model{})
	def := box(v3{2, 0.1, 0.4}, v3{}, 5, stone)
	def.Spin = v3{6, 6, 3}
	plank := add(t, w, def)
	tie(t, w, physics.JointDef{Kind: physics.Hinge, A: plank, Axis: def.Spin})
	run(w, 20)
	checkNearPoint(t, "the spin after 20 s", state(t, w, plank).Spin, def.Spin, 0.05)
}

func TestTwoHingesShareADoor(t *testing.T) {
	w := newWorld(t, vacuum)
	def := box(v3{1, 2, 0.05}, v3{0.5, 0, 0}, 20, stone)
	def.Spin, def.Velocity = upward, v3{0, 0, -0.5}
	door := add(t, w, def)
	var hinges []physics.Joint
	for _, y := range []float64{-0.8, 0.8} {
		hinges = append(hinges, tie(t, w, physics.JointDef{Kind: physics.Ball, A: door, PointA: v3{0, y, 0}}))
	}
	run(w, 10)
	checkNearPoint(t, "the spin", state(t, w, door).Spin, upward, 0.01)
	for i, joint := range hinges {
		pull := 5 + 62.5*float64(2*i-1) // half the centripetal force, and the couple against the weight's moment
		checkNear(t, "a hinge's force", jointState(t, w, joint).Force, math.Hypot(100, pull), 1)
	}
}

// A net has too many loops to be solved at once.
func TestNetOfRopesHoldsItsKnots(t *testing.T) {
	const side = 24
	w := newWorld(t, vacuum)
	var knots [side][side]physics.Body
	at := func(i, j int) v3 { return v3{0.5 * float64(i), 0, 0.5 * float64(j)} }
	for i := range side {
		for j := range side {
			mass := 1.0
			if i%(side-1) == 0 || j%(side-1) == 0 {
				mass = 0
			}
			knots[i][j] = add(t, w, ball(0.05, at(i, j), mass, stone))
			for _, other := range [][2]int{{i - 1, j}, {i, j - 1}} {
				if k, l := other[0], other[1]; k >= 0 && l >= 0 && (mass > 0 || k%(side-1) != 0 && l%(side-1) != 0) {
					def := rope(knots[i][j], knots[k][l], at(i, j), at(k, l))
					def.Length = 0.52
					tie(t, w, def)
				}
			}
		}
	}
	run(w, 3)
	for _, j := range w.AppendJointStates(nil) {
		checkNear(t, "a rope's stretch", max(opening(j), 0), 0, 0.005)
	}
}
