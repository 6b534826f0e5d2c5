package view

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// plane draws in the lab's axes.
type plane struct {
	c      *ui.Context
	from   camera.Camera
	origin mgl64.Vec3
	toClip mgl64.Mat4
	metre  float64     // points, at the camera's focus
	ink    color.NRGBA // shows against the sky
}

// How much of the ink some lines have.
const grid, guide, dashed = 0.1, 0.35, 0.75

func newPlane(c *ui.Context, from camera.Camera, origin mgl64.Vec3, dark bool) plane {
	p := plane{c, from, origin, from.WorldToClip().Mul4(mgl64.Translate3D(origin.Elem())), c.Screen.H / (2 * from.Focus * math.Tan(from.Field/2)), ui.Night}
	if dark {
		p.ink = ui.Ink
	}
	return p
}

func (p *plane) faint(share float64) color.NRGBA { return ui.Fade(p.ink, share) }

// place is where a point is drawn. It is not ok behind the camera.
func (p *plane) place(point mgl64.Vec3) (at ui.Point, ok bool) {
	clip := p.toClip.Mul4x1(point.Vec4(1))
	return ui.Point{X: p.c.Screen.W * (1 + clip[0]/clip[3]) / 2, Y: p.c.Screen.H * (1 - clip[1]/clip[3]) / 2}, clip[3] > p.from.Focus/20
}

// seen is place for a point on the screen.
func (p *plane) seen(point mgl64.Vec3) (at ui.Point, ok bool) {
	at, ok = p.place(point)
	return at, ok && p.c.Screen.Contains(at)
}

// under is the point of the plane z = 0 that is drawn at a place. It is not ok if the plane is seen edge on.
func (p *plane) under(at ui.Point) (point mgl64.Vec3, ok bool) {
	eye, ray := p.from.Eye.Sub(p.origin), p.from.Ray(at.X/p.c.Screen.W, at.Y/p.c.Screen.H)
	distance := -eye.Z() / ray.Z()
	point = eye.Add(ray.Mul(distance))
	point[2] = 0
	return point, distance > 0 && distance < 4*p.from.Focus
}

func (p *plane) line(from, to mgl64.Vec3, width float64, ink color.NRGBA) {
	a, aOK := p.place(from)
	b, bOK := p.place(to)
	if screen := p.c.Screen; aOK && bOK && max(a.X, b.X) > 0 && min(a.X, b.X) < screen.W && max(a.Y, b.Y) > 0 && min(a.Y, b.Y) < screen.H {
		p.c.Line(a, b, width, ink)
	}
}

// dashes draws a line through some points in dashes, each of which inks a share of an even length.
func (p *plane) dashes(points []mgl64.Vec3, width, inked float64, ink color.NRGBA) {
	const period, mostDashes = 14.0, 400.0 // points
	whole := 0.0
	for i := 1; i < len(points); i++ {
		whole += points[i].Sub(points[i-1]).Len()
	}
	step, gone := max(period/p.metre, whole/mostDashes), 0.0
	for i := 1; i < len(points); i++ {
		along := points[i].Sub(points[i-1])
		length := along.Len() / step
		at := func(phase float64) mgl64.Vec3 { return points[i-1].Add(along.Mul((phase - gone) / length)) }
		for dash := math.Floor(gone); dash < gone+length; dash++ {
			if start, end := max(dash, gone), min(dash+inked, gone+length); start < end {
				p.line(at(start), at(end), width, ink)
			}
		}
		gone += length
	}
}

// dot draws a disc with a rim.
func (p *plane) dot(point mgl64.Vec3, radius float64, fill, rim color.NRGBA) {
	if at, ok := p.seen(point); ok {
		p.c.Disc(at, radius+1.5, rim)
		p.c.Disc(at, radius, fill)
	}
}

// arrow draws a vector whose length is given in points, and returns its tip.
func (p *plane) arrow(from, points mgl64.Vec3, width float64, ink color.NRGBA) (tip ui.Point, ok bool) {
	tail, tailOK := p.place(from)
	tip, ok = p.place(from.Add(points.Mul(1 / p.metre)))
	length := distance(tail, tip)
	if !ok || !tailOK || length < 2 {
		return tip, false
	}
	barb := min(3*width+2, length)
	x, y := barb*(tail.X-tip.X)/length, barb*(tail.Y-tip.Y)/length
	for _, layer := range [...]struct {
		width float64
		ink   color.NRGBA
	}{{width + 2.5, ui.Night}, {width, ink}} {
		p.c.Line(tail, tip, layer.width, layer.ink)
		p.c.Line(tip, shifted(tip, 0.85*x-0.5*y, 0.85*y+0.5*x), layer.width, layer.ink)
		p.c.Line(tip, shifted(tip, 0.85*x+0.5*y, 0.85*y-0.5*x), layer.width, layer.ink)
	}
	return tip, true
}

func shifted(at ui.Point, x, y float64) ui.Point { return ui.Point{X: at.X + x, Y: at.Y + y} }

func distance(a, b ui.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// foot is the point on the ground under another.
func foot(point mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{point.X(), 0, point.Z()} }
