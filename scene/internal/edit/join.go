package edit

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

const (
	hangingLength  = 3   // m, of a rope or a spring from the air
	springPerKilo  = 40  // N/m, at which a body sags by a quarter of a metre
	dampingPerKilo = 1   // N·s/m, which lets it bob a few times
	anchorSnap     = 0.2 // m within which a click goes to the middle or the edge of a face
)

// jointFacts is what build mode knows of each kind of joint, beyond what a file does.
var jointFacts = map[physics.JointKind]struct {
	swings bool                            // its body can be pulled back
	fit    func(j *file.Joint, kg float64) // a new one to its body; may be nil
}{
	physics.Hinge:  {swings: true},
	physics.Rope:   {swings: true},
	physics.Ball:   {swings: true},
	physics.Slider: {fit: func(j *file.Joint, _ float64) { Limit(j, true) }}, // or it would slide away for ever
	physics.Spring: {true, func(j *file.Joint, kg float64) {
		j.Stiffness, j.Damping = tidy(springPerKilo*kg), tidy(dampingPerKilo*kg)
	}},
}

// Join takes up Joining or, if that is in hand, the next kind of joint.
func Join(e *Editor) error {
	if e.Tools.tool.Tool == Joining {
		e.Tools.options.JointKind = file.JointKinds[(slices.Index(file.JointKinds, e.Tools.options.JointKind)+1)%len(file.JointKinds)]
	} else {
		e.Tools.use(Joining)
	}
	return nil
}

// anchor is a clicked point of a collider or, with the item Nothing, of the air.
type anchor struct {
	item          Item
	point, normal mgl64.Vec3
}

// Plan is the joint that a click would make or begin, for showing.
type Plan struct {
	Colliders []Item       // those that it ties
	Points    []mgl64.Vec3 // as for a file.Joint
	Axis      mgl64.Vec3   // of a hinge or a slider; zero otherwise
}

// Anchored reports whether Joining has had the first of its two clicks.
func (t *Tools) Anchored() bool { return t.tool.anchor != nil }

// PlanJoint returns what a click along a ray leads to while Joining. It is empty if that is nothing.
func (t *Tools) PlanJoint(r Ray) (plan Plan) {
	first, second := t.tool.anchor, t.model.anchorAt(r)
	if first == nil {
		if t.model.IsBackdrop(second.item) {
			return plan
		}
		first = &second
	}
	// Someone who points above the first body means the air, though the ground lies far behind it.
	if point, ok := r.plane(first.point, r.facing()); ok && point.Y() > first.point.Y() && t.model.IsBackdrop(second.item) {
		second.item = Nothing
	}
	plan.Colliders, plan.Points = []Item{first.item}, []mgl64.Vec3{first.point}
	if second.item != first.item && second.item != Nothing {
		plan.Colliders = append(plan.Colliders, second.item)
	}
	switch usual := file.NewJoint(t.options.JointKind, first.point, first.point); {
	case usual.Axis != mgl64.Vec3{}:
		plan.Axis = first.normal
	case len(usual.Points) == 1 || !t.Anchored():
	case len(plan.Colliders) == 2:
		plan.Points = append(plan.Points, second.point)
	default:
		plan.Points = t.hanging(*first, r, second.item == Nothing)
	}
	if len(plan.Points) == 2 {
		t.model.centreOnBalls(plan)
	}
	return plan
}

// centreOnBalls moves an end on a ball to the side that faces the other end, so that the pull does not twist it.
func (m *Model) centreOnBalls(plan Plan) {
	hubs := slices.Clone(plan.Points)
	for end, item := range plan.Colliders {
		if c := m.Solid(item); c.Shape.Kind == physics.Sphere {
			hubs[end] = c.Position
		}
	}
	for end, item := range plan.Colliders {
		if c, way := m.Solid(item), hubs[1-end].Sub(hubs[end]); c.Shape.Kind == physics.Sphere && way.Len() > 0 {
			plan.Points[end] = tidyPoint(c.Position.Add(way.Normalize().Mul(c.Shape.Radius)))
		}
	}
}

// hanging returns the ends of a rope or a spring from the air: to where the ray points if it is free, or else straight up.
func (t *Tools) hanging(from anchor, r Ray, free bool) []mgl64.Vec3 {
	c, hub := t.model.Solid(from.item), from.point
	if c.Shape.Kind == physics.Sphere {
		hub = c.Position
	}
	if point, ok := r.plane(hub, r.facing()); ok && free {
		return []mgl64.Vec3{from.point, tidyPoint(hub.Add(snapped(point.Sub(hub), t.options.Grid)))}
	}
	top := centreOf(&c)
	top[1] = c.Position.Y() + reach(c, up)
	return []mgl64.Vec3{tidyPoint(top), tidyPoint(top.Add(up.Mul(hangingLength)))}
}

// anchorAt returns the point of the solid along a ray, drawn to the middle of a face or the edge of a box if it is near.
func (m *Model) anchorAt(r Ray) anchor {
	hit, ok := r.cast(m.solidSurfaces())
	if !ok {
		return anchor{item: Nothing}
	}
	c := m.Solid(Item(hit.Tag))
	if c.Shape.Kind == physics.Sphere { // to the nearest of its six poles
		var pole mgl64.Vec3
		pole[steepestAxis(hit.Normal)] = math.Copysign(1, hit.Normal[steepestAxis(hit.Normal)])
		return anchor{Item(hit.Tag), tidyPoint(c.Position.Add(pole.Mul(c.Shape.Radius))), pole}
	}
	if shapes[c.Shape.Kind].stretch != nil { // it has no middle of a face to speak of
		return anchor{Item(hit.Tag), tidyPoint(hit.Point), tidyPoint(hit.Normal)}
	}
	toOwn := c.Orientation().Conjugate()
	own, normal := toOwn.Rotate(hit.Point.Sub(c.Position)), toOwn.Rotate(hit.Normal)
	_, half := c.Shape.Bounds(mgl64.QuatIdent())
	for axis, x := range own {
		switch near := min(anchorSnap, 0.4*half[axis]); {
		case math.Abs(normal[axis]) > 1e-6: // moving that way would leave the surface
		case math.Abs(x) < near:
			own[axis] = 0
		case half[axis]-math.Abs(x) < near && c.Shape.Kind == physics.Box:
			own[axis] = math.Copysign(half[axis], x)
		default:
			own[axis] = math.Round(x*100) / 100
		}
	}
	return anchor{Item(hit.Tag), tidyPoint(c.Position.Add(c.Orientation().Rotate(own))), tidyPoint(hit.Normal)}
}

// joinAt takes either click of Joining. The second makes the joint, and selects it.
func (t *Tools) joinAt(r Ray) error {
	if !t.Anchored() {
		first := t.model.anchorAt(r)
		if t.model.IsBackdrop(first.item) {
			return errNoBody
		}
		t.tool.anchor, t.selection.chosen = &first, only(Nothing)
		return nil
	}
	plan := t.PlanJoint(r)
	err := t.history.edit(func(d *draft) error { return d.addJoint(t.options.JointKind, plan) })
	if t.tool.anchor = nil; err == nil {
		t.selection.chosen = chosen{lead: Joint, joint: len(t.model.scene.Joints) - 1}
	}
	return err
}

// addJoint names a loose collider first, so that a hinge goes with it. If there is none, the smaller is made loose.
func (d *draft) addJoint(kind physics.JointKind, plan Plan) error {
	var tied group
	for _, item := range plan.Colliders {
		tied = append(tied, d.nameable(item))
	}
	if first, last := tied[0], tied[len(tied)-1]; first.Mass == 0 && (last.Mass > 0 || volume(last.Shape) < volume(first.Shape) && !isGround(&last)) {
		slices.Reverse(tied)
		slices.Reverse(plan.Colliders)
		slices.Reverse(plan.Points)
	}
	loosen(&tied[0])
	joint := file.Joint{Kind: kind, Points: plan.Points, Axis: plan.Axis}
	if fit := jointFacts[kind].fit; fit != nil {
		fit(&joint, tied[0].Mass)
	}
	for i, c := range tied {
		d.replace(plan.Colliders[i], c)
		joint.Between = append(joint.Between, c.Name)
	}
	d.after.rest.Joints = append(slices.Clip(d.scene.Joints), joint)
	return nil
}
