package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

// referenceFlight shares no code with the product: it is the plain tick loop of a
// game engine or, for the true solution, classic Runge-Kutta in very small steps.
func referenceFlight(m flight.Model, position, velocity mgl64.Vec3, duration float64) (endPosition, endVelocity mgl64.Vec3) {
	acceleration := func(v mgl64.Vec3) mgl64.Vec3 {
		x, y, z := v[0]-m.Wind[0], v[1]-m.Wind[1], v[2]-m.Wind[2]
		brake := m.Drag * math.Sqrt(x*x+y*y+z*z)
		return mgl64.Vec3{-brake * x, -brake*y - m.Gravity, -brake * z}
	}
	for left := duration; left > 0; {
		a := acceleration(velocity)
		var dt float64
		if m.Integrator == flight.Exact {
			dt = min(left, max(duration/100, 0.02), 0.02/(m.Drag*velocity.Sub(m.Wind).Len()+math.Sqrt(m.Drag*m.Gravity)))
			v2 := velocity.Add(a.Mul(dt / 2))
			a2 := acceleration(v2)
			v3 := velocity.Add(a2.Mul(dt / 2))
			a3 := acceleration(v3)
			v4 := velocity.Add(a3.Mul(dt))
			position = position.Add(velocity.Add(v2.Add(v3).Mul(2)).Add(v4).Mul(dt / 6))
			velocity = velocity.Add(a.Add(a2.Add(a3).Mul(2)).Add(acceleration(v4)).Mul(dt / 6))
		} else {
			dt = 1 / m.TickRate
			next := velocity.Add(a.Mul(dt))
			if m.Integrator == flight.SemiImplicit {
				velocity = next
			}
			position, velocity = position.Add(velocity.Mul(min(dt, left))), next
		}
		left -= dt
	}
	return position, velocity
}

// referenceMiss fires a launch from its angles alone, and returns its distance from the target at its Time.
func referenceMiss(p Problem, l Launch) float64 {
	along := barrelAlong(l.Yaw, l.Pitch)
	end, _ := referenceFlight(p.Flight, p.From.Add(along.Mul(p.Barrel)), along.Mul(l.Speed), l.Time)
	return end.Sub(p.To.Add(p.TargetVelocity.Mul(l.Time))).Len()
}

// barrelAlong turns -z about x by the pitch, then about y by the yaw, as a scene graph does.
func barrelAlong(yaw, pitch float64) mgl64.Vec3 {
	return mgl64.Rotate3DY(yaw).Mul3(mgl64.Rotate3DX(pitch)).Mul3x1(mgl64.Vec3{0, 0, -1})
}
