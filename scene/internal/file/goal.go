package file

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/tomltree"
)

// Goal is one thing to be done in a challenge.
type Goal struct {
	Kind     GoalKind
	Collider string // the name of what is to be hit, passed through, toppled or rested in
	By       string // the loose collider that must pass or rest; if empty, any will do, or a shell
}

// GoalKind is what is to be done to a goal's collider.
type GoalKind uint8

// The kinds of goal.
const (
	Hit    GoalKind = iota // a shell touches it
	Pass                   // something goes through a ring, or enters a sensor
	Topple                 // a loose collider is tipped over or knocked down
	Inside                 // something comes to rest in a sensor
	Crush                  // a collider breaks, or leaves the world
)

// goalRule is what a scene file says of one kind of goal.
type goalRule struct {
	name    string
	takesBy bool
	fits    func(*Collider) bool
	misfit  string // follows the name of a collider that does not fit
}

// A new goal is one more line, and its judge in package goal.
var goalRules = [...]goalRule{
	Hit: {"hit", false, func(c *Collider) bool { return !c.Sensor }, `is a sensor, which nothing touches; use the kind "pass"`},
	Pass: {"pass", true, func(c *Collider) bool { return c.Sensor || c.Shape.Kind == physics.Torus },
		"cannot be passed through; it must be a torus, or have sensor = true"},
	Topple: {"topple", false, func(c *Collider) bool { return c.Mass > 0 || c.Strength > 0 }, "is fixed, so it cannot topple; give it a mass"},
	Inside: {"inside", true, func(c *Collider) bool { return c.Sensor }, "has no inside to rest in; it needs sensor = true"},
	Crush:  {"crush", false, func(c *Collider) bool { return c.Strength > 0 }, "cannot break; give it a strength"},
}

// GoalKinds lists every kind of goal.
var GoalKinds = func() (kinds []GoalKind) {
	for kind := range goalRules {
		kinds = append(kinds, GoalKind(kind))
	}
	return kinds
}()

// String returns the kind's name in a scene file.
func (k GoalKind) String() string {
	if int(k) >= len(goalRules) {
		return fmt.Sprintf("GoalKind(%d)", k)
	}
	return goalRules[k].name
}

// GoalFits reports whether a collider can be a goal of a kind.
func GoalFits(kind GoalKind, c Collider) bool { return goalRules[kind].fits(&c) }

func (g *Goal) keys() []field {
	return []field{{"kind", choiceOf(&g.Kind, GoalKinds...)}, {"collider", textValue{&g.Collider}}, {"by", textValue{&g.By}}}
}

func (g *Goal) readTable(place keyError, table *tomltree.Node) error {
	if err := readKind(place, table, "kind", choiceOf(&g.Kind, GoalKinds...), func() []string { return keyNames(g.keys()) }); err != nil {
		return err
	}
	if n := table.Get("collider"); n != nil && n.Kind == tomltree.List {
		return place.about("collider", fmt.Errorf("%w; write a [[goal]] for each collider", wrongKind(n, "one name")))
	}
	return readKeys(place, g.keys(), table)
}

// Subject is a goal's colliders by index. By is -1 if the goal names none.
type Subject struct{ Collider, By int }

// SubjectsOf finds the colliders that a scene's goals name. It cannot fail on a valid scene.
func SubjectsOf(s *Scene) ([]Subject, error) {
	names, subjects := indexNames(s), make([]Subject, len(s.Goals))
	for i, goal := range s.Goals {
		place := keyError{table: "goal", index: i + 1}
		if goal.Collider == "" {
			return nil, place.about("collider", errors.New("missing; a goal takes the name of one collider"))
		}
		var err error
		if subjects[i].Collider, err = names.find(goal.Collider); err != nil {
			return nil, place.about("collider", err)
		}
		if subjects[i].By = -1; goal.By != "" {
			if subjects[i].By, err = names.find(goal.By); err != nil {
				return nil, place.about("by", err)
			}
		}
	}
	return subjects, nil
}

func (s *Scene) checkGoals() error {
	if err := checkCount("goal", len(s.Goals), MaxGoals); err != nil {
		return err
	}
	subjects, err := SubjectsOf(s)
	for i, subject := range subjects {
		goal, place := s.Goals[i], keyError{table: "goal", index: i + 1}
		if err := checkKeys(place, goal.keys()); err != nil {
			return err
		}
		switch rule := goalRules[goal.Kind]; {
		case !rule.fits(&s.Colliders[subject.Collider]):
			return place.about("collider", fmt.Errorf("%s %s", quoteBriefly(goal.Collider), rule.misfit))
		case subject.By >= 0 && !rule.takesBy:
			return place.about("by", fmt.Errorf("a %v goal has none", goal.Kind))
		case subject.By >= 0 && s.Colliders[subject.By].Mass == 0:
			return place.about("by", fmt.Errorf("%s is fixed, so it cannot be brought there; give it a mass", quoteBriefly(goal.By)))
		case !s.Challenge.Ordered && slices.Contains(s.Goals[:i], goal):
			return place.about("", fmt.Errorf("the same as goal %d; a goal can come twice only with ordered = true", slices.Index(s.Goals, goal)+1))
		}
	}
	return err
}
