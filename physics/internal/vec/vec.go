// Package vec is the vector of the inner loops. The compiler keeps a struct in
// registers, which it cannot do with the array behind mgl64.Vec3.
package vec

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// V is a point or a direction.
type V struct{ X, Y, Z float64 }

// From converts a vector of the public API.
func From(a mgl64.Vec3) V { return V{a[0], a[1], a[2]} }

// Vec3 converts a to a vector of the public API.
func (a V) Vec3() mgl64.Vec3 { return mgl64.Vec3{a.X, a.Y, a.Z} }

// Add returns a + b.
func (a V) Add(b V) V { return V{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a - b.
func (a V) Sub(b V) V { return V{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Scale returns a s.
func (a V) Scale(s float64) V { return V{a.X * s, a.Y * s, a.Z * s} }

// AddScaled returns a + b s.
func (a V) AddScaled(b V, s float64) V { return V{a.X + b.X*s, a.Y + b.Y*s, a.Z + b.Z*s} }

// Dot returns the scalar product.
func (a V) Dot(b V) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Len returns the length.
func (a V) Len() float64 { return math.Sqrt(a.Dot(a)) }
