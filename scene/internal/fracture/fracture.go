// Package fracture cuts a convex shape into pieces that fill it: the Voronoi cells of some seeds, clipped to the shape.
// The same question gets the same pieces, bit for bit.
package fracture

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

// Grain is how a material comes apart.
type Grain uint8

// The grains.
const (
	Chunks    Grain = iota // of about one size
	Splinters              // along the shape's longest axis
	Shards                 // of all sizes
)

// Cut is a question: a shape, and how it is to be cut.
type Cut struct {
	Shape  physics.Shape // convex
	Pieces int
	Grain  Grain
	Seed   uint64
	Wear   mgl64.Vec3 // the share of its size, along each axis, that a Worn piece has lost
}

// Piece is one cell.
type Piece struct {
	Shape      physics.Shape // a hull, with its centroid at the origin
	Worn       physics.Shape
	Offset     mgl64.Vec3   // m: where that is in the whole
	Share      float64      // of the whole's volume
	Volume     float64      // m³
	Neighbours []int        // the pieces that it has a face in common with
	Skin       []mgl64.Vec3 // the corners and middles of its faces on the whole's surface, in the whole's axes

	planes []plane
}

// plane is that of a face, with its normal out of the piece.
type plane struct{ on, normal mgl64.Vec3 }

// Gap returns about how far a point of the whole's axes is from the piece, in m, and never more. It is negative within it.
func (p *Piece) Gap(point mgl64.Vec3) float64 {
	gap := math.Inf(-1)
	for _, each := range p.planes {
		gap = max(gap, point.Sub(each.on).Dot(each.normal))
	}
	return gap
}

// Do returns the pieces. A round shape is taken as a polyhedron within it, which has 95% of its volume or more.
func (c Cut) Do() (pieces []Piece, err error) {
	const mostTries = 12
	whole, err := polyhedronOf(c.Shape)
	if err != nil {
		return nil, err
	}
	random, metric := rand.New(rand.NewPCG(22, c.Seed)), c.metric()
	choices := [...]int{Chunks: 6, Splinters: 4, Shards: 2}[c.Grain]
	for try := range mostTries { // a cell may be too thin to be a body; seeds that are spread more evenly cure that
		if pieces, err = cells(whole, scatter(whole, c.Pieces, choices+4*try, metric, random), metric); err == nil {
			c.wear(pieces)
			return pieces, nil
		}
	}
	return nil, fmt.Errorf("it is too small or too thin for %d pieces: %w", c.Pieces, err)
}

func (c Cut) wear(pieces []Piece) {
	for i := range pieces {
		p := &pieces[i]
		if p.Worn = p.Shape; c.Wear == (mgl64.Vec3{}) {
			continue
		}
		corners := p.Shape.Points()
		for k, corner := range corners {
			corners[k] = corner.Sub(weighed(corner, c.Wear))
		}
		if worn, err := physics.NewHull(corners); err == nil { // or else it would be too thin
			p.Worn = worn
		}
	}
}

// metric weighs the squares of a distance along each axis. Cells are long where it is small.
func (c Cut) metric() mgl64.Vec3 {
	const (
		slenderness = 5   // of a splinter
		plate       = 1.5 // a shape that is thinner than so many pieces are wide is cut straight through
	)
	low, high := c.Shape.Bounds(mgl64.QuatIdent())
	size, axes := high.Sub(low), []int{1, 0, 2} // a cube's splinters stand upright
	slices.SortStableFunc(axes, func(a, b int) int { return cmp.Compare(size[b], size[a]) })
	long, wide, thin := axes[0], axes[1], axes[2]
	metric := mgl64.Vec3{1, 1, 1}
	if c.Grain == Splinters {
		metric[long], size[long] = 1.0/(slenderness*slenderness), size[long]/slenderness
	}
	// Slanting cuts would wedge a piece in its wall.
	if 2*size[thin] <= size[wide] && size[thin] < plate*math.Sqrt(size[long]*size[wide]/float64(c.Pieces)) {
		metric[thin] = 0
	}
	return metric
}

func weighed(v, metric mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{v[0] * metric[0], v[1] * metric[1], v[2] * metric[2]}
}

func distanceSq(a, b, metric mgl64.Vec3) float64 { return weighed(a.Sub(b), metric).Dot(a.Sub(b)) }

// scatter returns seeds in a polyhedron. Each is the farthest from the others of so many random points.
func scatter(whole polyhedron, count, choices int, metric mgl64.Vec3, random *rand.Rand) (seeds []mgl64.Vec3) {
	var upTo []float64 // the volume of the tetrahedra so far
	var volume float64
	tetrahedra := slices.Collect(whole.tetrahedra)
	for _, t := range tetrahedra {
		volume += t.volume()
		upTo = append(upTo, volume)
	}
	for range count {
		var best mgl64.Vec3
		widest := -1.0
		for range choices {
			i, _ := slices.BinarySearch(upTo, random.Float64()*volume)
			point, room := tetrahedra[i].point(random), math.Inf(1)
			for _, seed := range seeds {
				room = min(room, distanceSq(point, seed, metric))
			}
			if room > widest {
				best, widest = point, room
			}
		}
		seeds = append(seeds, best)
	}
	return seeds
}

func cells(whole polyhedron, seeds []mgl64.Vec3, metric mgl64.Vec3) ([]Piece, error) {
	pieces, others, total := make([]Piece, len(seeds)), make([]int, len(seeds)), 0.0
	for i, seed := range seeds {
		for k := range others {
			others[k] = k
		}
		// The nearest cut most away, which leaves little to do for the rest.
		slices.SortStableFunc(others, func(a, b int) int {
			return cmp.Compare(distanceSq(seeds[a], seed, metric), distanceSq(seeds[b], seed, metric))
		})
		cell := whole
		for _, k := range others {
			if k != i {
				cell = cell.clip(seed.Add(seeds[k]).Mul(0.5), weighed(seeds[k].Sub(seed), metric).Normalize(), k)
			}
		}
		var err error
		if pieces[i], err = cell.piece(); err != nil {
			return nil, err
		}
		total += pieces[i].Volume
	}
	for i := range pieces {
		pieces[i].Share = pieces[i].Volume / total
	}
	return pieces, nil
}
