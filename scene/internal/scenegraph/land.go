package scenegraph

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/render"
)

// In pixels of a picture 720 high.
const (
	largestCell  = 26.0
	smallestCell = 6.0 // that is split again, for the sake of a crater or a crag
	largestError = 1.5 // in a height
)

// land draws a terrain as a quadtree of patches, each with every cell, every second cell, and so on. A patch is made when
// it is first near enough to be wanted, so the cost goes with the picture and not with the grid.
type land struct {
	terrain
	patches registry[node, patch]
}

// node names a patch by its first vertex, and by the cells of the grid that make one of its own.
type node struct {
	image.Point
	stride int
}

// reshape drops the patches that differ in another state of the terrain.
func (l *land) reshape(to terrain, table *render.Table) {
	everything := to.grid != l.grid || to.shape.Size != l.shape.Size || to.centre != l.centre && len(to.water) > 0 || !slices.Equal(to.water, l.water)
	if everything || to.shape != l.shape || to.undug != l.undug {
		changed := image.Rectangle{Max: l.grid.Add(image.Pt(1, 1))}
		if !everything && (to.undug == l.undug || to.undug == to.shape && l.undug == l.shape) {
			changed = to.shape.Changed(l.shape)
		}
		l.patches.drop(func(n node, _ *entry[patch]) bool { return l.reads(n).Overlaps(changed) }, func(p *patch) { table.GiveBack(p.run) })
	}
	l.terrain = to
}

// drawLand adds a terrain, which was another shape before any digging.
func (c *drawList) drawLand(s *solid, undug *shape, around *floors) {
	l, _ := c.meshes.lands.get(s.entity)
	l.reshape(newTerrain(s, undug, around), &c.meshes.table)
	root := node{stride: 1}
	for root.stride*patchCells < max(l.grid.X, l.grid.Y) {
		root.stride *= 2
	}
	to := c.patches
	if s.Pattern == file.Grass {
		to = c.lawn
	}
	l.draw(c, to, root, s.tint())
	// Near ones first, so that what they hide is not shaded.
	eye := render.Narrow(c.camera.Eye)
	slices.SortFunc(to.Items, func(a, b render.Patch) int {
		return cmp.Compare(a.Corner.Sub(eye).LenSqr(), b.Corner.Sub(eye).LenSqr())
	})
}

func (l *land) draw(c *drawList, to *render.Instanced[render.Patch], n node, tint color.NRGBA) {
	if n.X >= l.grid.X || n.Y >= l.grid.Y {
		return
	}
	p, isNew := l.patches.get(n)
	if isNew {
		*p = l.newPatch(n, &c.meshes.table)
	}
	if n.stride > 1 && l.tooCoarse(n, p, c.camera) {
		half := n.stride / 2
		for _, corner := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			l.draw(c, to, node{n.Add(corner.Mul(half * patchCells)), half}, tint)
		}
		return
	}
	stride := float64(n.stride)
	to.Add(render.Patch{
		X: render.Narrow(l.frame.X.Mul(stride * l.cell[0])), Y: render.Narrow(l.frame.Y), Z: render.Narrow(l.frame.Z.Mul(stride * l.cell[1])),
		Corner: render.Narrow(l.centre.Add(l.frame.Out(l.place(n.Point, 0)))), Start: float32(p.run.Start),
		Columns: float32(float64(l.grid.X-n.X) / stride), Rows: float32(float64(l.grid.Y-n.Y) / stride),
		Relief: float32(l.shape.Size.Y()), Color: tint,
	})
}

func (l *land) tooCoarse(n node, p *patch, from camera.Camera) bool {
	low, high := l.place(n.Point, p.low), l.place(l.clamp(n.Add(image.Pt(patchCells, patchCells).Mul(n.stride))), p.high)
	eye := l.frame.In(from.Eye.Sub(l.centre))
	var nearest mgl64.Vec3
	for axis := range eye {
		nearest[axis] = mgl64.Clamp(eye[axis], low[axis], high[axis])
	}
	pixels := 720 / (2 * max(nearest.Sub(eye).Len(), 1e-9) * math.Tan(from.Field/2)) // a metre
	if !from.MaySee(l.centre.Add(l.frame.Out(between(low, high, 0.5))), high.Sub(low).Len()/2) {
		pixels = min(pixels, 720/from.Focus) / 4 // it only casts a shadow
	}
	cell := pixels * float64(n.stride) * max(l.cell[0], l.cell[1])
	return cell > largestCell && (p.miss > 0 || cell > 4*largestCell) || cell > smallestCell && (p.dug || p.miss*pixels > largestError)
}
