package mesh

// passage is a probe in the units of a model's boxes. The assembly knows its layout.
type passage struct {
	from  [6]float64 // the origin, as the three sides by which it enters see it, and the three by which it leaves
	pace  [3]float64 // time for each unit
	sides [6]uint8   // which those are
}

func (m *Model) passage(p *Probe) (through passage) {
	s := p.slabs()
	lo, hi, inverse, unit := s.toLo.Sub(m.Lo).Vec3(), s.toHi.Sub(m.Lo).Vec3(), s.inverse.Vec3(), m.unit.Vec3()
	for axis := range 3 {
		toLo, toHi := axis, axis+3
		if inverse[axis] < 0 {
			toLo, toHi = toHi, toLo
		}
		through.from[toLo], through.from[toHi], through.pace[axis] = lo[axis]/unit[axis], hi[axis]/unit[axis], inverse[axis]*unit[axis]
		through.sides[toLo], through.sides[toHi] = least[axis], greatest[axis]
	}
	return through
}

// enterEach returns a bit for each of a node's boxes that a probe enters within reach, and notes when. Times are as bits.
func enterEach(n *node, p *passage, reach int64, times *[4]int64) (met uint8) {
	for i := range times {
		time := func(side int) int64 {
			return bits((float64(n.sides[p.sides[side]][i])-p.from[side])*p.pace[side%3] + 0) // the sum has no negative zero
		}
		if times[i] = max(time(0), time(1), time(2), 0); times[i] <= min(time(3), time(4), time(5), reach) {
			met |= 1 << i
		}
	}
	return met
}
