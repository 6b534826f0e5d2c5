// Package workload builds the scenes of bullet_peer.cpp, body for body, through the public API.
package workload

import (
	"fmt"
	"runtime"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// Steps is how long the rain and the wall run.
const Steps = 600

// Scene is a world with the loose bodies that a workload put into it.
type Scene struct {
	*physics.World
	start []physics.BodyState
}

// random is the peer's generator.
type random uint32

func (r *random) within(half mgl64.Vec3) (v mgl64.Vec3) {
	for i := range v {
		*r = *r*1664525 + 1013904223
		v[i] = half[i] * (2*float64(*r>>8)/(1<<24) - 1)
	}
	return v
}

var material = physics.Material{Restitution: 0.5, Friction: 0.5}

func box(size, position mgl64.Vec3) physics.BodyDef {
	return physics.BodyDef{Shape: physics.Shape{Kind: physics.Box, Size: size}, Position: position, Material: material}
}

func ground(centre mgl64.Vec3) physics.BodyDef {
	return box(mgl64.Vec3{200, 1, 200}, centre.Add(mgl64.Vec3{0, -0.5, 0}))
}

func appendField(defs []physics.BodyDef, centre mgl64.Vec3) []physics.BodyDef {
	defs = append(defs, ground(centre))
	for i := range 100 {
		defs = append(defs, box(mgl64.Vec3{2, 2, 2}, centre.Add(mgl64.Vec3{float64(i%10*8 - 36), 1, float64(i/10*8 - 36)})))
	}
	return defs
}

func build(defs []physics.BodyDef, threads int) (*Scene, error) {
	world, err := physics.NewWorld(physics.WorldDef{Flight: flight.Model{Gravity: 10}, Threads: threads})
	if err != nil {
		return nil, err
	}
	for i, def := range defs {
		if _, err := world.Add(def); err != nil {
			return nil, fmt.Errorf("body %d: %w", i, err)
		}
	}
	return &Scene{world, world.AppendStates(nil)}, nil
}

// Rain drops shells on a hundred blocks from a jittered grid, 50 by 50 to a layer.
// With more than one field, copies of it lie side by side, so the density stays the same.
func Rain(shells, fields, threads int) (*Scene, error) {
	var defs []physics.BodyDef
	r := random(1)
	for field := range fields {
		centre := mgl64.Vec3{float64(field % 4 * 250), 0, float64(field / 4 * 250)}
		defs = appendField(defs, centre)
		for i := range shells {
			at := centre.Add(mgl64.Vec3{float64(i%50) - 24.5, float64(5 + i/2500), float64(i/50%50) - 24.5})
			defs = append(defs, physics.BodyDef{
				Shape: physics.Shape{Kind: physics.Sphere, Radius: 0.1}, Shell: true, Mass: 1, Material: material,
				Position: at.Add(r.within(mgl64.Vec3{0.25, 0.25, 0.25})), Velocity: r.within(mgl64.Vec3{5, 5, 5}),
			})
		}
	}
	return build(defs, threads)
}

// Wall stands ten walls of 10 by 10 touching cubes that neither bounce nor sleep.
func Wall() (*Scene, error) {
	defs := []physics.BodyDef{ground(mgl64.Vec3{})}
	defs[0].Material.Restitution = 0 // Bullet multiplies the two sides, where we take their mean
	for i := range 1000 {
		cube := box(mgl64.Vec3{0.5, 0.5, 0.5}, mgl64.Vec3{float64(i%10)*0.5 - 2.25, float64(i/10%10)*0.5 + 0.25, float64(i/100*4 - 18)})
		cube.Mass, cube.Material.Restitution, cube.NeverSleep = 1, 0, true
		defs = append(defs, cube)
	}
	return build(defs, 1)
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

// Rays is a set of rays toward the ground among the blocks of the rain.
type Rays struct {
	scene               *Scene
	origins, directions [RayCount]mgl64.Vec3
}

// RayCount is how many rays Cast casts.
const RayCount = 200_000

// NewRays chooses the rays, which start 5 to 25 m up.
func NewRays() (*Rays, error) {
	scene, err := build(appendField(nil, mgl64.Vec3{}), 1)
	if err != nil {
		return nil, err
	}
	rays, r := &Rays{scene: scene}, random(1)
	for i := range RayCount {
		rays.origins[i] = mgl64.Vec3{0, 15, 0}.Add(r.within(mgl64.Vec3{50, 10, 50}))
		rays.directions[i] = r.within(mgl64.Vec3{50, 0, 50}).Sub(rays.origins[i])
	}
	return rays, nil
}

// Cast returns how many rays hit within 200 m, and the mean distance of the hits.
func (r *Rays) Cast() (hits int, meanDistance float64) {
	for i := range RayCount {
		if hit, ok := r.scene.CastRay(r.origins[i], r.directions[i], 200); ok {
			hits++
			meanDistance += hit.Distance
		}
	}
	return hits, meanDistance / float64(hits)
}
