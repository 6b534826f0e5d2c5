package render

import (
	"github.com/g3n/engine/core"
	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/graphic"

	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// item is what can be drawn in copies: runs of float32, and then a colour.
type item interface {
	Instance | Patch | Ball | Stroke | Decal | ui.Quad
}

// Instanced is a g3n graphic that draws its geometry once for each item, in one call for each of its materials.
type Instanced[T item] struct {
	graphic.Graphic
	Items []T
	Table *Table // if its items have their own vertices there
}

// batch is an Instanced of any item.
type batch interface {
	graphic.IGraphic
	count() int
	bytes() []byte
	runs() []int32
	table() *Table
}

// NewInstanced returns an empty graphic. With a geometry that has no indices, each item is a point.
// The geometry is read once, and may be shared.
func NewInstanced[T item](shape *geometry.Geometry, materials ...*Material) *Instanced[T] {
	g := &Instanced[T]{}
	g.Init(g, shape, gls.TRIANGLES)
	for _, each := range materials {
		g.AddMaterial(g, each, 0, 0)
	}
	return g
}

// NewSheet returns a graphic that covers the picture.
func NewSheet(paint *Material) *Instanced[Ball] {
	sheet := NewInstanced[Ball](Square, paint)
	sheet.Add(Ball{})
	return sheet
}

// Square runs from -1 to 1 along x and y.
var Square = geometry.NewPlane(2, 2)

// Add appends an item.
func (g *Instanced[T]) Add(item T) { g.Items = append(g.Items, item) }

// Clear removes the items, and keeps their memory.
func (g *Instanced[T]) Clear() { g.Items = g.Items[:0] }

// RenderSetup has nothing to send, since the items carry their own places.
func (g *Instanced[T]) RenderSetup(*gls.GLS, *core.RenderInfo) {}

func (g *Instanced[T]) table() *Table { return g.Table }
func (g *Instanced[T]) count() int    { return len(g.Items) }
func (g *Instanced[T]) bytes() []byte { return bytesOf(g.Items) }

// runs lists the lengths of an item's attributes before its colour.
func (g *Instanced[T]) runs() []int32 {
	switch any(g.Items).(type) {
	case []Instance, []Patch:
		return []int32{3, 3, 3, 4, 4}
	case []Ball:
		return []int32{4}
	case []Stroke:
		return []int32{3, 4}
	case []Decal:
		return []int32{3, 3, 3, 3}
	default:
		return []int32{4, 4, 4}
	}
}
