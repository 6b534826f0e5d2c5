package sim

import (
	"cmp"
	"slices"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// blastSpeed, in m/s, is what a blast's centre would give to the shell's own mass, unless the scene says otherwise.
const blastSpeed = 5.0

// fuse is what a shell does at its first contact.
type fuse uint8

const (
	bounces fuse = iota
	pierces      // what it breaks, and bounces off the rest
	stops        // as do all that follow
	lodges       // and gives what it strikes its momentum
	explodes
	sticks
	splitting // it explodes, unless it has split by then, and so sticks
)

// fuses has that of each kind of shell.
var fuses = [...]fuse{file.Ball: bounces, file.Bomb: explodes, file.Cluster: splitting, file.Piercer: pierces, file.Sticky: sticks}

func (f fuse) kind() file.ShellKind { return file.ShellKind(max(0, slices.Index(fuses[:], f))) }

// harmless reports whether a body is a shell whose impact breaks nothing.
func harmless(body Pose) bool { return body.Kind == file.Sticky || body.Kind == file.Cluster }

type shell struct {
	number int // with rainBit, if it is of the rain
	body   physics.Body
	fuse   fuse
	fired  float64 // the world's time
}

// shellPool keeps a world's shells, oldest first. Some may have left it. Bomblets are not among them.
type shellPool struct {
	world  *physics.World
	limit  int
	shells []shell
	fired  int // ever, which numbers them
	shots  int // since the last Reset
}

func shellDef(shell file.Shell, number int, f fuse) physics.BodyDef {
	return physics.BodyDef{
		Shape: physics.Shape{Kind: physics.Sphere, Radius: shell.Radius},
		Mass:  shell.Mass, Material: shell.Material, Shell: true,
		Tag:            shellTag(number, 0, f.kind()),
		ReportContacts: number&rainBit == 0, StopAtContact: f >= stops, Pierces: f == pierces,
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

// spend removes a shell that has ended at an impact, and lets it do what it will.
func (s *Simulation) spend(struck shell, impact *Impact) {
	state, here := s.world.State(struck.body)
	if !here || struck.fuse < stops && !impact.Sank {
		return
	}
	s.world.Remove(struck.body)
	kind, now := &s.scene.Shell, stepsOf(s.world)
	blast := Blast{At: state.Position, Radius: BlastRadius, Impulse: cmp.Or(kind.Blast, blastSpeed*kind.Mass), Shell: struck.number}
	switch id := impact.On.Collider; {
	case impact.Exploded:
		s.scenery.armed = append(s.scenery.armed, blast)
	case impact.Stuck && impact.Kind == file.Cluster:
		from := s.clusters.find(struck.number)
		from.landed, blast.Radius, blast.Impulse = cmp.Or(from.landed, now), bombletShare*blast.Radius, bombletShare*blast.Impulse
		s.charges.stick(&state, impact, blast, 0, &s.scenery)
	case impact.Stuck:
		s.charges.stick(&state, impact, blast, now+stickySteps, &s.scenery)
	case struck.fuse == lodges && id >= 0 && s.Entity(id).Mass > 0:
		reduced, at := 1/(1/kind.Mass+1/s.Entity(id).Mass), &impact.Contact
		_ = s.world.ApplyImpulse(s.Entity(id).Body, at.Normal.Mul(-reduced*impact.Speed), at.Point) // it is loose, and the values are the world's own
	}
}
