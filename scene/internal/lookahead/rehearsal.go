package lookahead

import (
	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// rehearsal is the future of a world in which one more shot is fired now.
type rehearsal struct {
	*future // nil if the shot cannot be fired
	launch  cannon.Launch
	shell   file.ShellKind
	version sim.Version
}

// Rehearse is Forecast for a shot that changes the world before its own flight is over, as one does that
// goes through something. It has no records if the shot cannot be fired. It drops the rehearsal of any other.
func (l *Lookahead) Rehearse(launch cannon.Launch, steps int) Forecast {
	r, shell, version := &l.rehearsal, l.sim.Settings().Loaded(), l.sim.Version()
	if r.future == nil || r.launch != launch || r.shell != shell || r.version != version {
		if r.future != nil {
			r.dropped.Store(true)
		}
		if *r = (rehearsal{nil, launch, shell, version}); tooLarge(l.sim) {
			return Forecast{Whole: true}
		}
		clone := l.clone()
		if _, err := clone.Fire(launch, 0); err != nil {
			return Forecast{Whole: true}
		}
		r.future = newFuture(clone)
		if r.advance(0, steps); l.pace == Budgeted { // in a world that moves, it is outdated before the next Work
			r.work(inlineBudget)
		}
	}
	r.advance(0, steps)
	return l.hasten(r.future, steps)
}
