package cannon

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
)

// scan visits shots in order of time, and brackets those whose excess is zero.
type scan struct {
	tolerance    float64 // m; of the excess at a root
	gun          *gun
	before, last shot
	visited      int
	found        [maxSolutions]shot
	count        int

	lastNear float64 // s; the end of the last step in which the excess was small beside the aim
	margin   float64 // m; of an estimate, the least excess that its error cannot account for
}

// shotFunc gives the shot for a flight time.
type shotFunc func(t float64) shot

func (c *scan) roots() []shot { return c.found[:c.count] }

func (c *scan) visit(at shotFunc, t float64) {
	if c.visited > 0 && t <= c.last.time {
		return
	}
	next := at(t)
	if t == 0 && next.excess == 0 {
		return // a hit before the shell has left is no shot
	}
	if c.visited > 0 && level(c.gun.mount.local(c.last.aim)).Dot(level(c.gun.mount.local(next.aim))) < 0 && (c.last.excess < 0) == (next.excess < 0) {
		if turn := c.turnAbout(at, next); turn > c.last.time && turn < t {
			c.add(at, at(turn))
		}
	}
	c.add(at, next)
}

// turnAbout returns when an aim that has swung to the other side of the pivot was nearest to
// vertical. The excess has a peak there, which may be far too narrow for the visits to show.
func (c *scan) turnAbout(at shotFunc, next shot) float64 {
	swing := level(c.gun.mount.local(next.aim.Sub(c.last.aim)))
	along := func(s shot) search.Point { return search.Point{X: s.time, Y: c.gun.mount.local(s.aim).Dot(swing)} }
	return search.Root(func(t float64) float64 { return along(at(t)).Y }, along(c.last), along(next), 1e-3*swing.LenSqr())
}

func (c *scan) add(at shotFunc, next shot) {
	a, b := c.before.excess, c.last.excess
	switch {
	case c.visited == 0:
	case (b < 0) != (next.excess < 0):
		c.refine(at, c.last.point(), next.point())
	case c.visited > 1 && (a < 0) == (b < 0) && math.Abs(b) < math.Abs(a) && math.Abs(b) <= math.Abs(next.excess):
		c.probeDip(at, next)
	}
	if min(math.Abs(b), math.Abs(next.excess)) < 0.3*next.aim.Len() || (b < 0) != (next.excess < 0) {
		c.lastNear = next.time
	}
	c.before, c.last = c.last, next
	c.visited++
}

func (c shot) point() search.Point { return search.Point{X: c.time, Y: c.excess} }

func (c *scan) refine(at shotFunc, from, to search.Point) {
	c.keep(at(search.Root(func(t float64) float64 { return at(t).excess }, from, to, c.tolerance)))
}

// keep makes room by dropping a root that a turret cannot point at or, failing that, the last.
func (c *scan) keep(root shot) {
	if c.count == maxSolutions && c.gun.isTurret() {
		if !c.gun.mayPointAlong(root) {
			return
		}
		if i := slices.IndexFunc(c.roots(), func(s shot) bool { return !c.gun.mayPointAlong(s) }); i >= 0 {
			c.count = len(slices.Delete(c.roots(), i, i+1))
		}
	}
	c.count = min(c.count+1, maxSolutions)
	c.found[c.count-1] = root
}

// probeDip looks for two roots between visits, where the excess came toward zero
// and turned back. The two arcs near maximum range hide there.
func (c *scan) probeDip(at shotFunc, next shot) {
	side := math.Copysign(1, c.before.excess)
	flip := func(p search.Point) search.Point { return search.Point{X: p.X, Y: side * p.Y} }
	dip := search.Valley{Left: flip(c.before.point()), Low: flip(c.last.point()), Right: flip(next.point())}
	const doubt = 2 // the excess is only nearly convex
	dip = dip.Descend(
		func(t float64) float64 { return side * at(t).excess },
		func(v search.Valley) bool {
			return v.Low.Y < 0 || v.Low.Y > doubt*v.Depth()+grazing || v.Depth() < grazing/100
		})
	switch {
	case dip.Low.Y < 0:
		c.refine(at, flip(dip.Left), flip(dip.Low))
		c.refine(at, flip(dip.Low), flip(dip.Right))
	case dip.Low.Y <= grazing:
		c.keep(at(dip.Low.X))
	}
}

// grazing, in metres, is how far past the very edge of reach a target still counts as on it.
const grazing = 1e-6
