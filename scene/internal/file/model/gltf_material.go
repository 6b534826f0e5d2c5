package model

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
)

// look is a material's part, and how its texture lies.
type look struct {
	part    int
	uvSet   int
	uvPlace mgl64.Mat3
}

func (g *gltfReading) lookOf(material *int) look {
	index := *cmp.Or(material, new(-1))
	if known, seen := g.looks[index]; seen {
		return known
	}
	found, part := look{part: len(g.Parts), uvPlace: mgl64.Ident3()}, Part{}
	if from, err := pick(g.document.Materials, index, "material"); err == nil {
		factor, texture := baseColorOf(from)
		if texture != nil {
			part.Texture = g.textureOf(texture.Index)
			found.place(texture)
		}
		if factor != nil {
			part.Color = fromLinear(factor[0], factor[1], factor[2])
		} else if texture == nil {
			part.Color = white
		}
	}
	g.looks[index], g.Parts = found, append(g.Parts, part)
	return found
}

func baseColorOf(material *gltf.Material) (*[4]float64, *gltf.TextureInfo) {
	type specular struct {
		DiffuseFactor  *[4]float64
		DiffuseTexture *gltf.TextureInfo
	}
	if older, found := extensionOf[specular](material.Extensions, "KHR_materials_pbrSpecularGlossiness"); found {
		return older.DiffuseFactor, older.DiffuseTexture
	}
	base := cmp.Or(material.PBRMetallicRoughness, new(gltf.PBRMetallicRoughness))
	return base.BaseColorFactor, base.BaseColorTexture
}

func (l *look) place(texture *gltf.TextureInfo) {
	type transform struct {
		Offset   [2]float64
		Rotation float64
		Scale    *[2]float64
		TexCoord *int
	}
	t, _ := extensionOf[transform](texture.Extensions, "KHR_texture_transform") // without one, all are at their defaults
	scale := cmp.Or(t.Scale, &[2]float64{1, 1})
	l.uvSet = *cmp.Or(t.TexCoord, &texture.TexCoord)
	l.uvPlace = mgl64.Translate2D(t.Offset[0], t.Offset[1]).Mul3(mgl64.HomogRotate2D(-t.Rotation)).Mul3(mgl64.Scale2D(scale[0], scale[1]))
}

func (g *gltfReading) textureOf(index int) *Texture {
	picture, source, err := g.pictureOf(index)
	if err != nil {
		g.note("texture %d is left out: %v", index, err)
		return nil
	}
	name := picture.URI
	if name == "" || strings.HasPrefix(name, "data:") {
		name = strings.TrimSpace(fmt.Sprint("image ", source, " ", picture.Name))
	}
	return g.texture(name, func() ([]byte, error) {
		if picture.BufferView == nil {
			return g.fetch(cmp.Or(picture.URI, "data:"))
		}
		data, _, err := g.view(*picture.BufferView)
		return data, err
	})
}

func (g *gltfReading) pictureOf(index int) (*gltf.Image, int, error) {
	texture, err := pick(g.document.Textures, index, "texture")
	if err != nil {
		return nil, 0, err
	}
	webp, _ := extensionOf[gltf.Texture](texture.Extensions, "EXT_texture_webp")
	source := cmp.Or(texture.Source, webp.Source)
	switch {
	case source == nil && texture.Extensions["KHR_texture_basisu"] != nil:
		return nil, 0, errors.New("it is KTX2 (KHR_texture_basisu), which cannot be read")
	case source == nil:
		return nil, 0, errors.New("it has no PNG, JPEG or WebP picture")
	}
	picture, err := pick(g.document.Images, *source, "image")
	return picture, *source, err
}
