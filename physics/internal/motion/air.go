package motion

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

const (
	maxStep       = 1.0   // s
	maxBraking    = 0.1   // the share of the airspeed that drag may take in one step
	maxTurn       = 0.25  // rad that gravity may turn the airflow in one step
	cuspTolerance = 1e-5  // m; limits the step where the airspeed passes through zero
	settled       = 1e-10 // the share of gravity left unbalanced at terminal velocity
)

// stepThroughAir takes one fifth-order Dormand-Prince step and joins its ends
// with the quintic that matches position, velocity and acceleration at both.
func (law *Law) stepThroughAir(segment *Segment) {
	u := segment.startVelocity.Sub(law.Wind)
	a1 := law.accelerationInAir(u)
	if a1.Len() <= settled*law.Gravity {
		segment.accelerateForever(vec.V{})
		return
	}
	h := law.stepLength(u.Len())

	a2 := law.accelerationInAir(u.AddScaled(a1, h/5))
	u3 := u.AddScaled(a1, h*(3.0/40)).AddScaled(a2, h*(9.0/40))
	a3 := law.accelerationInAir(u3)
	u4 := u.AddScaled(a1, h*(44.0/45)).AddScaled(a2, h*(-56.0/15)).AddScaled(a3, h*(32.0/9))
	a4 := law.accelerationInAir(u4)
	u5 := u.AddScaled(a1, h*(19372.0/6561)).AddScaled(a2, h*(-25360.0/2187)).
		AddScaled(a3, h*(64448.0/6561)).AddScaled(a4, h*(-212.0/729))
	a5 := law.accelerationInAir(u5)
	u6 := u.AddScaled(a1, h*(9017.0/3168)).AddScaled(a2, h*(-355.0/33)).
		AddScaled(a3, h*(46732.0/5247)).AddScaled(a4, h*(49.0/176)).AddScaled(a5, h*(-5103.0/18656))
	a6 := law.accelerationInAir(u6)

	meanAcceleration := weigh(a1, a3, a4, a5, a6)
	meanGain := weigh(vec.V{}, u3.Sub(u), u4.Sub(u), u5.Sub(u), u6.Sub(u))
	endAcceleration := law.accelerationInAir(u.AddScaled(meanAcceleration, h))

	segment.End = segment.Start + h
	segment.endPosition = segment.terms[0].AddScaled(segment.startVelocity.Add(meanGain), h)
	segment.endVelocity = segment.startVelocity.AddScaled(meanAcceleration, h)

	// What the parabola from the start leaves unexplained at the end, each in m/s².
	perH := 1 / h
	position := meanGain.Scale(perH).AddScaled(a1, -0.5)
	velocity := meanAcceleration.Sub(a1)
	acceleration := endAcceleration.Sub(a1)

	segment.degree, segment.terms[1], segment.terms[2] = 5, segment.startVelocity, a1.Scale(0.5)
	segment.terms[3] = position.Scale(10).AddScaled(velocity, -4).AddScaled(acceleration, 0.5).Scale(perH)
	segment.terms[4] = position.Scale(-15).AddScaled(velocity, 7).Sub(acceleration).Scale(perH * perH)
	segment.terms[5] = position.Scale(6).AddScaled(velocity, -3).AddScaled(acceleration, 0.5).Scale(perH * perH * perH)
}

// weigh is the method's mean over a step; its second stage has no weight.
func weigh(s1, s3, s4, s5, s6 vec.V) vec.V {
	return s1.Scale(35.0/384).AddScaled(s3, 500.0/1113).AddScaled(s4, 125.0/192).
		AddScaled(s5, -2187.0/6784).AddScaled(s6, 11.0/84)
}

// stepLength is continuous in the airspeed, so a flight is continuous in its
// launch and a solver can converge on it. An accept-or-reject rule would not be.
func (law *Law) stepLength(airspeed float64) float64 {
	g, k := law.Gravity, law.Drag
	h := min(maxStep, maxBraking/(k*airspeed+math.Sqrt(g*k)))
	if h*g > maxTurn*airspeed {
		// Drag is not smooth at zero airspeed: a step across it errs by less than k g² h⁴.
		h = min(h, max(maxTurn*airspeed/g, math.Sqrt(math.Sqrt(cuspTolerance/(k*g*g)))))
	}
	return h
}
