package body

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// breakage is how a body breaks, and breaks others.
type breakage struct {
	Strength float64 // J that an impact must bring to break it; 0 is never
	Fragment float64 // the share of a blast's impulse that it takes; 0 for a whole body
	Brittle  bool    // any shell that breaks it goes through
	Pierces  bool    // it is a shell that goes through whatever it breaks
	Passed   *Passage
}

// Rubble reports whether the body is a piece that nothing but its contacts holds. Those are found roughly, and it may sleep by itself.
func (b *Body) Rubble() bool {
	return b.Fragment > 0 && b.Kind == shape.Hull && b.Joints == 0 && b.Loose()
}

// Passage is a shell going through a body that it has broken. It never changes.
type Passage struct {
	through Handle
	step    int64
	before  *Passage
}

// Break is an impact that is too hard for its Body.
type Break struct {
	Impact
	Impulse vec.V // that a shell lost in going through
}

// ImpactEnergy returns what a closing speed brings, in J, between bodies whose inverse masses have a sum.
func ImpactEnergy(speed, inverseMasses float64) float64 {
	if speed <= 0 || inverseMasses == 0 {
		return 0
	}
	return speed * speed / (2 * inverseMasses)
}

// EnergyOf is ImpactEnergy for two bodies of the set.
func (s *Set) EnergyOf(a, b *Body, speed float64) float64 {
	return ImpactEnergy(speed, s.Rigid(a).InverseMass+s.Rigid(b).InverseMass)
}

// BreaksAt reports whether an impact's energy is too much for the body.
func (b *Body) BreaksAt(energy float64) bool { return b.Strength > 0 && energy > b.Strength }

// GoesThrough reports whether the body is a shell that flies on through another, at an impact of some energy.
func (b *Body) GoesThrough(other *Body, energy float64) bool {
	return other.BreaksAt(energy) && b.Shell && b.State == Flying && !b.Stops && (b.Pierces || other.Brittle)
}

// GoThrough takes the other's strength from the energy of their meeting, and returns the impulse that
// the shell has lost. The other's surface has a velocity, and the two have a sum of inverse masses.
func (b *Body) GoThrough(other *Body, surface vec.V, inverseMasses float64, step int64) (impulse vec.V) {
	way, speed := b.Velocity.Sub(surface).Direction()
	left := math.Sqrt(max(0, speed*speed-2*other.Strength*inverseMasses))
	impulse = way.Scale((speed - left) / inverseMasses)
	b.Velocity, b.Passed = b.Velocity.AddScaled(impulse, -b.InverseMass), &Passage{other.Handle, step, b.Passed}
	return impulse
}

// Ignores reports whether a shell has gone through a body, or through what was there when the body was added.
func (b *Body) Ignores(other *Body) bool {
	for p := b.Passed; p != nil; p = p.before {
		if p.through == other.Handle || other.Born == p.step+1 && !other.Shell {
			return true
		}
	}
	return false
}

// Emerge makes a shell meet everything again, unless it is still within the step of a passage.
func (b *Body) Emerge(step int64) {
	if b.Passed != nil && b.Passed.step < step {
		b.Passed = nil
	}
}
