package workload

import (
	"math"

	"github.com/cannonade3d/cannonade/physics"
)

// swell is rolling ground, from 0 to 4 m high.
func swell(x, z float64) float64 {
	return 2 + 1.5*math.Sin(x/5)*math.Cos(z/6) + 0.5*math.Sin(x/1.7+z/2.3)
}

// made is for shapes whose numbers are all in this file.
func made(s physics.Shape, err error) physics.Shape {
	if err != nil {
		panic(err)
	}
	return s
}

// rock is the hull of 16 points on an ellipsoid, 0.5 m long at most.
func (r *random) rock() physics.Shape {
	points := make([]v3, 16)
	for i := range points {
		p := r.within(v3{1, 1, 1}).Normalize()
		points[i] = v3{0.25 * p[0], 0.2 * p[1], 0.23 * p[2]}
	}
	return made(physics.NewHull(points))
}

// Hills throws 2,000 boxes, balls, capsules, cylinders and rocks on a bowl of hills with 257 by 257 heights, 1 m apart. They stay awake.
func Hills() Workload {
	const columns, width = 257, 256
	heights := make([]float32, columns*columns)
	for i := range heights {
		x, z := width*(float64(i%columns)/(columns-1)-0.5), width*(float64(i/columns)/(columns-1)-0.5)
		heights[i] = float32(swell(x, z) + (x*x+z*z)/300)
	}
	w, r := Workload{box(0, v3{}, v3{}, 0)}, random(1)
	w[0].Shape = made(physics.NewTerrain(v3{width, 1, width}, columns, heights))
	for i := range 2000 {
		x, z := float64(i%45-22)*1.8, float64(i/45-22)*1.8
		def := awake(box(10, v3{0.6, 0.4, 0.5}, v3{x, w[0].Shape.HeightAt(x, z) + 3, z}.Add(r.within(v3{0.3, 1.5, 0.3})), 0))
		switch def.Velocity = r.within(v3{4, 1, 4}); (i + i/45) % 5 {
		case 1:
			def.Shape = physics.Shape{Kind: physics.Sphere, Radius: 0.3}
		case 2:
			def.Shape = physics.Shape{Kind: physics.Capsule, Radius: 0.2, Height: 0.8}
		case 3:
			def.Shape = physics.Shape{Kind: physics.Cylinder, Radius: 0.25, Height: 0.5}
		case 4:
			def.Shape = r.rock()
		}
		w = append(w, def)
	}
	return w
}

// Rocks drops 1,000 different hulls into a pen, where they lie awake.
func Rocks() Workload {
	w, r := pen(0), random(1)
	for i := range 1000 {
		at := v3{float64(i%7)*0.6 - 1.8, 0.5 + float64(i/49)*0.6, float64(i/7%7)*0.6 - 1.8}
		def := awake(box(10, v3{}, at.Add(r.within(v3{0.04, 0.04, 0.04})), 0))
		def.Shape = r.rock()
		w = append(w, def)
	}
	return w
}

// Mesh is a fixed model of hills, 110 m square, in 500,000 triangles.
func Mesh() Workload {
	const cells, width = 500, 110
	var vertices []v3
	var triangles [][3]int32
	for i := range int32((cells + 1) * (cells + 1)) {
		column, row := i%(cells+1), i/(cells+1)
		x, z := width*(float64(column)/cells-0.5), width*(float64(row)/cells-0.5)
		if vertices = append(vertices, v3{x, swell(x, z), z}); column < cells && row < cells {
			triangles = append(triangles, [3]int32{i, i + cells + 2, i + 1}, [3]int32{i, i + cells + 1, i + cells + 2})
		}
	}
	w := Workload{box(0, v3{}, v3{}, 0)}
	w[0].Shape = made(physics.NewModel(vertices, triangles))
	return w
}
