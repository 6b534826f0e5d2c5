package session

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// A hit in a trial scores its distance in metres, to the nearest ten, and these.
const (
	MovingFactor   = 3
	BullseyeFactor = 2
	StreakPoints   = 20 // for each hit in a row before it
	MissPoints     = 50 // that a miss costs

	missTime = 2.0 // s after which a bullet that has struck nothing has missed
)

// Round is one minute of a trial.
type Round struct {
	Begun, Over bool
	Left        float64 // s
	Points      int
	Targets     int // in the whole trial
	Hits        int
	Bullseyes   int
	Misses      int
	Streak      int      // hits since the last miss
	Practice    bool     // time has been paused or slowed, so the points are no result
	Recent      []Scored // the last few, the newest last
}

// Running reports whether the minute is under way.
func (r Round) Running() bool { return r.Begun && !r.Over }

// Scored is a bullet of a trial that has hit or missed.
type Scored struct {
	Points   int // negative for a miss
	Bullseye bool
	Wide     Wide       // of a miss
	At       mgl64.Vec3 // where it struck, or passed the target that it was meant for
	Time     float64    // s: the sandbox's
}

// Wide is how a bullet has passed the target that it was meant for.
type Wide uint8

// The ways to miss.
const (
	Anywhere Wide = iota // it was near no target, or beside one that stands
	High
	Low
	Behind
	Ahead
)

// bullet is one in flight, and what it comes to if it hits nothing.
type bullet struct {
	shell int
	fired float64 // s: the sandbox's time
	miss  Scored
}

// TimeUp is the end of a trial.
type TimeUp struct{}

func (Scored) event() {}
func (TimeUp) event() {}

// Round returns how the trial stands, and false if the scene is none.
func (s *View) Round() (Round, bool) {
	if t, is := s.game.(*trial); is {
		return t.Round, true
	}
	return Round{}, false
}

// trial is a range with targets that pop up for a minute. Its first shot starts the clock, and is not scored.
type trial struct {
	freePlay
	Round
	flying []bullet
	down   []int // entities
}

func (*trial) aids() Aids   { return Aids{} }
func (t *trial) busy() bool { return t.Running() }

func (t *trial) start(s *Session) {
	*t = trial{Round: Round{Left: file.TrialTime}}
	for _, c := range s.box.Sim.Scene().Colliders {
		if c.Stays > 0 {
			t.Targets++
		}
	}
}

func (t *trial) allow(from, to sim.Settings) error {
	if t.Running() && to.Range != from.Range {
		return errors.New("the rifle cannot be changed during the trial")
	}
	return nil
}

func (t *trial) mayFire() error {
	if t.Over {
		return errors.New("time is up; retry to start afresh")
	}
	return nil
}

func (t *trial) fired(s *Session, shot Fired) {
	if t.Begun {
		t.flying = append(t.flying, bullet{shot.Shell, shot.Time, missOf(s.box.Sim, shot.Launch)})
	}
	t.Begun = true
}

// missOf works out how a bullet will pass the target that it comes nearest to. At is zero if it comes near none.
func missOf(world *sim.Simulation, l cannon.Launch) Scored {
	miss, nearest := Scored{Points: -MissPoints}, 0.04 // radians
	weapon, _ := world.Rifle()
	for pose := range world.Poses(1) {
		if pose.Collider < 0 || world.Entity(pose.Collider).Stays == 0 || world.Entity(pose.Collider).Felled {
			continue
		}
		target, distance := world.Entity(pose.Collider), pose.Position.Sub(l.Muzzle).Len()
		arrival, err := weapon.At(distance)
		then := pose.Position.Add(pose.Velocity.Mul(arrival.Time))
		passes := weapon.Flight().At(flight.State{Position: l.Muzzle, Velocity: l.Velocity}, arrival.Time).Position
		off := passes.Sub(then)
		if err != nil || off.Len() > nearest*distance {
			continue
		}
		nearest, miss.At = off.Len()/distance, passes
		upward, onward := off.Y(), off.X()*target.Velocity.X()+off.Z()*target.Velocity.Z()
		switch steep := 2*upward*upward > off.LenSqr(); {
		case steep && upward > 0:
			miss.Wide = High
		case steep:
			miss.Wide = Low
		case onward > 0:
			miss.Wide = Ahead
		case onward < 0:
			miss.Wide = Behind
		default:
			miss.Wide = Anywhere
		}
	}
	return miss
}

func (t *trial) stepped(s *Session, impacts []sim.Impact) {
	if !t.Running() {
		return
	}
	world := s.box.Sim
	for _, impact := range impacts {
		if i := slices.IndexFunc(t.flying, func(b bullet) bool { return b.shell == impact.Shell }); i >= 0 {
			t.judge(s, t.flying[i].miss, impact.On, impact.Contact.Point)
			t.flying = slices.Delete(t.flying, i, i+1)
		}
	}
	for ; len(t.flying) > 0 && world.Time() > t.flying[0].fired+missTime; t.flying = t.flying[1:] {
		t.judge(s, t.flying[0].miss, sim.Place{Collider: -1}, world.Pivot().Add(s.box.Aimer.Sight()))
	}
	gone, _ := world.TrialTime()
	if t.Left = max(file.TrialTime-gone, 0); t.Left == 0 {
		t.Over = true
		s.emit(TimeUp{})
	}
}

// judge scores a bullet that has ended on a place.
func (t *trial) judge(s *Session, miss Scored, on sim.Place, at mgl64.Vec3) {
	const kept = 6
	world := s.box.Sim
	scored := Scored{At: at, Time: world.Time()}
	if id := on.Collider; id < 0 || world.Entity(id).Stays == 0 || slices.Contains(t.down, id) {
		scored.Points, scored.Wide, scored.At = miss.Points, miss.Wide, cmp.Or(miss.At, at)
		t.Misses, t.Streak = t.Misses+1, 0
	} else {
		target := world.Entity(id)
		scored.Points = 10 * int(math.Round(target.Position.Sub(world.Pivot()).Len()/10))
		if target.Velocity != (mgl64.Vec3{}) {
			scored.Points *= MovingFactor
		}
		if rings := score(world.Scene(), on); rings != nil && rings.Bullseye {
			scored.Points, scored.Bullseye, t.Bullseyes = BullseyeFactor*scored.Points, true, t.Bullseyes+1
		}
		scored.Points += StreakPoints * t.Streak
		t.Hits, t.Streak, t.down = t.Hits+1, t.Streak+1, append(t.down, id)
	}
	t.Points, t.Recent = max(t.Points+scored.Points, 0), append(t.Recent[max(len(t.Recent)-kept, 0):], scored)
	s.emit(scored)
}

func (t *trial) update(s *Session) {
	if t.Running() && !s.borrowed && (s.clock.paused || s.clock.rate < 1 || s.Replaying()) {
		t.Practice = true
	}
}
