package sim

import (
	"cmp"
	"slices"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

const (
	// BlastRadius is how far an exploding shell pushes things, in metres.
	BlastRadius = 4.0
	blastSpeed  = 5.0 // m/s that the blast's centre would give to the shell's own mass, unless the scene says otherwise
)

// fuse is what a shell does at its first contact.
type fuse uint8

const (
	bounces fuse = iota
	stops
	lodges // it stops, and gives what it strikes its momentum
	explodes
)

type shell struct {
	number int
	body   physics.Body
	fuse   fuse
	fired  float64 // the world's time
}

// shellPool keeps a world's shells, oldest first. Some may have left it.
type shellPool struct {
	world  *physics.World
	limit  int
	shells []shell
	fired  int // ever, which numbers them
	shots  int // since the last Reset
}

func shellDef(shell file.Shell) physics.BodyDef {
	return physics.BodyDef{
		Shape: physics.Shape{Kind: physics.Sphere, Radius: shell.Radius},
		Mass:  shell.Mass, Material: shell.Material, Shell: true,
	}
}

func (p *shellPool) gone(each shell) bool {
	_, here := p.world.State(each.body)
	return !here
}

// find looks from the newest, since only fired shells are asked for.
func (p *shellPool) find(number int) shell {
	for _, each := range slices.Backward(p.shells) {
		if each.number == number {
			return each
		}
	}
	return shell{}
}

func (p *shellPool) add(def physics.BodyDef, number int, fuse fuse) (shell, error) {
	def.Tag = -number
	body, err := p.world.Add(def)
	if err != nil {
		return shell{}, err
	}
	added := shell{number, body, fuse, p.world.Time()}
	if p.shells = append(p.shells, added); len(p.shells) > p.limit {
		p.keepNewest(p.limit)
	}
	return added, nil
}

func (p *shellPool) keepNewest(count int) {
	shells := slices.DeleteFunc(p.shells, p.gone)
	surplus := max(len(shells)-count, 0)
	for _, old := range shells[:surplus] {
		p.world.Remove(old.body)
	}
	p.shells = slices.Delete(shells, 0, surplus)
}

// nextToGo returns the shell that one more would remove, if the world has its limit of them.
func (p *shellPool) nextToGo() (oldest physics.Body, full bool) {
	room := p.limit
	if len(p.shells) < room {
		return oldest, false
	}
	for _, each := range slices.Backward(p.shells) {
		if !p.gone(each) {
			oldest, room = each.body, room-1
		}
	}
	return oldest, room <= 0
}

// spend removes the shells that have ended at a step's impacts, and lets them push what they will.
func (p *shellPool) spend(impacts []Impact, kind file.Shell, entities []Entity) {
	for _, impact := range impacts {
		struck := p.find(impact.Shell)
		state, here := p.world.State(struck.body)
		if !here || struck.fuse == bounces && !impact.Sank {
			continue
		}
		p.world.Remove(struck.body)
		if impact.Exploded {
			p.world.Explode(state.Position, BlastRadius, cmp.Or(kind.Blast, blastSpeed*kind.Mass))
		}
		if id := impact.On.Collider; struck.fuse == lodges && id >= 0 && entities[id].Mass > 0 {
			reduced, at := 1/(1/kind.Mass+1/entities[id].Mass), &impact.Contact
			_ = p.world.ApplyImpulse(entities[id].Body, at.Normal.Mul(-reduced*impact.Speed), at.Point) // it is loose, and the values are the world's own
		}
	}
}
