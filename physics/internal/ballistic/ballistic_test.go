package ballistic

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

func normal(r *rand.Rand) vec.V {
	return vec.V{X: r.NormFloat64(), Y: r.NormFloat64(), Z: r.NormFloat64()}
}

func TestEventsComeInOrder(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var q eventQueue
	for range 1000 {
		q.add(event{time: float64(r.IntN(20)), a: r.Int32N(5), b: r.Int32N(5) - 1})
	}
	last, count := q.take(), 1
	for ; len(q) > 0; count++ {
		next := q.take()
		if next.before(&last) {
			t.Fatalf("%+v came after %+v", next, last)
		}
		last = next
	}
	if count != 1000 {
		t.Errorf("%d events came out", count)
	}
}

// The second method walks along the courses in short strides.
func TestSpheresMeetWhereTheirCoursesFirstTouch(t *testing.T) {
	const distance = 0.2
	r, meetings := rand.New(rand.NewPCG(2, 1)), 0
	course := func(start, pull vec.V) body.Course {
		velocity := normal(r).Scale(5).AddScaled(start, -60)
		end := start.AddScaled(velocity.AddScaled(pull, stepTime/2), stepTime)
		return body.Course{Until: stepTime, Start: start, End: end, StartVelocity: velocity, EndVelocity: velocity.AddScaled(pull, stepTime)}
	}
	for i := range 1000 {
		away, _ := normal(r).Direction()
		a, b := course(away.Scale(0.25), vec.V{Y: -10}), course(vec.V{}, vec.V{Y: float64(i%2) * -10})
		gap := func(time float64) float64 { return a.At(time).Sub(b.At(time)).Len() - distance }
		until, ok := meet(&a, &b, distance)
		if back, _ := meet(&b, &a, distance); back != until {
			t.Fatalf("they meet at %g or %g s, by their order", until, back)
		}
		if !ok {
			until = stepTime
		} else if meetings++; math.Abs(gap(until)) > 1e-9 {
			t.Fatalf("the gap at the meeting is %g", gap(until))
		}
		for time := 0.0; time < until; time += stepTime / 200 {
			if gap(time) < -1e-9 {
				t.Fatalf("they overlap at %g s, but the meeting is %v, %g", time, ok, until)
			}
		}
	}
	if meetings < 500 || meetings > 990 {
		t.Errorf("%d of 1000 met", meetings)
	}
}

func TestImpactKeepsMomentumAndGainsNoEnergy(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 1))
	loose := func(kind shape.Kind, material body.Material) *body.Body {
		rotation := vec.Identity().Turned(normal(r))
		b := body.New(shape.New(kind, shape.Size{Radius: 0.3, Half: vec.V{X: 1, Y: 0.2, Z: 0.5}}, vec.V{}, rotation), rotation)
		b.SetMass(0.1 + 10*r.Float64())
		b.Material, b.Velocity, b.Spin = material, normal(r), normal(r)
		return &b
	}
	for i := range 1000 {
		material := body.Material{Restitution: float64(i%3) / 2, Friction: float64(i % 2)}
		a, b, arm := loose(shape.Sphere, material), loose(shape.Wedge, material), normal(r)
		n, _ := normal(r).Direction()
		measure := func() (energy, closing float64, momentum vec.V) {
			return a.Energy(a.Velocity, a.Spin) + b.Energy(b.Velocity, b.Spin), b.Velocity.Add(b.Spin.Cross(arm)).Sub(a.Velocity).Dot(n),
				a.Velocity.Scale(a.Mass).AddScaled(b.Velocity, b.Mass)
		}
		energy, closing, momentum := measure()
		sphere{Body: a}.respond(b, b.Material, arm, b.Velocity.Add(b.Spin.Cross(arm)), n)
		energyAfter, closingAfter, momentumAfter := measure()
		if energyAfter > energy*(1+1e-12) || momentumAfter.Sub(momentum).Len() > 1e-12 {
			t.Fatalf("the energy went from %g to %g, and the momentum from %v to %v", energy, energyAfter, momentum, momentumAfter)
		}
		if closing > 0 && material.Friction == 0 && math.Abs(closingAfter+material.Restitution*closing) > 1e-12 {
			t.Fatalf("closing at %g m/s with %+v, they part at %g", closing, material, -closingAfter)
		}
	}
}
