package hull

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Mass is how a kilogram is spread evenly through a solid.
type Mass struct {
	Volume    float64  // m³
	Centre    vec.V    // m, along the solid's axes
	Inertia   vec.V    // m² about the principal axes
	Principal vec.Quat // from the solid's axes to those; the zero value is no turn
	Radius    float64  // m from Centre to the farthest point; 0 if that is not known
}

// Enclose widens the Radius to hold some points.
func (m *Mass) Enclose(points []vec.V) {
	farthest := m.Radius * m.Radius
	for _, p := range points {
		farthest = max(farthest, p.Sub(m.Centre).LenSq())
	}
	m.Radius = math.Sqrt(farthest)
}

// Moments sums the volume within a closed surface of triangles, as tetrahedra from an origin near it.
type Moments struct {
	Origin vec.V
	volume float64
	first  vec.V
	second vec.Tensor
}

// Add takes in a triangle. All must turn the same way, as seen from outside.
func (m *Moments) Add(a, b, c vec.V) {
	a, b, c = a.Sub(m.Origin), b.Sub(m.Origin), c.Sub(m.Origin)
	volume, sum := a.Dot(b.Cross(c))/6, a.Add(b).Add(c)
	m.volume, m.first = m.volume+volume, m.first.AddScaled(sum, volume/4)
	for _, p := range [...]vec.V{a, b, c, sum} {
		m.second = m.second.Plus(p.Inertia(), volume/20)
	}
}

// Mass returns the result, or false if no solid could have it.
func (m *Moments) Mass() (Mass, bool) {
	centre := m.first.Scale(1 / m.volume)
	inertia := vec.Tensor{}.Plus(m.second, 1/m.volume).Plus(centre.Inertia(), -1)
	principal, i := inertia.Principal()
	possible := min(i.X+i.Y-i.Z, i.Y+i.Z-i.X, i.Z+i.X-i.Y) > 0 && i.RoughLen() < math.MaxFloat64
	return Mass{Volume: math.Abs(m.volume), Centre: m.Origin.Add(centre), Inertia: i, Principal: principal}, possible
}
