package scenegraph

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/g3n/engine/gls"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/file/model"
	"github.com/cannonade3d/cannonade/scene/internal/render"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

// A corner cut from a cube of 2 m has three outer faces of 0.5 m², a cut one of √3/2 m², and a volume of 1/6 m³.
func TestAPieceIsDrawnClosedAndKnowsItsCutFace(t *testing.T) {
	piece := file.NewCollider(must(physics.NewHull([]mgl64.Vec3{{}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}})))
	var m meshes
	o := m.outline(figure{&piece, &shape{Kind: physics.Box, Size: cube(2)}, cube(1)})
	var volume, outer, cut float64
	for v := range slices.Chunk(m.table.Read(render.Run{Start: o.start, Length: 4 * leastTriangles}), 4) {
		a, b, c := render.Widen(v[0].Vec3()), render.Widen(v[1].Vec3()), render.Widen(v[2].Vec3())
		area := b.Sub(a).Cross(c.Sub(a)).Dot(render.Widen(v[3].Vec3())) / 2
		if volume += a.Dot(b.Cross(c)) / 6; int(v[3].W())&cutFace != 0 {
			cut += area
		} else {
			outer += area
		}
	}
	if !near(volume, 1.0/6, 1e-6) || !near(outer, 1.5, 1e-6) || !near(cut, math.Sqrt(3)/2, 1e-6) {
		t.Errorf("it encloses %g m³, with %g m² outside and %g m² cut", volume, outer, cut)
	}
}

func TestAllHullsDrawInAFewCalls(t *testing.T) {
	calls := map[int]int{}
	for _, count := range []int{0, 1500} {
		var text strings.Builder
		random := rand.New(rand.NewPCG(1, 2))
		for i := range count {
			fmt.Fprintf(&text, "[[collider]]\nshape = 'hull'\npattern = 'stone'\nposition = [%d, 0, %d]\npoints = [", 2*(i%40), 2*(i/40)+5)
			for range 4 + i%30 {
				fmt.Fprintf(&text, "[%.3f, %.3f, %.3f], ", random.Float64(), random.Float64(), random.Float64())
			}
			text.WriteString("]\n")
		}
		calls[count] = stageText(t, flatGround+text.String()).calls()
	}
	if more := calls[1500] - calls[0]; more < 1 || more > 3 {
		t.Errorf("calls by the number of different hulls: %v", calls)
	}
}

func TestAModelTakesItsColoursOrItsCollidersAndOneCallForEachTexture(t *testing.T) {
	part := model.Part{Positions: []mgl64.Vec3{{}, {1, 0, 0}, {0, 1, 0}}, Triangles: [][3]int32{{0, 1, 2}}}
	bare, painted, textured := part, part, part
	painted.Color, painted.Colors = color.RGBA{0xff, 0x80, 0, 0xff}, slices.Repeat([]color.RGBA{{0x80, 0xff, 0xff, 0xff}}, 3)
	textured.Texture = &model.Texture{}
	first := newModelMesh([]model.Part{bare, textured, painted})
	if first.next == nil || first.next.next != nil {
		t.Fatal("two textures, counting none, did not make two meshes")
	}
	merged := first.next.geometry(0)
	vertices := *merged.VBO(gls.VertexColor).Buffer()
	paint := func(vertex int) mgl32.Vec3 { return mgl32.Vec3(vertices[modelVertex*(vertex+1)-3:]) }
	if !slices.Equal(merged.Indices(), []uint32{0, 1, 2, 3, 4, 5}) || paint(0) != (mgl32.Vec3{-1, -1, -1}) || paint(3).Sub(mgl32.Vec3{0.5, 0.5, 0}).Len() > 0.01 {
		t.Errorf("the indices are %v, and the paints %v and %v", merged.Indices(), paint(0), paint(3))
	}
}

// field is a terrain of waves on a list of its own.
type field struct {
	*drawList
	solid
	undug shape
}

func waves(x, z float64) float64 { return 10 + 5*math.Sin(x/17)*math.Cos(z/23) }

func newField(columns, rows int, size mgl64.Vec3) *field {
	heights := make([]float32, columns*rows)
	for i := range heights {
		heights[i] = float32(waves(size.X()*(float64(i%columns)/float64(columns-1)-0.5), size.Z()*(float64(i/columns)/float64(rows-1)-0.5)) / size.Y())
	}
	c := file.NewCollider(must(physics.NewTerrain(size, columns, heights)))
	return &field{newDrawList(), solid{figure: figure{Collider: &c}, frame: camera.Upright}, c.Shape}
}

func (f *field) look(distance float64) {
	f.begin(camera.NewOrbit(mgl64.Vec3{0, 10, 0}, 0.4, 0.5, distance).Camera(1.6), 0)
	f.drawLand(&f.solid, &f.undug, &floors{})
}

// vertices yields those that the shader would make, without the skirts, and how far each has been dug down.
func (f *field) vertices(yield func(at mgl64.Vec3, dug float32) bool) {
	for _, p := range f.patches.Items {
		stored := f.meshes.table.Read(render.Run{Start: int(p.Start), Length: 2 * patchSide * patchSide})
		for i := range (patchCells + 1) * (patchCells + 1) {
			column, row := i%(patchCells+1), i/(patchCells+1)
			vertex := stored[2*((row+1)*patchSide+column+1):]
			at := p.Corner.Add(p.X.Mul(min(float32(column), p.Columns))).Add(p.Z.Mul(min(float32(row), p.Rows))).Add(p.Y.Mul(vertex[0].X()))
			if !yield(render.Widen(at), vertex[1].Y()) {
				return
			}
		}
	}
}

func TestPatchesCoverATerrainOnceAtItsHeights(t *testing.T) {
	for _, grid := range [][2]int{{2, 2}, {33, 33}, {100, 41}, {257, 300}, {2049, 2049}} {
		f := newField(grid[0], grid[1], mgl64.Vec3{300, 20, 200})
		for _, distance := range []float64{6, 60, 2000} {
			f.look(distance)
			area := 0.0
			for _, p := range f.patches.Items {
				area += float64(p.X.Len()*min(p.Columns, patchCells)) * float64(p.Z.Len()*min(p.Rows, patchCells))
			}
			if !near(area, 300*200, 0.1) || len(f.patches.Items) > 250 {
				t.Errorf("%v from %g m: %d patches cover %g m²", grid, distance, len(f.patches.Items), area)
			}
			for at := range f.vertices {
				if !near(at.Y(), waves(at.X(), at.Z()), 1e-3) {
					t.Fatalf("%v from %g m: there is a vertex at %v, want y = %g", grid, distance, at, waves(at.X(), at.Z()))
				}
			}
		}
	}
}

func TestADigRebuildsOnlyThePatchesAroundItAndARewindMendsThem(t *testing.T) {
	f := newField(1025, 1025, mgl64.Vec3{512, 20, 512})
	f.look(40)
	land, _ := f.meshes.lands.get(0)
	rebuilt := func() (count int) {
		before := map[*entry[patch]]bool{}
		for _, each := range land.patches.entries {
			before[each] = true
		}
		f.look(40)
		for _, each := range land.patches.entries {
			if !before[each] {
				count++
			}
		}
		return count
	}
	if count := rebuilt(); count != 0 {
		t.Errorf("the same picture again rebuilt %d patches", count)
	}
	for _, state := range []struct {
		shape
		depth float64
	}{{must(f.undug.WithLevels(530, 530, 1, []float32{0.25})), waves(9, 9) - 5}, {f.undug, 0}} {
		f.Shape = state.shape
		count, deepest := rebuilt(), float32(0)
		for _, dug := range f.vertices {
			deepest = max(deepest, dug)
		}
		if !near(float64(deepest), state.depth, 1e-3) || count == 0 || 3*count > len(land.patches.entries) {
			t.Errorf("%d of %d patches were rebuilt, and show a hole of %g m, want %g", count, len(land.patches.entries), deepest, state.depth)
		}
	}
}

const hillside = "[cannon]\nposition = [0, 10, 0]\n[[collider]]\nshape = 'terrain'\nsize = [40, 20, 40]\nheights = [[0, 1], [0, 1]]\n" // y = 10 + x/2

func TestTheCannonStandsOnAPlinthOnASlope(t *testing.T) {
	for text, want := range map[string]bool{hillside: true, flatGround: false} {
		s := stageText(t, text)
		reaches := slices.ContainsFunc(s.list.items(s.list.solids[file.Stone], cylinder), func(i render.Instance) bool {
			return i.Y.Len() > 0.2 && near(float64(i.Origin.Y()+i.Y.Y()/2), 10, 1e-5) && i.Origin.Y()-i.Y.Y()/2 < 10-i.X.Len()/4
		})
		if reaches != want {
			t.Errorf("that a plinth reaches the ground is %t in\n%s", reaches, text)
		}
	}
}

func TestMarksLieAlongASlope(t *testing.T) {
	s := stageText(t, hillside+"[[collider]]\nshape = 'box'\nsize = [1, 1, 1]\nposition = [-6, 7.5, -6]\n")
	s.aimAt(4, 12, -9)
	s.pass(s.fire() + 0.1)
	if len(s.list.decals.Items) != 2 {
		t.Fatalf("want the box's shade and the shell's mark: %+v", s.list.decals.Items)
	}
	for _, d := range s.list.decals.Items {
		for _, corner := range []mgl32.Vec3{d.Centre, d.Centre.Add(d.X), d.Centre.Add(d.Z)} {
			if !near(float64(corner.Y()), 10+float64(corner.X())/2, 1e-3) {
				t.Errorf("a mark has a corner at %v", corner)
			}
		}
	}
}
