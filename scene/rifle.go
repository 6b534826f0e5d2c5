package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/cannon/rifle"
	"github.com/cannonade3d/cannonade/physics"
)

const keptMarks = 12

// Mark is where a bullet struck, against the crosshair.
type Mark struct {
	Contact
	Crosshair mgl64.Vec3 // the point on the line of sight at the bullet's distance
	Distance  float64    // m along the line of sight
	Height    float64    // m above the line of sight; drop is negative
}

type sightLine struct{ eye, direction mgl64.Vec3 }

// rifleState is the part of a sandbox that only a range uses. A bullet is a
// small shell that flies by the rifle's model and stops at its first contact.
type rifleState struct {
	shot  rifle.Shot
	sight mgl64.Vec3 // unit; zero until something is pointed at
	marks []Mark
}

func (r *rifleState) load(choice Range) error {
	weapon, err := rifle.Find(rifle.Weapons(), choice.Weapon)
	if err != nil {
		return err
	}
	shot, err := weapon.Shot(rifle.Setup{Zero: choice.Zero})
	if err == nil {
		r.shot = shot
	}
	return err
}

func (s *Sandbox) onRange() bool { return s.scene.Range.Weapon != "" }

// Rifle returns the chosen weapon as it is zeroed, if the scene is a range.
func (s *Sandbox) Rifle() (rifle.Shot, bool) { return s.rifle.shot, s.onRange() }

// Marks returns where the last few bullets struck, the newest last. Do not change them.
func (s *Sandbox) Marks() []Mark { return s.rifle.marks }

// aimRifle puts the crosshair on the target. Drop and lead are the player's to allow for.
func (s *Sandbox) aimRifle() {
	aim, eye := &s.aimer.aim, s.Pivot()
	distance := 0.0
	if aim.Target != nil {
		toTarget := aim.Target.Point.Sub(eye)
		if distance = toTarget.Len(); distance > 0 {
			aim.Status, s.rifle.sight = Manual, toTarget.Mul(1/distance)
		}
	}
	if s.rifle.sight == (mgl64.Vec3{}) {
		s.rifle.sight = cannon.Direction(0, 0)
	}
	start := s.rifle.shot.Launch(eye, s.rifle.sight)
	v := start.Velocity
	aim.Launch = cannon.Launch{
		Yaw: math.Atan2(-v.X(), -v.Z()), Pitch: math.Atan2(v.Y(), math.Hypot(v.X(), v.Z())), Speed: v.Len(),
		Muzzle: start.Position, Velocity: v, End: start.Position,
	}
	if arrival, err := s.rifle.shot.At(distance); err == nil {
		aim.Launch.Time, aim.Launch.End = arrival.Time, s.flightModel().At(start, arrival.Time).Position
	}
}

func (s *Sandbox) markBullet(track *Track, contact physics.Contact) {
	if !s.onRange() {
		return
	}
	eye, along := track.sight.eye, track.sight.direction
	distance := contact.Point.Sub(eye).Dot(along)
	crosshair := eye.Add(along.Mul(distance))
	off := contact.Point.Sub(crosshair)
	s.rifle.marks = slices.Delete(s.rifle.marks, 0, max(len(s.rifle.marks)+1-keptMarks, 0))
	s.rifle.marks = append(s.rifle.marks, Mark{s.named(contact), crosshair, distance, math.Copysign(off.Len(), off.Y())})
}
