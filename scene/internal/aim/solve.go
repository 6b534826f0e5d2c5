package aim

import (
	"errors"
	"math"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

var errTooManyTicks = errors.New("out of reach for now: this flight has too many ticks to solve within a frame; lower the tick rate")

// solve also returns the launch to fire: the chosen arc or, with an error, the nearest attempt.
func (s *search) solve(problem cannon.Problem) (cannon.Solutions, cannon.Launch, error) {
	found, launch, err := s.solveInAFrame(problem)
	e, unreachable := errors.AsType[*cannon.UnreachableError](err)
	if !unreachable || e.Cause != cannon.BeyondLimits || problem.Flight.Drag == 0 {
		return found, launch, err
	}
	if e.NeededSpeed == 0 {
		launch = s.longShot(problem, launch)
	}
	return found, launch, stoppedByAir(e, problem.Flight)
}

// longShot is for a target that the air keeps from every shell. The solver's attempt at it has the
// top speed, and cannot be followed by eye. This one has the cannon's own speed.
func (s *search) longShot(problem cannon.Problem, attempt cannon.Launch) cannon.Launch {
	way := problem.To.Sub(problem.From)
	switch sight := math.Asin(way.Y() / way.Len()); {
	case file.InputsOf(problem.Mode).Angle:
	case problem.Flight.Gravity > 0:
		problem.Angle = (sight + math.Pi/2) / 2 // in a vacuum, this goes farthest along the line of sight
	default:
		problem.Angle = sight
	}
	problem.Mode, problem.Budget = cannon.Fixed, aimBudget/4
	if _, launch, _ := s.solveInAFrame(problem); launch.Time > 0 {
		return launch
	}
	return attempt
}

// solveInAFrame allows for very short ticks through air, which are costly. They are close to the exact flight,
// which takes far fewer steps. That goes first, to show whether the ticks are worth a try, and stands in if not.
func (s *search) solveInAFrame(problem cannon.Problem) (cannon.Solutions, cannon.Launch, error) {
	const costlyRate, fewestFlights = 1000, 6
	rate := problem.Flight.Rate()
	costly := rate > costlyRate && problem.Flight.Drag > 0
	if !costly {
		if found, launch, err := s.solveOnce(problem); rate == 0 || !errors.Is(err, cannon.ErrBudget) {
			return found, launch, err
		}
	}
	exact := problem
	exact.Flight.Integrator, exact.Budget = flight.Exact, aimBudget/4
	drafts, draft, draftErr := s.solveOnce(exact)
	flown := 0.0 // s, by each round of flights
	for i := range drafts.Len() {
		flown += drafts.At(i).Time
	}
	if costly && draftErr == nil && fewestFlights*flown*rate < aimBudget {
		if found, launch, err := s.solveOnce(problem); !errors.Is(err, cannon.ErrBudget) {
			return found, launch, err
		}
	}
	if stable := problem.Flight.StableSpeed(); draft.Speed > stable*(1-1e-9) {
		draft.Velocity, draft.Speed = draft.Velocity.Mul(stable*(1-1e-9)/draft.Speed), stable
	}
	if _, unreachable := errors.AsType[*cannon.UnreachableError](draftErr); !unreachable {
		draftErr = errTooManyTicks
	}
	return cannon.Solutions{}, draft, draftErr
}

func (s *search) solveOnce(problem cannon.Problem) (cannon.Solutions, cannon.Launch, error) {
	found, err := cannon.Solve(problem)
	if unreachable, ok := errors.AsType[*cannon.UnreachableError](err); ok {
		return found, unreachable.Nearest, err
	}
	if err != nil {
		return found, s.restingLaunch(), err
	}
	return found, found.Pick(s.Arc), nil
}
