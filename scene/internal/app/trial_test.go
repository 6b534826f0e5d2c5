package app_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// waitOutTheTrial takes the longest frames that lose no time.
func (g *game) waitOutTheTrial() {
	g.Helper()
	for range 4 * file.TrialTime {
		g.pass(time.Second / 4)
	}
	g.require("points", true)
}

// reclaimed returns a code after some tampering.
func (g *game) reclaimed(word string, change func(*code.Code)) string {
	g.Helper()
	shared, err := code.Decode(word)
	g.check(err)
	change(&shared)
	word, err = shared.Encode()
	g.check(err)
	return word
}

func TestATrialIsPlayedAndItsScoreIsBeatenOnAPhone(t *testing.T) {
	d := newDesktop(t)
	mine := d.play("range")
	mine.press("Trial", "Start")
	mine.scene = d.load("trial")
	mine.wait(1.5)
	mine.click(mine.seen(mine.centre("board 1").Add(mgl64.Vec3{0.4, 0, 0})))
	mine.wait(0.3)
	mine.require("+50", true)
	mine.waitOutTheTrial()
	mine.require("50 points A new best!", true)
	mine.press("Copy")
	mine.interrupt()

	nextDay := d.play("trial")
	nextDay.require("50 Your best", true)
	nextDay.key("Ctrl+C")
	nextDay.press("Copy my best score, 50")
	nextDay.key("Ctrl+V")
	nextDay.eventually("the check", func() bool { return nextDay.says("Beat 50 points") })

	theirs := newDesktop(t).use(phone).play(mine.clipboard)
	theirs.eventually("the check", func() bool { return theirs.says("Beat 50 points") })
	theirs.require("the score is true", true)
	theirs.tap("Try it yourself", "Start")
	theirs.require("50 To beat", true)
	theirs.wait(3)
	for _, board := range []string{"board 1", "board 2"} {
		theirs.tapAt(theirs.points(theirs.seen(theirs.centre(board).Add(mgl64.Vec3{0.4, 0, 0}))))
	}
	theirs.waitOutTheTrial()
	theirs.require("Your 120 beats their 50!", true)
	if faults := theirs.faults(); len(faults) > 0 {
		t.Error(faults)
	}
}

func TestAChallengesScoreIsCheckedAndWatched(t *testing.T) {
	d := newDesktop(t)
	mine := d.play("ring-the-bell")
	mine.click(mine.pixel(mine.scene.Camera, mine.top("bell").Sub(mgl64.Vec3{0, 1.6, 0})))
	mine.eventually("the offer", func() bool { return mine.says("Beat my score") })
	points := mine.app.Session().Result()
	mine.press("Copy")
	word := mine.clipboard

	forged := mine.reclaimed(word, func(c *code.Code) { c.Score = 99_000 })
	for word, holds := range map[string]bool{word: true, forged: false} {
		if played, err := scene.PlayBack(word); err != nil || (played.Err == nil) != holds || played.Score == 0 {
			t.Errorf("without a window, a score that is %t gave %+v, %v", holds, played, err)
		}
	}

	theirs := newDesktop(t).play("playground")
	open := func(word, verdict string) {
		t.Helper()
		theirs.paste(word)
		theirs.eventually(verdict, func() bool { return theirs.says(verdict) })
	}
	open(word, fmt.Sprintf("Beat %d points", points))
	theirs.require("sender's own", false)
	theirs.press("Watch their game")
	theirs.eventually("their win", func() bool { return theirs.says("That was the shared game") })
	theirs.require("Beat my score", false)
	theirs.require(fmt.Sprintf("%d To beat", points), true)

	open(forged, fmt.Sprintf("The score of 99000 is false: its shots earn %d.", points))
	theirs.press("Try it yourself")
	theirs.require(fmt.Sprintf("%d To beat", points), true)

	open(theirs.reclaimed(word, func(c *code.Code) { c.Settings = "shell.mass=6\n" }), "sender's own")
	theirs.key("Escape")
	open(strings.Replace(word, word[30:34], "AAAA", 1), "The code is damaged")

	theirs.key("F2")
	theirs.press("2. ")
	theirs.require("To beat", false)
}

func TestTheCheckOfAScoreCanBeGivenUp(t *testing.T) {
	d := newDesktop(t)
	endless := code.Code{BuiltIn: "windmill", Score: 5, Game: &code.Game{Steps: code.MaxSteps}} // an hour of turning sails
	word, err := endless.Encode()
	d.check(err)
	g := d.play(word)
	g.press("Cancel")
	g.wait(0.3)
	g.require("Checking the score", false)
}

func TestAFortIsBuiltSavedOpenedAndPlayed(t *testing.T) {
	g, at := playYard(t)
	g.key("B V")
	g.click(at(-3, 0, -7))
	g.click(at(3, 0, -7))
	g.key("Escape")
	g.press("Rules")
	g.click(image.Pt(225, g.label("ADD A SHELL").Y+25)) // a sticky bomb
	g.click(image.Pt(40, g.label("LOADOUT;").Y+25))     // the first ball
	g.press("Help")
	g.click(g.field("Peeks at them"))
	g.key("2 Enter")
	for i, hint := range []string{"left", "right"} {
		g.press(fmt.Sprint("Hint ", i+1))
		g.typeIn(hint)
		g.key("Enter")
	}
	g.key("B")
	for _, x := range []float64{-3, 3} {
		g.click(at(x, 0.5, -6.6)) // near, and on his side: the slowest of hits
		g.wait(4)
	}
	g.require("Won in 2 shots", true)
	g.key("Ctrl+S")
	g.press("Copy")
	g.interrupt()

	// The friend's win becomes their copy's solution, which is no change of the level.
	friend := g.play(g.clipboard)
	friend.eventually("the check", func() bool { return friend.says("the score is true") })
	friend.press("Try it yourself")
	for _, x := range []float64{3, -3} {
		friend.click(at(x, 0.5, -6.6))
		friend.wait(4)
	}
	friend.require("their", true)
	friend.key("Ctrl+S")
	friend.interrupt()

	g = g.play("yard.toml")
	rules := g.scene.Challenge
	if len(g.scene.Goals) != 2 || len(g.scene.Solutions) != 2 || rules.Peeks != 2 || !slices.Equal(rules.Hints, []string{"left", "right"}) ||
		!slices.Equal(rules.Loadout, []file.ShellKind{file.Ball, file.Bomb, file.Sticky}) {
		t.Fatalf("the file has %+v, with the goals %+v and the solution %+v", rules, g.scene.Goals, g.scene.Solutions)
	}

	g.key("B")
	g.click(at(3, 1.6, -7))
	g.key("Ctrl+D")
	g.press("Goals")
	g.require("3. Crush", true)
	g.key("Ctrl+Z")
	g.require("3. Crush", false)
}

func TestABallCrushesABuildersDefenderAtAnyDistance(t *testing.T) {
	for _, far := range []float64{3, 4, 7, 16} {
		for _, height := range []float64{0.3, 0.9, 1.5} {
			g, at := playYard(t)
			g.key("B V")
			g.click(at(0.6*far, 0, -0.8*far))
			g.key("Escape B")
			g.wait(3)
			post := g.app.Session().World().Scene().Colliders[1].Position
			g.require("Crush", true)
			g.click(at(post.X()-0.2, height, post.Z()+0.4))
			if g.wait(4); !g.says("Won in 1 shot") {
				t.Errorf("he stands after a hit %g m up, %g m away: %s", height, far, g.words())
			}
			g.interrupt()
		}
	}
}

func TestATargetOfTheTrialIsTimedInBuildMode(t *testing.T) {
	d := newDesktop(t)
	d.write("yard.toml", bareYard+"[[collider]]\nname = \"board\"\nshape = \"box\"\nsize = [2, 2, 0.2]\nposition = [0, 1, -9]\nmass = 5\n[range]\nweapon = \""+d.load("trial").Range.Weapon+"\"\n")
	g := d.play("yard.toml")
	g.key("B")
	g.click(g.seen(mgl64.Vec3{0, 1.5, -8.9}))
	g.press("Move")
	for _, each := range [][2]string{{"Pops up for; 0 is never", "4"}, {"After the first shot", "9"}} {
		g.click(g.field(each[0]))
		g.key(each[1] + " Enter")
	}
	g.key("Ctrl+S")
	if saved := d.load("yard.toml"); saved.Colliders[1].Stays != 4 || saved.Colliders[1].Rises != 9 || !file.IsTrial(saved) {
		t.Errorf("the board is %+v: %s", saved.Colliders[1], g.words())
	}
}
