package scene

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/mirror"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
)

// Shot is the record of one click.
type Shot struct {
	Shell     int           `json:"-"` // the shell's number; numbers go on across a Reset
	Status    Status        `json:"status"`
	Target    *Spot         `json:"target"`
	Launch    cannon.Launch `json:"launch"`
	Predicted []Contact     `json:"predicted"`
	Advice    string        `json:"advice,omitempty"`
	Unsure    bool          `json:"unsure"`   // the status may be wrong: see Aim
	SureFor   float64       `json:"sure_for"` // s of the predicted flight that are certain, unless the player acts again
}

// Contact is a shell touching something.
type Contact struct {
	Time     float64    `json:"time"`  // s since firing
	Point    mgl64.Vec3 `json:"point"` // on the collider's surface
	Normal   mgl64.Vec3 `json:"normal"`
	Collider string     `json:"collider"` // its name; another shell is "shell 7"
}

func fired(shot sandbox.Shot, err error) (Shot, error) { return mirror.To[Shot](shot), err }

// Fire fires the current aim, whatever its status.
func (s *Sandbox) Fire() (Shot, error) { return fired(s.box.Fire()) }

// Repeat fires a shot's launch as it stands, whatever the aim, and returns the shot
// with its shell's number. A shot that has a number keeps it.
func (s *Sandbox) Repeat(shot Shot) (Shot, error) {
	return fired(s.box.Repeat(mirror.To[sandbox.Shot](shot)))
}

// Shoot fires, steps the world for as long as the flight was predicted, and also
// returns what the shell really touched.
func (s *Sandbox) Shoot() (shot Shot, actual []Contact, err error) {
	shot, actual, _, err = s.ShootFor(0)
	return shot, actual, err
}

// ShootFor is Shoot that runs for at least some seconds, and also returns the loose
// and moving colliders as they are at the step nearest to that time. A broken one is there as its pieces.
func (s *Sandbox) ShootFor(seconds float64) (shot Shot, actual []Contact, bodies []Pose, err error) {
	made, touched, poses, err := s.box.ShootFor(seconds)
	s.followTracks()
	return mirror.To[Shot](made), mirror.To[[]Contact](touched), s.poses(poses), err
}

// Foresee returns the colliders that ShootFor would, and changes nothing.
func (s *Sandbox) Foresee(seconds float64) ([]Pose, error) {
	poses, err := s.box.Foresee(seconds)
	return s.poses(poses), err
}
