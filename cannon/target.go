package cannon

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

// Path is a target that moves in any way. At returns where it is t seconds after the shot,
// for any t from 0 to the problem's MaxTime, in any order. It must be finite and should be
// continuous; corners are fine. It is called up to some hundreds of times. Flight times are scanned in steps
// of about 6%, so a target that comes into reach for less than that may be overlooked.
type Path interface {
	At(t float64) mgl64.Vec3
}

// PathFunc is a function as a [Path].
type PathFunc func(t float64) mgl64.Vec3

// At calls f.
func (f PathFunc) At(t float64) mgl64.Vec3 { return f(t) }

func (p *Problem) checkTarget() error {
	switch {
	case p.TargetPath != nil:
		if start := p.TargetPath.At(0); !(start.Len() <= MaxDistance) {
			return tooFarOut("the target", start)
		}
	case !(p.To.Len() <= MaxDistance):
		return tooFarOut("the target", p.To)
	case !(p.TargetVelocity.Len() <= flight.MaxSpeed):
		return fmt.Errorf("the target's speed must be at most %g m/s, not %s", flight.MaxSpeed, sizeOf(p.TargetVelocity))
	case !(p.TargetAcceleration.Len() <= flight.MaxGravity):
		return fmt.Errorf("the target's acceleration must be at most %g m/s², not %s", flight.MaxGravity, sizeOf(p.TargetAcceleration))
	}
	return nil
}

// target is what the searches know of the target's motion.
type target struct {
	pivot, start           mgl64.Vec3
	offset                 mgl64.Vec3 // from the one to the other
	velocity, acceleration mgl64.Vec3 // zero on a path
	path                   Path
	curved                 bool    // it accelerates or follows a path
	pace                   float64 // m/s; about how fast it moves
	until                  float64 // s; the last time that a path must cover
}

func (g *target) init(p *Problem, maxTime float64) {
	g.pivot, g.path, g.until = p.From, p.TargetPath, maxTime
	if g.path != nil {
		g.start = g.path.At(0)
	} else {
		g.start, g.velocity, g.acceleration = p.To, p.TargetVelocity, p.TargetAcceleration
	}
	g.offset = g.start.Sub(g.pivot)
	g.curved = g.path != nil || g.acceleration != mgl64.Vec3{}
	g.pace = g.velocity.Len()
	if g.curved {
		g.pace += math.Sqrt(g.acceleration.Len() * g.offset.Len())
	}
	// A path's speed matters most early in the flight. A bad point is left for pathAt to report.
	for t := min(4, maxTime); g.path != nil && t > min(0.1, maxTime/2); t /= 2 {
		if pace := g.path.At(t).Sub(g.start).Len() / t; pace > g.pace {
			g.pace = min(pace, flight.MaxSpeed)
		}
	}
}

// offsetAt returns the way from the pivot to the target at time t.
func (g *target) offsetAt(t float64) mgl64.Vec3 {
	if g.path != nil {
		return g.pathAt(t).Sub(g.pivot)
	}
	d, v, a := &g.offset, &g.velocity, &g.acceleration
	return mgl64.Vec3{d[0] + t*(v[0]+t/2*a[0]), d[1] + t*(v[1]+t/2*a[1]), d[2] + t*(v[2]+t/2*a[2])}
}

func (g *target) at(t float64) mgl64.Vec3 { return g.pivot.Add(g.offsetAt(t)) }

// pathAt keeps a search that strays from asking for times that the path need not cover.
func (g *target) pathAt(t float64) mgl64.Vec3 {
	if !(t > 0) {
		return g.start
	}
	const farthest = 1e15 // m; squares and sums of this stay finite
	t = min(t, g.until)
	at := g.path.At(t)
	if !(at.LenSqr() <= farthest*farthest) {
		panic(abandon{fmt.Errorf("the target's path must be finite, but after %g s it is at %g,%g,%g", t, at[0], at[1], at[2])})
	}
	return at
}

func (g *target) velocityAt(t float64) mgl64.Vec3 {
	if g.path == nil {
		return g.velocity.Add(g.acceleration.Mul(t))
	}
	const instant = 1e-5 // s
	t = max(0, min(t, g.until-instant))
	return g.pathAt(t + instant).Sub(g.pathAt(t)).Mul(1 / instant)
}

func (g *target) isStill() bool { return !g.curved && g.pace == 0 }

// heightAbove returns how far a shell is above the target at time t.
func (g *target) heightAbove(t float64, shell flight.State) float64 {
	return shell.Position.Y() - g.pivot.Y() - g.offsetAt(t).Y()
}

// scanRatio takes shorter steps for a target that may turn at any moment.
func (g *target) scanRatio(ratio float64) float64 {
	switch {
	case g.path != nil:
		return min(ratio, 1.06)
	case g.curved:
		return min(ratio, 1.2)
	}
	return ratio
}

// horizon is how long the target's motion so far says nothing of its motion to come.
func (g *target) horizon() float64 {
	if g.curved {
		return g.until
	}
	return 0
}
