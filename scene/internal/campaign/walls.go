package campaign

import (
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/fort"
)

// walls builds what stands behind the works. It guards nobody, and is there to be wrecked for points.
// It is masonry, which costs no time until it is hit.
func (f plan) walls(yard plot) {
	const back, end = -8.5, 15.5 // m
	style := f.seed % 3
	if f.great {
		style = 0
	}
	for _, side := range sides {
		for z := 1.5; z < end-2; z += 3 {
			if len(f.works) < 3 || z > plotWidth/2 {
				yard.curtain(style, back, side*z)
			}
		}
		yard.turret(style, back, side*(end+0.5), 2+yard.Random.IntN(2))
		if f.great {
			yard.turret(style, 6.5, side*(end+1.5), 2)
			yard.turret(style, -19, side*10, 5)
			yard.turret(style, -22, side*4.5, 6)
		}
	}
	if f.great {
		yard.turret(style, -23, 0, 8)
	}
}

// curtain is 3 m of wall: of stone with a merlon, of stakes, or in ruins.
func (p plot) curtain(style int, x, z float64) {
	switch style {
	case 0:
		p.fix(fort.Stone, box(0.9, 3.6, 3), x, -0.3, z)
		p.fix(fort.Stone, box(0.9, 0.9, 1.4), x, 3.3, z)
	case 1:
		for _, side := range sides {
			p.fix(fort.Wood, box(0.4, 3.4+0.4*side, 1.45), x, -0.3, z+side*0.75)
		}
	default:
		p.fix(fort.Stone, box(0.9, 1.5+float64(p.Random.IntN(4)), 3), x, -0.3, z)
	}
}

// turret is round under a spire, of timber under a roof, or square with a flag.
func (p plot) turret(style int, x, z float64, storeys int) {
	const storey = 2.3 // m
	material, shape := fort.Stone, round(1.8, storey)
	switch style {
	case 1:
		material, shape = fort.Wood, box(2.4, storey, 2.4)
	case 2:
		shape = box(3, storey, 3)
	}
	for i := range storeys {
		p.fix(material, shape, x, float64(i)*storey-0.3, z).Strength = 3000
	}
	top := float64(storeys)*storey - 0.3
	if style == 2 {
		p.fix(fort.Wood, box(0.2, 2.8, 0.2), x, top, z)
		p.fix(fort.Tiles, box(0.1, 1, 1.6), x, top+1.7, z+0.9).Pattern = file.Plain
		return
	}
	p.fix(fort.Tiles, cone(2.3, 3.4-1.8*float64(style)), x, top, z).Pattern = file.Plain
}
