package edit

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// update changes the selected solids as one step, and their joints and goals follow.
// The brush is no part of the scene, so its changes are not steps.
func (e *Editor) update(change func(group)) error {
	e.EndDrag()
	if lead := e.selection.lead; lead == Nothing || lead == Joint {
		return e.needColliders()
	}
	items := e.selectedItems()
	solids := e.solids(items)
	change(solids)
	if items[0] == Brush {
		alone := file.New()
		alone.Colliders = solids
		err := checkPart(alone)
		if err == nil {
			e.brush = solids[0]
		}
		return err
	}
	return e.edit(func(d *draft) error {
		for i, item := range items {
			d.replace(item, solids[i])
		}
		d.carryTies()
		return nil
	})
}

// restyle is update for what only colliders have.
func (e *Editor) restyle(change func(group)) error {
	if e.selection.lead == Cannon {
		return errCannon
	}
	return e.update(change)
}

// Change makes the same change to each selected collider, or to the brush. It must replace a path's points, not alter them.
func (e *Editor) Change(change func(*file.Collider)) error {
	return e.restyle(func(g group) {
		for i := range g {
			change(&g[i])
		}
	})
}

// reshape is Change that leaves each collider standing on what it stood on.
func (e *Editor) reshape(change func(*file.Collider)) error {
	return e.restyle(func(g group) {
		for i := range g {
			g[i : i+1].standing(func() { change(&g[i]) })
		}
	})
}

// Nudge moves the selection by a number of grid steps along each axis; with no grid a step is 10 cm.
func (e *Editor) Nudge(steps mgl64.Vec3) error {
	by := steps.Mul(cmp.Or(e.Grid, 0.1))
	switch e.selection.lead {
	case Brush:
		return errNoSelection
	case Joint:
		return e.ChangeJoint(func(j *file.Joint) {
			for i, point := range j.Points {
				j.Points[i] = tidyPoint(point.Add(by))
			}
		})
	default:
		return e.update(func(g group) { g.shift(by) })
	}
}

// MoveTo sets one coordinate of the Selected collider's centre, or of the cannon's base. The rest of the selection keeps pace.
func (e *Editor) MoveTo(axis int, metres float64) error {
	if e.selection.lead == Cannon && axis == 1 {
		metres += cannonShape.Height / 2
	}
	return e.update(func(g group) {
		var by mgl64.Vec3
		by[axis] = metres - e.Solid(e.selection.lead).Position[axis]
		g.shift(by)
	})
}

// Turn adds degrees to a collider's rotation about an axis: 0, 1 or 2 for x, y or z.
// Several colliders turn as one body, about the world's axis.
func (e *Editor) Turn(axis int, degrees float64) error {
	if len(e.selection.colliders) > 1 {
		return e.restyle(func(g group) { g.standing(func() { g.turn(axis, degrees) }) })
	}
	return e.reshape(func(c *file.Collider) { c.Rotation[axis] = exactAngle(mgl64.RadToDeg(c.Rotation[axis]) + degrees) })
}

// TurnTo sets the rotation of each selected collider about an axis.
func (e *Editor) TurnTo(axis int, degrees float64) error {
	return e.reshape(func(c *file.Collider) { c.Rotation[axis] = exactAngle(degrees) })
}

// Resize sets one of the Dimensions of each selected collider that has the shape of the Selected one.
func (e *Editor) Resize(dimension int, metres float64) error {
	return e.reshape(func(c *file.Collider) {
		resize(c, func(i int, was float64) float64 {
			if i == dimension && c.Shape.Kind == e.Solid(e.selection.lead).Shape.Kind {
				return metres
			}
			return was
		})
	})
}

// Scale multiplies a collider's dimensions, to the nearest millimetre. Several colliders grow as one body.
func (e *Editor) Scale(factor float64) error {
	if len(e.selection.colliders) > 1 {
		return e.restyle(func(g group) { g.standing(func() { g.scale(factor) }) })
	}
	return e.reshape(func(c *file.Collider) {
		resize(c, func(_ int, metres float64) float64 { return math.Round(metres*factor*1000) / 1000 })
	})
}

// resize gives each dimension a new value. A loose collider keeps its density.
func resize(c *file.Collider, to func(dimension int, metres float64) float64) {
	before := c.Shape
	all, _ := Dimensions(&c.Shape)
	for i, metres := range all {
		*metres = to(i, *metres)
	}
	if c.Mass > 0 && c.Shape != before {
		c.Mass = allowedMass(c.Mass * volume(c.Shape) / volume(before))
	}
}

// Rename gives the one selected collider a name that no other has. Its joints and goals follow.
func (e *Editor) Rename(name string) error {
	if err := e.needColliders(); err != nil {
		return err
	}
	name = strings.TrimSpace(name)
	switch {
	case len(e.selection.colliders) > 1:
		return errors.New("select one collider to name")
	case name == "":
		return errors.New("a collider needs a name")
	case name != e.Solid(e.selection.lead).Name && slices.ContainsFunc(e.scene.Colliders, func(c file.Collider) bool { return c.Name == name }):
		return fmt.Errorf("another collider is already called %q", name)
	}
	return e.Change(func(c *file.Collider) { c.Name = name })
}
