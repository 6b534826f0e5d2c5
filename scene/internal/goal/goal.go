// Package goal judges a challenge's goals, by watching a simulation step by step.
package goal

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// judge follows one goal. It is shown every step, and says whether that step meets the goal.
type judge interface{ meets(*step) bool }

// kinds has a line for each kind of goal.
var kinds = [...]struct {
	alone, by string // its words; the first name is the collider's, and the second that of By
	judge     func(*file.Collider, file.Subject) judge
}{
	file.Hit:    {"Hit %[1]s", "", newHit},
	file.Pass:   {"Pass through %[1]s", "Send %[2]s through %[1]s", newPass},
	file.Topple: {"Topple %[1]s", "", newTopple},
	file.Inside: {"Come to rest in %[1]s", "Bring %[2]s to rest in %[1]s", newInside},
	file.Crush:  {"Crush %[1]s", "", newCrush},
}

// Describe says what a goal asks for: "Hit the bell".
func Describe(g file.Goal) string {
	if g.By != "" {
		return fmt.Sprintf(kinds[g.Kind].by, file.Mention(g.Collider), file.Mention(g.By))
	}
	return fmt.Sprintf(kinds[g.Kind].alone, file.Mention(g.Collider))
}

// Standing is how one goal stands.
type Standing struct {
	file.Goal
	Subject file.Subject
	Met     bool
	Due     bool    // it is not met, and no goal has to come before it
	MetAt   float64 // s: the simulation's time
}

// Watch follows the goals of a simulation from its start.
type Watch struct {
	Goals []Standing

	ordered bool
	judges  []judge
	step    step
}

// NewWatch starts on a simulation whose scene is a challenge.
func NewWatch(simulation *sim.Simulation) *Watch {
	s := simulation.Scene()
	w := &Watch{ordered: s.Challenge.Ordered, step: step{simulation: simulation, colliders: map[int]*move{}, entered: map[[2]int]bool{}}}
	subjects, _ := file.SubjectsOf(s) // a simulation's scene is valid
	for i, subject := range subjects {
		w.Goals = append(w.Goals, Standing{Goal: s.Goals[i], Subject: subject, Due: i == 0 || !w.ordered})
		w.judges = append(w.judges, kinds[s.Goals[i].Kind].judge(&s.Colliders[subject.Collider], subject))
	}
	return w
}

// Step judges the step that the simulation has just made, and returns the indices of the goals
// that it met. If it does not count, none is met.
func (w *Watch) Step(impacts []sim.Impact, counts bool) (met []int) {
	w.step.read(impacts)
	for i, judge := range w.judges {
		g := &w.Goals[i]
		// One touch does not meet a goal and its repeat.
		repeats := len(met) > 0 && w.Goals[met[len(met)-1]].Goal == g.Goal
		if g.Met || !judge.meets(&w.step) || !g.Due || !counts || repeats {
			continue
		}
		g.Met, g.Due, g.MetAt, met = true, false, w.step.simulation.Time(), append(met, i)
		if w.ordered && i+1 < len(w.Goals) {
			w.Goals[i+1].Due = true
		}
	}
	return met
}

// Done reports whether every goal is met.
func (w *Watch) Done() bool {
	for _, g := range w.Goals {
		if !g.Met {
			return false
		}
	}
	return true
}

// Place returns where a goal's collider was at the end of the last step.
func (w *Watch) Place(goal int) mgl64.Vec3 {
	return w.step.collider(w.Goals[goal].Subject.Collider).to.Position
}

// Fastest returns the greatest speed of a fired shell or a loose collider in the last step, in m/s.
func (w *Watch) Fastest() (speed float64) {
	for m := range w.step.actors(-1) {
		speed = max(speed, m.speed())
	}
	return speed
}
