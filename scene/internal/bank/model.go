package bank

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// search is the working state of one face's problem.
type search struct {
	Problem
	normal, point mgl64.Vec3 // of the face, turned as in the world; the point is from the shape's centre

	distance, time float64 // m and s: the scale of the shot
	longest        float64 // s
	fastest        float64 // m/s

	// excess is how far a bank is above the angle or speed that the mode fixes, in about metres; nil if it fixes neither.
	excess func(point) float64
}

func newSearch(p Problem) *search {
	s := &search{Problem: p, normal: p.Rotation.Rotate(p.Face.Normal), point: p.Rotation.Rotate(p.Face.Point)}
	shot, target := &s.Shot, p.Shot.TargetPath.At(0)
	g := shot.Flight.Gravity
	s.distance = target.Sub(shot.From).Len() + math.Abs(s.height(shot.From, 0)) + math.Abs(s.height(target, 0)) + p.Radius
	s.time = min(math.Sqrt(2*s.distance/g), s.distance/2)
	s.longest, s.fastest = 4*s.time, 20+8*s.distance/s.time
	switch shot.Mode {
	case cannon.FixedAngle:
		s.excess = func(x point) float64 { return s.distance * (pitchOf(x.velocity()) - shot.Angle) }
	case cannon.FixedSpeed:
		s.excess = func(x point) float64 { return s.distance * portable.Log(x.velocity().Len()/shot.Speed) }
		s.longest = max(s.longest, min(5*shot.Speed/g, 20*s.distance/shot.Speed+5*shot.Speed))
		s.fastest = max(s.fastest, 1.5*shot.Speed)
	default:
	}
	s.longest, s.fastest = min(s.longest, shot.MaxTime), min(s.fastest, shot.Flight.StableSpeed())
	return s
}

func pitchOf(v mgl64.Vec3) float64 { return math.Atan2(v.Y(), portable.Hypot(v.X(), v.Z())) }

// height returns how far a shell with its centre at a place is from touching the face's plane at time t.
func (s *search) height(at mgl64.Vec3, t float64) float64 {
	return at.Sub(s.Centre.At(t)).Sub(s.point).Dot(s.normal) - s.Radius
}

// behind names the cannon or the target if it is on the wrong side of the face, now and after a usual flight.
// A face that looks upward has no wrong side: a shell can be lobbed onto it, and fall past its edge.
func (s *search) behind() string {
	const rounding = 1e-6 // the target may lie in the same plane
	later, target := min(s.time, s.Shot.MaxTime), s.Shot.TargetPath
	switch {
	case s.normal.Y()*s.Shot.Flight.Gravity > rounding:
	case max(s.height(s.Shot.From, 0), s.height(s.Shot.From, later)) <= 0:
		return "the cannon"
	case max(s.height(target.At(0), 0), s.height(target.At(later), later)) < -rounding:
		return "the target"
	}
	return ""
}

func (s *search) start(x point) flight.State {
	velocity := x.velocity()
	return flight.State{Position: s.Shot.From.Add(velocity.Mul(s.Shot.Barrel / velocity.Len())), Velocity: velocity}
}

// launchAt has exactly the angle or speed that the mode fixes.
func (s *search) launchAt(x point) cannon.Launch {
	v := x.velocity()
	l := cannon.Launch{Yaw: math.Atan2(0-v.X(), 0-v.Z()), Pitch: pitchOf(v), Speed: v.Len(), Time: x.before() + x.after()}
	switch s.Shot.Mode {
	case cannon.FixedAngle:
		l.Pitch = s.Shot.Angle
	case cannon.FixedSpeed:
		l.Speed = s.Shot.Speed
	default:
	}
	along := cannon.Direction(l.Yaw, l.Pitch)
	l.Muzzle, l.Velocity, l.End = s.Shot.From.Add(along.Mul(s.Shot.Barrel)), along.Mul(l.Speed), s.Shot.TargetPath.At(l.Time)
	return l
}

func (s *search) fly(start flight.State, t float64) flight.State {
	const call, exactStep = 25, 14 // in ticks
	f := s.Shot.Flight.Launch(start)
	end := f.At(t)
	cost := f.Steps()
	if s.Shot.Flight.Rate() == 0 {
		cost *= exactStep
	}
	*s.Budget -= call + cost
	return end
}

// sane keeps a search that strays from flying what is not a number, or what would take long.
func (s *search) sane(x point) bool {
	speed := x.velocity().Len()
	return *s.Budget >= 0 && speed > 0 && speed < min(2*s.fastest, s.Shot.Flight.StableSpeed()) && x.before()+x.after() < min(2*s.longest, s.Shot.MaxTime)
}

// arrival returns the shell as it gets to the plane, and the face's velocity then.
func (s *search) arrival(x point) (shell flight.State, face mgl64.Vec3) {
	const instant = 1e-5 // s
	t := x.before()
	shell = s.fly(s.start(x), t)
	// A shell bounces with the velocity of its tick's chord, which is on average half a tick ahead or behind.
	switch air := &s.Shot.Flight; air.Integrator {
	case flight.SemiImplicit:
		shell.Velocity[1] -= air.Gravity / (2 * air.Rate())
	case flight.Euler:
		shell.Velocity[1] += air.Gravity / (2 * air.Rate())
	case flight.Exact:
	}
	return shell, s.Centre.At(t + instant).Sub(s.Centre.At(t)).Mul(1 / instant)
}

// model is the residual of a bank off the face's whole plane. Its bounce is that of a solid sphere without
// spin: friction takes the slip down by at most 2/7, when the sphere rolls. Unlike the world's it is
// smooth, and defined for every launch, so it can guide a search; the world has the last word.
func (s *search) model(x point) (residual, bool) {
	if !s.sane(x) {
		return residual{}, false
	}
	shell, face := s.arrival(x)
	relative := shell.Velocity.Sub(face)
	closing := -relative.Dot(s.normal)
	slip, impulse := relative.Add(s.normal.Mul(closing)), (1+s.Material.Restitution)*closing
	grip := min(2.0/7, s.Material.Friction*max(impulse, 0)/(slip.Len()+1e-12))
	leaving := flight.State{Position: shell.Position, Velocity: shell.Velocity.Add(s.normal.Mul(impulse)).Sub(slip.Mul(grip))}
	return s.residualOf(x, s.height(shell.Position, x.before()), leaving, x.after()), true
}

// real is the residual of a bank in the world.
func (s *search) real(x point) (residual, bool) {
	if !s.sane(x) {
		return residual{}, false
	}
	start := s.start(x)
	t, leaving, outcome := s.World.Bounce(cannon.Launch{Muzzle: start.Position, Velocity: start.Velocity}, x.before())
	if outcome != Found {
		return residual{}, false
	}
	return s.residualOf(x, (t-x.before())*start.Velocity.Len(), leaving, x.before()+x.after()-t), true
}

func (s *search) residualOf(x point, gap float64, leaving flight.State, left float64) residual {
	miss := s.fly(leaving, left).Position.Sub(s.Shot.TargetPath.At(x.before() + x.after()))
	return residual{gap, miss[0], miss[1], miss[2]}
}

// node is a bank on a curve.
type node struct {
	x            point
	contact      mgl64.Vec3 // where it touches the plane, in the shape's frame
	pitch, speed float64
	closing      float64 // m/s at which it meets the plane
}

func (s *search) nodeAt(x point) node {
	shell, face := s.arrival(x)
	t := x.before()
	contact := shell.Position.Sub(s.normal.Mul(s.Radius + s.height(shell.Position, t))).Sub(s.Centre.At(t))
	return node{x, s.Rotation.Conjugate().Rotate(contact), pitchOf(x.velocity()), x.velocity().Len(), face.Sub(shell.Velocity).Dot(s.normal)}
}

// allows reports whether a bank is within the speeds and times that are searched, and comes at the face from the front.
func (s *search) allows(x point) bool { return s.admits(s.nodeAt(x)) }

func (s *search) admits(n node) bool {
	shortest := min(s.time/100, s.distance/(4*s.fastest), physics.StepTime)
	before, after := n.x.before(), n.x.after()
	return n.closing > 0 && n.speed <= s.fastest && before+after <= s.longest && min(before, after) >= shortest
}
