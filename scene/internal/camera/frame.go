package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Frame is a right-handed set of unit axes.
type Frame struct{ X, Y, Z mgl64.Vec3 }

// Upright is the world's own frame.
var Upright = Frame{Right, Up, Forward.Mul(-1)}

// Turned is the frame that a rotation makes of the world's.
func Turned(q mgl64.Quat) Frame {
	m := q.Mat4()
	return Frame{mgl64.Vec3{m[0], m[1], m[2]}, mgl64.Vec3{m[4], m[5], m[6]}, mgl64.Vec3{m[8], m[9], m[10]}}
}

// Out is the vector that has some components along the frame's axes.
func (f *Frame) Out(v mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{
		f.X[0]*v[0] + f.Y[0]*v[1] + f.Z[0]*v[2], f.X[1]*v[0] + f.Y[1]*v[1] + f.Z[1]*v[2], f.X[2]*v[0] + f.Y[2]*v[1] + f.Z[2]*v[2],
	}
}

// In is a vector's components along them.
func (f *Frame) In(v mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{v.Dot(f.X), v.Dot(f.Y), v.Dot(f.Z)} }

// Standing is the frame whose Y is up and whose forward, -Z, points as nearly
// along toward as it can. Where toward runs along up and so says nothing, the
// forward blends into the world's up (or its forward, on level ground).
func Standing(up, toward mgl64.Vec3) Frame {
	y := unit(up, Up)
	flatten := func(v mgl64.Vec3) mgl64.Vec3 { return v.Sub(y.Mul(v.Dot(y))) }
	fallback := flatten(Up)
	if math.Abs(y.Y()) > 0.99 {
		fallback = flatten(Forward)
	}
	fallback = fallback.Normalize()

	const blend = 0.15 // the sine of the angle within which the fallback takes over
	forward := flatten(unit(toward, y))
	if lean := forward.Len(); lean < blend {
		// Swing through the angle between the two: adding them could cancel.
		angle := math.Atan2(fallback.Cross(forward).Dot(y), fallback.Dot(forward))
		forward = mgl64.QuatRotate(angle*lean/blend, y).Rotate(fallback)
	}
	z := forward.Normalize().Mul(-1)
	return Frame{y.Cross(z), y, z}
}

func unit(v, fallback mgl64.Vec3) mgl64.Vec3 {
	if length := v.Len(); length > 1e-12 {
		return v.Mul(1 / length)
	}
	return fallback
}
