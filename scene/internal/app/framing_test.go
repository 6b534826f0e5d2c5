package app_test

import (
	"fmt"
	"image"
	"math"
	"regexp"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// pointAt points as high on a collider as the eye can see, and reports false if it cannot.
func (g *game) pointAt(c *file.Collider) bool {
	_, high := c.Shape.Bounds(c.Orientation())
	for _, share := range []float64{0.98, 0.7, 0.4, 0} {
		g.app.Session().Point(g.eye.Eye, c.Position.Add(camera.Up.Mul(share*high.Y())).Sub(g.eye.Eye))
		if target := g.app.Session().World().Aim().Target; target != nil && target.Collider == c.Name {
			return true
		}
	}
	return false
}

// showsFlight reports whether the whole first flight is seen, from at least 10° out of its plane.
func (g *game) showsFlight() bool {
	aimed, flight := g.app.Session().World().Aim(), g.app.Session().FirstFlight()
	for i := range 41 {
		if !g.shows(aimed.Path.At(flight.Time * float64(i) / 40).Position) {
			return false
		}
	}
	across := cannon.Direction(aimed.Launch.Yaw+math.Pi/2, 0)
	return math.Abs(across.Dot(g.eye.Eye.Sub(flight.Apex).Normalize())) > math.Sin(mgl64.DegToRad(10))
}

var (
	screens = []image.Point{{1280, 720}, {800, 600}, {1920, 1080}}
	targets = map[string]*regexp.Regexp{
		"playground": regexp.MustCompile(`step|drum|tower|deck|ramp|ball|cone|^ring|pillar|doughnut|trampoline|block`),
		"gallery":    regexp.MustCompile(`^wall$|^roof$|slider|lift|patrol|balloon|ring$|^hoop$|^cone`),
		"castle":     regexp.MustCompile(`^(merlon 4\d$|lintel|orb)`),
		"rain":       regexp.MustCompile(`^(peak|slide|dome|basin)`),
		"range":      regexp.MustCompile(`^(\d+ m|runner|behind cover)$`),
	}
)

// aims lists the colliders of a built-in scene that a player would shoot at.
func (g *game) aims(name string) (aims []*file.Collider) {
	for i, c := range g.scene.Colliders {
		if targets[name].MatchString(c.Name) {
			aims = append(aims, &g.scene.Colliders[i])
		}
	}
	return aims
}

// playDry plays a built-in scene without its rain.
func (d *desktop) playDry(name string) *game {
	d.Helper()
	scene := d.load(name)
	scene.Rain.Count = 0
	source, err := scene.Encode()
	d.check(err)
	d.write("dry.toml", string(source))
	return d.play("dry.toml")
}

func TestNoPanelCoversATarget(t *testing.T) {
	d := newDesktop(t)
	for name := range targets {
		for _, d.size = range screens {
			g := d.playDry(name)
			aims := g.aims(name)
			if len(aims) == 0 {
				t.Fatalf("%s has no targets", name)
			}
			// The tallest panel, and the readout with its timeline.
			g.key("O 1 F")
			for _, c := range aims {
				low, high := c.Shape.Bounds(c.Orientation())
				for _, centre := range append([]mgl64.Vec3{c.Position}, c.Path.Points...) {
					if !g.shows(centre.Add(low.Mul(0.6))) || !g.shows(centre.Add(high.Mul(0.6))) {
						t.Errorf("%s at %v hides %s", name, d.size, c.Name)
					}
				}
			}
		}
	}
}

func TestDefaultsShowTheWholeFlight(t *testing.T) {
	d := newDesktop(t)
	for _, name := range []string{"playground", "gallery", "castle", "rain"} {
		for _, d.size = range screens[:2] {
			g := d.playDry(name)
			aims := g.aims(name)
			if len(aims) == 0 {
				t.Fatalf("%s has no targets", name)
			}
			for _, mode := range session.Modes {
				g.key(mode.Action.Key())
				var failed []string
				for _, c := range aims {
					seen := g.pointAt(c)
					if status := g.app.Session().World().Aim().Status; !seen || status == aim.OutOfReach || !g.showsFlight() {
						failed = append(failed, fmt.Sprintf("%s (%v, seen %t)", c.Name, status, seen))
					}
				}
				if float64(len(failed)) > 0.15*float64(len(aims)) {
					t.Errorf("%s at %v, %v: %d of %d flights are not shown: %v", name, d.size, mode.Mode, len(failed), len(aims), failed)
				}
			}
		}
	}
}
