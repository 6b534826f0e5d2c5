package lookahead

import (
	"runtime"
	"time"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	// A world with more bodies than these is not looked ahead in.
	mostAwake  = 2500
	mostBodies = 20_000

	// In a world with so few awake, Background spends so long on the future at once, which spares it the wait for a frame.
	fewAwake     = 64
	inlineBudget = time.Millisecond

	mostThreads = 4 // of one job; more gain little

	// spare is the steps that are recorded beyond those asked for, so that the next frames find theirs ready.
	spare = 30
)

// Pace says who does the work.
type Pace uint8

// The paces.
const (
	Patient    Pace = iota // whoever asks, there and then, so that no result depends on timing
	Background             // other goroutines
	Budgeted               // the caller of Work, and nobody else
)

// Lookahead follows one simulation, on that simulation's goroutine.
type Lookahead struct {
	sim     *sim.Simulation
	pace    Pace
	horizon int // steps that were last asked for

	future    *future     // nil until it is needed
	version   sim.Version // of the world before the future's first record
	rehearsal rehearsal
	preview   *Preview // the newest
}

// New returns a Patient look-ahead.
func New(s *sim.Simulation) *Lookahead { return &Lookahead{sim: s} }

// SetPace changes who does the work.
func (l *Lookahead) SetPace(pace Pace) { l.pace = pace }

// Forecast is what is known of a world's next steps. It never changes.
type Forecast struct {
	Records []*physics.Record // none if nothing will move, or if the world is too large
	Whole   bool              // no more of those asked for will come
}

// Forecast returns so many of the next steps, or as many as the pace has allowed.
func (l *Lookahead) Forecast(steps int) Forecast {
	l.horizon = steps
	f := l.follow()
	if f == nil {
		return Forecast{Whole: true}
	}
	return l.hasten(f, steps)
}

// hasten does as much for a future as the pace allows, and returns what there is of so many steps.
func (l *Lookahead) hasten(f *future, steps int) Forecast {
	switch {
	case l.pace == Patient:
		f.work(unlimited)
	case l.pace == Background && !f.detached.Load() && f.short():
		if l.sim.World().Stats().Awake > fewAwake || f.work(inlineBudget) {
			f.detach()
		}
	}
	return f.known(steps)
}

// Work takes one step, and as many more as a budget of time seems to allow: first of the future that was
// last asked for, then on the rehearsal, and then on the newest preview. It reports whether work may be left.
func (l *Lookahead) Work(budget time.Duration) (more bool) {
	start := time.Now()
	if f := l.follow(); f != nil && f.work(budget) {
		return true
	}
	// After work that has taken half of the budget, the next waits for another frame.
	unfinished := func(j *job) bool {
		left := budget - time.Since(start)
		return budget > 0 && left < budget/2 || j.work(left)
	}
	if r := &l.rehearsal; r.future != nil && r.version == l.sim.Version() && unfinished(&r.job) {
		return true
	}
	return l.preview != nil && unfinished(&l.preview.job)
}

// follow brings the future up to the world as it is now. It returns nil if there is none to have.
func (l *Lookahead) follow() *future {
	s, now := l.sim, l.sim.Version()
	// While a shot would let bodies go, the future starts with that shot, and so is another at each moment.
	if l.future != nil && (now.Edits != l.version.Edits || now != l.version && s.Holding()) {
		l.future.dropped.Store(true)
		l.future = nil
	}
	if l.horizon == 0 || !s.HasLoose() || s.World().AtRest() && !s.Holding() || tooLarge(s) {
		return nil
	}
	if l.future == nil {
		clone := l.clone()
		clone.World().Release()
		l.version, l.future = now, newFuture(clone)
	}
	wanted := l.horizon
	if l.pace != Patient {
		wanted += spare
	}
	l.future.advance(now.Steps-l.version.Steps, wanted)
	l.version = now
	return l.future
}

// clone returns the simulation to run ahead. In the Background it takes up to half of the cores.
func (l *Lookahead) clone() *sim.Simulation {
	clone := l.sim.Clone()
	if l.pace == Background {
		_ = clone.World().SetThreads(min(runtime.GOMAXPROCS(0)/2, mostThreads)) // which is within its range
	}
	return clone
}

func tooLarge(s *sim.Simulation) bool {
	stats := s.World().Stats()
	return stats.Awake > mostAwake || stats.Bodies > mostBodies
}
