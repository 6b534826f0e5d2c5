package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

// To the world a liquid is a solid. The simulation ends a shell where it touches one.

func inLiquid(contact physics.Contact, entities []Entity) bool {
	id := EntityOf(contact.OtherTag)
	return id >= 0 && entities[id].Liquid
}

// endAtLiquid cuts a path short at its first contact with one.
func endAtLiquid(path *physics.Prediction, entities []Entity) {
	i := slices.IndexFunc(path.Contacts, func(c physics.Contact) bool { return inLiquid(c, entities) })
	if i >= 0 {
		path.Contacts, path.Duration, path.EndsOnLoose = path.Contacts[:i+1], path.Contacts[i].Time, false
		path.SureFor = min(path.SureFor, path.Duration)
	}
}

// withLiquids returns a step's contacts without those that a shell made after it sank. It adds
// one for each shell that has rolled onto a liquid, which the world does not report, and removes such rain.
func withLiquids(all []physics.Contact, pool *shellPool, entities []Entity, radius float64) (contacts []physics.Contact) {
	sunk := map[physics.Body]bool{}
	for _, contact := range all {
		if !sunk[contact.Body] {
			contacts, sunk[contact.Body] = append(contacts, contact), inLiquid(contact, entities)
		}
	}
	const gap, level = 1e-4, 1e-3 // m and m/s, within which a shell lies on a surface
	for _, each := range pool.shells {
		state, _ := pool.world.State(each.body)
		if !state.Awake || sunk[each.body] {
			continue
		}
		under, found := pool.world.CastRay(state.Position, mgl64.Vec3{0, -1, 0}, radius+gap)
		contact := physics.Contact{
			Body: each.body, Other: under.Body, Tag: state.Tag, OtherTag: under.Tag,
			Time: pool.world.Time() - each.fired, Point: under.Point, Normal: under.Normal, Centre: state.Position,
		}
		switch {
		case !found || !inLiquid(contact, entities) || state.Velocity.Y() < -level:
		case each.number&rainBit != 0:
			pool.world.Remove(each.body)
		default:
			contacts = append(contacts, contact)
		}
	}
	return contacts
}
