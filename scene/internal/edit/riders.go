package edit

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// rider is something that goes up and down with the land, since it stands on a ground or on something that does.
type rider struct {
	item Item
	foot *foot
}

// foot is where the lowest of a stack stands.
type foot struct {
	corners []mgl64.Vec3
	loose   bool    // so that it rests on the highest of them; a fixed one goes down to the lowest
	floor   float64 // the height of the ground there, but for any terrain
}

// level is the height at which a foot stands, with a terrain or with none.
func (f *foot) level(terrain *file.Collider) float64 {
	low, high := math.Inf(1), math.Inf(-1)
	for _, corner := range f.corners {
		height := f.floor
		if terrain != nil {
			own, size := terrain.Orientation().Conjugate().Rotate(corner.Sub(terrain.Position)), terrain.Shape.Size
			if math.Abs(own.X()) <= size.X()/2 && math.Abs(own.Z()) <= size.Z()/2 {
				height = max(height, terrain.Position.Y()+terrain.Shape.HeightAt(own.X(), own.Z()))
			}
		}
		low, high = min(low, height), max(high, height)
	}
	if f.loose {
		return high
	}
	return low
}

// riders lists them, with the cannon.
func (m *Model) riders() (riders []rider) {
	const hover = 0.3  // m of air under a thing that still counts as standing
	const probe = 1e-3 // m
	type standing struct {
		item      Item
		low, high mgl64.Vec3
	}
	var all []standing
	for item := Cannon; int(item) < len(m.scene.Colliders); item++ {
		if m.IsBackdrop(item) || item == Cannon && m.scene.Lab.On {
			continue
		}
		if c := m.Solid(item); !c.Liquid {
			low, high := c.Shape.Bounds(c.Orientation())
			all = append(all, standing{item, c.Position.Add(low), c.Position.Add(high)})
		}
	}
	slices.SortStableFunc(all, func(a, b standing) int { return cmp.Compare(a.low.Y(), b.low.Y()) })
	feet := map[Item]*foot{}
	slabs := worldOf(m.scene.Colliders, func(item Item) bool { return m.IsBackdrop(item) && !isLand(m.Solid(item)) && !m.Solid(item).Liquid })
	for _, each := range all {
		middle, half := each.low.Add(each.high).Mul(0.5), each.high.Sub(each.low).Mul(0.5)
		middle[1] = each.low.Y() - 2*probe
		f := &foot{corners: []mgl64.Vec3{middle}, loose: m.Solid(each.item).Mass > 0, floor: math.Inf(-1)}
		for i := 0; i < 4 && each.item != Cannon; i++ {
			f.corners = append(f.corners, middle.Add(mgl64.Vec3{half.X() * (float64(i&1) - 0.5) * 1.8, 0, half.Z() * (float64(i>>1) - 0.5) * 1.8}))
		}
		for _, corner := range f.corners {
			under, stands := m.solidSurfaces().CastSphere(corner, down, probe, hover) // which, unlike a ray, meets what it starts in
			if !stands {
				continue
			}
			if feet[each.item] = feet[Item(under.Tag)]; m.IsBackdrop(Item(under.Tag)) {
				if slab, has := (Ray{middle.Add(up.Mul(hover)), down}).cast(slabs); has {
					f.floor = slab.Point.Y()
				}
				feet[each.item] = f
			}
			if feet[each.item] != nil {
				riders = append(riders, rider{each.item, feet[each.item]})
				break
			}
		}
	}
	return riders
}

// reland replaces a terrain, or adds one in place of Nothing. What stood where the ground has changed keeps its footing.
func (d *draft) reland(item Item, terrain file.Collider, riders []rider) {
	if item == Nothing {
		d.replaceAll(d.carry(nil, &terrain, riders))
		d.addNamed(terrain)
		return
	}
	items, solids := d.carry(&d.scene.Colliders[item], &terrain, riders)
	d.replaceAll(append(items, item), append(solids, terrain))
}

// carry takes the cannon from one terrain, or none, to another, and returns the other riders that move, as they will be.
func (d *draft) carry(from, to *file.Collider, riders []rider) (items []Item, solids group) {
	for _, r := range riders {
		rise := up.Mul(r.foot.level(to) - r.foot.level(from))
		switch {
		case !(math.Abs(rise.Y()) > 1e-6 && math.Abs(rise.Y()) < physics.MaxDimension): // with no ground at all it is not finite
		case r.item == Cannon:
			d.after.rest.Cannon.Position = tidyPoint(d.scene.Cannon.Position.Add(rise))
		default:
			c := d.scene.Colliders[r.item]
			items, solids = append(items, r.item), append(solids, moved(c, tidyPoint(c.Position.Add(rise))))
		}
	}
	return items, solids
}
