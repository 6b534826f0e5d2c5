package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/bvh"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Explode pushes the loose bodies near a point straight away from it, and wakes them. Each gets
// an impulse, in N·s, that fades evenly to 0 as its nearest point goes from the centre to radius.
// Nothing shelters a body. Values that are not finite, or not positive, do nothing.
func (w *World) Explode(centre mgl64.Vec3, radius, impulse float64) {
	at := vec.From(centre)
	if !(radius > 0 && impulse > 0 && at.LenSq()+radius+impulse <= math.MaxFloat64) {
		return
	}
	box := bvh.Around(at, at, radius)
	for _, g := range [...]*group{&w.props, &w.shells} {
		g.tree.Settle()
		g.near(&box, func(b *body) bool {
			distance, normal := b.Nearest(at.Sub(b.Centre))
			if distance = max(distance, 0); distance >= radius || b.regime == spent {
				return true
			}
			w.wake(b)
			away, _ := b.Centre.Sub(at).Direction()
			strength := min(impulse*(1-distance/radius), MaxSpeed/b.inverseMass)
			b.push(away.Scale(strength), at.AddScaled(normal, -distance).Sub(b.Centre))
			if b.free() {
				w.launch(b.shell, w.Time())
			}
			g.tree.Move(b.id, b.reach(w.law.Gravity))
			return true
		})
	}
}
