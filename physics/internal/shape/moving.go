package shape

import "github.com/cannonade3d/cannonade/physics/internal/vec"

// Moving is a solid at the end of a step, with where it was at the start. In between, its centre
// of mass is taken to go straight and the solid to turn about it steadily.
type Moving struct {
	Rotation vec.Quat
	Solid
	Arm            vec.V // m from its centre to its centre of mass, along its own axes
	Origin         vec.V // m: its centre of mass at the start
	OriginRotation vec.Quat
}

// CentreOfMass returns where that is at the end of the step.
func (m *Moving) CentreOfMass() vec.V {
	if m.Arm == (vec.V{}) {
		return m.Centre
	}
	return m.Centre.Add(m.Axes.World(m.Arm))
}

// Place sets the end of the step.
func (m *Moving) Place(centreOfMass vec.V, rotation vec.Quat) {
	m.Centre, m.Rotation = centreOfMass, rotation
	if m.Kind != Sphere {
		m.Axes = rotation.Basis()
	}
	if m.Arm != (vec.V{}) {
		m.Centre = centreOfMass.Sub(m.Axes.World(m.Arm))
	}
}

// Stay makes the start of the step the same as its end.
func (m *Moving) Stay() { m.Origin, m.OriginRotation = m.CentreOfMass(), m.Rotation }

// Shift returns how far the centre of mass goes in the step.
func (m *Moving) Shift() vec.V { return m.CentreOfMass().Sub(m.Origin) }

// Turn returns how far the solid turns in the step. A sphere's turning changes nothing, and counts as none.
func (m *Moving) Turn() vec.V {
	if m.Kind == Sphere {
		return vec.V{}
	}
	return m.Rotation.Since(m.OriginRotation)
}

// At returns the solid after a share of the step.
func (m *Moving) At(share float64) Solid {
	then := *m
	if share < 1 {
		then.Place(m.Origin.Lerp(m.CentreOfMass(), share), m.OriginRotation.Turned(m.Turn().Scale(share)))
	}
	return then.Solid
}

// Carry gives a sweep the solid's motion. The step lasts for duration, and sweep.From is elapsed seconds into it.
func (m *Moving) Carry(sweep *Sweep, elapsed, duration float64) {
	sweep.Velocity, sweep.Spin, sweep.Arm = m.Shift().Scale(1/duration), m.Turn().Scale(1/duration), m.Arm
	sweep.Pivot = m.Origin.AddScaled(sweep.Velocity, elapsed)
	if sweep.Spin != (vec.V{}) {
		sweep.Rotation = m.OriginRotation.Turned(sweep.Spin.Scale(elapsed))
	}
}

// StartOffset returns a point's offset from the centre at the start of a sweep, as the solid's present axes see it.
func (s *Solid) StartOffset(sweep *Sweep, point vec.V) vec.V {
	offset := point.Sub(sweep.Pivot)
	if sweep.Spin != (vec.V{}) {
		offset = s.Axes.World(sweep.Rotation.Inverse().Rotate(offset))
	}
	return offset.Add(s.Axes.World(sweep.Arm))
}
