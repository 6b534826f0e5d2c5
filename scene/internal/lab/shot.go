package lab

import (
	"iter"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const pathPieces = 128

// Sample is a shell at one moment.
type Sample = sim.Sample

// Shot is one flight, from the cannon to its first contact.
type Shot struct {
	Number   int
	Settings sim.Settings
	Angle    float64      // radians
	Speed    float64      // m/s; 0 for a shell that was dropped
	Released []mgl64.Vec3 // where the held colliders hung that it let go

	Duration float64  // s
	Struck   string   // the collider at its end; empty if it touches nothing
	Leaves   bool     // it ends where it leaves the world
	Guess    Guess    // that was made before it was fired
	Path     []Sample // evenly spaced from the start to the end
	Apex     Sample   // the highest point
	Age      float64  // s of it that have been flown

	start   flight.State
	shell   int     // its number in the sandbox
	fired   float64 // the sandbox's time
	arrived bool    // its real shell has struck
}

func newShot(settings sim.Settings, launch cannon.Launch) *Shot {
	return &Shot{
		Settings: settings, Angle: launch.Pitch, Speed: launch.Speed,
		start: flight.State{Position: mgl64.Vec3{0, settings.Lab.Height, 0}, Velocity: launch.Velocity},
	}
}

// expect ends the flight at its first predicted contact. If there is none, or that is with another shell,
// it ends level with the cannon's base, on whatever is there, unless it leaves the world.
func (s *Shot) expect(first sim.Contact, world World) {
	if first.Collider != "" && slices.ContainsFunc(world.Scene().Colliders, func(c file.Collider) bool { return c.Name == first.Collider }) {
		s.endAt(first)
		return
	}
	launched, origin := s.Settings.World.Launch(s.start), Origin(world)
	first = sim.Contact{Time: landingTime(launched)}
	end := s.Settings.World.At(s.start, first.Time).Position.Add(origin)
	if under, _, found := world.Pick(end, mgl64.Vec3{0, -1, 0}); found && end.Y()-under.Point.Y() < 2*s.Settings.Radius {
		first.Collider = under.Collider
	}
	inside := func(at flight.State) bool { return world.Inside(at.Position.Add(origin)) }
	if s.endAt(first); first.Collider == "" && !world.Inside(end) {
		s.endAt(sim.Contact{Time: lastMoment(launched, first.Time, inside)})
	}
	s.Leaves = first.Collider == "" && (!world.Inside(end) || s.End().Position.Y() < 1e-3)
}

func (s *Shot) endAt(contact sim.Contact) {
	launched := s.Settings.World.Launch(s.start)
	s.Duration, s.Struck, s.Leaves = contact.Time, contact.Collider, false
	s.Path = samplePath(launched, s.Duration, pathPieces)
	s.Apex = s.At(lastMoment(launched, s.Duration, func(at flight.State) bool { return at.Velocity.Y() > 0 }))
}

// At is the shell some seconds after the start, by the law that it flies by.
func (s *Shot) At(time float64) Sample {
	time = min(max(time, 0), s.Duration)
	return Sample{Time: time, State: s.Settings.World.At(s.start, time)}
}

// End is the shell as it arrives.
func (s *Shot) End() Sample { return s.Path[pathPieces] }

// Flying reports whether the shell has yet to arrive.
func (s *Shot) Flying() bool { return s.Age < s.Duration }

// Range is the level distance from the start to the end, in metres.
func (s *Shot) Range() float64 {
	way := s.End().Position.Sub(s.start.Position)
	return portable.Hypot(way.X(), way.Z())
}

// LandingSpeed is in m/s.
func (s *Shot) LandingSpeed() float64 { return s.End().Velocity.Len() }

// LandingAngle is the degrees below the level at which the shell arrives.
func (s *Shot) LandingAngle() float64 { return -Climb(s.End()) }

// Climb is the degrees above the level at which a shell moves.
func Climb(at Sample) float64 {
	return mgl64.RadToDeg(math.Atan2(at.Velocity.Y(), portable.Hypot(at.Velocity.X(), at.Velocity.Z())))
}

// Drifts reports whether the shell leaves the upright plane that it starts in, by more than rounding.
func (s *Shot) Drifts() bool { return math.Abs(s.End().Position.Z()-s.start.Position.Z()) > 1e-4 }

// Flown yields the path as far as the shell has come.
func (s *Shot) Flown() iter.Seq[Sample] {
	return func(yield func(Sample) bool) {
		for _, sample := range s.Path {
			if sample.Time > s.Age {
				yield(s.At(s.Age))
				return
			}
			if !yield(sample) {
				return
			}
		}
	}
}

// Every yields the shell at each whole number of intervals, in seconds, as far as it has come.
func (s *Shot) Every(interval float64) iter.Seq[Sample] {
	return func(yield func(Sample) bool) {
		cursor := s.Settings.World.Launch(s.start)
		for i := 0.0; i*interval <= s.Age; i++ {
			if !yield(Sample{Time: i * interval, State: cursor.At(i * interval)}) {
				return
			}
		}
	}
}

// Miss is how near the shell has come to a point, in metres.
func (s *Shot) Miss(point mgl64.Vec3) float64 {
	nearest, from := math.Inf(1), s.start.Position
	for sample := range s.Flown() {
		along := sample.Position.Sub(from)
		share := mgl64.Clamp(point.Sub(from).Dot(along)/max(along.LenSqr(), 1e-18), 0, 1)
		nearest, from = min(nearest, from.Add(along.Mul(share)).Sub(point).Len()), sample.Position
	}
	return nearest
}

// AirDensity is that which gives the projectile its drag, in kg/m³.
func (s *Shot) AirDensity() float64 {
	set := &s.Settings
	return 2 * set.Mass * set.World.Drag / (set.Lab.DragCoefficient * math.Pi * set.Radius * set.Radius)
}

// Weight is gravity's force on the shell, in newtons.
func (s *Shot) Weight() mgl64.Vec3 {
	return mgl64.Vec3{0, -s.Settings.Mass * s.Settings.World.Gravity, 0}
}

// Drag is the air's force on the shell, in newtons.
func (s *Shot) Drag(at Sample) mgl64.Vec3 {
	airspeed := at.Velocity.Sub(s.Settings.World.Wind)
	return airspeed.Mul(-s.Settings.Mass * s.Settings.World.Drag * airspeed.Len())
}

// Acceleration is in m/s².
func (s *Shot) Acceleration(at Sample) mgl64.Vec3 {
	return s.Weight().Add(s.Drag(at)).Mul(1 / s.Settings.Mass)
}

// Kinetic is the shell's energy of motion, in joules.
func (s *Shot) Kinetic(at Sample) float64 { return s.Settings.Mass * at.Velocity.LenSqr() / 2 }

// Potential is the shell's energy of height, in joules.
func (s *Shot) Potential(at Sample) float64 { return -s.Weight().Y() * at.Position.Y() }
