package app

import (
	"cmp"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// A key moves the pointer by picture heights: a little at first, and more while it is held.
const (
	leastStride, mostStride = 0.004, 0.03
	keyRepeat               = 150 * time.Millisecond
)

var strides = map[action.Action]Place{action.PointLeft: {-1, 0}, action.PointRight: {1, 0}, action.PointUp: {0, -1}, action.PointDown: {0, 1}}

// keyPointer turns keys into what a mouse would do in the world, as fingers does for touches.
type keyPointer struct {
	app    *App
	at     Place // it is shown until the mouse moves the pointer from here
	stride float64
	since  time.Time
	target int // the last that was picked, from 1
}

// shown returns nil unless the pointer is where the keys have put it.
func (k *keyPointer) shown() *ui.Point {
	if k.since.IsZero() || k.at != k.app.mouse.at {
		return nil
	}
	return (*ui.Point)(&k.at)
}

func (k *keyPointer) do(asked action.Request) (bool, error) {
	a := k.app
	switch key, _ := asked.(action.Action); key {
	case action.PointLeft, action.PointRight, action.PointUp, action.PointDown:
		if k.stride = mgl64.Clamp(1.2*k.stride, leastStride, mostStride); a.platform.Now().Sub(k.since) > keyRepeat {
			k.stride = leastStride
		}
		from := k.start()
		k.move(Place{from.X + strides[key].X*k.stride/a.display.aspect(), from.Y + strides[key].Y*k.stride})
	case action.PointNext:
		if targets := k.targets(); len(targets) > 0 {
			k.target = k.target%len(targets) + 1
			k.move(targets[k.target-1])
		}
	case action.PointClick, action.PointHold:
		k.move(k.start())
		held := a.mouse.down
		if !held {
			a.Handle(Event{Kind: Pressed})
		}
		if held || key == action.PointClick {
			a.Handle(Event{Kind: Released})
		}
	default:
		return false, nil
	}
	return true, nil
}

// start is where the pointer is or, if that is not in the world, what is aimed at.
func (k *keyPointer) start() Place {
	a := k.app
	if a.free() || k.shown() != nil {
		return a.mouse.at
	}
	if target := a.session.World().Aim().Target; target != nil && !a.bench.open {
		if at, seen := k.place(target.Point); seen {
			return at
		}
	}
	return Place{0.5, 0.5}
}

func (k *keyPointer) move(to Place) {
	k.at, k.since = Place{mgl64.Clamp(to.X, 0, 1), mgl64.Clamp(to.Y, 0, 1)}, k.app.platform.Now()
	k.app.Handle(Event{Kind: Moved, At: k.at})
}

// place is where the player's own camera shows a point, unless a card hides it.
func (k *keyPointer) place(point mgl64.Vec3) (at Place, seen bool) {
	a := k.app
	at.X, at.Y, seen = a.eye.rig.Camera(a.display.aspect()).Project(point)
	return at, seen && at.inside() && !a.ui.Covers(ui.Point{X: at.X * a.ui.Screen.W, Y: at.Y * a.ui.Screen.H})
}

// targets is the middles of the colliders in view, from the nearest to the cannon, and one for each name.
func (k *keyPointer) targets() (places []Place) {
	a := k.app
	world, scene := a.session.World(), a.session.World().Scene()
	if a.bench.open {
		scene = a.files.document.Scene()
	}
	var points []mgl64.Vec3
	named := map[string]bool{}
	for i := range scene.Colliders {
		name, point := scene.Colliders[i].Name, scene.Colliders[i].Position
		if !a.bench.open {
			point = world.Entity(i).Position
		}
		if _, seen := k.place(point); seen && (name == "" || !named[name]) {
			named[name], points = true, append(points, point)
		}
	}
	slices.SortStableFunc(points, func(p, q mgl64.Vec3) int { return cmp.Compare(p.Sub(world.Pivot()).Len(), q.Sub(world.Pivot()).Len()) })
	for _, point := range points {
		at, _ := k.place(point)
		places = append(places, at)
	}
	return places
}
