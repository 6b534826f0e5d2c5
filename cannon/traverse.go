package cannon

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
)

// landing is a shot of Fixed mode.
type landing struct {
	Launch
	lands  bool
	serves bool       // it lands, and in line with the target
	way    mgl64.Vec3 // what the barrel should point along: to the target, less the drift
	miss   float64    // m
}

// traverse looks for the yaw of a gun whose pitch and speed are given.
type traverse struct {
	flier        *flier
	pitch, speed float64
	best         landing
	bestWithin   landing // of those that face the target from within the yaw limits
}

func (t *traverse) find() landing {
	s := t.flier
	t.best = t.turnToward(0)
	if s.gun.mount.leans {
		t.consider(t.best)
		t.consider(t.turnToward(1))
		if s.air.feltWind > 0 || !s.allStill() { // each yaw has its own flight time, and so its own way
			t.lookAllRound()
		}
	} else {
		drift := s.drift(t.best.Launch)
		thrown := levelLength(t.best.End.Sub(s.gun.pivot).Sub(drift))
		if drift.Len() > 0 && (!t.best.lands || drift.Len() > max(thrown, levelLength(t.best.way))/2) {
			t.lookAllRound()
		}
	}
	if !s.gun.limits.yaw.holds(t.best.Yaw) && t.bestWithin.serves {
		return t.bestWithin
	}
	return t.best
}

func (t *traverse) landingAt(yaw float64) landing {
	s := t.flier
	l, lands := s.land(s.gun.aim(wholeInDegrees(shortWay(yaw)), t.pitch, t.speed))
	if !lands {
		l = s.passBy(l)
	}
	return landing{l, lands, lands, s.target.offsetAt(l.Time).Sub(s.drift(l)), l.End.Sub(s.target.at(l.Time)).Len()}
}

// sight returns the parts of a landing's way that lie ahead of the barrel and to its left, seen from above.
func (t *traverse) sight(l landing) (ahead, left float64) {
	m := &t.flier.gun.mount
	if !m.leans {
		return l.way.Dot(Direction(l.Yaw, 0)), l.way.Dot(Direction(l.Yaw+math.Pi/2, 0))
	}
	// Left at its length, so that it passes smoothly through the vertical.
	barrel := level(m.direction(l.Yaw, l.Pitch))
	return l.way.Dot(barrel), l.way.Dot(mgl64.Vec3{barrel.Z(), 0, -barrel.X()})
}

// inLine, in metres, is how far to one side a shell may land.
const inLine = 1e-3

// faces reports whether a landing's barrel points along its way, and not aside or away.
func (t *traverse) faces(l landing) bool {
	ahead, left := t.sight(l)
	return ahead >= -inLine && math.Abs(left) <= inLine
}

// finish takes a landing that a search has ended on to a yaw limit that it is just past, and judges it.
func (t *traverse) finish(l landing) landing {
	s := t.flier
	if yaw := s.gun.limits.yaw.snap(l.Yaw, levelLength(l.way), 100*s.tolerance); yaw != l.Yaw {
		if l = t.landingAt(yaw); !s.gun.limits.yaw.holds(l.Yaw) {
			l.Yaw = yaw // it has changed in its last bit
		}
	}
	l.serves = l.lands && (!s.gun.mount.leans || t.faces(l))
	return l
}

func (t *traverse) consider(l landing) {
	if l.serves && (!t.best.serves || l.miss < t.best.miss) || !t.best.serves && !t.faces(t.best) && t.faces(l) {
		t.best = l
	}
	if l.serves && t.faces(l) && t.flier.gun.limits.yaw.holds(l.Yaw) && (!t.bestWithin.serves || l.miss < t.bestWithin.miss) {
		t.bestWithin = l
	}
}

// yawAlong returns a yaw at which the barrel points along a way. A level mount has only one.
func (t *traverse) yawAlong(way mgl64.Vec3, which int) float64 {
	if m := &t.flier.gun.mount; m.leans {
		return m.yawsFacing(way, t.pitch)[which]
	}
	yaw, _ := anglesOf(way)
	return yaw
}

// turnToward starts at the target's bearing and turns until the barrel points along the way.
func (t *traverse) turnToward(which int) landing {
	const tolerance = 1e-9 // rad
	var last landing
	turnNeeded := func(yaw float64) float64 {
		last = t.landingAt(yaw)
		return shortWay(t.yawAlong(last.way, which) - yaw)
	}
	yaw := t.yawAlong(t.flier.target.offset, which)
	from := search.Point{X: yaw, Y: turnNeeded(yaw)}
	for stride := 1.0; math.Abs(from.Y) > tolerance && stride < 1000; stride *= 2 {
		yaw = from.X + mgl64.Clamp(stride*from.Y, -1, 1)
		to := search.Point{X: yaw, Y: turnNeeded(yaw)}
		if (to.Y < 0) != (from.Y < 0) && math.Abs(to.Y) > tolerance {
			search.Root(turnNeeded, from, to, tolerance)
			break
		}
		from = to
	}
	return t.finish(last)
}

// bearing is a yaw that has been tried.
type bearing struct {
	search.Point // the yaw, and how far its way leads to the left of the barrel
	lands        bool
}

func (t *traverse) try(yaw float64) (landing, bearing) {
	l := t.landingAt(yaw)
	_, left := t.sight(l)
	return l, bearing{search.Point{X: yaw, Y: left}, l.lands}
}

// lookAllRound is for a wind or a slope in which several yaws may land in line with the target.
// On a slope two of them can be close together, in a dip between the bearings tried.
func (t *traverse) lookAllRound() {
	bearings, leans := 16, t.flier.gun.mount.leans
	if leans {
		bearings = 36
	}
	yawAt := func(i int) float64 { return 2 * math.Pi * float64(i) / float64(bearings) }
	_, from := t.try(0)
	before := from
	if leans {
		_, before = t.try(yawAt(-1))
	}
	for i := range bearings {
		_, to := t.try(yawAt(i + 1))
		switch {
		case leans && from.lands && !to.lands:
			t.lookToTheBrink(from, to.X)
		case leans && to.lands && !from.lands:
			t.lookToTheBrink(to, from.X)
		default:
			t.lookBetween(from, to)
		}
		if leans && (before.Y < 0) == (from.Y < 0) && (to.Y < 0) == (from.Y < 0) && math.Abs(from.Y) < min(math.Abs(before.Y), math.Abs(to.Y)) {
			t.lookInDip(before, from, to)
		}
		before, from = from, to
	}
}

// lookToTheBrink closes in on the last yaw at which the shell gets to the target's height.
// The flight time changes ever faster there.
func (t *traverse) lookToTheBrink(lands bearing, short float64) {
	for range 12 {
		if _, middle := t.try((lands.X + short) / 2); middle.lands {
			t.lookBetween(lands, middle)
			lands = middle
		} else {
			short = middle.X
		}
	}
}

func (t *traverse) lookInDip(left, low, right bearing) {
	side := math.Copysign(1, low.Y)
	flip := func(b bearing) search.Point { return search.Point{X: b.X, Y: side * b.Y} }
	dip := search.Valley{Left: flip(left), Low: flip(low), Right: flip(right)}.Descend(
		func(yaw float64) float64 { _, b := t.try(yaw); return side * b.Y },
		func(v search.Valley) bool { return v.Low.Y < 0 || v.Low.Y > 2*v.Depth() || v.Width() < 1e-6 })
	if dip.Low.Y < 0 {
		_, bottom := t.try(dip.Low.X)
		t.lookBetween(left, bottom)
		t.lookBetween(bottom, right)
	}
}

// lookBetween considers the landing that is in line, if one bearing is to the left and the other to the right.
func (t *traverse) lookBetween(from, to bearing) {
	if (from.Y < 0) == (to.Y < 0) {
		return
	}
	var last landing
	var tried bearing
	search.Root(func(yaw float64) float64 {
		// Where only one end lands, the root that matters is on its side of the last yaw that does.
		switch last, tried = t.try(yaw); {
		case !last.lands && from.lands && !to.lands:
			return to.Y
		case !last.lands && to.lands && !from.lands:
			return from.Y
		}
		return tried.Y
	}, from.Point, to.Point, t.flier.tolerance)
	if last.lands && math.Abs(tried.Y) <= inLine {
		t.consider(t.finish(last))
	}
}
