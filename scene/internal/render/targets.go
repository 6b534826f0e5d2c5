package render

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// shadowMap is the world's depth as the sun sees it.
type shadowMap struct {
	framebuffer, texture uint32
	side                 int32 // texels
}

func newShadowMap(side int32) shadowMap {
	m := shadowMap{side: side}
	gl.GenTextures(1, &m.texture)
	gl.ActiveTexture(gl.TEXTURE0 + shadowUnit)
	gl.BindTexture(gl.TEXTURE_2D, m.texture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.DEPTH_COMPONENT32F, side, side, 0, gl.DEPTH_COMPONENT, gl.FLOAT, nil)
	for name, value := range map[uint32]int32{
		gl.TEXTURE_MIN_FILTER: gl.LINEAR, gl.TEXTURE_MAG_FILTER: gl.LINEAR,
		gl.TEXTURE_WRAP_S: gl.CLAMP_TO_EDGE, gl.TEXTURE_WRAP_T: gl.CLAMP_TO_EDGE,
		gl.TEXTURE_COMPARE_MODE: gl.COMPARE_REF_TO_TEXTURE,
	} {
		gl.TexParameteri(gl.TEXTURE_2D, name, value)
	}
	gl.GenFramebuffers(1, &m.framebuffer)
	gl.BindFramebuffer(gl.FRAMEBUFFER, m.framebuffer)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, m.texture, 0)
	gl.DrawBuffer(gl.NONE)
	gl.ReadBuffer(gl.NONE)
	return m
}

// smoothTarget is a multisampled framebuffer. Having it apart from the window's
// lets the quality change from one frame to the next.
type smoothTarget struct {
	framebuffer uint32
	buffers     [2]uint32 // colour, depth
	size        image.Point
}

func (t *smoothTarget) bind(size image.Point) {
	if t.framebuffer == 0 {
		gl.GenFramebuffers(1, &t.framebuffer)
		gl.GenRenderbuffers(2, &t.buffers[0])
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	if size == t.size {
		return
	}
	t.size = size
	const samples = 4
	formats := [2]uint32{gl.RGBA8, gl.DEPTH_COMPONENT24}
	for i, attachment := range [2]uint32{gl.COLOR_ATTACHMENT0, gl.DEPTH_ATTACHMENT} {
		gl.BindRenderbuffer(gl.RENDERBUFFER, t.buffers[i])
		gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, samples, formats[i], int32(size.X), int32(size.Y))
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, t.buffers[i])
	}
}

// resolve copies the picture into the window's framebuffer, and binds that.
func (t *smoothTarget) resolve() {
	w, h := int32(t.size.X), int32(t.size.Y)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, 0)
	gl.BlitFramebuffer(0, 0, w, h, 0, 0, w, h, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
}

// Capture reads back the frame that has just been drawn.
func Capture(size image.Point) *image.RGBA {
	upsideDown := make([]byte, 4*size.X*size.Y)
	gl.ReadPixels(0, 0, int32(size.X), int32(size.Y), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(upsideDown))
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		copy(picture.Pix[y*picture.Stride:][:picture.Stride], upsideDown[(size.Y-1-y)*picture.Stride:])
	}
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 0xff
	}
	return picture
}
