package app_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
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
