package model

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
)

// The corner of a unit cube, whose volume is 1/6.
var (
	cornerPoints = [][3]float32{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	cornerFaces  = []uint16{0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}
	cornerBuffer = bytesOf(cornerPoints, cornerFaces, []uint8{0, 0, 255, 0, 0, 255, 255, 255}, []int16{0, 0, 0, 9, 32767, 0, 0, 9, 0, -32768, 0, 9, 0, 0, 32767, 9}, []float32{0, 5, 0})
)

const cornerJSON = `{"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 2}, "indices": 1, "material": 0}]}],
"materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.21586, 0, 1], "baseColorTexture": {"index": 0}}}],
"textures": [{"source": 0}], "images": [{"uri": "maps/old%20bricks.png"}],
"buffers": [{"byteLength": 124, "uri": "the%20corner.bin"}],
"bufferViews": [{"buffer": 0, "byteLength": 124}, {"buffer": 0, "byteOffset": 80, "byteLength": 32, "byteStride": 8}],
"accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4},
{"bufferView": 0, "byteOffset": 48, "componentType": 5123, "type": "SCALAR", "count": 12},
{"bufferView": 0, "byteOffset": 72, "componentType": 5121, "normalized": true, "type": "VEC2", "count": 4}]}`

// corner returns the files of the corner, with pieces of its document replaced.
func corner(changes ...string) folder {
	for i := 0; i < len(changes); i += 2 {
		if !strings.Contains(cornerJSON, changes[i]) {
			panic(changes[i])
		}
	}
	return folder{"a.gltf": strings.NewReplacer(changes...).Replace(cornerJSON), "the corner.bin": cornerBuffer, "maps/old bricks.png": orangePNG(2, 2)}
}

func TestAGLTFReadsTheSameHoweverItIsStored(t *testing.T) {
	inline := func(kind, data string) string {
		return "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString([]byte(data))
	}
	binary := corner(`, "uri": "the%20corner.bin"`, "")
	binary["a.gltf"] = glb(binary["a.gltf"], cornerBuffer)
	for name, files := range map[string]folder{
		"separate":    corner(),
		"binary":      binary,
		"embedded":    corner("the%20corner.bin", inline("application/gltf-buffer", cornerBuffer), "maps/old%20bricks.png", inline("image/png", orangePNG(2, 2))),
		"Windows":     corner(`{"asset"`, "\uFEFF{\"asset\"", "\n", "\r\n", "maps/old%20", `.\\maps\\old `),
		"no scene":    corner(`"scene": 0, "scenes": [{"nodes": [0]}],`, ""),
		"two scenes":  corner(`"scene": 0, "scenes": [`, `"scene": 1, "scenes": [{"nodes": [0, 0]}, `),
		"with lines":  corner(`"primitives": [`, `"primitives": [{"attributes": {"POSITION": 0}, "mode": 1}, `),
		"with lights": corner(`"scene": 0`, `"extensionsRequired": ["KHR_lights_punctual", "KHR_materials_unlit"]`),
		"WebP's key":  corner(`{"source": 0}`, `{"extensions": {"EXT_texture_webp": {"source": 0}}}`),
		"specular": corner(`"pbrMetallicRoughness": {"baseColorFactor"`, `"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor"`,
			`"baseColorTexture": {"index": 0}`, `"diffuseTexture": {"index": 0}}`),
	} {
		t.Run(name, func(t *testing.T) {
			m := files.must(t, "a.gltf")
			_, _, volume := measure(m)
			near(t, "the volume", volume, 1.0/6)
			if p := m.Parts[0]; len(m.Notes) > 0 || p.Color != color.RGBA(orange) || p.Texture.Image().NRGBAAt(1, 1) != orange || p.UVs[2] != [2]float32{1, 0} {
				t.Errorf("%q, %+v", m.Notes, p)
			}
		})
	}
}

func TestNodesPlaceAndMirrorTheirMeshes(t *testing.T) {
	quarter := fmt.Sprintf("[0, %g, 0, %[1]g]", math.Sqrt2/2) // about y: x goes to -z, and z to x
	for nodes, want := range map[string]struct {
		low, high vec
		volume    float64
	}{
		`{"mesh": 0, "translation": [1, 2, 3], "scale": [2, 3, 4], "rotation": ` + quarter + `}`:               {vec{1, 2, 1}, vec{5, 5, 3}, 24},
		`{"children": [1], "rotation": ` + quarter + `}, {"mesh": 0, "translation": [10, 0, 0]}`:               {vec{0, 0, -11}, vec{1, 1, -10}, 1},
		`{"mesh": 0, "matrix": [2,0,0,0, 0,1,0,0, 0,0,1,0, 5,6,7,1]}`:                                          {vec{5, 6, 7}, vec{7, 7, 8}, 2},
		`{"mesh": 0, "children": [1]}, {"mesh": 0, "scale": [-2, 1, 1]}`:                                       {vec{-2, 0, 0}, vec{1, 1, 1}, 3},
		`{"scale": [1, -1, 1], "children": [1]}, {"mesh": 0, "scale": [-1, 1, 1]}`:                             {vec{-1, -1, 0}, vec{0, 0, 1}, 1},
		`{"mesh": 0, "children": [1]}, {"mesh": 0, "scale": [0, 0, 0], "translation": [9, 9, 9]}, {"mesh": 0}`: {vec{}, vec{1, 1, 1}, 1},
	} {
		m := corner(`{"mesh": 0}`, nodes).must(t, "a.gltf")
		requireBounds(t, m, want.low, want.high)
		_, _, volume := measure(m)
		near(t, nodes, volume, want.volume/6)
	}
}

func TestSparseAndQuantisedAccessors(t *testing.T) {
	const plain = `{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4`
	const sparse = `, "sparse": {"count": 1, "indices": {"bufferView": 0, "byteOffset": 50, "componentType": 5123}, "values": {"bufferView": 0, "byteOffset": 112}}`
	requireBounds(t, corner(plain, plain+sparse).must(t, "a.gltf"), vec{}, vec{1, 5, 1})
	requireBounds(t, corner(plain, `{"componentType": 5126, "type": "VEC3", "count": 4`+sparse).must(t, "a.gltf"), vec{}, vec{0, 5, 0})
	const shorts = `{"bufferView": 1, "componentType": 5122, "type": "VEC3", "count": 4`
	requireBounds(t, corner(plain, shorts).must(t, "a.gltf"), vec{0, -32768, 0}, vec{32767, 0, 32767})
	requireBounds(t, corner(plain, shorts+`, "normalized": true`).must(t, "a.gltf"), vec{0, -1, 0}, vec{1, 0, 1})
}

func TestATexturesTransformMovesItsCoordinates(t *testing.T) {
	const transform = `{"index": 0, "extensions": {"KHR_texture_transform": {"offset": [0.5, 0.25], "scale": [2, 3], "rotation": 1.5707963267948966}}}`
	uv := corner(`{"index": 0}`, transform).must(t, "a.gltf").Parts[0].UVs[2] // of (1, 0), which a quarter turn takes up the picture
	near(t, "u", float64(uv[0]), 0.5)
	near(t, "v", float64(uv[1]), 0.25-2)
}

// The library's own writer makes this file.
func TestStripsFansNormalsAndColours(t *testing.T) {
	d := gltf.NewDocument()
	square := func(mode gltf.PrimitiveMode, points ...[3]float32) *gltf.Primitive {
		return &gltf.Primitive{Mode: mode, Attributes: gltf.PrimitiveAttributes{
			gltf.POSITION: modeler.WritePosition(d, points),
			gltf.NORMAL:   modeler.WriteNormal(d, [][3]float32{{0.6, 0, 0.8}, {0, 0, 1}, {0, 0, 1}, {0, 0, 1}}),
			gltf.COLOR_0:  modeler.WriteColor(d, [][3]uint16{{65535, 14146, 0}, {}, {}, {}}),
		}}
	}
	d.Meshes = []*gltf.Mesh{
		{Primitives: []*gltf.Primitive{square(gltf.PrimitiveTriangleStrip, [3]float32{}, [3]float32{1, 0, 0}, [3]float32{0, 1, 0}, [3]float32{1, 1, 0})}},
		{Primitives: []*gltf.Primitive{square(gltf.PrimitiveTriangleFan, [3]float32{}, [3]float32{2, 0, 0}, [3]float32{2, 2, 0}, [3]float32{0, 2, 0})}},
	}
	d.Nodes, d.Scenes[0].Nodes = []*gltf.Node{{Mesh: new(0), Scale: [3]float64{-0.75, 1, 1}}, {Mesh: new(1)}}, []int{0, 1}
	var data bytes.Buffer
	if err := gltf.NewEncoder(&data).Encode(d); err != nil {
		t.Fatal(err)
	}
	m := folder{"Two Squares.GLB": data.String()}.must(t, "Two Squares.GLB")
	area, facing, _ := measure(m)
	near(t, "the area", area, 4.75)
	near(t, "the area that faces +z", facing[2], 4.75)
	near(t, "a squeezed and mirrored normal's x", float64(m.Parts[0].Normals[0][0]), -math.Sqrt2/2)
	if got := m.Parts[0].Colors[0]; got != color.RGBA(orange) {
		t.Error(got)
	}
}

func TestAGLTFWithoutItsTextureLoads(t *testing.T) {
	for note, change := range map[string][2]string{
		"no such file":               {"old%20bricks", "new"},
		"outside the model's folder": {"maps/", "../maps/"},
		"KHR_texture_basisu":         {`{"source": 0}`, `{"extensions": {"KHR_texture_basisu": {"source": 0}}}`},
		"no image 3":                 {`{"source": 0}`, `{"source": 3}`},
	} {
		m := corner(change[0], change[1]).must(t, "a.gltf")
		if requireNote(t, m, note); m.Triangles() != 4 || m.Parts[0].Texture != nil {
			t.Errorf("%+v", m.Parts)
		}
	}
}

func TestABadGLTFIsRefusedByName(t *testing.T) {
	var doubling strings.Builder // each node has the next one twice
	for i := range 60 {
		fmt.Fprintf(&doubling, `{"children": [%d, %[1]d]}, `, i+1)
	}
	for words, changes := range map[string][]string{
		"Draco":                      {`"scene": 0`, `"extensionsRequired": ["KHR_draco_mesh_compression"]`},
		"with Draco":                 {`"indices": 1`, `"indices": 1, "extensions": {"KHR_draco_mesh_compression": {}}`, `"bufferView": 0, "byteOffset": 48, `, ""},
		"meshopt":                    {`"scene": 0`, `"extensionsRequired": ["EXT_meshopt_compression"]`},
		"EXT_mesh_gpu_instancing":    {`{"mesh": 0}`, `{"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {}}}`},
		"ACME_voxels":                {`"scene": 0`, `"extensionsRequired": ["ACME_voxels"]`},
		"glTF 1":                     {`"2.0"`, `"1.0"`},
		"not glTF":                   {`{"asset"`, `<html>`},
		`"gone.bin": no such file`:   {"the%20corner", "gone"},
		"outside the model's folder": {"the%20corner", "../../data"},
		"inside itself":              {`{"mesh": 0}`, `{"children": [0]}`},
		"no node 0":                  {`{"mesh": 0}`, "null"},
		"not within its buffer":      {`"buffer": 0, "byteLength": 124`, `"buffer": 0, "byteLength": 4000000000`},
		"not within buffer view 0":   {`"count": 12`, `"count": 300`},
		"has vertex 3 of 3":          {`"VEC3", "count": 4`, `"VEC3", "count": 3`},
		"too many triangles":         {`"count": 12`, `"count": 6000003`},
		"the limit is 2000000":       {`{"mesh": 0}`, doubling.String() + `{"mesh": 0}`, `"count": 12`, `"count": 3000`},
		"too many nodes":             {`{"mesh": 0}`, doubling.String() + "{}"},
	} {
		corner(changes...).refuses(t, "a.gltf", words)
	}
	folder{"a.glb": glb(cornerJSON, cornerBuffer)[:500]}.refuses(t, "a.glb", "cut short")
}

func TestBothFormatsGiveOneSheet(t *testing.T) {
	files := sheet(20)
	obj, _, _ := measure(files.must(t, "sheet.obj"))
	glb, _, _ := measure(files.must(t, "sheet.glb"))
	if near(t, "the area", glb, obj); len(files.must(t, "sheet.obj").Parts[0].Positions) != 21*21 {
		t.Error("the vertices are not shared")
	}
}

func FuzzGLTF(f *testing.F) {
	f.Add(cornerJSON, cornerBuffer)
	f.Add(corner(`"count": 12`, `"count": 12, "sparse": {"count": 2, "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 0}}`,
		`{"mesh": 0}`, `{"mesh": 0, "skin": 0, "children": [1]}, {"mesh": 0}`, `"scene": 0`, `"skins": [{"joints": [1], "inverseBindMatrices": 0}]`)["a.gltf"], cornerBuffer)
	f.Add(sheet(1)["sheet.glb"], "")
	f.Fuzz(func(t *testing.T, document, buffer string) {
		files := corner()
		files["a.gltf"], files["the corner.bin"] = document, buffer
		m, err := files.read("a.gltf")
		requireSound(t, m, err)
	})
}
