package cannon

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/internal/search"
)

// ErrNoRange is what [MaxRange] returns when there is no farthest shot. For a turret it is wrapped.
var ErrNoRange = errors.New("at this speed no shell comes down through the target's height in the target's direction")

// MaxRange returns how far a shell at p.Speed can go, and the launch that does it.
// The range is level, from the pivot toward p.To, to where the shell comes down
// through p.To's height. It keeps to the limits of yaw and pitch, and to the engine's speed cap.
// The mode, the target's motion and the obstacles are ignored.
func MaxRange(p Problem) (distance float64, l Launch, err error) {
	p.Mode, p.TargetVelocity, p.TargetAcceleration, p.TargetPath = FixedSpeed, mgl64.Vec3{}, mgl64.Vec3{}, nil
	s, err := begin(&p)
	if err != nil {
		return 0, l, err
	}
	defer s.end(&err)
	var ok bool
	if s.search(func() { distance, l, ok = farthest(&s.flier, min(s.speed, s.air.speedCap-s.gun.pace)) }); ok {
		return distance, l, nil
	}
	if s.gaveUp {
		return 0, Launch{}, fmt.Errorf("%w, or none was found %s", ErrNoRange, inTime)
	}
	if limits := s.gun.limits.inWords(); s.gun.isTurret() && limits != "" {
		return 0, Launch{}, fmt.Errorf("%w, with %s", ErrNoRange, limits)
	}
	return 0, Launch{}, ErrNoRange
}

// ranging tries shots toward a still target at one elevation after another. An elevation is a pitch in the world.
type ranging struct {
	flier       *flier
	speed       float64
	bearing     float64 // rad, of the target
	ahead, left mgl64.Vec3
	elevations  Limits
	turn        float64 // rad into the crosswind; each elevation starts from the last one's

	last     Launch
	best     Launch // of those within the limits
	distance float64
	found    bool
}

func farthest(s *flier, speed float64) (distance float64, best Launch, ok bool) {
	if !s.air.falls() {
		return 0, best, false
	}
	r := ranging{flier: s, speed: speed, elevations: s.gun.limits.pitches()}
	if s.gun.mount.leans {
		r.elevations = Limits{-math.Pi / 2, math.Pi / 2}
	}
	r.bearing, _ = anglesOf(s.target.offset)
	r.ahead, r.left = Direction(r.bearing, 0), Direction(r.bearing+math.Pi/2, 0)

	// In a vacuum and without a barrel, this elevation is the answer.
	arrival := speed*speed - 2*s.air.Gravity*s.target.offset.Y()
	elevation := r.elevations.clamp(math.Atan2(speed, math.Sqrt(max(0, arrival))))
	if s.isTextbook() && s.gun.barrel == 0 {
		if r.shortfall(elevation); r.found {
			return r.distance, r.best, true
		}
	}
	peak := search.Minimum(r.shortfall, elevation, -0.1, r.elevations.Min, r.elevations.Max, 1e-4)
	if s.gun.isTurret() && !(r.found && r.distance >= -peak.Y) {
		r.tryTheStops()
	}
	return r.distance, r.best, r.found
}

// lay returns the launch at an elevation. Its angles snap to a limit that they are just past.
func (r *ranging) lay(elevation float64) Launch {
	g := &r.flier.gun
	const slack = 1e-9 // rad
	yaw, pitch := wholeInDegrees(shortWay(r.bearing+r.turn)), r.elevations.clamp(wholeInDegrees(elevation))
	if g.mount.leans {
		yaw, pitch = g.mount.anglesOf(Direction(yaw, pitch))
		if stop := g.limits.pitches().clamp(pitch); math.Abs(stop-pitch) <= slack {
			pitch = stop
		}
	}
	return g.aim(g.limits.yaw.snap(yaw, 1, slack), pitch, r.speed)
}

// shortfall is less the farther a shell at this elevation lands, whatever the turret's limits.
func (r *ranging) shortfall(elevation float64) float64 {
	s := r.flier
	for range 30 {
		l, lands := s.land(r.lay(elevation))
		if r.last = l; !lands {
			return MaxDistance * (4 - elevation) // steeper is likelier to get high enough
		}
		way, drift := level(l.End.Sub(s.gun.pivot)), s.drift(l)
		if math.Abs(way.Dot(r.left)) <= 100*s.tolerance {
			r.keep(l, way.Dot(r.ahead))
			return -way.Dot(r.ahead)
		}
		sine := -drift.Dot(r.left) / way.Sub(drift).Len()
		if !(math.Abs(sine) < 1) {
			break
		}
		r.turn = math.Asin(sine)
	}
	r.turn = 0
	return MaxDistance * (8 + elevation) // flatter is likelier to beat the crosswind
}

func (r *ranging) keep(l Launch, reached float64) {
	limits := &r.flier.gun.limits
	if reached >= 0 && (!r.found || reached > r.distance) && limits.pitches().holds(l.Pitch) && limits.yaw.holds(l.Yaw) {
		r.distance, r.best, r.found = reached, l, true
	}
}

// sounding is an elevation, with how far its launch is past each limit of pitch and yaw.
type sounding struct {
	elevation float64
	inLine    bool // it lands on the line to the target; if not, its yaw means nothing
	past      [4]float64
}

func (r *ranging) sound(elevation float64) sounding {
	inLine := r.shortfall(elevation) < MaxDistance
	l, pitches, yaws := &r.last, r.flier.gun.limits.pitches(), r.flier.gun.limits.yaw
	s := sounding{elevation, inLine, [4]float64{l.Pitch - pitches.Min, l.Pitch - pitches.Max}}
	if yaws.limited() {
		s.past[2], s.past[3] = shortWay(l.Yaw-yaws.Min), shortWay(l.Yaw-yaws.Max)
	}
	return s
}

// tryTheStops is for a turret that cannot fire the farthest shot of all. Its own farthest is then at one of its limits.
func (r *ranging) tryTheStops() {
	const steps = 60
	before := r.sound(r.elevations.Min)
	for step := 1.0; step <= steps; step++ {
		after := r.sound(r.elevations.Min + (r.elevations.Max-r.elevations.Min)*step/steps)
		switch {
		case before.inLine && after.inLine:
			r.tryBetween(before, after)
		case before.inLine:
			r.tryToTheBrink(before, after.elevation)
		case after.inLine:
			r.tryToTheBrink(after, before.elevation)
		}
		before = after
	}
}

// tryToTheBrink closes in on the last elevation that lands in line.
func (r *ranging) tryToTheBrink(in sounding, out float64) {
	for range 16 {
		if middle := r.sound((in.elevation + out) / 2); middle.inLine {
			r.tryBetween(in, middle)
			in = middle
		} else {
			out = middle.elevation
		}
	}
}

func (r *ranging) tryBetween(a, b sounding) {
	for i := range a.past {
		if (a.past[i] < 0) != (b.past[i] < 0) {
			search.Root(func(elevation float64) float64 { return r.sound(elevation).past[i] },
				search.Point{X: a.elevation, Y: a.past[i]}, search.Point{X: b.elevation, Y: b.past[i]}, 1e-10)
		}
	}
}
