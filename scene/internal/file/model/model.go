// Package model reads the files that a collider can be made from: glTF and OBJ models, and height maps.
package model

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
)

// Model is what was read from a file: Parts for a model, or Heights for a height map. It never changes.
type Model struct {
	Parts []Part // one for each material

	Columns int
	Heights []float32 // from 0 to 1, row by row from the top

	Notes []string // what was left out, though the shape is whole
	Files []File   // all that was read, the model's own first
}

// File is one of a model's files.
type File struct {
	Name string // from the model's folder, with slashes
	Data []byte
}

// Part is the triangles of one material. The lists of vertices are as long as Positions, or nil.
type Part struct {
	Positions []mgl64.Vec3 // in the file's own units and axes
	Normals   [][3]float32 // of length 1, or 0 where the triangle is flat
	UVs       [][2]float32 // from the texture's top left corner; it repeats
	Colors    []color.RGBA // sRGB
	Triangles [][3]int32   // counter-clockwise from the front

	Color   color.RGBA // sRGB, to multiply by Colors and Texture; the zero value if the file gives no colour at all
	Texture *Texture
}

var white = color.RGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}

// A new format is one more line.
var formats = map[string]func(*reading, []byte) error{
	".glb":  readGLTF,
	".gltf": readGLTF,
	".obj":  readOBJ,
	".png":  readHeights,
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

// Reads reports whether a file's name is that of a model or a height map.
func Reads(name string) bool { return formats[extension(name)] != nil }

// IsHeightMap reports whether a file's name is that of a height map.
func IsHeightMap(name string) bool { return extension(name) == ".png" }

var errTooManyTriangles = fmt.Errorf("too many triangles: the limit is %d", physics.MaxTriangles)

// Read reads the model or height map at a path, with the files in its folder that it names.
func Read(path string, files Files) (*Model, error) {
	format := formats[extension(path)]
	if format == nil {
		return nil, fmt.Errorf("cannot read a %.12q file; a model is .glb, .gltf or .obj, and a height map is .png", extension(path))
	}
	r := &reading{Model: new(Model), files: files, folder: filepath.Dir(path), textures: map[string]*Texture{}}
	data, err := files("", path)
	if err == nil {
		err = r.keep(filepath.Base(path), data)
	}
	switch {
	case err != nil:
		return nil, plainly(err)
	case len(data) == 0:
		return nil, errors.New("the file is empty")
	case strings.HasPrefix(string(data[:min(len(data), 64)]), "version https://git-lfs"):
		return nil, errors.New("this is a Git LFS pointer, and not the file itself")
	}
	if err := format(r, data); err != nil {
		return nil, err
	}
	r.Parts = slices.DeleteFunc(r.Parts, func(p Part) bool { return len(p.Triangles) == 0 })
	if len(r.Parts)+len(r.Heights) == 0 {
		return nil, errors.New("it has no triangles; points, lines and curves are not solid")
	}
	for i := range r.Parts {
		r.Parts[i].finish()
	}
	return r.Model, nil
}

// Mesh returns all the parts as one, scaled about the origin.
func (m *Model) Mesh(scale float64) (vertices []mgl64.Vec3, triangles [][3]int32) {
	triangles = make([][3]int32, 0, m.Triangles())
	for _, part := range m.Parts {
		first := int32(len(vertices))
		vertices = slices.Grow(vertices, len(part.Positions))
		for _, p := range part.Positions {
			vertices = append(vertices, p.Mul(scale))
		}
		for _, t := range part.Triangles {
			triangles = append(triangles, [3]int32{first + t[0], first + t[1], first + t[2]})
		}
	}
	return vertices, triangles
}

// Triangles counts those of all the parts.
func (m *Model) Triangles() (count int) {
	for _, part := range m.Parts {
		count += len(part.Triangles)
	}
	return count
}

// Bounds returns the corners of a box around a model.
func (m *Model) Bounds() (low, high mgl64.Vec3) {
	low = mgl64.Vec3{math.Inf(1), math.Inf(1), math.Inf(1)}
	high = low.Mul(-1)
	for _, part := range m.Parts {
		for _, p := range part.Positions {
			for axis, x := range p {
				low[axis], high[axis] = min(low[axis], x), max(high[axis], x)
			}
		}
	}
	return low, high
}

// setLast gives the newest of count vertices a value, and the filler to those before it that have none.
func setLast[T any](list *[]T, count int, value, filler T) {
	for len(*list) < count-1 {
		*list = append(*list, filler)
	}
	*list = append(*list, value)
}

func pad[T any](list *[]T, count int, filler T) {
	if *list != nil && len(*list) < count {
		setLast(list, count, filler, filler)
	}
}

func (p *Part) setNormal(n mgl64.Vec3) {
	if length := n.Len(); length > 0 && finite(length) {
		setLast(&p.Normals, len(p.Positions), [3]float32{float32(n[0] / length), float32(n[1] / length), float32(n[2] / length)}, [3]float32{})
	}
}

func (p *Part) setUV(u, v float64) {
	if math.Abs(u)+math.Abs(v) < math.MaxFloat32 {
		setLast(&p.UVs, len(p.Positions), [2]float32{float32(u), float32(v)}, [2]float32{})
	}
}

func (p *Part) setColor(c color.RGBA) { setLast(&p.Colors, len(p.Positions), c, white) }

func (p *Part) finish() {
	pad(&p.Normals, len(p.Positions), [3]float32{})
	pad(&p.UVs, len(p.Positions), [2]float32{})
	pad(&p.Colors, len(p.Positions), white)
	if p.UVs == nil {
		p.Texture = nil
	}
	if p.Color.A == 0 && (p.Colors != nil || p.Texture != nil) {
		p.Color = white
	}
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// opaque makes a colour of sRGB values from 0 to 1.
func opaque(r, g, b float64) color.RGBA {
	level := func(x float64) uint8 {
		if !(x > 0) {
			return 0
		}
		return uint8(math.Round(255 * min(x, 1)))
	}
	return color.RGBA{R: level(r), G: level(g), B: level(b), A: 0xff}
}

// fromLinear makes a colour of amounts of light.
func fromLinear(r, g, b float64) color.RGBA {
	encode := func(x float64) float64 {
		if x <= 0.0031308 {
			return 12.92 * x
		}
		root := math.Cbrt(x)
		return 1.055*root*math.Sqrt(math.Sqrt(root)) - 0.055 // x to the power 5/12
	}
	return opaque(encode(r), encode(g), encode(b))
}
