package edit

import (
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// In metres.
const (
	leastOwnSize, mostOwnSize = 1.5, 30 // of the longest side of a model that keeps its own size
	widestLevel               = 200     // likewise, of one that is low and wide
	usualSize                 = 8       // that any other is given
	farthestDrop              = 60      // from the cannon
	elbowRoom                 = 1
)

// Import adds a model or a height map from a file, as one step, and returns it. A height map becomes the Land.
// A model gets a size that suits the cannon, and stands on free ground near where the first of some rays meets any.
func (d *Document) Import(path string, wishes ...Ray) (file.Collider, error) {
	c, err := file.ReadCollider(path, d.files.ReadWithin)
	if err != nil {
		return c, err
	}
	d.Tools.choose(only(Nothing))
	c.Name = strings.TrimSpace(string([]rune(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + strings.Repeat(" ", 60))[:60]))
	if c.Name == "" {
		c.Name = c.Shape.Kind.String()
	}
	if isLand(c) {
		if err := d.Selection.setLand(c); err != nil {
			return c, err
		}
		d.Selection.chosen = only(d.Selection.Land())
		return d.Selection.Solid(), nil
	}
	size, _ := Dimensions(c.Shape)
	if longest := slices.Max(size); longest < leastOwnSize || longest > mostOwnSize && (longest > widestLevel || size[1] > longest/4) {
		if err := c.Rescale(significant(c.Asset.Scale()*usualSize/longest, 2)); err != nil {
			return c, err
		}
	}
	c.Color = stoneGrey
	c.Position = d.Model.roomFor(c, wishes)
	err = d.History.edit(func(d *draft) error {
		c = d.addNamed(c)
		return nil
	})
	return c, err
}

// significant rounds to some digits.
func significant(x float64, digits int) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64) // what has been formatted parses
	return x
}

// roomFor returns the position at which a solid stands on the ground, clear of the cannon and of all else, and in sight if it can.
func (m *Model) roomFor(c file.Collider, wishes []Ray) mgl64.Vec3 {
	grounds, gun := m.grounds(), m.scene.Cannon.Position
	_, half := file.Middle(c.Shape)
	wish := gun.Sub(mgl64.Vec3{0, 0, 12 + half.Z()})
	for _, r := range wishes {
		if hit, ok := r.cast(grounds); ok && hit.Point.Sub(gun).Len() < farthestDrop {
			wish = hit.Point
			break
		}
	}
	type plot struct{ middle, half mgl64.Vec3 }
	taken := []plot{{gun, mgl64.Vec3{3, 0, 3}}}
	for i := range m.scene.Colliders {
		if other := &m.scene.Colliders[i]; !isGround(other) {
			low, high := other.Shape.Bounds(other.Orientation())
			taken = append(taken, plot{other.Position.Add(low.Add(high).Mul(0.5)), high.Sub(low).Mul(0.5)})
		}
	}
	under := func(spot mgl64.Vec3) physics.Hit {
		from := Ray{snapped(spot, DefaultGrid).Add(up.Mul(floorRange / 2)), down}
		hit, ok := from.cast(grounds)
		if !ok {
			hit, _ = from.level(gun.Y())
		}
		return hit
	}
	const tries, looks, goldenAngle = 2000, 100, 2.39996
	var free []physics.Hit
	for try := 0; try < tries && len(free) < looks; try++ { // along a spiral that covers the ground evenly
		sin, cos := math.Sincos(goldenAngle * float64(try))
		spot := wish.Add(mgl64.Vec3{cos, 0, sin}.Mul(math.Sqrt(float64(try)) * max(1, half.Len()/10)))
		if !slices.ContainsFunc(taken, func(p plot) bool {
			return math.Abs(p.middle.X()-spot.X()) < p.half.X()+half.X()+elbowRoom && math.Abs(p.middle.Z()-spot.Z()) < p.half.Z()+half.Z()+elbowRoom
		}) {
			free = append(free, under(spot))
		}
	}
	inSight := slices.IndexFunc(free, func(ground physics.Hit) bool {
		return len(wishes) > 0 && !slices.ContainsFunc([]mgl64.Vec3{{0, 0.4, 0}, {0, 1.6, 0}, {1, 1, 1}, {1, 1, -1}, {-1, 1, 1}, {-1, 1, -1}}, func(part mgl64.Vec3) bool {
			way := ground.Point.Add(times(half, part)).Sub(wishes[0].Origin)
			_, hidden := m.solidSurfaces().CastRay(wishes[0].Origin, way, way.Len())
			return hidden
		})
	})
	return m.restOnCurve(c, append(free, under(wish))[max(inSight, 0)], 0)
}
