package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Impact is a fired shell striking something.
type Impact struct {
	Shell    int
	Contact  Contact
	Speed    float64 // m/s at which the two closed
	Exploded bool
	On       Place
	Sank     bool // into a liquid, and the shell is gone

	Kind    file.ShellKind
	Part    int  // which of its bomblets struck, from 1; 0 is the shell itself
	Through bool // it has broken the collider, and flies on
	Stuck   bool // it stays there until it explodes
}

// Place is a point on a collider, in the collider's own axes, so that it holds
// however the collider moves.
type Place struct {
	Collider      int // its entity, or -1 for another shell
	Point, Normal mgl64.Vec3
}

// noteImpacts takes the last step's contacts from the world, and returns the shell of each.
func (s *Simulation) noteImpacts() (shells []shell) {
	s.impacts = s.impacts[:0]
	contacts := s.world.Contacts()
	if s.scenery.liquid {
		contacts = withLiquids(contacts, &s.shells, s.Entities(), s.scene.Shell.Radius)
	}
	for _, contact := range contacts {
		who, sank := poseOf(contact.Tag), inLiquid(contact, s.Entities())
		struck := s.shells.find(who.Shell)
		if from := s.clusters.find(who.Shell); from.split > 0 {
			struck = shell{who.Shell, contact.Body, sticks, float64(from.fired) * physics.StepTime}
			if who.Part > 0 {
				contact.Time += float64(from.split-from.fired) * physics.StepTime
			}
		}
		shells, s.impacts = append(shells, struck), append(s.impacts, Impact{
			Shell: struck.number, Contact: s.Named(contact), Speed: contact.Speed, On: placeOf(s.world, contact, struck.fired),
			Exploded: struck.fuse == explodes || struck.fuse == splitting, Stuck: struck.fuse == sticks && !sank, Sank: sank,
			Kind: who.Kind, Part: who.Part, Through: contact.Through,
		})
		for _, track := range s.tracks {
			if track.body == contact.Body {
				track.bounce(contact, struck.fuse >= stops || sank, s.Flight())
				s.gun.struck(s, track, contact)
			}
		}
	}
	return shells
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
