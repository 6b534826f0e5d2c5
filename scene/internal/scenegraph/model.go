package scenegraph

import (
	"image"
	"image/color"

	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/material"
	"github.com/g3n/engine/math32"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file/model"
	"github.com/cannonade3d/cannonade/scene/internal/render"
)

// modelKey is a model's file or, if it has none, its shape.
type modelKey struct {
	read  *model.Model
	shape shape
}

func (m *meshes) model(f figure) outline {
	key, scale := modelKey{shape: f.Shape}, 1.0
	if read := f.Model(); read != nil {
		key, scale = modelKey{read: read}, f.Asset.Scale()
	}
	first, isNew := m.models.get(key)
	if isNew && key.read != nil {
		*first = newModelMesh(key.read.Parts)
	} else if isNew {
		vertices, triangles := f.Shape.Mesh()
		*first = newModelMesh([]model.Part{{Positions: vertices, Triangles: triangles}})
	}
	return outline{mesh: *first, size: cube(scale), flat: 0.25}
}

// newModelMesh makes one mesh of all the parts that share a texture, or have none, and returns the first of the chain.
func newModelMesh(parts []model.Part) (first *mesh) {
	var textures []*model.Texture
	sharing := map[*model.Texture][]*model.Part{}
	for i := range parts {
		texture := parts[i].Texture
		if sharing[texture] == nil {
			textures = append(textures, texture)
		}
		sharing[texture] = append(sharing[texture], &parts[i])
	}
	for _, texture := range textures {
		merged := merge(sharing[texture])
		first = &mesh{geometry: func(int) *geometry.Geometry { return merged }, skin: newLayer(solidOrder, skinMaterial(texture)), next: first}
	}
	return first
}

const modelVertex = 3 + 3 + 2 + 3 // floats: position, normal, place on the texture, colour

func merge(parts []*model.Part) *geometry.Geometry {
	var vertexCount, triangleCount int
	for _, part := range parts {
		vertexCount, triangleCount = vertexCount+len(part.Positions), triangleCount+len(part.Triangles)
	}
	vertices, indices := math32.NewArrayF32(0, modelVertex*vertexCount), math32.NewArrayU32(0, 3*triangleCount)
	for _, part := range parts {
		first := uint32(len(vertices) / modelVertex)
		for i, position := range part.Positions {
			vertices = appendVertex(vertices, part, i, position)
		}
		for _, t := range part.Triangles {
			indices = append(indices, first+uint32(t[0]), first+uint32(t[1]), first+uint32(t[2]))
		}
	}
	layout := gls.NewVBO(vertices).AddAttrib(gls.VertexPosition).AddAttrib(gls.VertexNormal).AddAttrib(gls.VertexTexcoord).AddAttrib(gls.VertexColor)
	return newGeometry(layout, indices)
}

func appendVertex(vertices math32.ArrayF32, part *model.Part, i int, position mgl64.Vec3) math32.ArrayF32 {
	var normal [3]float32
	var uv [2]float32
	paint := mgl32.Vec3{-1, -1, -1} // the collider's colour
	if part.Normals != nil {
		normal = part.Normals[i]
	}
	if part.UVs != nil {
		uv = part.UVs[i]
	}
	if part.Color.A > 0 {
		paint = times(mgl32.Vec3{1, 1, 1}, part.Color)
	}
	if part.Colors != nil {
		paint = times(paint, part.Colors[i])
	}
	at := render.Narrow(position)
	return append(vertices, at[0], at[1], at[2], normal[0], normal[1], normal[2], uv[0], uv[1], paint[0], paint[1], paint[2])
}

func times(paint mgl32.Vec3, c color.RGBA) mgl32.Vec3 {
	return mgl32.Vec3{paint[0] * float32(c.R), paint[1] * float32(c.G), paint[2] * float32(c.B)}.Mul(1.0 / 0xff)
}

func skinMaterial(texture *model.Texture) *render.Material {
	m := render.NewMaterial("solid", "MODEL")
	m.SetSide(material.SideDouble)
	m.Gloss, m.CastsShadow = 0.05, true
	m.Textures = []*render.Texture{render.NewPicture(func() *image.NRGBA {
		if texture != nil && texture.Image() != nil {
			return texture.Image()
		}
		return &image.NRGBA{Pix: []byte{0xff, 0xff, 0xff, 0xff}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	})}
	return m
}
