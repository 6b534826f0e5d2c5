package sim

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Break is a collider coming apart, or more of a broken wall coming loose.
type Break struct {
	Entity int
	At     mgl64.Vec3
	Energy float64 // J that the blow brought; 0 if it only lost its support
	Pieces int     // that came loose
}

const (
	// A fixed collider with up to this half diagonal, in metres, breaks whole.
	smallWall = 1.5
	// An impact loosens a wall's pieces within leastBreach metres, and farther as the fourth root of its energy.
	leastBreach, mostBreach = 0.4, 1.2
	// fastestParting, in m/s, bounds the root mean square speed at which pieces part.
	fastestParting = 4.0
)

// blow is what breaks a collider.
type blow struct {
	at     mgl64.Vec3
	energy float64          // J
	felt   mgl64.Vec3       // where it meets the collider, if it is a blast
	reach  float64          // m from there, within which a wall's pieces come loose
	along  mgl64.Vec3       // unit: the way on of a shell that goes through, along which they do too; else zero
	throw  func([]fragment) // adds what it gives them to the motion that they had in the whole; may be nil
}

// fragment is a piece that is coming loose.
type fragment struct {
	id           int
	mass         float64
	at, velocity mgl64.Vec3
}

// breakAll replaces what the last step has broken. The states are those from before that step.
func (s *scenery) breakAll(before []physics.BodyState) {
	breaks := s.world.Breaks()
	if len(breaks) == 0 {
		return
	}
	// Fixed things go first, since they hand back the motion of strikers that may break too.
	breaks = slices.Clone(breaks)
	loose := func(b physics.Break) float64 { return min(s.entities[EntityOf(b.Tag)].Mass, physics.MinMass) }
	slices.SortStableFunc(breaks, func(a, b physics.Break) int {
		return cmp.Or(cmp.Compare(loose(a), loose(b)), cmp.Compare(b.Energy, a.Energy))
	})
	var slowed []physics.Body
	for i := range breaks {
		hit, id := &breaks[i], EntityOf(breaks[i].Tag)
		e, striker := &s.entities[id], poseOf(hit.OtherTag)
		if !e.Present || e.Body != hit.Body || harmless(striker) {
			continue
		}
		b := blow{at: hit.Point, energy: hit.Energy, reach: min(leastBreach*math.Sqrt(math.Sqrt(hit.Energy/e.Strength)), mostBreach)}
		switch was := slices.IndexFunc(before, func(state physics.BodyState) bool { return e.Mass == 0 && state.Body == hit.Other }); {
		case hit.Through:
			b.along, b.throw = hit.Impulse.Normalize(), passage(hit, e)
		case e.Mass > 0:
			spare := s.spareEnergy(hit)
			b.throw = func(all []fragment) { part(all, spare) }
		case was >= 0 && !slices.Contains(slowed, hit.Other):
			slowed, b.throw = append(slowed, hit.Other), func(all []fragment) { s.giveWay(hit, &before[was], all) }
		}
		s.shatter(id, b)
	}
}

// spareEnergy is what the pieces of a loose body may part with, in J. However far off centre two bodies
// meet, they lose more than twice as much.
func (s *scenery) spareEnergy(hit *physics.Break) float64 {
	e := &s.entities[EntityOf(hit.Tag)]
	bounce := (e.Material.Restitution + s.shellBounce) / 2
	if other := EntityOf(hit.OtherTag); other >= 0 {
		bounce = (e.Material.Restitution + s.entities[other].Material.Restitution) / 2
	}
	return min(e.Strength/2, hit.Energy*(1-bounce*bounce)/16)
}

// part sends pieces straight away from their centre of mass, with some energy and no momentum, linear or angular.
func part(all []fragment, energy float64) {
	var mass, moment float64
	var centre mgl64.Vec3
	for _, f := range all {
		mass, centre = mass+f.mass, centre.Add(f.at.Mul(f.mass))
	}
	centre = centre.Mul(1 / mass)
	for _, f := range all {
		moment += f.mass * f.at.Sub(centre).LenSqr()
	}
	if len(all) < 2 {
		return
	}
	rate := math.Sqrt(min(2*energy, mass*fastestParting*fastestParting) / moment)
	for i := range all {
		all[i].velocity = all[i].velocity.Add(all[i].at.Sub(centre).Mul(rate))
	}
}

// passage gives pieces the impulse that a shell has lost in going through them, and some of the strength that it has paid.
func passage(hit *physics.Break, struck *Entity) func([]fragment) {
	share, fixed := struck.Strength/3, struck.Mass == 0
	return func(all []fragment) {
		var mass float64
		for _, f := range all {
			mass += f.mass
		}
		speed := hit.Impulse.Len() / mass
		if fixed { // what held it takes the rest
			speed = min(speed, math.Sqrt(2*share/mass))
		}
		for i := range all {
			all[i].velocity = all[i].velocity.Add(hit.Impulse.Normalize().Mul(speed))
		}
		part(all, share)
	}
}

// giveWay undoes a striker's bounce off something fixed that it has broken. With the energy that the breaking
// has left, it goes on together with the pieces, of which those near the blow fly fastest.
func (s *scenery) giveWay(hit *physics.Break, striker *physics.BodyState, all []fragment) {
	const fan, falloff = 0.5, 1.0 // the slope at which pieces fly aside; m at which their lead is half
	way, strength := hit.Normal.Mul(-1), s.entities[EntityOf(hit.Tag)].Strength
	if way.Dot(hit.Point.Sub(striker.Position)) < 0 {
		way = hit.Normal
	}
	closing := striker.Velocity.Sub(all[0].velocity).Dot(way)
	mass := 2 * hit.Energy / (hit.Speed * hit.Speed)
	left := math.Sqrt(max(0, min(closing*math.Abs(closing), hit.Speed*hit.Speed)-2*strength/mass))
	ways, moved := make([]mgl64.Vec3, len(all)), mass
	for i, f := range all {
		aside := f.at.Sub(hit.Point)
		aside = aside.Sub(way.Mul(aside.Dot(way)))
		weight := 1.1 + 0.5*falloff/(falloff+aside.Len()) // the striker is slowest, or it would wedge them in their hole
		ways[i] = way.Add(aside.Mul(fan / (aside.Len() + 0.1))).Normalize().Mul(weight)
		moved += f.mass * weight * weight // so that neither momentum nor energy grows
	}
	speed := left * mass / moved
	if s.world.SetVelocity(hit.Other, striker.Velocity.Add(way.Mul(speed-closing)), striker.Spin) != nil {
		return // it has stopped dead, to explode
	}
	for i := range all {
		all[i].velocity = all[i].velocity.Add(ways[i].Mul(speed))
	}
}

// shatter replaces a collider by its pieces, or loosens a standing piece and those near it. It returns what has come loose.
func (s *scenery) shatter(id int, b blow) []fragment {
	wholeID := s.entities[id].Whole
	whole := &s.entities[wholeID]
	frame, intact := s.world.State(whole.Body)
	if !intact {
		frame = physics.BodyState{Position: whole.Position, Rotation: whole.Facing}
	}
	loosened := s.breach(id, &frame, b)
	if b.throw != nil {
		b.throw(loosened)
	}
	out, holed := whole.wayOut()
	for _, f := range loosened {
		if holed {
			f.velocity = out.Mul(f.velocity.Dot(out))
		}
		s.loosen(f, &frame)
	}
	if last := len(s.Breaks) - 1; !intact && last >= 0 && s.entities[s.Breaks[last].Entity].Whole == wholeID {
		s.Breaks[last].Pieces += len(loosened)
	} else {
		s.Breaks = append(s.Breaks, Break{id, cmp.Or(b.felt, b.at), b.energy, len(loosened)})
	}
	if whole.Mass == 0 {
		s.relaid()
	}
	if !intact {
		return loosened
	}
	s.standRest(wholeID)
	s.world.MoveJoints(whole.Body, func(point mgl64.Vec3) physics.Body {
		heir := &s.entities[s.heirAt(wholeID, toLocal(&frame, point))]
		heir.kept = true
		return heir.Body
	})
	s.remove(wholeID)
	if s.broken++; whole.Explosive > 0 {
		s.armed = append(s.armed, Blast{At: frame.Position, Radius: BlastRadius, Impulse: whole.Explosive})
	}
	return loosened
}

// breaksWhole reports whether all of a collider's pieces come loose at once.
func (e *Entity) breaksWhole() bool {
	return e.Mass > 0 || !e.Still() || e.Explosive > 0 || e.Pattern == file.Glass || e.Half.Len() <= smallWall
}

// wayOut returns the direction across a wall that is holed. Its pieces leave along that, since any other way would wedge them.
func (e *Entity) wayOut() (across mgl64.Vec3, holed bool) {
	low, high := e.Shape.Bounds(mgl64.QuatIdent())
	size := high.Sub(low)
	for axis := range size {
		if 2*size[axis] <= min(size[(axis+1)%3], size[(axis+2)%3]) && !e.breaksWhole() {
			across[axis] = 1
			return e.Facing.Rotate(across), true
		}
	}
	return across, false
}

// wear is the share of its size, along each axis, that a piece loses as it comes out of a wall. With no play it would jam.
func (e *Entity) wear() (share mgl64.Vec3) {
	const crumbled = 0.06
	across, _ := e.wayOut()
	for axis, part := range e.Facing.Conjugate().Rotate(across) {
		if math.Abs(part) < 0.5 && !e.breaksWhole() {
			share[axis] = crumbled
		}
	}
	return share
}

// breach lists the pieces that a blow at an entity loosens, with the motion that they have in their whole.
func (s *scenery) breach(id int, frame *physics.BodyState, b blow) (loosened []fragment) {
	whole := &s.entities[s.entities[id].Whole]
	at, along, struck := toLocal(frame, b.at), frame.Rotation.Conjugate().Rotate(b.along), id
	if whole.Present {
		struck = s.heirAt(id, at)
	}
	var centre mgl64.Vec3 // of mass; a fixed collider turns about its origin
	for p := whole.First; p < whole.Last && whole.Mass > 0; p++ {
		centre = centre.Add(s.entities[p].Offset.Mul(s.entities[p].Share()))
	}
	for p := whole.First; p < whole.Last; p++ {
		piece := &s.entities[p]
		if !whole.Present && !piece.Standing() {
			continue
		}
		nearest := at.Add(along.Mul(max(0, piece.Offset.Sub(at).Dot(along))))
		if whole.breaksWhole() || p == struck || piece.cell.Gap(nearest) < b.reach {
			arm := frame.Rotation.Rotate(piece.Offset.Sub(centre))
			loosened = append(loosened, fragment{p, piece.LooseMass, toWorld(frame, piece.Offset), frame.Velocity.Add(frame.Spin.Cross(arm))})
		}
	}
	return loosened
}

// loosen puts a piece into the world, in place of its standing self if it has one.
func (s *scenery) loosen(f fragment, frame *physics.BodyState) {
	piece := &s.entities[f.id]
	whole, stood := &s.entities[piece.Whole], piece.Body
	piece.Collider, piece.Present = s.stock.entities[f.id].Collider, false
	err := s.add(f.id, physics.BodyDef{
		Shape: piece.Shape, Mass: piece.Mass, Material: piece.Material, Fragment: min(piece.Mass/heft(whole.Collider), 1),
		Position: f.at, Rotation: frame.Rotation, Velocity: f.velocity, Spin: frame.Spin,
	})
	if err == nil { // or else it is beyond the world's limits, and is lost
		s.world.MoveJoints(stood, func(mgl64.Vec3) physics.Body { return piece.Body })
	}
	s.world.Remove(stood)
	if whole.Mass == 0 && whole.Still() {
		s.shaken = append(s.shaken, ball{f.at, 2 * piece.Half.Len()})
	}
}

// standRest puts in the pieces of a wall that have not come loose.
func (s *scenery) standRest(id int) {
	whole := &s.entities[id]
	foot := math.Inf(1)
	for p := whole.First; p < whole.Last && whole.pinned; p++ {
		foot = min(foot, s.entities[p].underside())
	}
	for p := whole.First; p < whole.Last && !whole.breaksWhole(); p++ {
		if piece := &s.entities[p]; !piece.Present {
			piece.Collider, piece.pinned = new(*piece.Collider), whole.pinned && piece.underside() < foot+touching
			piece.Shape, piece.Mass, piece.Strength = piece.cell.Shape, 0, whole.Strength
			_ = s.add(p, file.BodyDef(*piece.Collider)) // it is where its whole was
		}
	}
}

// underside is the height of a piece's lowest point at the start.
func (e *Entity) underside() float64 {
	low, _ := e.cell.Shape.Bounds(e.Facing)
	return e.Position.Y() + low.Y()
}
