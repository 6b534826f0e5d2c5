package shape

import (
	"math"
	"sync"

	"github.com/cannonade3d/cannonade/physics/internal/mesh"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// ModelData returns the data of a model.
func ModelData(m *mesh.Model) *Data {
	d := dataAround(m.Vertices)
	d.Model = m
	d.parts = sync.OnceValue(func() (parts []Solid) {
		for _, part := range m.Solid().Parts {
			parts = append(parts, New(Hull, Size{Data: HullData(part)}, vec.V{}, vec.Identity()))
		}
		return parts
	})
	return d
}

// TerrainData returns the data of a terrain.
func TerrainData(f *mesh.Field) *Data {
	d := dataAround([]vec.V{f.Lo, f.Hi})
	d.Field = f
	return d
}

// Parts returns the hulls that stand for a filled model, at its origin and along its axes.
func (d *Data) Parts() []Solid { return d.parts() }

// Search visits the triangles of a model or a terrain that a probe may meet.
func (d *Data) Search(p *mesh.Probe, visit mesh.Visitor) {
	if d.Field != nil {
		d.Field.Search(p, visit)
	} else {
		d.Model.Search(p, visit)
	}
}

// Holds reports whether a point, along the solid's own axes, is within a meshed solid. A plain model has no inside.
func (s *Solid) Holds(p vec.V) bool {
	return s.Kind == Terrain && s.Data.Field.Holds(p) || s.Kind == Filled && s.Data.Model.Holds(p)
}

// Heart returns a point well inside a loose solid, along its own axes. A model's centre of mass may be outside it.
func (s *Solid) Heart() vec.V {
	switch s.Kind {
	case Box, Sphere, Cylinder, Capsule:
		return vec.V{}
	case Hull:
		return s.Data.Hull.Mass.Centre
	case Filled:
		return s.Data.Model.Solid().Parts[0].Mass.Centre
	default:
		return s.Mass().Centre
	}
}

func nearestOnModel(s Size, p vec.V) (float64, vec.V) { return s.Data.Model.Nearest(p) }

func nearestOnTerrain(s Size, p vec.V) (float64, vec.V) { return s.Data.Field.Nearest(p) }

func nearestOnFilled(s Size, p vec.V) (float64, vec.V) {
	distance, normal := s.Data.Model.Nearest(p)
	if s.Data.Model.Holds(p) {
		return -distance, normal.Neg()
	}
	return distance, normal
}

func supportOfData(s Size, d vec.V) vec.V {
	return s.Data.Lo.Add(s.Data.Hi).Add(signed(s.Data.Hi.Sub(s.Data.Lo), d)).Scale(0.5)
}

// extentsOfSurface gives it all the thickness that it could have, since nothing can push it through another body.
func extentsOfSurface(s Size) (thickness, bound float64) {
	return s.Data.Hi.Sub(s.Data.Lo).Len() / 2, s.Data.bound
}

func extentsOfFilled(s Size) (thickness, bound float64) {
	return s.Data.Parts()[0].Thickness, s.Data.bound
}

func massOfFilled(s Size) Mass { return s.Data.Model.Solid().Mass }

// rayOnMesh is Cast for a ray along the solid's own axes.
func (s *Solid) rayOnMesh(origin, direction vec.V, reach float64) (distance float64, normal vec.V, ok bool) {
	ray := mesh.Probe{Origin: origin, Travel: direction, Reach: min(reach, math.MaxFloat64)}
	var hit mesh.Triangle
	distance = ray.Reach
	s.Data.Search(&ray, func(t mesh.Triangle) float64 {
		if at := t.Ray(origin, direction); at >= 0 && at <= distance {
			distance, hit, ok = math.Abs(at), t, true
		}
		return distance
	})
	if !ok || s.Holds(origin) {
		return 0, normal, false
	}
	normal, _ = hit.Area().Direction()
	return distance, s.Axes.World(normal.Scale(-math.Copysign(1, normal.Dot(direction)))), true
}

// sphereCastOnMesh is SphereCast for each triangle near the sphere's way. As the solid sees it, that
// way is cut into straight pieces. Each triangle gets the whole sweep, so the cuts change no result.
func (s *Solid) sphereCastOnMesh(sweep *Sweep) (first CastHit, found bool) {
	const mostPieces, mostSag = 64, 0.1 // m
	start, duration := s.seenAt(sweep, sweep.From), sweep.To-sweep.From
	if duration < 0 {
		return first, false
	}
	if s.Holds(start) {
		still := *sweep
		still.To = still.From
		if touch, ok := s.advance(&still, nil); ok {
			return touch, true
		}
	}
	bend := sweep.Segment.MaxAcceleration() // m/s²
	if spin := sweep.Spin.Len(); spin > 0 {
		speed := sweep.Segment.PathVelocity(sweep.From).Sub(sweep.Velocity).Len() + bend*duration
		bend += spin * (2*speed + spin*(start.Sub(sweep.Arm).Len()+speed*duration))
	}
	pieces := max(1, min(math.Ceil(duration*math.Sqrt(bend/8/mostSag)), mostPieces))
	each := duration / pieces
	radius := sweep.Radius + bend*each*each/8
	for i := 0.0; i < pieces && !(found && first.Time < sweep.From+i*each); i++ {
		from, end := sweep.From+i*each, s.seenAt(sweep, sweep.From+(i+1)*each)
		probe := mesh.Probe{Origin: start, Travel: end.Sub(start), Half: vec.V{X: radius, Y: radius, Z: radius}, Reach: 1}
		reach := 1.0
		s.Data.Search(&probe, func(t mesh.Triangle) float64 {
			// Most triangles are passed on one side of their plane.
			area := t.Area()
			before, after, clearance := start.Sub(t.A).Dot(area), end.Sub(t.A).Dot(area), radius*(1+1e-6)+1e-9
			if before*after > 0 && min(before*before, after*after) > clearance*clearance*area.LenSq() {
				return reach
			}
			if touch, ok := s.advance(sweep, &t); ok && (!found || touch.Time < first.Time || touch.Time == first.Time && touch.Gap < first.Gap) {
				if first, found = touch, true; each > 0 {
					reach = max(0, min((touch.Time-from)/each+1e-9, 1))
				}
			}
			return reach
		})
		start = end
	}
	return first, found
}

// seenAt returns the sphere's centre at a time, along the solid's own axes.
func (s *Solid) seenAt(sweep *Sweep, time float64) vec.V {
	offset := sweep.Segment.Position(time).Sub(sweep.Pivot.AddScaled(sweep.Velocity, time-sweep.From))
	if sweep.Spin != (vec.V{}) {
		return sweep.Rotation.Turned(sweep.Spin.Scale(time - sweep.From)).Inverse().Rotate(offset).Add(sweep.Arm)
	}
	return s.Axes.Local(offset).Add(sweep.Arm)
}
