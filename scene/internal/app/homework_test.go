package app_test

import (
	"fmt"
	"image"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/app"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// given reads a value of the question off the screen.
func (g *game) given(name string) float64 {
	g.Helper()
	found := regexp.MustCompile(`([\d.]+)(°| m| m/s) ` + name).FindStringSubmatch(g.words())
	if found == nil {
		g.Fatalf("there is no %s: %s", name, g.words())
	}
	value, _ := strconv.ParseFloat(found[1], 64)
	return value
}

// answer types a number, as the keyboard alone can, and fires.
func (g *game) answer(value float64) {
	g.Helper()
	g.typeIn(strconv.FormatFloat(value, 'f', 2, 64))
	g.key("Enter Enter")
	g.wait(5)
}

// setHomework makes two questions in the window: the range from 20 m, and the speed for a target at 30°.
func setHomework(d *desktop) (teacher *game) {
	g := d.play("lab")
	g.enter("Angle", "0")
	g.enter("Height", "20")
	g.press("Ask", "Ask about this set-up")
	g.require("30.000 m Answer", true) // 15 m/s for 2 s
	g.enter("Tries", "2")
	g.press("Done", "Aim")
	g.enter("Angle", "30")
	g.enter("Height", "0")
	g.press("Ask", "Ask about this set-up", "Hit", "Done", "Hand it out", "Copy this assignment")
	return g
}

func TestHomeworkIsSetDoneAndMarkedInTheWindow(t *testing.T) {
	d := newDesktop(t)
	teacher := setHomework(d)
	var pasted string
	var files []string
	for i, name := range []string{"ann", "bo", "cy"} {
		g := d.play(teacher.clipboard)
		g.require("Your name", true)
		g.typeIn(name)
		g.key("Enter F")
		g.require("Predict first", true)
		for try := 0; try < 2 && !g.app.Session().Sitting().Quiz.Right(0); try++ {
			carry := g.given("Speed") * math.Sqrt(2*g.given("Height")/10)
			if try < i { // Bo is wrong once, and Cy twice
				carry++
			}
			g.answer(carry)
			g.require(fmt.Sprintf("You said %s m It was", strconv.FormatFloat(mgl64.Round(carry, 2), 'f', -1, 64)), true)
			g.key("Enter")
		}
		g.key("↑")
		g.require("The question fixes that", true)
		g.answer(math.Sqrt(10 * g.given("Target's distance") / math.Sin(2*mgl64.DegToRad(g.given("Angle")))))
		if g.key("Enter"); i == 0 {
			g.require("2 / 2", true)
			g.press("Save it as a file")
			files = append(files, "ann-lab-1.txt")
		} else {
			g.key("Ctrl+C")
			pasted += g.clipboard
		}
	}

	d.write("dot.txt", pasted[:150])
	teacher.app.Handle(app.Event{Kind: app.Dropped, Files: append(files, "dot.txt")})
	teacher.paste(pasted)
	teacher.require("ann 2 / 2 bo 2 / 2 ×2 cy 1 / 2 ×2 Right answers  66% 100%", true)
	teacher.require("Not marked: dot.txt (bo): the code is cut short", true)
	teacher.press("Save table")
	sheet, err := os.ReadFile("cannonade-marks-1.csv")
	if d.check(err); !regexp.MustCompile(`^name,score.*\nann,2,2,1,1,.*\nbo,2,2,1,2,.*\ncy,1,2,0,2,.*\n$`).Match(sheet) {
		t.Errorf("the marks are\n%s", sheet)
	}
}

func TestTriesOutlastAReloadAndAreSharedByTwoWindows(t *testing.T) {
	d := newDesktop(t)
	sign := func(name string) *game {
		g := d.play("homework-ground")
		g.typeIn(name)
		g.key("Enter")
		return g
	}
	first, second := sign("ann"), sign("a.n.n")
	first.answer(1)
	second.answer(2)
	second.require("2 Tries left", true)
	second.require("It was", false)
	second.answer(2)
	sign("ann").require("1 Tries left", true)
	sign("bo").require("3 Tries left", true)
}

func TestAHeldKeySpendsNoTries(t *testing.T) {
	g := newDesktop(t).play("homework-targets")
	g.key("A Enter ↑")
	for range 30 {
		g.key("Enter")
		g.wait(0.5)
	}
	g.require("2 Tries left", true)
}

func TestALessonAsksFirstAndExplainsAfter(t *testing.T) {
	g := newDesktop(t).play("lab")
	g.press("Complementary angles")
	for _, flag := range []float64{8, 12.5} {
		g.wait(1)
		g.require("equally far", false)
		g.click(g.seen(mgl64.Vec3{flag, 0.3, 0}))
		g.require(fmt.Sprintf("You said %g m", flag), true)
		g.key("F")
		g.wait(0.5)
		g.require("It was", false)
		g.wait(3)
		g.require(fmt.Sprintf("You said %g m It was 12.471 m", flag), true)
		g.require("equally far", flag > 8)
		g.press("Next")
	}
	g.require("Run", true)
}

// Two shots that differ only in what is to be predicted must look alike, but for the angle itself.
func TestNothingGivesAHiddenAnswerAway(t *testing.T) {
	d := newDesktop(t)
	look := func(angle string) (words []string) {
		g := d.play("lab")
		g.press("Show", "All that this speed", "Acceleration", "Aim")
		g.enter("Height", "20")
		g.enter("Speed", "25")
		g.key("3 V T Ctrl+S")
		g.interrupt()
		g = d.play("my-lab.toml")
		d.check(os.Remove("my-lab.toml"))
		if show := g.app.Session().World().Settings().Lab.Show; !show.Velocity || !show.Acceleration {
			t.Errorf("the saved lab shows %+v", show)
		}
		g.key("2")
		g.require("Solve is off", true)
		g.key("V")
		g.press("Show", "Acceleration", "Aim")
		g.enter("Angle", angle)
		g.wait(6)
		if landing := (mgl64.Vec3{74, 0, 0}); !g.shows(landing) {
			t.Errorf("%v is out of sight", landing)
		}
		if tip := g.label("25 m/s at " + angle); tip.Y < 60 {
			t.Errorf("the arrow's tip is at %v", tip)
		}
		for _, page := range []string{"Table", "Graphs", "Formula", "Landing"} {
			g.press(page)
			words = append(words, regexp.MustCompile(`Or in parts.*?Height|`+angle).ReplaceAllString(g.words(), ""))
			for _, figure := range []string{"72.", "39.9", "4.8", "32.0", "80.", "farthest", "best at"} {
				g.require(figure, false)
			}
		}
		return words
	}
	if a, b := look("53"), look("17"); !slices.Equal(a, b) {
		t.Errorf("at 53° it says\n%s\nand at 17°\n%s", strings.Join(a, "\n"), strings.Join(b, "\n"))
	}
}

func TestWorkThatALessonOrClearTookAwayComesBack(t *testing.T) {
	g := newDesktop(t).play("lab")
	g.enter("Speed", "12.247")
	g.key("F")
	g.wait(3)
	const row = "45° 12.247 0 10 Cannonball none 14.999"
	g.require("Speed 12.247", true)
	g.require(row, true)
	g.key("Delete Ctrl+Z")
	g.require(row, true)
	g.press("Off a cliff", "On the Moon", "Bring back my work")
	g.require(row, true)
	g.require("Speed 12.247", true)
	g.require("Bring back", false)
}

func TestAShellThatLeavesTheWorldSaysSo(t *testing.T) {
	g := newDesktop(t).play("lab")
	g.enter("Speed", "500") // 25 km, on a ground of 10
	g.key("F R")
	g.wait(1)
	g.require("leaves the world", true)
	g.require("25000", false)
}

func TestALabIsBuiltOnAndBecomesAChallenge(t *testing.T) {
	g := newDesktop(t).play("lab")
	g.enter("Height", "20")
	g.enter("Angle", "0")
	g.enter("Speed", "25")
	g.wait(2)
	g.key("B")
	for _, point := range []mgl64.Vec3{{0, 20, 0}, {50, 0, 0}} {
		if !g.shows(point) {
			t.Errorf("build mode does not show %v", point)
		}
	}
	g.key("1")
	g.click(g.seen(mgl64.Vec3{49.5, 0, 0}))
	g.key("+ + + Escape")
	g.press("Goals", "Hit")
	box := g.app.Scene().Colliders[1].Position
	if len(g.app.Scene().Goals) == 0 {
		g.click(g.seen(box))
	}
	g.key("B")
	g.require("Graphs", true)
	g.key("F")
	g.eventually("the win", func() bool { return g.says("Won in 1 shot") })
	g.key("Ctrl+S")
	if saved := g.load("my-lab.toml"); !saved.Lab.On || len(saved.Solutions) != 1 || saved.Lab.Height != 20 {
		t.Errorf("saved %+v with %+v", saved.Lab, saved.Solutions)
	}
}

func TestALessonsLineAndNoticesCoverNothing(t *testing.T) {
	d := newDesktop(t)
	for _, d.size = range []image.Point{usualSize, {1024, 640}} {
		g := d.play("lesson-cliff")
		g.press("Skip the questions")
		g.require("the target. Then", false)
		g.enter("Angle", "80")
		g.key("V")
		g.wait(2)
		g.key("F12")
		g.glance()
		for i, card := range g.cards {
			if slices.ContainsFunc(g.cards[:i], card.Overlaps) {
				t.Errorf("at %v the card %v is over another", d.size, card)
			}
		}
		for _, label := range g.labels[:slices.IndexFunc(g.labels, func(l ui.Label) bool { return l.Text == "Cannonade" })] {
			if _, err := strconv.ParseFloat(label.Text, 64); err != nil && slices.ContainsFunc(g.cards, func(card ui.Rect) bool { return card.Contains(label.At) }) {
				t.Errorf("at %v a card covers %q", d.size, label.Text)
			}
		}
	}
}
