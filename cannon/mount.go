package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// mount is the frame of a gun's yaw and pitch. The zero value is level, and has the world's axes.
type mount struct {
	leans           bool
	right, up, back mgl64.Vec3 // its x, y and z
}

// init takes the shortest turn from the world's up to the mount's.
func (m *mount) init(up mgl64.Vec3) {
	if up.X() == 0 && up.Z() == 0 && up.Y() >= 0 {
		return
	}
	largest := max(math.Abs(up[0]), math.Abs(up[1]), math.Abs(up[2]))
	up = mgl64.Vec3{up[0] / largest, up[1] / largest, up[2] / largest}.Normalize() // its square stays finite
	x, y, z := up.Elem()
	towardX, towardZ := 1.0, 0.0 // upside down, any axis is as short: keep yaw 0 along -z
	if lean := levelLength(up); lean > 1e-150 {
		towardX, towardZ = x/lean, z/lean
	}
	*m = mount{
		leans: true, up: up,
		right: mgl64.Vec3{1 - (1-y)*towardX*towardX, -x, -(1 - y) * towardX * towardZ},
		back:  mgl64.Vec3{-(1 - y) * towardX * towardZ, -z, 1 - (1-y)*towardZ*towardZ},
	}
}

// local returns a vector of the world in the mount's axes.
func (m *mount) local(v mgl64.Vec3) mgl64.Vec3 {
	if !m.leans {
		return v
	}
	return mgl64.Vec3{v.Dot(m.right), v.Dot(m.up), v.Dot(m.back)}
}

// direction returns the unit vector along the barrel, in the world.
func (m *mount) direction(yaw, pitch float64) mgl64.Vec3 {
	d := Direction(yaw, pitch)
	if !m.leans {
		return d
	}
	return m.right.Mul(d[0]).Add(m.up.Mul(d[1])).Add(m.back.Mul(d[2]))
}

// anglesOf is the inverse of direction.
func (m *mount) anglesOf(v mgl64.Vec3) (yaw, pitch float64) { return anglesOf(m.local(v)) }

// yawsFacing returns the two yaws at which a barrel of some pitch, seen from above, is in line with a way.
// At either it may point along the way or against it. Where it is never in line, both are the nearest yaw.
func (m *mount) yawsFacing(way mgl64.Vec3, pitch float64) [2]float64 {
	left := m.local(mgl64.Vec3{way.Z(), 0, -way.X()})
	towardLeft, _ := anglesOf(left)
	cosine := -left.Y() * math.Tan(pitch) / max(levelLength(left), math.SmallestNonzeroFloat64)
	apart := math.Acos(mgl64.Clamp(cosine, -1, 1))
	return [2]float64{towardLeft - apart, towardLeft + apart}
}

func level(v mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{v.X(), 0, v.Z()} }

func levelLength(v mgl64.Vec3) float64 { return math.Sqrt(v[0]*v[0] + v[2]*v[2]) }

// anglesOf is the inverse of Direction. A vertical or zero vector has yaw 0.
func anglesOf(v mgl64.Vec3) (yaw, pitch float64) {
	// Subtracting from zero, unlike negating, never makes -0, which Atan2 reads as a side.
	return wholeInDegrees(math.Atan2(0-v.X(), 0-v.Z())), wholeInDegrees(math.Atan2(v.Y(), levelLength(v)))
}

// wholeInDegrees moves an angle by its last bit, if need be, so that it survives being written in degrees.
func wholeInDegrees(angle float64) float64 { return mgl64.DegToRad(mgl64.RadToDeg(angle)) }

// shortWay returns the same angle, from -π to π.
func shortWay(angle float64) float64 { return math.Remainder(angle, 2*math.Pi) }
