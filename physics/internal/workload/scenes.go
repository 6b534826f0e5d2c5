package workload

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

type v3 = mgl64.Vec3

// Standard is the workloads that the engines are compared on.
var Standard = []struct {
	Name   string
	Stands bool // its bodies should stay where they are
	Make   func() Workload
}{
	{"rain", false, func() Workload { return Rain(10_000, 1) }},
	{"balls", false, Balls},
	{"wall", true, Wall},
	{"pyramid", true, Pyramid},
	{"heap", false, Heap},
	{"siege", false, Siege},
	{"hills", false, Hills},
	{"rocks", false, Rocks},
}

// random is a linear congruential generator, which the Bullet peer has too.
type random uint32

func (r *random) within(half v3) (v v3) {
	for i := range v {
		*r = *r*1664525 + 1013904223
		v[i] = half[i] * (2*float64(*r>>8)/(1<<24) - 1)
	}
	return v
}

func box(mass float64, size, position v3, restitution float64) physics.BodyDef {
	return physics.BodyDef{
		Shape: physics.Shape{Kind: physics.Box, Size: size}, Position: position,
		Mass: mass, Material: physics.Material{Restitution: restitution, Friction: 0.5},
	}
}

func shell(mass, radius float64, position, velocity v3, restitution float64) physics.BodyDef {
	def := box(mass, v3{}, position, restitution)
	def.Shape, def.Shell, def.Velocity = physics.Shape{Kind: physics.Sphere, Radius: radius}, true, velocity
	return def
}

func ground(restitution float64) physics.BodyDef {
	return box(0, v3{200, 1, 200}, v3{0, -0.5, 0}, restitution)
}

func awake(def physics.BodyDef) physics.BodyDef {
	def.NeverSleep = true
	return def
}

// Field is the ground and a hundred fixed blocks.
func Field(centre v3) Workload {
	w := Workload{ground(0.5)}
	w[0].Position = w[0].Position.Add(centre)
	for i := range 100 {
		w = append(w, box(0, v3{2, 2, 2}, centre.Add(v3{float64(i%10*8 - 36), 1, float64(i/10*8 - 36)}), 0.5))
	}
	return w
}

func fieldCentre(field int) v3 { return v3{float64(field % 4 * 250), 0, float64(field / 4 * 250)} }

// Rain drops shells on a Field from a jittered grid, 50 by 50 to a layer.
// With more than one field, copies of it lie side by side, so the density stays the same.
func Rain(shells, fields int) (w Workload) {
	r := random(1)
	for field := range fields {
		centre := fieldCentre(field)
		w = append(w, Field(centre)...)
		for i := range shells {
			at := centre.Add(v3{float64(i%50) - 24.5, float64(5 + i/2500), float64(i/50%50) - 24.5})
			w = append(w, shell(1, 0.1, at.Add(r.within(v3{0.25, 0.25, 0.25})), r.within(v3{5, 5, 5}), 0.5))
		}
	}
	return w
}

// Balls is the rain of 10,000 again, with ordinary loose spheres.
func Balls() Workload {
	w := Rain(10_000, 1)
	for i := range w {
		w[i].Shell = false
	}
	return w
}

// Wall stands ten walls of 10 by 10 touching cubes, awake.
func Wall() Workload {
	w := Workload{ground(0)}
	for i := range 1000 {
		w = append(w, awake(box(1, v3{0.5, 0.5, 0.5}, v3{float64(i%10)*0.5 - 2.25, float64(i/10%10)*0.5 + 0.25, float64(i/100*4 - 18)}, 0)))
	}
	return w
}

// Pyramid stands 820 cubes, 40 high, as one island, awake.
func Pyramid() Workload {
	w := Workload{ground(0)}
	for row := range 40 {
		for i := range 40 - row {
			w = append(w, awake(box(100, v3{1, 1, 1}, v3{float64(i) + float64(row)/2 - 19.5, float64(row) + 0.5, 0}, 0)))
		}
	}
	return w
}

// pen is the ground, and walls around 6 m square of it.
func pen(restitution float64) Workload {
	w := Workload{ground(restitution)}
	for _, side := range []float64{-3.5, 3.5} {
		w = append(w, box(0, v3{1, 30, 8}, v3{side, 15, 0}, restitution))
	}
	for _, side := range []float64{-3.5, 3.5} {
		w = append(w, box(0, v3{8, 30, 1}, v3{0, 15, side}, restitution))
	}
	return w
}

// Heap drops 3,000 shells into a pen, where they lie awake.
func Heap() Workload {
	w, r := pen(0.2), random(1)
	for i := range 3000 {
		at := v3{float64(i%10)*0.55 - 2.475, 1 + float64(i/100)*0.55, float64(i/10%10)*0.55 - 2.475}
		w = append(w, awake(shell(1, 0.2, at.Add(r.within(v3{0.05, 0.05, 0.05})), v3{}, 0.2)))
	}
	return w
}

// Siege fires four heavy shells at each of five bonded walls of 200 bricks. The rubble may sleep.
func Siege() Workload {
	w := Workload{box(0, v3{600, 1, 600}, v3{0, -0.5, 0}, 0)}
	for x := -60.0; x <= 60; x += 30 {
		for i := range 200 {
			row := i / 20
			w = append(w, box(10, v3{1, 0.5, 0.5}, v3{x + float64(i%20) + float64(row%2)*0.5 - 10, float64(row)*0.5 + 0.25, 0}, 0))
		}
		for i := 0.0; i < 4; i++ {
			w = append(w, shell(200, 0.4, v3{x + i*4.3 - 7, 1.5, 10 + i*3}, v3{0, 2 + i, -25}, 0))
		}
	}
	return w
}

// Stacks stands cubes in towers of ten, 2 m apart, awake.
func Stacks(cubes int) Workload {
	w := Workload{ground(0)}
	for i := range cubes {
		w = append(w, awake(box(1, v3{0.5, 0.5, 0.5}, v3{float64(i/10%60*2 - 60), float64(i%10)*0.5 + 0.25, float64(i/600*2 - 60)}, 0)))
	}
	return w
}

// Sensed rains 3,000 shells through 300 sensors on each of some fields.
func Sensed(fields int) Workload {
	w := Rain(3000, fields)
	for i := range 300 * fields {
		def := box(0, v3{1, 1, 1}, fieldCentre(i/300).Add(v3{float64(i%20)*2.5 - 24, 1, float64(i%300/20)*3 - 21}), 0)
		def.Sensor = true
		w = append(w, def)
	}
	return w
}
