package bank

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

// Face is a flat side of a shape, in the shape's own frame.
type Face struct {
	Normal, Point mgl64.Vec3 // the point is well inside the face
	lo, hi        mgl64.Vec3 // bounds around it
}

// Planes that are within these are one. The triangles of a flat wall differ a little, since files hold float32.
const (
	sameNormal = 1e-4
	samePlane  = 1e-3 // m
)

// Has reports whether a point of the shape, with its normal, lies in the face's plane.
func (f *Face) Has(point, normal mgl64.Vec3) bool {
	apart := point.Sub(f.Point)
	return f.Normal.Sub(normal).Len() < sameNormal && math.Abs(apart.Dot(f.Normal)) < samePlane+sameNormal*apart.Len()
}

// probe casts rays at a shape, so that few kinds of shape need be known here.
type probe struct {
	*physics.World
	lo, hi mgl64.Vec3
}

func newProbe(shape physics.Shape) probe {
	world, _ := physics.NewWorld(physics.WorldDef{}) // the defaults are valid
	_, _ = world.Add(physics.BodyDef{Shape: shape})  // so is a scene's shape
	lo, hi := shape.Bounds(mgl64.QuatIdent())
	return probe{world, lo, hi}
}

// Faceted reports whether a shape is made of flat faces only, perhaps too many to list.
func Faceted(shape physics.Shape) bool {
	return shape.Kind == physics.Hull || shape.Kind == physics.Model || shape.Kind == physics.Terrain
}

// FaceAt returns the face of a faceted shape at a point of it.
func FaceAt(shape physics.Shape, point, normal mgl64.Vec3) Face {
	return newProbe(shape).faceAt(point, normal)
}

// faceAt finds how far a face reaches along spokes, from the outside in, since it may have holes.
func (p probe) faceAt(point, normal mgl64.Vec3) Face {
	const spokes, shrink, above = 16, 0.75, 0.01
	f, turn := Face{normal, point, point, point}, mgl64.QuatBetweenVectors(mgl64.Vec3{0, 1, 0}, normal)
	for spoke := range spokes {
		x, z := math.Sincos(2 * math.Pi * float64(spoke) / spokes)
		along, reach := turn.Rotate(mgl64.Vec3{x, 0, z}), p.hi.Sub(p.lo).Len()
		for ; reach > above; reach *= shrink {
			hit, met := p.CastRay(point.Add(along.Mul(reach*shrink)).Add(normal.Mul(above)), normal.Mul(-1), 2*above)
			if met && f.Has(hit.Point, hit.Normal) {
				break
			}
		}
		for axis, end := range point.Add(along.Mul(reach)) {
			f.lo[axis], f.hi[axis] = min(f.lo[axis], max(end, p.lo[axis])-samePlane), max(f.hi[axis], min(end, p.hi[axis])+samePlane)
		}
	}
	return f
}

// Faces returns a shape's flat sides. Of a hull it gives the largest, and of a model or a terrain the broad ones that
// show from outside: a side is flat where neighbouring rays meet one plane.
func Faces(shape physics.Shape) (faces []Face) {
	if shape.Kind == physics.Hull {
		return facesOfHull(shape)
	}
	p := newProbe(shape)
	middle, half := p.lo.Add(p.hi).Mul(0.5), p.hi.Sub(p.lo).Mul(0.5)
	for side := range 6 {
		axis, sign := side/2, float64(1-side%2*2)
		cast := func(u, v float64) (physics.Hit, bool) {
			from, along := middle, mgl64.Vec3{}
			from[axis] += 2 * sign * max(half[axis], physics.MinDimension/2)
			from[(axis+1)%3] += u * half[(axis+1)%3]
			from[(axis+2)%3] += v * half[(axis+2)%3]
			along[axis] = -sign
			return p.CastRay(from, along, math.Inf(1))
		}
		for _, at := range [...][2]float64{{0, 0}, {0.4, 0.4}, {-0.4, 0.4}, {0.4, -0.4}, {-0.4, -0.4}} {
			hit, flat := cast(at[0], at[1])
			face := Face{hit.Normal, hit.Point, p.lo, p.hi}
			for _, by := range [...][2]float64{{0.1, 0}, {-0.1, 0}, {0, 0.1}, {0, -0.1}} {
				beside, met := cast(at[0]+by[0], at[1]+by[1])
				flat = flat && met && face.Has(beside.Point, beside.Normal)
			}
			if flat && !slices.ContainsFunc(faces, func(known Face) bool { return known.Has(face.Point, face.Normal) }) {
				faces = append(faces, face)
			}
		}
	}
	return faces
}

func facesOfHull(hull physics.Shape) (faces []Face) {
	const most = 24
	for corners := range hull.Faces() {
		f := Face{lo: corners[0], hi: corners[0]}
		for i, corner := range corners {
			f.Normal = f.Normal.Add(corner.Sub(corners[0]).Cross(corners[(i+1)%len(corners)].Sub(corners[0])))
			f.Point = f.Point.Add(corner.Mul(1 / float64(len(corners))))
			for axis, x := range corner {
				f.lo[axis], f.hi[axis] = min(f.lo[axis], x-samePlane), max(f.hi[axis], x+samePlane)
			}
		}
		faces = append(faces, f)
	}
	slices.SortStableFunc(faces, func(a, b Face) int { return cmp.Compare(b.Normal.Len(), a.Normal.Len()) }) // twice the area, so far
	faces = faces[:min(len(faces), most)]
	for i := range faces {
		faces[i].Normal = faces[i].Normal.Normalize()
	}
	return faces
}

// nearest returns the point of the bounds that is nearest to a point in the face's plane.
func (f *Face) nearest(point mgl64.Vec3) mgl64.Vec3 {
	for i := range point {
		point[i] = mgl64.Clamp(point[i], f.lo[i], f.hi[i])
	}
	return point
}

// beyond returns how far outside the bounds a point is.
func (f *Face) beyond(point mgl64.Vec3) float64 { return f.nearest(point).Sub(point).Len() }

// clip returns the shares of the way from a to b between which it is within slack of the bounds.
func (f *Face) clip(a, b mgl64.Vec3, slack float64) (from, to float64, crosses bool) {
	from, to = 0, 1
	for i := range a {
		enters, leaves := (f.lo[i]-slack-a[i])/(b[i]-a[i]), (f.hi[i]+slack-a[i])/(b[i]-a[i])
		from, to = max(from, min(enters, leaves)), min(to, max(enters, leaves))
	}
	return from, to, from <= to
}
