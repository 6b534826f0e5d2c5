package physics

import (
	"math"
)

// Stats counts what a world holds.
type Stats struct {
	Bodies   int // fixed, moving and loose
	Awake    int // loose bodies in motion
	Contacts int // lasting contacts of those bodies in the last step
}

// Stats counts the bodies and contacts.
func (w *World) Stats() Stats {
	stats := Stats{Bodies: w.colliders.count + w.props.count + w.shells.count, Contacts: w.touching}
	for _, bodies := range w.movable() {
		for _, b := range bodies {
			if b != nil && b.awake() {
				stats.Awake++
			}
			if b != nil && b.regime == rolling {
				stats.Contacts++
			}
		}
	}
	return stats
}

// Hash returns a digest of the exact state of every loose or moving body.
// Worlds that were given the same calls have the same hash.
func (w *World) Hash() uint64 {
	hash := uint64(w.steps)
	for _, bodies := range w.movable() {
		for _, b := range bodies {
			if b == nil {
				continue
			}
			p, q, v, s := b.Centre, b.rotation, b.velocity, b.spin
			for _, x := range [...]float64{p.X, p.Y, p.Z, q.W, q.V.X, q.V.Y, q.V.Z, v.X, v.Y, v.Z, s.X, s.Y, s.Z} {
				hash = (hash ^ math.Float64bits(x)) * 0x9e3779b97f4a7c15
				hash ^= hash >> 29
			}
		}
	}
	return hash
}
