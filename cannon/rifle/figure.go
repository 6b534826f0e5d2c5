package rifle

import "fmt"

// Figures is a set of a weapon's figures.
type Figures uint8

// The figures of a weapon, named as its fields are.
const (
	Speed Figures = 1 << iota
	Drag
	VerticalSpeed
	SightHeight
	Gravity
)

// Columns returns the figures' column names in a weapons table. It is never nil.
func (s Figures) Columns() []string {
	columns := []string{}
	for _, f := range figures {
		if s&f.bit != 0 {
			columns = append(columns, f.column)
		}
	}
	return columns
}

// figure describes one number of a Weapon.
type figure struct {
	bit         Figures
	column      string   // in a weapons table
	words       string   // in a sentence
	units       []string // ways to write its one unit, the usual first
	least, most float64
	field       func(*Weapon) *float64
}

const requiredFigures = Speed | Drag

var figures = []figure{
	{Speed, "speed", "muzzle velocity", []string{"m/s"}, 1, 10000, func(w *Weapon) *float64 { return &w.Speed }},
	{Drag, "drag", "drag", []string{"per metre", "per meter", "per m", "1/m", "/m"}, 0, 1, func(w *Weapon) *float64 { return &w.Drag }},
	{VerticalSpeed, "vertical_speed", "upward speed", []string{"m/s"}, -100, 100, func(w *Weapon) *float64 { return &w.VerticalSpeed }},
	{SightHeight, "sight_height", "sight height", []string{"m"}, 0, 2, func(w *Weapon) *float64 { return &w.SightHeight }},
	{Gravity, "gravity", "gravity", []string{"m/s²", "m/s2", "m/s^2"}, 0, 100, func(w *Weapon) *float64 { return &w.Gravity }},
}

func (f figure) allows(value float64) bool { return value >= f.least && value <= f.most }

func (f figure) check(value float64) error {
	if !f.allows(value) {
		return fmt.Errorf("%s must be from %g to %g %s, not %g", f.column, f.least, f.most, f.units[0], value)
	}
	return nil
}
