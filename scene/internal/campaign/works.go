package campaign

import (
	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/fort"
)

// work is one idea: defenders who stand too far apart for one plain shot, and two weaknesses, either of which takes them all.
// Its first leads are for the one that its hints tell of.
type work struct {
	build  func(plot)
	key    file.ShellKind // a kind of shell that can do it
	bare   bool           // it stands on the soil, with no paving
	nudge  string         // its first hint
	answer string         // and its second
}

const (
	ball, bomb, cluster, piercer, sticky = file.Ball, file.Bomb, file.Cluster, file.Piercer, file.Sticky

	low, high = cannon.Low, cannon.High
)

var gallery = &work{key: ball, nudge: "What holds the gallery up?", answer: "Break the post under the gallery.", build: func(p plot) {
	p.rock(box(1.2, 1.4, 1.2), 0, 0, 0)
	p.stay(box(0.7, 2.6, 0.7), 0, 1.4, 0)
	p.stay(box(1.8, 1.2, 2), 0, 4, 0)
	for _, z := range []float64{-4, -2, 2, 4} {
		plank := p.fix(fort.Wood, box(1.8, 0.35, 2), 0, 4, z)
		plank.Density, plank.Strength = 200, 3000
	}
	for _, side := range sides {
		p.defender(0, 4.35, side*4.2)
		for _, x := range []float64{-0.5, 0.5} { // or he would ride his plank down unhurt
			p.iron(cone(0.3, 2), x, 0, side*3.5)
		}
	}
	p.lead(low, 0.35, 2.2, 0, ball, piercer, bomb, sticky)
	p.lead(low, 0.9, 4.7, 0, ball, piercer)
	p.lead(high, 0.9, 4.9, 0, ball, piercer)
}}

// magazine is two sentries, and powder that reaches both.
func (p plot) magazine() {
	for _, side := range sides {
		p.sentry(0, side*4.4)
		p.keg(-2.4, side*1.9)
	}
	p.keg(-1.2, 0)
}

var powder = &work{key: ball, nudge: "They are careless with their powder.", answer: "One keg sets off the next.", build: func(p plot) {
	p.magazine()
	p.lead(low, -0.85, 0.5, 0, ball, piercer, bomb, sticky)
	p.derrick(-1.2, 4.9, 0, 2.6)
}}

var cage = &work{key: bomb, nudge: "The bars have no roof.", answer: "Lob a shell on the kegs, by the high arc.", build: func(p plot) {
	p.magazine()
	for z := -3.3; z < 3.4; z += 0.6 {
		p.iron(box(0.07, 4.6, 0.07), 2.6, 0, z)
	}
	p.iron(box(0.3, 0.3, 6.9), 2.6, 4.6, 0)
	p.lead(high, -1.2, 0.6, 0, bomb, sticky)
	for _, z := range []float64{1.9, -1.9, 1.6, -1.6} { // a bar may hide any one of them
		p.lead(high, -2.4, 0.6, z, bomb, sticky)
	}
	p.derrick(-1.2, 4.9, 0, 2.6)
}}

var glasshouse = &work{key: ball, nudge: "A bomb bursts on the first thing that it meets.", answer: "A ball flies on through glass, to the keg.", build: func(p plot) {
	p.magazine()
	plate := fort.Glass
	plate.Density, plate.Toughness, plate.Pieces = 250, 1, 4
	for _, side := range sides {
		p.fix(plate, box(0.12, 2.4, 3), -0.3, 0, side*1.5)
		p.fix(plate, box(3, 0.12, 3), -1.7, 2.4, side*1.5)
	}
	p.iron(box(0.25, 2.4, 6), -3.1, 0, 0)
	p.lead(low, -0.24, 0.9, 0, ball, piercer)
	p.lead(low, -0.24, 0.7, 0.1, ball, piercer)
	p.derrick(-1.2, 4.9, 0, 2.6)
}}

var vault = &work{key: piercer, nudge: "The powder is behind the stone door.", answer: "A piercer goes on through what it breaks.", build: func(p plot) {
	p.magazine()
	for _, side := range sides {
		p.iron(box(1, 2.4, 1.6), 0.8, 0, side*1.9)
		p.keg(-0.5, side*0.45)
		p.fix(fort.Stone, box(0.35, 2.4, 2.2), 0.8+side*0.35, 0, 0).Strength = 2800
	}
	p.iron(box(2.6, 0.25, 5.4), 0, 2.4, 0)
	p.lead(low, 1.33, 1.1, 0, piercer, ball)
	p.lead(low, 1.33, 1.5, 0, piercer)
	for _, z := range []float64{3.7, -3.7, 3.2, -3.2} { // over the roof
		p.lead(high, -3.2, 0, z, bomb)
	}
}}

var camp = &work{key: cluster, nudge: "They sit in a ring.", answer: "Lob a cluster into the middle of the camp.", build: func(p plot) {
	p.fix(fort.Tiles, cone(1.1, 1.6), 0, 0, 0).Density = 150 // or a blast would make bullets of its pieces
	p.defender(0.2, 0, 3.9)
	p.defender(0.2, 0, -3.9)
	for _, side := range sides {
		p.fix(fort.Tiles, cone(1.3, 2.2), -3.9, 0, side*5)
	}
	for _, arc := range []cannon.Arc{high, low} {
		p.lead(arc, 0.7, 0.6, 0, cluster)
		p.lead(arc, 1.5, 0, 0, cluster)
	}
	for _, z := range []float64{-1.8, -0.9, 0, 0.9, 1.8} {
		p.keg(-2.6, z)
		p.Scene.Colliders[len(p.Scene.Colliders)-1].Strength = 3000 // which a stray bomblet does not light
	}
	p.lead(low, -2.25, 0.5, 1.7, ball, piercer)
	p.lead(low, -2.25, 0.5, -1.7, ball, piercer)
}}

var sap = &work{key: bomb, bare: true, nudge: "The tower is iron. The soil is not.", answer: "Dig a crater at the foot of the tower.", build: func(p plot) {
	p.gear("tower", box(1.1, 6, 1.3), 4000, 0, 0, 0)
	p.gear("beam", box(1.1, 0.3, 9.4), 900, 0, 6, 0)
	for _, side := range sides {
		p.frail(6.3, side*4.1) // or he may ride the beam down unhurt
	}
	p.lead(low, 1.3, 0, 0, bomb, sticky)
	p.lead(low, 0.3, 0, 1.4, bomb, sticky)
	p.lead(high, 0.3, 0, -1.4, bomb, sticky)
	p.keg(-0.3, -2)
	p.lead(low, 0, 0.6, -2, ball, piercer)
}}

var hoist = &work{key: ball, nudge: "That keg is too high to hurt anyone.", answer: "Break the gallows, and let the keg fall.", build: func(p plot) {
	for _, side := range sides {
		p.sentry(-0.3, side*3.1)
	}
	p.iron(box(0.3, 2.6, 3.6), 0.9, 0, 0)
	p.iron(box(0.5, 4.8, 0.5), -1, 0, 2)
	p.stay(box(0.8, 2.6, 0.8), -1, 4.8, 2)
	p.fix(fort.Wood, box(0.5, 0.4, 2.5), -1, 7.4, 1)
	pulley := p.stay(box(0.8, 1, 0.9), -1, 6.4, 0).Name
	p.Keg(-1, 4.6, 0)
	keg := &p.Scene.Colliders[len(p.Scene.Colliders)-1]
	keg.Mass, keg.Strength, keg.Pieces = 400, 1500, 2 // too heavy for the rope to flick it aside
	p.join(physics.Rope, p.point(-1, 6.5, 0), p.point(-1, 5.5, 0), pulley, keg.Name)
	p.lead(low, -0.6, 5.7, 2, ball, piercer)
	p.lead(low, -0.6, 7, 0, ball, piercer)
}}

// building is a work with one defender, and no secret. He is frail, so as not to outlive its wrecking.
func building(build func(fort.Site), key file.ShellKind) *work {
	return &work{key: key, build: func(p plot) {
		first := len(p.Scene.Colliders)
		for build(p.Site); first < len(p.Scene.Colliders); first++ {
			if c := &p.Scene.Colliders[first]; c.Pattern == file.Defender {
				c.Strength = 40
			}
		}
	}}
}

var (
	lookout  = building(fort.Site.Lookout, ball)
	tower    = building(fort.Site.Tower, ball)
	hall     = building(fort.Site.Hall, bomb)
	store    = building(fort.Site.Magazine, bomb)
	orangery = building(fort.Site.Glasshouse, ball)
)
