package scenegraph

import (
	"image/color"
	"math"

	"github.com/g3n/engine/core"
	"github.com/g3n/engine/geometry"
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
	landOrder
	farGroundOrder
	hillOrder
	skyOrder
	decalOrder
	waterOrder
	glassOrder
	strokeOrder
	markOrder
	guideOrder
	ghostDepthOrder
	ghostOrder
	puffOrder
)

// layer is some materials, and when they are drawn.
type layer struct {
	materials []*render.Material
	order     int
}

func newLayer(order int, materials ...*render.Material) *layer { return &layer{materials, order} }

// batch names the graphic that draws a mesh, with so many segments, in a layer.
type batch struct {
	*layer
	mesh     *mesh
	segments int
}

// drawList is the graphics that are filled anew for each frame. However many
// things they hold, each is drawn in one call. Clearing them keeps their memory,
// so a steady frame allocates nothing.
type drawList struct {
	*core.Node
	camera camera.Camera
	frames int

	meshes   meshes
	graphics registry[batch, *render.Instanced[render.Instance]]

	solids        []*layer  // by pattern; lit and opaque
	held          []*layer  // likewise, but they cast no shadow
	hills         *layer    // plain solids that are so large that they lie mostly under the ground
	water, stream *layer    // opaque, and clear for where a terrain gives it a bed
	marks         *layer    // glowing and translucent
	guides        *layer    // marks with an outline, which show through what hides them
	arc           *layer    // guides that cast a shadow
	ghosts        [2]*layer // their depth, and then their glass
	dots, puffs   *render.Instanced[render.Ball]
	strokes       *render.Instanced[render.Stroke]
	decals        *render.Instanced[render.Decal]
	patches, lawn *render.Instanced[render.Patch]
}

func newDrawList() *drawList {
	depth, glass := ghostMaterials()
	c := &drawList{
		Node:   core.NewNode(),
		hills:  newLayer(hillOrder, render.NewMaterial("solid", "HILL")),
		water:  newLayer(groundOrder, waterMaterial(false)),
		stream: newLayer(waterOrder, waterMaterial(true)),
		marks:  newLayer(markOrder, markMaterial()),
		guides: newLayer(guideOrder, guideMaterials(false)...),
		arc:    newLayer(guideOrder, guideMaterials(true)...),
		ghosts: [...]*layer{newLayer(ghostDepthOrder, depth...), newLayer(ghostOrder, glass)},
	}
	for _, f := range finishes {
		shadowless := f.material()
		shadowless.CastsShadow = false
		c.solids, c.held = append(c.solids, newLayer(f.order, f.material())), append(c.held, newLayer(f.order, shadowless))
	}
	dot := render.NewMaterial("dot")
	dot.CastsShadow = true
	c.dots = attach(c, dotOrder, render.NewInstanced[render.Ball](geometry.NewGeometry(), dot))
	c.puffs = attach(c, puffOrder, render.NewInstanced[render.Ball](render.Square, puffMaterial()))
	c.strokes = attach(c, strokeOrder, render.NewInstanced[render.Stroke](render.Square, render.NewTranslucent("stroke")))
	c.decals = attach(c, decalOrder, render.NewInstanced[render.Decal](render.Square, decalMaterial()))
	c.patches = attach(c, landOrder, render.NewInstanced[render.Patch](newPatchGrid(), landMaterial(false)))
	c.lawn = attach(c, landOrder, render.NewInstanced[render.Patch](c.patches.GetGeometry(), landMaterial(true)))
	c.patches.Table, c.lawn.Table = &c.meshes.table, &c.meshes.table
	return c
}

func attach[G graphic.IGraphic](c *drawList, order int, g G) G {
	g.GetGraphic().SetRenderOrder(order)
	c.Add(g)
	return g
}

// begin empties the list, for a picture from a camera at a time.
func (c *drawList) begin(from camera.Camera, now float64) {
	if c.camera, c.frames = from, c.frames+1; c.frames%sweepFrames == 0 {
		c.meshes.sweep()
		c.graphics.sweep(func(g **render.Instanced[render.Instance]) { c.Remove(*g) })
	}
	for _, each := range c.Children() {
		each.(interface{ Clear() }).Clear()
	}
	c.water.materials[0].Time, c.stream.materials[0].Time = float32(now), float32(now)
}

// unit is a length that looks the same size at any zoom: the gap between the arc's boxes.
func (c *drawList) unit() float64 { return unitShare * c.slim() * c.height() }

// height is the picture's at the camera's focus, in metres.
func (c *drawList) height() float64 { return 2 * c.camera.Focus * math.Tan(c.camera.Field/2) }

// slim is less than 1 for an upright picture, whose guides would otherwise hide what they mark.
func (c *drawList) slim() float64 { return min(max(c.camera.Aspect, 0.6), 1) }

// unitShare is that as a share of the picture's height, at the camera's focus.
const unitShare = 0.021

// put adds a mesh to a layer or, with none, a model in its own colours. It gives a round thing that looks
// small fewer faces: triangles smaller than a pixel are what a software renderer spends most on.
func (c *drawList) put(to *layer, m *mesh, instance render.Instance) {
	const small = 0.1 // of the picture's height
	key := batch{to, m, 20}
	if m.round && float64(instance.X.Len()+2*instance.Inflate) >= small*c.camera.Span(render.Widen(instance.Origin)) {
		key.segments = 64
	}
	if !m.stored {
		instance.Edges = m.edges
	}
	for ; key.mesh != nil; key.mesh = key.mesh.next {
		if to == nil {
			key.layer = key.mesh.skin
		}
		graphic, isNew := c.graphics.get(key)
		if isNew {
			*graphic = attach(c, key.order, render.NewInstanced[render.Instance](key.mesh.geometry(key.segments), key.materials...))
		}
		if (*graphic).Add(instance); m.stored {
			(*graphic).Table = &c.meshes.table
		}
	}
}

// solid adds an opaque mesh.
func (c *drawList) solid(pattern file.Pattern, m *mesh, instance render.Instance) {
	const hillSize = 150 // m
	switch {
	case m.skin != nil:
		c.put(nil, m, instance)
	case pattern == file.Plain && m.round && instance.X.Len() > hillSize && instance.Origin.Sub(render.Narrow(c.camera.Eye)).Len() > 0.7*instance.X.Len():
		c.put(c.hills, m, instance)
	default:
		c.put(c.solids[pattern], m, instance)
	}
}

// mark adds a glowing, translucent mesh.
func (c *drawList) mark(m *mesh, instance render.Instance) { c.put(c.marks, m, instance) }

// guide adds a mesh that the player must be able to see, on any colour and behind anything.
func (c *drawList) guide(m *mesh, instance render.Instance) { c.put(c.guides, m, instance) }

// ghost adds a mesh of glass, for what is not there: the future, or a sensor.
func (c *drawList) ghost(m *mesh, instance render.Instance) {
	c.put(c.ghosts[0], m, instance)
	c.put(c.ghosts[1], m, instance)
}

// dot adds a sphere that is too small on the screen to need a mesh.
func (c *drawList) dot(centre mgl64.Vec3, radius float64, tint color.NRGBA) {
	c.dots.Add(render.Ball{Centre: render.Narrow(centre), Radius: float32(radius), Color: tint})
}

// puff adds a soft disc of smoke or fire.
func (c *drawList) puff(centre mgl64.Vec3, radius float64, tint color.NRGBA) {
	c.puffs.Add(render.Ball{Centre: render.Narrow(centre), Radius: float32(radius), Color: tint})
}

// stroke adds a line whose width is in pixels of a picture 720 high.
func (c *drawList) stroke(from, to mgl64.Vec3, width float64, tint color.NRGBA) {
	c.strokes.Add(render.Stroke{From: render.Narrow(from), To: render.Narrow(to), Width: float32(width / 720), Color: tint})
}
