package workload

// Rays is a set of rays toward the middle 100 m of a workload's ground.
type Rays struct {
	scene               *Scene
	origins, directions [RayCount]v3
}

// RayCount is how many rays Cast casts.
const RayCount = 200_000

// NewRays chooses the rays, which start 5 to 25 m up.
func NewRays(w Workload) (*Rays, error) {
	scene, err := w.Build(1)
	if err != nil {
		return nil, err
	}
	rays, r := &Rays{scene: scene}, random(1)
	for i := range RayCount {
		rays.origins[i] = v3{0, 15, 0}.Add(r.within(v3{50, 10, 50}))
		rays.directions[i] = r.within(v3{50, 0, 50}).Sub(rays.origins[i])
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
