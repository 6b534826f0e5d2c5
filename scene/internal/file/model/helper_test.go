package model

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"github.com/go-gl/mathgl/mgl64"
)

type vec = mgl64.Vec3

// folder is the files of a test, by name.
type folder map[string]string

func (f folder) read(name string) (*Model, error) {
	tree := fstest.MapFS{}
	for name, data := range f {
		tree[name] = &fstest.MapFile{Data: []byte(data)}
	}
	return Read(name, Within(tree))
}

func (f folder) must(tb testing.TB, name string) *Model {
	tb.Helper()
	m, err := f.read(name)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func (f folder) refuses(t *testing.T, name, words string) {
	t.Helper()
	if _, err := f.read(name); err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("%s gave %v, and not %q", name, err, words)
	}
}

// measure returns the triangles' area, their sum as vectors, and the volume within them if they face outward.
func measure(m *Model) (area float64, facing vec, volume float64) {
	vertices, triangles := m.Mesh(1)
	for _, t := range triangles {
		a, b, c := vertices[t[0]], vertices[t[1]], vertices[t[2]]
		half := b.Sub(a).Cross(c.Sub(a)).Mul(0.5)
		area, facing, volume = area+half.Len(), facing.Add(half), volume+a.Dot(half)/3
	}
	return area, facing, volume
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-5*max(1, math.Abs(want))) {
		t.Errorf("%s is %g, and not %g", what, got, want)
	}
}

func requireBounds(t *testing.T, m *Model, low, high vec) {
	t.Helper()
	if lo, hi := m.Bounds(); lo.Sub(low).Len()+hi.Sub(high).Len() > 1e-5 {
		t.Errorf("it reaches from %v to %v, and not from %v to %v", lo, hi, low, high)
	}
}

func requireNote(t *testing.T, m *Model, words string) {
	t.Helper()
	if len(m.Notes) != 1 || !strings.Contains(m.Notes[0], words) {
		t.Errorf("the notes are %q, and not one with %q", m.Notes, words)
	}
}

// requireSound holds whatever was read to what the drawing and the messages rely on.
func requireSound(t *testing.T, m *Model, err error) {
	t.Helper()
	if err != nil {
		if strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Fatalf("unfit to print: %q", err)
		}
		return
	}
	for _, p := range m.Parts {
		for _, length := range []int{len(p.Normals), len(p.UVs), len(p.Colors)} {
			if length != 0 && length != len(p.Positions) {
				t.Fatalf("%d values for %d vertices", length, len(p.Positions))
			}
		}
		for _, triangle := range p.Triangles {
			for _, corner := range triangle {
				if v := p.Positions[corner]; !finite(v[0]) || !finite(v[1]) || !finite(v[2]) {
					t.Fatalf("a vertex at %v", v)
				}
			}
		}
	}
}

func pngOf(picture image.Image) string {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		panic(err)
	}
	return data.String()
}

var orange = color.NRGBA{255, 128, 0, 255}

func orangePNG(width, height int) string {
	return pngOf(image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{orange}))
}

func bytesOf(lists ...any) string {
	var data []byte
	for _, list := range lists {
		data, _ = binary.Append(data, binary.LittleEndian, list)
	}
	return string(data)
}

func glb(document, buffer string) string {
	document += strings.Repeat(" ", -len(document)&3)
	return "glTF" + bytesOf(uint32(2), uint32(28+len(document)+len(buffer)), uint32(len(document))) + "JSON" + document + bytesOf(uint32(len(buffer))) + "BIN\x00" + buffer
}

// sheet returns a rippled square of twice side² triangles, with normals and texture coordinates, in both formats.
func sheet(side int) folder {
	var obj strings.Builder
	var positions, normals, uvs []float32
	var indices []uint32
	for z := range side + 1 {
		for x := range side + 1 {
			u, y, v := float32(x)/float32(side), float32(math.Sin(float64(x)/9)*math.Cos(float64(z)/7)), float32(z)/float32(side)
			fmt.Fprintf(&obj, "v %f %f %f\nvt %f %f\nvn 0.0000 1.0000 0.0000\n", 100*u, y, 100*v, u, v)
			positions, normals, uvs = append(positions, 100*u, y, 100*v), append(normals, 0, 1, 0), append(uvs, u, v)
		}
	}
	for cell := range side * side {
		a := uint32(cell/side*(side+1) + cell%side)
		b := a + uint32(side) + 1
		for _, t := range [][3]uint32{{a, b, b + 1}, {a, b + 1, a + 1}} {
			fmt.Fprintf(&obj, "f %d/%[1]d/%[1]d %d/%[2]d/%[2]d %d/%[3]d/%[3]d\n", t[0]+1, t[1]+1, t[2]+1)
			indices = append(indices, t[:]...)
		}
	}
	count, buffer := len(positions)/3, bytesOf(positions, normals, uvs, indices)
	return folder{"sheet.obj": obj.String(), "sheet.glb": glb(fmt.Sprintf(`{"asset": {"version": "2.0"},
		"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}, "indices": 3}]}],
		"buffers": [{"byteLength": %d}], "bufferViews": [{"buffer": 0, "byteLength": %[1]d}], "accessors": [
		{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": %d},
		{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": %[2]d, "byteOffset": %d},
		{"bufferView": 0, "componentType": 5126, "type": "VEC2", "count": %[2]d, "byteOffset": %[4]d},
		{"bufferView": 0, "componentType": 5125, "type": "SCALAR", "count": %[6]d, "byteOffset": %[5]d}]}`,
		len(buffer), count, 12*count, 24*count, 32*count, len(indices)), buffer)}
}
