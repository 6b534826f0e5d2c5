// Package solver moves bodies through a step without letting them pass into each other or
// leave their joints. It uses soft sub-steps with warm starting, as Erin Catto describes for Box2D v3.
package solver

import (
	"github.com/cannonade3d/cannonade/physics/internal/joint"
	"github.com/cannonade3d/cannonade/physics/internal/parallel"
	"github.com/cannonade3d/cannonade/physics/internal/rigid"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Body is the bodies that it moves.
type Body = rigid.Body

// Solver holds islands that take the same number of sub-steps. Its zero value is ready.
type Solver struct {
	Bodies []Body        // the loose ones, then one for each side of a constraint that is not loose
	Rotors []rigid.Rotor // for the loose ones on joints, and any that spin fast
	Joints joint.System

	loose    int
	movers   []int32 // the other bodies that have a velocity
	links    []link
	chain    []link // those of the kind Chain
	contacts []Contact
	graph    graph
	loop     loop
}

// link is a contact between two of a Solver's bodies.
type link struct {
	contact, a, b int32
	kind          Kind
	colour        uint8
}

// Reset forgets everything, and makes room for loose bodies that the caller must then set.
func (s *Solver) Reset(loose int) {
	s.Bodies, s.loose = resized(s.Bodies, loose), loose
	s.movers, s.links, s.chain, s.Rotors = s.movers[:0], s.links[:0], s.chain[:0], s.Rotors[:0]
	s.Joints.Reset()
}

// AddImmovable returns a new body that keeps a velocity and a spin. Only one constraint may use it.
func (s *Solver) AddImmovable(velocity, spin vec.V) int32 {
	index := int32(len(s.Bodies))
	s.Bodies = append(s.Bodies, Body{})
	if velocity != (vec.V{}) || spin != (vec.V{}) {
		s.Bodies[index].Velocity, s.Bodies[index].Spin = velocity, spin
		s.movers = append(s.movers, index)
	}
	return index
}

// AddContact adds the contact that has an index in the slice given to Step.
func (s *Solver) AddContact(contact, a, b int32, kind Kind) {
	s.links = append(s.links, link{contact: contact, a: a, b: b, kind: kind})
	if kind&Chain != 0 {
		s.chain = append(s.chain, s.links[len(s.links)-1])
	}
}

// Settings are those of one Step.
type Settings struct {
	Duration  float64 // s
	Substeps  int
	PushSpeed float64 // m/s: the most at which an overlap is pushed apart
	Scout     Scout   // may be nil
	Rough     bool    // a face that closes at speed gets no more rounds than another
}

// pass is the settings of one sweep over the constraints.
type pass struct {
	substep   float64 // s
	rate      float64 // sub-steps a second
	pushRate  float64 // m/s of push for each metre of overlap
	pushSpeed float64
	elapsed   float64 // s from the start of the step to the moment for which friction ends the slip
	resumed   float64 // 1 once the step has begun, and 0 before
}

// jointPush is how much faster than an overlap a joint's error may be corrected.
const jointPush = 4

// Step advances the bodies in sub-steps. Each pushes overlaps apart softly, moves the bodies, and then
// relaxes: it takes back the speed that the push gave them. Joints always have the last word.
func (s *Solver) Step(contacts []Contact, settings Settings, pool *parallel.Pool) {
	h := settings.Duration / float64(settings.Substeps)
	s.contacts = contacts
	s.loop = loop{solver: s, pool: pool, rough: settings.Rough, pass: pass{substep: h, rate: 1 / h, pushRate: rigid.PushShare / h, pushSpeed: settings.PushSpeed}}
	l, p := &s.loop, &s.loop.pass
	s.graph.build(s.links, len(s.Bodies))
	l.overAll(prepare)
	jointed := s.Joints.Len() > 0
	if jointed {
		s.Joints.Begin(s.Bodies, s.Rotors, settings.Duration, h, jointPush*settings.PushSpeed)
	}
	for i := range settings.Substeps {
		p.elapsed, p.resumed = (float64(i)+0.5)*h, 1
		s.push(jointed, settings.Scout != nil)
		if settings.Scout == nil {
			s.advance()
		} else {
			p.elapsed += h / 2
			s.advanceScouting(settings.Scout, p.elapsed)
		}
		s.propagateImpacts(p)
		l.overColours(relax)
		if jointed {
			s.Joints.Relax()
		}
	}
	l.overAll(finish)
	s.Joints.Finish()
	s.restitute()
}

// push gives the bodies their velocities for a sub-step.
func (s *Solver) push(jointed, scouted bool) {
	l, p := &s.loop, &s.loop.pass
	l.overBodies(accelerate)
	for i := range s.Rotors {
		s.Rotors[i].Lead(&s.Bodies[s.Rotors[i].Body], p.substep)
	}
	s.Joints.WarmStart()
	l.overColours(warmStart)
	if jointed && len(s.links) > 0 {
		s.Joints.Push()
	}
	s.propagateImpacts(p)
	if scouted {
		// Friction that acts only after the move lets a point creep, which drains a top.
		l.overColours(relax)
	}
	l.overColours(solveNormal)
	if jointed {
		s.Joints.Push()
	}
}

func (s *Solver) advance() {
	h := s.loop.pass.substep
	s.loop.overBodies(advance)
	for _, i := range s.movers {
		s.Bodies[i].Advance(h)
	}
	for i := range s.Rotors {
		s.Rotors[i].Advance(&s.Bodies[s.Rotors[i].Body], h)
	}
}
