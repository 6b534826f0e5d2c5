package session

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/goal"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	calmSpeed = 0.3                 // m/s: when nothing is faster,
	calmTime  = goal.RestTime + 0.5 // for this many seconds, a last shot has failed
	patience  = 15.0                // s after which it has failed anyway
	cheerTime = 1.8                 // s from a win to its replay
)

func (r *challenge) aids() Aids {
	if !r.Armed() {
		return Aids{}
	}
	return Aids{Arc: r.Rules.Arc, Ghosts: r.Rules.Ghosts || r.Peek == PeekShown} // with no bursts, since a slow click must not cost a star
}

// Verdict is how an attempt at a challenge has ended.
type Verdict uint8

// The verdicts. A failure is not final: what is still moving may yet win.
const (
	Undecided Verdict = iota
	Failure
	Victory
)

// Attempt is one try at a challenge, from its start or from a reset.
type Attempt struct {
	Rules   *file.Challenge // nil if the scene is no challenge
	Goals   []goal.Standing
	Shots   int // fired so far
	Verdict Verdict

	Left   []file.ShellKind // of the loadout
	Points int              // they go on until Cheered
	Peek   Peek
	Help

	Solution []file.Solution // the shots that the hint fires
	Hints    []Hint          // those that have been watched, in this attempt or an earlier one
	Hinting  bool            // the solution is being fired, which earns no stars
	NextHint float64         // s until its next shot
}

// Spent reports whether there is no shot left.
func (a Attempt) Spent() bool { return a.Rules.Limit() > 0 && a.Shots >= a.Rules.Limit() }

// Armed reports whether the player may fire. Outside a challenge they always may.
func (a Attempt) Armed() bool {
	return a.Rules == nil || !a.Hinting && a.Verdict != Victory && !a.Spent()
}

// Mark is the place to point at for the next shot, once the hint has shown it.
func (a Attempt) Mark() (at mgl64.Vec3, shown bool) {
	if a.Shots >= len(a.Hints) || !a.Armed() {
		return at, false
	}
	return a.Hints[a.Shots].At, a.Hints[a.Shots].Landed
}

// Attempt returns how the challenge stands. Do not change what it points to.
func (s *View) Attempt() Attempt {
	if r, is := s.game.(contested); is {
		return r.contest().attempt(s)
	}
	return Attempt{}
}

// contested is a game that is, or holds, a challenge.
type contested interface{ contest() *challenge }

func (r *challenge) contest() *challenge { return r }

func (r *challenge) attempt(s *View) Attempt {
	now := r.Attempt
	if now.Solution, now.Hints = r.solution.shots, r.solution.watched; len(r.solution.left) > 0 {
		now.NextHint = r.solution.left[0].Time - s.box.Sim.Time()
	}
	return now
}

// GoalMet is one of a challenge's goals being met.
type GoalMet struct {
	Goal int        // its index in the scene
	At   mgl64.Vec3 // where its collider is
	Time float64    // s: the sandbox's
}

// Won is the player meeting the last goal. Neither the hint nor a shared game wins.
type Won struct {
	Shots, Stars int
	Solution     []file.Solution // the shots; nil if they would not win the scene as it is written
}

// Cheered comes a little after Won, when it is time for the replay.
type Cheered struct{}

func (GoalMet) event() {}
func (Won) event()     {}
func (Cheered) event() {}

// challenge holds a player to a scene's rules, and judges its goals.
type challenge struct {
	freePlay
	Attempt
	goals    *goal.Watch
	recorder recorder
	solution solution
	lastShot float64 // s: the sandbox's time
	calm     float64 // s for which nothing has been fast
	cheer    float64 // s left of a win's cheering

	peekedWith sim.Settings
	peekedBank bool
}

func (r *challenge) start(s *Session) {
	retry, help := r.solution.of == s.box, r.Help
	r.endPeek(s)
	*r = challenge{Attempt: Attempt{Rules: s.box.Sim.Scene().Challenge}, solution: r.solution.after(s.box)}
	if r.Left = r.Rules.Loadout; retry {
		r.Help = help
	} else {
		s.preview.on = s.box.Sim.Tally().Blocks > 0 // where a challenge allows the ghosts, they are part of it
	}
	r.goals = goal.NewWatch(s.box.Sim)
	r.Goals = r.goals.Goals
	if !r.Rules.Allows(s.box.Sim.Settings().Mode) {
		s.report(s.Change(func(to *sim.Settings) { to.Mode = r.Rules.Modes[0] }))
	}
	r.loadFirst(s)
}

func (r *challenge) mayFire() error {
	switch {
	case r.Scored() && len(r.Left) > 0 && !slices.Contains(r.Left, r.solution.of.Sim.Settings().Loaded()):
		return errors.New("no shell of that kind is left")
	case r.solution.firing:
		return nil
	case r.Hinting:
		return errors.New("this is the solution; retry to play it yourself")
	case r.Verdict == Victory:
		return errors.New("this challenge is won; retry to play it again")
	case r.Spent():
		return errors.New("no shots are left; retry to start afresh")
	}
	return nil
}

func (r *challenge) fired(s *Session, shot Fired) {
	r.Shots, r.lastShot, r.calm = r.Shots+1, shot.Time, 0
	r.recorder.fired(shot, s.box.Sim.Scene())
	if r.Hinting && r.Shots > len(r.solution.watched) {
		r.solution.watched = append(r.solution.watched, Hint{Angle: shot.Launch.Pitch, Speed: shot.Launch.Speed, Kind: shot.Settings.Loaded()})
	}
	if r.Hinting {
		r.solution.watched[r.Shots-1].shell = shot.Shell
	}
	r.endPeek(s)
	r.spend(s, shot.Settings.Loaded())
}

func (r *challenge) stepped(s *Session, impacts []sim.Impact) {
	r.solution.land(impacts, s.box.Sim.Pivot())
	switch {
	case r.Verdict != Victory:
		r.recorder.step(s.box)
		r.judge(s, impacts)
		r.playHint(s)
	case r.cheer > 0:
		r.count(s.box.Sim.Tally())
		if r.cheer -= physics.StepTime; r.cheer <= 0 {
			s.emit(Cheered{})
		}
	}
}

func (r *challenge) judge(s *Session, impacts []sim.Impact) {
	now := s.box.Sim.Time()
	for _, met := range r.goals.Step(impacts, r.Shots > 0) {
		s.emit(GoalMet{met, r.goals.Place(met), now})
	}
	tally := s.box.Sim.Tally()
	if r.calm += physics.StepTime; r.goals.Fastest() > calmSpeed || tally.Fuses > 0 {
		r.calm = 0
	}
	r.count(tally)
	switch over := r.Spent() || r.Hinting && len(r.solution.left) == 0; {
	case r.goals.Done():
		r.win(s)
	case over && (r.calm > calmTime || now > r.lastShot+patience):
		r.Verdict = Failure
	}
}

func (r *challenge) win(s *Session) {
	r.Verdict = Victory
	r.endPeek(s)
	if r.count(s.box.Sim.Tally()); r.Hinting {
		return
	}
	won := Won{r.Shots, r.Stars(), r.recorder.solution(s.box.Sim.Scene())}
	r.cheer = cheerTime
	if !s.borrowed {
		r.solution.learn(won.Solution)
		s.emit(won)
	}
}

func (r *challenge) decidedAt() (time float64) {
	for _, g := range r.Goals {
		if !g.Met {
			return 0
		}
		time = max(time, g.MetAt)
	}
	return time
}

func (r *challenge) busy() bool {
	return r.cheer > 0 || r.Verdict != Victory && (len(r.solution.left) > 0 || r.Shots > 0 && r.calm <= calmTime)
}
