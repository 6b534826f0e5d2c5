package aim

import (
	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	tolerance   = 0.0005  // m: half the millimetre that on-target promises
	longestShot = 300.0   // s: bounds the cost of an aim
	mostTicks   = 100_000 // likewise, at a high tick rate
	bounceTime  = 12.0    // s that a path is followed beyond its target
	pathTicks   = 30_000  // since the launch: at a high tick rate, its bounces are followed no further

	// aimBudget, in the ticks of cannon.Problem.Budget, is a few milliseconds. It bounds each
	// solve of an aim, and its trial flights together, so that no aim stalls a frame.
	aimBudget = 500_000
)

// search is the making of one aim, and the memory that the aim points to.
type search struct {
	sim.Settings
	sim    *sim.Simulation
	future lookahead.Forecast
	target target
	mark   *bankMark
	budget int // left for this aim's trials
	faces  faceCache

	aim         Aim
	path, trial physics.Prediction
	predicted   cannon.Launch // that path is of
	forks       []sim.Fork
	banked      side // that the aim's Bank is off
}

// stops reports whether the shell ends at its first contact, and so cannot bank.
func (s *search) stops() bool { return s.Loaded() != file.Ball && s.Loaded() != file.Piercer }

// run aims with what is known of the future.
func (s *search) run(asked intent) {
	s.aim = Aim{Status: NoTarget, Path: &s.path}
	s.mark, s.budget, s.predicted = asked.mark, aimBudget, cannon.Launch{}
	s.follow(asked.pointer)
	gunOf(s.sim).aim(s)
	s.predictPath()
	if s.aim.Status == Blocked {
		s.aim.Advice = s.obstruction() + s.aim.Advice
	}
}

// follow makes a pointer the target.
func (s *search) follow(p pointer) {
	if s.target = newTarget(s.sim, s.future.Records, p); p.set {
		s.aim.Target = new(s.target.spotIn(0))
	}
}

// bounces is how many the aim means to make before its target.
func (s *search) bounces() int {
	if s.aim.Bank != nil && !s.aim.Bank.Offered {
		return 1
	}
	return 0
}

// decidedAt is the time of the flight by which the aim's status is settled.
func (s *search) decidedAt() float64 {
	bounces, end := s.bounces(), s.path.Duration
	if len(s.path.Contacts) > bounces {
		end = s.path.Contacts[bounces].Time
	}
	if s.aim.Status == OnTarget && s.target.inAir() {
		return min(end, s.aim.Launch.Time) // the point is passed before any contact
	}
	return end
}

// problem is the shot at the target, with the current settings.
func (s *search) problem() cannon.Problem {
	p := cannon.Problem{
		Mode: s.Mode, From: s.sim.Pivot(), To: s.target.At(0), Barrel: s.sim.Scene().Cannon.Barrel,
		Angle: s.Angle, Speed: s.Speed, Flight: s.World,
		MaxTime: s.longestFlight(), Budget: aimBudget,
	}
	if s.target.moves {
		p.TargetPath = &s.target
	}
	return p
}

func (s *search) longestFlight() float64 { return min(longestShot, mostTicks/s.World.Rate()) }

// restingLaunch is straight ahead, at the fixed angle and speed.
func (s *search) restingLaunch() cannon.Launch { return ByHand(s.sim, 0, s.Angle, s.Speed) }

// ByHand is the cannon's launch at angles in radians and a speed in m/s, with no target.
func ByHand(s *sim.Simulation, yaw, pitch, speed float64) cannon.Launch {
	along := cannon.Direction(yaw, pitch)
	muzzle := s.Pivot().Add(along.Mul(s.Scene().Cannon.Barrel))
	return cannon.Launch{Yaw: yaw, Pitch: pitch, Speed: speed, Muzzle: muzzle, Velocity: along.Mul(speed), End: muzzle}
}

// predictPath follows the aim's launch to its target, and on through its bounces.
func (s *search) predictPath() *physics.Prediction {
	if launch := s.aim.Launch; launch != s.predicted || launch == (cannon.Launch{}) {
		s.sim.Predict(s.future.Records, launch, sim.PathContacts, s.pathTime(), &s.path)
		s.predicted = launch
	}
	return &s.path
}

// pathTime is for how many seconds the aim's launch is followed.
func (s *search) pathTime() float64 {
	arrival := s.aim.Launch.Time
	return arrival + min(bounceTime, max(physics.StepTime, pathTicks/s.sim.Flight().Rate()-arrival))
}

// tryOut predicts a launch into the trial, and charges that to the budget.
func (s *search) tryOut(launch cannon.Launch, contacts int, seconds float64) *physics.Prediction {
	const call, tick = 300, 10 // in the solver's ticks
	records := s.future.Records
	s.sim.Predict(records, launch, contacts, seconds, &s.trial)
	s.budget -= call + int(tick*s.trial.Duration*s.World.Rate())
	if steps := min(int(s.trial.Duration/physics.StepTime), len(records)); steps > 0 {
		const bytesToATick = 120 // each step is swept against its record, whose size tells how much moves
		s.budget -= steps * records[steps/2].Bytes() / bytesToATick
	}
	return &s.trial
}

// lands reports whether a launch gets to the target next, after some bounces. It leaves the flight in the trial.
func (s *search) lands(launch cannon.Launch, bounces int) bool {
	return s.target.reachedBy(s.tryOut(launch, bounces+1, launch.Time+physics.StepTime), launch, bounces)
}
