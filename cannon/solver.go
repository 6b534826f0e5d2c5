package cannon

import "sync"

// solver is the working state of one call. It chooses among the shots that its finder
// finds, or says why there is none.
type solver struct {
	setting
	flier  flier
	finder finder

	mode               mode
	angle, speed, apex float64 // as the problem gives them
	obstacles          Obstacles
	refusal            refusal
	gaveUp             bool // the search ran out of work
}

// The most work, in the unit of Problem.Budget, for each part of a solve that has none. It takes
// flights of some hundred thousand ticks to get near them.
const (
	searchWork = 40_000_000
	reasonWork = 10_000_000 // to say why nothing hits, and what would
)

// search runs the part of a solve that looks for hits.
func (s *solver) search(part func()) {
	if s.flier.budget > 0 {
		part()
	} else {
		s.gaveUp = !s.flier.within(searchWork, part)
	}
}

// solvers keeps a solve from allocating. A solver cannot live on the stack,
// because it is passed to its mode through an interface.
var solvers = sync.Pool{New: func() any { return new(solver) }}

// abandon is the panic that unwinds the nested searches when none of them can go on.
// It never leaves the package: see end.
type abandon struct{ error }

// begin checks a problem. Its caller defers end.
func begin(p *Problem) (*solver, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	s := solvers.Get().(*solver)
	s.init(p)
	return s, nil
}

// end turns an abandoned search into an error. A panic in the caller's own path or obstacles goes on.
func (s *solver) end(err *error) {
	s.target.path, s.obstacles = nil, nil
	solvers.Put(s)
	switch stop := recover().(type) {
	case nil:
	case abandon:
		*err = stop.error
	default:
		panic(stop)
	}
}

func (s *solver) init(p *Problem) {
	*s = solver{}
	s.setting.init(p)
	s.flier.setting, s.flier.budget = &s.setting, p.Budget
	s.finder.setting, s.finder.flier, s.finder.held.condition = &s.setting, &s.flier, &anyShot
	s.mode, s.angle, s.speed, s.apex, s.obstacles = modes[p.Mode], p.Angle, p.Speed, p.Apex, p.Obstacles
}
