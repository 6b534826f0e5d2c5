package scene

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/mirror"
)

// Status says how a shot will end.
type Status string

// The statuses.
const (
	OnTarget   Status = "on-target"    // the shell first touches the point aimed at, or the loose body that it leads; on a bank, next after the bounce
	Blocked    Status = "blocked"      // it touches something else first
	OutOfReach Status = "out-of-reach" // no shot gets there; the launch is the nearest attempt
	Manual     Status = "manual"       // the player sets the pitch and the speed
	NoTarget   Status = "no-target"    // nothing has been pointed at
)

// Aim is what a click would fire, and what would come of it.
type Aim struct {
	Status Status
	Target *Spot // nil if nothing is pointed at
	Launch cannon.Launch
	Path   *physics.Prediction
	// Advice says, in a sentence or two, what is wrong and what would help.
	Advice string
	// OtherPath is the other arc at the fixed speed, if the chosen one is
	// blocked and that one is not, or the bank that Free mode offers; else nil.
	OtherPath *physics.Prediction
	// Bank is the bounce off the marked face, or the one that is offered; else nil.
	Bank *Bank
	// Lead is set if the shot is aimed ahead of a target that moves.
	Lead *Lead
	// Unsure says that the status may be wrong, since the world's future is not known as far
	// as the contact that decides it. Path.SureFor tells how far it is.
	Unsure bool
	// Waiting says that more of that future is on its way, after Hurry.
	Waiting bool
	// Cluster is nil unless the shell splits.
	Cluster *Cluster
}

// Cluster is the paths of a cluster shell's bomblets. The shell itself flies on along the aim's Path.
type Cluster struct{ Forks []Fork }

// Fork is the path of a bomblet.
type Fork struct {
	Time float64             // s after firing at which it leaves the shell
	Path *physics.Prediction // its clock starts there
}

// Spot is a point that is aimed at. In open air it has no normal, and no collider
// unless it is the middle of a ring.
type Spot struct {
	Point    mgl64.Vec3 `json:"point"`
	Normal   mgl64.Vec3 `json:"normal"`
	Collider string     `json:"collider"`
}

// Bank is the bounce by which a shot gets to its target.
type Bank struct {
	Spot            // where the shell touches the face
	Time    float64 `json:"time"` // s after firing
	Offered bool    `json:"-"`    // it is the bounce of the aim's OtherPath, and no face is marked
}

// Lead says which moving body a shot is aimed ahead of, and when and where it is met.
type Lead struct {
	Pose             // of the collider as it is met
	Time  float64    // s after firing
	Point mgl64.Vec3 // where the point aimed at is then
}

// Aim returns the aim at what was last pointed at. It depends on the target, the
// settings and the world, and never on an earlier aim. What it points to is good
// until the sandbox next changes.
func (s *Sandbox) Aim() Aim {
	now := s.box.Aimer.Aim()
	public := mirror.To[Aim](now)
	if now.Lead != nil {
		public.Lead.Pose = s.pose(now.Lead.Pose)
	}
	return public
}

// Hurry makes Aim and Fire return without waiting for the world's future, which is then worked out
// on another goroutine. Until it is ready, an aim is Unsure. This suits a window; without it,
// no result depends on timing.
func (s *Sandbox) Hurry() { s.box.Lookahead.SetPace(lookahead.Background) }

// Pick returns the first surface along a ray, and its collider's index. Shells are not seen.
func (s *Sandbox) Pick(origin, direction mgl64.Vec3) (spot Spot, collider int, found bool) {
	picked, entity, found := s.box.Aimer.Pick(origin, direction)
	collider, _ = s.indexOf(entity)
	return Spot(picked), collider, found
}

// PointAlong aims at the first surface along a ray. If there is none, a cannon
// keeps its last aim, and a rifle looks along the ray.
func (s *Sandbox) PointAlong(origin, direction mgl64.Vec3) error {
	return s.box.Aimer.PointAlong(origin, direction)
}

// PointAt aims at a point. If it lies on a collider the shell is to touch it;
// in open air the shell's centre is to pass through it.
func (s *Sandbox) PointAt(point mgl64.Vec3) error { return s.box.Aimer.PointAt(point) }

// PointIntoRing aims through the middle of the ring whose hole a ray enters before
// it meets any surface. If there is none it changes nothing, and reports false.
func (s *Sandbox) PointIntoRing(origin, direction mgl64.Vec3) bool {
	return s.box.Aimer.PointIntoRing(origin, direction)
}

// BankAlong marks the flat face that a ray first meets. Until ClearBank, shots reach their
// target by one bounce off it. If that face will not do, the error says why and the mark stays as it was.
func (s *Sandbox) BankAlong(origin, direction mgl64.Vec3) error {
	return s.box.Aimer.BankAlong(origin, direction)
}

// BankOff is BankAlong for every flat face of the colliders with a name: a shot takes whichever serves.
func (s *Sandbox) BankOff(name string) error { return s.box.Aimer.BankOff(name) }

// TakeOfferedBank marks the face of the bank that the aim offers, and reports whether there is one.
func (s *Sandbox) TakeOfferedBank() bool { return s.box.Aimer.TakeOfferedBank() }

// ClearBank removes the mark, so that shots go straight to their target again.
func (s *Sandbox) ClearBank() { s.box.Aimer.ClearBank() }

// BankMark returns a point of the marked face as it is now, if one is marked.
func (s *Sandbox) BankMark() (Spot, bool) {
	spot, marked := s.box.Aimer.BankMark()
	return Spot(spot), marked
}
