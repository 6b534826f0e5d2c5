package window_test

import (
	"errors"
	"image"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Places in a window of 1280x720.
var (
	firstField = image.Pt(210, 191)
	sky        = image.Pt(640, 70)
	world      = image.Rect(270, 60, 1280, 600) // clear of the HUD
)

func TestEveryModeLandsWhereItIsPointed(t *testing.T) {
	g, file := newDesktop(t).play(), playground(t)
	g.do("key 1")
	if mode := g.next("mode").Mode; mode != "fixed" {
		t.Fatalf("key 1 chose %s", mode)
	}
	g.click(g.pixel(file.Camera, topOf(t, file, "blue deck")))
	shot := g.next("fire")
	if shot.Status != "manual" || math.Abs(shot.Launch.Pitch-mgl64.RadToDeg(file.Cannon.Angle)) > 1e-9 || shot.Launch.Speed != file.Cannon.Speed {
		t.Errorf("mode 1 fired %+v", shot)
	}
	for _, step := range []struct{ key, mode, collider string }{
		{"2", "fixed-angle", "coral step"}, {"3", "fixed-speed", "teal drum"}, {"4", "free", "blue deck"},
	} {
		g.do("key r " + step.key)
		if mode := g.next("mode").Mode; mode != step.mode {
			t.Fatalf("key %s chose %s", step.key, mode)
		}
		want := topOf(t, file, step.collider)
		shot := g.fireAt(g.pixel(file.Camera, want), step.collider)
		if shot.Mode != step.mode || shot.Target.Point.Sub(want).Len() > 0.2 {
			t.Errorf("fired in mode %s at %v, want %s at %v", shot.Mode, shot.Target.Point, step.mode, want)
		}
		if miss := g.impact(shot.Shell).Point.Sub(shot.Target.Point).Len(); miss > 0.001 {
			t.Errorf("mode %s missed by %g m", step.mode, miss)
		}
	}
	g.interrupt()
}

func TestPictureTellsTheStatus(t *testing.T) {
	g, file := newDesktop(t).play(), playground(t)
	g.point(g.pixel(file.Camera, topOf(t, file, "green deck")))
	overhead := image.Rect(680, 190, 820, 240) // nothing else here is green
	g.eventually("a green arc", func() bool { return g.count(overhead, ui.Good) > 30 })
	g.do("key t")
	g.eventually("the arc to go", func() bool { return g.count(overhead, ui.Good) == 0 })

	before := g.count(world, ui.Bad)
	g.do("key t 3")
	g.click(firstField)
	g.do("type 8")
	g.do("key Return")
	g.eventually("a red arc", func() bool { return g.count(world, ui.Bad) > before+150 })
	g.next("mode")
	g.click(sky) // keeps the last aim
	if shot := g.next("fire"); shot.Status != "out-of-reach" || shot.Target == nil {
		t.Errorf("fired %+v, want the nearest attempt at the last target", shot)
	}
}

func TestPickingAfterAResize(t *testing.T) {
	g, file := newDesktop(t).play(), playground(t)
	g.size = image.Pt(1590, 860)
	g.do("windowsize " + g.window + " 1590 860")
	g.eventually("the toolbar to move", func() bool { return g.count(image.Rect(1530, 14, 1560, 17), ui.Night) > 80 })
	want := topOf(t, file, "coral step")
	if got := g.fireAt(g.pixel(file.Camera, want), "coral step").Target.Point; got.Sub(want).Len() > 0.1 {
		t.Errorf("picked %v, want %v", got, want)
	}
}

func TestEverySceneShowsFromAnEmptyFolder(t *testing.T) {
	d := newDesktop(t)
	seen := map[[3]uint32]string{}
	for _, name := range []string{"playground", "castle", "gallery", "lab", "rain", "range"} {
		picture := d.screenshot(name, "--size", "800x600")
		colors, sum := map[[3]uint32]bool{}, [3]uint32{}
		for i := range 800 * 600 {
			r, g, b, _ := picture.At(i%800, i/800).RGBA()
			colors[[3]uint32{r >> 12, g >> 12, b >> 12}] = true
			sum = [3]uint32{sum[0] + r>>8, sum[1] + g>>8, sum[2] + b>>8}
		}
		if picture.Bounds().Size() != image.Pt(800, 600) || len(colors) < 150 || seen[sum] != "" {
			t.Errorf("%s: a picture of %v with %d colours, the same as %q", name, picture.Bounds(), len(colors), seen[sum])
		}
		seen[sum] = name
	}
}

func (d *desktop) screenshot(args ...string) image.Image {
	d.Helper()
	path := filepath.Join(d.TempDir(), "picture.png")
	if output, err := d.command(program, append([]string{"--quality", "low", "--screenshot", path}, args...)...).CombinedOutput(); err != nil {
		d.Fatalf("%v: %v\n%s", args, err, output)
	}
	return d.decode(path)
}

func (d *desktop) decode(path string) image.Image {
	d.Helper()
	file, err := os.Open(path)
	if err != nil {
		d.Fatal(err)
	}
	defer file.Close() //nolint:errcheck // only read
	picture, err := png.Decode(file)
	if err != nil {
		d.Fatal(err)
	}
	return picture
}

func TestTourVisitsTheFourModes(t *testing.T) {
	g := &game{desktop: newDesktop(t), logPath: filepath.Join(t.TempDir(), "log")}
	g.screenshot("--tour", "--size", "640x360", "--log", g.logPath)
	g.next("ready")
	for i, mode := range []string{"fixed", "fixed-angle", "fixed-speed", "free"} {
		g.next("mode")
		if shot := g.next("fire"); shot.Mode != mode || i > 0 && shot.Status != "on-target" {
			t.Errorf("the tour fired %s in mode %s, want %s", shot.Status, shot.Mode, mode)
		}
	}
}

func TestNoDisplayExitsWith3(t *testing.T) {
	for _, display := range []string{"", "no display"} {
		output, err := (&desktop{T: t, display: display}).command(program).CombinedOutput()
		if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 3 || !strings.Contains(string(output), "no window could be opened") {
			t.Errorf("DISPLAY=%q: %v\n%s", display, err, output)
		}
	}
}

func TestCtrlCKeepsWhatWasBuiltAndAPhotoHasNoPanels(t *testing.T) {
	g, at := playYard(t)
	g.do("key b 1")
	g.click(at(6, 0, -8))
	g.do("key b F12")
	g.fireAt(at(6, 1, -8), "box 2")
	g.interrupt()
	if built := g.load("yard.recovered.toml"); len(built.Colliders) != 2 {
		t.Errorf("%d colliders were kept", len(built.Colliders))
	}
	if r, green, b, _ := g.decode(filepath.Join(g.folder, "cannonade-1.png")).At(20, 30).RGBA(); r+green+b < 0xffff {
		t.Error("the panel is in the photo")
	}
}
