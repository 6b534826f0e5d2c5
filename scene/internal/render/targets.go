package render

import (
	"image"

	"github.com/g3n/engine/gls"
)

// The passes' own texture units. A material's textures have the lowest.
const (
	tableUnit   = 2
	pictureUnit = 6
	shadowUnit  = 7
)

// target is a framebuffer. Having our own lets the quality change from one frame to the next.
type target struct {
	framebuffer   framebuffer
	size          image.Point
	texture       uint32
	colour, depth renderbuffer
	works         bool // at that size
}

// begin starts a pass into a target, and reports whether that is of a new size, and needs its storage.
func (d *device) begin(t *target, size image.Point) (resized bool) {
	if t.size == (image.Point{}) {
		t.framebuffer, t.texture = d.newFramebuffer(), d.GenTexture()
	}
	d.bindFramebuffer(gls.FRAMEBUFFER, t.framebuffer)
	resized, t.size = t.size != size, size
	return resized
}

// toShadows draws into a map of the world's depth as the sun sees it, which later passes read.
func (d *device) toShadows(t *target, size image.Point) {
	resized := d.begin(t, size)
	if d.selectTexture(shadowUnit, t.texture); resized {
		d.defineTexture(depths, size, nil, gls.LINEAR, gls.CLAMP_TO_EDGE)
		d.TexParameteri(gls.TEXTURE_2D, gls.TEXTURE_COMPARE_MODE, gls.COMPARE_REF_TO_TEXTURE)
		d.attachTexture(gls.DEPTH_ATTACHMENT, t.texture)
	}
}

// toPicture draws into the texture that the last pass puts on the screen.
func (d *device) toPicture(size image.Point) {
	if t := &d.picture; d.begin(t, size) {
		d.selectTexture(pictureUnit, t.texture)
		d.defineTexture(colours, size, nil, gls.LINEAR, gls.CLAMP_TO_EDGE)
		d.attachTexture(gls.COLOR_ATTACHMENT0, t.texture)
		d.attachRenderbuffer(gls.DEPTH_ATTACHMENT, &t.depth, gls.DEPTH_COMPONENT24, 0, size)
	}
}

// toMultisample draws with four samples a pixel, and reports false if the driver cannot.
func (d *device) toMultisample(size image.Point) bool {
	const samples = 4
	t := &d.multisample
	if d.begin(t, size) {
		d.attachRenderbuffer(gls.COLOR_ATTACHMENT0, &t.colour, colours.stored, samples, size)
		d.attachRenderbuffer(gls.DEPTH_ATTACHMENT, &t.depth, gls.DEPTH_COMPONENT24, samples, size)
		t.works = d.complete()
	}
	return t.works
}

// resolve averages the samples into the picture. They cannot go straight to the screen, whose format may differ.
func (d *device) resolve(size image.Point) {
	d.toPicture(size)
	d.bindFramebuffer(gls.READ_FRAMEBUFFER, d.multisample.framebuffer)
	d.blit(int32(size.X), int32(size.Y))
}

func (d *device) toScreen() {
	var screen framebuffer
	d.bindFramebuffer(gls.FRAMEBUFFER, screen)
}
