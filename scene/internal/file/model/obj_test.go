package model

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/physics"
)

const cubeOBJ = `# A box of 2 x 3 x 4
mtllib my box.mtl
o My box
v 0 0 0
v 2 0 0
v 2 3 0
v 0 3 0
v 0 0 4
v 2 0 4
v 2 3 4
v 0 3 4
vt 0 0
vt 1 0.25
vn 0 0 -2
s off
usemtl red paint
f 1/1/1 4/2/1 3/1/1 2/2/1
f 5//1 6//1 7//1 8//1
usemtl old bricks
f 1/1 2/2 6/1 5/2
f -6 -5 -1 -2 # the top
f 1 5 8 4
f 2 3 7 6
l 1 2
`

const cubeMTL = "newmtl red paint\nKd 1 0.2 0\nnewmtl old bricks\nmap_Kd -s 2 2 1 -clamp on maps\\old bricks.png\nKd 0 0 0\n"

func cubeFolder() folder {
	return folder{"box.obj": cubeOBJ, "my box.mtl": cubeMTL, "maps/old bricks.png": orangePNG(4, 2)}
}

func TestAnOBJReadsTheSameHoweverItIsSaved(t *testing.T) {
	for name, save := range map[string]*strings.Replacer{
		"as it is":    strings.NewReplacer(),
		"CRLF":        strings.NewReplacer("\n", "\r\n"),
		"CR":          strings.NewReplacer("\n", "\r"),
		"a BOM":       strings.NewReplacer("# A box of 2 x 3 x 4\n", "\uFEFF", "newmtl red", "\uFEFFnewmtl red"),
		"tabs":        strings.NewReplacer("\nv ", "\n\tv\t ", "\nf ", "\n  f\t", "\n", " \n\n"),
		"long lines":  strings.NewReplacer("f 1 5 ", "f 1 \\\n5 \\\r\n"),
		"exponents":   strings.NewReplacer("v 2 3 4", "v +2. 3.0E+00 40e-1 1.0"),
		"no last end": strings.NewReplacer("\nl 1 2\n", ""),
		"Latin-1":     strings.NewReplacer("red paint", "r\xf6d"),
		"quotes":      strings.NewReplacer("my box.mtl", `"./my box.mtl"`),
		"underscores": strings.NewReplacer("my box.mtl", "my_box.mtl"),
		"a drive":     strings.NewReplacer("my box.mtl", `C:\Users\artist\my box.mtl`),
	} {
		t.Run(name, func(t *testing.T) {
			files := cubeFolder()
			files["box.obj"], files["my box.mtl"] = save.Replace(cubeOBJ), save.Replace(cubeMTL)
			m := files.must(t, "box.obj")
			requireSound(t, m, nil)
			area, _, volume := measure(m)
			near(t, "the area", area, 2*(2*3+3*4+2*4))
			near(t, "the volume", volume, 2*3*4)
			if len(m.Parts) != 2 || len(m.Notes) > 0 || len(m.Files) != 3 {
				t.Fatalf("%d parts, %d files, and the notes %q", len(m.Parts), len(m.Files), m.Notes)
			}
			red, bricks := m.Parts[0], m.Parts[1]
			if red.Color != (color.RGBA{255, 51, 0, 255}) || red.Texture != nil || red.Normals[0] != [3]float32{0, 0, -1} || red.UVs[1] != [2]float32{1, 0.75} {
				t.Errorf("the paint is %+v", red)
			}
			if bricks.Color != white || bricks.Texture.Image().NRGBAAt(3, 1) != orange {
				t.Errorf("the bricks are %+v", bricks)
			}
		})
	}
}

func TestWhatIsOnlyForLooksMayBeMissing(t *testing.T) {
	for _, each := range []struct{ file, holds, note string }{
		{"my box.mtl", "", `the materials in "my box.mtl" are left out: no such file`},
		{"maps/old bricks.png", "", "old bricks.png\" is left out: no such file"},
		{"maps/old bricks.png", "DDS |", "not a PNG, JPEG"},
		{"maps/old bricks.png", orangePNG(8193, 1), "8193 x 1 pixels"},
		{"my box.mtl", "newmtl red paint\n", `"old bricks" is in none`},
	} {
		files := cubeFolder()
		if files[each.file] = each.holds; each.holds == "" {
			delete(files, each.file)
		}
		m := files.must(t, "box.obj")
		requireNote(t, m, each.note)
		if _, _, volume := measure(m); volume != 24 {
			t.Errorf("without %s the volume is %g", each.file, volume)
		}
	}
}

func TestAModelReadsNothingOutsideItsFolder(t *testing.T) {
	top := t.TempDir()
	inner, secret := filepath.Join(top, "inner"), filepath.Join(top, "secret.mtl")
	for _, err := range []error{os.Mkdir(inner, 0o700), os.WriteFile(secret, []byte(cubeMTL), 0o600), os.Symlink(secret, filepath.Join(inner, "link.mtl"))} {
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, reference := range []string{"../secret.mtl", `..\secret.mtl`, "a/../../secret.mtl", "%2e%2e%2fsecret.mtl", secret, "file://" + secret, "link.mtl", "."} {
		path := filepath.Join(inner, "box.obj")
		if err := os.WriteFile(path, []byte(strings.Replace(cubeOBJ, "my box.mtl", reference, 1)), 0o600); err != nil {
			t.Fatal(err)
		}
		m, err := Read(path, Disk)
		if err != nil || len(m.Files) != 1 {
			t.Fatalf("%s: %v", reference, err)
		}
		requireNote(t, m, "left out")
	}
}

func TestVertexColoursAndBlendersLinearOnes(t *testing.T) {
	m := folder{"a.obj": "v 0 0 0 1 0 0.2\nv 1 0 0\nv 0 1 0 0 255 51\nf 1 2 3"}.must(t, "a.obj")
	if got := fmt.Sprint(m.Parts[0].Colors, m.Parts[0].Color); got != "[{255 0 51 255} {255 255 255 255} {0 255 51 255}] {255 255 255 255}" {
		t.Error(got)
	}
	files := cubeFolder()
	files["my box.mtl"] = "# Blender 4.1 MTL File\n" + strings.Replace(cubeMTL, "0.2", "0.21586", 1) // the light of sRGB's 128
	if got := files.must(t, "box.obj").Parts[0].Color; got != color.RGBA(orange) {
		t.Error(got)
	}
}

// A polygon whose corners go round a point at any distances is simple, and its area is that of the fan about that point.
func TestConcavePolygonsAreCutWithinTheirEdges(t *testing.T) {
	random := rand.New(rand.NewPCG(21, 3))
	for range 300 {
		x := vec{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}.Normalize()
		y := x.Cross(vec{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}).Normalize()
		count, text, face, want := 4+random.IntN(40), "", "f", 0.0
		radii := make([]float64, count)
		for i := range radii {
			radii[i] = 0.1 + random.Float64()
		}
		for i, radius := range radii {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(count))
			p := x.Mul(radius * cos).Add(y.Mul(radius * sin))
			text, face = text+fmt.Sprintln("v", p[0], p[1], p[2]), fmt.Sprint(face, " ", i+1)
			want += radius * radii[(i+1)%count] * math.Sin(2*math.Pi/float64(count)) / 2
		}
		area, facing, _ := measure(folder{"star.obj": text + face}.must(t, "star.obj"))
		near(t, "the area", area, want)
		near(t, "the area that faces forward", facing.Dot(x.Cross(y)), want)
	}
	const keyhole = "v 0 0 0\nv 2 0 0\nv 4 0 0\nv 4 4 0\nv 0 4 0\nv 1 1 0\nv 1 3 0\nv 3 3 0\nv 3 1 0\nf 1 2 3 4 5 1 6 7 8 9 6"
	area, _, _ := measure(folder{"frame.obj": keyhole}.must(t, "frame.obj"))
	near(t, "a frame's area", area, 16-4)
}

func TestABadOBJIsRefusedWithItsLine(t *testing.T) {
	const three = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
	for text, words := range map[string]string{
		three + "f 1 2 4":             "line 4: there is no vertex 4",
		three + "f 0 1 2":             "no vertex 0",
		three + "f -4 1 2":            "no vertex -4",
		three + "f 1 2":               "three corners",
		three + "f 1 2 x":             `"x" is not a face's corner`,
		three + "l 1 2":               "no triangles",
		three + "surf 0 1 0 1 1 2 3":  "NURBS",
		"v 0,5 0 0":                   "decimal point",
		"v 1 nan 0":                   `line 1: "nan" is not a number`,
		"v 1 2":                       "x, y and z",
		"\x64\x86\x00\x00\x00\x01obj": "not a text file",
		"":                            "empty",
		"version https://git-lfs":     "Git LFS",
		three + "f" + strings.Repeat(" 1", physics.MaxTriangles+3): "too many triangles: the limit is 2000000",
	} {
		folder{"bad.obj": text}.refuses(t, "bad.obj", words)
	}
	folder{"a.fbx": "Kaydara"}.refuses(t, "a.fbx", `cannot read a ".fbx" file`)
	folder{}.refuses(t, "a.OBJ", "no such file")
}

func FuzzOBJ(f *testing.F) {
	f.Add(cubeOBJ, cubeMTL)
	f.Add("v 0 0 0 1 1 1\nv 2 0 0\nv 1 0.2 0\nv 1 1 0\nf 1 2 4 3 \\\n-1", "")
	f.Fuzz(func(t *testing.T, obj, mtl string) {
		files := cubeFolder()
		files["box.obj"], files["my box.mtl"] = obj, mtl
		m, err := files.read("box.obj")
		requireSound(t, m, err)
	})
}

// BenchmarkLoad reads 500,000 triangles, and makes their shape.
func BenchmarkLoad(b *testing.B) {
	files := sheet(500)
	for _, name := range []string{"sheet.glb", "sheet.obj"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := physics.NewModel(files.must(b, name).Mesh(1)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
