package aim

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/assets/text"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/bank"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// side is one flat face of an entity that does not turn.
type side struct {
	entity int
	face   bank.Face
	facing mgl64.Quat
}

// touchedBy is for a contact of a shell that is fired now.
func (on side) touchedBy(s *sim.Simulation, c physics.Contact) bool {
	toLocal := on.facing.Conjugate()
	return sim.EntityOf(c.OtherTag) == on.entity && on.face.Has(toLocal.Rotate(c.Point.Sub(centrePath{s, on.entity}.At(c.Time))), toLocal.Rotate(c.Normal))
}

// spot returns where a point of the face, given in its entity's frame, is now.
func (on side) spot(s *sim.Simulation, point mgl64.Vec3) Spot {
	return Spot{centrePath{s, on.entity}.At(0).Add(on.facing.Rotate(point)), on.facing.Rotate(on.face.Normal), s.Entity(on.entity).Name}
}

// centrePath is where a fixed or moving entity's centre is after some seconds.
type centrePath struct {
	sim    *sim.Simulation
	entity int
}

func (p centrePath) At(seconds float64) mgl64.Vec3 {
	e := p.sim.Entity(p.entity)
	if len(e.Path.Points) == 0 {
		return e.Position
	}
	centre, _ := p.sim.World().PathState(e.Body, p.sim.Time()+seconds)
	return centre
}

func bankable(e *sim.Entity) bool {
	return e.Standing() && e.Spin == mgl64.Vec3{} && !e.Sensor && !e.Liquid
}

// faceCache keeps the flat faces of each shape.
type faceCache map[physics.Shape][]bank.Face

const mostCached = 256 // since each crater makes another shape

func (c faceCache) sidesOf(s *sim.Simulation, entity int) (sides []side) {
	e := s.Entity(entity)
	if _, known := c[e.Shape]; !known {
		if len(c) >= mostCached {
			clear(c)
		}
		c[e.Shape] = bank.Faces(e.Shape)
	}
	for _, face := range c[e.Shape] {
		sides = append(sides, side{entity, face, e.Facing})
	}
	return sides
}

// bankMark is what the player has marked: one face, or all those of the colliders with a name.
type bankMark struct {
	sides []side
	point mgl64.Vec3 // on the first face, in its entity's frame
}

// BankAlong marks the flat face that a ray first meets. Until ClearBank, shots reach their
// target by one bounce off it. If that face will not do, the error says why and the mark stays as it was.
func (a *Aimer) BankAlong(origin, direction mgl64.Vec3) error {
	spot, entity, found := a.Pick(origin, direction)
	if !found {
		return errors.New("there is no face there to bank off")
	}
	e := a.sim.Entity(entity)
	toLocal := e.Facing.Conjugate()
	point, normal := toLocal.Rotate(spot.Point.Sub(centrePath{a.sim, entity}.At(0))), toLocal.Rotate(spot.Normal)
	if bank.Faceted(e.Shape) && a.checkBank(e) == nil {
		a.mark = &bankMark{[]side{{entity, bank.FaceAt(e.Shape, point, normal), e.Facing}}, point}
		return nil
	}
	sides, err := a.sidesOf(entity)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(sides, func(each side) bool { return each.face.Has(point, normal) })
	if i < 0 {
		return fmt.Errorf("“%s” is curved there, and a bank needs a flat face", spot.Collider)
	}
	a.mark = &bankMark{sides[i : i+1], point}
	return nil
}

// BankOff is BankAlong for every flat face of the colliders with a name: a shot takes whichever serves.
func (a *Aimer) BankOff(name string) error {
	var names []string
	for _, e := range a.sim.Entities()[:len(a.sim.Scene().Colliders)] {
		names = append(names, e.Name)
	}
	first := text.Match(name, names)
	if first < 0 {
		if nearest, ok := text.Nearest(name, names); ok {
			return fmt.Errorf("the scene has no collider named %q; did you mean %q?", name, nearest) //nolint:staticcheck // a question
		}
		return fmt.Errorf("the scene has no collider named %q", name)
	}
	var all []side
	for id := range names {
		if names[id] == names[first] {
			sides, _ := a.sidesOf(id)
			all = append(all, sides...)
		}
	}
	if len(all) == 0 {
		_, err := a.sidesOf(first)
		return err
	}
	a.mark = &bankMark{all, all[0].face.Point}
	return nil
}

// TakeOfferedBank marks the face of the bank that the aim offers, and reports whether there is one.
func (a *Aimer) TakeOfferedBank() bool {
	if offer := a.Aim().Bank; offer == nil || !offer.Offered {
		return false
	}
	a.mark = &bankMark{[]side{a.search.banked}, a.search.banked.face.Point}
	return true
}

// ClearBank removes the mark, so that shots go straight to their target again.
func (a *Aimer) ClearBank() { a.mark = nil }

// BankMark returns a point of the marked face as it is now, if one is marked.
func (a *Aimer) BankMark() (Spot, bool) {
	if a.standingMark() == nil {
		return Spot{}, false
	}
	return a.mark.sides[0].spot(a.sim, a.mark.point), true
}

// standingMark is nil while what was marked lies broken.
func (a *Aimer) standingMark() *bankMark {
	if a.mark == nil || a.mark.sides[0].entity >= len(a.sim.Entities()) || !a.sim.Entity(a.mark.sides[0].entity).Standing() {
		return nil
	}
	return a.mark
}

// sidesOf returns an entity's flat faces, or says why it has none to bank off.
func (a *Aimer) sidesOf(entity int) ([]side, error) {
	e := a.sim.Entity(entity)
	if err := a.checkBank(e); err != nil {
		return nil, err
	}
	sides := a.search.faces.sidesOf(a.sim, entity)
	if len(sides) == 0 {
		return nil, fmt.Errorf("“%s” has no flat face to bank off", e.Name)
	}
	return sides, nil
}

func (a *Aimer) checkBank(e *sim.Entity) error {
	switch why := gunOf(a.sim).noBank; {
	case why != "":
		return errors.New(why)
	case !e.Present:
		return fmt.Errorf("“%s” is no longer there to bank off", e.Name)
	case !bankable(e):
		return fmt.Errorf("“%s” would give way or turn, and a bank needs a solid face that does neither", e.Name)
	}
	return nil
}
