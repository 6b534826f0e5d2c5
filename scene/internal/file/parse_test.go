package file

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

func sample(tb testing.TB, format int) string {
	tb.Helper()
	data, err := os.ReadFile(fmt.Sprintf("testdata/format%d.toml", format))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func parseText(tb testing.TB, source string) *Scene {
	tb.Helper()
	s, err := Parse("test.toml", []byte(source))
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func TestFormat1SampleKeepsItsMeaning(t *testing.T) {
	type vec = mgl64.Vec3
	deg := mgl64.DegToRad
	grey := color.RGBA{0xb4, 0xbc, 0xc8, 0xff}
	usual := physics.Material{Restitution: 0.5, Friction: 0.5, RollingResistance: 0.08}
	want := &Scene{
		Title:  `Every "key" \ café`,
		World:  flight.Model{Gravity: 9.81, Drag: 0.002, Wind: vec{3, 0, -1.5}, Integrator: flight.SemiImplicit, TickRate: 120},
		Cannon: Cannon{Position: vec{1, 0.5, 2}, Barrel: 2, Angle: deg(40), Speed: 25, Mode: cannon.FixedSpeed, Arc: cannon.Low},
		Shell: Shell{Radius: 0.2, Mass: 12, Explode: true, Limit: 300,
			Material: physics.Material{Restitution: 0.3, Friction: 0.7, RollingResistance: 0.1}},
		Camera: Camera{Target: vec{0, 1, -10}, Yaw: deg(-15), Pitch: deg(22.5), Distance: 35},
		Rain:   Rain{Count: 20, Position: vec{0, 8, -12}, Width: 6},
		Range:  Range{Weapon: "g98", Zero: 150},
		Colliders: []Collider{
			{Name: "ramp", Shape: physics.Shape{Kind: physics.Box, Size: vec{2, 0.2, 4}}, Position: vec{5, 1, -3},
				Rotation: vec{deg(10), deg(30), deg(-5)}, Color: color.RGBA{0xf5, 0x9e, 0x42, 0xff}, Pattern: Grid,
				Label: "Up here", Material: physics.Material{Restitution: 0.9, Friction: 0.1}},
			{Name: "sphere 2", Shape: physics.Shape{Kind: physics.Sphere, Radius: 0.5}, Position: vec{0, 3, -8},
				Mass: 20, Color: grey, Material: usual},
			{Name: "cylinder 3", Shape: physics.Shape{Kind: physics.Cylinder, Radius: 1, Height: 0.25}, Position: vec{-4, 2, -9},
				Pattern: Target, Path: physics.Path{Points: []vec{{4, 2, -9}, {4, 5, -9}}, Speed: 1.5, Loop: true}, Color: grey, Material: usual},
			{Name: "cone 4", Shape: physics.Shape{Kind: physics.Cone, Radius: 1.5, Height: 3}, Color: grey, Material: usual},
			{Name: "torus 5", Shape: physics.Shape{Kind: physics.Torus, Radius: 2, Tube: 0.25}, Color: grey, Material: usual},
		},
	}
	if diff := cmp.Diff(want, parseText(t, sample(t, 1))); diff != "" {
		t.Error(diff)
	}
}

func TestEveryKeyIsInTheSampleAndTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/building/scenes.md")
	if err != nil {
		t.Fatal(err)
	}
	lab, err := os.ReadFile("testdata/lab.toml")
	if err != nil {
		t.Fatal(err)
	}
	shapes, err := os.ReadFile("testdata/shapes.toml")
	if err != nil {
		t.Fatal(err)
	}
	breaking, err := os.ReadFile("testdata/breaking.toml")
	if err != nil {
		t.Fatal(err)
	}
	duel, err := os.ReadFile("testdata/duel.toml")
	if err != nil {
		t.Fatal(err)
	}
	questions, err := os.ReadFile("testdata/questions.toml")
	if err != nil {
		t.Fatal(err)
	}
	trial, err := os.ReadFile("testdata/trial.toml")
	if err != nil {
		t.Fatal(err)
	}
	siege, err := os.ReadFile("testdata/siege.toml")
	if err != nil {
		t.Fatal(err)
	}
	if s, err := Parse("siege", siege); err != nil || s.Challenge.Limit() != 3 || s.lowestFormat() != 3 {
		t.Errorf("the siege: %v", err)
	}
	lab = slices.Concat(lab, questions, trial, siege)
	names := slices.Concat(keyNames(new(packed).keys()), keyNames(new(Question).keys()), allColliderKeys(), allJointKeys(), keyNames(slices.Concat(new(Challenge).keys(), new(Goal).keys(), new(Solution).keys())))
	for _, table := range New().tables() {
		names = append(names, keyNames(table.keys)...)
	}
	for _, name := range names {
		if !strings.Contains(sample(t, 1)+sample(t, 2)+sample(t, 3)+string(lab)+string(duel)+string(shapes)+string(breaking), "\n"+name+" = ") {
			t.Errorf("the sample lacks %s", name)
		}
		if !strings.Contains(string(manual), "`"+name+"`") {
			t.Errorf("the manual lacks %s", name)
		}
	}
}

func TestNothingIsAddedToAFile(t *testing.T) {
	if diff := cmp.Diff(New(), parseText(t, "format = 1")); diff != "" {
		t.Error(diff)
	}
}

func asUTF16(s string, bigEndian bool) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestOtherWaysToWriteAFileMeanTheSame(t *testing.T) {
	original := sample(t, 1)
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(original) }
	for name, source := range map[string]string{
		"BOM":          "\uFEFF" + original,
		"CRLF":         with("\n", "\r\n"),
		"CR":           with("\n", "\r"),
		"UTF-16LE":     asUTF16("\uFEFF"+with("\n", "\r\n"), false),
		"UTF-16BE":     asUTF16("\uFEFF"+original, true),
		"Windows-1252": with("é", "\xe9"),
		"floats":       with("format = 1", "format = 1.0", "barrel = 2", "barrel = 2.0", "limit = 300", "limit = 3e2"),
		"integers":     with("tick_rate = 120", "tick_rate = 0x78", "zero = 150", "zero = +1_50"),
		"value case": with(`"box"`, `"BOX"`, "semi-implicit", "Semi_Implicit", "fixed-speed", "Fixed Speed",
			`"low"`, `"LOW"`, "#f59e42", "#F59E42", `"grid"`, `" Grid "`, "g98", "G98"),
		"key spelling": with("[world]", "[World]", "gravity", "GRAVITY", "tick_rate", "tick-rate", "color", "colour"),
		"shape last":   with("shape = \"cone\"\nradius = 1.5\nheight = 3", "radius = 1.5\nheight = 3\nshape = \"cone\""),
		"dotted keys": strings.Replace(with("[range]\nweapon = \"g98\"\nzero = 150", ""),
			"[world]", "range.weapon = 'g98'\nrange.zero = 150\n[world]", 1),
	} {
		if source == original {
			t.Fatalf("%s changes nothing", name)
		}
		if diff := cmp.Diff(parseText(t, original), parseText(t, source)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestCollidersCanBeWrittenInline(t *testing.T) {
	inline := parseText(t, "format = 1\ncollider = [\n{shape='sphere', radius=1},\n{shape='box', size=[1,2,3]},\n]")
	tables := parseText(t, "format = 1\n[[collider]]\nshape='sphere'\nradius=1\n[[collider]]\nshape='box'\nsize=[1,2,3]")
	if diff := cmp.Diff(tables, inline); diff != "" || len(inline.Colliders) != 2 {
		t.Errorf("%d colliders; %s", len(inline.Colliders), diff)
	}
}

const sphereFile = "format = 1\n[[collider]]\nshape = 'sphere'\nradius = 1\n" // the next line is 5

func TestColoursHaveSeveralForms(t *testing.T) {
	for written, want := range map[string]color.RGBA{
		"#F80": {0xff, 0x88, 0, 0xff}, "ff8800": {0xff, 0x88, 0, 0xff}, "Tomato": {255, 99, 71, 0xff}, "sky blue": {135, 206, 235, 0xff},
	} {
		if got := parseText(t, sphereFile+"color = '"+written+"'").Colliders[0].Color; got != want {
			t.Errorf("%s is %v, want %v", written, got, want)
		}
	}
}

func TestErrorsGiveFileLineKeyAndCause(t *testing.T) {
	const top, collider = "format = 1\n", "format = 1\n[[collider]]\n"
	for source, want := range map[string]string{
		"": ": the file is empty; for a scene to start from", "# to do\n": ": the file is empty", "title = 'a'": ":1: format: missing",
		"format = 4\nwarp = 9":           ":1: format: 4 is newer than this program",
		"\nformat = 7\n%% new syntax":    ":2: format: 7 is newer",
		"format = '1'":                   `:1: format: must be a whole number from 1 to 3, not the text "1"`,
		"format =\u00a01":                ":1: format: U+00A0 is a special space",
		"format = 0":                     ":1: format: must be a whole number from 1 to 3, not 0",
		"\x89PNG\r\n\x1a\n\x00\x00\x00Z": ": not a text file",

		top + "[wrold]":                 `:2: wrold: unknown key; did you mean "world"?`,
		top + "[[colliders]]":           `:2: colliders: unknown key; did you mean "collider"?`,
		top + "[collider]":              ":2: collider: each collider is headed [[collider]]",
		top + "[[world]]":               ":2: world: must be one table",
		top + "gravity = 3":             ":2: gravity: unknown here; it belongs under [world]",
		top + "[world]\ntitle = 'x'":    ":3: world.title: belongs at the top",
		top + "[world]\n\ngravty = 3":   `:4: world.gravty: unknown key; did you mean "gravity"?`,
		top + "[rain]\nsnow = 3":        ":3: rain.snow: unknown key; the choices are count, position, width",
		top + "[world]\n[world]":        ":3: world: given twice, here and on line 2",
		top + "[world]\ngravity = -1":   ":3: world.gravity: -1 is outside the limits, 0 to 10000 m/s²",
		top + "[world]\ngravity = -nan": ":3: world.gravity: NaN is outside",
		top + "[world]\ndrag = 1e999":   ":3: world.drag: +Inf is outside",
		top + "[world]\ngravity = '9'":  `:3: world.gravity: must be a number, not the text "9"`,
		top + "[world]\ngravity = 9,81": ":3: gravity: a number takes a decimal point",
		top + "[world]\ntick_rate = 0":  ":3: world.tick_rate: 0 is outside",
		top + "[cannon]\nangle = 91":    ":3: cannon.angle: 91 is outside the limits, -90 to 90 degrees",
		top + "[cannon]\nmode = 'fre'":  `:3: cannon.mode: "fre" is unknown; did you mean "free"?`,
		top + "[shell]\nlimit = 1.5":    ":3: shell.limit: must be a whole number, not 1.5",
		top + "[shell]\nlimit = 1e30":   ":3: shell.limit: 1e+30 is outside the limits, 1 to 50000 shells",
		top + "[shell]\nexplode = True": ":3: explode: true and false are written in lower case",
		top + "[rain]\ncount = 201":     ":3: rain.count: 201 is more than the 200 shells",
		top + "[range]\nweapon = 'g89'": `:3: range.weapon: unknown weapon "g89"`,
		top + "[range]\nzero = 75":      ":3: range.zero: needs a weapon",
		top + `title = "a\u001b[2J"`:    ":2: title: must be one line of text",
		top + `"\u001b[2J" = 1`:         `:2: "\x1b[2j": unknown key`,

		top + "[shell]\nlimit = 50000\nradius = 2\n[rain]\ncount = 50000\nwidth = 10": ":6: rain.count: 50000 shells of this radius would stand 1199981 m high",

		top + "[world]\nwind = [900, 0, 900]":                    ":3: world.wind: wind must be at most 1000 m/s",
		top + "[world]\ndrag = 4\nintegrator = 'euler'":          ":4: world.integrator: euler at 60 Hz is unstable",
		top + "collider = [\n{shape='sphere', radius=1},\n{}]":   ":4: collider 2: shape: missing",
		top + "collider = [\n{shape='sphere', radius=0},\n]":     ":3: collider 1: radius: 0 is outside",
		top + "collider = [1]":                                   ":2: collider 1: must be a table, not 1",
		collider + "shape = 'sphree'":                            `:3: collider 1: shape: "sphree" is unknown; did you mean "sphere"?`,
		collider + "shape = 'Cube'":                              `:3: collider 1: shape: "Cube" is unknown; did you mean "box"?`,
		collider + "shap = 'box'":                                `:3: collider 1: shap: unknown key; did you mean "shape"?`,
		collider + "shape = box":                                 ":3: shape: text needs quotes",
		collider + "shape = “box”":                               ":3: shape: text needs straight quotes",
		collider + "shape = 'cone'\nradius = 1":                  ":2: collider 1: height: missing; a cone takes radius and height",
		collider + "shape = 'box'\nradius = 1":                   ":4: collider 1: radius: not a dimension of this shape; a box takes size",
		collider + "shape = 'box'\nsize = [1, 2]":                ":4: collider 1: size: must be three numbers, [x, y, z], not a list of 2",
		collider + "shape = 'box'\nsize = [1, true, 2]":          ":4: collider 1: size: y must be a number, not true",
		collider + "shape = 'box'\nsize = 1, 2, 3":               ":4: size: a list needs square brackets",
		collider + "shape = 'box'\nsize = [1, .5, 3]":            ":4: size: a number needs a digit before its point",
		collider + "shape = 'torus'\nradius = 1\ntube = 2":       ":5: collider 1: tube: 2 is more than the radius, 1",
		collider + "shape = 'torus'\nradius=1\ntube=1\nmass = 2": ":6: collider 1: mass: a torus cannot be loose",
		collider + "shape = 'capsule'\nradius = 1\nheight = 1":   ":5: collider 1: height: 1 is less than twice the radius",

		sphereFile + "radius = 2":                  ":5: radius: given twice, here and on line 4",
		sphereFile + "pozition = [0, 0, 0]":        `:5: collider 1: pozition: unknown key; did you mean "position"?`,
		sphereFile + "position = [0, 1e9, 0]":      ":5: collider 1: position: 1000000000 is outside the limits, -100000 to 100000 m",
		sphereFile + "color = #f59e42":             ":5: color: text needs quotes",
		sphereFile + "color = 'ornage'":            `:5: collider 1: color: "ornage" is not a colour; did you mean "orange"?`,
		sphereFile + "color = '#12345'":            `:5: collider 1: color: must be "#rrggbb"`,
		sphereFile + "mass = 5kg":                  ":5: mass: a number is written without its unit",
		sphereFile + "mass =":                      ":5: mass: the value is missing",
		sphereFile + "mass = 1e-9":                 ":5: collider 1: mass: 1e-09 is too light",
		sphereFile + "mass = 1\npath = [[1,2,3]]":  ":6: collider 1: path: a loose collider cannot follow a path",
		sphereFile + "path = [1, 2, 3]":            ":5: collider 1: path: must be a list of points",
		sphereFile + "path = [[1, 2, 3], [1, 2]]":  ":5: collider 1: path: point 2: must be three numbers",
		sphereFile + "held = true":                 ":5: collider 1: held: only a loose collider",
		sphereFile + "velocity = [1, 0, 0]":        ":5: collider 1: velocity: only a loose collider",
		sphereFile + "mass = 1\nsensor = true":     ":6: collider 1: sensor: a sensor cannot be loose",
		sphereFile + "spin = [0, 1e6, 0]":          ":5: collider 1: spin: 1000000 is outside the limits, -36000 to 36000 degrees a second",
		sphereFile + "[joint]":                     ":5: joint: each joint is headed [[joint]]",
		sphereFile + "speed = 3":                   ":5: collider 1: speed: needs a path",
		sphereFile + "name = 'unfinished\nmass= 1": ":5: name: not valid TOML",
	} {
		if _, err := Parse("a.toml", []byte(source)); err == nil || !strings.HasPrefix(err.Error(), "a.toml"+want) {
			t.Errorf("%q:\n got %v\nwant a.toml%s", source, err, want)
		}
	}
}

func manyColliders(count int) []byte {
	file := []byte("format = 1\n")
	for i := range count {
		file = fmt.Appendf(file, "\n[[collider]]\nname = \"block %d\"\nshape = \"box\"\nsize = [1, 0.5, 2]\n"+
			"position = [%d.5, 0.25, %d]\nrotation = [0, 30, 0]\ncolor = \"#f59e42\"\n", i, i%300, i/300)
	}
	return file
}

func TestFiftyThousandCollidersLoad(t *testing.T) {
	s := parseText(t, string(manyColliders(50_000)))
	if last := s.Colliders[len(s.Colliders)-1]; last.Name != "block 49999" || last.Position != (mgl64.Vec3{199.5, 0.25, 166}) {
		t.Errorf("the last collider is %+v", last)
	}
}

func TestRefusalsNameTheLimit(t *testing.T) {
	var manyKeys strings.Builder
	for i := range 200_000 {
		fmt.Fprintf(&manyKeys, "k%d = 1\n", i)
	}
	for name, test := range map[string]struct{ source, want string }{
		"size":         {strings.Repeat(" ", MaxSize), "the limit is 32 MiB"},
		"lists":        {"a = " + strings.Repeat("[", 20) + strings.Repeat("]", 20), "the limit is 16 levels"},
		"endless list": {"a = " + strings.Repeat("[", 1e5), "the limit is 16 levels"},
		"tables":       {"a = " + strings.Repeat("{a=", 1e5), "the limit is 16 levels"},
		"dotted key":   {strings.Repeat("a.", 1e5) + "a = 1", "the limit is 16 levels"},
		"keys":         {manyKeys.String(), "the limit is 100 in a table"},
		"values":       {"a = [" + strings.Repeat("1,", 6e6) + "]", "the limit is 5000000"},
		"one list":     {"a = [" + strings.Repeat("1,", 4.9e6) + "]", "a.toml:2: too many values under one key: the limit is 200000"},
		"plain list":   {"a = [" + strings.Repeat("1,", 1001) + "]", "the limit is 1000 numbers"},
		"colliders":    {strings.Repeat("[[collider]]\n", MaxColliders+1), "the limit is 100000"},
		"joints":       {strings.Repeat("[[joint]]\n", MaxJoints+1), "the limit is 10000"},
		"text":         {"title = '" + strings.Repeat("é", 201) + "'", "the limit is 200"},
		"path":         {"[[collider]]\nshape='sphere'\nradius=1\npath=[" + strings.Repeat("[0,0,0],", 10_001) + "]", "the limit is 10000"},
	} {
		if _, err := Parse("a.toml", []byte("format = 1\n"+test.source)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %.200v, want %q", name, err, test.want)
		}
	}
}

func TestLoadTellsBuiltInScenesFromFiles(t *testing.T) {
	for _, name := range append(BuiltIn(), "PlayGround") {
		if s, err := Load(name); err != nil || s.Title == "" {
			t.Errorf("%s has no title, or %v", name, err)
		}
	}
	t.Chdir(t.TempDir())
	for _, name := range []string{"playground", "mine.toml"} {
		if err := os.WriteFile(name, []byte("format = 1\ntitle = 'Mine'"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if s, err := Load("." + string(filepath.Separator) + "playground"); err != nil || s.Title != "Mine" {
		t.Errorf("./playground gave %v, %v", s, err)
	}
	for name, want := range map[string]string{
		"playgrond": `did you mean "playground"?`,
		"mine":      `did you mean "mine.toml"?`,
		"gone.toml": "gone.toml: file does not exist",
		".":         ".: ",
	} {
		if _, err := Load(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	for _, count := range []int{500, 5000, 50_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			file := manyColliders(count)
			for b.Loop() {
				if _, err := Parse("many.toml", file); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*count), "µs/collider")
		})
	}
}
