package aim

import (
	"fmt"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/bank"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Bank is the bounce by which a shot gets to its target.
type Bank struct {
	Spot            // where the shell touches the face
	Time    float64 `json:"time"` // s after firing
	Offered bool    `json:"-"`    // it is the bounce of the aim's OtherPath, and no face is marked
}

// aimBank aims by way of the marked face. Failing that it aims at the face, to show the bounce that there is.
func (s *search) aimBank() {
	sides := s.mark.sides
	best, off := bank.Result{Reason: "a shell that explodes does not bounce"}, sides[0]
	for i := 0; i < len(sides) && best.Outcome != bank.Found && !s.stops(); i++ {
		if result := bank.Solve(banker{s, sides[i]}.problem()); i == 0 || result.Better(&best) {
			best, off = result, sides[i]
		}
	}
	if best.Outcome >= bank.Blocked {
		s.aim.Status, s.aim.Launch = Blocked, best.Launch
		if best.Outcome == bank.Found {
			s.aim.Status = OnTarget
		}
		banker{s, off}.note(best.Launch, false)
		return
	}
	point := off.face.Point
	if len(sides) == 1 {
		point = s.mark.point
	}
	problem, spot := s.problem(), off.spot(s.sim, point)
	problem.TargetPath, problem.To = nil, spot.Point.Add(spot.Normal.Mul(s.sim.Scene().Shell.Radius))
	_, s.aim.Launch, _ = s.solve(problem)
	s.aim.Status, s.aim.Advice = OutOfReach, fmt.Sprintf("out of reach by a bank off “%s”: %s", spot.Collider, best.Reason)
}

// banker is the world as the search of one face sees it.
type banker struct {
	s *search
	side
}

func (b banker) problem() bank.Problem {
	s, shell, face := b.s, &b.s.sim.Scene().Shell, b.s.sim.Entity(b.entity).Material
	shot := s.problem()
	shot.TargetPath = &s.target
	return bank.Problem{
		Shot: shot, Arc: s.Arc, Radius: shell.Radius,
		Face: b.face, Centre: centrePath{s.sim, b.entity}, Rotation: b.facing,
		Material: physics.Material{
			Restitution: (shell.Material.Restitution + face.Restitution) / 2,
			Friction:    (shell.Material.Friction + face.Friction) / 2,
		},
		World: b, Budget: &s.budget,
	}
}

// note adds a launch's bounce to the aim, if it gets as far as the face. It leaves the flight in the trial.
func (b banker) note(launch cannon.Launch, offered bool) {
	b.s.banked = b.side
	if contacts := b.s.tryOut(launch, 2, launch.Time+physics.StepTime).Contacts; len(contacts) > 0 && b.touchedBy(b.s.sim, contacts[0]) {
		b.s.aim.Bank = &Bank{Spot{contacts[0].Point, contacts[0].Normal, b.s.sim.Entity(b.entity).Name}, contacts[0].Time, offered}
	}
}

func (b banker) Bounce(launch cannon.Launch, seconds float64) (float64, flight.State, bank.Outcome) {
	trial := b.s.tryOut(launch, 2, 1.1*seconds+0.1)
	if len(trial.Contacts) == 0 {
		return 0, flight.State{}, bank.OffFace
	}
	const instant = 1e-10 // s
	switch first := trial.Contacts[0]; {
	case b.touchedBy(b.s.sim, first) && trial.Duration > first.Time+instant:
		return first.Time, trial.At(first.Time + instant), bank.Found
	case b.touchedBy(b.s.sim, first):
		return 0, flight.State{}, bank.NoBank
	case sim.EntityOf(first.OtherTag) == b.entity || first.Time > seconds:
		return 0, flight.State{}, bank.OffFace
	}
	return 0, flight.State{}, bank.Blocked
}

func (b banker) Lands(launch cannon.Launch) bool {
	return b.s.lands(launch, 1) && b.touchedBy(b.s.sim, b.s.trial.Contacts[0])
}
