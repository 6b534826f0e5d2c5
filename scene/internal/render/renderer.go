package render

import (
	"fmt"
	"image"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Quality trades looks for speed.
type Quality uint8

// The qualities.
const (
	Low  Quality = iota // a small shadow map, no multisampling
	High                // soft shadows from a large map, four samples a pixel
	qualityCount
)

type hudQuad = ui.Quad

// Renderer owns the OpenGL objects. They go when its context does.
type Renderer struct {
	programs programs
	meshes   [meshCount]*batch[Instance]
	dots     *batch[ball]
	puffs    *batch[ball]
	strokes  *batch[stroke]
	quads    *batch[hudQuad]
	shadows  [qualityCount]shadowMap
	smooth   smoothTarget
	uniforms []uniforms // one, apart from Go pointers so that C may read it
	skyArray uint32
}

// New prepares the current OpenGL context for drawing.
func New() (*Renderer, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("OpenGL 3.3 is not complete here: %w", err)
	}
	programs, err := compilePrograms()
	if err != nil {
		return nil, err
	}
	r := &Renderer{
		programs: programs,
		dots:     newBatch[ball](0, false, 4),
		puffs:    newBatch[ball](0, true, 4),
		strokes:  newBatch[stroke](0, true, 3, 4),
		quads:    newBatch[hudQuad](0, true, 4, 4, 2),
		shadows:  [qualityCount]shadowMap{Low: newShadowMap(1024), High: newShadowMap(2048)},
		uniforms: make([]uniforms, 1),
	}
	for mesh := range meshCount {
		r.meshes[mesh] = newMeshBatch(mesh)
	}
	gl.GenVertexArrays(1, &r.skyArray)
	var uniformBuffer, atlas uint32
	gl.GenBuffers(1, &uniformBuffer)
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, uniformBuffer)
	gl.GenTextures(1, &atlas)
	gl.ActiveTexture(gl.TEXTURE0 + atlasUnit)
	gl.BindTexture(gl.TEXTURE_2D, atlas)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
	gl.Enable(gl.PROGRAM_POINT_SIZE)
	gl.DepthFunc(gl.LEQUAL)
	gl.BlendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE)
	return r, nil
}

// InSoftware reports whether the processor, not a graphics card, does the drawing.
func InSoftware() bool {
	name := strings.ToLower(gl.GoStr(gl.GetString(gl.RENDERER)))
	for _, known := range []string{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"} {
		if strings.Contains(name, known) {
			return true
		}
	}
	return false
}

// Draw draws the world into the window's framebuffer, and returns the number of
// draw calls.
func (r *Renderer) Draw(p *Picture, size image.Point, quality Quality) int {
	shadows := r.shadows[quality]
	r.uniforms[0].fill(p, size, shadows.side)
	upload(gl.UNIFORM_BUFFER, r.uniforms, gl.STREAM_DRAW)
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthMask(true)
	gl.Disable(gl.BLEND)
	gl.Enable(gl.CULL_FACE)
	calls := r.drawShadows(p, shadows)

	if quality == High {
		r.smooth.bind(size)
		defer r.smooth.resolve()
	} else {
		gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	}
	gl.Viewport(0, 0, int32(size.X), int32(size.Y))
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	gl.ActiveTexture(gl.TEXTURE0 + shadowUnit)
	gl.BindTexture(gl.TEXTURE_2D, shadows.texture)
	calls += r.dots.draw(r.programs.dot, p.dots)
	for surface := range surfaceCount {
		calls += r.drawMeshes(r.programs.solid[quality][surface], &p.Solids[surface])
	}
	gl.UseProgram(r.programs.sky)
	gl.BindVertexArray(r.skyArray)
	gl.DrawArrays(gl.TRIANGLE_STRIP, 0, 4)
	calls++

	gl.Enable(gl.BLEND)
	gl.DepthMask(false)
	gl.Disable(gl.CULL_FACE)
	calls += r.strokes.draw(r.programs.stroke, p.strokes)
	gl.Enable(gl.CULL_FACE)
	gl.DepthMask(true)
	calls += r.meshes[Box].draw(r.programs.mark, p.Arc)
	calls += r.drawMeshes(r.programs.mark, &p.Marks)
	gl.DepthMask(false)
	return calls + r.puffs.draw(r.programs.puff, p.puffs)
}

func (r *Renderer) drawShadows(p *Picture, shadows shadowMap) int {
	gl.BindFramebuffer(gl.FRAMEBUFFER, shadows.framebuffer)
	gl.Viewport(0, 0, shadows.side, shadows.side)
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	calls := r.dots.draw(r.programs.dotDepth, p.dots) + r.meshes[Box].draw(r.programs.meshDepth, p.Arc)
	for surface := range surfaceCount {
		calls += r.drawMeshes(r.programs.meshDepth, &p.Solids[surface])
	}
	return calls
}

func (r *Renderer) drawMeshes(program uint32, instances *[meshCount][]Instance) (calls int) {
	for mesh, batch := range r.meshes {
		calls += batch.draw(program, instances[mesh])
	}
	return calls
}

// DrawHUD draws the last pass of the HUD over the world, and returns the number
// of draw calls.
func (r *Renderer) DrawHUD(hud *ui.Context) int {
	if atlas := hud.Atlas(); atlas.Changed {
		side := int32(atlas.Image.Rect.Dx())
		gl.ActiveTexture(gl.TEXTURE0 + atlasUnit)
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R8, side, side, 0, gl.RED, gl.UNSIGNED_BYTE, gl.Ptr(atlas.Image.Pix))
		atlas.Changed = false
	}
	gl.Disable(gl.DEPTH_TEST)
	gl.Disable(gl.CULL_FACE)
	return r.quads.draw(r.programs.hud, hud.Quads())
}
