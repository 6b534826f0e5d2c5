package app_test

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

// eulerHeight steps a Battlefield 1 bullet as the game does, to its height over
// the line of sight and its time at a distance.
func eulerHeight(speed, drag, distance float64) (height, time float64) {
	const tick = 1.0 / 60
	x, y, vx, vy := 0.0, -0.045, speed, 1.045
	for ; x+vx*tick < distance; time += tick {
		slowing := drag * math.Hypot(vx, vy)
		x, y, vx, vy = x+vx*tick, y+vy*tick, vx-slowing*vx*tick, vy-(12+slowing*vy)*tick
	}
	rest := (distance - x) / vx
	return y + vy*rest, time + rest
}

func TestBulletsHitWhereTheTableSays(t *testing.T) {
	g := newDesktop(t).play("range")
	for _, weapon := range []struct {
		name        string
		button      int
		speed, drag float64
	}{{"g98", 95, 880, 0.0025}, {"springfield", 125, 820, 0.002}} {
		g.click(image.Pt(130, weapon.button))
		g.click(image.Pt(640, 434)) // the board straight ahead, on the horizon
		shot := g.next("fire")
		if shot.Weapon != weapon.name || shot.Target.Collider != "150 m" {
			t.Fatalf("fired %s at %+v", shot.Weapon, shot.Target)
		}
		hit := g.impact(shot.Shell)
		height, time := eulerHeight(weapon.speed, weapon.drag, 150)
		if got := hit.Point.Y() - shot.Target.Point.Y(); math.Abs(got-height) > 0.001 || math.Abs(hit.Time-time) > 1e-4 {
			t.Errorf("%s hit %g m over the crosshair after %g s, want %g m after %g s", weapon.name, got, hit.Time, height, time)
		}
	}
	g.key("Z")
	g.require("ticks 1 mrad", true)
	g.key("Escape Escape")
	g.require("ticks 1 mrad", false)
}

func TestTheRangeTellsAHitFromAMissAndAPlateFalls(t *testing.T) {
	g := newDesktop(t).play("range")
	g.click(g.seen(mgl64.Vec3{2, 0, -30}))
	g.wait(0.5)
	g.require("Miss Struck the ground", true)
	g.click(g.seen(g.centre("plate 2")))
	g.wait(2)
	g.require("Hit Struck “plate 2”", true)
}

func TestNothingCoversTheReticle(t *testing.T) {
	g := newDesktop(t).play("range")
	g.point(g.seen(g.centre("150 m")))
	g.key("Z F")
	g.wait(0.5)
	g.require("from the centre", true)
	for _, label := range g.labels {
		if x, y := label.At.X-640, label.At.Y-360; math.Hypot(x, y) < 260 && (math.Abs(x) < 3*float64(len(label.Text)) || math.Abs(y) < 16) {
			t.Errorf("%q is at %v", label.Text, label.At)
		}
	}
}
