package rifle

import (
	"fmt"
	"math"
	"sort"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// A bullet is followed until it passes one of these limits.
const (
	MaxDistance   = 10_000.0 // m
	MaxFlightTime = 30.0     // s
)

// Setup says how a weapon is fired. The zero value is the game's default.
type Setup struct {
	Zero     float64 // m at which the bullet meets the line of sight; 0 keeps the weapon's own zero
	TickRate float64 // Hz; 0 means the game's 60
}

// Shot is the whole flight of one bullet. Get one from [Weapon.Shot].
type Shot struct {
	weapon Weapon
	model  flight.Model
	zero   float64
	pitch  float64
	ticks  []flight.State // x runs along the line of sight and y up from it
}

// Point is a bullet at one moment.
type Point struct {
	Distance float64 // m along the line of sight
	Time     float64 // s since firing
	Height   float64 // m above the line of sight; drop is negative
	Speed    float64 // m/s
}

// Shot fires the weapon. It fails for a figure out of range, a tick rate too
// low for the weapon's drag, or a zero that the bullet cannot reach.
func (w Weapon) Shot(setup Setup) (Shot, error) {
	if err := w.Validate(); err != nil {
		return Shot{}, err
	}
	s := Shot{weapon: w, zero: setup.Zero, model: flight.Model{
		Gravity: w.Gravity, Drag: w.Drag, Integrator: flight.Euler, TickRate: setup.TickRate,
	}}
	if err := s.checkTicks(); err != nil {
		return Shot{}, err
	}
	if setup.Zero == 0 {
		s.fly(0, MaxDistance)
		return s, nil
	}
	pitch, err := s.zeroingPitch()
	if err != nil {
		return Shot{}, err
	}
	s.fly(pitch, MaxDistance)
	return s, nil
}

// checkTicks stands in for the flight model's own checks of stability, whose
// advice to change the integrator does not apply to a rifle.
func (s Shot) checkTicks() error {
	if err := (flight.Model{TickRate: s.model.TickRate}).Validate(); err != nil {
		return err
	}
	speed := portable.Hypot(s.weapon.Speed, s.weapon.VerticalSpeed)
	if s.model.Validate() != nil || speed >= s.model.StableSpeed() {
		return fmt.Errorf("%s is unstable at %g Hz: one tick of drag %g would take half its speed or more; lower the drag or raise the tick rate",
			s.weapon.Name, s.model.Rate(), s.weapon.Drag)
	}
	return nil
}

// fly records the ticks of a shot at this pitch, up to the first beyond distance.
func (s *Shot) fly(pitch, distance float64) {
	s.pitch = pitch
	start := s.Launch(mgl64.Vec3{}, mgl64.Vec3{1, 0, 0})
	bullet := s.model.Launch(start)
	s.ticks = append(s.ticks[:0], start)
	for tick := 1; s.ticks[tick-1].Position.X() < distance && s.timeOf(tick-1) < MaxFlightTime; tick++ {
		s.ticks = append(s.ticks, bullet.At(s.timeOf(tick)))
	}
}

func (s Shot) timeOf(tick int) float64 { return float64(tick) / s.model.Rate() }

// Weapon returns the weapon that fired.
func (s Shot) Weapon() Weapon { return s.weapon }

// Flight returns the model that flies the bullet.
func (s Shot) Flight() flight.Model { return s.model }

// Pitch returns the angle by which [Setup].Zero raises the barrel. It comes on
// top of the weapon's upward speed, so it is 0 for the weapon's own zero.
func (s Shot) Pitch() float64 { return s.pitch }

// Launch returns the bullet's start in a world with y up, for an eye that looks
// along the unit vector sight. Flown by [Shot.Flight] from a level sight, the
// bullet passes through the points of [Shot.At].
func (s Shot) Launch(eye, sight mgl64.Vec3) flight.State {
	up := mgl64.Vec3{0, 0, sight.Y()} // straight up or down, as if raised from -z
	if level := portable.Hypot(sight.X(), sight.Z()); level > 0 {
		up = mgl64.Vec3{-sight.Y() * sight.X() / level, level, -sight.Y() * sight.Z() / level}
	}
	w := s.weapon
	sin, cos := math.Sincos(s.pitch)
	return flight.State{
		Position: eye.Sub(up.Mul(w.SightHeight)),
		Velocity: sight.Mul(w.Speed*cos - w.VerticalSpeed*sin).Add(up.Mul(w.Speed*sin + w.VerticalSpeed*cos)),
	}
}

// Reach returns the greatest distance that [Shot.At] answers for: as far as the
// bullet gets in [MaxFlightTime], and at most [MaxDistance].
func (s Shot) Reach() float64 { return min(MaxDistance, s.ticks[len(s.ticks)-1].Position.X()) }

// At returns the bullet as it passes a distance from 0 to [Shot.Reach].
func (s Shot) At(distance float64) (Point, error) {
	if !(distance >= 0 && distance <= MaxDistance) {
		return Point{}, fmt.Errorf("the distance must be from 0 to %g m, not %g", MaxDistance, distance)
	}
	if distance > s.Reach() {
		return Point{}, fmt.Errorf("%s does not reach %g m: after %g s its bullet has gone %.0f m",
			s.weapon.Name, distance, MaxFlightTime, math.Floor(s.Reach()))
	}
	return s.at(distance), nil
}

func (s Shot) at(distance float64) Point {
	next := sort.Search(len(s.ticks), func(i int) bool { return s.ticks[i].Position.X() >= distance })
	if next == 0 {
		return s.atTick(0)
	}
	from, to := s.ticks[next-1], s.ticks[next]
	ticks := ticksTo(distance, s.ticks, next)
	part := ticks - float64(next-1)
	return Point{
		Distance: distance,
		Time:     ticks / s.model.Rate(),
		Height:   from.Position.Y() + part*(to.Position.Y()-from.Position.Y()),
		Speed:    from.Velocity.Add(to.Velocity.Sub(from.Velocity).Mul(part)).Len(),
	}
}

// ticksTo counts the ticks, whole and part, to a distance between ticks[next-1] and ticks[next].
func ticksTo(distance float64, ticks []flight.State, next int) float64 {
	from, to := ticks[next-1].Position[0], ticks[next].Position[0]
	return float64(next-1) + (distance-from)/(to-from)
}

func (s Shot) atTick(tick int) Point {
	state := s.ticks[tick]
	return Point{Distance: state.Position.X(), Time: s.timeOf(tick), Height: state.Position.Y(), Speed: state.Velocity.Len()}
}

// Ticks returns the bullet at each tick, from the muzzle to the first tick at or
// beyond a distance. Between them its path is straight.
func (s Shot) Ticks(to float64) []Point {
	var points []Point
	for tick := range s.ticks {
		points = append(points, s.atTick(tick))
		if points[tick].Distance >= to {
			break
		}
	}
	return points
}

// Apex returns the highest point within [Shot.Reach].
func (s Shot) Apex() Point {
	highest := 0
	for tick, state := range s.ticks {
		if state.Position.Y() > s.ticks[highest].Position.Y() {
			highest = tick
		}
	}
	return s.at(min(s.ticks[highest].Position.X(), s.Reach()))
}

// Crossings returns the distances at which the bullet crosses the line of sight:
// usually two, on the way up and on the way down, and none if it stays below.
func (s Shot) Crossings() []float64 {
	var crossings []float64
	for tick := 1; tick < len(s.ticks); tick++ {
		from, to := s.ticks[tick-1].Position, s.ticks[tick].Position
		if (from.Y() > 0) == (to.Y() > 0) {
			continue
		}
		if distance := zeroBetween(from.X(), from.Y(), to.X(), to.Y()); distance <= s.Reach() {
			crossings = append(crossings, distance)
		}
	}
	return crossings
}

// zeroBetween returns where the line through (x0, y0) and (x1, y1) has y = 0.
func zeroBetween(x0, y0, x1, y1 float64) float64 { return x0 + (x1-x0)*y0/(y0-y1) }

// Lead returns how many metres ahead to aim at a target that runs across the
// line of sight at that distance, at targetSpeed in m/s.
func (s Shot) Lead(distance, targetSpeed float64) (float64, error) {
	const fastestTarget = 1000 // m/s
	if !(targetSpeed >= 0 && targetSpeed <= fastestTarget) {
		return 0, fmt.Errorf("the target's speed must be from 0 to %d m/s, not %g", fastestTarget, targetSpeed)
	}
	point, err := s.At(distance)
	return targetSpeed * point.Time, err
}
