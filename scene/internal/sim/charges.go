package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

// stickySteps is how long a sticky bomb's fuse burns.
const stickySteps = 120

// charge is a shell that has stuck. It is no longer a body, so it neither pushes nor is pushed.
type charge struct {
	Pose
	before mgl64.Vec3 // its position a step ago
	on     int        // the entity that carries it, or -1
	grip   mgl64.Vec3 // its position in that one's axes
	due    int        // the step at which it explodes; 0 while it waits for the rest of its cluster
	blast  Blast
}

type charges []charge

// stick adds a shell that has stopped at an impact. One that has met another shell goes off at once.
func (all *charges) stick(state *physics.BodyState, impact *Impact, blast Blast, due int, among *scenery) {
	c := charge{Pose: poseOf(state.Tag), before: state.Position, on: impact.On.Collider, due: due, blast: blast}
	c.Position, c.Rotation = state.Position, state.Rotation
	c.grip = impact.On.Point.Add(impact.On.Normal.Mul(state.Position.Sub(impact.Contact.Point).Len()))
	if c.on < 0 {
		c.due = stepsOf(among.world)
	}
	*all = append(*all, c)
}

// burn moves the charges with what carries them, and arms those that are due. One whose carrier has gone stays where it is.
func (all *charges) burn(among *scenery) {
	now := stepsOf(among.world)
	for i := range *all {
		c := &(*all)[i]
		if c.before = c.Position; c.on >= 0 {
			c.follow(among)
		}
		if c.Fuse = float64(c.due-now) * physics.StepTime; c.due == 0 {
			c.Fuse = clusterPatience * physics.StepTime
		} else if c.due <= now {
			c.blast.At = c.Position
			among.armed = append(among.armed, c.blast)
		}
	}
	*all = slices.DeleteFunc(*all, func(c charge) bool { return c.Fuse <= 0 })
}

func (c *charge) follow(among *scenery) {
	if e := &among.entities[c.on]; !e.Present && e.Last > e.First {
		c.on = among.heirAt(c.on, c.grip)
		c.grip = c.grip.Sub(among.entities[c.on].Offset)
	}
	if carrier, here := among.world.State(among.entities[c.on].Body); here {
		c.Position = toWorld(&carrier, c.grip)
	}
}
