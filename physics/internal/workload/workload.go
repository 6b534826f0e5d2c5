// Package workload is the scenes of the benchmarks. Each is built through the public API,
// and can be written as text, so that other engines play it body for body.
package workload

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// Steps is how long a workload runs.
const Steps = 600

// Workload is bodies under a gravity of 10 m/s², all with a friction of 0.5.
type Workload []physics.BodyDef

// String returns one line for each body:
//
//	kind mass size(3) position(3) velocity(3) restitution may_sleep
//
// A round shape's size is its diameter and height, a mass of 0 is fixed, and a shell is a ball with continuous collision.
// A hull and a model go on with a count and their points, a model then with its triangles, and a terrain with its heights.
func (w Workload) String() string {
	var text strings.Builder
	for _, def := range w {
		s, maySleep := def.Shape, 1
		kind, size := s.Kind.String(), s.Size
		if d := 2 * s.Radius; d > 0 {
			size = mgl64.Vec3{d, max(d, s.Height), d}
		}
		if def.Shell {
			kind = "shell"
		}
		if def.NeverSleep {
			maySleep = 0
		}
		p, v := def.Position, def.Velocity
		fmt.Fprintln(&text, kind, def.Mass, size[0], size[1], size[2], p[0], p[1], p[2], v[0], v[1], v[2], def.Material.Restitution, maySleep)
		writeGeometry(&text, s)
	}
	return text.String()
}

func writeGeometry(text *strings.Builder, s physics.Shape) {
	switch columns, rows := s.Grid(); s.Kind {
	case physics.Hull:
		writeTriples(text, s.Points())
	case physics.Model:
		vertices, triangles := s.Mesh()
		writeTriples(text, vertices)
		writeTriples(text, triangles)
	case physics.Terrain:
		fmt.Fprintln(text, columns)
		for i := range columns * rows {
			fmt.Fprintln(text, s.Level(i%columns, i/columns))
		}
	default:
	}
}

func writeTriples[T ~[3]E, E int32 | float64](text *strings.Builder, all []T) {
	fmt.Fprintln(text, len(all))
	for _, t := range all {
		fmt.Fprintln(text, t[0], t[1], t[2])
	}
}

// Plain reports whether it has only boxes and spheres, which are all that the Bullet peer knows.
func (w Workload) Plain() bool {
	return !slices.ContainsFunc(w, func(def physics.BodyDef) bool { return def.Shape.Kind > physics.Sphere })
}

// Scene is a world with the loose bodies that a workload put into it.
type Scene struct {
	*physics.World
	start []physics.BodyState
}

// Build makes the world.
func (w Workload) Build(threads int) (*Scene, error) {
	world, err := physics.NewWorld(physics.WorldDef{Flight: flight.Model{Gravity: 10}, Threads: threads})
	if err != nil {
		return nil, err
	}
	for i, def := range w {
		if _, err := world.Add(def); err != nil {
			return nil, fmt.Errorf("body %d: %w", i, err)
		}
	}
	return &Scene{world, world.AppendStates(nil)}, nil
}

// Drift returns the farthest, in m, that any loose body is from where it started.
func (s *Scene) Drift() (drift float64) {
	for i, state := range s.AppendStates(nil) {
		drift = max(drift, state.Position.Sub(s.start[i].Position).Len())
	}
	return drift
}

// Lost counts the loose bodies whose centre is below the top of the ground.
func (s *Scene) Lost() (lost int) {
	for _, state := range s.AppendStates(nil) {
		if state.Position.Y() < 0 {
			lost++
		}
	}
	return lost
}

// LiveBytes returns the size of the heap, once the garbage is collected.
func LiveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}
