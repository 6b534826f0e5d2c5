package view_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/lab/view"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// classroom is a lab's view with no other panels. It does what the view asks for.
type classroom struct {
	*testing.T
	UI      ui.Context
	lab     view.View
	session *session.Session
	bench   *lab.Bench
	side    *camera.Side
	exports []action.Export
}

var size = image.Pt(1280, 720)

func (c *classroom) Perform(asked action.Action) { c.session.Perform(asked) }

func newClassroom(t *testing.T, name string) *classroom {
	t.Helper()
	scene, err := file.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	game, err := session.New(scene, 1)
	if err != nil {
		t.Fatal(err)
	}
	c := &classroom{T: t, session: game, bench: game.Bench(), side: camera.NewSide(scene.Cannon.Position)}
	game.Unhurried = true
	c.wait(0.5)
	return c
}

// pass lays the screen out, and requires every quad to be a real place.
func (c *classroom) pass(input ui.Input) {
	c.Helper()
	var asked []action.Request
	c.UI.Begin(input, size.X, size.Y, 1)
	pass := c.lab.Begin(view.Subject{
		UI: &c.UI, Game: &c.session.View, Camera: c.camera(), Ask: func(r action.Request) { asked = append(asked, r) },
	})
	before, selected := c.settings(), c.bench.Selected
	pass.Field()
	pass.Notebook(c.UI.Screen.Inset(ui.Margin))
	if pass.Point(); c.settings() != before || c.bench.Selected != selected {
		c.Fatal("the pass itself has changed the game")
	}
	for _, each := range asked {
		if export, is := each.(action.Export); is {
			c.exports = append(c.exports, export)
		} else if known, err := c.session.Do(each); !known || err != nil {
			c.Logf("%+v is refused: %v", each, err)
		}
	}
	if low, high, stage, dragging := c.lab.Framing(); !dragging {
		c.side.Follow(low, high, stage)
	}
	for _, q := range c.UI.Quads() {
		if sum := float64(q.Centre[0] + q.Centre[1] + q.Half[0] + q.Half[1] + q.Axis[0]); math.IsNaN(sum) || math.IsInf(sum, 0) {
			c.Fatalf("with %+v there is the quad %+v", c.settings(), q)
		}
	}
}

func (c *classroom) wait(seconds float64) {
	c.Helper()
	for ; seconds > 0; seconds -= 0.25 {
		c.session.Advance(0.25)
		c.side.Ease(5)
		c.pass(ui.Input{})
	}
}

func (c *classroom) settings() sim.Settings { return c.session.World().Settings() }

// at is where a point of the lab is on the screen.
func (c *classroom) at(x, y float64) ui.Point {
	across, down, _ := c.camera().Project(lab.Origin(c.session.World()).Add(mgl64.Vec3{x, y, 0}))
	return ui.Point{X: across * c.UI.Screen.W, Y: down * c.UI.Screen.H}
}

func (c *classroom) camera() camera.Camera { return c.side.Camera(float64(size.X) / float64(size.Y)) }

func (c *classroom) drag(from, to ui.Point) {
	c.Helper()
	c.pass(ui.Input{Pointer: from, Pressed: true, Down: true})
	c.pass(ui.Input{Pointer: to, Down: true})
	c.pass(ui.Input{Pointer: to})
	c.wait(0.5)
}

func (c *classroom) press(text string) {
	c.Helper()
	i := slices.IndexFunc(c.UI.Labels(), func(l ui.Label) bool { return l.Text == text })
	if i < 0 {
		c.Fatalf("nothing says %q: %v", text, c.UI.Labels())
	}
	at := c.UI.Labels()[i].At
	c.drag(at, at)
}

func TestTheNotebookListsSavesAndClearsTheShots(t *testing.T) {
	c := newClassroom(t, "lab")
	c.Perform(action.Fire)
	c.wait(3)
	for _, cell := range []string{"22.500", "2.121", "5.625"} { // v²/g, √2 v/g and v²/4g, of 15 m/s at 45°
		c.press(cell)
	}
	c.press("Save table")
	c.press("Clear")
	if len(c.exports) != 1 || !strings.Contains(string(c.exports[0].Data), ",22.5,") || len(c.bench.Shots) > 0 {
		t.Errorf("it saved %q, and keeps %d shots", c.exports, len(c.bench.Shots))
	}
}

func TestDraggingSetsTheHeightTheLaunchAndTheTarget(t *testing.T) {
	c := newClassroom(t, "lab")
	c.drag(c.at(0, 0), c.at(1, 4))
	if got := c.settings().Lab.Height; got != 4 {
		t.Fatalf("the height is %g", got)
	}
	// The arrow has 10 points for each m/s.
	tip := func(degrees, speed float64) ui.Point {
		rise, run := math.Sincos(mgl64.DegToRad(degrees))
		return ui.Point{X: c.at(0, 4).X + 10*speed*run, Y: c.at(0, 4).Y - 10*speed*rise}
	}
	c.drag(tip(45, 15), tip(30, 12))
	if got := c.settings(); got.Angle != mgl64.DegToRad(30) || got.Speed != 12 {
		t.Errorf("the launch is %g m/s at %g rad", got.Speed, got.Angle)
	}
	c.Perform(action.ModeFixedAngle)
	c.wait(0.5)
	c.drag(c.at(15, 0), c.at(9, 3))
	c.Perform(action.Fire)
	c.wait(4)
	if miss := c.bench.Selected.Miss(mgl64.Vec3{9, 3, 0}); miss > 1e-3 {
		t.Errorf("with %+v the shot misses by %g m", c.settings().Lab, miss)
	}
}

func TestClickingATrailLeavesTheProbeOnItsDot(t *testing.T) {
	c := newClassroom(t, "lesson-angles")
	c.Perform(action.RunLesson)
	c.wait(5)
	dot := c.at(12*math.Sqrt(0.75)*0.9, 6*0.9-5*0.9*0.9) // of the 30° shot, after 0.9 s
	dot.X += 3
	c.drag(dot, dot)
	if first := c.bench.Shots[0]; c.bench.Selected != first || math.Abs(c.lab.PinnedTime(first)-0.9) > 1e-9 {
		t.Errorf("shot %d is selected, and the probe is at %g s", c.bench.Selected.Number, c.lab.PinnedTime(first))
	}
}

func TestTapeCatchesOnTheApexAndTheLanding(t *testing.T) {
	c := newClassroom(t, "lab")
	if err := c.session.Change(func(s *sim.Settings) { s.Lab.Show.Tape = true }); err != nil {
		t.Fatal(err)
	}
	c.Perform(action.Fire)
	c.wait(3)
	ends := func() (at []ui.Point) {
		for _, q := range c.UI.Quads() {
			if q.Stroke > 0 && q.Color == ui.Accent {
				at = append(at, ui.Point{X: float64(q.Centre[0]), Y: float64(q.Centre[1])})
			}
		}
		return at
	}
	for i, want := range []ui.Point{c.at(11.25, 5.625), c.at(22.5, 0)} { // of 15 m/s at 45°
		c.drag(ends()[i], ui.Point{X: want.X - 3, Y: want.Y - 3})
		if got := ends()[i]; math.Hypot(got.X-want.X, got.Y-want.Y) > 0.01 {
			t.Errorf("end %d is at %v, want %v", i, got, want)
		}
	}
}

func TestTheViewSurvivesExtremesAndRandomClicks(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 4))
	pick := func(values ...float64) float64 { return values[random.IntN(len(values))] }
	c := newClassroom(t, "lab")
	for range 60 {
		if err := c.session.Change(func(s *sim.Settings) {
			s.Lab.HideAnswers = false
			s.Lab.Show = file.Instruments{Velocity: true, Reach: true, Sight: true, Tape: true, Acceleration: true, Forces: true, Parts: random.IntN(2) == 0}
			lab.Projectiles[random.IntN(4)].Load(s)
			lab.SetAir(s, random.IntN(2) == 0)
			s.Mode, s.Angle, s.Speed = cannon.Mode(random.IntN(4)), mgl64.DegToRad(pick(-90, -10, 0, 45, 90)), pick(0.01, 12, 60, 10_000)
			s.Lab.Height, s.Lab.TargetDistance, s.Lab.TargetHeight = pick(0, 0, 10, 10_000), pick(0.01, 15, 10_000), pick(0, 10, 10_000)
			s.World.Gravity, s.World.Wind, s.Lab.Drop = pick(0, 1.62, 10, 10_000), mgl64.Vec3{pick(0, -30, 5), 0, pick(0, 0, 9)}, true
		}); err != nil {
			t.Fatal(err)
		}
		if random.IntN(3) == 0 {
			c.Perform(action.ShowArc)
		}
		c.bench.Clear()
		c.Perform(action.Fire)
		c.side.Turn(pick(0, 0, 0.25, -0.25), pick(0, 0.2, -1))
		c.wait(0.5)
		anywhere := func() ui.Point {
			return ui.Point{X: random.Float64() * c.UI.Screen.W, Y: random.Float64() * c.UI.Screen.H}
		}
		c.drag(ui.Point{X: 50 + 68*pick(0, 1, 2, 3), Y: 513}, anywhere()) // a page of the notebook
		c.drag(anywhere(), anywhere())
	}
}
