package scenegraph

import (
	"image/color"
	"slices"

	"github.com/g3n/engine/core"
	"github.com/g3n/engine/light"
	"github.com/g3n/engine/math32"

	"github.com/cannonade3d/cannonade/scene/internal/render"
)

// daylight is the sky and the lights.
type daylight struct {
	*core.Node
	sun   *light.Directional
	haze  *render.Haze
	soil  color.NRGBA  // in place of grass, on another world
	flash *light.Point // of a shot or an explosion
}

func newDaylight() daylight {
	d := daylight{Node: core.NewNode(), flash: light.NewPoint(&math32.Color{R: 1, G: 0.42, B: 0.16}, 0)}
	clouds := render.NewMaterial("sky")
	clouds.Textures = []*render.Texture{cloudGrain.texture}
	sky := render.NewSheet(clouds)
	sky.SetRenderOrder(skyOrder)
	d.sun = light.NewDirectional(&math32.Color{}, 1)
	d.haze = &render.Haze{Node: core.NewNode()}
	d.Add(sky).Add(d.haze).Add(d.sun).Add(d.flash).Add(light.NewAmbient(&math32.Color{R: 0.46, G: 0.49, B: 0.64}, 1))
	return d
}

// fit has the sun high, so that a shadow falls near what casts it. Over hills it is low and to one side, which shows their form.
func (d *daylight) fit(lands []slope) {
	const hill = 10 // m
	d.sun.SetPosition(0.22, 0.8, 0.56)
	d.sun.SetColor(&math32.Color{R: 0.71, G: 0.66, B: 0.47})
	if slices.ContainsFunc(lands, func(each slope) bool { return each.shape.Size.Y() >= hill }) {
		d.sun.SetPosition(-0.74, 0.54, 0.36)
		d.sun.SetColor(&math32.Color{R: 1, G: 0.85, B: 0.52})
	}
}
