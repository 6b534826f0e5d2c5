package session

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/duel"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	duelArc = 0.3 // of the flight

	// In steps.
	longestIdle   = 300 // for a shot; then the world holds still, so that a match is quick to play again
	barrelTurns   = 24  // from the computer's choice to its shot
	leastWatch    = 100
	longestWatch  = 420 // after the landing
	longestFlight = 1200
	calmSteps     = 30
)

// Duel is how a match stands.
type Duel struct {
	On       bool // the scene is a duel
	Players  [2]duel.Player
	Posts    []Post
	Standing [2]int // defenders
	Stock    [2]duel.Stock
	Laid     [2]duel.Shot  // how each barrel was last laid
	Turns    []duel.Report // with the present one, once it has been fired
	Fastest  float64       // m/s: the limit of a shot
	Tailwind float64       // m/s, for Side
	Flying   bool          // the last shot has not yet run its course
	Coming   int           // turns of a code that have yet to be played
	Over     bool
	Winner   int // 1 or 2; 0 for a draw
}

// Post is a defender.
type Post struct {
	Side    int
	At      mgl64.Vec3 // where he is, or last was
	Crushed bool
	Since   float64 // s: the sandbox's time of that

	entity int
}

// Mark is where a defender is shown, since a wall may hide him.
func (p Post) Mark() mgl64.Vec3 { return p.At.Add(mgl64.Vec3{0, 1.25, 0}) }

// marks are those of the defenders whom the player at this screen may fire at.
func (d Duel) marks() (all []mgl64.Vec3) {
	for _, p := range d.Posts {
		if d.Armed() && p.Side != d.Side() && !p.Crushed {
			all = append(all, p.Mark(), p.At)
		}
	}
	return all
}

// Side is the one whose turn it is, 0 or 1.
func (d Duel) Side() int {
	if d.Flying {
		return (len(d.Turns) - 1) % 2
	}
	return len(d.Turns) % 2
}

// waiting reports whether the next shot is its player's to choose.
func (d Duel) waiting() bool { return !d.Flying && !d.Over && d.Coming == 0 }

// Armed reports whether somebody at this screen may fire.
func (d Duel) Armed() bool { return d.On && d.waiting() && d.Players[d.Side()] == duel.Human }

// Duel returns how the match stands. Do not change what it points to.
func (s *View) Duel() Duel {
	if r, is := s.game.(*duelling); is {
		return r.Duel
	}
	return Duel{}
}

// DuelEnded is the end of a match.
type DuelEnded struct{ Duel }

// Crushed is the loss of a duel's defender.
type Crushed struct{ Post }

func (DuelEnded) event() {}
func (Crushed) event()   {}

// duelling runs the turns. All that changes the world happens at a step that the match's code can name.
type duelling struct {
	freePlay
	Duel
	match  code.Match // so far
	shared code.Match // that is being played again

	sides   [2]sim.Settings
	targets [2]mgl64.Vec3
	ruling  bool // the game itself is acting

	shell  int // the last one's number
	steps  int // since the start of the turn, or since its shot
	landed int // of those, when the shell first touched something
	calm   int // for which nothing has been fast

	thought *thought // nil unless the computer is choosing
	due     int      // the step at which it fires what it has laid; 0 until it has
}

func newDuelling() game { return &duelling{Duel: Duel{Players: [2]duel.Player{duel.Human, duel.Easy}}} }

func (r *duelling) aids() Aids {
	if r.Armed() {
		return Aids{Arc: duelArc}
	}
	return Aids{}
}

func (*duelling) notches() (degrees, speed float64) { return 0.5, 0.2 }

func (r *duelling) start(s *Session) {
	scene := s.box.Sim.Scene()
	stock := duel.StockFor(scene.Duel.Rounds)
	*r = duelling{Duel: Duel{On: true, Fastest: duel.Fastest(scene), Players: r.Players, Stock: [2]duel.Stock{stock, stock}}}
	for side, base := range file.Bases(scene) {
		way := duel.Toward(scene, side)
		r.sides[side], r.targets[1-side] = s.initial, base
		r.sides[side].Mode, r.Laid[side] = cannon.Fixed, duel.Shot{Yaw: math.Atan2(-way.X(), -way.Z()), Pitch: s.initial.Angle}
	}
	for side, garrison := range file.Garrisons(scene) {
		r.Standing[side] = len(garrison)
		for _, id := range garrison {
			r.Posts = append(r.Posts, Post{Side: side, At: scene.Colliders[id].Position, entity: id})
		}
	}
	r.beginTurn(s)
}

func (r *duelling) beginTurn(s *Session) {
	scene, side := s.box.Sim.Scene(), r.Side()
	r.steps, r.thought, r.due, r.Tailwind = 0, nil, 0, duel.Tailwind(scene, len(r.Turns))
	own := r.sides[side]
	own.World.Wind = duel.Toward(scene, side).Mul(r.Tailwind)
	own.Load(r.Stock[side].From(own.Loaded()))
	r.ruling = true
	s.report(cmp.Or(s.Change(func(to *sim.Settings) { *to = own }), s.box.Aimer.PointAt(r.targets[side])))
	r.ruling = false
	r.playOn(s)
}

func (r *duelling) allow(from, to sim.Settings) error {
	switch {
	case r.ruling:
	case to.Mode != cannon.Fixed || to.World != from.World:
		return errors.New("a duel is aimed by hand, in its own air")
	case !r.Armed() && to != from:
		return r.mayFire()
	case !r.Stock[r.Side()].Has(to.Loaded()):
		return errors.New("none of those is left")
	case to.Speed > r.Fastest:
		return fmt.Errorf("the most is %g m/s", r.Fastest)
	}
	return nil
}

func (r *duelling) mayFire() error {
	switch {
	case r.ruling || r.Armed():
		return nil
	case r.Over:
		return errors.New("this duel is over")
	}
	return errors.New("wait for your turn")
}

// fire makes a shot that nobody at this screen has aimed.
func (r *duelling) fire(s *Session, shot duel.Shot) error {
	r.ruling = true
	defer func() { r.ruling = false }()
	if err := s.Change(func(to *sim.Settings) { to.Load(shot.Shell) }); err != nil {
		return err
	}
	return s.launch(aim.Notched(s.box.Sim, shot.Yaw, shot.Pitch, shot.Speed))
}

func (r *duelling) fired(s *Session, fired Fired) {
	side, l := r.Side(), fired.Launch
	shot := duel.Shot{Shell: fired.Settings.Loaded(), Yaw: l.Yaw, Pitch: l.Pitch, Speed: l.Speed}
	r.sides[side], r.Laid[side] = fired.Settings, shot
	if r.sides[side].Angle, r.sides[side].Speed = l.Pitch, l.Speed; fired.Target != nil {
		r.targets[side] = fired.Target.Point
	}
	r.Stock[side][shot.Shell]--
	r.Turns = append(r.Turns, duel.Report{Shot: shot, Tailwind: r.Tailwind})
	r.match.Turns, r.match.Digest = append(r.match.Turns, turnOf(shot, r.steps)), s.Digest()
	r.Flying, r.shell, r.steps, r.landed, r.calm = true, fired.Shell, 0, 0, 0
}

func (r *duelling) update(s *Session) {
	r.hurry(s)
	if !r.waiting() || !r.Players[r.Side()].Computer() || r.due > 0 {
		return
	}
	if r.thought == nil {
		r.thought = think(s, duel.Think(s.box, r.Players[r.Side()], r.Stock[r.Side()], r.Turns))
	}
	if r.thought.over(s) {
		r.Laid[r.Side()], r.due, r.thought = r.thought.mind.Choose(), max(r.steps, barrelTurns)+barrelTurns, nil
	}
}

func (r *duelling) holds() bool {
	if r.thought != nil { // however fast time passes, its shot must come within a code's limit
		return r.steps >= longestIdle-barrelTurns
	}
	return r.waiting() && r.steps >= longestIdle && r.due == 0
}

func (r *duelling) busy() bool {
	return r.Flying || r.Coming > 0 || !r.Over && r.Players[r.Side()].Computer()
}
