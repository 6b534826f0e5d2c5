package lab_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

func (c *class) cell(sheet lab.Sheet, row int, heading string) float64 {
	c.Helper()
	value, err := strconv.ParseFloat(sheet.Records[row][slices.Index(sheet.Records[0], heading)], 64)
	if err != nil {
		c.Fatal(err)
	}
	return value
}

func TestSamplesAreTheTextbooksFlight(t *testing.T) {
	c := runLesson(t, "lesson-angles", 2)
	sheet := c.Shots[0].Samples()
	if len(sheet.Records) != 1+121 {
		t.Fatalf("%d records for 1.2 s", len(sheet.Records))
	}
	for row := 1; row < len(sheet.Records); row++ {
		time := float64(row-1) / 100
		for heading, want := range map[string]float64{
			"time (s)": time, "x (m)": 10.392304845 * time, "y (m)": 6*time - 5*time*time, "vy (m/s)": 6 - 10*time, "ay (m/s^2)": -10,
		} {
			c.near(heading, c.cell(sheet, row, heading), want, 1e-5)
		}
	}
}

func TestShotThatTouchesNothingHasNoRange(t *testing.T) {
	c := open(t, "lab")
	c.set(func(s *sim.Settings) { s.World.Gravity = 0 })
	c.fire(45, 10)
	records := c.Table().Records
	if i := slices.Index(records[0], "range (m)"); records[1][i] != "" || c.cell(c.Table(), 1, "speed (m/s)") != 10 {
		t.Errorf("the table is %q", records)
	}
}
