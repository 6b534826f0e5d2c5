package session

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Event is something that happened in a session: one of the types in this file.
type Event interface{ event() }

// Started is a scene at its beginning: opened, reloaded or reset.
type Started struct{ World World }

// ModeChosen is the player choosing an aiming mode.
type ModeChosen struct{ Mode cannon.Mode }

// Fired is a shell leaving the muzzle.
type Fired struct {
	sandbox.Shot
	Settings sim.Settings
	Time     float64 // s: the sandbox's
	Again    bool    // the past is being played again
}

// Struck is a fired shell striking something.
type Struck struct {
	sim.Impact
	Time  float64 // s: the sandbox's, at the end of the step
	First bool    // the shell had touched nothing before
	Score *Score  // nil unless it first struck a target's rings
	Again bool    // the past is being played again
}

// Tumbled is a loose collider being brought up short.
type Tumbled struct {
	Collider int
	At       mgl64.Vec3
	Speed    float64 // m/s that it lost
	Time     float64 // s: the sandbox's
}

// Broke is a collider coming apart.
type Broke struct {
	sim.Break
	Time float64 // s: the sandbox's
}

// Blasted is an explosion of any kind.
type Blasted struct {
	sim.Blast
	Time float64 // s: the sandbox's
}

// Split is a cluster shell throwing out its bomblets.
type Split struct {
	At   mgl64.Vec3
	Time float64 // s: the sandbox's
}

// Rewound is the world being taken to another moment of its past.
type Rewound struct {
	Time  float64 // s: the sandbox's
	Final bool    // the player has chosen that moment, and is not still dragging or watching a replay
}

// Branched is the loss of all that came after a moment of the past, since the player has acted there.
type Branched struct{ Time float64 }

// Refused is an action that could not be done.
type Refused struct{ Err error }

func (Started) event()    {}
func (ModeChosen) event() {}
func (Fired) event()      {}
func (Struck) event()     {}
func (Tumbled) event()    {}
func (Broke) event()      {}
func (Blasted) event()    {}
func (Split) event()      {}
func (Rewound) event()    {}
func (Branched) event()   {}
func (Refused) event()    {}

// Events returns what has happened since the last call, in order.
func (s *Session) Events() []Event {
	events := s.events
	s.events = nil
	return events
}

func (s *Session) emit(e Event) {
	s.clock.drama.notice(e)
	s.events = append(s.events, e)
}

// emitWreckage tells what the last step has broken and set off.
func (s *Session) emitWreckage() {
	wreckage, now := s.box.Sim.Wreckage(), s.box.Sim.Time()
	for _, at := range wreckage.Splits {
		s.emit(Split{at, now})
	}
	for _, blast := range wreckage.Blasts {
		s.emit(Blasted{blast, now})
	}
	for _, each := range wreckage.Breaks {
		s.emit(Broke{each, now})
	}
}

func (s *Session) report(err error) {
	if err != nil {
		s.emit(Refused{err})
	}
}
