package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Tally counts what is in a simulation.
type Tally struct {
	physics.Stats
	Shots      int  // fired since the start or the last Reset
	Blocks     int  // loose colliders at the start
	BlocksDown int  // those since knocked out of their structure, or gone
	Moving     bool // the next step will change something

	Breakable int // colliders at the start that have a strength, or are soft
	Broken    int // colliders that have broken
	Pieces    int // loose ones in the world
	Fuses     int // that are burning: of shells that have stuck, and of kegs
}

// Astir reports whether anything moves, or is about to, other than a collider on its own path.
func (t Tally) Astir() bool { return t.Awake > 0 || t.Fuses > 0 }

// Tally returns the current counts.
func (s *Simulation) Tally() Tally {
	tally := Tally{Stats: s.world.Stats(), Shots: s.shells.shots, Blocks: len(s.tracker.blocks), BlocksDown: s.tracker.countDown(s.world)}
	things := &s.scenery
	tally.Breakable, tally.Broken, tally.Pieces, tally.Fuses = things.breakable+len(things.soft), things.broken, things.rubble, len(things.lit)+len(s.charges)
	tally.Moving = !s.world.AtRest() || things.driven
	return tally
}

// blockTracker knows how the loose colliders were stacked, and so which are down. A
// tower that has slid, or dropped by a course, still stands.
type blockTracker struct {
	blocks []block
	base   float64 // m: the height of the lowest block's underside

	countedAt float64 // the world's time at the last count
	down      int
}

type block struct {
	body    physics.Body
	start   mgl64.Vec3 // of its middle
	middle  mgl64.Vec3 // in its own axes
	up      mgl64.Vec3 // the world's up at the start, in the block's own axes; zero for a ball
	leeway  float64    // m: half its thickness
	support int        // the block that it stood on, or -1

	shift    mgl64.Vec3 // m since the start
	upright  bool       // and no lower than half its height
	standing bool
}

// trackBlocks looks at a world before its first step.
func trackBlocks(world *physics.World, entities []Entity) (m blockTracker) {
	var tags []int
	for id, c := range entities {
		if c.Mass == 0 || !c.Present {
			continue
		}
		middle, half := file.Middle(c.Shape)
		low, _ := c.Shape.Bounds(c.Facing)
		b := block{body: c.Body, start: c.Position.Add(c.Facing.Rotate(middle)), middle: middle, leeway: min(half[0], half[1], half[2]), standing: true}
		if c.Shape.Kind != physics.Sphere {
			b.up = c.Facing.Conjugate().Rotate(mgl64.Vec3{0, 1, 0})
		}
		// Off centre, since a brick's middle is over a joint.
		from := b.start.Add(mgl64.Vec3{0.3, 0, 0.3}.Mul(b.leeway))
		under, _ := world.CastRay(from, mgl64.Vec3{0, -1, 0}, b.leeway+(from.Y()-c.Position.Y())-low.Y())
		if b.support = under.Tag; len(tags) == 0 || c.Position.Y()+low.Y() < m.base {
			m.base = c.Position.Y() + low.Y()
		}
		m.blocks, tags = append(m.blocks, b), append(tags, tagOf(id))
	}
	for i := range m.blocks {
		b, loose := &m.blocks[i], false
		if b.support, loose = slices.BinarySearch(tags, b.support); !loose {
			b.support = -1
		}
	}
	return m
}

func (m *blockTracker) countDown(world *physics.World) int {
	const level = 0.9 // the cosine of the tilt, 26°, past which a block has tipped over
	if world.Time() == m.countedAt {
		return m.down
	}
	for i := range m.blocks {
		b := &m.blocks[i]
		state, here := world.State(b.body)
		b.shift = state.Position.Add(state.Rotation.Rotate(b.middle)).Sub(b.start)
		tipped := b.up != (mgl64.Vec3{}) && state.Rotation.Rotate(b.up).Y() < level
		b.upright = here && !tipped && -b.shift.Y() < max((b.start.Y()-m.base)/2, b.leeway)
		b.standing = b.upright && b.shift.Len() <= b.leeway
	}
	for i := range m.blocks {
		if b := &m.blocks[i]; b.upright && b.support >= 0 {
			if under := &m.blocks[b.support]; under.upright && under.shift.Sub(b.shift).Len() <= b.leeway {
				b.standing, under.standing = true, true
			}
		}
	}
	m.countedAt, m.down = world.Time(), 0
	for i := range m.blocks {
		if !m.blocks[i].standing {
			m.down++
		}
	}
	return m.down
}
