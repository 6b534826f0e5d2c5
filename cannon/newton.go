package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

// newton drives a shot's miss to zero by Broyden's form of Newton's method, at one
// flight a step. Its four unknowns are the aim and the time; its four errors are
// the miss and the excess. All eight are in metres, so that they weigh alike.
type newton struct {
	finder  *finder
	carry   carry   // held at the first guess's, so that time alone leaves the launch as it is
	pace    float64 // m/s that turn the time into metres
	timed   bool    // the time is given, and the excess is no error
	gauged  bool    // the excess is wanted
	inverse mgl64.Mat4
}

// trial is one flight.
type trial struct {
	unknowns mgl64.Vec4
	miss     mgl64.Vec3
	excess   float64
	closing  mgl64.Vec3 // m/s; the rate of change of the miss
}

// settle corrects the aim of a guess and keeps its time. It may stop when the miss
// is down to looseness times the excess; with a looseness of 0 the excess is not found.
func (f *finder) settle(guess shot, looseness float64) shot {
	n := newton{finder: f, carry: f.air.carryFor(guess.time), pace: 1, timed: true, gauged: looseness > 0, inverse: mgl64.Ident4()}
	now := n.try(guess.aim.Vec4(guess.time))
	for range 40 {
		if now.miss.Len() <= max(f.tolerance/10, looseness*math.Abs(now.excess)) || !n.improve(&now) {
			break
		}
	}
	aim := now.unknowns.Add(n.step(now)).Vec3()
	if f.held.condition.flownExcess != nil {
		return shot{guess.time, aim, now.excess}
	}
	return f.shotWith(guess.time, aim)
}

// polish corrects the aim and the time of a guess until its excess is zero too.
// It also returns the shell's velocity relative to the target as they meet.
func (f *finder) polish(guess shot) (found shot, closing mgl64.Vec3, ok bool) {
	if !(guess.time > 0) {
		return guess, closing, false
	}
	n := newton{finder: f, carry: f.air.carryFor(guess.time), pace: guess.aim.Len() / guess.time, gauged: true}
	now := n.try(guess.aim.Vec4(guess.time * n.pace))
	n.differentiate(now)
	for range 20 {
		if n.errors(now).Len() <= 10*f.tolerance {
			// One more step costs nothing, and confirming the shot checks it.
			end := now.unknowns.Add(n.step(now))
			direction, _, speed := n.barrelFor(end.Vec3())
			t := end.W() / n.pace
			return shot{time: t, aim: direction.Mul(f.gun.barrel + f.air.carryFor(t).distance(speed))}, now.closing, true
		}
		if !n.improve(&now) {
			break
		}
	}
	return guess, closing, false
}

// improve replaces now with a better trial, if it can find one.
func (n *newton) improve(now *trial) bool {
	size := n.errors(*now).Len()
	next := n.try(now.unknowns.Add(n.step(*now)))
	if !(n.errors(next).Len() < 0.9*size) {
		n.differentiate(*now)
		step := n.step(*now)
		for halvings := 0; ; halvings++ {
			if next = n.try(now.unknowns.Add(step)); n.errors(next).Len() < size {
				break
			}
			if halvings == 6 {
				return false
			}
			step = step.Mul(0.5)
		}
	}
	n.learn(*now, next)
	*now = next
	return true
}

func (n *newton) errors(t trial) mgl64.Vec4 {
	if n.timed {
		return t.miss.Vec4(0)
	}
	return t.miss.Vec4(t.excess)
}

// step returns the change that should cancel the errors. It at most halves or doubles the time.
func (n *newton) step(from trial) mgl64.Vec4 {
	step := n.inverse.Mul4x1(n.errors(from)).Mul(-1)
	if growth := step.W() / from.unknowns.W(); growth > 1 || growth < -0.5 {
		return step.Mul(mgl64.Clamp(growth, -0.5, 1) / growth)
	}
	return step
}

// learn makes the inverse Jacobian agree with the step just taken.
func (n *newton) learn(from, to trial) {
	step := to.unknowns.Sub(from.unknowns)
	expected := n.inverse.Mul4x1(n.errors(to).Sub(n.errors(from)))
	overlap := step.Dot(expected)
	if math.Abs(overlap) <= 1e-3*step.LenSqr() {
		return
	}
	surprise := step.Sub(expected).Mul(1 / overlap)
	for i := 0; i < 16; i += 4 {
		column := (*mgl64.Vec4)(n.inverse[i:])
		*column = column.Add(surprise.Mul(step.Dot(*column)))
	}
}

// differentiate measures the Jacobian afresh, with three flights.
func (n *newton) differentiate(at trial) {
	var jacobian mgl64.Mat4
	nudge := 1e-6 * (at.unknowns.Vec3().Len() + 1e-3)
	for axis := range 3 {
		nudged := at.unknowns
		nudged[axis] += nudge
		jacobian.SetCol(axis, n.errors(n.try(nudged)).Sub(n.errors(at)).Mul(1/nudge))
	}
	jacobian.SetCol(3, at.closing.Mul(1/n.pace).Vec4(0))
	if n.timed {
		jacobian.SetCol(3, mgl64.Vec4{3: 1})
	}
	n.inverse = jacobian.Inv()
}

// barrelFor splits an aim into a launch. An aim that no allowed speed gives gets a
// shorter or longer barrel instead, so that every time has a shot for the searches
// to pass through; confirm turns such shots down.
func (n *newton) barrelFor(aim mgl64.Vec3) (direction mgl64.Vec3, barrel, speed float64) {
	f, length := n.finder, aim.Len()
	if !(length > 0) {
		return mgl64.Vec3{0, 1, 0}, 0, 0
	}
	direction = aim.Mul(1 / length)
	if length <= f.gun.barrel {
		return direction, length, 0
	}
	speed = n.carry.speed(length - f.gun.barrel)
	if top := f.gun.topSpeedAlong(direction); speed > top {
		return direction, length - n.carry.distance(top), top
	}
	return direction, f.gun.barrel, speed
}

func (n *newton) try(unknowns mgl64.Vec4) trial {
	f, aim, t := n.finder, unknowns.Vec3(), unknowns.W()/n.pace
	direction, barrel, speed := n.barrelFor(aim)
	f.trial = f.flier.fly(flight.State{Position: direction.Mul(barrel), Velocity: direction.Mul(speed).Add(f.gun.velocity)})
	result := trial{unknowns: unknowns}
	switch {
	case !n.gauged:
	case f.held.condition.flownExcess != nil:
		result.excess = f.held.condition.flownExcess(f, &f.trial)
	default:
		result.excess = f.held.condition.excess(f, aim, n.carry)
	}
	end := f.flier.follow(&f.trial, t)
	result.miss = end.Position.Sub(f.target.offsetAt(t))
	if !n.timed {
		result.closing = end.Velocity.Sub(f.target.velocityAt(t))
	}
	return result
}
