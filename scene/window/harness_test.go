package window_test

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// patience is how long a test waits for something that should happen. It measures nothing.
const patience = 90 * time.Second

var usualSize = image.Pt(1280, 720)

// program is the real cannonade, built once for all the tests.
var program string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "cannonade")
	if err != nil {
		panic(err)
	}
	program = filepath.Join(folder, "cannonade")
	status := 1
	if output, err := exec.Command("go", "build", "-o", program, "../../cmd/cannonade").CombinedOutput(); err != nil {
		fmt.Printf("building the program: %v\n%s", err, output)
	} else {
		status = m.Run()
	}
	_ = os.RemoveAll(folder)
	os.Exit(status)
}

// desktop is an X server of a test's own, so that no test moves the real pointer.
type desktop struct {
	*testing.T
	folder  string // the program's working folder, empty at first
	display string
	config  string // the user's configuration folder, empty at first
	screen  string // the file that the server draws into
}

func newDesktop(t *testing.T) *desktop {
	t.Helper()
	buffers := t.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-fbdir", buffers, "-noreset", "-nolisten", "tcp")
	announcement, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatalf("the window tests need Xvfb and xdotool, which make test installs: %v", err)
	}
	t.Cleanup(func() { _ = server.Process.Signal(os.Interrupt); _ = server.Wait() })
	number, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	return &desktop{t, t.TempDir(), ":" + strings.TrimSpace(number), t.TempDir(), filepath.Join(buffers, "Xvfb_screen0")}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = d.folder, append(os.Environ(), "DISPLAY="+d.display, "XDG_CONFIG_HOME="+d.config)
	return cmd
}

// do runs xdotool with the words of a command line, and returns its output.
func (d *desktop) do(line string) string {
	d.Helper()
	output, err := d.command("xdotool", strings.Fields(line)...).CombinedOutput()
	if err != nil {
		d.Fatalf("xdotool %s: %v\n%s", line, err, output)
	}
	return strings.TrimSpace(string(output))
}

func (d *desktop) eventually(what string, holds func() bool) {
	d.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatalf("gave up waiting for %s", what)
		}
	}
}

// picture is what is on the screen, read from the server's XWD file.
func (d *desktop) picture() *image.RGBA {
	d.Helper()
	file, err := os.ReadFile(d.screen)
	if err != nil {
		d.Fatal(err)
	}
	field := func(i int) int { return int(binary.BigEndian.Uint32(file[4*i:])) }
	headerSize, width, height, stride, colors := field(0), field(4), field(5), field(12), field(19)
	pixels := file[headerSize+12*colors:]
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			bgr := pixels[y*stride+4*x:]
			picture.SetRGBA(x, y, color.RGBA{bgr[2], bgr[1], bgr[0], 0xff})
		}
	}
	return picture
}

type pixels []image.Point

func pixelsOf(picture *image.RGBA, area image.Rectangle, wanted func(color.RGBA) bool) (found pixels) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if wanted(picture.RGBAAt(x, y)) {
				found = append(found, image.Pt(x, y))
			}
		}
	}
	return found
}

func (p pixels) bounds() (around image.Rectangle) {
	for _, at := range p {
		around = around.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
	}
	return around
}

// find returns the pixels of an area of the screen that are near a colour.
func (d *desktop) find(area image.Rectangle, want color.NRGBA) pixels {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 36 }
	return pixelsOf(d.picture(), area, func(c color.RGBA) bool { return near(c.R, want.R) && near(c.G, want.G) && near(c.B, want.B) })
}

func (d *desktop) count(area image.Rectangle, want color.NRGBA) int { return len(d.find(area, want)) }

// entry is a line of the shot log, by the names that scripts rely on.
type entry struct {
	Event  string `json:"event"`
	Shell  int    `json:"shell"`
	Mode   string `json:"mode"`
	Status string `json:"status"`
	Weapon string `json:"weapon"`
	Target *touch `json:"target"`
	Launch struct {
		Pitch    float64    `json:"pitch_deg"`
		Speed    float64    `json:"speed"`
		Muzzle   mgl64.Vec3 `json:"muzzle"`
		Velocity mgl64.Vec3 `json:"velocity"`
	} `json:"launch"`
	Predicted []touch    `json:"predicted"`
	Contact   touch      `json:"contact"`
	View      mgl64.Mat4 `json:"view"`
	Time      float64    `json:"time"`
}

type touch struct {
	Time     float64    `json:"time"`
	Point    mgl64.Vec3 `json:"point"`
	Collider string     `json:"collider"`
}

// game is the program, running in a window at the screen's top left corner.
type game struct {
	*desktop
	process *exec.Cmd
	window  string
	size    image.Point
	logPath string
	read    int // log entries that next has passed
}

// play starts the program in a window of 1280x720, and waits until it is ready.
func (d *desktop) play(args ...string) *game {
	d.Helper()
	g := &game{desktop: d, size: usualSize, logPath: filepath.Join(d.TempDir(), "log.jsonl")}
	g.process = d.command(program, append([]string{"--quality", "low", "--log", g.logPath}, args...)...)
	g.process.Stderr = os.Stderr
	if err := g.process.Start(); err != nil {
		d.Fatal(err)
	}
	d.Cleanup(func() { _ = g.process.Process.Kill(); _ = g.process.Wait() })
	g.next("ready")
	g.window = d.do("search --name Cannonade")
	d.do("windowmove " + g.window + " 0 0 windowfocus " + g.window)
	return g
}

// interrupt presses Ctrl-C in the program's terminal, and expects a clean exit.
func (g *game) interrupt() {
	g.Helper()
	if err := g.process.Process.Signal(os.Interrupt); err != nil {
		g.Fatal(err)
	}
	if err := g.process.Wait(); err != nil {
		g.Fatalf("after Ctrl-C: %v", err)
	}
}

func (g *game) log() (entries []entry) {
	g.Helper()
	text, _ := os.ReadFile(g.logPath) // it may not be there yet
	for line := range bytes.Lines(text[:bytes.LastIndexByte(text, '\n')+1]) {
		var e entry
		if err := json.Unmarshal(line, &e); err != nil {
			g.Fatalf("log line %s: %v", line, err)
		}
		entries = append(entries, e)
	}
	return entries
}

// next waits for the next entry other than an impact, and requires it to be of one kind.
func (g *game) next(event string) (found entry) {
	g.Helper()
	g.eventually("a "+event+" event", func() bool {
		for _, e := range g.log()[g.read:] {
			if g.read++; e.Event != "impact" {
				found = e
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

// impact waits for a shell's first impact.
func (g *game) impact(shell int) (found touch) {
	g.Helper()
	g.eventually("an impact", func() bool {
		for _, e := range g.log() {
			if e.Event == "impact" && e.Shell == shell {
				found = e.Contact
				return true
			}
		}
		return false
	})
	return found
}

func (g *game) point(at image.Point) { g.Helper(); g.do(fmt.Sprintf("mousemove %d %d", at.X, at.Y)) }

func (g *game) click(at image.Point) { g.Helper(); g.point(at); g.do("click 1") }

// pixel is where a scene's own camera shows a point, in a window at least 1.6
// times as wide as it is high. It is worked out with mathgl, not with the program's camera.
func (g *game) pixel(camera file.Camera, point mgl64.Vec3) image.Point {
	back := mgl64.Rotate3DY(camera.Yaw).Mul3(mgl64.Rotate3DX(-camera.Pitch)).Mul3x1(mgl64.Vec3{0, 0, camera.Distance})
	at := mgl64.Project(point, mgl64.LookAtV(camera.Target.Add(back), camera.Target, mgl64.Vec3{0, 1, 0}),
		mgl64.Perspective(mgl64.DegToRad(45), float64(g.size.X)/float64(g.size.Y), 1, 100), 0, 0, g.size.X, g.size.Y)
	return image.Pt(int(at.X()), int(float64(g.size.Y)-at.Y()))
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

func playground(t *testing.T) *file.Scene {
	t.Helper()
	scene, err := file.Load("playground")
	if err != nil {
		t.Fatal(err)
	}
	return scene
}

// topOf is the middle of the top of an upright collider.
func topOf(t *testing.T, scene *file.Scene, name string) mgl64.Vec3 {
	t.Helper()
	for _, c := range scene.Colliders {
		if c.Name == name {
			return c.Position.Add(mgl64.Vec3{0, cmp.Or((c.Shape.Size.Y()+c.Shape.Height)/2, c.Shape.Tube, c.Shape.Radius), 0})
		}
	}
	t.Fatalf("no collider is named %q", name)
	return mgl64.Vec3{}
}

// bareYard is a ground and a camera.
const bareYard = `format = 1
camera = {target = [0, 0, -6], distance = 26, pitch = 35}

[[collider]]
name = "ground"
shape = "box"
size = [60, 1, 60]
position = [0, -0.5, 0]
`

func (d *desktop) write(name, contents string) {
	d.Helper()
	if err := os.WriteFile(filepath.Join(d.folder, name), []byte(contents), 0o600); err != nil {
		d.Fatal(err)
	}
}

func (d *desktop) load(name string) *file.Scene {
	d.Helper()
	scene, err := file.Load(filepath.Join(d.folder, name))
	if err != nil {
		d.Fatal(err)
	}
	return scene
}

// playYard plays bareYard from yard.toml, and returns where it shows a point.
func playYard(t *testing.T) (*game, func(x, y, z float64) image.Point) {
	t.Helper()
	d := newDesktop(t)
	d.write("yard.toml", bareYard)
	g, camera := d.play("yard.toml"), d.load("yard.toml").Camera
	return g, func(x, y, z float64) image.Point { return g.pixel(camera, mgl64.Vec3{x, y, z}) }
}
