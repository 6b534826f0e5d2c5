package aim

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// followThrough forks the path of a cluster shell. If the shot changes the world before its own flight is over, the
// future without it will not do, and the path is predicted again in a rehearsal. Until that is ready, it is sure only so far.
func (a *Aimer) followThrough() {
	const spare = 1.0 // s by which the true path may be longer
	s := &a.search
	doubt := s.fork(s.future.Records)
	if i := slices.IndexFunc(s.path.Contacts, func(c physics.Contact) bool { return c.Through }); i >= 0 {
		doubt = min(doubt, s.path.Contacts[i].Time)
	}
	a.rehearsing = 0
	for steps := 0; s.future.Whole && doubt < s.lastLanding() && steps < farHorizon; {
		steps = min(max(2*steps, int((s.lastLanding()+spare)/physics.StepTime)), farHorizon)
		rehearsal := a.ahead.Rehearse(s.aim.Launch, steps)
		if !rehearsal.Whole {
			a.rehearsing = steps
			break
		}
		records := rehearsal.Records
		known := float64(len(records)) * physics.StepTime
		if len(records) > 0 && records[len(records)-1].Final() {
			known = math.Inf(1)
		}
		if known <= doubt {
			break
		}
		s.repredict(records)
		doubt = known
	}
	doubt = min(doubt, a.sim.DoubtOldest(s.future.Records, &s.path))
	s.path.SureFor = min(s.path.SureFor, doubt)
	for _, fork := range s.forks {
		fork.Path.SureFor = min(fork.Path.SureFor, max(0, doubt-fork.Time))
	}
}

// fork gives the aim its forks, and returns the time after which they may have changed each other.
func (s *search) fork(future []*physics.Record) (doubt float64) {
	if s.forks, doubt = s.sim.Forks(future, &s.path, s.forks); len(s.forks) > 0 {
		s.aim.Cluster = &Cluster{s.forks}
	} else {
		s.aim.Cluster = nil
	}
	return doubt
}

// lastLanding is when the last part of the shot ends its path.
func (s *search) lastLanding() float64 {
	last := s.path.Duration
	for _, fork := range s.forks {
		last = max(last, fork.Time+fork.Path.Duration)
	}
	return last
}

// repredict follows the aim's launch through a rehearsal of it.
func (s *search) repredict(rehearsal []*physics.Record) {
	launch := s.aim.Launch
	s.sim.Predict(rehearsal, launch, sim.PathContacts, s.pathTime(), &s.path)
	s.fork(rehearsal)
	if s.aim.Status == OnTarget && !s.target.reachedBy(&s.path, launch, s.bounces()) {
		s.aim.Status, s.aim.Lead = Blocked, nil
		s.aim.Advice = s.obstruction()
	}
}
