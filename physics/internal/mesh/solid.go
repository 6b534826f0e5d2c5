package mesh

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/hull"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Solid is a model as a thing with an inside.
type Solid struct {
	Parts  []*hull.Hull // the largest first
	Mass   hull.Mass
	closed bool
}

// Solid returns the model's inside, which is worked out at the first call.
func (m *Model) Solid() *Solid {
	m.once.Do(m.fill)
	return &m.solid
}

func (m *Model) fill() {
	s := &m.solid
	s.Parts = m.decompose()
	moments := hull.Moments{Origin: m.Lo.Lerp(m.Hi, 0.5)}
	if m.watertight() {
		within := moments
		for i := range m.triangles {
			t := m.triangle(int32(i))
			within.Add(t.A, t.B, t.C)
		}
		// The two sides of a sheet also close each other, around nothing but rounding.
		s.Mass, s.closed = within.Mass()
		s.closed = s.closed && s.Mass.Volume > 1e-3*s.Parts[0].Mass.Volume
	}
	if !s.closed {
		for _, part := range s.Parts {
			part.AddTo(&moments)
		}
		s.Mass, _ = moments.Mass()
	}
	s.Mass.Enclose(m.Vertices)
}

// watertight reports whether each edge is run along as often one way as the other. It sums
// a hash of each, which changes its sign with the direction, and so needs no table of edges.
func (m *Model) watertight() bool {
	mix := func(h uint64) uint64 { return (h ^ h>>31) * 0x9e3779b97f4a7c15 }
	scale := (1 << 24) / m.Hi.Sub(m.Lo).Len() // corners that differ by rounding count as one
	hash := func(p vec.V) (h uint64) {
		for _, x := range [...]float64{p.X, p.Y, p.Z} {
			h = mix(mix(h + uint64(int64(math.Round(x*scale))) + 1))
		}
		return h
	}
	var sum uint64
	for i := range m.triangles {
		t := m.triangle(int32(i))
		a, b, c := hash(t.A), hash(t.B), hash(t.C)
		sum += a*(mix(b)-mix(c)) + b*(mix(c)-mix(a)) + c*(mix(a)-mix(b))
	}
	return sum == 0
}

// Holds reports whether a point is within a closed model: a ray from it then leaves by more sides than it enters.
func (m *Model) Holds(p vec.V) bool {
	if distanceSq(m.Lo, m.Hi, p) > 0 || !m.Solid().closed {
		return false
	}
	ray, winding := Probe{Origin: p, Travel: vec.V{X: 0.3183, Y: 0.8862, Z: 0.2718}, Reach: math.MaxFloat64}, 0.0
	m.Search(&ray, func(t Triangle) float64 {
		if at := t.Ray(p, ray.Travel); at > 0 && at < ray.Reach {
			winding += math.Copysign(1, t.Area().Dot(ray.Travel))
		}
		return ray.Reach
	})
	return winding != 0
}
