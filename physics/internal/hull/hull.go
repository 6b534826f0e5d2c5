// Package hull is convex polyhedra: how they are wrapped around points, and what they weigh.
package hull

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Hull is a convex solid with flat faces. It never changes.
type Hull struct {
	Corners   []vec.V
	Faces     []Face
	Mass      Mass
	Thickness float64 // m: half its width across the face that is nearest to its centre of mass

	around [][]int32 // by corner: its faces
}

// Face is a convex polygon in the plane where the product with Normal is Offset.
type Face struct {
	Normal  vec.V // outward
	Offset  float64
	Outline []vec.V // counter-clockwise from outside
}

// Support returns the corner that lies farthest in a direction.
func (h *Hull) Support(direction vec.V) vec.V { return h.Corners[vec.Farthest(h.Corners, direction)] }

// Facing returns the face at that corner which best faces the direction.
func (h *Hull) Facing(direction vec.V) *Face {
	face, _ := h.FacingAt(vec.Farthest(h.Corners, direction), direction)
	return face
}

// FacingAt returns the face at any corner which best faces a unit vector, and the cosine between them.
func (h *Hull) FacingAt(corner int, direction vec.V) (best *Face, most float64) {
	for _, i := range h.around[corner] {
		if cos := h.Faces[i].Normal.Dot(direction); best == nil || cos > most {
			best, most = &h.Faces[i], cos
		}
	}
	return best, most
}

// Under returns the face whose plane a point is highest above, and that height. The distance is no less.
func (h *Hull) Under(p vec.V) (top *Face, height float64) {
	top, height = &h.Faces[0], math.Inf(-1)
	for i := range h.Faces {
		if f := &h.Faces[i]; p.Dot(f.Normal)-f.Offset > height {
			top, height = f, p.Dot(f.Normal)-f.Offset
		}
	}
	return top, height
}

// Nearest returns the signed distance from the surface to a point, and the outward normal at the nearest place.
func (h *Hull) Nearest(p vec.V) (distance float64, normal vec.V) {
	top, height := h.Under(p)
	if height <= 0 {
		return height, top.Normal
	}
	away, beside := FromOutline(top.Outline, top.Normal, p)
	if !beside {
		return height, top.Normal
	}
	for i := range h.Faces {
		if f := &h.Faces[i]; f != top && p.Dot(f.Normal) > f.Offset {
			if other, beside := FromOutline(f.Outline, f.Normal, p); beside && other.LenSq() < away.LenSq() {
				away = other
			}
		}
	}
	if normal, distance = away.Direction(); distance <= height {
		return height, top.Normal
	}
	return distance, normal
}

// FromOutline returns the shortest way from the edge of a convex polygon to a point beside it, or
// false for a point straight over or under it. The outline runs counter-clockwise about the normal.
func FromOutline(outline []vec.V, normal, p vec.V) (away vec.V, beside bool) {
	from := outline[len(outline)-1]
	for _, to := range outline {
		if edge, offset := to.Sub(from), p.Sub(from); edge.Cross(offset).Dot(normal) < 0 {
			if along := offset.Dot(edge); along >= edge.LenSq() {
				offset = p.Sub(to)
			} else if along > 0 {
				offset = offset.AddScaled(edge, -along/edge.LenSq())
			}
			if !beside || offset.LenSq() < away.LenSq() {
				away, beside = offset, true
			}
		}
		from = to
	}
	return away, beside
}

// Ray returns the distance, at most reach, at which a ray from outside enters the hull, and the normal there.
func (h *Hull) Ray(origin, direction vec.V, reach float64) (in float64, normal vec.V, ok bool) {
	in = math.Inf(-1)
	for i := range h.Faces {
		f := &h.Faces[i]
		switch height, closing := origin.Dot(f.Normal)-f.Offset, -direction.Dot(f.Normal); {
		case closing > 0 && height/closing > in:
			in, normal = height/closing, f.Normal
		case closing < 0:
			reach = min(reach, height/closing)
		case closing == 0 && height > 0:
			return 0, normal, false
		}
	}
	return in, normal, in >= 0 && in <= reach
}
