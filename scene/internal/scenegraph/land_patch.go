package scenegraph

import (
	"image"
	"math"

	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/math32"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	patchCells = 32             // along a side, as land.glsl has it
	patchSide  = patchCells + 3 // vertices, with the skirt's

	// In metres.
	hollowReach = 5.0  // over which the ground is seen to be hollow, or to stand out
	sootReach   = 0.9  // of the scorch beyond what is dug
	leastDig    = 0.01 // that shows
	farAbove    = 3.0  // water, which counts as having none
)

// terrain is one state of a terrain collider.
type terrain struct {
	shape, undug shape
	centre       mgl64.Vec3
	frame        camera.Frame
	water        []floor
	craters      []sim.Blast
	grid         image.Point // cells
	cell         mgl64.Vec2  // m along x and z
}

func newTerrain(s *solid, undug *shape, around *floors) terrain {
	columns, rows := s.Shape.Grid()
	size := s.Shape.Size
	return terrain{s.Shape, *undug, s.centre, s.frame, around.water, around.craters, image.Pt(columns-1, rows-1), mgl64.Vec2{size.X() / float64(columns-1), size.Z() / float64(rows-1)}}
}

func (t *terrain) clamp(p image.Point) image.Point {
	return image.Pt(min(max(p.X, 0), t.grid.X), min(max(p.Y, 0), t.grid.Y))
}

// place is a vertex at a height, in the terrain's own axes.
func (t *terrain) place(p image.Point, height float64) mgl64.Vec3 {
	return mgl64.Vec3{float64(p.X)*t.cell[0] - t.shape.Size.X()/2, height, float64(p.Y)*t.cell[1] - t.shape.Size.Z()/2}
}

func (t *terrain) height(p image.Point) float64 {
	p = t.clamp(p)
	return float64(t.shape.Level(p.X, p.Y)) * t.shape.Size.Y()
}

// reads is the part of the grid that a patch depends on.
func (t *terrain) reads(n node) image.Rectangle {
	margin := 2 + max(n.stride, int(hollowReach/min(t.cell[0], t.cell[1])))
	return image.Rectangle{n.Point, n.Add(image.Pt(patchCells, patchCells).Mul(n.stride))}.Inset(-margin)
}

// patch is a node's vertices in the table. Each takes two vectors, as land.glsl reads them.
type patch struct {
	run       render.Run
	low, high float64 // m
	miss      float64 // m by which the next finer patches differ from it
	dug       bool
}

func (t *terrain) newPatch(n node, table *render.Table) patch {
	p := patch{run: table.Take(2 * patchSide * patchSide), low: math.Inf(1), high: math.Inf(-1)}
	first, last := t.place(n.Point, 0), t.place(n.Add(image.Pt(patchCells, patchCells).Mul(n.stride)), 0)
	for _, crater := range t.craters { // which a coarse patch may have between its vertices
		at, reach := t.frame.In(crater.At.Sub(t.centre)), 2*crater.Crater
		p.dug = p.dug || t.shape != t.undug && max(first.X()-at.X(), at.X()-last.X(), first.Z()-at.Z(), at.Z()-last.Z()) < reach
	}
	vectors := table.Edit(p.run)
	for row := range patchSide {
		for column := range patchSide {
			wanted := n.Add(image.Pt(column-1, row-1).Mul(n.stride))
			at := t.clamp(n.Add(image.Pt(min(max(column-1, 0), patchCells), min(max(row-1, 0), patchCells)).Mul(n.stride)))
			form, state := t.vertex(at, n.stride)
			height := float64(form[0])
			p.low, p.high, p.dug = min(p.low, height), max(p.high, height), p.dug || state[0] > leastDig
			switch skirt := min(row, column) == 0 || max(row, column) == patchSide-1; {
			case skirt && t.onRim(wanted, at, image.Pt(column, row)):
				form[0], state[3] = min(form[0], 0), 1
			case skirt:
				form[0] -= float32(2 * float64(n.stride) * max(t.cell[0], t.cell[1]))
			case n.stride > 1 && wanted == at && max(row, column) <= patchCells:
				p.miss = max(p.miss, t.miss(at, n.stride))
			}
			vectors[2*(row*patchSide+column)], vectors[2*(row*patchSide+column)+1] = form, state
		}
	}
	return p
}

// onRim reports whether a vertex of a skirt hangs from a side of the whole terrain.
func (t *terrain) onRim(wanted, at, index image.Point) bool {
	across := index.X%(patchSide-1) == 0 && (wanted.X < 0 || at.X == t.grid.X && index.X > 0)
	along := index.Y%(patchSide-1) == 0 && (wanted.Y < 0 || at.Y == t.grid.Y && index.Y > 0)
	return across || along
}

// miss is how far the ground is from a cell's two sides and its diagonal, at their middles.
func (t *terrain) miss(at image.Point, stride int) (most float64) {
	for _, way := range [...]image.Point{{1, 0}, {0, 1}, {1, 1}} {
		chord := (t.height(at) + t.height(at.Add(way.Mul(stride)))) / 2
		most = max(most, math.Abs(chord-t.height(at.Add(way.Mul(stride/2)))))
	}
	return most
}

func (t *terrain) vertex(at image.Point, stride int) (form, state mgl32.Vec4) {
	height := t.height(at)
	here := t.place(at, height)
	// The ground as it was may have a coarser grid, and is smooth only over that.
	columns, rows := t.undug.Grid()
	near := mgl64.Vec2{float64(stride) * t.cell[0], float64(stride) * t.cell[1]}
	wide := mgl64.Vec2{max(near[0], t.undug.Size.X()/float64(columns-1)), max(near[1], t.undug.Size.Z()/float64(rows-1))}
	was := func(dx, dz float64) float64 { return heightWithin(&t.undug, here.X()+dx, here.Z()+dz) }
	slope := mgl64.Vec2{(was(wide[0], 0) - was(-wide[0], 0)) / (2 * wide[0]), (was(0, wide[1]) - was(0, -wide[1])) / (2 * wide[1])}
	proud := (height - (was(hollowReach, 0)+was(-hollowReach, 0)+was(0, hollowReach)+was(0, -hollowReach))/4) / hollowReach

	if t.shape != t.undug {
		raised := func(dx, dz float64) float64 { return heightWithin(&t.shape, here.X()+dx, here.Z()+dz) - was(dx, dz) }
		east, west, south, north, own := raised(near[0], 0), raised(-near[0], 0), raised(0, near[1]), raised(0, -near[1]), raised(0, 0)
		slope = slope.Add(mgl64.Vec2{(east - west) / (2 * near[0]), (south - north) / (2 * near[1])})
		const d = sootReach / math.Sqrt2
		around := math.Abs(raised(d, d)) + math.Abs(raised(d, -d)) + math.Abs(raised(-d, d)) + math.Abs(raised(-d, -d))
		state[0], state[1] = float32(math.Abs(own)+min(around/6, 0.08)), float32(-own)
	}

	state[2] = -farAbove
	world := t.centre.Add(t.frame.Out(here))
	for i := range t.water {
		if t.water[i].room(world) > 0 {
			state[2] = max(state[2], float32(t.water[i].top.Y()-world.Y()))
		}
	}
	return mgl32.Vec4{float32(height), float32(slope[0]), float32(slope[1]), float32(mgl64.Clamp(proud, -0.4, 0.4))}, state
}

// heightWithin is a terrain's height at the nearest place that it has.
func heightWithin(s *shape, x, z float64) float64 {
	return s.HeightAt(min(max(x, -s.Size[0]/2), s.Size[0]/2), min(max(z, -s.Size[2]/2), s.Size[2]/2))
}

// newPatchGrid has for each vertex its column and row. Its diagonals run as the physics has them.
func newPatchGrid() *geometry.Geometry {
	var vertices math32.ArrayF32
	var indices math32.ArrayU32
	for i := range uint32(patchSide * patchSide) {
		column, row := i%patchSide, i/patchSide
		if vertices = append(vertices, float32(column), float32(row), 0); max(column, row) < patchSide-1 {
			indices = append(indices, i, i+patchSide, i+patchSide+1, i, i+patchSide+1, i+1)
		}
	}
	return newGeometry(gls.NewVBO(vertices).AddAttrib(gls.VertexPosition), indices)
}
