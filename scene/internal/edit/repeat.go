package edit

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Layout is how the copies that one drag makes are set out.
type Layout uint8

// The layouts.
const (
	Row Layout = iota
	Wall
	Tower
	Pile // a wall with one fewer in each course
	layoutCount
)

const (
	mostCopies = 2000 // colliders from one drag, as a drag toward the horizon would make any number
	widestGap  = 100  // m
	rowTurn    = 15   // degrees between the directions that a row snaps to
)

// Repeat takes up Repeating or, if a drag would already make copies, the next Layout.
func Repeat(e *Editor) error {
	if e.History.endDrag(); e.Tools.tool.Tool == Repeating || e.Selection.lead == Brush {
		e.Tools.options.Layout = (e.Tools.options.Layout + 1) % layoutCount
	} else {
		e.Tools.use(Repeating)
	}
	return nil
}

// stack is the extent of some copies.
type stack struct {
	heading          float64 // degrees about y, from the original's own x to the direction in which they run
	columns, courses int
}

// repeater sets out the copies of a group during a drag.
type repeater struct {
	Options
	history   *History
	items     []Item // the originals; none for the brush, whose first copy is new as well
	originals group
	yaw       float64        // radians: of the original that is held
	held      mgl64.Vec3     // the point of it that the pointer took
	land      *physics.World // the grounds, if the originals stand on a terrain
	last      stack
}

// beginLaying places the brush, and lets a drag make more of it.
func (t *Tools) beginLaying(r Ray) error {
	ghost, pointed, ok := t.ghost(r)
	if !ok {
		return errNoSurface
	}
	p := &repeater{Options: t.options, history: t.history, originals: group{ghost}, yaw: t.selection.brush.Rotation.Y(), held: pointed.Point}
	if t.model.isLandAt(pointed) {
		p.land, p.originals[0].Rotation = t.model.grounds(), t.selection.brush.Rotation // each copy takes its own slope
	}
	t.history.gesture = &gesture{follow: p.follow}
	t.selection.nextRock()
	return p.lay(stack{columns: 1, courses: 1})
}

// beginRepeating takes hold of the collider along a ray, and of all that is selected with it.
func (t *Tools) beginRepeating(r Ray) error {
	if item := t.model.Pick(r); t.model.IsBackdrop(item) || item == Cannon {
		return fmt.Errorf("%w, and drag to make copies of it", errNoBody)
	}
	item, held := t.selection.grasp(r)
	p := &repeater{Options: t.options, history: t.history, items: t.selection.colliders, yaw: t.model.Solid(item).Rotation.Y(), held: held, last: stack{columns: 1, courses: 1}}
	p.originals = t.selection.solids()
	if under, ok := (Ray{p.originals.middle(), down}).cast(t.model.grounds()); ok && t.model.isLandAt(under) {
		p.land = t.model.grounds()
	}
	t.history.gesture = &gesture{follow: p.follow}
	return nil
}

func (p *repeater) direction(heading float64) mgl64.Vec3 {
	sin, cos := math.Sincos(p.yaw + mgl64.DegToRad(heading))
	return mgl64.Vec3{cos, 0, -sin}
}

func (p *repeater) follow(r Ray) error {
	measure := p.upright
	if p.Layout == Row {
		measure = p.level
	}
	s, ok := measure(r)
	most := max(mostCopies/len(p.originals), 2)
	s.courses = min(s.courses, most)
	s.columns = min(s.columns, most/max(s.courses, 1))
	if s.columns == 1 {
		s.heading = 0
	}
	if !ok || s == p.last {
		return nil
	}
	return p.lay(s)
}

// level measures a row, on the level of the point held.
func (p *repeater) level(r Ray) (stack, bool) {
	point, ok := r.plane(p.held, up)
	if p.land != nil && p.items == nil {
		if hit, onLand := r.cast(p.land); onLand {
			point, ok = mgl64.Vec3{hit.Point.X(), p.held.Y(), hit.Point.Z()}, true
		}
	}
	way := point.Sub(p.held)
	heading := mgl64.RadToDeg(math.Atan2(way.Dot(p.direction(90)), way.Dot(p.direction(0))))
	if square := math.Round(heading/90) * 90; math.Abs(heading-square) < 0.8*rowTurn { // which is the most wanted
		heading = square
	} else if p.Grid > 0 {
		heading = math.Round(heading/rowTurn) * rowTurn
	}
	heading = math.Round(heading)
	return stack{heading, countWithin(way.Len(), p.turned(heading).span(p.direction(heading))+p.Gap), 1}, ok
}

// upright measures a wall, a tower or a pile, along whichever side of the original faces the eye more.
func (p *repeater) upright(r Ray) (s stack, ok bool) {
	if math.Abs(r.Origin.Sub(p.held).Dot(p.direction(0))) > math.Abs(r.Origin.Sub(p.held).Dot(p.direction(90))) {
		s.heading = 90
	}
	point, ok := r.plane(p.held, p.direction(s.heading+90))
	way, height := point.Sub(p.held), p.originals.span(up)
	if p.items == nil { // the brush is held by its foot
		way[1] -= height / 2
	}
	length := way.Dot(p.direction(s.heading))
	if length < 0 {
		s.heading += 180
	}
	s.columns, s.courses = countWithin(math.Abs(length), p.originals.span(p.direction(s.heading))+p.Gap), countWithin(way.Y(), height)
	switch p.Layout {
	case Tower:
		s.columns = 1
	case Pile:
		s.columns = min(max(s.columns, s.courses), int(math.Sqrt(mostCopies/float64(len(p.originals))))+1)
		s.courses = s.columns
	default:
	}
	return s, ok
}

// countWithin is how many things, a pitch apart, reach a length from the first.
func countWithin(length, pitch float64) int {
	return 1 + int(mgl64.Clamp(math.Round(length/pitch), 0, mostCopies))
}

// turned returns the originals, but the brush squared to its row, as dominoes must be.
func (p *repeater) turned(heading float64) group {
	if p.items != nil || math.Remainder(heading, 90) == 0 {
		return p.originals
	}
	c := p.originals[0]
	c.Rotation[1] = exactAngle(mgl64.RadToDeg(c.Rotation[1]) + math.Remainder(heading, 90))
	return group{c}
}

func (p *repeater) lay(s stack) error {
	p.last = s
	originals, along := p.turned(s.heading), p.direction(s.heading)
	across, rise := along.Mul(originals.span(along)+p.Gap), up.Mul(originals.span(up))
	var offsets []mgl64.Vec3
	for course := range s.courses {
		inset := 0
		if p.Layout == Pile {
			inset = course
		}
		for column := range s.columns - inset {
			offsets = append(offsets, across.Mul(float64(column)+float64(inset)/2).Add(rise.Mul(float64(course))))
		}
	}
	if p.items != nil {
		offsets = slices.Delete(offsets, 0, 1)
	}
	return p.history.revise(func() error {
		return p.history.edit(func(d *draft) error {
			for i, item := range p.items { // unchanged, but selected with their copies
				d.replace(item, originals[i])
			}
			d.addCopies(originals, offsets)
			if shell := &d.after.rest.Shell; p.items == nil && originals[0].Explosive > 0 && shell.Blast == 0 && shell.Mass <= file.New().Shell.Mass {
				shell.Blast = buildersBlast
			}
			if p.land != nil {
				p.followLand(d, originals, offsets)
			}
			return nil
		})
	})
}

// followLand moves each of a draft's copies by as much as the land under it differs. Those of the brush settle there as a click would put them.
func (p *repeater) followLand(d *draft, originals group, offsets []mgl64.Vec3) {
	m, copies := p.history.model, d.after.colliders[len(p.items):]
	under := func(offset mgl64.Vec3) (physics.Hit, bool) {
		return Ray{originals.middle().Add(offset).Add(up.Mul(floorRange)), down}.cast(p.land)
	}
	first, _ := under(mgl64.Vec3{})
	settled := map[[2]float64]file.Collider{} // the lowest of each column
	for i := range copies {
		c, offset := &copies[i].Collider, offsets[i/len(originals)]
		hit, ok := under(offset)
		if column := [2]float64{offset.X(), offset.Z()}; ok && p.items == nil {
			base, known := settled[column]
			if !known {
				base = m.leaned(originals[0], up, hit)
				base.Position = m.restOnCurve(base, hit, 0)
				settled[column] = base
			}
			lean := base.Orientation().Mul(c.Orientation().Conjugate())
			c.Position, c.Rotation = tidyPoint(base.Position.Add(lean.Rotate(up.Mul(offset.Y())))), base.Rotation
		} else if ok && len(d.after.rest.Joints) == len(d.scene.Joints) { // a copied joint has its place already
			*c = moved(*c, tidyPoint(c.Position.Add(up.Mul(hit.Point.Y()-first.Point.Y()))))
		}
	}
}
