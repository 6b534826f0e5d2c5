package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Explode pushes the loose bodies near a point straight away from it, and wakes them. Each gets
// an impulse, in N·s, that fades evenly to 0 as its nearest point goes from the centre to radius.
// Nothing shelters a body, but a held one stays. Values that are not finite, or not positive, do nothing.
// The next Record carries the blast, so that it pushes a predicted shell too.
func (w *World) Explode(centre mgl64.Vec3, radius, impulse float64) {
	blast := body.Blast{Centre: vec.From(centre), Radius: radius, Impulse: impulse}
	if !(radius > 0 && impulse > 0 && blast.Centre.LenSq()+radius+impulse <= math.MaxFloat64) {
		return
	}
	w.blasts = append(w.blasts, blast)
	box := broadphase.Around(blast.Centre, blast.Centre, radius)
	w.bodies.Settle()
	w.bodies.LooseNear(&box, func(b *body.Body) {
		if impulse, point, reached := blast.On(b); reached {
			w.push(b, impulse, point)
		}
	})
}
