package edit

import (
	"errors"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/file/land"
)

// Stroke is what Sculpting does to the land under the pointer.
type Stroke uint8

// The strokes.
const (
	Raising Stroke = iota
	Lowering
	Smoothing
	strokeCount
)

const (
	defaultRadius = 5.0 // m, of a stroke
	widestRadius  = 500 // m
	liftRate      = 0.5 // radii a second, at the middle of a stroke
	smoothRate    = 6.0 // 1/s
	tapTime       = 0.2 // s of work that a click does at once
	highestShare  = 10  // of a terrain's height

	hillsGrid  = 129
	hillsAhead = 0.36 // of its depth, from the cannon to the middle of new land
	landSunk   = 0.05 // m into the ground, so that its rim does not flicker there
)

var (
	hillsSize = mgl64.Vec3{80, 8, 80}
	errNoLand = errors.New("point at hills, or make some")
)

// Sculpt takes up Sculpting or, if that is in hand, the next Stroke.
func Sculpt(e *Editor) error {
	if e.History.endDrag(); e.Tools.tool.Tool == Sculpting {
		e.Tools.options.Stroke = (e.Tools.options.Stroke + 1) % strokeCount
	} else {
		e.Tools.use(Sculpting)
	}
	return nil
}

// Land returns the selected terrain or else the scene's first, or Nothing.
func (s *Selection) Land() Item {
	if s.lead.IsCollider() && isLand(s.Solid()) {
		return s.lead
	}
	return Item(slices.IndexFunc(s.model.scene.Colliders, isLand))
}

func isLand(c file.Collider) bool { return c.Shape.Kind == physics.Terrain }

// MakeHills gives the Land the hills of a seed, and makes it if there is none.
func MakeHills(seed int) Command {
	return func(e *Editor) error {
		hills, err := file.NewHills(hillsSize, file.Hills{Seed: seed, Columns: hillsGrid, Rows: hillsGrid})
		if err != nil {
			return err
		}
		hills.Name = "hills"
		return e.Selection.setLand(hills)
	}
}

// setLand gives the Land another's heights or, if there is none, lays that ahead of the cannon and turns the camera to it.
func (s *Selection) setLand(fresh file.Collider) error {
	s.history.endDrag()
	item, riders := s.Land(), s.model.riders()
	return s.history.edit(func(d *draft) (err error) {
		if item != Nothing {
			c, grid := d.scene.Colliders[item], file.GridOf(fresh.Shape)
			c.Hills, c.Asset = fresh.Hills, fresh.Asset
			if c.Shape, err = physics.NewTerrain(c.Shape.Size, grid.Columns, grid.Heights); err == nil {
				d.reland(item, c, riders)
			}
			return err
		}
		gun := d.scene.Cannon.Position
		fresh.Position = snapped(gun.Sub(mgl64.Vec3{0, 0, hillsAhead * fresh.Shape.Size.Z()}), 1)
		if floor, ok := (Ray{gun.Add(up), down}).cast(s.model.grounds()); ok {
			fresh.Position[1] = floor.Point.Y()
		}
		fresh.Position[1] = tidy(fresh.Position.Y() - landSunk)
		fresh.Color, fresh.Pattern, fresh.Soft = grassGreen, file.Grass, true
		d.reland(Nothing, fresh, riders)
		d.after.rest.Camera = file.Camera{
			Target:   snapped(fresh.Position.Add(gun).Mul(0.5), 1).Add(up.Mul(math.Round(fresh.Shape.Size.Y() / 2))),
			Distance: 50, Yaw: mgl64.DegToRad(25), Pitch: mgl64.DegToRad(19),
		}
		return nil
	})
}

// ChangeLand changes the Land, whatever is selected.
func ChangeLand(change func(*file.Collider)) Command {
	return func(e *Editor) error {
		return e.Selection.changeLand(func(c *file.Collider) error {
			change(c)
			return nil
		})
	}
}

// ResizeLand sets one of the Land's Dimensions.
func ResizeLand(dimension int, metres float64) Command {
	return func(e *Editor) error {
		return e.Selection.changeLand(func(c *file.Collider) error { return resize(c, setting(dimension, metres)) })
	}
}

func (s *Selection) changeLand(change func(*file.Collider) error) error {
	item := s.Land()
	if item == Nothing {
		return errNoLand
	}
	c := s.model.Solid(item)
	if err := change(&c); err != nil {
		return err
	}
	return s.history.edit(func(d *draft) error {
		d.reland(item, c, s.model.riders())
		return nil
	})
}

// Outline returns a ring on the land round the stroke under way, or round the one that a press along a ray would begin.
func (t *Tools) Outline(r Ray) (ring []mgl64.Vec3) {
	const sides, above = 64, 0.15 // m
	hit, ok := t.tool.stroke, t.tool.stroke.Body != physics.Body{}
	if !t.history.Working() {
		hit, ok = t.model.landAt(r)
	}
	for i := 0; ok && i <= sides; i++ {
		c := &t.model.scene.Colliders[hit.Tag]
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		own := c.Orientation().Conjugate().Rotate(hit.Point.Sub(c.Position)).Add(mgl64.Vec3{cos, 0, sin}.Mul(t.options.Radius))
		own[1] = c.Shape.HeightAt(own.X(), own.Z()) + above
		ring = append(ring, c.Position.Add(c.Orientation().Rotate(own)))
	}
	return ring
}

// landAt returns where a ray meets a terrain, through whatever stands on it.
func (m *Model) landAt(r Ray) (physics.Hit, bool) {
	return r.cast(worldOf(m.scene.Colliders, func(item Item) bool { return isLand(m.scene.Colliders[item]) }))
}

// beginSculpting starts a stroke, which goes on for as long as the button is held.
func (t *Tools) beginSculpting(r Ray) error {
	first, ok := t.model.landAt(r)
	if !ok {
		return errNoLand
	}
	item, riders := Item(first.Tag), t.model.riders()
	start := worldOf(t.model.scene.Colliders, func(i Item) bool { return i == item }) // so that a growing hill does not creep toward the eye
	t.tool.stroke = first
	work := func(seconds float64) (err error) {
		c, at := t.model.Solid(item), t.tool.stroke.Point
		if t.tool.stroke.Body == (physics.Body{}) { // the pointer has left the land
			return nil
		}
		if c.Shape, err = sculpted(c.Shape, c.Orientation().Conjugate().Rotate(at.Sub(c.Position)), t.options, seconds); err != nil {
			return err
		}
		return t.history.revise(func() error {
			return t.history.edit(func(d *draft) error {
				d.reland(item, c, riders)
				return nil
			})
		})
	}
	t.history.gesture = &gesture{hold: work, follow: func(r Ray) error {
		t.tool.stroke, _ = r.cast(start)
		return nil
	}}
	return work(tapTime)
}

// KeepOn lets some seconds pass for a stroke.
func KeepOn(seconds float64) Command {
	return func(e *Editor) error {
		if !e.History.Working() {
			return nil
		}
		return e.History.gesture.hold(min(seconds, tapTime))
	}
}

// sculpted returns a terrain after some seconds of a stroke about a point along its own axes.
func sculpted(s physics.Shape, at mgl64.Vec3, o Options, seconds float64) (physics.Shape, error) {
	columns, rows := s.Grid()
	cellX, cellZ := s.Size.X()/float64(columns-1), s.Size.Z()/float64(rows-1)
	radius := max(o.Radius, cellX, cellZ)
	x, z, reachX, reachZ := (at.X()+s.Size.X()/2)/cellX, (at.Z()+s.Size.Z()/2)/cellZ, radius/cellX, radius/cellZ // in cells
	patch := image.Rect(int(x-reachX), int(z-reachZ), int(x+reachX)+2, int(z+reachZ)+2).Intersect(image.Rect(0, 0, columns, rows))
	apart := max(int(min(reachX, reachZ)/2.5), 1) // of the neighbours that smooth a height
	levels := make([]float32, 0, patch.Dx()*patch.Dy())
	for row := patch.Min.Y; row < patch.Max.Y; row++ {
		for column := patch.Min.X; column < patch.Max.X; column++ {
			level := s.Level(column, row)
			was, weight := float64(level), seconds*land.Ease(1-portable.Hypot((float64(column)-x)/reachX, (float64(row)-z)/reachZ))
			switch lift := weight * liftRate * radius / s.Size.Y(); {
			case weight == 0:
			case o.Stroke == Raising:
				level = land.Round(min(was+lift, max(was, highestShare)))
			case o.Stroke == Lowering:
				level = land.Round(max(was-lift, min(was, 0)))
			default:
				around := 0.0
				for _, step := range [...]int{-apart, -1, 1, apart} {
					around += float64(s.Level(column+step, row)+s.Level(column, row+step)) / 8
				}
				level = land.Round(was + (around-was)*min(smoothRate*weight, 0.6))
			}
			levels = append(levels, level)
		}
	}
	return s.WithLevels(patch.Min.X, patch.Min.Y, patch.Dx(), levels)
}
