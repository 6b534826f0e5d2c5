package render

import (
	"image"

	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/material"
)

// Material is a g3n material, drawn with one of the shaders in assets.
type Material struct {
	material.Material
	Finish
	Textures    []*Texture // at most two
	CastsShadow bool
}

// Finish is what a material tells its shader.
type Finish struct {
	Gloss, Opacity float32
	Tiling         float32 // of its texture, 1/m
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

// Texture is a picture for a shader. Unlike g3n's, it belongs to no context.
type Texture struct {
	format       format
	filter, wrap int32
	size         image.Point
	texels       []byte
	version      int
}

// NewTile returns a grey texture that repeats. Its width must be a multiple of four.
func NewTile(tile *image.Gray) *Texture {
	// One level costs half as much in software as two, and a faint grain does not show where they meet.
	return &Texture{greys, gls.LINEAR_MIPMAP_NEAREST, gls.REPEAT, tile.Rect.Size(), tile.Pix, 0}
}

func (t *Texture) set(size image.Point, texels []byte) {
	t.size, t.texels, t.version = size, texels, t.version+1
}
