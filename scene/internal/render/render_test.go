//go:build !js

package render

import (
	"bytes"
	"image"
	"image/color"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/g3n/engine/core"
	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/light"
	"github.com/g3n/engine/math32"
	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/assets"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
)

var (
	size       = image.Pt(320, 200)
	red, white = color.NRGBA{0xff, 0, 0, 0}, color.NRGBA{0xcc, 0xcc, 0xcc, 0}
)

// yard is a red cube over a white floor, in a window of its own, with the sun at 45° toward +x.
type yard struct {
	*testing.T
	*Renderer
	root  *core.Node
	boxes *Instanced[Instance]
	eye   camera.Camera
}

func newYard(t *testing.T) *yard {
	t.Helper()
	runtime.LockOSThread()
	if err := glfw.Init(); err != nil {
		t.Fatalf("these tests need a display, as make test gives them: %v", err)
	}
	t.Cleanup(glfw.Terminate)
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	window, err := glfw.CreateWindow(size.X, size.Y, t.Name(), nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	window.MakeContextCurrent()
	y := &yard{T: t, root: core.NewNode(), eye: camera.NewOrbit(mgl64.Vec3{}, 0.3, 0.7, 14).Camera(1.6)}
	if y.Renderer, err = New(); err != nil {
		t.Fatal(err)
	}
	sun := light.NewDirectional(&math32.Color{R: 0.7, G: 0.7, B: 0.7}, 1)
	sun.SetPosition(1, 1, 0)
	y.boxes = NewInstanced[Instance](geometry.NewCube(1), plain())
	y.boxes.Add(cuboid(mgl32.Vec3{0, -0.5, 0}, mgl32.Vec3{100, 1, 100}, white))
	y.boxes.Add(cuboid(mgl32.Vec3{1, 3, 0}, mgl32.Vec3{2, 2, 2}, red))
	y.root.Add(sun).Add(light.NewAmbient(&math32.Color{R: 0.3, G: 0.3, B: 0.3}, 1)).Add(y.boxes)
	return y
}

func plain() *Material {
	m := NewMaterial("solid", "PLAIN")
	m.CastsShadow = true
	return m
}

func cuboid(at, size mgl32.Vec3, tint color.NRGBA) Instance {
	return Instance{X: mgl32.Vec3{size[0]}, Y: mgl32.Vec3{1: size[1]}, Z: mgl32.Vec3{2: size[2]}, Origin: at, Floor: -100, Color: tint}
}

// draw returns the picture, and how many bytes were sent for it.
func (y *yard) draw(quality Quality) (picture *image.RGBA, sent int) {
	y.Helper()
	before := y.device.sent
	y.Draw(y.root, y.eye, size, quality)
	picture = y.Capture(size)
	if fault := gl.GetError(); fault != gl.NO_ERROR {
		y.Fatalf("OpenGL error %#x", fault)
	}
	return picture, y.device.sent - before
}

func (y *yard) at(picture *image.RGBA, point mgl64.Vec3) color.RGBA {
	across, down, _ := y.eye.Project(point)
	return picture.RGBAAt(int(across*float64(size.X)), int(down*float64(size.Y)))
}

func isRed(c color.RGBA) bool { return c.R > 0x60 && c.G < 0x30 }

func TestACubeAndItsShadowAreWhereGeometryPutsThem(t *testing.T) {
	y := newYard(t)
	for _, quality := range []Quality{Low, High, Rough} {
		picture, _ := y.draw(quality)
		for x, want := range map[float64]bool{-0.3: false, 0.2: true, 1.8: true, 2.9: false} {
			if got := y.at(picture, mgl64.Vec3{x, 3.8, 1}); isRed(got) != want {
				t.Errorf("quality %d: at x = %g there is %v", quality, x, got)
			}
		}
		// The floor gets 0.3 from the sky and 0.7 cos 45° from the sun, and the screen shows the root of that.
		for x, light := range map[float64]float32{-2: 0.3, -5: 0.3 + 0.7*math32.Cos(math32.Pi/4), 4: 0.3 + 0.7*math32.Cos(math32.Pi/4)} {
			if got, want := y.at(picture, mgl64.Vec3{x, 0, 0.3}).R, 0xcc*math32.Sqrt(light); math32.Abs(float32(got)-want) > 4 {
				t.Errorf("quality %d: the floor at x = %g is %d, want %.0f", quality, x, got, want)
			}
		}
	}
}

// WebGL 2 reads the shaders as GLSL ES 3.00, and so can a desktop's driver.
func TestEveryShaderBuildsInBothLanguages(t *testing.T) {
	y := newYard(t)
	files, _ := assets.Shaders.ReadDir("shaders")
	switches := regexp.MustCompile(`(?:#ifn?def |defined\()(\w+)`)
	for _, header := range []string{y.device.header, webHeader} {
		d := newDevice(y.device.context, header)
		for _, file := range files {
			name := strings.TrimSuffix(file.Name(), ".glsl")
			source, _ := assets.Shaders.ReadFile("shaders/" + file.Name())
			variants := []string{"PLAIN"}
			for _, match := range switches.FindAllSubmatch(source, -1) {
				variants = append(variants, string(match[1]))
			}
			slices.Sort(variants)
			for _, variant := range slices.Compact(variants) {
				if name == "common" || slices.Contains(strings.Fields("VERTEX FRAGMENT DEPTH COARSE FINE GROUND"), variant) {
					continue
				}
				passes := []pass{lowPass, highPass}
				if bytes.Contains(source, []byte("DEPTH")) {
					passes = append(passes, depthPass)
				}
				for i, p := range passes {
					stored := name == "land" || (name == "solid" || name == "mark") && variant != "MODEL" && i != 1
					if err := d.find(use{NewMaterial(name, variant), p, stored && variant != "STORED"}).err; err != nil {
						t.Errorf("%s %s, in %q: %v", variant, p, header[:15], err)
					}
				}
			}
		}
	}
}

func TestARefusedShaderIsReportedAndTheRestIsDrawn(t *testing.T) {
	y := newYard(t)
	if y.draw(Low); y.Err() != nil {
		t.Fatal(y.Err())
	}
	y.root.Add(NewSheet(NewMaterial("puff", "main"))) // which makes nonsense of its source
	picture, _ := y.draw(Low)
	if err := y.Err(); err == nil || !strings.Contains(err.Error(), "the puff shader") || strings.Contains(err.Error(), "\n") {
		t.Errorf("the error is %q", err)
	}
	if !isRed(y.at(picture, mgl64.Vec3{1, 3, 1})) {
		t.Error("the cube has gone too")
	}
}

// stand adds a red triangle from a table, 2 m high, and returns how to move it along x.
func (y *yard) stand() (graphic *Instanced[Instance], move func(x float32)) {
	blank := geometry.NewGeometry()
	blank.AddVBO(gls.NewVBO(math32.ArrayF32{0, 0, 0, 0, 1, 0, 0, 2, 0}).AddAttrib(gls.VertexPosition))
	blank.SetIndices(math32.ArrayU32{0, 1, 2})
	graphic = NewInstanced[Instance](blank, plain())
	graphic.Table = &Table{}
	graphic.Table.Take(3*tableWidth - 2) // so that it lies across two rows
	run, instance := graphic.Table.Take(4), cuboid(mgl32.Vec3{}, mgl32.Vec3{1, 1, 1}, red)
	instance.Start = float32(run.Start)
	graphic.Add(instance)
	y.root.Add(graphic)
	return graphic, func(x float32) {
		copy(graphic.Table.Edit(run), []mgl32.Vec4{{x - 1, 0, 3, 2}, {x + 1, 0, 3, 2}, {x, 2, 3, 2}, {0, 0, 1, 0}})
	}
}

func TestOnlyWhatHasChangedIsSent(t *testing.T) {
	y := newYard(t)
	_, move := y.stand()
	move(-3)
	y.draw(Low)
	if _, sent := y.draw(Low); sent != 0 {
		t.Errorf("the same picture again took %d bytes", sent)
	}
	move(3)
	picture, sent := y.draw(Low)
	if sent != 2*tableWidth*16 || isRed(y.at(picture, mgl64.Vec3{-3, 0.7, 3})) || !isRed(y.at(picture, mgl64.Vec3{3, 0.7, 3})) {
		t.Errorf("moving the triangle took %d bytes, and at its new place there is %v", sent, y.at(picture, mgl64.Vec3{3, 0.7, 3}))
	}
}

// A browser that has taken the context away gives back an empty one.
func TestANewDeviceDrawsTheSamePicture(t *testing.T) {
	y := newYard(t)
	_, move := y.stand()
	move(0)
	y.draw(High)
	move(3)
	before, _ := y.draw(High)
	other := newYard(t)
	y.device = other.device
	if after, _ := y.draw(High); !bytes.Equal(before.Pix, after.Pix) {
		t.Error("the pictures differ")
	}
}

func TestWhatIsNoLongerDrawnIsFreedAndCanComeBack(t *testing.T) {
	y := newYard(t)
	triangle, move := y.stand()
	move(3)
	before, _ := y.draw(Rough)
	triangle.SetVisible(false)
	for range 2 {
		y.device.frames += sweepFrames - 1 - y.device.frames%sweepFrames
		y.draw(Rough)
	}
	if d := y.device; len(d.arrays) != 1 || len(d.meshes) != 1 || len(d.textures) != 0 {
		t.Errorf("%d arrays, %d meshes and %d textures are held for the boxes alone", len(d.arrays), len(d.meshes), len(d.textures))
	}
	triangle.SetVisible(true)
	if after, _ := y.draw(Rough); !bytes.Equal(before.Pix, after.Pix) {
		t.Error("the pictures differ")
	}
}
