package app_test

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/duel"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

var openField, _ = os.ReadFile("../file/testdata/duel.toml")

func (g *game) duel() session.Duel { return g.app.Session().Duel() }

func (g *game) awaitTurn() {
	g.Helper()
	g.eventually("a person's turn", func() bool { return !g.app.Session().Playing() })
	g.wait(2) // for the camera
}

func TestADuelIsOneClickAwayAndSurvivesARestart(t *testing.T) {
	d := newDesktop(t)
	g := d.play("playground")
	g.press("Duel")
	g.require("Your turn", true)
	enemy := g.seen(g.app.Session().World().Scene().Duel.Rival)
	g.drag(enemy, enemy.Add(image.Pt(-150, 150)))
	g.awaitTurn()
	before, digest := g.duel(), g.app.Session().Match(false).Digest
	if first := before.Turns[0]; len(before.Turns) != 2 || math.Abs(first.Pitch-math.Pi/4) > 0.01 || math.Abs(first.Yaw+math.Pi/2) > 0.1 {
		t.Fatalf("%+v", before)
	}
	g.require("Your last shot was 45.0°", true)
	name := g.app.Session().World().Scene().Duel.Seed
	g.interrupt()

	for _, again := range []func() *game{
		func() *game { g := d.play("castle"); g.press("Duel"); return g },
		func() *game { g := d.play(duel.Name(name)); g.key("B B"); return g },
	} {
		g = again()
		g.awaitTurn()
		if now := g.duel(); len(now.Turns) != 2 || now.Stock != before.Stock || now.Standing != before.Standing || g.app.Session().Match(false).Digest != digest {
			t.Errorf("it goes on as %+v", now)
		}
		g.require("did not go", false)
		g.interrupt()
	}
}

func TestADamagedDuelIsSetAside(t *testing.T) {
	g := newDesktop(t).play("playground")
	path, err := g.Store().Own("duel.txt")
	g.check(err)
	g.check(g.Store().Write(path, []byte("cnd1-99-cut")))
	g.press("Duel")
	g.require("cut short", true)
	if aside, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "duel-damaged*")); len(aside) != 1 || !g.duel().Armed() {
		t.Errorf("set aside: %q", aside)
	}
}

func TestTwoFriendsDuelByCodeOnAFieldOfTheirOwn(t *testing.T) {
	d := newDesktop(t)
	d.write("field.toml", string(openField))
	red := d.play("field.toml")
	red.press("New", "A friend, by code")
	blue := newDesktop(t).play("playground")
	for turn, g := range []*game{red, blue, red, blue, red, blue} {
		g.require("Your turn", true)
		g.key("- - F")
		g.awaitTurn()
		g.key("F")
		g.press("Copy the code")
		other := []*game{blue, red}[turn%2]
		other.clipboard = "Your move!\n" + g.clipboard
		other.key("Ctrl+V")
		other.awaitTurn()
		if other.require("did not go", false); len(other.duel().Turns) != turn+1 {
			t.Fatalf("after turn %d: %+v", turn+1, other.duel())
		}
	}
	red.require("A draw", true)
	blue.require("A draw", true)
	blue.press("Rematch")
	if now := blue.duel(); len(now.Turns) > 0 || now.Over {
		t.Errorf("the rematch is %+v", now)
	}
}

func TestADuelByTouch(t *testing.T) {
	d := newDesktop(t).use(phone)
	word, err := code.Code{Scene: string(openField), Match: session.NewMatch([2]duel.Player{duel.Human, duel.Human})}.Encode()
	d.check(err)
	g := d.play(word)
	g.wait(2)
	aside := file.Bases(g.scene)[1]
	aside[2] = 4
	g.tapAt(g.points(g.seen(aside)))
	g.stroke(ui.Point{X: 300, Y: 380}, ui.Point{X: 200, Y: 380 + 100*math.Sqrt(3)})
	g.tap("Faster")
	if len(g.duel().Turns) > 0 {
		t.Fatal("a finger on the world has fired")
	}
	g.tap("Fire")
	g.awaitTurn()
	// The drag is 200 points of 844, and a quarter of the height gives the scene's 20 m/s.
	if shot := g.duel().Turns[0]; math.Abs(shot.Pitch-math.Pi/3) > 0.01 || math.Abs(shot.Speed-0.2-20*200/211.0) > 0.1 || math.Abs(shot.Yaw+math.Pi/2+math.Atan(0.1)) > 0.01 {
		t.Errorf("%+v", shot)
	}
	g.require("Blue's turn", true)
}

// From behind the cannon, the ground beyond a defender's mark is far to one side of him.
func TestPointingAtADefendersMarkLaysTheGunOnHim(t *testing.T) {
	g := newDesktop(t).play(duel.Name(11))
	g.wait(2)
	for _, post := range g.duel().Posts {
		if post.Side == 0 {
			continue
		}
		g.point(g.seen(post.Mark()))
		way := post.At.Sub(g.app.Session().World().Pivot())
		if yaw := g.app.Session().World().Aim().Launch.Yaw; math.Abs(yaw-math.Atan2(-way.X(), -way.Z())) > 0.001 {
			t.Errorf("the yaw is %g for a defender at %v", yaw, way)
		}
	}
}
