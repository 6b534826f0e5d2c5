package file

import (
	"errors"
	"fmt"
	"slices"
)

// TrialTime is how long a trial lasts, in seconds from its first shot.
const TrialTime = 60

// IsTrial reports whether a valid scene is a range with targets that pop up.
func IsTrial(s *Scene) bool {
	return s.Range.Weapon != "" && slices.ContainsFunc(s.Colliders, func(c Collider) bool { return c.Stays > 0 })
}

func (c *Collider) popUpKeys() []field {
	during := span{0, TrialTime, "s"}
	return []field{{"rises", numberValue{&c.Rises, during}}, {"stays", numberValue{&c.Stays, during}}}
}

// checkTrial takes a scene whose joints are valid.
func (s *Scene) checkTrial() error {
	for i := range s.Colliders {
		switch c, place := &s.Colliders[i], (keyError{table: "collider", index: i + 1}); {
		case c.Stays == 0 && c.Rises > 0:
			return place.about("rises", errors.New("needs the seconds that the target stays"))
		case c.Stays == 0:
		case s.Range.Weapon == "":
			return place.about("stays", errors.New("only a range has targets that pop up"))
		case c.Mass == 0 || c.Held || c.Strength > 0 || slices.ContainsFunc(s.Joints, func(j Joint) bool { return slices.Contains(j.Between, c.Name) }):
			return place.about("stays", errors.New("a target that pops up needs a mass, and cannot be held, break or have a joint"))
		case c.Rises+c.Stays > TrialTime:
			return place.about("stays", fmt.Errorf("the trial is over after %d s", TrialTime))
		}
	}
	return nil
}
