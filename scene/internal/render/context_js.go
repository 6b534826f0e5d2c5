package render

import (
	"errors"
	"image"
	"syscall/js"

	"github.com/g3n/engine/gls"
)

// New prepares a canvas for drawing. If the browser takes its context away, nothing is drawn until it is given back.
func New(canvas js.Value) (*Renderer, error) {
	gl := canvas.Call("getContext", "webgl2", map[string]any{"alpha": false, "antialias": false, "powerPreference": "high-performance"})
	if gl.IsNull() {
		return nil, errors.New("this browser has no WebGL 2, or it is turned off")
	}
	r := newRenderer(newContext(gl), webHeader)
	canvas.Call("addEventListener", "webglcontextlost", js.FuncOf(func(_ js.Value, event []js.Value) any {
		return event[0].Call("preventDefault") // or it is never given back
	}))
	canvas.Call("addEventListener", "webglcontextrestored", js.FuncOf(func(js.Value, []js.Value) any {
		r.device = newDevice(newContext(gl), webHeader)
		return nil
	}))
	return r, nil
}

// context is g3n's GL state, and the calls that it lacks or makes slowly. gls keeps
// its objects to itself, so where one is needed here the context is asked which is bound.
type context struct {
	*gls.GLS
	gl      js.Value
	scratch js.Value // a Uint8Array that all bytes pass through
	room    int      // its length
}

// framebuffer is the canvas's while it is zero.
type framebuffer = js.Value

// renderbuffer is yet to be made while it is zero.
type renderbuffer = js.Value

func newContext(gl js.Value) *context {
	state, _ := gls.New(gl) // it cannot fail
	// Metal and Direct3D take flat values from a triangle's first corner, and are slow to do otherwise.
	if corner := gl.Call("getExtension", "WEBGL_provoking_vertex"); corner.Truthy() {
		corner.Call("provokingVertexWEBGL", corner.Get("FIRST_VERTEX_CONVENTION_WEBGL"))
	}
	return &context{GLS: state, gl: gl}
}

func (c *context) lost() bool { return c.gl.Call("isContextLost").Bool() }

func (c *context) name() string {
	if info := c.gl.Call("getExtension", "WEBGL_debug_renderer_info"); info.Truthy() {
		return c.GetString(uint32(info.Get("UNMASKED_RENDERER_WEBGL").Int()))
	}
	return c.GetString(gls.RENDERER)
}

func (c *context) reserve(length int) js.Value {
	if c.room < length {
		c.scratch, c.room = js.Global().Get("Uint8Array").New(2*length), 2*length
	}
	return c.scratch
}

func (c *context) fillBuffer(target uint32, data []byte) {
	js.CopyBytesToJS(c.reserve(len(data)), data)
	c.gl.Call("bufferData", target, c.scratch, gls.DYNAMIC_DRAW, 0, len(data))
}

func (c *context) shareUniforms(uint32) {
	c.gl.Call("bindBufferBase", gls.UNIFORM_BUFFER, 0, c.gl.Call("getParameter", gls.UNIFORM_BUFFER_BINDING))
}

func (c *context) pointAttribute(location uint32, length int32, kind uint32, stride int32, offset, divisor uint32) {
	c.VertexAttribPointer(location, length, kind, kind != gls.FLOAT, stride, offset)
	c.gl.Call("vertexAttribDivisor", location, divisor)
}

func (c *context) drawInstanced(indices, copies int) {
	c.gl.Call("drawElementsInstanced", gls.TRIANGLES, indices, gls.UNSIGNED_INT, 0, copies)
}

// typed returns texels as the kind of array that WebGL wants for their format.
func (c *context) typed(f format, texels []byte) js.Value {
	if texels == nil {
		return js.Null()
	}
	if js.CopyBytesToJS(c.reserve(len(texels)), texels); f.kind == gls.FLOAT {
		return js.Global().Get("Float32Array").New(c.scratch.Get("buffer"), 0, len(texels)/4)
	}
	return c.scratch
}

func (c *context) fillTexture(f format, size image.Point, texels []byte) {
	c.gl.Call("texImage2D", gls.TEXTURE_2D, 0, f.stored, size.X, size.Y, 0, f.channels, f.kind, c.typed(f, texels))
}

func (c *context) fillRows(f format, band image.Rectangle, texels []byte) {
	c.gl.Call("texSubImage2D", gls.TEXTURE_2D, 0, 0, band.Min.Y, band.Dx(), band.Dy(), f.channels, f.kind, c.typed(f, texels))
}

func (c *context) newFramebuffer() framebuffer { return c.gl.Call("createFramebuffer") }
func (c *context) bindFramebuffer(target uint32, f framebuffer) {
	c.gl.Call("bindFramebuffer", target, f)
}

func (c *context) attachTexture(attachment, _ uint32) {
	c.gl.Call("framebufferTexture2D", gls.FRAMEBUFFER, attachment, gls.TEXTURE_2D, c.gl.Call("getParameter", gls.TEXTURE_BINDING_2D), 0)
}

func (c *context) attachRenderbuffer(attachment uint32, r *renderbuffer, stored uint32, samples int32, size image.Point) {
	if r.IsUndefined() {
		*r = c.gl.Call("createRenderbuffer")
	}
	c.gl.Call("bindRenderbuffer", gls.RENDERBUFFER, *r)
	c.gl.Call("renderbufferStorageMultisample", gls.RENDERBUFFER, samples, stored, size.X, size.Y)
	c.gl.Call("framebufferRenderbuffer", gls.FRAMEBUFFER, attachment, gls.RENDERBUFFER, *r)
}

func (c *context) complete() bool {
	return c.gl.Call("checkFramebufferStatus", gls.FRAMEBUFFER).Int() == gls.FRAMEBUFFER_COMPLETE
}

func (c *context) blit(w, h int32) {
	c.gl.Call("blitFramebuffer", 0, 0, w, h, 0, 0, w, h, gls.COLOR_BUFFER_BIT, gls.NEAREST)
}

func (c *context) readPixels(size image.Point, into []byte) {
	c.gl.Call("readPixels", 0, 0, size.X, size.Y, gls.RGBA, gls.UNSIGNED_BYTE, c.reserve(len(into)))
	js.CopyBytesToGo(into, c.scratch)
}
