package physics_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// depthIn is a second description of the shapes, by inequalities. It is positive inside,
// and there it is the distance to the surface.
func depthIn(s physics.Shape, p v3) float64 {
	r, y := math.Hypot(p.X(), p.Z()), p.Y()
	switch s.Kind {
	case physics.Box:
		return min(s.Size[0]/2-math.Abs(p[0]), s.Size[1]/2-math.Abs(p[1]), s.Size[2]/2-math.Abs(p[2]))
	case physics.Sphere:
		return s.Radius - p.Len()
	case physics.Cylinder:
		return min(s.Radius-r, s.Height/2-math.Abs(y))
	case physics.Cone:
		return min(y+s.Height/2, (s.Radius*(0.5-y/s.Height)-r)*math.Cos(math.Atan(s.Radius/s.Height)))
	case physics.Capsule:
		return s.Radius - math.Hypot(r, max(0, math.Abs(y)-s.Height/2+s.Radius))
	case physics.Wedge:
		belowSlope := -(y*s.Size[2] + p.Z()*s.Size[1]) / math.Hypot(s.Size[1], s.Size[2])
		return min(s.Size[0]/2-math.Abs(p.X()), y+s.Size[1]/2, p.Z()+s.Size[2]/2, belowSlope)
	case physics.Hull:
		return (1 - math.Abs(p[0])/1.5 - math.Abs(p[1]) - math.Abs(p[2])/1.2) / v3{1 / 1.5, 1, 1 / 1.2}.Len()
	case physics.Model:
		return depthIn(physics.Shape{Kind: physics.Box, Size: v3{2, 1, 3}}, p)
	default:
		return s.Tube - math.Hypot(r-s.Radius, y)
	}
}

func TestRaysAreExactOnEveryShape(t *testing.T) {
	r := seeded(9)
	for _, shape := range allShapes {
		w, turn, centre := newWorld(t, vacuum), randomRotation(r), within(r, 20)
		body := add(t, w, physics.BodyDef{Shape: shape, Position: centre, Rotation: turn, Tag: 4})
		depth := func(p v3) float64 { return depthIn(shape, turn.Inverse().Rotate(p.Sub(centre))) }
		lo, hi := shape.Bounds(turn)
		seenLo, seenHi := v3{}, v3{}
		for range 1500 {
			from := centre.Add(randomDirection(r).Mul(4))
			direction := centre.Add(within(r, 1.5)).Sub(from).Normalize()
			hit, ok := w.CastRay(from, direction.Mul(3), math.Inf(1))
			if !ok {
				hit.Distance = 8
			}
			for d := 0.0; d < hit.Distance; d += 0.01 {
				if depth(from.Add(direction.Mul(d))) > 1e-12 {
					t.Fatalf("%v: the ray is inside after %g m, but hit is %v, %+v", shape.Kind, d, ok, hit)
				}
			}
			if !ok {
				continue
			}
			if hit.Body != body || hit.Tag != 4 {
				t.Fatalf("the hit is %+v", hit)
			}
			checkNear(t, "the depth of the hit", depth(hit.Point), 0, 1e-11)
			checkNearPoint(t, "the point", hit.Point, from.Add(direction.Mul(hit.Distance)), 1e-12)
			checkNear(t, "the slope along the normal", depth(hit.Point.Sub(hit.Normal.Mul(1e-6)))/1e-6, 1, 1e-4)
			if _, ok := w.CastRay(from, direction, hit.Distance-1e-6); ok {
				t.Fatalf("%v: a ray that is too short hit", shape.Kind)
			}
			for i, x := range hit.Point.Sub(centre) {
				seenLo[i], seenHi[i] = min(seenLo[i], x), max(seenHi[i], x)
			}
		}
		for i := range 3 {
			checkNear(t, shape.Kind.String()+": the room below", seenLo[i]-lo[i], 0.15, 0.15)
			checkNear(t, shape.Kind.String()+": the room above", hi[i]-seenHi[i], 0.15, 0.15)
		}
	}
}

func TestRaysAlongTheAxis(t *testing.T) {
	for i, want := range []float64{9.5, 8.8, 8.75, 9, 0, 8.5, 10} {
		w := newWorld(t, vacuum)
		add(t, w, physics.BodyDef{Shape: allShapes[i]})
		hit, _ := w.CastRay(v3{0, 10, 0}, v3{0, -1, 0}, 100)
		checkNear(t, "the distance to a "+allShapes[i].Kind.String(), hit.Distance, want, 1e-12)
	}
}

func TestWhatRaysSee(t *testing.T) {
	w := newWorld(t, vacuum)
	add(t, w, box(v3{1, 1, 1}, v3{0, -5, 0}, 0, stone)) // around the origin of the ray
	add(t, w, shell(v3{2, 0, 0}, v3{}))
	falling := add(t, w, box(v3{1, 1, 1}, v3{4, 0, 0}, 1, stone))
	mover := box(v3{1, 1, 1}, v3{6, -5, 3}, 0, stone)
	mover.Path = physics.Path{Points: []v3{{6, -5, -9}}, Speed: 3}
	moving := add(t, w, mover)
	run(w, 1)
	for _, want := range []physics.Body{falling, moving, {}} {
		if hit, _ := w.CastRay(v3{0, -5, 0}, v3{1, 0, 0}, 100); hit.Body != want {
			t.Errorf("the ray hit %+v, want %v", hit, want)
		}
		w.Remove(want)
	}
	for _, bad := range [][2]v3{{{0, 9, 0}, {}}, {{math.NaN(), 9, 0}, {0, -1, 0}}, {{0, 9, 0}, {0, math.Inf(-1), 0}}} {
		if _, ok := w.CastRay(bad[0], bad[1], 100); ok {
			t.Errorf("the ray %v hit", bad)
		}
	}
}

func TestBoundsOfAConeOnItsSide(t *testing.T) {
	lo, hi := physics.Shape{Kind: physics.Cone, Radius: 1, Height: 2}.Bounds(mgl64.QuatRotate(-math.Pi/4, v3{0, 0, 1}))
	checkNearPoint(t, "the low corner", lo, v3{-math.Sqrt2, -math.Sqrt2, -1}, 1e-12)
	checkNearPoint(t, "the high corner", hi, v3{math.Sqrt2 / 2, math.Sqrt2 / 2, 1}, 1e-12)
}

// A swept sphere stops where a shell of that size does without gravity.
func TestSweptSphereStopsAtItsRadiusFromEveryShape(t *testing.T) {
	r := seeded(5)
	for _, shape := range allShapes {
		w := newWorld(t, flight.Model{})
		add(t, w, physics.BodyDef{Shape: shape, Rotation: randomRotation(r)})
		hits := 0
		for range 200 {
			from, radius := randomDirection(r).Mul(6), between(r, 0.01, 1)
			along := within(r, 2).Sub(from).Normalize()
			hit, ok := w.CastSphere(from, along, radius, math.Inf(1))
			def := shell(from, along)
			def.Shape.Radius = radius
			flown := predict(t, w, def, 1, 20).Contacts
			if ok != (len(flown) > 0) {
				t.Fatalf("%v: the sweep hits: %v; a shell meets %v", shape.Kind, ok, flown)
			}
			if ok {
				hits++
				checkNear(t, "the distance", hit.Distance, flown[0].Time, 1e-6)
				checkNearPoint(t, "the centre", hit.Point.Add(hit.Normal.Mul(radius)), from.Add(along.Mul(hit.Distance)), 1e-9)
				if _, early := w.CastSphere(from, along, radius, hit.Distance-1e-6); early {
					t.Errorf("%v: it hits beyond its reach", shape.Kind)
				}
			}
		}
		if hits < 50 {
			t.Errorf("%v: only %d hits", shape.Kind, hits)
		}
	}
}

func TestSweptSphereThatStartsInOrOnABody(t *testing.T) {
	w := newWorld(t, vacuum)
	add(t, w, ground(stone))
	add(t, w, box(v3{2, 2, 2}, v3{10, 1, 0}, 5, stone))
	if hit, ok := w.CastSphere(v3{0, 0.2, 0}, v3{0, 1, 0}, 0.5, 9); !ok || hit.Distance != 0 || hit.Point.Len() > 1e-12 {
		t.Errorf("from within the ground: %+v, %v", hit, ok)
	}
	hit, _ := w.CastSphere(v3{0, 0.5, 0}, v3{1, 0, 0}, 0.5, 20)
	checkNear(t, "the way along the ground to a loose box", hit.Distance, 8.5, 1e-9)
	for _, radius := range []float64{-1, math.NaN(), math.Inf(1)} {
		if _, ok := w.CastSphere(v3{0, 5, 0}, v3{0, -1, 0}, radius, 9); ok {
			t.Errorf("a radius of %g hits", radius)
		}
	}
}
