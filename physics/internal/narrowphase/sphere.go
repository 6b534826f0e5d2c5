package narrowphase

import "github.com/cannonade3d/cannonade/physics/internal/vec"

// skim is the share of its thickness by which a body may cut a corner without meeting it.
const skim = 0.005

// sphere finds the one point where sphere A meets any solid.
func (p *Pair) sphere(into *Manifolds) int {
	m, radius, offset := &into.All[0], p.A.Radius, p.A.Centre.Sub(p.B.Centre)
	distance, normal := p.B.Nearest(offset)
	gap := distance - radius
	if gap > p.reach(normal) {
		if p.Clearance.Gap = gap; p.B.Kind.Convex() {
			p.Clearance.Normal = normal
		}
		return 0
	}
	if p.Apart != (vec.V{}) && offset.Across(vec.V{Y: 1}) == (vec.V{}) && gap < -radius {
		normal = p.Apart
	}
	// The tangent plane is a wall that B may not fill: a ball would trip at the seam of
	// two floors, or glance off what it only passes. So ask where it really arrives.
	if gap > -skim*radius && -p.Travel.Dot(normal) > skim*radius {
		if touch, arrives := p.B.SphereCastOnLine(offset, p.Travel, radius*(1-skim)); arrives {
			normal, m.Travel, gap = touch.Normal, p.Travel.Scale(touch.Time), -skim*radius
		} else {
			distance, normal = p.B.Nearest(offset.Add(p.Travel))
			if m.Travel, gap = p.Travel, max(distance-radius, 0); gap > p.Margin || p.Travel.Dot(normal) > skim*radius {
				return 0
			}
		}
		gap -= m.Travel.Dot(normal)
	}
	m.Normal, m.Count = normal, 1
	m.Points[0] = Point{p.A.Centre.AddScaled(normal, -radius), gap}
	return 1
}
