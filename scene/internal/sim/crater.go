package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics"
)

const (
	// A blast of craterImpulse N·s at the ground digs a crater of craterRadius metres. Its volume goes with the impulse.
	craterImpulse = 400.0
	craterRadius  = 1.5
	widestCrater  = 12.0 // m of radius

	// In radii.
	craterDepth = 1.0 / 3
	rimHeight   = 0.07
	rimWidth    = 0.6

	deepest, highestRim = 4.0, 0.6 // m from the ground as it was at the start
	cannonPad           = 1.5      // m around the cannon's base that are not dug; in as many more, less is

	softCell, softGrid = 0.4, 2049 // soft ground is divided to so many metres, as far as so many heights, squared, allow
	keptCraters        = 256
)

// refinement is one of so many soft terrains, which share the heights that there may be.
type refinement struct {
	ground physics.Shape
	among  int
}

// finer returns the same ground on a grid that can hold a crater. Each cell is divided alike both ways, which keeps its triangles.
func (r refinement) finer() (physics.Shape, error) {
	ground := r.ground
	columns, rows := ground.Grid()
	cell := max(ground.Size.X()/float64(columns-1), ground.Size.Z()/float64(rows-1))
	room := (softGrid - 1) / math.Sqrt(float64(r.among*(columns-1)*(rows-1)))
	by := min(int(math.Ceil(cell/softCell-1e-9)), int(room), (physics.MaxGrid-1)/(max(columns, rows)-1))
	if by < 2 {
		return ground, nil
	}
	columns, rows = (columns-1)*by+1, (rows-1)*by+1
	heights := make([]float32, 0, columns*rows)
	for row := range rows {
		for column := range columns {
			x, z := gridPoint(ground.Size, columns, rows, column, row)
			heights = append(heights, float32(ground.HeightAt(x, z)/ground.Size.Y()))
		}
	}
	return physics.NewTerrain(ground.Size, columns, heights)
}

func gridPoint(size mgl64.Vec3, columns, rows, column, row int) (x, z float64) {
	return size.X() * (float64(column)/float64(columns-1) - 0.5), size.Z() * (float64(row)/float64(rows-1) - 0.5)
}

// craterProfile is how far the ground rises at a distance from a crater's middle, both in radii.
func craterProfile(distance float64) float64 {
	if distance < 1 {
		return craterDepth * (distance*distance - 1)
	}
	out := max(0, 1-(distance-1)/rimWidth)
	return rimHeight * 27 / 4 * out * out * (1 - out) // it peaks a third of the way out, and ends level
}

// dig makes a blast's crater in a soft entity, and returns its radius. One that is high over the ground digs less, or nothing.
func (s *scenery) dig(id int, b Blast) (radius float64) {
	e, virgin := &s.entities[id], s.stock.entities[id].Shape
	state, _ := s.world.State(e.Body)
	ground, at, first, second := e.Shape, toLocal(&state, b.At), toLocal(&state, s.cannons[0]), toLocal(&state, s.cannons[1])
	radius = min(craterRadius*portable.Pow(b.Impulse/craterImpulse, 1.0/3), widestCrater)
	height := at.Y() - ground.HeightAt(at.X(), at.Z())
	if radius = math.Sqrt(max(0, radius*radius-height*height)); radius == 0 {
		return 0
	}
	columns, rows := ground.Grid()
	span := func(middle, size float64, count int) (first, last int) {
		reach, cells := radius*(1+rimWidth), float64(count-1)
		return int(max(0, math.Ceil(((middle-reach)/size+0.5)*cells))), int(min(cells, math.Floor(((middle+reach)/size+0.5)*cells)))
	}
	left, right := span(at.X(), ground.Size.X(), columns)
	top, bottom := span(at.Z(), ground.Size.Z(), rows)
	var heights []float32
	unit := ground.Size.Y()
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			x, z := gridPoint(ground.Size, columns, rows, column, row)
			now, was := float64(ground.Level(column, row)), float64(virgin.Level(column, row))
			rise := radius * craterProfile(portable.Hypot(x-at.X(), z-at.Z())/radius)
			here := mgl64.Vec3{x, was * unit, z}
			rise *= mgl64.Clamp(min(first.Sub(here).Len(), second.Sub(here).Len())/cannonPad-1, 0, 1)
			heights = append(heights, float32(mgl64.Clamp(now+rise/unit, was-deepest/unit, was+highestRim/unit)))
		}
	}
	if len(heights) == 0 {
		return 0
	}
	dug, err := ground.WithLevels(left, top, right-left+1, heights)
	if err != nil || dug.Changed(ground).Empty() || s.world.SetShape(e.Body, dug) != nil {
		return 0
	}
	e.Collider = new(*e.Collider)
	e.Shape, s.shaken = dug, append(s.shaken, ball{b.At, radius + math.Abs(height)})
	s.relaid()
	return radius
}
