package sim

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

const (
	fallDepth     = 30.0   // m under the lowest collider at which a body has left the world
	strayDistance = 2000.0 // m to the side of the colliders, likewise; and above them, with no gravity
)

// extent is a box around a scene.
type extent struct {
	low, high mgl64.Vec3
	sag       float64 // m by which joints may let a body down, out of the box
}

func (e *extent) include(point mgl64.Vec3) {
	for axis, x := range point {
		e.low[axis], e.high[axis] = min(e.low[axis], x), max(e.high[axis], x)
	}
}

func extentOf(s *file.Scene) extent {
	e := extent{low: s.Cannon.Position, high: s.Cannon.Position}
	e.include(file.Bases(s)[1])
	for _, collider := range s.Colliders {
		low, high := collider.Shape.Bounds(collider.Orientation())
		if collider.Mass == 0 && collider.Spin != (mgl64.Vec3{}) {
			middle, half := file.Middle(collider.Shape)
			high = mgl64.Vec3{1, 1, 1}.Mul(middle.Len() + half.Len())
			low = high.Mul(-1)
		}
		for _, centre := range append([]mgl64.Vec3{collider.Position}, collider.Path.Points...) {
			e.include(centre.Add(low))
			e.include(centre.Add(high))
		}
	}
	e.includeJoints(s)
	return e
}

// includeJoints allows for the worst: that all the joints hang in one chain.
func (e *extent) includeJoints(s *file.Scene) {
	ties, _ := file.TiesOf(s) // the scene is valid
	for i, joint := range s.Joints {
		def := file.JointDef(joint)
		e.sag += max(def.Length, def.PointA.Sub(def.PointB).Len(), -def.MinTravel, def.MaxTravel)
		for end, point := range [...]mgl64.Vec3{def.PointA, def.PointB} {
			e.include(point)
			if ties[i][end] < 0 || s.Colliders[ties[i][end]].Mass == 0 {
				continue
			}
			body := &s.Colliders[ties[i][end]]
			if e.sag += body.Position.Sub(point).Len(); joint.Kind == physics.Spring {
				e.sag += 2 * body.Mass * s.World.Gravity / joint.Stiffness
			}
		}
	}
	e.sag = min(e.sag, strayDistance)
}

// Bounds returns the corners of a box around the cannon, the joints and all the colliders,
// wherever their paths and turning take them.
func (s *Simulation) Bounds() (low, high mgl64.Vec3) { return s.extent.low, s.extent.high }

// Inside reports whether a point is in the world. Bodies that leave it are removed.
func (s *Simulation) Inside(point mgl64.Vec3) bool {
	low, high := &s.extent.low, &s.extent.high
	ceiling := math.Inf(1) // what goes up comes down
	if s.settings.World.Gravity == 0 {
		ceiling = high[1] + strayDistance
	}
	return point[1] > low[1]-fallDepth-s.extent.sag && point[1] < ceiling &&
		point[0] > low[0]-strayDistance && point[0] < high[0]+strayDistance &&
		point[2] > low[2]-strayDistance && point[2] < high[2]+strayDistance
}

// CheckInside says why a point is not in the world, if so.
func (s *Simulation) CheckInside(point mgl64.Vec3) error {
	if s.Inside(point) {
		return nil
	}
	return fmt.Errorf("%v is outside the world, which ends %g m under the colliders and %g m beside them", point, fallDepth, strayDistance)
}
