package app_test

import (
	"image"
	"regexp"
	"testing"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

var fortHint = regexp.MustCompile(`Shot \d: point at the mark, (\w+), (\w+) arc`)

// obey watches a fort's solution, and then wins as it says. Keys choose the shell and the arc.
func (g *game) obey() {
	g.Helper()
	press := g.press
	if g.machine.touch {
		press = g.tap
	}
	for range g.scene.Challenge.Hints {
		press("Hint")
	}
	press("Solution", "Show it")
	g.key("Q")
	g.eventually("the solution", func() bool { return g.says("That is one way") })
	press("Your turn")
	for range g.scene.Solutions {
		g.wait(0.3)
		hint := fortHint.FindStringSubmatch(g.words())
		if hint == nil {
			g.Fatalf("the hint has gone: %s", g.words())
		}
		if g.app.Session().World().Settings().Arc.String() != hint[2] {
			g.key("A")
		}
		for range file.ShellKinds {
			if !regexp.MustCompile(`(?i)(^|[^y] )` + hint[1] + `( bomb)? Shell`).MatchString(g.words()) {
				g.key("X")
			}
		}
		mark := g.label("Point here")
		mark.Y -= int(24 * g.scale())
		if g.machine.touch {
			g.tapAt(g.points(mark))
			g.tap("Fire")
		} else {
			g.click(mark)
		}
		g.wait(2)
	}
	g.eventually("the win", func() bool { return g.says("Won in") })
}

func TestEachFortIsWonByMouseOrByTouchAsItsSolutionSays(t *testing.T) {
	for i, name := range file.Forts() {
		t.Run(name, func(t *testing.T) {
			d := newDesktop(t)
			if i%2 == 0 {
				d = d.use(phone)
			}
			g := d.play(name)
			g.obey()
			if g.require("costs the third star", true); name == "great-castle" {
				g.eventually("the ending", func() bool { return g.says("The war is over") })
				g.require("Forts taken: 1 of 19. Stars: 2.", true)
			}
		})
	}
}

func TestABestAndAShownSolutionOutliveARestart(t *testing.T) {
	d := newDesktop(t)
	g := d.play("playground")
	g.press("Forts")
	g.require("0 of 57", true)
	g.press("1. ")
	g.scene = d.load(file.Forts()[0])
	g.obey()
	g.wait(1)
	best := regexp.MustCompile(`Watch your best: (\d+)`).FindStringSubmatch(g.words())
	if best == nil {
		t.Fatalf("no best: %s", g.words())
	}
	g.interrupt()

	g = d.play(file.Forts()[0])
	g.press(best[0])
	g.eventually("the replay's end", func() bool { return g.says("That was your best game") })
	g.require(best[1]+" Score", true)
	g.require("costs the third star", true)
	g.press("Forts")
	g.require("2 of 57", true)
}

func TestAnEndlessFortIsFoundedOverManyFramesAndCanBeGivenUp(t *testing.T) {
	g := newDesktop(t).play("playground")
	g.press("Forts", "Today's fort")
	g.require("Building the fort", true)
	g.key("Escape")
	g.wait(0.2)
	g.require("Crushed", false)
	g.press("Forts", "Endless forts")
	g.eventually("the fort", func() bool { return g.says("Crushed") })
	g.require("Fort 1", true)
	g.key("PgDn")
	g.eventually("the next", func() bool { return g.says("Fort 2") })
}

func TestNoCardHidesADefenderOrTheCannon(t *testing.T) {
	for _, screen := range devices {
		for _, name := range []string{"powder", "pendulum", "great-castle"} {
			g := newDesktop(t).use(screen).play(name)
			for _, each := range g.app.Session().Attempt().Goals {
				if !g.shows(g.centre(each.Collider)) {
					t.Errorf("%s on %s: %s is hidden at %v by %v", name, screen.name, each.Collider, g.points(g.seen(g.centre(each.Collider))), g.cards)
				}
			}
			if screen.width > screen.height && !g.shows(g.app.Session().World().Pivot()) {
				t.Errorf("%s on %s: the cannon is hidden", name, screen.name)
			}
			g.interrupt()
		}
	}
}

func TestAShotGoesThroughANotice(t *testing.T) {
	for _, d := range []*desktop{newDesktop(t), newDesktop(t).use(devices[1])} {
		g := d.play("arcade")
		g.clipboard = "no code"
		g.key("Ctrl+V")
		notice := g.cards[len(g.cards)-1].Centre()
		before := g.app.Session().World().Aim().Launch
		if g.machine.touch {
			g.tapAt(notice)
			g.tap("Fire")
		} else {
			g.click(image.Pt(int(notice.X*g.scale()), int(notice.Y*g.scale())))
		}
		if g.require("code", true); g.shots() != 1 || g.app.Session().World().Aim().Launch.Yaw == before.Yaw {
			t.Errorf("by touch: %t. %d shots were fired", g.machine.touch, g.shots())
		}
	}
}

func TestAPeekStaysSpent(t *testing.T) {
	d := newDesktop(t)
	g := d.play("powder")
	g.press("Peek (2)")
	g.key("F")
	g.interrupt()
	g = d.play("powder")
	g.require("Peek (1)", true)
	g.interrupt()
	d.play("stilts").require("Peek (2)", true)
}
