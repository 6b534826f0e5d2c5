package scenegraph

import (
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/material"

	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/render"
)

// finish is how a pattern looks.
type finish struct {
	variant string // of the solid shader
	gloss   float32
	order   int
	grain   *grain // nil for none
}

var finishes = []finish{
	file.Plain:  {"PLAIN", 0.14, solidOrder, nil},
	file.Grid:   {"GRID", 0, groundOrder, nil},
	file.Target: {"TARGET", 0.1, solidOrder, nil},
	file.Stone:  {"STONE", 0.02, solidOrder, &stoneGrain},
	file.Wood:   {"WOOD", 0.08, solidOrder, &woodGrain},
	file.Iron:   {"IRON", 0.5, solidOrder, &ironGrain},
	file.Grass:  {"GRASS", 0, farGroundOrder, &grassGrain},
	file.Glass:  {"GLASS", 0.8, glassOrder, nil},
	file.Keg:    {"KEG", 0.1, solidOrder, &woodGrain},

	file.Defender: {"PLAIN", 0.14, solidOrder, nil}, // of its pieces
}

func (f finish) material() *render.Material {
	m := render.NewMaterial("solid", f.variant)
	m.Gloss, m.CastsShadow = f.gloss, true
	m.Textures = []*render.Texture{facetTile, facetTile}
	if f.grain != nil {
		m.Textures[0], m.Tiling = f.grain.texture, 1/f.grain.metres
	}
	if f.order == glassOrder {
		m.CastsShadow = false
		m.SetBlending(material.BlendNormal)
		m.SetDepthMask(false)
	}
	return m
}

func landMaterial(lawn bool) *render.Material {
	m := render.NewMaterial("land")
	m.Textures, m.CastsShadow, m.FromBehind = []*render.Texture{mottleTile, facetTile}, true, true
	if lawn {
		m.ShaderDefines.Set("GRASS", "1")
		m.Textures[0], m.Tiling = grassGrain.texture, 1/grassGrain.metres
	}
	return m
}

func waterMaterial(overBed bool) *render.Material {
	m := render.NewMaterial("water")
	if m.Textures = []*render.Texture{mottleTile}; overBed {
		m.Opacity = 0.42
		m.SetBlending(material.BlendNormal)
	}
	return m
}

func puffMaterial() *render.Material {
	m := render.NewTranslucent("puff")
	m.Textures = []*render.Texture{mottleTile}
	return m
}

func markMaterial() *render.Material {
	m := render.NewTranslucent("mark")
	m.SetSide(material.SideFront)
	m.SetDepthMask(true)
	return m
}

// guideMaterials draw a mesh three times: faintly where something hides it, as a
// dark outline, and as itself.
func guideMaterials(castsShadow bool) []*render.Material {
	hidden, outline, seen := markMaterial(), render.NewTranslucent("mark", "OUTLINE"), markMaterial()
	hidden.SetDepthFunc(gls.GREATER)
	hidden.SetDepthMask(false)
	hidden.Opacity = 0.5
	outline.SetSide(material.SideBack)
	outline.Opacity = 0.7
	seen.CastsShadow = castsShadow
	return []*render.Material{hidden, outline, seen}
}

func decalMaterial() *render.Material {
	m := render.NewTranslucent("decal")
	m.SetPolygonOffset(-1, -4) // it lies in the very surface that it marks
	return m
}

// ghostMaterials draw the nearest ghost at each pixel and no other, so that a heap of them stays clear.
// Those behind a wall show faintly through it.
func ghostMaterials() (depth []*render.Material, glass *render.Material) {
	unseen, seen, hidden := markMaterial(), render.NewTranslucent("mark", "GHOST"), render.NewTranslucent("mark", "GHOST")
	hidden.SetSide(material.SideFront)
	hidden.SetDepthFunc(gls.GREATER)
	hidden.Opacity = 0.4
	unseen.Opacity = 0
	unseen.SetPolygonOffset(1, 1)
	seen.SetSide(material.SideFront)
	return []*render.Material{hidden, unseen}, seen
}
