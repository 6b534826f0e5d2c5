package physics

import (
	"math"
	"slices"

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
	w.Detonate(w.NewBlast(centre, radius, impulse, false))
}

// Blast is an explosion that has not yet pushed anything. The zero value does nothing.
type Blast struct{ blast body.Blast }

// NewBlast begins an Explode, which Detonate ends. In between, the bodies that it breaks can be replaced by their pieces.
//
// With cover, the solid bodies as they now stand shelter a body if they hide both its nearest point and its centre of mass.
// Shells and fragments shelter nothing.
func (w *World) NewBlast(centre mgl64.Vec3, radius, impulse float64, cover bool) Blast {
	blast := body.Blast{Centre: vec.From(centre), Radius: radius, Impulse: impulse}
	if !(radius > 0 && impulse > 0 && blast.Centre.LenSq()+radius+impulse <= math.MaxFloat64) {
		return Blast{}
	}
	if cover {
		for _, b := range w.near(&blast, func(b *body.Body) bool { return !b.Shell && b.Fragment == 0 }) {
			blast.Shelters = append(blast.Shelters, body.Shelter{Handle: b.Handle, Solid: b.Solid})
		}
	}
	return Blast{blast}
}

// Blow is a blast reaching a body.
type Blow struct {
	Body    Body
	Tag     int
	Point   mgl64.Vec3 // m: the body's nearest
	Impulse mgl64.Vec3 // N·s
}

// Blows lists what a blast does to the bodies that have a Strength, fixed ones too. It changes nothing.
func (w *World) Blows(blast Blast) (blows []Blow) {
	for _, b := range w.near(&blast.blast, func(b *body.Body) bool { return b.Strength > 0 }) {
		if impulse, point, reached := blast.blast.On(b); reached {
			blows = append(blows, Blow{bodyOf(b.Handle), b.Tag, point.Vec3(), impulse.Vec3()})
		}
	}
	return blows
}

// Detonate lets a blast push the loose bodies that there now are.
func (w *World) Detonate(blast Blast) {
	if blast.blast.Radius == 0 {
		return
	}
	w.blasts = append(w.blasts, blast.blast)
	for _, b := range w.near(&blast.blast, (*body.Body).Loose) {
		if impulse, point, reached := blast.blast.On(b); reached {
			w.push(b, impulse, point)
		}
	}
}

// near returns the wanted solid bodies that a blast may reach, in the order of their slots.
func (w *World) near(blast *body.Blast, wanted func(*body.Body) bool) (found []*body.Body) {
	set, box := w.bodies, broadphase.Around(blast.Centre, blast.Centre, blast.Radius)
	set.Settle()
	for _, tree := range [...]*broadphase.Tree{&set.Colliders, &set.Solids, &set.Spheres} {
		tree.Overlapping(&box, func(slot int32) bool {
			if b := &set.All[slot]; wanted(b) {
				found = append(found, b)
			}
			return true
		})
	}
	slices.SortFunc(found, func(a, b *body.Body) int { return int(a.Slot - b.Slot) })
	return found
}
