package edit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Axes are the world's x, y and z.
var Axes = []mgl64.Vec3{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}

// group is some solids that are moved, turned and scaled as one.
type group []file.Collider

// reach is how far the group extends from the origin along a unit direction.
func (g group) reach(direction mgl64.Vec3) float64 {
	farthest := math.Inf(-1)
	for _, c := range g {
		farthest = max(farthest, c.Position.Dot(direction)+reach(c, direction))
	}
	return farthest
}

// span is the group's length along a unit direction.
func (g group) span(direction mgl64.Vec3) float64 {
	return g.reach(direction) + g.reach(direction.Mul(-1))
}

// middle is the mean of the centres, which turning about it does not move.
func (g group) middle() (middle mgl64.Vec3) {
	for _, c := range g {
		middle = middle.Add(centreOf(&c))
	}
	return middle.Mul(1 / float64(len(g)))
}

func (g group) shift(by mgl64.Vec3) {
	for i, c := range g {
		if by != (mgl64.Vec3{}) {
			g[i] = moved(c, tidyPoint(c.Position.Add(by)))
		}
	}
}

// standing makes a change, and then puts the lowest point back at its height, so that what stood on a floor still does.
// The middle keeps its place too, however far off a model has its origin.
func (g group) standing(change func() error) error {
	low, middle := g.reach(down), g.middle()
	if err := change(); err != nil {
		return err
	}
	for _, c := range g {
		if c.Shape.Validate() != nil {
			return nil //nolint:nilerr // the change will be refused, for its own reason
		}
	}
	back := middle.Sub(g.middle())
	if back[1] = g.reach(down) - low; len(g) > 1 { // whose centres are rounded
		back[0], back[2] = 0, 0
	}
	g.shift(tidyPoint(back))
	return nil
}

// turn rotates the group by some degrees about a unit axis through a point.
func (g group) turn(axis, through mgl64.Vec3, degrees float64) {
	rotation := mgl64.QuatRotate(mgl64.DegToRad(degrees), axis)
	for i, c := range g {
		c = mapped(c, func(p mgl64.Vec3) mgl64.Vec3 { return through.Add(rotation.Rotate(p.Sub(through))) })
		c.Rotation = anglesOf(rotation.Mul(c.Orientation()))
		g[i] = c
	}
}

// scale multiplies the group's dimensions, and the distances between its solids.
func (g group) scale(factor float64) error {
	middle := g.middle()
	for i, c := range g {
		g[i] = mapped(c, func(p mgl64.Vec3) mgl64.Vec3 { return middle.Add(p.Sub(middle).Mul(factor)) })
		if err := resize(&g[i], func(_ int, metres float64) float64 { return tidy(metres * factor) }); err != nil {
			return err
		}
	}
	return nil
}

// anglesOf is the inverse of Collider.Orientation, in angles that a file holds exactly.
func anglesOf(q mgl64.Quat) mgl64.Vec3 {
	m := q.Mat4()
	level := portable.Hypot(m.At(0, 2), m.At(2, 2))
	angles := mgl64.Vec3{math.Atan2(-m.At(1, 2), level), math.Atan2(m.At(0, 2), m.At(2, 2)), math.Atan2(m.At(1, 0), m.At(1, 1))}
	if level < 1e-7 { // y and z turn about the same line
		angles[1], angles[2] = math.Atan2(-m.At(2, 0), m.At(0, 0)), 0
	}
	for i, radians := range angles {
		angles[i] = exactAngle(mgl64.RadToDeg(radians))
	}
	return angles
}

// exactAngle turns degrees into radians, within a half turn, that a file holds exactly.
func exactAngle(degrees float64) float64 { return mgl64.DegToRad(tidy(math.Remainder(degrees, 360))) }

// moved returns a solid at another centre, taking its path along.
func moved(c file.Collider, centre mgl64.Vec3) file.Collider {
	if by := centre.Sub(c.Position); by != (mgl64.Vec3{}) {
		c = mapped(c, by.Add)
		c.Position = centre
	}
	return c
}

// mapped returns a solid with a function applied to its centre and to the points of its path.
func mapped(c file.Collider, to func(mgl64.Vec3) mgl64.Vec3) file.Collider {
	var points []mgl64.Vec3 // new, since the history shares the old ones
	for _, point := range c.Path.Points {
		points = append(points, tidyPoint(to(point)))
	}
	c.Position, c.Path.Points = tidyPoint(to(c.Position)), points
	return c
}
