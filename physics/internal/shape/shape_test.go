package shape

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/cannonade3d/cannonade/physics/internal/hull"
	"github.com/cannonade3d/cannonade/physics/internal/motion"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// samples has a size for each kind, and an inequality that holds inside it.
var samples = [...]struct {
	Size
	holds func(p vec.V, r float64) bool // r is from the y axis
}{
	Box:      {Size{Half: vec.V{X: 1.5, Y: 0.5, Z: 1}}, func(p vec.V, _ float64) bool { return max(math.Abs(p.X)/1.5, math.Abs(p.Y)/0.5, math.Abs(p.Z)) < 1 }},
	Sphere:   {Size{Radius: 1.2}, func(p vec.V, _ float64) bool { return p.Len() < 1.2 }},
	Cylinder: {Size{Radius: 1, Half: vec.V{Y: 1.25}}, func(p vec.V, r float64) bool { return r < 1 && math.Abs(p.Y) < 1.25 }},
	Cone:     {Size{Radius: 1.5, Half: vec.V{Y: 1}}, func(p vec.V, r float64) bool { return p.Y > -1 && r < 0.75*(1-p.Y) }},
	Torus:    {Size{Radius: 1.1, Half: vec.V{Y: 0.4}}, func(p vec.V, r float64) bool { return math.Hypot(r-1.1, p.Y) < 0.4 }},
	Capsule:  {Size{Radius: 0.7, Half: vec.V{Y: 1.5}}, func(p vec.V, r float64) bool { return math.Hypot(r, max(0, math.Abs(p.Y)-0.8)) < 0.7 }},
	Wedge: {Size{Half: vec.V{X: 1, Y: 0.75, Z: 1.5}}, func(p vec.V, _ float64) bool {
		return math.Abs(p.X) < 1 && p.Y > -0.75 && p.Z > -1.5 && p.Y < -p.Z/2
	}},
	Hull: {Size{Data: HullData(hull.New(diamond(), 99))}, func(p vec.V, _ float64) bool {
		p = p.Sub(vec.V{X: 0.1, Y: 0.05})
		return math.Abs(p.X+p.Z/4)/1.2+math.Abs(p.Y)/1.4+math.Abs(p.Z)/1.5 < 1
	}},
}

// diamond is a sheared octahedron beside the origin, with a point inside it.
func diamond() []vec.V {
	middle := vec.V{X: 0.1, Y: 0.05}
	points := []vec.V{middle}
	for _, tip := range []vec.V{{X: 1.2}, {Y: 1.4}, {X: -1.5 / 4, Z: 1.5}} {
		points = append(points, middle.Add(tip), middle.Sub(tip))
	}
	return points
}

func holds(kind Kind, p vec.V) bool { return samples[kind].holds(p, math.Hypot(p.X, p.Z)) }

func sample(kind Kind) Solid { return New(kind, samples[kind].Size, vec.V{}, vec.Identity()) }

func normal(r *rand.Rand) vec.V {
	return vec.V{X: r.NormFloat64(), Y: r.NormFloat64(), Z: r.NormFloat64()}
}

// fill returns the points of an even sequence that are inside a sample, some 1,000 to the cubic metre.
func fill(kind Kind) (points []vec.V) {
	const g = 1.2207440846057596 // the root of x⁴ = x + 1
	for i := range 27_000 {
		at := func(step float64) float64 { return 3*math.Mod(0.5+step*float64(i), 1) - 1.5 }
		if p := (vec.V{X: at(1 / g), Y: at(1 / (g * g)), Z: at(1 / (g * g * g))}); holds(kind, p) {
			points = append(points, p)
		}
	}
	return points
}

func TestNearestFindsTheSurface(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for kind := range Kind(len(samples)) {
		s, inside := sample(kind), fill(kind)
		for range 300 {
			p := normal(r)
			distance, n := s.Nearest(p)
			on := p.AddScaled(n, -distance)
			if d, _ := s.Nearest(on); distance < 0 != holds(kind, p) || math.Abs(d) > 1e-12 || holds(kind, on.AddScaled(n, 1e-9)) {
				t.Fatalf("kind %d: %v is %g from the surface along %v", kind, p, distance, n)
			}
			for _, q := range inside {
				if q.Sub(p).Len() < distance {
					t.Fatalf("kind %d: %v is nearer to %v than %g", kind, q, p, distance)
				}
			}
		}
	}
}

func TestSupportAndExtentsBoundTheSolid(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 1))
	for kind := range Kind(len(samples)) {
		s, inside := sample(kind), fill(kind)
		narrowest, farthest := math.Inf(1), 0.0
		for i := range 20_000 {
			d, _ := normal(r).Direction()
			narrowest, farthest = min(narrowest, s.Reach(d)+s.Reach(d.Neg())), max(farthest, s.Support(d).Len())
			if i >= 100 {
				continue
			}
			if distance, _ := s.Nearest(s.Support(d)); math.Abs(distance) > 1e-12 {
				t.Fatalf("kind %d: the support along %v is %g from the surface", kind, d, distance)
			}
			for _, p := range inside {
				if p.Dot(d) > s.Reach(d) {
					t.Fatalf("kind %d: %v lies beyond the support along %v", kind, p, d)
				}
			}
		}
		if excess := narrowest/2 - s.Thickness; excess < -1e-12 || excess > 0.03 || math.Abs(farthest-s.Bound) > 1e-3 {
			t.Errorf("kind %d: the thickness is %g and the bound %g; sampling gives %g and %g", kind, s.Thickness, s.Bound, narrowest/2, farthest)
		}
	}
}

func TestMassIsThatOfPointsInside(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 1))
	for kind := range Kind(len(samples)) {
		if !kind.CanBeLoose() {
			continue
		}
		s, inside := sample(kind), fill(kind)
		mass, share := s.Mass(), 1/float64(len(inside))
		principal := mass.Principal.Basis() // the zero value gives the plain axes
		if volume := float64(len(inside)) / 1000; math.Abs(mass.Volume/volume-1) > 0.02 {
			t.Errorf("kind %d: the volume is %g; the points give %g", kind, mass.Volume, volume)
		}
		inertia := principal.Tensor(mass.Inertia)
		for range 20 {
			axis, _ := normal(r).Direction()
			var centre vec.V
			var moment float64
			for _, p := range inside {
				centre, moment = centre.AddScaled(p, share), moment+p.Sub(mass.Centre).Across(axis).LenSq()*share
			}
			if got := inertia.Apply(axis).Dot(axis); centre.Sub(mass.Centre).Len() > 0.02 || math.Abs(got/moment-1) > 0.02 {
				t.Fatalf("kind %d: %+v gives %g about %v; the points have %g, and their centre at %v", kind, mass, got, axis, moment, centre)
			}
		}
	}
}

// The second method walks along the path in short strides.
func TestSweepFindsTheFirstTouchOfATurningSolid(t *testing.T) {
	const radius, strides = 0.1, 1000
	r := rand.New(rand.NewPCG(4, 1))
	for kind := range Kind(len(samples)) {
		s, touches := sample(kind), 0
		for i := range 150 {
			from, _ := normal(r).Direction()
			var segment motion.Segment
			segment.Parabola(from.Scale(3), normal(r).AddScaled(from, -6), normal(r).Scale(3))
			sweep := Sweep{Segment: &segment, Radius: radius, To: 1, Velocity: normal(r), Spin: normal(r).Scale(float64(i % 3 * 4)), Rotation: vec.Identity()}
			gap := func(time float64) float64 {
				then := New(kind, s.Size, vec.V{}, vec.Identity().Turned(sweep.Spin.Scale(time)))
				distance, _ := then.Nearest(segment.Position(time).AddScaled(sweep.Velocity, -time))
				return distance - radius
			}
			touch, ok := s.SphereCast(&sweep)
			if !ok {
				touch.Time = 1
			} else if touches++; math.Abs(gap(touch.Time)) > 1e-9 {
				t.Fatalf("kind %d: the gap at the touch is %g", kind, gap(touch.Time))
			}
			for time := 0.0; time < touch.Time; time += 1.0 / strides {
				if gap(time) < -1e-9 {
					t.Fatalf("kind %d: it is inside at %g s, but the touch is %v, %+v", kind, time, ok, touch)
				}
			}
		}
		if touches < 40 {
			t.Errorf("kind %d: only %d sweeps touched", kind, touches)
		}
	}
}
