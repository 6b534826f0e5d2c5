package scenegraph

import (
	"image/color"

	"github.com/g3n/engine/core"
	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/graphic"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/render"
)

// The render orders. Grounds come after what stands on them, so that they are not shaded where they are hidden.
const (
	dotOrder = iota - 1
	solidOrder
	groundOrder
	farGroundOrder
	hillOrder
	skyOrder
	decalOrder
	strokeOrder
	markOrder
	guideOrder
	ghostDepthOrder
	ghostOrder
	puffOrder
)

// meshLayer is the graphics that share some materials: one for each mesh, made when it is first wanted.
type meshLayer struct {
	materials []*render.Material
	order     int
	graphics  [meshCount]*render.Instanced[render.Instance]
}

// canvas is the graphics that are filled anew for each frame. However many
// things they hold, each is drawn in one call. Clearing them keeps their memory,
// so a steady frame allocates nothing.
type canvas struct {
	*core.Node
	camera camera.Camera

	shapes  [meshCount]*geometry.Geometry
	solids  []meshLayer  // by pattern; lit and opaque
	hills   meshLayer    // plain solids that are so large that they lie mostly under the ground
	marks   meshLayer    // glowing and translucent
	guides  meshLayer    // marks with an outline, which show through what hides them
	arc     meshLayer    // guides that cast a shadow
	ghosts  [2]meshLayer // their depth, and then their glass
	dots    *gls.VBO
	points  *graphic.Points
	puffs   *render.Instanced[render.Ball]
	strokes *render.Instanced[render.Stroke]
	decals  *render.Instanced[render.Decal]

	batches []interface{ Clear() }
}

func newCanvas() *canvas {
	c := &canvas{
		Node: core.NewNode(), solids: solidLayers(),
		hills:  meshLayer{materials: []*render.Material{render.NewMaterial("solid", "HILL")}, order: hillOrder},
		marks:  meshLayer{materials: []*render.Material{markMaterial()}, order: markOrder},
		guides: meshLayer{materials: guideMaterials(false), order: guideOrder},
		arc:    meshLayer{materials: guideMaterials(true), order: guideOrder},
		dots:   gls.NewVBO(nil).AddCustomAttrib("ball", 4).AddAttrib(gls.VertexColor),
	}
	depth, glass := ghostMaterials()
	c.ghosts = [...]meshLayer{{materials: depth, order: ghostDepthOrder}, {materials: glass, order: ghostOrder}}
	square := func() *geometry.Geometry { return geometry.NewPlane(2, 2) }
	c.puffs = attach(c, puffOrder, render.NewInstanced[render.Ball](square(), render.NewTranslucent("puff")))
	c.strokes = attach(c, strokeOrder, render.NewInstanced[render.Stroke](square(), render.NewTranslucent("stroke")))
	c.decals = attach(c, decalOrder, render.NewInstanced[render.Decal](square(), decalMaterial()))

	cloud, paint := geometry.NewGeometry(), render.NewMaterial("dot")
	c.dots.SetUsage(gls.STREAM_DRAW)
	cloud.AddVBO(c.dots)
	paint.CastsShadow = true
	c.points = graphic.NewPoints(cloud, paint)
	c.points.SetRenderOrder(dotOrder)
	c.Add(c.points)
	return c
}

func attach[G interface {
	graphic.IGraphic
	Clear()
}](c *canvas, order int, g G) G {
	g.GetGraphic().SetRenderOrder(order)
	c.Add(g)
	c.batches = append(c.batches, g)
	return g
}

// begin empties the canvas, for a picture from a camera.
func (c *canvas) begin(from camera.Camera) {
	c.camera = from
	for _, each := range c.batches {
		each.Clear()
	}
	c.dots.SetBuffer((*c.dots.Buffer())[:0])
	c.points.SetVisible(false)
}

func (c *canvas) geometry(m mesh) *geometry.Geometry {
	if c.shapes[m] == nil {
		c.shapes[m] = m.geometry()
	}
	return c.shapes[m]
}

// put gives a round thing that looks small its coarse mesh. Triangles smaller
// than a pixel are what a software renderer spends most on.
func (c *canvas) put(layer *meshLayer, m mesh, instance render.Instance) {
	at := instance.Origin
	if m == box {
		instance.Edges = boxEdges
	}
	if m != box && float64(instance.X.Len()+2*instance.Inflate) < coarseWidth*c.camera.Span(mgl64.Vec3{float64(at[0]), float64(at[1]), float64(at[2])}) {
		m += coarse
	}
	if layer.graphics[m] == nil {
		layer.graphics[m] = attach(c, layer.order, render.NewInstanced[render.Instance](c.geometry(m), layer.materials...))
	}
	layer.graphics[m].Add(instance)
}

// solid adds an opaque mesh.
func (c *canvas) solid(pattern file.Pattern, m mesh, instance render.Instance) {
	const hillSize = 150 // m
	if pattern == file.Plain && m != box && instance.X.Len() > hillSize && instance.Origin.Sub(render.Narrow(c.camera.Eye)).Len() > 0.7*instance.X.Len() {
		c.put(&c.hills, m, instance)
		return
	}
	c.put(&c.solids[pattern], m, instance)
}

// mark adds a glowing, translucent mesh.
func (c *canvas) mark(m mesh, instance render.Instance) { c.put(&c.marks, m, instance) }

// guide adds a mesh that the player must be able to see, on any colour and behind anything.
func (c *canvas) guide(m mesh, instance render.Instance) { c.put(&c.guides, m, instance) }

// ghost adds a mesh of glass, for what is not there: the future, or a sensor.
func (c *canvas) ghost(m mesh, instance render.Instance) {
	c.put(&c.ghosts[0], m, instance)
	c.put(&c.ghosts[1], m, instance)
}

// dot adds a sphere that is too small on the screen to need a mesh.
func (c *canvas) dot(centre mgl64.Vec3, radius float64, tint color.NRGBA) {
	const scale = 1.0 / 0xff
	buffer := c.dots.Buffer()
	if len(*buffer) == 0 {
		c.points.SetVisible(true)
	}
	*buffer = append(*buffer, float32(centre[0]), float32(centre[1]), float32(centre[2]), float32(radius),
		float32(tint.R)*scale, float32(tint.G)*scale, float32(tint.B)*scale)
}

// puff adds a soft disc of smoke or fire.
func (c *canvas) puff(centre mgl64.Vec3, radius float64, tint color.NRGBA) {
	c.puffs.Add(render.Ball{Centre: render.Narrow(centre), Radius: float32(radius), Color: tint})
}

// stroke adds a line whose width is in pixels of a picture 720 high.
func (c *canvas) stroke(from, to mgl64.Vec3, width float64, tint color.NRGBA) {
	c.strokes.Add(render.Stroke{From: render.Narrow(from), To: render.Narrow(to), Width: float32(width / 720), Color: tint})
}
