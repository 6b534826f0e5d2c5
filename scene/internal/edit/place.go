package edit

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Hold selects the brush, as a shape of a kind. The brush keeps its look and its material and, if it is
// of that kind already, everything else.
func Hold(kind physics.ShapeKind) Command {
	return surely(func(e *Editor) {
		e.Tools.choose(only(Brush))
		brush, fresh := &e.Selection.brush, file.NewCollider(starterShape(kind))
		switch {
		case brush.Name != "": // a part, whose look is its own
			fresh.Color = Palette[0]
		case kind == brush.Shape.Kind:
			return
		default:
			fresh.Color, fresh.Pattern = brush.Color, brush.Pattern
			keepMaterial(&fresh, *brush)
		}
		*brush = fresh
	})
}

// The names of the parts: brushes that are more than a shape.
const (
	Rock     = "rock"
	Keg      = "keg"
	Defender = "defender"
)

// HoldPart selects the brush, as one of the parts.
func HoldPart(name string) Command {
	return surely(func(e *Editor) {
		e.Tools.choose(only(Brush))
		switch brush := &e.Selection.brush; name {
		case brush.Name:
		case Rock:
			*brush = file.NewCollider(rockOf(e.Selection.rocks, mgl64.Vec3{2, 1.3, 1.6}))
			brush.Color = stoneGrey
		case Defender:
			*brush = newDefender()
		default:
			*brush = file.NewKeg()
		}
		e.Selection.brush.Name = name
	})
}

// nextRock makes the brush, if it is a rock, another of the same size.
func (s *Selection) nextRock() {
	if size, _ := Dimensions(s.brush.Shape); s.brush.Name == Rock {
		s.rocks++
		s.brush.Shape = rockOf(s.rocks, mgl64.Vec3(size))
	}
}

// SelectGround selects the first ground, and makes one if there is none.
func SelectGround(e *Editor) error {
	e.Tools.choose(only(Nothing))
	if i := slices.IndexFunc(e.Scene().Colliders, func(c file.Collider) bool { return isGround(&c) }); i >= 0 {
		return e.Do(Select(Item(i)))
	}
	return e.History.edit(func(d *draft) error {
		d.addNamed(newGround())
		return nil
	})
}

func newGround() file.Collider {
	ground := file.NewCollider(physics.Shape{Kind: physics.Box, Size: mgl64.Vec3{4000, 2, 4000}})
	ground.Name, ground.Position, ground.Color, ground.Pattern = "ground", down, grassGreen, file.Grid
	return ground
}

// Ghost returns the brush where a click would put it: on the surface that a ray meets or,
// where there is none, on the level y = 0, so that an empty scene can be built in.
func (t *Tools) Ghost(r Ray) (file.Collider, bool) {
	ghost, _, ok := t.ghost(r)
	return ghost, ok
}

// ghost also returns the surface that is pointed at.
func (t *Tools) ghost(r Ray) (ghost file.Collider, pointed physics.Hit, ok bool) {
	hit, ok := r.cast(t.model.solidSurfaces())
	if !ok {
		hit, ok = r.level(0)
	}
	if !ok {
		return ghost, pointed, false
	}
	ghost = t.model.leaned(t.selection.brush, up, hit)
	ghost = moved(ghost, t.model.settle(ghost, hit, t.options.Grid, t.model.solidSurfaces()))
	ghost.Name = cmp.Or(ghost.Name, ghost.Shape.Kind.String())
	return ghost, hit, true
}

// Duplicate stacks a copy on the selected colliders, and selects the copy.
func Duplicate(e *Editor) error {
	if err := e.Selection.needColliders(); err != nil {
		return err
	}
	return e.History.edit(func(d *draft) error {
		originals := e.Selection.solids()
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
func Delete(e *Editor) error {
	if e.Selection.lead == Joint {
		return e.Selection.deleteJoint()
	}
	if err := e.Selection.needColliders(); err != nil {
		return err
	}
	err := e.History.edit(func(d *draft) error {
		doomed := e.Selection.colliders
		if c := e.Selection.Solid(); len(doomed) == 1 && isLand(c) {
			d.replaceAll(d.carry(&c, nil, e.Model.riders()))
		}
		for i := range d.after.colliders {
			if rider := &d.after.colliders[i]; rider.item > doomed[0] {
				rider.item--
			}
		}
		for _, item := range doomed {
			d.remove(item)
		}
		d.cutTies(doomed)
		return nil
	})
	if err == nil {
		e.Selection.chosen = only(Nothing)
	}
	return err
}
