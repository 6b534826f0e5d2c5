package aim

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
)

// untouched is for how many seconds a shell flies free on its way to the target.
func untouched(path *physics.Prediction, launch cannon.Launch) float64 {
	if len(path.Contacts) > 0 {
		return min(launch.Time, path.Contacts[0].Time)
	}
	return min(launch.Time, path.Duration)
}

// drift is how far blasts will have pushed a launch's shell by the launch's own time.
// One that touches something before then is taken to fly on through it.
func (s *search) drift(path *physics.Prediction, launch cannon.Launch) mgl64.Vec3 {
	free := untouched(path, launch)
	return s.World.At(path.At(free), launch.Time-free).Position.Sub(launch.End)
}

// pushed reports whether a blast turns a shell from its arc before its first contact.
func pushed(path *physics.Prediction, launch cannon.Launch) bool {
	return len(path.Pushes) > 0 && path.Pushes[0] < untouched(path, launch)
}

// allowForBlasts looks for the launch that blasts on their way will push onto the target, and reports whether
// the aim now has it. It aims off by a shift, which Broyden's method fits to the miss.
func (s *search) allowForBlasts() bool {
	const mostRounds = 16
	if !pushed(&s.path, s.aim.Launch) {
		return false
	}
	var shift mgl64.Vec3
	miss, inverse := s.drift(&s.path, s.aim.Launch), mgl64.Ident3() // of the miss's derivative by the shift
	for round := 0; round < mostRounds && s.budget > 0; round++ {
		step := inverse.Mul3x1(miss).Mul(-1)
		shift = shift.Add(step)
		problem := s.problem()
		problem.To, problem.Budget = problem.To.Add(shift), aimBudget/mostRounds
		if problem.TargetPath != nil {
			problem.TargetPath = shifted{problem.TargetPath, shift}
		}
		_, launch, err := s.solveOnce(problem)
		if err != nil {
			return false
		}
		if launch.End = s.target.At(launch.Time); s.lands(launch, 0) {
			s.aim.Launch = launch
			return true
		}
		next := s.drift(&s.trial, launch)
		if next.Len() < tolerance/1000 { // it is on its way there, and something is between
			s.aim.Launch = launch
			return false
		}
		change := inverse.Mul3x1(next.Sub(miss))
		if step.Dot(change) == 0 {
			return false
		}
		inverse = inverse.Add(step.Sub(change).Mul(1 / step.Dot(change)).OuterProd3(inverse.Transpose().Mul3x1(step)))
		miss = next
	}
	return false
}

// shifted is a path that is moved aside.
type shifted struct {
	cannon.Path
	by mgl64.Vec3
}

func (p shifted) At(seconds float64) mgl64.Vec3 { return p.Path.At(seconds).Add(p.by) }
