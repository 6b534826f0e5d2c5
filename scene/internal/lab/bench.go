// Package lab is the model of a laboratory for projectile motion, without graphics: the
// record of its shots, what can be worked out from them, and its lessons.
//
// Positions are in the lab's own axes, whose origin is the centre of a shell that lies at the
// cannon's base. So y is the height of a shell's underside, and is 0 when it lands.
package lab

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// World is what a lab reads of a running scene.
type World interface {
	Scene() *file.Scene
	Entity(id int) *sim.Entity
	Settings() sim.Settings
	Time() float64
	Aim() aim.Aim
	Inside(point mgl64.Vec3) bool
	Pick(origin, direction mgl64.Vec3) (spot aim.Spot, entity int, found bool)
}

// Bench is a lab at work. Its zero value is ready.
type Bench struct {
	Notebook

	next   *Shot
	nextOf preview
	reach  Reach
}

// Origin is where the lab's origin is in the world.
func Origin(world World) mgl64.Vec3 {
	return world.Scene().Cannon.Position.Add(mgl64.Vec3{0, world.Settings().Radius, 0})
}

// Target is where a lab's target is.
func Target(settings sim.Settings) mgl64.Vec3 {
	return mgl64.Vec3{settings.Lab.TargetDistance, settings.Lab.TargetHeight, 0}
}

// Held lists where the colliders hang that the next shot would let go.
func Held(world World) (centres []mgl64.Vec3) {
	for _, c := range world.Scene().Colliders {
		if c.Held {
			centres = append(centres, c.Position.Sub(Origin(world)))
		}
	}
	return centres
}

// preview is what decides the next shot.
type preview struct {
	settings sim.Settings
	velocity mgl64.Vec3
	first    sim.Contact
}

// MeetsShell reports whether an aim's first contact is with another shell, which the lab takes no account of.
func MeetsShell(aimed aim.Aim) bool {
	return len(aimed.Path.Contacts) > 0 && aimed.Path.Contacts[0].OtherTag < 0
}

// Next is the whole of the shot that the present aim would give. It has no number.
func (b *Bench) Next(world World) *Shot {
	aimed := world.Aim()
	wanted := preview{settings: world.Settings(), velocity: aimed.Launch.Velocity}
	switch contacts := aimed.Path.Contacts; {
	case MeetsShell(aimed):
		if wanted.settings == b.nextOf.settings {
			wanted = b.nextOf
		}
	case len(contacts) > 0:
		wanted.first = sim.Contact{Time: contacts[0].Time, Collider: world.Entity(sim.EntityOf(contacts[0].OtherTag)).Name}
	}
	if b.next == nil || wanted != b.nextOf {
		b.next, b.nextOf = newShot(wanted.settings, aimed.Launch), wanted
		b.next.expect(wanted.first, world)
		b.next.Age = b.next.Duration
	}
	return b.next
}

// Reach is what the present aim's speed can do at every angle.
func (b *Bench) Reach(world World) *Reach {
	settings := world.Settings()
	if wanted := (battery{settings.World, world.Aim().Launch.Speed, settings.Lab.Height}); wanted != b.reach.of {
		b.reach = reachOf(wanted)
	}
	return &b.reach
}
