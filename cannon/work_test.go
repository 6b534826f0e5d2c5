package cannon

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

// Work is counted in ticks of about 10 ns, so a budget of a million stands for 10 ms.
func TestAHopelessProblemTakesLittleWork(t *testing.T) {
	random := dice{rand.New(rand.NewPCG(11, 0))}
	for i := range 60 {
		p := Problem{To: mgl64.Vec3{20, 3, -1e5}, FromVelocity: mgl64.Vec3{0, 100, 0}, Barrel: 1000, Flight: flight.Planck.Model()}
		p.Flight.Drag = 1e-9
		if p.Budget = 2_000_000; i > 0 {
			p.Budget += 2 * reasonWork // some have flights of an hour
			p.To, p.FromVelocity, p.Barrel = level(random.vector(1)).Normalize().Mul(random.spread(1e5, 1e7)), random.vector(100), random.between(0, 1000)
			p.Flight = [...]flight.Engine{flight.Planck, flight.Jolt, flight.Rapier}[i%3].Model()
			p.Flight.Drag = random.spread(1e-9, 0.01)
		}
		p.Angle, p.Speed = 0.7, 15
		_, timed := SolveForTime(p, 2)
		_, least := SolveLeastSpeed(p)
		errs := []error{timed, least}
		for _, p.Mode = range solvingModes {
			_, err := Solve(p)
			errs = append(errs, err)
		}
		for question, err := range errs {
			if _, unreachable := errors.AsType[*UnreachableError](err); !unreachable {
				t.Errorf("question %d: %v\n%#v", question, err, p)
			}
		}
	}
}

// Every flight here has a million ticks, and the target comes into line again and again.
func TestASolveWithoutABudgetStillEnds(t *testing.T) {
	p := Problem{
		Mode: FixedAngle, Angle: 1, Up: mgl64.Vec3{1, 1, 0}, YawLimits: Limits{3, 3.001},
		TargetPath: PathFunc(func(t float64) mgl64.Vec3 { return mgl64.Vec3{900 * math.Sin(t), 0, 900 * math.Cos(t)} }),
		Flight:     flight.Model{Gravity: 0.1, Drag: 1e-6, Integrator: flight.Euler, TickRate: flight.MaxTickRate},
	}
	s := new(solver)
	s.init(&p)
	_, err := s.solve()
	requireSays(t, err, "no shot was found in the work that a solve may take")
	if s.flier.spent > searchWork+4*MaxTicks {
		t.Errorf("it took %d ticks", s.flier.spent)
	}
}
