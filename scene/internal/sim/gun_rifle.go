package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/cannon/rifle"
	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

const keptMarks = 12

// Mark is where a bullet struck, against the crosshair.
type Mark struct {
	Contact
	Crosshair mgl64.Vec3 // the point on the line of sight at the bullet's distance
	Distance  float64    // m along the line of sight
	Height    float64    // m above the line of sight; drop is negative
}

// rifleGun is a range's gun. A bullet is a small shell that flies by the rifle's
// model and lodges at its first contact.
type rifleGun struct {
	shot  rifle.Shot
	marks []Mark
}

// Rifle returns the chosen weapon as it is zeroed, if the scene is a range.
func (s *Simulation) Rifle() (rifle.Shot, bool) {
	if g, isRifle := s.gun.(*rifleGun); isRifle {
		return g.shot, true
	}
	return rifle.Shot{}, false
}

// Marks returns where the last few bullets struck, the newest last. Do not change them.
func (s *Simulation) Marks() []Mark {
	if g, isRifle := s.gun.(*rifleGun); isRifle {
		return g.marks
	}
	return nil
}

func (*rifleGun) pivot(s *Simulation) mgl64.Vec3  { return s.scene.Cannon.Position }
func (*rifleGun) fuse(*Settings) fuse             { return lodges }
func (g *rifleGun) flight(*Settings) flight.Model { return g.shot.Flight() }
func (g *rifleGun) reset()                        { g.marks = nil }
func (g *rifleGun) clone() gun                    { return &rifleGun{g.shot, slices.Clone(g.marks)} }

func (g *rifleGun) adopt(s *Simulation, settings Settings) error {
	weapon, err := rifle.Find(rifle.Weapons(), settings.Range.Weapon)
	if err != nil {
		return err
	}
	shot, err := weapon.Shot(rifle.Setup{Zero: settings.Range.Zero})
	if err != nil {
		return err
	}
	if shot.Flight() != g.shot.Flight() { // the world has one air, so the last weapon's bullets must go
		s.shells.keepNewest(0)
	}
	g.shot = shot
	return nil
}

// fired finds the line of sight, which is under the bullet's way by the angle of the zeroing.
func (g *rifleGun) fired(s *Simulation, launch cannon.Launch) {
	level, v := g.shot.Launch(mgl64.Vec3{}, cannon.Direction(0, 0)).Velocity, launch.Velocity
	pitch := math.Atan2(v.Y(), portable.Hypot(v.X(), v.Z())) - math.Atan2(level.Y(), -level.Z())
	s.tracks[len(s.tracks)-1].sight = cannon.Direction(math.Atan2(-v.X(), -v.Z()), pitch)
}

func (g *rifleGun) struck(s *Simulation, track *Track, contact physics.Contact) {
	eye := g.pivot(s)
	distance := contact.Point.Sub(eye).Dot(track.sight)
	crosshair := eye.Add(track.sight.Mul(distance))
	off := contact.Point.Sub(crosshair)
	g.marks = slices.Delete(g.marks, 0, max(len(g.marks)+1-keptMarks, 0))
	g.marks = append(g.marks, Mark{s.Named(contact), crosshair, distance, math.Copysign(off.Len(), off.Y())})
}
