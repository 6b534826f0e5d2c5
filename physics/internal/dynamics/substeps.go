package dynamics

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/rigid"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Constraints are as stiff as the square of the number of sub-steps, so each island gets as many as its load needs.

// ladder is the numbers of sub-steps.
var ladder = [...]int{1, 2, 4, 6, 8, 12, 16, 24, 32, 48, 64}

// pace is how an island is solved. Islands of the same pace share the solver's vector lanes.
type pace struct {
	rung     uint8 // on the ladder
	touching bool
	jointed  bool
	crowd    bool // it is rubble, or has too many bodies for any one blow to be seen
	scouted  bool // its bodies have rotors, and the contacts of those that whirl are found in every sub-step
}

const paces = len(ladder) << 4

func (p pace) index() int {
	index := int(p.rung)
	for _, flag := range [...]bool{p.touching, p.jointed, p.crowd, p.scouted} {
		if index *= 2; flag {
			index++
		}
	}
	return index
}

// The turns in a step, in radians, from which a body needs more care than most.
const (
	fastTurn  = 0.3  // about any axis
	fastRoll  = 0.04 // of a round body's axis, as its point of contact then runs along its rim
	fewBodies = 24   // in an island that gets such care
)

// whirl returns how fast a contact with a normal moves over a body, as a share of what needs care.
func whirl(b *body.Body, inCompound bool, normal vec.V) float64 {
	const onItsSide = 0.2 // the sine of a round body's tilt
	spin := b.Spin.Len() * stepTime / fastTurn
	switch {
	case b.Kind == shape.Sphere && !inCompound:
		return 0
	case b.Kind == shape.Sphere || !b.Kind.Rolls():
		return spin
	case math.Abs(b.Axes[1].Dot(normal)) < onItsSide && !inCompound:
		return b.Spin.Across(b.Axes[1]).Len() * stepTime / fastTurn
	}
	return max(spin, b.Spin.Across(b.Axes[1]).Len()*stepTime/fastRoll)
}

// contactLoad returns how many times its own weight the lower of two bodies bears for the upper.
func contactLoad(a, b *body.Body, normal vec.V) float64 {
	switch {
	case a.InverseMass == 0 || b.InverseMass == 0:
		return 1
	case normal.Y > 0:
		return max(1, a.Mass*b.InverseMass*normal.Y)
	}
	return max(1, -b.Mass*a.InverseMass*normal.Y)
}

// choosePace decides how the island is solved.
func (is *island) choosePace(gravity float64) {
	const (
		largeMost   = 24    // sub-steps of a large island
		budget      = 8192  // bodies times sub-steps, for a small one
		mostTurn    = 0.075 // rad in a sub-step, for a rotor
		jointBudget = 2048  // joints times sub-steps
	)
	count, p := float64(is.size.members), pace{touching: is.size.links > 0, jointed: is.size.ties > 0, scouted: is.whirl > 1}
	rubble := is.rubble == is.size.members
	p.crowd = is.size.members > fewBodies || rubble
	need, most := 4.0, max(largeMost, budget/count)
	if p.touching && !rubble {
		need = max(need, is.contactsNeed(gravity))
	}
	if p.scouted || p.jointed {
		need = max(need, is.spin*stepTime/mostTurn)
	}
	if p.scouted {
		need = max(need, min(3*is.whirl, 16))
	}
	if p.jointed {
		need = max(need, 8, 1.5*is.quiver*stepTime)
		switch ratio := is.heaviest / is.lightest; {
		case is.tangled:
			need = max(need, 2*math.Sqrt(count*ratio))
		case p.touching:
			need, most = max(need, 2*math.Sqrt(ratio)), min(most, max(4, float64(jointBudget/is.size.ties)))
		default:
			most = min(most, max(2, float64(jointBudget/is.size.ties)))
		}
	}
	for int(p.rung) < len(ladder)-1 && float64(ladder[p.rung]) < min(need, most) {
		p.rung++
	}
	is.pace = p
}

// contactsNeed returns the sub-steps that make an island's contacts stiff enough.
func (is *island) contactsNeed(gravity float64) float64 {
	const (
		give     = 0.02 // the share of its thickness by which a body may sink into another
		softness = 3.4  // how much more a contact gives than a mass on a spring with its frequency
	)
	count, storeys, load := float64(is.size.members-is.rubble), 1.0, is.load // weights borne, for each metre of thickness
	if count > 0 {
		storeys = min(count, float64(is.size.links+1), math.Round((is.top-is.bottom)*count/(2*is.thicknesses))+1)
		load = max(load, storeys*count/is.thicknesses)
	}
	need, stacked := math.Sqrt(softness*gravity*load/give)*stepTime/rigid.SwingPhase, 6.0
	if is.size.members > fewBodies && 2*is.rubble > is.size.members {
		stacked = 4
	}
	if is.size.members > fewBodies && 4*is.hulls > is.size.members {
		need = min(need, stacked) // among stones nobody sees a chip give under a block
	}
	if is.round || storeys <= 2 {
		return need
	}
	if is.upperCount > 0 {
		// A tower buckles under its own weight unless its contacts stiffen with the cube of its storeys: the
		// least that stands is 0.6 of this. One that tapers, as a pyramid does, counts as lower.
		height := storeys * max(2.0/3, min(4*is.upperRise/float64(is.upperCount)/(is.top-is.bottom), 1))
		need = max(need, height*math.Sqrt(height)/13)
	}
	return max(need, stacked)
}
