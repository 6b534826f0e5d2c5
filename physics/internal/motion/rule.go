package motion

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Rule is the tick of a game engine, as numbers. Whatever the order of its gravity,
// damping and motion, a tick from velocity v under acceleration a comes to this:
//
//	p += (Move v + MovePush a dt) dt
//	v  = (1 - Loss) v + Push a dt
//
// The zero Rule stands for none.
type Rule struct {
	Loss           float64 // the share of the velocity that damping takes in a tick
	Decay          float64 // -ln(1 - Loss)
	Push           float64
	Move, MovePush float64
	SpeedCap       float64 // m/s, of the move; +Inf if there is none
	EndCap         float64 // m/s, of the velocity that a tick leaves: lower where damping follows the move
	Substeps       int     // if more than 1, the cap acts on each of so many parts of the push and the move
	LateGravity    bool    // the first tick has none
}

// tickByRule is finite for any launch: drag can stop the shell in the air, but not turn it around.
func (law *Law) tickByRule(segment *Segment) {
	rule, dt := &law.Rule, 1/law.TickRate
	segment.ticks++
	velocity := segment.startVelocity
	airspeed := velocity.Sub(law.Wind)
	change := airspeed.Scale(-min(1, law.Drag*dt*airspeed.Len()))
	if segment.ticks > 0 || !rule.LateGravity {
		change.Y -= law.Gravity * dt
	}
	move := capped(velocity.Scale(rule.Move).AddScaled(change, rule.MovePush), rule.SpeedCap)
	if top := rule.SpeedCap * rule.SpeedCap; rule.Substeps > 1 && max(velocity.Dot(velocity), velocity.Add(change).Dot(velocity.Add(change))) > top {
		share := 1 / float64(rule.Substeps)
		move = vec.V{}
		for range rule.Substeps {
			velocity = capped(velocity.AddScaled(change, share), rule.SpeedCap)
			move = move.AddScaled(velocity, share)
		}
		change = vec.V{} // the velocity now has it
	}
	segment.End = (segment.ticks + 1) / law.TickRate
	segment.degree, segment.terms[1] = 1, move
	segment.endPosition = segment.terms[0].AddScaled(move, dt)
	segment.endVelocity = capped(velocity.Scale(1-rule.Loss).AddScaled(change, rule.Push), rule.EndCap)
}

func capped(velocity vec.V, speed float64) vec.V {
	if square := velocity.Dot(velocity); square > speed*speed {
		return velocity.Scale(speed / math.Sqrt(square))
	}
	return velocity
}

// Sums is a flight without drag or a speed cap, which is linear in the launch velocity v and
// in gravity g: the shell has moved by Carry v - Fall g ŷ, and its velocity is Kept v - Sink g ŷ.
type Sums struct {
	Carry, Sink float64 // s
	Fall        float64 // s²
	Kept        float64
}

// Sum adds up the ticks of t seconds in closed form.
func (r *Rule) Sum(t, rate float64) Sums {
	n := math.Floor(t * rate)
	part, dt, keep := t*rate-n, 1/rate, 1-r.Loss
	once, twice := r.series(n)
	kept := 1 - r.Loss*once
	sums := Sums{Carry: dt * r.Move * (once + part*kept), Kept: kept * (1 - part*r.Loss)}
	if r.LateGravity {
		if n == 0 {
			return sums
		}
		once = (once - 1) / keep
		n, twice, kept = n-1, twice-once, kept/keep
	}
	sums.Fall = dt * dt * (r.Move*r.Push*(twice+part*once) + r.MovePush*(n+part))
	sums.Sink = dt * r.Push * (once + part*kept)
	return sums
}

// series returns the sum of (1 - Loss)^i for i below n, and the sum of those sums.
func (r *Rule) series(n float64) (once, twice float64) {
	if e := r.Loss; n*e < 1e-3 { // the closed form would cancel
		twice = n * (n - 1) * 0.5 * (1 - e*(n-2)*(1.0/3)*(1-e*(n-3)*0.25*(1-e*(n-4)*0.2)))
		return n - e*twice, twice
	}
	once = -math.Expm1(-n*r.Decay) / r.Loss
	return once, (n - once) / r.Loss
}
