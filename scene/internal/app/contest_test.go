package app_test

import (
	"image"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

func TestTheFirstChallengeIsWonWithTheMouseAndItsStarsOutliveARestart(t *testing.T) {
	d := newDesktop(t)
	g := d.play("playground")
	g.key("F2")
	g.require("0 of 54", true)
	g.press("1. ")
	g.scene = d.load("ring-the-bell")
	g.click(g.pixel(g.scene.Camera, g.top("bell").Sub(mgl64.Vec3{0, 1.6, 0})))
	if shot := g.next("fire"); g.impact(shot.Shell).Collider != "bell" {
		t.Fatalf("the shot missed the bell: %+v", shot)
	}
	g.require("Won in 1 shot", true)
	g.eventually("the replay", func() bool { return g.says("to go back") })

	g.press("Next")
	g.require("2. Skittles", true)
	g.key("F")
	if shot := g.next("fire"); shot.Shell != 2 {
		t.Errorf("the replay fired a shell of its own: %+v", shot)
	}
	g.interrupt()

	g = d.play("playground")
	g.key("F2")
	g.require("3 of 54", true)
}

func TestTheReadoutSpeaksOfTheGoals(t *testing.T) {
	g := newDesktop(t).play("three-hoops")
	g.point(g.seen(g.centre("yellow hoop")))
	g.require("from the middle of the red hoop", true)
	for _, each := range [][2]string{{"Angle", "52"}, {"Speed", "15"}} {
		g.click(g.field(each[0]))
		g.paste(each[1])
		g.key("Enter")
	}
	g.require("On goal Reaches the red hoop, the yellow hoop, the blue hoop.", true)
	if ends := len(slices.DeleteFunc(g.quads, func(q ui.Quad) bool { return q.Color != ui.Good || q.Half != [2]float32{2.5, 2.5} })); ends != 6 {
		t.Errorf("the side view shows %d ends of three hoops", ends)
	}

	g = g.play("ring-the-bell")
	g.point(g.seen(g.scene.Cannon.Position.Add(mgl64.Vec3{4, 0, 2})))
	g.require("Lands on", true)
	g.require("On goal", false)
}

// The judges of the goals are a second method for what the readout foretells.
func TestWhatTheReadoutPromisesIsMet(t *testing.T) {
	random, promised := rand.New(rand.NewPCG(19, 6)), 0
	for _, name := range []string{"three-hoops", "stepping-stones", "over-the-wall"} {
		scene, err := file.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		for range 30 {
			game, err := session.New(scene, 1)
			if err != nil {
				t.Fatal(err)
			}
			game.Unhurried = true
			target := scene.Colliders[game.Attempt().Goals[0].Subject.Collider].Position
			eye := target.Add(mgl64.Vec3{-2, 6, 0})
			game.Point(eye, target.Sub(eye))
			if err := game.Change(func(s *sim.Settings) {
				s.Angle, s.Speed = scene.Solutions[0].Angle+0.06*random.NormFloat64(), scene.Solutions[0].Speed+0.3*random.NormFloat64()
			}); err != nil {
				t.Fatal(err)
			}
			prospects, flight := game.Prospects(), game.World().Aim().Path.Duration
			for game.Perform(action.Fire); game.World().Time() < flight+physics.StepTime; {
				game.Advance(physics.StepTime)
			}
			for i, g := range game.Attempt().Goals {
				if g.Met != prospects[i].Meets {
					t.Errorf("%s with %+v: goal %d is met: %t", name, game.World().Settings(), i+1, g.Met)
				} else if g.Met {
					promised++
				}
			}
		}
	}
	if promised < 30 {
		t.Errorf("only %d goals were promised", promised)
	}
}

var hintLine = regexp.MustCompile(`Shot \d: point at the mark(, mode 1)?(?:, ([\d.]+)°)?(?:, ([\d.]+) m/s)?(?:, (\w+) arc)?`)

func TestDoingAsTheHintSaysWins(t *testing.T) {
	d := newDesktop(t)
	for _, name := range file.Challenges() {
		if name == "bank-shot" || name == "freight-train" || name == "windmill" { // which also take a key, or the right moment
			continue
		}
		t.Run(name, func(t *testing.T) {
			g := (&desktop{T: t, size: d.size, ratio: 1}).play(name)
			g.key("Q H")
			g.eventually("the hint", func() bool { return g.says("That is one way") })
			g.wait(1)
			g.press("Your turn")
			for range g.scene.Solutions {
				g.wait(1.5)
				hint := hintLine.FindStringSubmatch(g.words())
				if hint == nil {
					t.Fatalf("the hint has gone: %s", g.words())
				}
				if hint[1] != "" {
					g.key("1")
				}
				for i, label := range []string{"Angle", "Speed"} {
					if hint[2+i] != "" {
						g.click(g.field(label))
						g.paste(hint[2+i])
						g.key("Enter")
					}
				}
				if hint[4] != "" {
					g.press(hint[4] + " arc")
				}
				g.wait(1)
				g.click(g.label("Point here").Sub(image.Pt(0, 24)))
			}
			g.eventually("the win", func() bool { return g.says("Won in") || g.app.Session().World().Time() > 60 })
			g.require("Won in", true)
		})
	}
}

func (g *game) centre(name string) mgl64.Vec3 {
	return g.scene.Colliders[slices.IndexFunc(g.scene.Colliders, func(c file.Collider) bool { return c.Name == name })].Position
}
