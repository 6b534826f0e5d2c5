package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

// Impact is a fired shell striking something.
type Impact struct {
	Shell    int
	Contact  Contact
	Speed    float64 // m/s at which the two closed
	Exploded bool
	On       Place
	Sank     bool // into a liquid, and the shell is gone
}

// Place is a point on a collider, in the collider's own axes, so that it holds
// however the collider moves.
type Place struct {
	Collider      int // its entity, or -1 for another shell
	Point, Normal mgl64.Vec3
}

// noteImpacts takes the last step's contacts from the world.
func (s *Simulation) noteImpacts() {
	s.impacts = s.impacts[:0]
	contacts := s.world.Contacts()
	if s.cast.liquid {
		contacts = withLiquids(contacts, &s.shells, s.entities, s.scene.Shell.Radius)
	}
	for _, contact := range contacts {
		struck, sank := s.shells.find(-contact.Tag), inLiquid(contact, s.entities)
		s.impacts = append(s.impacts, Impact{struck.number, s.Named(contact), contact.Speed, struck.fuse == explodes, placeOf(s.world, contact, struck.fired), sank})
		for _, track := range s.tracks {
			if track.body == contact.Body {
				track.bounce(contact, struck.fuse != bounces || sank, s.Flight())
				s.gun.struck(s, track, contact)
			}
		}
	}
}

// placeOf locates a contact of the last step, by a shell that was fired at a time.
func placeOf(world *physics.World, contact physics.Contact, fired float64) Place {
	other, here := world.State(contact.Other)
	if !here || contact.OtherTag < 0 {
		return Place{Collider: -1}
	}
	since := world.Time() - fired - contact.Time // s for which the collider has moved on
	arm := contact.Point.Sub(other.Position).Add(other.Velocity.Mul(since))
	arm = arm.Add(other.Spin.Cross(arm).Mul(since))
	normal := contact.Normal.Add(other.Spin.Cross(contact.Normal).Mul(since)).Normalize()
	back := other.Rotation.Conjugate()
	return Place{EntityOf(contact.OtherTag), back.Rotate(arm), back.Rotate(normal)}
}
