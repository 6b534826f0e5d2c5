package app_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"image"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/g3n/engine/core"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/app"
	"github.com/cannonade3d/cannonade/scene/internal/audio"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/store"
	"github.com/cannonade3d/cannonade/scene/internal/store/disk"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

var usualSize = image.Pt(1280, 720)

// machine is a platform with no display, whose clock the test winds. It keeps what it was last asked to show.
type machine struct {
	now       time.Time
	size      image.Point
	ratio     float64 // pixels to a point
	touch     bool
	controls  []ui.Control
	screen    ui.Rect
	focused   *ui.Control
	clipboard string
	address   string
	frames    int
	eye       camera.Camera
	labels    []ui.Label
	cards     []ui.Rect
	quads     []ui.Quad
	captured  []ui.Label // when a picture was last read back
	sounds    []audio.Sound
	volume    float64
	news      audio.News
	refusal   error // of a shader
}

func (m *machine) Now() time.Time           { return m.now }
func (m *machine) Present()                 { m.frames++ }
func (m *machine) Wake()                    {}
func (m *machine) ToggleFullscreen()        {}
func (m *machine) Clipboard() string        { return m.clipboard }
func (m *machine) SetClipboard(text string) { m.clipboard = text }
func (m *machine) Address() string          { return m.address }
func (m *machine) Page() ([]byte, error)    { return os.ReadFile("cannonade.html") }
func (m *machine) Store() store.Store       { return disk.Store{} }

func (m *machine) Display() app.Display {
	return app.Display{Pixels: m.size, Scale: m.ratio, Touch: m.touch}
}

func (m *machine) Draw(_ core.INode, from camera.Camera, _ image.Point, _ render.Quality) int {
	m.eye, m.labels = from, nil
	return 1
}

func (m *machine) DrawHUD(c *ui.Context) int {
	m.labels, m.cards, m.quads = slices.Clone(c.Labels()), slices.Clone(c.Cards()), slices.Clone(c.Quads())
	m.controls, m.screen, m.focused = slices.Clone(c.Controls()), c.Screen, nil
	if control, found := c.Focused(); found {
		m.focused = &control
	}
	return 1
}

func (m *machine) Capture(size image.Point) *image.RGBA {
	m.captured = m.labels
	return image.NewRGBA(image.Rectangle{Max: size})
}

func (m *machine) KeepPicture(picture image.Image) image.Rectangle { return picture.Bounds() }
func (m *machine) InSoftware() bool                                { return false }
func (m *machine) Err() error                                      { return m.refusal }
func (m *machine) Play(s audio.Sound, _ audio.Listener)            { m.sounds = append(m.sounds, s) }
func (m *machine) SetVolume(position float64)                      { m.volume = position }

func (m *machine) News() (news audio.News) {
	news, m.news = m.news, audio.NoNews
	return news
}

// desktop is a player's folders: an empty one to work in, and one for their preferences.
type desktop struct {
	*testing.T
	locales []string
	size    image.Point
	ratio   float64
	touch   bool
}

func newDesktop(t *testing.T) *desktop {
	t.Chdir(t.TempDir())
	home := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData", "USERPROFILE"} {
		t.Setenv(name, home)
	}
	return &desktop{T: t, size: usualSize, ratio: 1}
}

func (d *desktop) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desktop) write(name, contents string) {
	d.Helper()
	d.check(os.WriteFile(name, []byte(contents), 0o600))
}

func (d *desktop) load(name string) *file.Scene {
	d.Helper()
	scene, err := file.Load(name)
	d.check(err)
	return scene
}

// game is the app, as a player has it.
type game struct {
	*desktop
	*machine
	app     *app.App
	scene   *file.Scene // as it was opened
	written bytes.Buffer
	entries []entry
	read    int // entries that next has passed
	shift   bool
	closed  bool
}

func (d *desktop) play(name string) *game {
	d.Helper()
	g := &game{desktop: d, machine: &machine{now: time.Unix(1e9, 0), size: d.size, ratio: d.ratio, touch: d.touch}, scene: d.load(name)}
	var err error
	g.app, err = app.New(g.machine, name, &g.written)
	d.check(err)
	g.app.Session().Unhurried = true
	d.check(g.app.Speak("", d.locales))
	d.check(g.app.Start(g.machine, app.Qualities{}))
	g.app.Welcome(g.machine, lookahead.Patient)
	d.Cleanup(g.interrupt)
	g.glance()
	return g
}

// interrupt ends the app as Ctrl-C does.
func (g *game) interrupt() {
	g.Helper()
	if !g.closed {
		g.closed = true
		g.check(g.app.Close(nil))
	}
}

// pass runs one frame after some time, and requires every quad to be a real place.
func (g *game) pass(gap time.Duration) {
	g.Helper()
	g.now = g.now.Add(gap)
	g.app.Frame()
	for _, q := range g.quads {
		if sum := float64(q.Centre[0] + q.Centre[1] + q.Half[0] + q.Half[1] + q.Axis[0]); math.IsNaN(sum) || math.IsInf(sum, 0) {
			g.Fatalf("with %+v there is the quad %+v", g.app.Session().World().Settings(), q)
		}
	}
}

// glance shows what the last events did.
func (g *game) glance() { g.Helper(); g.pass(5 * time.Millisecond) }

func (g *game) wait(seconds float64) {
	g.Helper()
	for range int(math.Ceil(seconds * 10)) {
		g.pass(time.Second / 10)
	}
}

// eventually plays on until something holds. Files are watched and kept by other goroutines, in real time, which measures nothing here.
func (g *game) eventually(what string, holds func() bool) {
	g.Helper()
	for frames, deadline := 0, time.Now().Add(10*time.Second); !holds(); frames++ {
		if frames > 600 {
			time.Sleep(5 * time.Millisecond)
		}
		if g.wait(0.1); frames > 600 && time.Now().After(deadline) {
			g.Fatalf("gave up waiting for %s; the screen says %q", what, g.words())
		}
	}
}

// key presses keys by their names, such as "Ctrl+S B 1".
func (g *game) key(names string) {
	g.Helper()
	for name := range strings.FieldsSeq(names) {
		name, shift := strings.CutPrefix(name, "Shift+")
		e := app.Event{Kind: app.Keyed, Key: action.Keystroke{Name: name}, Shift: shift}
		if len(name) == 1 {
			e.Text = strings.ToLower(name)
		}
		g.app.Handle(e)
	}
	g.glance()
}

func (g *game) typeIn(text string) {
	g.Helper()
	g.key(strings.Join(strings.Split(strings.ToUpper(text), ""), " "))
}

func (g *game) paste(text string) {
	g.Helper()
	g.clipboard = text
	g.key("Ctrl+V")
}

func (g *game) point(at image.Point) {
	g.Helper()
	size := g.machine.size
	g.app.Handle(app.Event{Kind: app.Moved, At: app.Place{X: (float64(at.X) + 0.5) / float64(size.X), Y: (float64(at.Y) + 0.5) / float64(size.Y)}})
	g.glance()
}

func (g *game) button(kind app.EventKind, which app.Button) {
	g.app.Handle(app.Event{Kind: kind, Button: which, Shift: g.shift})
}

func (g *game) click(at image.Point) { g.Helper(); g.drag(at, at) }

func (g *game) drag(from, to image.Point) { g.Helper(); g.dragWith(app.LeftButton, from, to) }

func (g *game) dragWith(which app.Button, from, to image.Point) {
	g.Helper()
	g.point(from)
	if g.button(app.Pressed, which); to != from {
		g.point(to)
	}
	g.button(app.Released, which)
	g.glance()
}

// scale is the pixels to a point of the HUD.
func (g *game) scale() float64 { return float64(g.machine.size.X) / g.screen.W }

// words is all that the HUD says.
func (g *game) words() string {
	var all []string
	for _, label := range g.labels {
		all = append(all, label.Text)
	}
	return strings.Join(all, " ")
}

func (g *game) says(text string) bool { return strings.Contains(g.words(), text) }

func (g *game) require(text string, said bool) {
	g.Helper()
	if g.says(text) != said {
		g.Fatalf("that the screen says %q is %t: %s", text, !said, g.words())
	}
}

// label is the pixel of the topmost words that start with some text.
func (g *game) label(text string) image.Point {
	g.Helper()
	scale := g.scale()
	for _, matches := range []func(string, string) bool{strings.EqualFold, strings.HasPrefix} {
		for _, label := range slices.Backward(g.labels) {
			if matches(label.Text, text) {
				return image.Pt(int(scale*label.At.X), int(scale*label.At.Y))
			}
		}
	}
	g.Fatalf("nothing says %q: %s", text, g.words())
	return image.Point{}
}

// press clicks each of some buttons.
func (g *game) press(labels ...string) {
	g.Helper()
	for _, text := range labels {
		g.click(g.label(text))
	}
}

// field is the pixel of the field that follows a label of the left panel.
func (g *game) field(label string) image.Point {
	g.Helper()
	i := slices.IndexFunc(g.labels, func(l ui.Label) bool { return l.Text == label && l.At.X < hud.PanelWidth/2 })
	if i < 0 {
		g.Fatalf("there is no field for %q: %s", label, g.words())
	}
	return image.Pt(210, int(g.labels[i].At.Y))
}

// entry is a line of the shot log, by the names that scripts rely on.
type entry struct {
	Event  string `json:"event"`
	Shell  int    `json:"shell"`
	Mode   string `json:"mode"`
	Status string `json:"status"`
	Weapon string `json:"weapon"`
	Target *touch `json:"target"`
	Launch struct {
		Yaw      float64    `json:"yaw_deg"`
		Pitch    float64    `json:"pitch_deg"`
		Speed    float64    `json:"speed"`
		Muzzle   mgl64.Vec3 `json:"muzzle"`
		Velocity mgl64.Vec3 `json:"velocity"`
	} `json:"launch"`
	Predicted []touch `json:"predicted"`
	Contact   touch   `json:"contact"`
	Time      float64 `json:"time"`
}

type touch struct {
	Time     float64    `json:"time"`
	Point    mgl64.Vec3 `json:"point"`
	Collider string     `json:"collider"`
}

func (g *game) log() []entry {
	g.Helper()
	for line := range bytes.Lines(g.written.Next(g.written.Len())) {
		var e entry
		g.check(json.Unmarshal(line, &e))
		g.entries = append(g.entries, e)
	}
	return g.entries
}

// next waits for the next entry other than an impact, and requires it to be of one kind.
func (g *game) next(event string) (found entry) {
	g.Helper()
	g.eventually("a "+event+" event", func() bool {
		for _, found = range g.log()[g.read:] {
			if g.read++; found.Event != "impact" {
				return true
			}
		}
		return false
	})
	if found.Event != event {
		g.Fatalf("the next event is %+v, want %s", found, event)
	}
	return found
}

// shots counts those fired so far.
func (g *game) shots() int {
	return len(slices.DeleteFunc(slices.Clone(g.log()), func(e entry) bool { return e.Event != "fire" }))
}

// impact waits for a shell's first impact.
func (g *game) impact(shell int) touch {
	g.Helper()
	first := -1
	g.eventually("an impact", func() bool {
		first = slices.IndexFunc(g.log(), func(e entry) bool { return e.Event == "impact" && e.Shell == shell })
		return first >= 0
	})
	return g.entries[first].Contact
}

// pixel is where a scene's own camera shows a point, in a window at least 1.6
// times as wide as it is high. It is worked out with mathgl, not with the program's camera.
func (g *game) pixel(camera file.Camera, point mgl64.Vec3) image.Point {
	size := g.machine.size
	back := mgl64.Rotate3DY(camera.Yaw).Mul3(mgl64.Rotate3DX(-camera.Pitch)).Mul3x1(mgl64.Vec3{0, 0, camera.Distance})
	at := mgl64.Project(point, mgl64.LookAtV(camera.Target.Add(back), camera.Target, mgl64.Vec3{0, 1, 0}),
		mgl64.Perspective(mgl64.DegToRad(45), float64(size.X)/float64(size.Y), 1, 100), 0, 0, size.X, size.Y)
	return image.Pt(int(at.X()), int(float64(size.Y)-at.Y()))
}

// seen is where the last picture showed a point.
func (g *game) seen(point mgl64.Vec3) image.Point {
	x, y, _ := g.eye.Project(point)
	return image.Pt(int(x*float64(g.machine.size.X)), int(y*float64(g.machine.size.Y)))
}

// shows reports whether a point is in the last picture, and under no panel.
func (g *game) shows(point mgl64.Vec3) bool {
	x, y, seen := g.eye.Project(point)
	scale := g.scale()
	at := ui.Point{X: x * float64(g.machine.size.X) / scale, Y: y * float64(g.machine.size.Y) / scale}
	return seen && !slices.ContainsFunc(g.cards, func(card ui.Rect) bool { return card.Contains(at) })
}

// fireAt clicks a pixel, and requires an on-target shot at a collider that lands as predicted.
func (g *game) fireAt(at image.Point, collider string) entry {
	g.Helper()
	g.click(at)
	shot := g.next("fire")
	if shot.Status != "on-target" || shot.Target.Collider != collider {
		g.Fatalf("the shot is %s at %+v, want on-target at %s", shot.Status, shot.Target, collider)
	}
	landed := g.impact(shot.Shell)
	if miss := landed.Point.Sub(shot.Predicted[0].Point).Len(); miss > 1e-9 || landed.Collider != collider {
		g.Fatalf("the shell landed at %+v, %g m from the prediction", landed, miss)
	}
	return shot
}

// top is the middle of the top of an upright collider of the scene that was opened.
func (g *game) top(name string) mgl64.Vec3 {
	g.Helper()
	for _, c := range g.scene.Colliders {
		if c.Name == name {
			return c.Position.Add(mgl64.Vec3{0, cmp.Or((c.Shape.Size.Y()+c.Shape.Height)/2, c.Shape.Tube, c.Shape.Radius), 0})
		}
	}
	g.Fatalf("no collider is named %q", name)
	return mgl64.Vec3{}
}

// topOf is the pixel of that.
func (g *game) topOf(name string) image.Point {
	g.Helper()
	return g.pixel(g.scene.Camera, g.top(name))
}

// bareYard is a ground and a camera, as someone would write them.
const bareYard = `# Written by hand.
format = 1
camera = {target = [0, 0, -6], distance = 26, pitch = 35}

[[collider]]
name = "ground"
shape = "box"
size = [60, 1, 60]
position = [0, -0.5, 0]
`

// playYard plays bareYard and some more from yard.toml, and returns where it shows a point.
func playYard(t *testing.T, more ...string) (*game, func(x, y, z float64) image.Point) {
	t.Helper()
	d := newDesktop(t)
	d.write("yard.toml", bareYard+strings.Join(more, ""))
	g := d.play("yard.toml")
	camera := g.scene.Camera
	return g, func(x, y, z float64) image.Point { return g.pixel(camera, mgl64.Vec3{x, y, z}) }
}
