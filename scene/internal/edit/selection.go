package edit

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// groundSize is the metres across, both ways, past which a collider is taken for a ground.
const groundSize = 20

// selection is what edits apply to: some colliders, or one item of another kind.
type selection struct {
	lead      Item   // the one that the panel shows
	colliders []Item // ascending; empty unless the lead is one of them
	joint     int    // its index, if the lead is Joint
}

func only(item Item) selection {
	if item.IsCollider() {
		return selection{lead: item, colliders: []Item{item}}
	}
	return selection{lead: item}
}

// among selects ascending colliders, and keeps the lead if it is one of them.
func (s selection) among(colliders []Item) selection {
	switch {
	case len(colliders) == 0:
		return only(Nothing)
	case slices.Contains(colliders, s.lead):
		return selection{lead: s.lead, colliders: colliders}
	}
	return selection{lead: colliders[0], colliders: colliders}
}

// Selected returns the item that edits apply to or, of several, the one that stands for them.
func (e *Editor) Selected() Item { return e.selection.lead }

// Selection returns the selected colliders in order, for reading only.
func (e *Editor) Selection() []Item { return e.selection.colliders }

// IsSelected reports whether a collider is among those selected.
func (e *Editor) IsSelected(item Item) bool {
	_, found := slices.BinarySearch(e.selection.colliders, item)
	return found
}

// Select chooses one item other than Joint, and puts away any tool.
func (e *Editor) Select(item Item) {
	e.Use(Selecting)
	e.selection = only(item)
}

// Toggle adds a collider to the selection, or takes it out.
func (e *Editor) Toggle(item Item) {
	e.EndDrag()
	colliders := slices.Clone(e.selection.colliders)
	if i, found := slices.BinarySearch(colliders, item); found {
		e.selection = e.selection.among(slices.Delete(colliders, i, i+1))
	} else {
		e.selection = selection{lead: item, colliders: slices.Insert(colliders, i, item)}
	}
}

// SelectWhere selects the colliders, but for grounds, whose centres pass a test, and an earlier Selection to keep.
func (e *Editor) SelectWhere(wanted func(centre mgl64.Vec3) bool, keep []Item) {
	e.Use(Selecting)
	var colliders []Item
	for i := range e.scene.Colliders {
		_, kept := slices.BinarySearch(keep, Item(i))
		if c := &e.scene.Colliders[i]; kept || wanted(c.Position) && !isGround(c) {
			colliders = append(colliders, Item(i))
		}
	}
	e.selection = e.selection.among(colliders)
}

// IsBackdrop reports whether an item is Nothing or a ground, which a slip of the hand should not carry away.
func (e *Editor) IsBackdrop(item Item) bool {
	return item == Nothing || item.IsCollider() && isGround(&e.scene.Colliders[item])
}

func isGround(c *file.Collider) bool {
	low, high := c.Shape.Bounds(c.Orientation())
	return min(high.X()-low.X(), high.Z()-low.Z()) > groundSize
}

// needColliders says why the selection is not some colliders, if it is not.
func (e *Editor) needColliders() error {
	switch lead := e.selection.lead; {
	case lead == Cannon:
		return errCannon
	case lead == Joint:
		return errJoint
	case !lead.IsCollider():
		return errNoSelection
	}
	return nil
}

// selectedItems is the selected colliders, or else the one item.
func (e *Editor) selectedItems() []Item {
	if e.selection.lead.IsCollider() {
		return e.selection.colliders
	}
	return []Item{e.selection.lead}
}

func (e *Editor) solids(items []Item) group {
	solids := make(group, len(items))
	for i, item := range items {
		solids[i] = e.Solid(item)
	}
	return solids
}
