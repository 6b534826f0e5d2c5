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
		switch {
		case m.Engine != flight.NoEngine:
			dt = 1 / m.TickRate
			if m.Engine == flight.Godot3 && left == duration {
				a[1] += m.Gravity
			}
			var move mgl64.Vec3
			move, velocity = referenceTick(m, velocity, a)
			position = position.Add(move.Mul(min(dt, left)))
		case m.Integrator == flight.Exact:
			dt = min(left, max(duration/100, 0.02), 0.02/(m.Drag*velocity.Sub(m.Wind).Len()+math.Sqrt(m.Drag*m.Gravity)))
			v2 := velocity.Add(a.Mul(dt / 2))
			a2 := acceleration(v2)
			v3 := velocity.Add(a2.Mul(dt / 2))
			a3 := acceleration(v3)
			v4 := velocity.Add(a3.Mul(dt))
			position = position.Add(velocity.Add(v2.Add(v3).Mul(2)).Add(v4).Mul(dt / 6))
			velocity = velocity.Add(a.Add(a2.Add(a3).Mul(2)).Add(acceleration(v4)).Mul(dt / 6))
		default:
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

// referenceTick takes an engine's steps one by one. It returns the tick's mean velocity, and the one that it leaves.
func referenceTick(m flight.Model, v, a mgl64.Vec3) (move, next mgl64.Vec3) {
	d, dt := m.Damping, 1/m.TickRate
	push := a.Mul(dt)
	capped := func(v mgl64.Vec3, top float64) mgl64.Vec3 { return v.Mul(min(1, top/v.Len())) }
	switch m.Engine {
	case flight.CannonES, flight.Bullet, flight.Cocos:
		v = v.Mul(math.Pow(1-d, dt)).Add(push)
	case flight.Godot3, flight.Godot4:
		v = v.Mul(1 - d*dt).Add(push)
	case flight.CocosPhysX:
		converted := (1 - math.Pow(1-d, dt)) / dt
		v = v.Add(push).Mul(1 - converted*dt)
	case flight.Jolt:
		v = capped(v.Add(push).Mul(1-d*dt), 500)
	case flight.Planck:
		v = capped(v.Add(push).Mul(1/(1+d*dt)), 2/dt)
	case flight.Rapier:
		for range 4 {
			v = capped(v.Add(push.Mul(0.25)), 400)
			move = move.Add(v.Mul(0.25))
		}
		return move, v.Mul(1 / (1 + d*dt))
	case flight.Minecraft:
		return v, v.Mul(1 - d).Add(push)
	default:
		v = v.Add(push).Mul(1 - d*dt)
	}
	return v, v
}

func referenceTarget(p Problem, t float64) mgl64.Vec3 {
	if p.TargetPath != nil {
		return p.TargetPath.At(t)
	}
	return p.To.Add(p.TargetVelocity.Mul(t)).Add(p.TargetAcceleration.Mul(t * t / 2))
}

// referenceMiss fires a launch from its angles alone, and returns its distance from the target at its Time.
func referenceMiss(p Problem, l Launch) float64 {
	along := referenceMount(p.Up).Rotate(barrelAlong(l.Yaw, l.Pitch))
	end, _ := referenceFlight(p.Flight, p.From.Add(along.Mul(p.Barrel)), along.Mul(l.Speed).Add(p.FromVelocity), l.Time)
	return end.Sub(referenceTarget(p, l.Time)).Len()
}

// barrelAlong turns -z about x by the pitch, then about y by the yaw, as a scene graph does.
func barrelAlong(yaw, pitch float64) mgl64.Vec3 {
	return mgl64.Rotate3DY(yaw).Mul3(mgl64.Rotate3DX(pitch)).Mul3x1(mgl64.Vec3{0, 0, -1})
}

// referenceMount tips y over to up, about the level axis that is square to both.
func referenceMount(up mgl64.Vec3) mgl64.Quat {
	axis := mgl64.Vec3{0, 1, 0}.Cross(up)
	if axis.Len() == 0 {
		axis = mgl64.Vec3{0, 0, 1}
	}
	return mgl64.QuatRotate(math.Atan2(math.Hypot(up.X(), up.Z()), up.Y()), axis.Normalize())
}
