package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

// BlastRadius is how far an exploding shell pushes things, in metres.
const BlastRadius = 4.0

// A blast lights what is explosive for kegSteps, and for kegStepsAway more at the edge of its reach.
const kegSteps, kegStepsAway = 9, 15

// Blast is an explosion.
type Blast struct {
	At      mgl64.Vec3
	Radius  float64 // m
	Impulse float64 // N·s at its centre
	Crater  float64 // m: the radius of the one that it dug, or 0
	Shell   int     // its number, or 0 for a collider
}

// stepsOf returns how many steps a world has taken.
func stepsOf(world *physics.World) int { return int(math.Round(world.Time() / physics.StepTime)) }

// light makes an explosive entity go off soon, and later the farther it is from the blast, as a share of its reach.
func (s *scenery) light(id int, away float64) {
	if e := &s.entities[id]; e.due == 0 {
		e.due, s.lit = stepsOf(s.world)+kegSteps+int(kegStepsAway*away), append(s.lit, id)
	}
}

// explodeAll sets off the kegs that are due and the blasts that are armed.
func (s *scenery) explodeAll() {
	for _, id := range s.lit {
		if e := &s.entities[id]; e.Present && e.due <= stepsOf(s.world) {
			state, _ := s.world.State(e.Body)
			s.shatter(id, blow{at: state.Position, energy: e.Strength})
		}
	}
	s.lit = slices.DeleteFunc(s.lit, func(id int) bool { return !s.entities[id].Present })
	for _, b := range s.armed {
		s.explode(b)
	}
	s.armed = s.armed[:0]
}

func (s *scenery) explode(b Blast) {
	blast := s.world.NewBlast(b.At, b.Radius, b.Impulse, s.cover)
	var loosened []fragment
	for _, hit := range s.world.Blows(blast) {
		id := EntityOf(hit.Tag)
		e := &s.entities[id]
		mass := heft(s.entities[e.Whole].Collider)
		switch energy := hit.Impulse.LenSqr() / (2 * mass); {
		case !e.Present || e.Body != hit.Body || energy <= e.Strength:
		case e.Explosive > 0:
			s.light(id, hit.Point.Sub(b.At).Len()/b.Radius)
		default:
			reach := b.Radius * (1 - math.Sqrt(2*mass*e.Strength)/b.Impulse)
			loosened = append(loosened, s.shatter(id, blow{at: b.At, felt: hit.Point, energy: energy, reach: reach})...)
		}
	}
	s.world.Detonate(blast)
	for _, f := range loosened {
		piece := &s.entities[f.id]
		if out, holed := s.entities[piece.Whole].wayOut(); holed {
			state, _ := s.world.State(piece.Body)
			_ = s.world.SetVelocity(piece.Body, out.Mul(math.Copysign(state.Velocity.Len(), state.Velocity.Dot(out))), mgl64.Vec3{}) // no faster than it was
		}
	}
	for _, id := range s.soft {
		b.Crater = max(b.Crater, s.dig(id, b))
	}
	if s.Blasts = append(s.Blasts, b); b.Crater > 0 {
		s.Craters = append(slices.Clip(s.Craters[max(0, len(s.Craters)+1-keptCraters):]), b) // clones share it
	}
}
