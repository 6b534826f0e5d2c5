package edit

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Hold selects the brush, as a shape of a kind. The brush keeps its look and, if it is
// of that kind already, everything else.
func (e *Editor) Hold(kind physics.ShapeKind) {
	e.Select(Brush)
	if kind != e.brush.Shape.Kind {
		fresh := file.NewCollider(starterShape(kind))
		fresh.Color, fresh.Pattern = e.brush.Color, e.brush.Pattern
		e.brush = fresh
	}
}

// Ghost returns the brush where Place would put it: on the surface that a ray meets or,
// where there is none, on the level y = 0, so that an empty scene can be built in.
func (e *Editor) Ghost(r Ray) (file.Collider, bool) {
	ghost, _, ok := e.ghost(r)
	return ghost, ok
}

// ghost also returns the point of the surface that is pointed at.
func (e *Editor) ghost(r Ray) (ghost file.Collider, pointed mgl64.Vec3, ok bool) {
	hit, ok := r.cast(e.solidSurfaces())
	if !ok {
		hit, ok = r.level(0)
	}
	if !ok {
		return ghost, pointed, false
	}
	ghost = moved(e.brush, e.settle(e.brush, hit, e.solidSurfaces()))
	ghost.Name = ghost.Shape.Kind.String()
	return ghost, hit.Point, true
}

// Place adds the Ghost to the scene.
func (e *Editor) Place(r Ray) error {
	return e.edit(func(d *draft) error {
		c, ok := e.Ghost(r)
		if !ok {
			return errNoSurface
		}
		d.add(c)
		return nil
	})
}

// Duplicate stacks a copy on the selected colliders, and selects the copy.
func (e *Editor) Duplicate() error {
	if err := e.needColliders(); err != nil {
		return err
	}
	return e.edit(func(d *draft) error {
		originals := e.solids(e.selection.colliders)
		d.addCopies(originals, []mgl64.Vec3{up.Mul(originals.span(up))})
		return nil
	})
}

// addCopies adds a copy of a group, with its joints, at each offset.
func (d *draft) addCopies(originals group, offsets []mgl64.Vec3) {
	joints := d.jointsToCopy(originals)
	d.after.rest.Joints = slices.Clip(d.after.rest.Joints)
	for _, offset := range offsets {
		twins := map[string]string{}
		for _, c := range originals {
			twins[c.Name] = d.add(moved(c, tidyPoint(c.Position.Add(offset)))).Name
		}
		for _, joint := range joints {
			d.after.rest.Joints = append(d.after.rest.Joints, copied(joint, twins, offset))
		}
	}
}

// Delete removes the selected joint, or the selected colliders with their joints and goals.
func (e *Editor) Delete() error {
	if e.selection.lead == Joint {
		return e.deleteJoint()
	}
	if err := e.needColliders(); err != nil {
		return err
	}
	return e.edit(func(d *draft) error {
		for _, item := range e.selection.colliders {
			d.remove(item)
		}
		d.cutTies()
		return nil
	})
}
