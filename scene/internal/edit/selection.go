package edit

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Selection is what edits apply to.
type Selection struct {
	chosen
	model   *Model
	history *History
	brush   file.Collider
	rocks   uint64 // made so far, which seeds the next
}

// chosen is some colliders, or one item of another kind.
type chosen struct {
	lead      Item   // the one that the panel shows
	colliders []Item // ascending; empty unless the lead is one of them
	joint     int    // its index, if the lead is Joint
}

func only(item Item) chosen {
	if item.IsCollider() {
		return chosen{lead: item, colliders: []Item{item}}
	}
	return chosen{lead: item}
}

// among selects ascending colliders, and keeps the lead if it is one of them.
func (s chosen) among(colliders []Item) chosen {
	switch {
	case len(colliders) == 0:
		return only(Nothing)
	case slices.Contains(colliders, s.lead):
		return chosen{lead: s.lead, colliders: colliders}
	}
	return chosen{lead: colliders[0], colliders: colliders}
}

// Lead returns the item that edits apply to or, of several, the one that stands for them.
func (s *Selection) Lead() Item { return s.lead }

// Solid returns the lead, unless that is Nothing or Joint.
func (s *Selection) Solid() file.Collider {
	if s.lead == Brush {
		return s.brush
	}
	return s.model.Solid(s.lead)
}

// Colliders returns the selected colliders in order, for reading only.
func (s *Selection) Colliders() []Item { return s.colliders }

// Has reports whether a collider is among those selected.
func (s *Selection) Has(item Item) bool {
	_, found := slices.BinarySearch(s.colliders, item)
	return found
}

// toggle adds a collider to the selection, or takes it out.
func (s *Selection) toggle(item Item) {
	colliders := slices.Clone(s.colliders)
	if i, found := slices.BinarySearch(colliders, item); found {
		s.chosen = s.among(slices.Delete(colliders, i, i+1))
	} else {
		s.chosen = chosen{lead: item, colliders: slices.Insert(colliders, i, item)}
	}
}

// SelectWhere selects the colliders, but for grounds, whose centres pass a test, and some ascending ones to keep.
func SelectWhere(wanted func(centre mgl64.Vec3) bool, keep []Item) Command {
	return surely(func(e *Editor) {
		var colliders []Item
		for i := range e.Scene().Colliders {
			_, kept := slices.BinarySearch(keep, Item(i))
			if c := &e.Scene().Colliders[i]; kept || wanted(centreOf(c)) && !isGround(c) {
				colliders = append(colliders, Item(i))
			}
		}
		e.Tools.choose(e.Selection.among(colliders))
	})
}

// needColliders says why the selection is not some colliders, if it is not.
func (s *Selection) needColliders() error {
	switch lead := s.lead; {
	case lead == Cannon:
		return errCannon
	case lead == Joint:
		return errJoint
	case !lead.IsCollider():
		return errNoSelection
	}
	return nil
}

// needSolids is needColliders that takes the brush too.
func (s *Selection) needSolids() error {
	if s.lead == Brush {
		return nil
	}
	return s.needColliders()
}

// Markable returns the selected colliders but for grounds, which a stray click selects.
func (s *Selection) Markable() []Item { return without(s.colliders, s.model.IsBackdrop) }

// solids returns copies of the selected colliders, or else of the lead.
func (s *Selection) solids() group {
	if !s.lead.IsCollider() {
		return group{s.Solid()}
	}
	solids := make(group, len(s.colliders))
	for i, item := range s.colliders {
		solids[i] = s.model.Solid(item)
	}
	return solids
}

// follow selects what a step has changed, unless the brush is in hand.
func (s *Selection) follow(from, to state) {
	switch {
	case s.lead == Brush:
	case len(s.colliders) == 1 && len(from.colliders) == len(to.colliders) && slices.ContainsFunc(to.colliders, func(c placed) bool { return c.item == s.lead && isLand(c.Collider) }):
		// The others only ride on it.
	case len(from.colliders)+len(to.colliders) > 0:
		items := make([]Item, len(to.colliders))
		for i, c := range to.colliders {
			items[i] = c.item
		}
		s.chosen = s.among(items)
	case from.rest.Cannon.Position != to.rest.Cannon.Position:
		s.chosen = only(Cannon)
	case s.lead == Joint && len(from.rest.Joints) != len(to.rest.Joints):
		s.chosen = only(Nothing)
	}
}

// update changes the selected solids as one step, and their joints and goals follow.
// The brush is no part of the scene, so its changes are not steps.
func (s *Selection) update(change func(group) error) error {
	s.history.endDrag()
	if s.lead == Nothing || s.lead == Joint {
		return s.needColliders()
	}
	solids := s.solids()
	if err := change(solids); err != nil {
		return err
	}
	if s.lead == Brush {
		alone := file.New()
		alone.Colliders = solids
		err := checkPart(alone)
		if err == nil {
			s.brush = solids[0]
		}
		return err
	}
	return s.history.edit(func(d *draft) error {
		if s.lead == Cannon {
			d.after.rest.Cannon.Position = tidyPoint(solids[0].Position.Sub(mgl64.Vec3{0, cannonShape.Height / 2, 0}))
		}
		if len(s.colliders) == 1 && isLand(solids[0]) {
			d.reland(s.lead, solids[0], s.model.riders())
		} else {
			d.replaceAll(s.colliders, solids)
		}
		return nil
	})
}

func (s *Selection) shift(by mgl64.Vec3) error {
	return s.update(func(g group) error {
		g.shift(by)
		return nil
	})
}

// alter is update for what only colliders have.
func (s *Selection) alter(change func(group) error) error {
	if s.lead == Cannon {
		return errCannon
	}
	return s.update(change)
}

// restyle is alter for a change that cannot fail.
func (s *Selection) restyle(change func(group)) error {
	return s.alter(func(g group) error {
		change(g)
		return nil
	})
}

// reshape is a change to each collider that leaves it standing on what it stood on.
func (s *Selection) reshape(change func(*file.Collider) error) error {
	return s.alter(func(g group) (err error) {
		for i := 0; i < len(g) && err == nil; i++ {
			err = g[i : i+1].standing(func() error { return change(&g[i]) })
		}
		return err
	})
}
