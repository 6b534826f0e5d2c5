package dynamics

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// What was found about a pair holds until its bodies have moved enough to change it.

// measure is how a pair's wear is counted.
type measure uint8

const (
	byPaths  measure = iota // all that the two have moved
	byPlane                 // their turning, and their shifts across a plane between them. The mark is its normal
	byBalls                 // the same, for the balls around them, which no turning changes
	byOffset                // their turning, and how far they have shifted against each other since the mark
)

func (p *pair) marked() vec.V {
	return vec.V{X: float64(p.mark[0]), Y: float64(p.mark[1]), Z: float64(p.mark[2])}
}

func (p *pair) measureBy(m measure, mark vec.V) {
	p.measure, p.mark = m, [3]float32{float32(mark.X), float32(mark.Y), float32(mark.Z)}
}

// wear returns a length that grows at least as fast as the pair's gap can close.
func (p *pair) wear(a, b *progress) float64 {
	if p.measure == byPaths {
		return a.odometer + b.odometer
	}
	return p.directedWear(a, b)
}

func (p *pair) directedWear(a, b *progress) float64 {
	switch offset := a.shifted.Sub(b.shifted); p.measure {
	case byPlane:
		return a.swung + b.swung - p.marked().Dot(offset)
	case byBalls:
		return -p.marked().Dot(offset)
	default:
		return a.swung + b.swung + offset.Sub(p.marked()).Len()
	}
}

// holds reports whether the pair's contacts, or the lack of any, will do for this step.
func (p *pair) holds(a, b *tracker) bool { return p.wear(&a.expected, &b.expected) < p.expires }

// renew lets them hold for some metres of wear, unless this step uses those up.
func (p *pair) renew(a, b *tracker, leeway float64) {
	if p.expires = p.wear(&a.progress, &b.progress) + leeway; !p.holds(a, b) {
		p.expires = math.Inf(-1)
	}
}
