package cannon

import (
	"fmt"
	"strings"
)

// Mode says which of pitch and speed are given and which are to be found.
type Mode uint8

const (
	// Free finds pitch and speed from the height of the apex. Where a shell never comes down, for lack of gravity or in a
	// strong updraft, it ignores Apex. Without gravity it shoots straight, at about 20 m/s or, at a far or fast target, faster.
	Free Mode = iota
	// Fixed takes both pitch and speed, and only turns toward the target, allowing for wind and lead. It may land short
	// or long: its Time and End are where it comes down through the target's height.
	Fixed
	// FixedAngle finds the speed. In a gale, or at a moving target, several may hit; it takes the slowest within the SpeedLimits.
	FixedAngle
	// FixedSpeed finds the pitch, usually a low one and a high one. A fast target can allow one, or up to four.
	FixedSpeed
)

// mode is all that the solver knows of a Mode. Each has a file of its own.
type mode interface {
	name() string
	reads() given
	// hits returns the launches that the mode takes, of those that the solver admits.
	hits(*solver) Solutions
	// explain says why there are none. Its nearest attempt needs no Time or End.
	explain(*solver) *UnreachableError
}

var modes = [...]mode{Free: freeMode{}, Fixed: fixedMode{}, FixedAngle: angleMode{}, FixedSpeed: speedMode{}}

var modeNames = func() (names []string) {
	for _, m := range modes {
		names = append(names, m.name())
	}
	return names
}()

// Arc chooses among the solutions of a problem.
type Arc uint8

const (
	// High is the steepest solution.
	High Arc = iota
	// Low is the flattest solution.
	Low
)

var arcNames = []string{High: "high", Low: "low"}

// String returns the name used in files and flags.
func (m Mode) String() string { return nameOf(m, "Mode", modeNames) }

// MarshalText writes the name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a name in any letter case, and leaves m as it was if the name is unknown.
func (m *Mode) UnmarshalText(text []byte) error { return setByName(m, "mode", modeNames, string(text)) }

// String returns the name used in files and flags.
func (a Arc) String() string { return nameOf(a, "Arc", arcNames) }

// MarshalText writes the name.
func (a Arc) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads a name in any letter case, and leaves a as it was if the name is unknown.
func (a *Arc) UnmarshalText(text []byte) error { return setByName(a, "arc", arcNames, string(text)) }

func nameOf[T ~uint8](value T, kind string, names []string) string {
	if int(value) >= len(names) {
		return fmt.Sprintf("%s(%d)", kind, uint8(value))
	}
	return names[value]
}

func setByName[T ~uint8](value *T, kind string, names []string, name string) error {
	for i, known := range names {
		if strings.EqualFold(name, known) {
			*value = T(i)
			return nil
		}
	}
	last := len(names) - 1
	return fmt.Errorf("unknown %s %q: choose %s or %s", kind, name, strings.Join(names[:last], ", "), names[last])
}
