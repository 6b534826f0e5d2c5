package solver

import "github.com/cannonade3d/cannonade/physics/internal/parallel"

// stage is one of the things that a step does to every body or contact.
type stage uint8

const (
	prepare stage = iota
	warmStart
	solveNormal
	relax
	levelPush  // before solveNormal, on a face that closes at speed
	levelRelax // the same, before relax
	finish
	contactStages

	accelerate
	advance
)

// loop runs a stage on the worker pool.
type loop struct {
	solver *Solver
	pool   *parallel.Pool
	pass   pass
	stage  stage
	runs   []run
	rough  bool
}

// The least bodies and batches that are worth a thread.
const (
	bodyGrain  = 256
	batchGrain = 12
)

// impactRounds is how often a stage is repeated on a face that closes at speed. With one round the
// first point would take most of the blow, and a box that lands flat would not rise flat.
const impactRounds = 8

func (l *loop) overBodies(s stage) {
	l.stage = s
	l.pool.Run(l, l.solver.loose, bodyGrain)
}

// overAll is for a stage that changes no body.
func (l *loop) overAll(s stage) { l.overRuns(s, l.solver.graph.runs, batchGrain) }

func (l *loop) overColours(s stage) {
	g := &l.solver.graph
	for _, c := range g.colours {
		grain := batchGrain
		if c.overflow {
			grain = len(g.batches)
		}
		l.overRuns(s, g.runs[c.from:c.to], grain)
	}
}

func (l *loop) overRuns(s stage, runs []run, grain int) {
	if len(runs) > 0 {
		l.stage, l.runs = s, runs
		l.pool.Run(l, runs[len(runs)-1].to-runs[0].from, grain)
	}
}

// Do does the stage for a range of bodies or batches.
func (l *loop) Do(_, from, to int) {
	s, h := l.solver, l.pass.substep
	switch {
	case l.stage < contactStages:
		l.doBatches(l.runs[0].from+from, l.runs[0].from+to)
	case l.stage == accelerate:
		for i := range s.Bodies[from:to] {
			b := &s.Bodies[from+i]
			b.Velocity = b.Velocity.AddScaled(b.Acceleration, h)
		}
	default:
		for i := range s.Bodies[from:to] {
			s.Bodies[from+i].Advance(h)
		}
	}
}

func (l *loop) doBatches(from, to int) {
	s := l.solver
	for _, r := range l.runs {
		first, end := max(from, r.from), min(to, r.to)
		if first >= end {
			continue
		}
		rounds := 1
		if r.kind&(Face|Impact) == Face|Impact && !l.rough && (l.stage == solveNormal || l.stage == relax) {
			rounds = impactRounds
			runKernel(l.stage+levelPush-solveNormal, Face, s.graph.batches[first:end], s.contacts, s.Bodies, &l.pass)
		}
		for range rounds {
			runKernel(l.stage, r.kind&(Face|Rolling), s.graph.batches[first:end], s.contacts, s.Bodies, &l.pass)
		}
	}
}
