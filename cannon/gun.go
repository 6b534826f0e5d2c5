package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// gun is the cannon of a problem. Its yaws and pitches are the mount's.
type gun struct {
	air      *air
	pivot    mgl64.Vec3
	velocity mgl64.Vec3 // m/s; the shooter's
	pace     float64    // m/s; its length
	barrel   float64    // m
	topSpeed float64    // m/s; what the gun can add to the shooter's in any direction
	mount    mount
	limits   gunLimits
}

func (g *gun) init(p *Problem, a *air) {
	g.air, g.pivot, g.velocity, g.pace, g.barrel = a, p.From, p.FromVelocity, p.FromVelocity.Len(), p.Barrel
	g.topSpeed = min(a.stableSpeed, a.speedCap) - g.pace
	g.mount.init(p.Up)
	g.limits = p.limits()
}

// isTurret reports whether the gun has a mount that leans, or limits to its yaw.
func (g *gun) isTurret() bool { return g.mount.leans || g.limits.yaw.limited() }

// topSpeedAlong returns what the gun can add to the shooter's velocity in one direction.
func (g *gun) topSpeedAlong(direction mgl64.Vec3) float64 {
	if g.pace == 0 || !g.air.capBinds() {
		return g.topSpeed
	}
	along := g.velocity.Dot(direction)
	underCap := math.Sqrt(g.air.speedCap*g.air.speedCap-g.pace*g.pace+along*along) - along
	return min(underCap, g.air.stableSpeed-g.pace)
}

// aim returns a launch without its Time and End.
func (g *gun) aim(yaw, pitch, speed float64) Launch {
	yaw = g.limits.yaw.spell(yaw)
	direction := g.mount.direction(yaw, pitch)
	l := Launch{Yaw: yaw, Pitch: pitch, Speed: speed, Muzzle: g.pivot.Add(direction.Mul(g.barrel)), Velocity: direction.Mul(speed)}
	if g.pace > 0 {
		l.Velocity = l.Velocity.Add(g.velocity)
	}
	// Rounding must not take a launch at the very limit past it, where a world would refuse it.
	const rounding = 1e-15
	if limit := min(g.air.stableSpeed, g.air.speedCap); speed > 0.99*g.topSpeed {
		if share := l.Velocity.Len() / limit; math.Abs(share-1) < 4*rounding {
			l.Velocity = l.Velocity.Mul((1 - rounding) / share)
		}
	}
	return l
}

// mayPointAlong reports whether a shot that is roughly known can be within the limits of yaw and pitch.
func (g *gun) mayPointAlong(s shot) bool {
	const doubt = 0.01 // rad
	yaw, pitch := g.mount.anglesOf(s.aim)
	return math.Abs(g.limits.pitches().clamp(pitch)-pitch) < doubt && g.limits.yaw.holds(g.limits.yaw.snap(yaw, math.Cos(pitch), doubt))
}

// fireable holds a launch to the limits of the gun and of the flight model.
func (g *gun) fireable(l Launch) Launch {
	yaw, pitch := g.limits.yaw.clamp(l.Yaw), g.limits.pitches().clamp(l.Pitch)
	return g.aim(yaw, pitch, min(g.limits.speeds().clamp(l.Speed), g.topSpeedAlong(g.mount.direction(yaw, pitch))))
}

// aboveSpeed returns by how many metres an aim is longer than one at some speed.
func (g *gun) aboveSpeed(aim mgl64.Vec3, c carry, speed float64) float64 {
	return aim.Len() - g.barrel - c.distance(speed)
}
