package cannon

import (
	"math"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
)

// scan visits shots in order of time, and brackets those whose excess is zero.
type scan struct {
	tolerance    float64 // m; of the excess at a root
	before, last shot
	visited      int
	found        [maxSolutions]shot
	count        int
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
	a, b := c.before.excess, c.last.excess
	switch {
	case c.visited == 0:
	case (b < 0) != (next.excess < 0):
		c.refine(at, c.last.point(), next.point())
	case c.visited > 1 && (a < 0) == (b < 0) && math.Abs(b) < math.Abs(a) && math.Abs(b) <= math.Abs(next.excess):
		c.probeDip(at, next)
	}
	c.before, c.last = c.last, next
	c.visited++
}

func (c shot) point() search.Point { return search.Point{X: c.time, Y: c.excess} }

func (c *scan) refine(at shotFunc, from, to search.Point) {
	c.keep(at(search.Root(func(t float64) float64 { return at(t).excess }, from, to, c.tolerance)))
}

func (c *scan) keep(root shot) {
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

// scanAllTimes visits times that grow by about a ratio, until no later shot can serve.
func (s *solver) scanAllTimes(at shotFunc, ratio, tolerance float64) scan {
	c := scan{tolerance: tolerance}
	c.visit(at, 0)
	earliest := s.earliestTime()
	t := earliest
	if s.Mode != FixedSpeed { // then a faster shot can come sooner still
		t = min(t, max(s.offset.Len()-s.Barrel, 1e-3)/(2*s.topSpeed))
	}
	for {
		c.visit(at, t)
		if t >= s.MaxTime || t > earliest && s.pastAllHits(c.before, c.last) {
			return c
		}
		step := t * (ratio - 1)
		if t < earliest { // little bends yet
			step = min(t*(ratio*ratio*ratio-1), max(step, earliest-t))
		}
		// Where the aim passes near the pivot it swings fast, and needs shorter steps.
		if c.visited > 1 {
			step = min(step, max(2*(ratio-1)*s.swingTime(c.before, c.last), step/32))
		}
		t = min(t+step, s.MaxTime)
	}
}

// swingTime returns how soon after b the aim may have moved by its own length.
func (s *solver) swingTime(a, b shot) float64 {
	rate := b.aim.Sub(a.aim).Len() / (b.time - a.time)
	// The aim can pause for a moment while the wind sweeps the shell on.
	wind := s.Flight.Wind.Len()
	rate = max(rate, wind*min(1, s.Flight.Drag*wind*b.time), 1e-9)
	return b.aim.Len() / rate
}

// earliestTime is short enough that little bends before it.
func (s *solver) earliestTime() float64 {
	distance := max(s.offset.Len(), s.Barrel, 1e-3)
	pace := math.Sqrt(s.Flight.Gravity*distance) + s.TargetVelocity.Len() + s.Flight.Wind.Len()
	if s.Mode == FixedSpeed {
		pace += s.Speed
	}
	return min(distance/(4*max(pace, 1e-3)), s.MaxTime/4)
}

// pastAllHits reports whether shots later than a and b can only get worse.
func (s *solver) pastAllHits(a, b shot) bool {
	g, k := s.Flight.Gravity, s.Flight.Drag
	if a.time < 2*math.Abs(s.tickLead()) {
		return false // the first ticks show no trend
	}
	// Gravity bends the aim upward, which undoes nothing once the aim is above
	// level; and it stops bending when a shell has reached its terminal speed.
	if g > 0 && a.aim.Y() <= 0 && a.time*math.Sqrt(g*k) < 6 {
		return false
	}
	// A trend counts only if it is steeper than the wind can yet reverse.
	trend := 0.0
	if k > 0 {
		trend = min(s.Flight.Wind.Len(), 1/(k*a.time)) * (b.time - a.time)
	}
	worsens := b.excess > 0 && b.excess-a.excess > trend
	switch s.Mode {
	case FixedAngle:
		worsens = worsens && s.aboveAngle(b.aim.Sub(a.aim)) > trend && b.aim.Len()-a.aim.Len() > trend
	case Free:
		worsens = worsens && g*a.time*a.time > 2*s.Apex
	default:
		return worsens
	}
	if worsens {
		return true
	}
	overspeed := s.aboveSpeed(a.aim, s.carryFor(a.time), s.topSpeed)
	return overspeed > 0 && s.aboveSpeed(b.aim, s.carryFor(b.time), s.topSpeed)-overspeed > trend
}
