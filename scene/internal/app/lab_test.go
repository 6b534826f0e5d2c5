package app_test

import (
	"bytes"
	"encoding/csv"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/cannonade3d/cannonade/scene/internal/lab"
)

// savedColumns clicks a button, and returns the columns of the CSV file that appears, by their headings.
func (g *game) savedColumns(button string, name string) map[string][]float64 {
	g.Helper()
	g.press(button)
	data, err := os.ReadFile(name)
	g.check(err)
	records, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	g.check(err)
	columns := map[string][]float64{}
	for _, record := range records[1:] {
		for i, cell := range record {
			value, err := strconv.ParseFloat(cell, 64)
			if err != nil {
				g.Fatal(err)
			}
			columns[records[0][i]] = append(columns[records[0][i]], value)
		}
	}
	return columns
}

func (g *game) requireColumns(got, want map[string][]float64) {
	g.Helper()
	for heading, values := range want {
		if !slices.EqualFunc(got[heading], values, func(a, b float64) bool { return math.Abs(a-b) < 5e-4 }) {
			g.Errorf("%s is %v, want %v", heading, got[heading], values)
		}
	}
}

func TestALessonRunsAndItsTableIsSaved(t *testing.T) {
	g := newDesktop(t).play("lab")
	g.press("Complementary angles", "Skip the questions", "Run")
	for range 2 {
		if landed := g.impact(g.next("fire").Shell); math.Abs(landed.Point.X()-12.471) > 5e-4 {
			t.Errorf("the shell landed at %v", landed.Point)
		}
	}
	g.wait(0.5)
	for _, name := range []string{"cannonade-shots-1.csv", "cannonade-shots-2.csv"} {
		g.requireColumns(g.savedColumns("Save table", name), map[string][]float64{
			"angle (deg)": {30, 60}, "speed (m/s)": {12, 12}, "gravity (m/s^2)": {10, 10},
			"range (m)": {12.471, 12.471}, "time (s)": {1.2, 2.0785}, "apex (m)": {1.8, 5.4}, "arrival speed (m/s)": {12, 12},
			"arrival angle (deg)": {30, 60},
		})
	}
	flight := g.savedColumns("Save flight", "cannonade-flight2-1.csv")
	want := map[string][]float64{}
	for _, time := range flight["time (s)"] {
		want["x (m)"], want["y (m)"] = append(want["x (m)"], 6*time), append(want["y (m)"], 6*math.Sqrt(3)*time-5*time*time)
	}
	if g.requireColumns(flight, want); len(flight["time (s)"]) != 209 {
		t.Errorf("the flight has %d samples", len(flight["time (s)"]))
	}

	g.press("The monkey", "Skip the questions", "Run")
	if hit := g.impact(g.next("fire").Shell); hit.Collider != "monkey" {
		t.Errorf("the hunter's shot met %+v", hit)
	}
	g.wait(1.5)
	g.require("Blocks down", false)
}

func TestLabTakesTypingAndKeysAndSavesAVariation(t *testing.T) {
	g := newDesktop(t).play("lab")
	g.click(g.field("Angle"))
	g.key("2 8 Enter")
	g.click(g.field("Speed"))
	g.key("1 3 Enter ↑ ↑ ← ← F")
	if landed := g.impact(g.next("fire").Shell); math.Abs(landed.Point.X()-12.471) > 5e-4 {
		t.Errorf("the shell landed at %v", landed.Point)
	}
	g.key("Ctrl+S")
	variation := g.load("my-lab.toml")
	if c := variation.Cannon; !variation.Lab.On || math.Abs(c.Angle-math.Pi/6) > 1e-9 || c.Speed != 12 {
		t.Errorf("the variation has %+v and %+v", c, variation.Lab)
	}
}

func TestEveryLessonIsInViewOnEveryScreen(t *testing.T) {
	d := newDesktop(t)
	for _, lesson := range lab.Lessons {
		for _, d.size = range screens {
			g := d.play(lesson.Scene)
			g.key("Q")
			g.press("Skip the questions", "Run")
			g.wait(5)
			scale := g.scale()
			for i, card := range g.cards {
				if slices.ContainsFunc(g.cards[:i], card.Overlaps) || scale*(card.Y+card.H) > float64(d.size.Y) || scale*(card.X+card.W) > float64(d.size.X) {
					t.Errorf("%s at %v: the card %v is off the screen, or over one of %v", lesson.Scene, d.size, card, g.cards[:i])
				}
			}
			shots := g.app.Session().Bench().Shots
			if len(g.cards) != 5 || len(shots) == 0 || g.scene.Title != lesson.Title {
				t.Errorf("%s at %v: %d cards, %d shots and the title %q", lesson.Scene, d.size, len(g.cards), len(shots), g.scene.Title)
			}
			origin := lab.Origin(g.app.Session().World())
			for _, shot := range shots {
				if i := slices.IndexFunc(shot.Path, func(s lab.Sample) bool { return !g.shows(s.Position.Add(origin)) }); i >= 0 {
					t.Errorf("%s at %v: shot %d is hidden at %v", lesson.Scene, d.size, shot.Number, shot.Path[i].Position)
				}
			}
		}
	}
}

func TestLabSurvivesRandomClicks(t *testing.T) {
	g, random := newDesktop(t).play("lab"), rand.New(rand.NewPCG(14, 4))
	anywhere := func() image.Point { return image.Pt(random.IntN(usualSize.X), 60+random.IntN(usualSize.Y-60)) }
	for range 100 {
		g.key("F")
		g.drag(anywhere(), anywhere())
		g.key("Escape")
		g.wait(0.1)
	}
	if g.shots() < 50 {
		t.Errorf("only %d shots were fired", g.shots())
	}
}
