// Package lab is the model of a laboratory for projectile motion, without graphics: the
// record of its shots, what can be worked out from them, and its lessons.
//
// Positions are in the lab's own axes, whose origin is the centre of a shell that lies at the
// cannon's base. So y is the height of a shell's underside, and is 0 when it lands.
package lab

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene"
)

// Bench is a lab at work. Its zero value is ready.
type Bench struct {
	Notebook

	next   *Shot
	nextOf preview
	reach  Reach
}

// Origin is where the lab's origin is in the world.
func Origin(sandbox *scene.Sandbox) mgl64.Vec3 {
	return sandbox.Scene().Cannon.Position.Add(mgl64.Vec3{0, sandbox.Settings().Radius, 0})
}

// Target is where a lab's target is.
func Target(settings scene.Settings) mgl64.Vec3 {
	return mgl64.Vec3{settings.Lab.TargetDistance, settings.Lab.TargetHeight, 0}
}

// Held lists where the colliders hang that the next shot would let go.
func Held(sandbox *scene.Sandbox) (centres []mgl64.Vec3) {
	for _, c := range sandbox.Scene().Colliders {
		if c.Held {
			centres = append(centres, c.Position.Sub(Origin(sandbox)))
		}
	}
	return centres
}

// preview is what decides the next shot.
type preview struct {
	settings scene.Settings
	velocity mgl64.Vec3
	first    scene.Contact
}

// MeetsShell reports whether an aim's first contact is with another shell, which the lab takes no account of.
func MeetsShell(aim scene.Aim) bool {
	return len(aim.Path.Contacts) > 0 && aim.Path.Contacts[0].OtherTag < 0
}

// Next is the whole of the shot that the present aim would give. It has no number.
func (b *Bench) Next(sandbox *scene.Sandbox) *Shot {
	aim := sandbox.Aim()
	wanted := preview{settings: sandbox.Settings(), velocity: aim.Launch.Velocity}
	switch contacts := aim.Path.Contacts; {
	case MeetsShell(aim):
		if wanted.settings == b.nextOf.settings {
			wanted = b.nextOf
		}
	case len(contacts) > 0:
		wanted.first = scene.Contact{Time: contacts[0].Time, Collider: sandbox.Scene().Colliders[contacts[0].OtherTag-1].Name}
	}
	if b.next == nil || wanted != b.nextOf {
		b.next, b.nextOf = newShot(wanted.settings, aim.Launch), wanted
		b.next.expect(wanted.first, sandbox)
		b.next.Age = b.next.Duration
	}
	return b.next
}

// Reach is what the present aim's speed can do at every angle.
func (b *Bench) Reach(sandbox *scene.Sandbox) *Reach {
	settings := sandbox.Settings()
	if wanted := (battery{settings.World, sandbox.Aim().Launch.Speed, settings.Lab.Height}); wanted != b.reach.of {
		b.reach = reachOf(wanted)
	}
	return &b.reach
}
