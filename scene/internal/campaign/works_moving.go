package campaign

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/fort"
)

// These works turn the fort's own machines on it.

var alongX, alongY, alongZ = mgl64.Vec3{1, 0, 0}, mgl64.Vec3{0, 1, 0}, mgl64.Vec3{0, 0, 1}

var slick = physics.Material{Restitution: 0.05, Friction: 0.05, RollingResistance: 0.03}

var deadfall = &work{key: ball, nudge: "Look over their heads.", answer: "Break the block that the ropes hang from.", build: func(p plot) {
	p.stay(box(0.8, 1.6, 0.8), -2, 0, 0).Strength = 5000 // beyond the blast of a bomb on a defender
	mast := fort.Stone                                   // masonry, so that it falls with its foot, but too strong for a shell
	mast.Tints = []color.RGBA{ironTint}
	for y := 1.6; y < 8; y += 1.75 {
		p.fix(mast, box(0.6, 1.75, 0.6), -2, y, 0).Strength = 20_000
	}
	p.fix(mast, box(2.7, 0.4, 0.6), -0.9, 8.6, 0).Strength = 20_000
	block := p.stay(box(0.9, 1.3, 1.2), 0, 7.3, 0).Name
	beam := p.gear("beam", box(2, 0.5, 10), 1500, 0, 4.6, 0).Name
	for _, side := range sides {
		p.join(physics.Rope, p.point(0, 7.5, 0), p.point(0, 5.1, side*3.5), block, beam)
		p.defender(0, 0, side*4.2)
	}
	p.lead(low, 0.45, 7.9, 0, ball, piercer, bomb, sticky)
	p.lead(low, -1.6, 0.9, 0, ball, piercer, bomb)
}}

var mallet = &work{key: ball, nudge: "The mast stands on a hinge.", answer: "Hit the crossbar, and it falls backward.", build: func(p plot) {
	p.rock(box(1, 0.5, 1.6), 3, 0, 0)
	mast := p.gear("mast", box(0.35, 5.2, 0.35), 60, 3, 0.7, 0).Name
	bar := p.gear("beam", box(1.1, 0.9, 9.6), 260, 2.6, 5.9, 0).Name
	p.join(physics.Weld, mgl64.Vec3{}, p.point(3, 5.9, 0), mast, bar)
	p.mount(physics.Hinge, mast, p.point(3, 0.7, 0), alongZ, 300)
	for _, side := range sides {
		p.defender(-2.5, 0, side*4.1)
	}
	p.lead(low, 3.15, 6.3, 0, ball, piercer, bomb)
	p.lead(low, 3.15, 6.3, 2.5, ball, bomb)
	p.tether(mast, p.point(3, 3.5, 0), 5.2, 1.6, 2500)
}}

var boulder = &work{key: ball, nudge: "The boulder would like to roll.", answer: "Break the chock under the boulder.", build: func(p plot) {
	p.rock(box(2.6, 1.4, 7.4), 0, 0, 3.1)
	p.rock(p.slope(mgl64.Vec3{0, 3.6, 5.4}, 2.6), 0, 1.4, 1.4)
	for _, side := range sides {
		p.iron(box(0.2, 0.25, 5.6), side*1.2, 0, -3.6)
	}
	p.gear("boulder", sphere(1), 4000, 0, 4.84, 6.25).Material = slick
	p.stay(box(2.2, 1.9, 0.8), 0, 3.68, 4.85).Strength = 3500
	p.frail(1.4, -0.1)
	p.frail(0, -4.6)
	p.rock(box(3, 2.4, 0.5), 0, 0, -6.8)
	p.lead(low, 1.1, 4.9, 4.85, ball, piercer, bomb, sticky)
	p.lead(low, 1.1, 4.4, 4.85, ball, bomb)
	for _, arc := range []cannon.Arc{low, high} { // between the two
		p.lead(arc, -0.3, 0, -2.6, bomb, sticky)
		p.lead(arc, 0, 0, -2.2, bomb, sticky)
	}
}}

var roller = &work{key: ball, nudge: "They stand at the foot of a slope.", answer: "Break the stake that holds the roller.", build: func(p plot) {
	p.rock(p.slope(mgl64.Vec3{-6, 3.6, 0}, 10), 0.5, 0, 0)
	log := p.gear("roller", physics.Shape{Kind: physics.Capsule, Radius: 0.6, Height: 10}, 2500, -4.7, 0, 0)
	log.Position, log.Rotation[0], log.Material = p.point(-4.7, 3.82, 0), mgl64.DegToRad(90), slick
	p.stay(box(0.4, 1.7, 1.2), -3.9, 2.5, 0)
	for _, side := range sides {
		p.defender(2.2, 0, side*4)
	}
	p.rock(box(0.4, 0.7, 10), 5.2, 0, 0)
	p.lead(low, -3.7, 3.5, 0, ball, piercer, bomb, sticky)
	p.derrick(-3.7, 6.2, 0, 1.85)
}}

var dominoes = &work{key: ball, nudge: "Each slab can fell the next.", answer: "Push the top of the front slab.", build: func(p plot) {
	p.gear("slab", box(0.4, 3.8, 2.6), 260, 4.2, 0, 0)
	for _, side := range sides {
		p.turn(p.gear("slab", box(0.35, 3.8, 1.4), 130, 2.2, 0, side*1.2), side*25)
		p.turn(p.gear("slab", box(0.35, 3.8, 1.4), 130, 0.5, 0, side*2.3), side*38)
		p.turn(p.gear("slab", box(0.7, 4.2, 1.4), 110, -1.2, 0, side*3.7), side*38)
		p.defender(-1.2, 4.2, side*3.7)
	}
	p.lead(low, 4.4, 3.1, 0, ball, piercer, bomb)
	p.lead(low, 4.4, 2.4, 0, ball, bomb)
	for _, side := range sides { // among the slabs
		p.lead(high, 1.2, 0, side*3.6, bomb)
		p.lead(low, 2.6, 1.4, side*1.7, ball)
	}
}}

var plough = &work{key: ball, nudge: "The ram runs on a rail.", answer: "Drive the ram in by its head.", build: func(p plot) {
	head := p.gear("ram", box(0.3, 1.3, 1.3), 10, 4.6, 0.2, 0).Name
	rod := p.gear("ram", box(4.6, 0.25, 0.25), 10, 2.1, 0.7, 0).Name
	blade := p.gear("ram", box(0.3, 0.6, 9.6), 40, -0.4, 0.5, 0).Name
	p.join(physics.Weld, mgl64.Vec3{}, p.point(4.4, 0.8, 0), head, rod)
	p.join(physics.Weld, mgl64.Vec3{}, p.point(-0.2, 0.8, 0), blade, rod)
	rail := p.mount(physics.Slider, blade, p.point(-0.4, 0.8, 0), alongX, 150)
	rail.Limited, rail.MinTravel, rail.MaxTravel = true, -3.5, 0
	for _, side := range sides {
		p.iron(box(0.3, 1.5, 4.8), 0.3, 0, side*2.7)
		p.defender(-1.9, 0, side*4.1)
	}
	p.lead(low, 4.75, 0.85, 0, ball, piercer, bomb, sticky)
	p.wind(blade, p.point(-0.5, 0.8, 0), -5.2, 0, 2500)
	p.tether(rod, p.point(1, 0.8, 0), 5, 2.6, 8000)
}}

var turnstile = &work{key: ball, nudge: "The bar turns on its post.", answer: "Hit the tied end of the bar, and spin it.", build: func(p plot) {
	p.iron(round(0.35, 0.6), 0, 0, 0)
	bar := p.gear("beam", box(0.3, 0.9, 9.6), 80, 0, 0.7, 0).Name
	p.mount(physics.Hinge, bar, p.point(0, 1.1, 0), alongY, 350)
	for _, side := range sides {
		p.defender(-side*3.6, 0, side*2.2)
	}
	p.lead(low, 0.15, 1.15, 3.8, ball, piercer, bomb)
	p.wind(bar, p.point(0, 1.1, -2), 4.5, 1, 2000)
	p.tether(bar, p.point(0, 1.1, 4.6), 4, 5.8, 4000)
}}

var pendulum = &work{key: ball, nudge: "The great ball is tied back.", answer: "Break the post that it is tied to.", build: func(p plot) {
	p.iron(box(0.5, 8.4, 0.5), -1.8, 0, -1)
	p.iron(box(2.5, 0.4, 0.5), -0.8, 8.4, -1)
	weight := p.gear("weight", sphere(0.8), 1500, 0, 5.4, 4.6).Name
	pivot := p.point(0, 8.3, -1)
	p.mount(physics.Hinge, weight, pivot, alongX, 4500)
	p.join(physics.Rope, p.point(0, 6.2, 4.6), pivot, weight).Length = 6.1 // slack: the hinge bears it
	p.rock(box(0.9, 6.4, 0.9), 0, 0, 6.5)
	post := p.stay(box(0.7, 2, 0.7), 0, 6.4, 6.5).Name
	p.join(physics.Rope, p.point(0, 6.2, 4.6), p.point(0, 8.1, 6.3), weight, post)
	for _, z := range []float64{1.2, -3.3} {
		p.rock(box(0.4, 1.2, 0.4), 0, 0, z)
		p.frail(1.2, z)
	}
	p.rock(box(1.6, 5, 0.6), 0, 0, -6)
	p.lead(low, 0.35, 7.4, 6.5, ball, piercer, bomb, sticky)
	p.lead(low, 1.1, 0, -1, bomb, sticky) // between the two
	p.lead(high, 1.3, 0, 0, bomb, sticky)
}}

var balance = &work{key: ball, nudge: "What keeps the long arm up?", answer: "Break the stone that weighs it down.", build: func(p plot) {
	p.iron(box(0.6, 5.4, 0.6), -1.2, 0, 3)
	beam := p.gear("beam", box(1.3, 0.3, 12.6), 300, 0, 5, 0)
	arm := beam.Name
	beam.Material.Friction = 0 // so that a tilt either way sends them off it
	p.mount(physics.Hinge, arm, p.point(0, 5.15, 3), alongX, 1500)
	p.iron(cone(0.5, 3.6), 0, 0, 4.2) // on which no splinter can stay
	p.stay(box(0.8, 1.4, 0.8), 0, 3.6, 4.2).Pieces = 5
	weight := p.Lay(fort.Stone, box(1.3, 1.5, 1.3), 0, 2.2, p.hand*6)
	weight.Mass, weight.Strength, weight.Pieces, weight.Color = 1500, 1500, 6, p.Banner
	p.join(physics.Rope, p.point(0, 3.7, 6), p.point(0, 5, 6), weight.Name, arm)
	p.defender(0, 5.3, -0.9)
	p.defender(0, 5.3, -5.7)
	p.lead(low, 0.65, 2.7, 6, ball, piercer)
	p.lead(low, 0.4, 4.4, 4.2, ball, piercer)
}}

var mirror = &work{key: ball, nudge: "The bright plate is springy.", answer: "Bounce a ball off the plate, into the kegs.", build: func(p plot) {
	const bounce, at = 0.675, -5.0 // the mean of the plate's restitution and the shell's; m
	way := mgl64.Rotate3DY(mgl64.DegToRad(-p.Turn)).Mul3x1(p.point(0, 0, at).Sub(p.Scene.Cannon.Position))
	way[2] *= p.hand
	degrees := 0.0 // by which its face is turned from the cannon toward the kegs, so that a shell leaves along z
	for ; degrees < 80; degrees += 0.5 {
		sin, cos := math.Sincos(mgl64.DegToRad(degrees))
		if way.X()-(1+bounce)*(way.X()*cos+way.Z()*sin)*cos < 0 {
			break
		}
	}
	plate := p.iron(box(0.3, 3.2, 3.4), -0.35, 0, at-0.3)
	plate.Color, plate.Material = fort.Glass.Tints[0], physics.Material{Restitution: 1}
	p.turn(plate, -degrees)
	for z := -2.4; z < 5; z += 0.6 {
		p.iron(box(0.12, 2.6, 0.12), 1.9, 0, z)
	}
	p.iron(box(0.3, 2.6, 7.6), -1.9, 0, 1.2)
	p.iron(box(4.2, 0.2, 5.4), 0, 2.6, 2.3).Color = p.Banner
	p.iron(box(4.2, 0.2, 0.5), 0, 2.6, -2.35).Color = p.Banner // between the two is a skylight
	for x := -1.1; x < 1.2; x += 1.1 {
		p.keg(x, -1.2)
	}
	p.keg(0, 1.2)
	p.defender(1, 0, 0.2)
	p.defender(1, 0, 3.7)
	for _, y := range []float64{1.3, 1.9, 0.8} {
		p.lead(low, -0.2, y, at-0.2, ball, piercer)
	}
	p.derrick(0, 4.9, -1.2, 2.4)
}}
