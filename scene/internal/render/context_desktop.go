//go:build !js

package render

import (
	"cmp"
	"fmt"
	"image"
	"unsafe"

	"github.com/g3n/engine/gls"
	"github.com/go-gl/gl/v3.3-core/gl"
)

// New prepares the current OpenGL context for drawing.
func New() (*Renderer, error) {
	state, err := gls.New()
	if err = cmp.Or(err, gl.Init()); err != nil {
		return nil, fmt.Errorf("OpenGL 3.3 is not complete here: %w", err)
	}
	state.SetCheckErrors(false) // gls would end the process
	return newRenderer(&context{state}, "#version 330 core\n"), nil
}

// context is g3n's GL state, and the calls that it lacks.
type context struct{ *gls.GLS }

// framebuffer is the window's while it is zero.
type framebuffer uint32

func (c *context) lost() bool   { return false }
func (c *context) name() string { return c.GetString(gls.RENDERER) }

func (c *context) fillBuffer(target uint32, data []byte) {
	gl.BufferData(target, len(data), unsafe.Pointer(&data[0]), gl.DYNAMIC_DRAW)
}

func (c *context) shareUniforms(buffer uint32) { gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, buffer) }

// pointAttribute does not go through gls, which passes the offset as a pointer that Go's runtime may reject.
func (c *context) pointAttribute(location uint32, length int32, kind uint32, stride int32, offset, divisor uint32) {
	gl.VertexAttribPointerWithOffset(location, length, kind, kind != gl.FLOAT, stride, uintptr(offset))
	gl.VertexAttribDivisor(location, divisor)
}

func (c *context) drawInstanced(indices, copies int) {
	gl.DrawElementsInstanced(gl.TRIANGLES, int32(indices), gl.UNSIGNED_INT, nil, int32(copies))
}

func (c *context) fillTexture(f format, size image.Point, texels []byte) {
	gl.TexImage2D(gl.TEXTURE_2D, 0, int32(f.stored), int32(size.X), int32(size.Y), 0, f.channels, f.kind, unsafe.Pointer(unsafe.SliceData(texels)))
}

func (c *context) fillRows(f format, band image.Rectangle, texels []byte) {
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(band.Min.Y), int32(band.Dx()), int32(band.Dy()), f.channels, f.kind, unsafe.Pointer(&texels[0]))
}

func (c *context) newFramebuffer() (f framebuffer) {
	gl.GenFramebuffers(1, (*uint32)(&f))
	return f
}

func (c *context) bindFramebuffer(target uint32, f framebuffer) {
	gl.BindFramebuffer(target, uint32(f))
}

func (c *context) attachTexture(attachment, texture uint32) {
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0)
	if attachment == gl.DEPTH_ATTACHMENT { // a shadow map has no colour
		gl.DrawBuffer(gl.NONE)
		gl.ReadBuffer(gl.NONE)
	}
}

// renderbuffer is yet to be made while it is zero.
type renderbuffer uint32

func (c *context) attachRenderbuffer(attachment uint32, r *renderbuffer, stored uint32, samples int32, size image.Point) {
	if *r == 0 {
		gl.GenRenderbuffers(1, (*uint32)(r))
	}
	gl.BindRenderbuffer(gl.RENDERBUFFER, uint32(*r))
	gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, samples, stored, int32(size.X), int32(size.Y))
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, uint32(*r))
}

func (c *context) complete() bool {
	return gl.CheckFramebufferStatus(gl.FRAMEBUFFER) == gl.FRAMEBUFFER_COMPLETE
}

func (c *context) blit(w, h int32) {
	gl.BlitFramebuffer(0, 0, w, h, 0, 0, w, h, gl.COLOR_BUFFER_BIT, gl.NEAREST)
}

func (c *context) readPixels(size image.Point, into []byte) {
	gl.ReadPixels(0, 0, int32(size.X), int32(size.Y), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&into[0]))
}
