// Package render draws a Picture with OpenGL 3.3. The number of draw calls
// depends on the kinds of thing in the picture, never on how many there are.
package render

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/view"
)

// Surface is the pattern on a solid.
type Surface uint8

// The surfaces, in drawing order: the ground is usually a grid, and drawn last
// it is not shaded where something stands on it.
const (
	Plain Surface = iota
	Target
	Grid
	surfaceCount
)

// Instance is one placed copy of a mesh. Its layout is the one the shaders read.
type Instance struct {
	X, Y, Z mgl32.Vec3 // the mesh's axes, with their lengths
	Origin  mgl32.Vec3
	Inflate float32 // how far to push the surface out, in the mesh's own units
	Edges   float32 // 1 draws a box's edges
	Gloss   float32
	Color   color.NRGBA
}

// Place makes an instance of the given size along a frame's axes.
func Place(origin mgl64.Vec3, frame view.Frame, size mgl64.Vec3, tint color.NRGBA) Instance {
	return Instance{
		X: narrow(frame.X.Mul(size[0])), Y: narrow(frame.Y.Mul(size[1])), Z: narrow(frame.Z.Mul(size[2])),
		Origin: narrow(origin), Color: tint,
	}
}

type ball struct {
	centre mgl32.Vec3
	radius float32
	color  color.NRGBA
}

type stroke struct {
	from, to mgl32.Vec3
	width    float32
	color    color.NRGBA
}

// Picture is everything in the world that one frame shows. Clearing it keeps its
// memory, so a steady frame allocates nothing.
type Picture struct {
	Camera view.Camera // set it before adding anything
	Reach  float64     // m from the eye to the farthest thing

	Solids [surfaceCount][meshCount][]Instance // lit and opaque; they cast shadows
	Arc    []Instance                          // translucent boxes that cast shadows
	Marks  [meshCount][]Instance               // glowing and translucent

	dots, puffs []ball
	strokes     []stroke
}

// Clear empties the picture.
func (p *Picture) Clear() {
	for mesh := range meshCount {
		p.Marks[mesh] = p.Marks[mesh][:0]
		for surface := range surfaceCount {
			p.Solids[surface][mesh] = p.Solids[surface][mesh][:0]
		}
	}
	p.Arc, p.dots, p.puffs, p.strokes = p.Arc[:0], p.dots[:0], p.puffs[:0], p.strokes[:0]
}

// Solid adds an opaque mesh.
func (p *Picture) Solid(surface Surface, mesh Mesh, instance Instance) {
	mesh = p.detail(mesh, &instance)
	p.Solids[surface][mesh] = append(p.Solids[surface][mesh], instance)
}

// Mark adds a glowing, translucent mesh.
func (p *Picture) Mark(mesh Mesh, instance Instance) {
	mesh = p.detail(mesh, &instance)
	p.Marks[mesh] = append(p.Marks[mesh], instance)
}

// detail gives a round thing that looks small its coarse mesh. Triangles smaller
// than a pixel are what a software renderer spends most on.
func (p *Picture) detail(mesh Mesh, instance *Instance) Mesh {
	at := instance.Origin
	if mesh != Box && float64(instance.X.Len()) < coarseWidth*p.Camera.Span(mgl64.Vec3{float64(at[0]), float64(at[1]), float64(at[2])}) {
		return mesh + coarse
	}
	return mesh
}

// Dot adds a sphere that is too small on the screen to need a mesh.
func (p *Picture) Dot(centre mgl64.Vec3, radius float64, tint color.NRGBA) {
	p.dots = append(p.dots, ball{narrow(centre), float32(radius), tint})
}

// Puff adds a soft disc of smoke or fire.
func (p *Picture) Puff(centre mgl64.Vec3, radius float64, tint color.NRGBA) {
	p.puffs = append(p.puffs, ball{narrow(centre), float32(radius), tint})
}

// Stroke adds a line whose width is in pixels of a picture 720 high.
func (p *Picture) Stroke(from, to mgl64.Vec3, width float64, tint color.NRGBA) {
	p.strokes = append(p.strokes, stroke{narrow(from), narrow(to), float32(width / 720), tint})
}

func narrow(v mgl64.Vec3) mgl32.Vec3 { return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }
