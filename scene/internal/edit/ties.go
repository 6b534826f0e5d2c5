package edit

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Joints and goals are tied to colliders by name. This file keeps them right as the colliders change.

type change struct{ from, to *file.Collider }

// carryTies makes the joints and goals follow the colliders that a draft replaces.
func (d *draft) carryTies() {
	rest := &d.after.rest
	if len(rest.Joints)+len(rest.Goals) == 0 {
		return
	}
	changes := map[string]change{}
	for i := range d.before.colliders {
		changes[d.before.colliders[i].Name] = change{&d.before.colliders[i].Collider, &d.after.colliders[i].Collider}
	}
	rest.Joints = revised(rest.Joints, func(j file.Joint) (file.Joint, bool) {
		if !slices.ContainsFunc(j.Between, func(name string) bool { return changes[name].to != nil }) {
			return j, false
		}
		return carried(j, changes), true
	})
	rest.Goals = revised(rest.Goals, func(was file.Goal) (file.Goal, bool) {
		goal := was
		for _, name := range []*string{&goal.Collider, &goal.By} {
			if c := changes[*name]; c.to != nil {
				*name = c.to.Name
			}
		}
		return goal, goal != was
	})
}

// revised returns a list with some items changed, which is the same list if none is.
func revised[T any](list []T, revise func(T) (T, bool)) []T {
	shared := true
	for i, item := range list {
		if item, changed := revise(item); changed {
			if shared {
				list, shared = slices.Clone(list), false
			}
			list[i] = item
		}
	}
	return list
}

// without returns a list without some items, which is the same list if it has none of them.
func without[T any](list []T, unwanted func(T) bool) []T {
	if !slices.ContainsFunc(list, unwanted) {
		return list
	}
	return slices.DeleteFunc(slices.Clone(list), unwanted)
}

// cutTies removes the joints and goals that name the colliders that a draft removes.
func (d *draft) cutTies(removed []Item) {
	gone, rest := map[string]bool{}, &d.after.rest
	for _, item := range removed {
		gone[d.scene.Colliders[item].Name] = true
	}
	rest.Joints = without(rest.Joints, func(j file.Joint) bool {
		return slices.ContainsFunc(j.Between, func(name string) bool { return gone[name] })
	})
	d.setGoals(without(rest.Goals, func(g file.Goal) bool { return gone[g.Collider] || gone[g.By] }))
}

func cloneJoint(j file.Joint) file.Joint {
	j.Between, j.Points = slices.Clone(j.Between), slices.Clone(j.Points)
	return j
}

// carried returns a joint after its colliders have changed. A rope's or spring's end stays at
// its place on its collider, and an end in the world keeps pace with it. A joint with one point
// goes with the collider that it names first.
func carried(j file.Joint, changes map[string]change) file.Joint {
	j = cloneJoint(j)
	for end, name := range j.Between {
		from, to := changes[name].from, changes[name].to
		if to == nil {
			continue
		}
		j.Between[end] = to.Name
		if end >= len(j.Points) || from.Position == to.Position && from.Rotation == to.Rotation && from.Shape == to.Shape {
			continue
		}
		before := j.Points[end]
		j.Points[end] = carriedPoint(before, from, to)
		if len(j.Points) > len(j.Between) {
			j.Points[1] = tidyPoint(j.Points[1].Add(j.Points[0].Sub(before)))
		}
		if j.Axis != (mgl64.Vec3{}) && from.Rotation != to.Rotation {
			j.Axis = tidyPoint(to.Orientation().Mul(from.Orientation().Conjugate()).Rotate(j.Axis.Normalize()))
		}
	}
	payOut(&j)
	return j
}

// payOut lengthens a rope that no longer reaches between its points.
func payOut(j *file.Joint) {
	const dust = 1e-5 // m
	if apart := Span(*j); j.Kind == physics.Rope && j.Length > 0 && j.Length < apart-dust {
		j.Length = math.Ceil(1000*apart) / 1000
	}
}

// Span is the distance between a joint's points.
func Span(j file.Joint) float64 { return j.Points[0].Sub(j.Points[len(j.Points)-1]).Len() }

// carriedPoint scales the part of the way from the centre that lies within the collider, so
// that a point on an edge stays there and one beyond it keeps its gap.
func carriedPoint(point mgl64.Vec3, from, to *file.Collider) mgl64.Vec3 {
	own := from.Orientation().Conjugate().Rotate(point.Sub(centreOf(from)))
	_, was := file.Middle(from.Shape)
	_, is := file.Middle(to.Shape)
	for axis := range own {
		own[axis] += mgl64.Clamp(own[axis]/max(was[axis], 1e-9), -1, 1) * (is[axis] - was[axis])
	}
	return tidyPoint(centreOf(to).Add(to.Orientation().Rotate(own)))
}

// jointsToCopy returns the joints within a group, and those by which it hangs from the world or
// from something fixed. One to another loose body is not copied: a second would lock them.
func (d *draft) jointsToCopy(originals group) (joints []file.Joint) {
	if len(d.scene.Joints) == 0 {
		return nil
	}
	within, looseOutside := map[string]bool{}, map[string]bool{}
	for _, c := range originals {
		within[c.Name] = true
	}
	for i := range d.scene.Colliders {
		if c := &d.scene.Colliders[i]; c.Mass > 0 && !within[c.Name] {
			looseOutside[c.Name] = true
		}
	}
	for _, j := range d.scene.Joints {
		first, last := j.Between[0], j.Between[len(j.Between)-1]
		if (within[first] || within[last]) && !looseOutside[first] && !looseOutside[last] {
			joints = append(joints, j)
		}
	}
	return joints
}

// copied returns a joint for the twins of its colliders, which stand at an offset. An end on
// another collider moves along at its own height, so a row of pendulums hangs from the same beam.
func copied(j file.Joint, twins map[string]string, offset mgl64.Vec3) file.Joint {
	j = cloneJoint(j)
	for end, point := range j.Points {
		j.Points[end] = tidyPoint(point.Add(offset))
		if len(j.Points) == 2 && end < len(j.Between) && twins[j.Between[end]] == "" {
			j.Points[end][1] = point.Y()
		}
	}
	for end, name := range j.Between {
		j.Between[end] = cmp.Or(twins[name], name)
	}
	payOut(&j)
	return j
}
