package render

import (
	"github.com/g3n/engine/material"
)

// Material is a g3n material, drawn with one of the shaders in assets.
type Material struct {
	material.Material
	Finish
	Textures    []*Texture // at most two
	CastsShadow bool
	// FromBehind casts it with the faces that are turned from the sun. They are few on open ground.
	FromBehind bool
}

// Finish is what a material tells its shader.
type Finish struct {
	Gloss, Opacity float32
	Tiling         float32 // of its texture, 1/m
	Time           float32 // s, for one that flows
}

// NewMaterial returns a matt and opaque material. The defines pick a variant of the shader.
func NewMaterial(shader string, defines ...string) *Material {
	m := &Material{Finish: Finish{Opacity: 1}}
	m.Init().SetShader(shader)
	m.SetBlending(material.BlendNone)
	for _, name := range defines {
		m.ShaderDefines.Set(name, "1")
	}
	return m
}

// NewTranslucent returns a material that is blended over the picture, from both sides, and hides nothing.
func NewTranslucent(shader string, defines ...string) *Material {
	m := NewMaterial(shader, defines...)
	m.SetBlending(material.BlendNormal)
	m.SetDepthMask(false)
	m.SetSide(material.SideDouble)
	return m
}
