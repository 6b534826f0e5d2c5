package goal

import (
	"iter"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// step is what one step of a simulation did.
type step struct {
	simulation *sim.Simulation
	impacts    []sim.Impact
	moves      []move          // of the fired shells, and the colliders that can move
	colliders  map[int]*move   // those of the colliders, by index
	entered    map[[2]int]bool // by sensor, and whole collider
}

// move is a body at both ends of a step.
type move struct{ from, to sim.Pose }

// actor tells the shells and the loose colliders apart.
type actor struct{ collider, shell, part int }

func (m *move) actor() actor { return actor{m.to.Collider, m.to.Shell, m.to.Part} }

func (m *move) speed() float64 { return m.to.Position.Sub(m.from.Position).Len() / physics.StepTime }

// seenFrom returns both ends of the move in another body's own axes.
func (m *move) seenFrom(other move) (from, to mgl64.Vec3) {
	return other.from.Rotation.Conjugate().Rotate(m.from.Position.Sub(other.from.Position)),
		other.to.Rotation.Conjugate().Rotate(m.to.Position.Sub(other.to.Position))
}

func (s *step) read(impacts []sim.Impact) {
	s.impacts, s.moves = impacts, s.moves[:0]
	for pose := range s.simulation.Poses(0) {
		if !pose.Rain {
			s.moves = append(s.moves, move{from: pose})
		}
	}
	clear(s.colliders)
	i := 0
	for pose := range s.simulation.Poses(1) {
		if pose.Rain {
			continue
		}
		if s.moves[i].to = pose; pose.Collider >= 0 {
			s.colliders[pose.Collider] = &s.moves[i]
		}
		i++
	}
}

// isOf reports whether an entity, which is -1 for a shell, is a collider or a piece of it.
func (s *step) isOf(id, whole int) bool { return id >= 0 && s.simulation.Entity(id).Whole == whole }

// collider returns a collider's move. One that is still, or has left the world, is where the scene has it.
func (s *step) collider(index int) move {
	if m := s.colliders[index]; m != nil {
		return *m
	}
	c := s.simulation.Entity(index)
	pose := sim.Pose{Collider: index, Position: c.Position, Rotation: c.Facing}
	return move{pose, pose}
}

// actors yields the moves of one loose collider and its pieces or, for -1, of every one and of the fired shells.
func (s *step) actors(only int) iter.Seq[*move] {
	return func(yield func(*move) bool) {
		colliders := s.simulation.Entities()
		for i := range s.moves {
			index := s.moves[i].to.Collider
			if (index < 0 || colliders[index].Mass > 0) && (only < 0 || s.isOf(index, only)) && !yield(&s.moves[i]) {
				return
			}
		}
	}
}

// crossings yields the actors that entered a sensor, with true, and those that left it.
// A collider that is in it from the start has not entered, and a piece that is born in it only if its whole has.
func (s *step) crossings(sensor, only int) iter.Seq2[actor, bool] {
	return func(yield func(actor, bool) bool) {
		for e := range s.simulation.SensorEvents() {
			if e.Sensor != sensor || e.Rain || only >= 0 && !s.isOf(e.Collider, only) {
				continue
			}
			if e.Collider >= 0 && e.Entered {
				c := s.simulation.Entity(e.Collider)
				if whole := [2]int{sensor, c.Whole}; s.simulation.Time() > c.Born+1.5*physics.StepTime {
					s.entered[whole] = true
				} else if !s.entered[whole] {
					continue
				}
			}
			if !yield(actor{e.Collider, e.Shell, e.Part}, e.Entered) {
				return
			}
		}
	}
}
