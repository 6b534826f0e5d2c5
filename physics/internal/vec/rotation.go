package vec

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Quat is a rotation, as a unit quaternion.
type Quat struct {
	V V
	W float64
}

// FromQuat converts a rotation of the public API.
func FromQuat(q mgl64.Quat) Quat { return Quat{From(q.V), q.W} }

// Quat converts q to a rotation of the public API.
func (q Quat) Quat() mgl64.Quat { return mgl64.Quat{W: q.W, V: q.V.Vec3()} }

// Turned returns q followed by a turn about the world axis along turn, by its length in radians.
func (q Quat) Turned(turn V) Quat {
	// A series spares the sine and cosine at ordinary spins; it errs by less than 1e-10 rad.
	var sinc, cos float64
	if x := turn.LenSq() / 4; x < 1 {
		xx := x * x
		sinc = 1 - x*(1.0/6) + xx*(1.0/120-x*(1.0/5040)) + xx*xx*(1.0/362880-x*(1.0/39916800)+xx*(1.0/6227020800))
		cos = 1 - x*(1.0/2) + xx*(1.0/24-x*(1.0/720)) + xx*xx*(1.0/40320-x*(1.0/3628800)+xx*(1.0/479001600))
	} else {
		half := math.Sqrt(x)
		sinc, cos = math.Sincos(half)
		sinc /= half
	}
	axis := turn.Scale(sinc / 2)
	v := q.V.Scale(cos).AddScaled(axis, q.W).Add(axis.Cross(q.V))
	w := cos*q.W - axis.Dot(q.V)
	unit := 1.5 - (v.LenSq()+w*w)/2 // one Newton step keeps the length at 1
	return Quat{v.Scale(unit), w * unit}
}

// Basis returns the turned axes.
func (q Quat) Basis() Basis {
	x, y, z, w := q.V.X, q.V.Y, q.V.Z, q.W
	return Basis{
		{1 - 2*(y*y+z*z), 2 * (x*y + w*z), 2 * (x*z - w*y)},
		{2 * (x*y - w*z), 1 - 2*(x*x+z*z), 2 * (y*z + w*x)},
		{2 * (x*z + w*y), 2 * (y*z - w*x), 1 - 2*(x*x+y*y)},
	}
}

// Basis is the x, y and z axes of a body, in world coordinates.
type Basis [3]V

// Local expresses a world vector along the axes.
func (b *Basis) Local(a V) V { return V{b[0].Dot(a), b[1].Dot(a), b[2].Dot(a)} }

// World is the inverse of Local.
func (b *Basis) World(a V) V { return b[0].Scale(a.X).AddScaled(b[1], a.Y).AddScaled(b[2], a.Z) }

// Tensor returns the tensor that scales along each axis by that part of diagonal.
func (b *Basis) Tensor(diagonal V) Tensor {
	x, y, z := V{b[0].X, b[1].X, b[2].X}, V{b[0].Y, b[1].Y, b[2].Y}, V{b[0].Z, b[1].Z, b[2].Z}
	scale := func(a V) V { return V{a.X * diagonal.X, a.Y * diagonal.Y, a.Z * diagonal.Z} }
	sx, sy := scale(x), scale(y)
	return Tensor{XX: sx.Dot(x), XY: sx.Dot(y), XZ: sx.Dot(z), YY: sy.Dot(y), YZ: sy.Dot(z), ZZ: scale(z).Dot(z)}
}

// Tensor is a symmetric 3×3 matrix, such as a moment of inertia.
type Tensor struct{ XX, XY, XZ, YY, YZ, ZZ float64 }

// Apply returns the product of t and a.
func (t *Tensor) Apply(a V) V {
	return V{t.XX*a.X + t.XY*a.Y + t.XZ*a.Z, t.XY*a.X + t.YY*a.Y + t.YZ*a.Z, t.XZ*a.X + t.YZ*a.Y + t.ZZ*a.Z}
}

// Identity returns the rotation that turns nothing.
func Identity() Quat { return Quat{W: 1} }

// Inverse returns the rotation that undoes q.
func (q Quat) Inverse() Quat { return Quat{q.V.Neg(), q.W} }

// Mul returns the rotation p followed by q.
func (q Quat) Mul(p Quat) Quat {
	return Quat{p.V.Scale(q.W).AddScaled(q.V, p.W).Add(q.V.Cross(p.V)), q.W*p.W - q.V.Dot(p.V)}
}

// Rotate returns a turned by q.
func (q Quat) Rotate(a V) V {
	t := q.V.Cross(a).Scale(2)
	return a.AddScaled(t, q.W).Add(q.V.Cross(t))
}

// Since returns the least turn that takes the rotation p to q: the inverse of Turned.
func (q Quat) Since(p Quat) V {
	if q == p {
		return V{}
	}
	change := q.Mul(p.Inverse())
	axis, sin := change.V.Direction()
	return axis.Scale(math.Copysign(2*math.Atan2(sin, math.Abs(change.W)), change.W))
}

// Unit returns q scaled to a length of 1.
func (q Quat) Unit() Quat {
	scale := 1 / math.Sqrt(q.V.LenSq()+q.W*q.W)
	return Quat{q.V.Scale(scale), q.W * scale}
}

// Plus returns the sum of two tensors, the second of them scaled.
func (t Tensor) Plus(u Tensor, s float64) Tensor {
	return Tensor{t.XX + u.XX*s, t.XY + u.XY*s, t.XZ + u.XZ*s, t.YY + u.YY*s, t.YZ + u.YZ*s, t.ZZ + u.ZZ*s}
}

// Principal returns the rotation to the axes along which t only scales, and by how much, by Jacobi's method.
func (t *Tensor) Principal() (Quat, V) {
	const sweeps = 8 // each squares the error
	q := Identity()
	for i := range 3 * sweeps {
		axes := q.Basis()
		about, u, v := axes[i%3], axes[(i+1)%3], axes[(i+2)%3]
		if uv, uu, vv := u.Dot(t.Apply(v)), u.Dot(t.Apply(u)), v.Dot(t.Apply(v)); math.Abs(uv) > 1e-15*(uu+vv) {
			q = q.Turned(about.Scale(math.Atan(2*uv/(uu-vv)) / 2))
		}
	}
	axes := q.Basis()
	return q, V{axes[0].Dot(t.Apply(axes[0])), axes[1].Dot(t.Apply(axes[1])), axes[2].Dot(t.Apply(axes[2]))}
}
