package shape

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// spine returns half the length of the line between the centres of a capsule's ends.
func spine(s Size) float64 { return s.Half.Y - s.Radius }

func nearestOnCapsule(s Size, p vec.V) (float64, vec.V) {
	outward, r := radial(p)
	beyond := math.Abs(p.Y) - spine(s)
	if beyond <= 0 {
		return r - s.Radius, outward
	}
	distance, nr, ny := nearestOnPoint(r, math.Copysign(beyond, p.Y))
	return distance - s.Radius, revolved(outward, nr, ny)
}

func supportOfCapsule(s Size, d vec.V) vec.V {
	return vec.V{Y: math.Copysign(spine(s), d.Y)}.AddScaled(d, s.Radius)
}

func extentsOfCapsule(s Size) (thickness, bound float64) { return s.Radius, s.Half.Y }

func faceOfCapsule(s Size, d vec.V, f *Face) {
	f.line(vec.V{Y: -spine(s)}.AddScaled(d, s.Radius), vec.V{Y: spine(s)}.AddScaled(d, s.Radius))
}

func massOfCapsule(s Size) Mass {
	r, half := s.Radius, spine(s)
	ends := 2 * r / (2*r + 3*half) // their share of the volume
	axial := (1-ends)*r*r/2 + ends*SphereInertia*r*r
	across := (1-ends)*(r*r/4+half*half/3) + ends*(SphereInertia*r*r+half*half+0.75*half*r)
	return Mass{Volume: math.Pi * r * r * (2*half + 4*r/3), Inertia: vec.V{X: across, Y: axial, Z: across}}
}
