package lab

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	keptShots   = 1000
	shownTrails = 20
)

// Notebook is the record of the shots.
//
// A shot ends where its real shell first touches a collider. Until then it is taken to end as
// predicted, and that stands if the shell is lost: to another shell, a reset or a change of world.
type Notebook struct {
	Shots    []*Shot // the oldest first
	Selected *Shot   // nil while there is none
	Guess    Guess   // about the next shot, which takes it

	flying []*Shot
	run    []*Shot // the last few that were fired since the scene started
}

// Restart is told that the scene is at its start again. The shots outlast that.
func (n *Notebook) Restart() {
	n.Age(math.Inf(1))
	n.run = nil
}

// Strike ends a shot where its shell has struck a collider.
func (n *Notebook) Strike(impact sim.Impact) {
	i := slices.IndexFunc(n.Shots, func(s *Shot) bool { return s.shell == impact.Shell })
	if i < 0 || impact.On.Collider < 0 {
		return
	}
	shot := n.Shots[i]
	shot.endAt(impact.Contact)
	shot.arrived = true
	if shot.Age = min(shot.Age, shot.Duration); !slices.Contains(n.flying, shot) {
		shot.Age = shot.Duration
	}
}

// Follow lets a shot go on whose shell has not struck what it was predicted to.
func (n *Notebook) Follow(world World, exists func(shell int) bool) {
	for _, shot := range n.run {
		if !shot.arrived && shot.Struck != "" && world.Time() > shot.fired+shot.Duration+physics.StepTime && exists(shot.shell) {
			shot.expect(sim.Contact{}, world)
			n.flying = append(n.flying, shot)
			n.Age(world.Time())
		}
	}
}

// Select chooses the shot with a number, if it is still on record.
func (n *Notebook) Select(number int) {
	if i := slices.IndexFunc(n.Shots, func(s *Shot) bool { return s.Number == number }); i >= 0 {
		n.Selected = n.Shots[i]
	}
}

// Record adds a shot that has just been fired.
func (n *Notebook) Record(fired sandbox.Shot, world World) {
	settings := world.Settings()
	shot, predicted := newShot(settings, fired.Launch), sim.Contact{}
	if len(fired.Predicted) > 0 {
		predicted = fired.Predicted[0]
	}
	if len(n.run) == 0 {
		shot.Released = Held(world)
	}
	shot.expect(predicted, world)
	n.add(shot, fired.Shell, world.Time())
	n.Selected, shot.Guess, n.Guess.Made = shot, n.Guess, false
	if beside, drops := file.DropOffset(settings.Lab, settings.Radius); drops {
		dropped := newShot(settings, cannon.Launch{})
		dropped.start.Position = dropped.start.Position.Add(beside)
		dropped.expect(sim.Contact{}, world)
		n.add(dropped, fired.Shell+1, world.Time())
	}
}

func (n *Notebook) add(shot *Shot, shell int, now float64) {
	shot.Number, shot.shell, shot.fired = 1, shell, now
	if len(n.Shots) > 0 {
		shot.Number += n.Shots[len(n.Shots)-1].Number
	}
	n.Shots, n.flying = append(slices.Delete(n.Shots, 0, max(len(n.Shots)+1-keptShots, 0)), shot), append(n.flying, shot)
	n.run = append(n.run[max(len(n.run)+1-shownTrails, 0):], shot)
}

// Age takes the shots in the air to a time of the sandbox.
func (n *Notebook) Age(now float64) {
	n.flying = slices.DeleteFunc(n.flying, func(s *Shot) bool {
		s.Age = min(max(now-s.fired, 0), s.Duration)
		return !s.Flying()
	})
}

// FlyAgain takes the trails back to a time, for a replay.
func (n *Notebook) FlyAgain(now float64) {
	n.flying = append(n.flying[:0], n.run...)
	n.Age(now)
}

// Flying reports whether any shot is in the air.
func (n *Notebook) Flying() bool { return len(n.flying) > 0 }

// Has reports whether a shot is still on record.
func (n *Notebook) Has(shot *Shot) bool { return slices.Contains(n.Shots, shot) }

// Clear forgets the shots.
func (n *Notebook) Clear() { *n = Notebook{Guess: n.Guess, run: n.run} }

// Restore puts shots that were cleared back, before any that have been fired since.
func (n *Notebook) Restore(shots []*Shot) {
	for _, shot := range shots {
		shot.Age, shot.shell = shot.Duration, 0
	}
	n.Shots = slices.Concat(shots, n.Shots)
	for i, shot := range n.Shots {
		shot.Number, n.Selected = n.Shots[0].Number+i, shot
	}
}

// Trails lists the shots to draw, the oldest first: the last few, and the selected one.
func (n *Notebook) Trails() []*Shot {
	last := n.Shots[max(len(n.Shots)-shownTrails, 0):]
	if n.Selected == nil || slices.Contains(last, n.Selected) {
		return last
	}
	return append([]*Shot{n.Selected}, last...)
}

// DotInterval is the seconds between the dots of a trail. It is the same for all, so that they can be compared.
func (n *Notebook) DotInterval() float64 {
	const shortest, mostDots = 0.1, 50
	longest := 0.0
	for _, shot := range n.Trails() {
		longest = max(longest, shot.Duration)
	}
	return RoundStep(max(longest/mostDots, shortest))
}

// RoundStep is the first of 1, 2 and 5 times a power of ten that is at least a positive number.
func RoundStep(least float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(least)))) //nolint:forbidigo // it only spaces the marks of a picture
	for _, factor := range [...]float64{1, 2, 5} {
		if factor*power >= least*(1-1e-9) {
			return factor * power
		}
	}
	return 10 * power
}
