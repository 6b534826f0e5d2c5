package shape

import "github.com/cannonade3d/cannonade/physics/internal/vec"

func nearestOnTorus(s Size, p vec.V) (float64, vec.V) {
	outward, r := radial(p)
	distance, nr, ny := nearestOnPoint(r-s.Radius, p.Y)
	return distance - s.Half.Y, revolved(outward, nr, ny)
}

func supportOfTorus(s Size, d vec.V) vec.V {
	outward, _ := radial(d)
	return outward.Scale(s.Radius).AddScaled(d, s.Half.Y)
}

func extentsOfTorus(s Size) (thickness, bound float64) { return s.Half.Y, s.Radius + s.Half.Y }

// waitNearTorus returns a safe advance. The inner side of a torus curves toward the
// sphere, which counts as an extra pull that grows with the square of the speed.
func (s *Solid) waitNearTorus(sweep *Sweep, a *approach) float64 {
	axis := s.Axes[1]
	fromAxis := a.offset.Across(axis).Len()
	if fromAxis >= s.Radius {
		// Out here the tangent plane clears the whole ring.
		return timeToClose(a.gap, a.leaving, a.pull)
	}
	speed := a.velocity.Across(axis).Len() + a.swing // at most, in the plane of the ring
	for _, d := range [...]vec.V{s.Axes[0], s.Axes[2]} {
		speed += a.remaining * max(sweep.Segment.MaxAccelerationAlong(d, sweep.To), sweep.Segment.MaxAccelerationAlong(d.Neg(), sweep.To))
	}
	contact := s.Half.Y + sweep.Radius // from the ring to the sphere's centre at a touch
	fromRing := contact + a.gap
	curvature := (s.Radius - fromAxis) / ((fromAxis + 1e-12) * fromRing)
	curved := timeToClose(a.gap*(fromRing+contact)/(2*fromRing), a.leaving, a.pull+curvature*speed*speed)
	if a.gap > 0 {
		return max(curved, a.gap/(a.velocity.Len()+a.swing+sweep.Segment.MaxAcceleration()*a.remaining))
	}
	return curved
}
