package lab

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"
)

// Sheet is a table to save. Its headings are plain ASCII, which every spreadsheet reads alike.
type Sheet struct {
	Name    string // the start of its file's name
	Records [][]string
}

type column struct {
	heading string
	value   float64
}

// add appends a row, after the headings if it is the first.
func (s *Sheet) add(columns ...column) {
	headings, cells := make([]string, len(columns)), make([]string, len(columns))
	for i, c := range columns {
		headings[i], cells[i] = c.heading, strconv.FormatFloat(mgl64.Round(c.value, 8)+0, 'f', -1, 64) // adding 0 turns -0 into 0
	}
	if len(s.Records) == 0 {
		s.Records = append(s.Records, headings)
	}
	s.Records = append(s.Records, cells)
}

// Table has a row for each shot. One that touches nothing has no range, time or arrival.
func (n *Notebook) Table() Sheet {
	const results = 4
	sheet := Sheet{Name: "cannonade-shots"}
	for _, shot := range n.Shots {
		s := &shot.Settings
		sheet.add(
			column{"shot", float64(shot.Number)}, column{"angle (deg)", mgl64.RadToDeg(shot.Angle)}, column{"speed (m/s)", shot.Speed},
			column{"height (m)", s.Lab.Height}, column{"gravity (m/s^2)", s.World.Gravity},
			column{"mass (kg)", s.Mass}, column{"diameter (m)", 2 * s.Radius}, column{"drag coefficient", s.Lab.DragCoefficient},
			column{"air density (kg/m^3)", shot.AirDensity()}, column{"drag (1/m)", s.World.Drag},
			column{"wind x (m/s)", s.World.Wind.X()}, column{"wind y (m/s)", s.World.Wind.Y()}, column{"wind z (m/s)", s.World.Wind.Z()},
			column{"apex (m)", shot.Apex.Position.Y()},
			column{"range (m)", shot.Range()}, column{"time (s)", shot.Duration},
			column{"arrival speed (m/s)", shot.LandingSpeed()}, column{"arrival angle (deg)", shot.LandingAngle()},
		)
		if row := sheet.Records[len(sheet.Records)-1]; shot.Struck == "" {
			clear(row[len(row)-results:])
		}
	}
	return sheet
}

// Samples has a row for each of some round times of the whole flight, and for its end.
func (s *Shot) Samples() Sheet {
	const shortest, mostRows = 0.01, 1000
	sheet := Sheet{Name: fmt.Sprintf("cannonade-flight%d", s.Number)}
	add := func(at Sample) {
		p, v, a := at.Position, at.Velocity, s.Acceleration(at)
		sheet.add(
			column{"time (s)", at.Time}, column{"x (m)", p.X()}, column{"y (m)", p.Y()}, column{"z (m)", p.Z()},
			column{"vx (m/s)", v.X()}, column{"vy (m/s)", v.Y()}, column{"vz (m/s)", v.Z()}, column{"speed (m/s)", v.Len()},
			column{"ax (m/s^2)", a.X()}, column{"ay (m/s^2)", a.Y()}, column{"az (m/s^2)", a.Z()},
			column{"kinetic energy (J)", s.Kinetic(at)}, column{"potential energy (J)", s.Potential(at)},
		)
	}
	whole := *s
	whole.Age = s.Duration - 1e-6 // so that no round time repeats the end
	for at := range whole.Every(RoundStep(max(s.Duration/mostRows, shortest))) {
		add(at)
	}
	add(s.End())
	return sheet
}

// CSV returns the sheet as a file.
func (s Sheet) CSV() []byte {
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll(s.Records) // a buffer takes anything
	return text.Bytes()
}
