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

// Change makes the same change to each selected collider, or to the brush. It must replace a path's points, not alter them.
func Change(change func(*file.Collider)) Command {
	return changeLike(func(c *file.Collider, _ file.Collider) { change(c) })
}

// changeLike is Change that also gives the lead, as it was.
func changeLike(change func(c *file.Collider, lead file.Collider)) Command {
	return func(e *Editor) error {
		return e.Selection.restyle(func(g group) {
			for i := range g {
				change(&g[i], e.Selection.Solid())
			}
		})
	}
}

// Nudge moves the selection by a number of grid steps along each axis; with no grid a step is 10 cm.
func Nudge(steps mgl64.Vec3) Command {
	return func(e *Editor) error {
		by := steps.Mul(cmp.Or(e.Tools.options.Grid, 0.1))
		switch e.Selection.lead {
		case Brush:
			return errNoSelection
		case Joint:
			return e.Selection.changeJoint(func(j *file.Joint) {
				for i, point := range j.Points {
					j.Points[i] = tidyPoint(point.Add(by))
				}
			})
		default:
			return e.Selection.shift(by)
		}
	}
}

// MoveTo sets one coordinate of the lead's centre, or of the cannon's base. The rest of the selection keeps pace.
func MoveTo(axis int, metres float64) Command {
	return func(e *Editor) error {
		var by mgl64.Vec3
		switch lead := e.Selection.lead; lead {
		case Nothing, Joint:
			return e.Selection.needColliders()
		case Cannon:
			by[axis] = metres - e.Scene().Cannon.Position[axis]
		default:
			by[axis] = metres - e.Selection.Solid().Position[axis]
		}
		return e.Selection.shift(by)
	}
}

// Turn adds degrees to a collider's rotation about an axis: 0, 1 or 2 for x, y or z.
// Several colliders turn as one body, about the world's axis.
func Turn(axis int, degrees float64) Command {
	return func(e *Editor) error {
		if len(e.Selection.colliders) > 1 {
			return e.Selection.alter(func(g group) error {
				return g.standing(func() error { g.turn(Axes[axis], g.middle(), degrees); return nil })
			})
		}
		if err := e.Selection.needSolids(); err != nil {
			return err
		}
		return e.Do(TurnTo(axis, mgl64.RadToDeg(e.Selection.Solid().Rotation[axis])+degrees))
	}
}

// TurnTo sets the rotation of each selected collider about an axis.
func TurnTo(axis int, degrees float64) Command {
	return func(e *Editor) error {
		return e.Selection.reshape(func(c *file.Collider) error {
			c.Rotation[axis] = exactAngle(degrees)
			return nil
		})
	}
}

// Resize sets one of the Dimensions of each selected collider that has the shape of the lead.
func Resize(dimension int, metres float64) Command {
	return func(e *Editor) error {
		return e.Selection.reshape(func(c *file.Collider) error {
			if c.Shape.Kind != e.Selection.Solid().Shape.Kind {
				return nil
			}
			return resize(c, setting(dimension, metres))
		})
	}
}

// setting is the resizing of one dimension.
func setting(dimension int, metres float64) func(int, float64) float64 {
	return func(i int, was float64) float64 {
		if i == dimension {
			return metres
		}
		return was
	}
}

// Scale multiplies a collider's dimensions, to the nearest millimetre. Several colliders grow as one body.
func Scale(factor float64) Command {
	return func(e *Editor) error {
		if len(e.Selection.colliders) > 1 {
			return e.Selection.alter(func(g group) error { return g.standing(func() error { return g.scale(factor) }) })
		}
		return e.Selection.reshape(func(c *file.Collider) error {
			return resize(c, func(_ int, metres float64) float64 { return math.Round(metres*factor*1000) / 1000 })
		})
	}
}

// Rename gives the one selected collider a name that no other has. Its joints and goals follow.
func Rename(name string) Command {
	return func(e *Editor) error {
		if err := e.Selection.needColliders(); err != nil {
			return err
		}
		name = strings.TrimSpace(name)
		switch {
		case len(e.Selection.colliders) > 1:
			return errors.New("select one collider to name")
		case name == "":
			return errors.New("a collider needs a name")
		case name != e.Selection.Solid().Name && slices.ContainsFunc(e.Scene().Colliders, func(c file.Collider) bool { return c.Name == name }):
			return fmt.Errorf("another collider is already called %q", name)
		}
		return e.Do(Change(func(c *file.Collider) { c.Name = name }))
	}
}
