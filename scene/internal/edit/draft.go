package edit

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// draft is a step in the making. It may replace colliders, and then add some or remove some.
type draft struct {
	step
	scene *file.Scene    // as it is before the step
	uses  map[string]int // of each name; nil until one is wanted
}

// edit is the one way to change the scene. If the result would not be valid, nothing changes.
func (h *History) edit(change func(*draft) error) error {
	h.endDrag()
	rest := *h.model.scene
	rest.Colliders = nil
	d := &draft{step: step{state{rest: rest}, state{rest: rest}}, scene: h.model.scene}
	if err := change(d); err != nil || reflect.DeepEqual(d.before, d.after) {
		return err
	}
	for _, side := range [][]placed{d.before.colliders, d.after.colliders} {
		slices.SortFunc(side, func(a, b placed) int { return cmp.Compare(a.item, b.item) })
	}
	d.enlist()
	if err := d.check(); err != nil {
		return err
	}
	h.apply(d.before, d.after)
	if g := h.gesture; g != nil {
		g.step = new(d.step)
	} else {
		h.push(new(d.step))
	}
	return nil
}

func (d *draft) replace(item Item, c file.Collider) {
	d.remove(item)
	d.after.colliders = append(d.after.colliders, placed{item, c})
}

// replaceAll also makes their joints and goals follow.
func (d *draft) replaceAll(items []Item, solids group) {
	for i, item := range items {
		d.replace(item, solids[i])
	}
	d.carryTies()
}

func (d *draft) remove(item Item) {
	d.before.colliders = append(d.before.colliders, placed{item, d.scene.Colliders[item]})
}

// add appends a collider under a fresh name like its own, and returns it.
func (d *draft) add(c file.Collider) file.Collider {
	item := Item(d.count())
	c.Name = d.freshName(c.Name, item)
	d.after.colliders = append(d.after.colliders, placed{item, c})
	return c
}

// addNamed is add that keeps the name if it is free.
func (d *draft) addNamed(c file.Collider) file.Collider {
	if d.usesOf(c.Name) > 0 {
		return d.add(c)
	}
	d.after.colliders = append(d.after.colliders, placed{Item(d.count()), c})
	return c
}

func (d *draft) count() int {
	return len(d.scene.Colliders) - len(d.before.colliders) + len(d.after.colliders)
}

func (d *draft) usesOf(name string) int {
	if d.uses == nil {
		d.uses = make(map[string]int, len(d.scene.Colliders))
		for i := range d.scene.Colliders {
			d.uses[d.scene.Colliders[i].Name]++
		}
	}
	return d.uses[name]
}

// freshName numbers a name so that it is one collider's alone. It starts at the number that
// a file would give the item, which a file can then leave out.
func (d *draft) freshName(like string, item Item) string {
	const longestStem = 100 // characters; leaves room for the number within a name's limit
	stem := fmt.Sprintf("%.*s ", longestStem, strings.TrimRight(like, " 0123456789"))
	for number := int(item) + 1; ; number++ {
		if name := stem + strconv.Itoa(number); d.usesOf(name) == 0 {
			d.uses[name]++
			return name
		}
	}
}

// nameable returns a collider with a name that no other has, as a joint or a goal needs.
func (d *draft) nameable(item Item) file.Collider {
	c := d.scene.Colliders[item]
	if d.usesOf(c.Name) > 1 {
		c.Name = d.freshName(c.Name, item)
	}
	return c
}

// check holds the result to the limits of a scene file. It leaves out the colliders that stay
// as they are and that nothing names, so it costs little in a large scene.
func (d *draft) check() error {
	if d.count() > file.MaxColliders {
		return fmt.Errorf("the scene is full: the limit is %d colliders", file.MaxColliders)
	}
	part, named := d.after.rest, map[string]bool{}
	for _, joint := range part.Joints {
		for _, name := range joint.Between {
			named[name] = true
		}
	}
	for _, goal := range part.Goals {
		named[goal.Collider], named[goal.By] = true, true
	}
	for i := 0; i < len(d.scene.Colliders) && part.Range != d.scene.Range; i++ {
		if c := &d.scene.Colliders[i]; c.Stays > 0 { // it needs a rifle
			named[c.Name] = true
		}
	}
	for _, c := range d.after.colliders {
		part.Colliders = append(part.Colliders, c.Collider)
	}
	changed := d.before.colliders
	for i := 0; i < len(d.scene.Colliders) && len(named) > 0; i++ {
		if len(changed) > 0 && changed[0].item == Item(i) {
			changed = changed[1:]
		} else if named[d.scene.Colliders[i].Name] {
			part.Colliders = append(part.Colliders, d.scene.Colliders[i])
		}
	}
	return checkPart(&part)
}

// checkPart gives the bare cause of a fault, since its place in a part of the scene would only mislead.
func checkPart(part *file.Scene) error {
	err := part.Validate()
	return cmp.Or(errors.Unwrap(err), err)
}
