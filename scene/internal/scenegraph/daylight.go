package scenegraph

import (
	"github.com/g3n/engine/core"
	"github.com/g3n/engine/light"
	"github.com/g3n/engine/math32"

	"github.com/cannonade3d/cannonade/scene/internal/render"
)

// daylight is the sky and the lights.
type daylight struct {
	*core.Node
	flash *light.Point // of a shot or an explosion
}

func newDaylight() daylight {
	d := daylight{Node: core.NewNode(), flash: light.NewPoint(&math32.Color{R: 1, G: 0.6, B: 0.25}, 0)}
	clouds := render.NewMaterial("sky")
	clouds.Textures = []*render.Texture{cloudGrain.texture}
	sky := render.NewSheet(clouds)
	sky.SetRenderOrder(skyOrder)
	sun := light.NewDirectional(&math32.Color{R: 0.71, G: 0.66, B: 0.47}, 1)
	sun.SetPosition(0.22, 0.8, 0.56) // high enough that a shadow falls near what casts it
	d.Add(sky).Add(sun).Add(d.flash).Add(light.NewAmbient(&math32.Color{R: 0.46, G: 0.49, B: 0.64}, 1))
	return d
}
