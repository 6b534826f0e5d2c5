package file

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/tomltree"
)

// The limits of a challenge.
const (
	MaxGoals   = 1000
	MaxShots   = 1000
	MaxLoadout = 12
	MaxPeeks   = 99
	MaxHints   = 5
	// LatestShot is the most seconds from the start at which a solution may fire.
	LatestShot = 3600
)

// Challenge is the rules under which a scene's goals are to be met.
type Challenge struct {
	Brief     string
	Modes     []cannon.Mode // those allowed; none is all
	Shots     int           // 0 is no limit
	Par       int           // shots for three stars
	Ordered   bool          // a goal counts only after those above it
	Arc       float64       // the share of the first flight that is shown; 1 shows the bounces too
	Ghosts    bool          // of a shot's outcome
	LockWorld bool          // the player cannot change the world's settings, nor the kind of shell
	LockAngle bool          // nor the fixed angle
	LockSpeed bool          // nor the fixed speed

	Loadout []ShellKind // the shells that may be fired, in any order; it sets the number of shots
	Peeks   int         // shots whose ghosts may be seen, where there are otherwise none
	Hints   []string    // told one at a time. With any, the solution comes last and costs the third star
}

// Solution is one shot of those that win a challenge.
type Solution struct {
	Time       float64 // s from the start
	Yaw, Angle float64 // radians
	Speed      float64 // m/s
	Revision   int     // the physics.Revision that it was recorded under; 0 means 1

	Shell    ShellKind
	HasShell bool // or else it is the scene's own kind
}

// NewChallenge returns the default rules.
func NewChallenge() *Challenge { return &Challenge{Par: 1, Arc: 1, Ghosts: true, LockWorld: true} }

// Allows reports whether a player may aim in a mode.
func (c *Challenge) Allows(mode cannon.Mode) bool {
	return len(c.Modes) == 0 || slices.Contains(c.Modes, mode)
}

// Limit returns how many shots may be fired, or 0 for any number.
func (c *Challenge) Limit() int { return cmp.Or(len(c.Loadout), c.Shots) }

func (c *Challenge) clone() *Challenge {
	if c == nil {
		return nil
	}
	clone := *c
	clone.Modes, clone.Loadout, clone.Hints = slices.Clone(c.Modes), slices.Clone(c.Loadout), slices.Clone(c.Hints)
	return &clone
}

func (c *Challenge) keys() []field {
	return []field{
		{"brief", textValue{&c.Brief}},
		{"modes", modesValue{&c.Modes}},
		{"shots", countValue{&c.Shots, span{0, MaxShots, "shots"}}},
		{"par", countValue{&c.Par, span{1, MaxShots, "shots"}}},
		{"ordered", switchValue{&c.Ordered}},
		{"arc", numberValue{&c.Arc, span{0, 1, ""}}},
		{"ghosts", switchValue{&c.Ghosts}},
		{"lock_world", switchValue{&c.LockWorld}},
		{"lock_angle", switchValue{&c.LockAngle}},
		{"lock_speed", switchValue{&c.LockSpeed}},
		{"loadout", listValue[ShellKind]{&c.Loadout, func(kind *ShellKind) value { return choiceOf(kind, ShellKinds...) }, MaxLoadout}},
		{"peeks", countValue{&c.Peeks, span{0, MaxPeeks, "peeks"}}},
		{"hints", listValue[string]{&c.Hints, func(hint *string) value { return textValue{hint} }, MaxHints}},
	}
}

func (s *Solution) keys() []field {
	return []field{
		{"time", numberValue{&s.Time, span{0, LatestShot, "s"}}},
		{"yaw", numberValue{&s.Yaw, turnSpan}},
		{"angle", numberValue{&s.Angle, pitchSpan}},
		{"speed", numberValue{&s.Speed, speedSpan}},
		{"shell", optionalValue{choiceOf(&s.Shell, ShellKinds...), &s.HasShell}},
		{"revision", optionalValue{countValue{&s.Revision, span{1, 1e6, ""}}, new(s.Revision != 0)}},
	}
}

func (s *Solution) readTable(place keyError, table *tomltree.Node) error {
	if err := readKeys(place, s.keys(), table); err != nil {
		return err
	}
	for _, key := range []string{"angle", "speed"} {
		if table.Get(key) == nil {
			return place.about(key, errors.New("missing; a shot takes an angle and a speed"))
		}
	}
	return nil
}

// WhyLost gives the cause, if it is known, of a solution's not winning. It goes at the end of a message.
func WhyLost(shots []Solution) string {
	for _, shot := range shots {
		switch recorded := max(shot.Revision, 1); {
		case recorded < physics.Revision:
			return fmt.Sprintf("; it was recorded under physics revision %d, and things move differently in revision %d: win the challenge again to record it anew", recorded, physics.Revision)
		case recorded > physics.Revision:
			return fmt.Sprintf("; it was recorded under physics revision %d, and this program has revision %d: update Cannonade", recorded, physics.Revision)
		}
	}
	return ""
}

func (s *Scene) checkChallenge() error {
	c, place := s.Challenge, keyError{table: "challenge"}
	switch {
	case len(s.Goals) == 0 && len(s.Solutions) > 0:
		return &keyError{table: "solution", index: 1, cause: errors.New("there is nothing to solve; add a [[goal]]")}
	case len(s.Goals) == 0 && c == nil:
		return nil
	case len(s.Goals) == 0:
		return &keyError{key: "challenge", cause: errors.New("there is nothing to win; add a [[goal]]")}
	case c == nil:
		return &keyError{key: "challenge", cause: errors.New("missing; goals need rules")}
	case s.Range.Weapon != "":
		return &keyError{table: "goal", index: 1, cause: errors.New("a challenge is played with the cannon; remove [range]")}
	}
	if err := checkKeys(place, c.keys()); err != nil {
		return err
	}
	switch {
	case c.Shots > 0 && c.Shots != c.Limit():
		return place.about("shots", fmt.Errorf("the loadout has %d shells, and sets the number of shots; leave this key out", len(c.Loadout)))
	case c.Limit() > 0 && c.Par > c.Limit():
		return place.about("par", fmt.Errorf("%d is more than the %d that shots allows", c.Par, c.Limit()))
	}
	if err := s.checkGoals(); err != nil {
		return err
	}
	return s.checkSolutions()
}

// besieges reports whether a scene has what only format 3 says of a challenge.
func (s *Scene) besieges() bool {
	c := s.Challenge
	return c != nil && (len(c.Loadout)+c.Peeks+len(c.Hints) > 0 || slices.ContainsFunc(s.Goals, func(g Goal) bool { return g.Kind == Crush }))
}

// checkSolutions looks only at their form. Whether they keep the rules and win is found by playing them.
func (s *Scene) checkSolutions() error {
	if err := checkCount("solution", len(s.Solutions), MaxShots); err != nil {
		return err
	}
	for i := range s.Solutions {
		shot, place := &s.Solutions[i], keyError{table: "solution", index: i + 1}
		if err := checkKeys(place, shot.keys()); err != nil {
			return err
		}
		if i > 0 && shot.Time < s.Solutions[i-1].Time {
			return place.about("time", fmt.Errorf("%g s is before the shot above, at %g s; times count from the start", shot.Time, s.Solutions[i-1].Time))
		}
	}
	return nil
}

// modesValue is a list of aiming modes. One may stand without brackets.
type modesValue struct{ at *[]cannon.Mode }

func (v modesValue) mode(i int) value { return choiceOf(&(*v.at)[i], Modes...) }

func (v modesValue) check() error {
	for i, mode := range *v.at {
		if err := v.mode(i).check(); err != nil {
			return err
		}
		if slices.Contains((*v.at)[:i], mode) {
			return fmt.Errorf("%q is there twice", mode)
		}
	}
	return nil
}

func (v modesValue) encode() string {
	names := make([]string, len(*v.at))
	for i := range names {
		names[i] = v.mode(i).encode()
	}
	return "[" + strings.Join(names, ", ") + "]"
}

func (v modesValue) read(n *tomltree.Node) error {
	items := oneOrMore(n)
	if len(items) == 0 {
		return errors.New("allows no mode; leave the key out to allow them all")
	}
	*v.at = make([]cannon.Mode, len(items))
	for i, item := range items {
		if err := v.mode(i).read(item); err != nil {
			return err
		}
	}
	return nil
}
