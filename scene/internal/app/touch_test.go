package app_test

import (
	"image"
	"math"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/app"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// device is a screen, in the units of its system.
type device struct {
	name          string
	width, height int
	ratio         float64
	touch         bool
}

var (
	phone   = device{"phone", 390, 844, 3, true}
	devices = []device{
		phone, {"phone on its side", 844, 390, 3, true}, {"phone with its browser's bars", 390, 664, 3, true}, {"small phone", 360, 640, 2, true},
		{"tablet", 820, 1180, 2, true}, {"tablet on its side", 1180, 820, 2, true},
		{"laptop", 1366, 768, 1, false}, {"laptop with its browser's bars", 1366, 640, 1, false}, {"touch laptop", 1366, 768, 1, true},
		{"narrow window", 420, 800, 1, false},
	}
)

func (d *desktop) use(screen device) *desktop {
	d.size = image.Pt(int(float64(screen.width)*screen.ratio), int(float64(screen.height)*screen.ratio))
	d.ratio, d.touch = screen.ratio, screen.touch
	return d
}

// finger tells of a finger at a point of the HUD.
func (g *game) finger(kind app.EventKind, id int, at ui.Point) {
	g.app.Handle(app.Event{Kind: kind, Finger: id, At: app.Place{X: at.X / g.screen.W, Y: at.Y / g.screen.H}})
}

func (g *game) points(pixel image.Point) ui.Point {
	return ui.Point{X: float64(pixel.X) / g.scale(), Y: float64(pixel.Y) / g.scale()}
}

// stroke draws one finger for each pair of points, all at once.
func (g *game) stroke(ends ...ui.Point) {
	g.Helper()
	const steps = 4
	for step := range steps + 2 {
		kind, share := app.Slid, min(float64(step)/steps, 1)
		if step == 0 {
			kind = app.Touched
		} else if step > steps {
			kind = app.Lifted
		}
		for id := range len(ends) / 2 {
			from, to := ends[2*id], ends[2*id+1]
			g.finger(kind, id, ui.Point{X: from.X + share*(to.X-from.X), Y: from.Y + share*(to.Y-from.Y)})
		}
		g.glance()
	}
}

func (g *game) tapAt(at ui.Point) {
	g.Helper()
	g.finger(app.Touched, 0, at)
	g.finger(app.Lifted, 0, at)
	g.glance()
}

func (g *game) tap(labels ...string) {
	g.Helper()
	for _, text := range labels {
		g.tapAt(g.points(g.label(text)))
	}
}

func TestATapAimsAndOnlyTheTriggerFires(t *testing.T) {
	g := newDesktop(t).use(phone).play("playground")
	for _, mode := range []string{"1", "2", "3", "4"} {
		g.tap(mode)
		g.next("mode")
		before := g.shots()
		if g.tapAt(g.points(g.seen(g.top("teal drum")))); g.shots() != before {
			t.Fatal("a tap on the world has fired")
		}
		g.tap("Fire")
		shot := g.next("fire")
		if shot.Target.Collider != "teal drum" || shot.Target.Point.Sub(g.top("teal drum")).Len() > 0.3 {
			t.Errorf("mode %s aims at %+v", mode, shot.Target)
		}
		g.wait(8)
	}
}

func TestADragAimsAboveTheFingerWhileAnotherFires(t *testing.T) {
	g := newDesktop(t).use(phone).play("playground")
	target, trigger := g.points(g.seen(g.top("teal drum"))), g.points(g.label("Fire"))
	g.finger(app.Touched, 7, g.screen.Centre())
	g.finger(app.Slid, 7, ui.Point{X: target.X, Y: target.Y + 64})
	g.finger(app.Touched, 8, trigger)
	g.wait(1)
	g.finger(app.Lifted, 8, trigger)
	burst := g.shots()
	if g.wait(1); burst < 4 || g.shots() != burst || g.next("fire").Target.Collider != "teal drum" {
		t.Errorf("%d shots while it was held and %d in all: %+v", burst, g.shots(), g.log())
	}
}

func TestTwoFingersMoveTheCameraAndLeaveTheAim(t *testing.T) {
	g := newDesktop(t).use(phone).play("playground")
	before, aimed := g.eye, g.app.Session().World().Aim().Target.Point
	g.stroke(ui.Point{X: 150, Y: 500}, ui.Point{X: 100, Y: 500}, ui.Point{X: 250, Y: 500}, ui.Point{X: 300, Y: 500})
	if g.wait(2); math.Abs(g.eye.Focus/before.Focus-0.5) > 0.01 || g.eye.Yaw != before.Yaw {
		t.Errorf("fingers twice as far apart leave %g of the distance", g.eye.Focus/before.Focus)
	}
	g.stroke(ui.Point{X: 100, Y: 500}, ui.Point{X: 184.4, Y: 500}, ui.Point{X: 200, Y: 500}, ui.Point{X: 284.4, Y: 500})
	g.wait(2)
	if turned := mgl64.RadToDeg(before.Yaw - g.eye.Yaw); math.Abs(turned-18) > 0.01 || math.Abs(g.eye.Focus/before.Focus-0.5) > 0.01 {
		t.Errorf("a tenth of the height turns it by %g°, at %g m", turned, g.eye.Focus)
	}
	if now := g.app.Session().World().Aim().Target.Point; now != aimed || g.shots() > 0 {
		t.Errorf("the aim went from %v to %v", aimed, now)
	}
}

func TestAFingerScrollsAPanelOrMovesASliderButNotBoth(t *testing.T) {
	g := newDesktop(t).use(phone).play("playground")
	g.tap("More", "World")
	gravity := func() float64 { return g.app.Session().World().Settings().World.Gravity }
	before, slider := gravity(), g.points(g.label("Gravity"))
	g.stroke(slider, ui.Point{X: slider.X + 3, Y: slider.Y - 40})
	if now := g.points(g.label("Gravity")); gravity() != before || math.Abs(slider.Y-now.Y-40) > 1 {
		t.Errorf("drawn up by 40, the row went from %v to %v, and gravity to %g", slider, now, gravity())
	}
	slider = g.points(g.label("Gravity"))
	if g.stroke(slider, ui.Point{X: 220, Y: slider.Y + 300}); gravity() == 30 {
		t.Error("a steep stroke has moved the slider")
	}
	slider = g.points(g.label("Gravity"))
	if g.stroke(slider, ui.Point{X: 380, Y: slider.Y + 20}); gravity() != 30 {
		t.Errorf("at the slider's end gravity is %g", gravity())
	}
}

func TestBuildingByTouch(t *testing.T) {
	d := newDesktop(t).use(devices[5])
	d.write("yard.toml", bareYard+magentaBlock)
	g := d.play("yard.toml")
	g.tap("More", "Build", "All", "1")
	ground := g.points(g.seen(mgl64.Vec3{0, 0, -4}))
	g.tapAt(ground)
	g.tap("Select")
	g.tapAt(ground)
	block := g.points(g.seen(g.top("block")))
	g.finger(app.Touched, 0, block)
	g.pass(time.Second)
	g.finger(app.Lifted, 0, block)
	g.glance()
	g.require("2 selected", true)
	g.tap("Save")
	g.saved("yard.toml", 3)
}

func TestTheLabByTouch(t *testing.T) {
	g := newDesktop(t).use(phone).play("lab")
	g.wait(2)
	cannon := g.points(g.seen(g.app.Session().World().Pivot()))
	g.stroke(cannon, ui.Point{X: cannon.X, Y: cannon.Y - 60})
	height := g.app.Session().World().Settings().Lab.Height
	g.tap("Fire")
	if g.next("fire"); height <= g.scene.Lab.Height {
		t.Errorf("the cannon is still at %g m", height)
	}
}
