package file

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file/land"
	"github.com/cannonade3d/cannonade/scene/internal/file/model"
)

func loadShapes(t *testing.T) *Scene {
	t.Helper()
	s, err := Load("testdata/shapes.toml")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTheSampleOfShapesKeepsItsMeaning(t *testing.T) {
	s := loadShapes(t)
	for i, want := range []float64{1.0 * 2 * 3 / 6, 4.0 * 4 * 3 / 3, 2.0 * 2 * 1.5 / 3} {
		if got, _ := s.Colliders[i].Shape.Volume(); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s holds %g m³, and not %g", s.Colliders[i].Name, got, want)
		}
	}
	for _, tent := range s.Colliders[1:3] {
		if got := tent.Model().Parts[0].Color; got.R != 204 || got.G != 51 {
			t.Errorf("%s is %v", tent.Name, got)
		}
	}
	seeded := land.Hills(7, 33, 25).Heights
	seeded[12*33+16] = -0.125
	for i, want := range [][]float32{{0, 0.5, 0.25, 0, 1, 0.1}, {1, 1, 0, 0.2}, {0, 0.2, 1.5, 0.123}, seeded} {
		if c := s.Colliders[3+i]; !slices.Equal(GridOf(c.Shape).Heights, want) || c.Soft != (i == 0) {
			t.Errorf("%s has %v", c.Name, GridOf(c.Shape))
		}
	}
	if listed, pictured := s.Colliders[3].Shape, s.Colliders[4].Shape; listed.HeightAt(0, 3) != 4 || pictured.HeightAt(-4, -3) != 4 || pictured.HeightAt(-4, 3) != 0 {
		t.Error("the first row is not at -z")
	}
	requireRoundTrip(t, s)
}

// Files and codes hold only the seed, so a change here changes every one of them.
func TestTheHillsOfASeedNeverChange(t *testing.T) {
	data, _ := binary.Append(nil, binary.LittleEndian, land.Hills(7, 129, 65).Heights)
	if got := fmt.Sprintf("%.8x", sha256.Sum256(data)); got != "47a1bd7573d45404" {
		t.Errorf("their digest is %s", got)
	}
}

func TestASceneIsWholeWhereverItIsSaved(t *testing.T) {
	s := loadShapes(t)
	for path, packs := range map[string]int{"testdata/again.toml": 1, filepath.Join(t.TempDir(), "away.toml"): 3} {
		data, err := s.EncodeAt(path, model.Disk)
		if err != nil || strings.Count(string(data), "[[packed]]") != packs {
			t.Fatalf("%s: %v\n%s", path, err, data)
		}
		if again, err := Parse(path, data); err != nil || !cmp.Equal(s, again) {
			t.Errorf("%s: %v", path, err)
		}
	}
	whole, _ := s.Encode()
	if shared, err := ParseIn("code", whole, nil); err != nil || !cmp.Equal(s, shared) {
		t.Errorf("with no files: %v", err)
	}
	source, _ := os.ReadFile("testdata/shapes.toml")
	if _, err := ParseIn("testdata/shapes.toml", source, nil); err == nil || !strings.Contains(err.Error(), "no file is read") {
		t.Errorf("a shared scene read a file: %v", err)
	}
}

func triangleOBJ(height int) *fstest.MapFile {
	return &fstest.MapFile{Data: fmt.Appendf(nil, "mtllib gone.mtl\nv 0 0 0\nv 1 0 0\nv 0 %d 0\nf 1 2 3\n", height)}
}

func TestFilesOfOneNameAndModelsWithNoneAreSavedApart(t *testing.T) {
	files, s := model.Within(fstest.MapFS{"a/part.obj": triangleOBJ(1), "b/part.obj": triangleOBJ(2), "part.obj": triangleOBJ(3)}), New()
	for _, path := range []string{"a/part.obj", "b/part.obj", "a/part.obj"} {
		c, err := ReadCollider(path, files)
		if err != nil {
			t.Fatal(err)
		}
		s.Colliders = append(s.Colliders, c)
	}
	made, _ := physics.NewModel([]mgl64.Vec3{{}, {1.0 / 3, 0, 0}, {0, 4, 0}}, [][3]int32{{0, 1, 2}})
	s.Colliders = append(s.Colliders, NewCollider(made), s.Colliders[0])
	if err := s.Colliders[4].Rescale(5); err != nil {
		t.Fatal(err)
	}
	data, err := s.EncodeAt("scene.toml", files)
	if err != nil || strings.Count(string(data), "[[packed]]") != 3 {
		t.Fatalf("%v\n%s", err, data)
	}
	again, err := ParseIn("scene.toml", data, files)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []float64{1, 2, 1, 4, 5} {
		if _, high := again.Colliders[i].Shape.Bounds(mgl64.QuatIdent()); high.Y() != want || !again.Colliders[i].Shape.Equal(s.Colliders[i].Shape) {
			t.Errorf("collider %d is %g high", i+1, high.Y())
		}
	}
	if again.Colliders[0].Shape != again.Colliders[2].Shape || len(s.Notes()) != 1 {
		t.Errorf("one file was read twice, or the notes are %q", s.Notes())
	}
}

func TestAModelTooLargeToPackIsNamedOrRefused(t *testing.T) {
	big := triangleOBJ(1)
	big.Data = append(append(big.Data, '#'), make([]byte, 3*maxPackedText)...)
	path := filepath.Join(t.TempDir(), "big.obj")
	small, _ := ReadCollider("big.obj", model.Within(fstest.MapFS{"big.obj": triangleOBJ(1)}))
	from := small.Asset.(*asset)
	from.path, from.model.Files[0].Data = path, big.Data
	s := New()
	s.Colliders = []Collider{small}
	there := func(_, name string) ([]byte, error) { return map[string][]byte{path: big.Data}[name], nil }
	if data, err := s.EncodeAt("scene.toml", there); err != nil || !strings.Contains(string(data), filepath.ToSlash(path)) {
		t.Errorf("%v\n%s", err, data)
	}
	if _, err := s.EncodeAt("scene.toml", model.Disk); err == nil || !strings.Contains(err.Error(), "copy it, with its files") {
		t.Errorf("with its file gone: %v", err)
	}
}

func TestSculptedHeightsAreSavedExactly(t *testing.T) {
	s := loadShapes(t)
	for i := 3; i < len(s.Colliders); i++ {
		s.Colliders[i].Shape, _ = s.Colliders[i].Shape.WithLevels(0, 1, 2, []float32{1.0 / 3, -0.25})
	}
	data, err := s.EncodeAt("testdata/again.toml", model.Disk)
	if err != nil || len(data) > 2500 {
		t.Fatalf("%v\n%s", err, data)
	}
	again, err := Parse("testdata/again.toml", data)
	if err != nil || !slices.EqualFunc(s.Colliders, again.Colliders, func(a, b Collider) bool { return a.Shape.Equal(b.Shape) }) {
		t.Errorf("%v\n%s", err, data)
	}
}

func TestTheCannonStandsOnTheGround(t *testing.T) {
	const slope = "format = 3\n[[collider]]\nshape = 'terrain'\nsize = [20, 8, 20]\nposition = [5, -1, 0]\nheights = [[1, 0], [1, 0]]\n"
	s := parseText(t, slope)
	if requireRoundTrip(t, s); s.Cannon.Position != (mgl64.Vec3{0, 5, 0}) || s.Notes() != nil {
		t.Errorf("it is at %v, with %q", s.Cannon.Position, s.Notes())
	}
	s = parseText(t, slope+"[cannon]\nposition = [0, 0, 0]")
	if requireRoundTrip(t, s); !strings.Contains(fmt.Sprint(s.Notes()), "under the ground, which is at y = 5.00") {
		t.Errorf("the notes are %q", s.Notes())
	}
}

func TestAFaultInAShapeNamesItsKeyAndCause(t *testing.T) {
	const terrain = "shape = 'terrain'\nsize = [9, 1, 9]\n"
	for keys, want := range map[string]string{
		"shape = 'hull'": "points: missing",
		"shape = 'hull'\npoints = [[0,0,0],[1,0,0],[0,1,0],[1,1,0]]": "4: collider 1: points: a hull's points lie in one plane",
		"shape = 'hull'\nsize = [1, 1, 1]":                           "a hull takes points",
		"shape = 'mesh'":                                             `did you mean "model"`,
		"shape = 'model'":                                            "file: missing",
		"shape = 'model'\nfile = 'gone.glb'":                         `4: collider 1: file: "gone.glb": no such file`,
		"shape = 'model'\nfile = 'a.png'":                            `shape = "terrain"`,
		"shape = 'model'\nfile = 'a.stl'":                            `cannot read a ".stl" file`,
		"shape = 'model'\nfile = 'models/tent.obj'\nscale = -1":      "scale: -1 is outside",
		"shape = 'model'\nfile = 'models\\tent.obj'\nscale = 1e6":    "at a scale of 1000000",
		"shape = 'model'\nfile = 'a.obj'\n[[packed]]\nfile='a.obj'":  "is damaged",
		"shape = 'sphere'\nradius = 1\nsoft = true":                  "only a terrain can be soft",
		"shape = 'terrain'\nseed = 1":                                "size: missing",
		terrain:                                                      "heights: missing",
		terrain + "heights = [0, 1]":                                 "two or more rows",
		terrain + "heights = [[0, 1], [0]]":                          "row 2 must be a list of 2",
		terrain + "heights = [[0, 1], [0, 12]]":                      "row 2: 12 is outside the limits, 0 to 1 of the height in size",
		terrain + "heights = [[0, 1], [0, nan]]":                     "row 2",
		terrain + "heights = 'hills.png'":                            "under the key file",
		terrain + "heights = 'AAAA'":                                 "damaged",
		terrain + "seed = 1\nfile = 'a.png'":                         "only one of",
		terrain + "seed = 1\ngrid = [4098, 9]":                       "4098 is outside the limits, 3 to 4097",
		terrain + "seed = 1\nmass = 5":                               "a terrain cannot be loose",
		terrain + "grid = [9, 9]":                                    "seed: missing",
		terrain + "file = 'models/tent.obj'":                         `shape = "model"`,
	} {
		if _, err := Parse("testdata/bad.toml", []byte("format = 3\n[[collider]]\n"+keys)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v, and not %q", keys, err, want)
		}
	}
	for _, address := range []string{"https://host.invalid/a.glb", `\\host.invalid\a.glb`} {
		if _, err := ParseIn("a.toml", []byte("format = 3\n[[collider]]\nshape = 'model'\nfile = '"+address+"'"), nil); err == nil || !strings.Contains(err.Error(), "nothing is fetched") {
			t.Errorf("%s gave %v", address, err)
		}
	}
	full := &library{heights: maxHeights}
	if err := buildTerrain(new(Collider), &recipe{seed: 1, grid: [2]int{3, 3}}, full, keyError{}); err == nil || !strings.Contains(err.Error(), "too many heights") {
		t.Errorf("past the scene's limit: %v", err)
	}
}
