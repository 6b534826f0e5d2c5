// Package render draws a g3n scene graph in passes, on OpenGL 3.3 or WebGL 2. It stands in for g3n's own
// renderer, which has neither instancing nor shadows and links a GPL font. It goes through g3n's gls, and
// one file for each platform has the calls that gls lacks.
package render

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/g3n/engine/core"
	"github.com/g3n/engine/gls"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
)

// Quality trades looks for speed.
type Quality uint8

// The qualities.
const (
	Low   Quality = iota // a small shadow map, and edges smoothed afterwards: multisampling takes twice as long in software
	High                 // soft shadows from a large map, four samples a pixel
	Rough                // Low without the smoothing, which is a third of its cost in software
)

// Renderer draws on one window or canvas.
type Renderer struct {
	device  *device
	picture *Instanced[Ball] // puts the finished world on the screen
	overlay overlay
	err     error

	// Of the frame in hand.
	uniforms [1]uniforms
	batches  []batch
}

func newRenderer(c *context, header string) *Renderer {
	paint := NewMaterial("smooth")
	paint.SetDepthTest(false)
	return &Renderer{device: newDevice(c, header), picture: NewSheet(paint), overlay: newOverlay()}
}

// Err returns the first shader that the driver refused. What needed it was not drawn.
func (r *Renderer) Err() error { return r.err }

// Lost reports whether a browser has taken the context away.
func (r *Renderer) Lost() bool { return r.device.lost() }

// InSoftware reports whether the processor, not a graphics card, does the drawing.
func (r *Renderer) InSoftware() bool {
	name := strings.ToLower(r.device.name())
	return slices.ContainsFunc([]string{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"},
		func(known string) bool { return strings.Contains(name, known) })
}

// Draw draws the lights and the Instanced graphics of a graph, which it does not change, and returns the number of draw calls.
func (r *Renderer) Draw(root core.INode, c camera.Camera, size image.Point, quality Quality) (calls int) {
	if r.Lost() {
		return 0
	}
	d := r.device
	d.nextFrame()
	if quality == High && !d.toMultisample(size) {
		quality = Low
	}
	shadows, side := &d.shadows[0], 1024
	if quality == High {
		shadows, side = &d.shadows[1], 2048
	}
	r.batches, r.uniforms[0] = r.batches[:0], uniforms{}
	r.gather(root)
	slices.SortStableFunc(r.batches, func(a, b batch) int { return cmp.Compare(a.GetGraphic().RenderOrder(), b.GetGraphic().RenderOrder()) })
	r.uniforms[0].look(c, size, side)
	d.update(gls.UNIFORM_BUFFER, &d.frame, bytesOf(r.uniforms[:]))

	d.toShadows(shadows, image.Pt(side, side))
	calls = r.walk(depthPass, shadows.size)
	last := lowPass
	switch quality {
	case High:
		d.toMultisample(size)
		calls, last = calls+r.walk(highPass, size), highPass
		d.resolve(size)
	case Low:
		d.toPicture(size)
		calls += r.walk(lowPass, size)
	case Rough:
		d.toScreen()
		return calls + r.walk(lowPass, size)
	}
	d.toScreen()
	d.send(r.picture)
	return calls + r.render(r.picture, last)
}

// gather reads the visible lights, and sends the graphics that have something to draw.
func (r *Renderer) gather(node core.INode) {
	if !node.Visible() {
		return
	}
	if each, is := node.(batch); !is {
		r.uniforms[0].light(node)
	} else if each.count() > 0 {
		r.device.send(each)
		r.batches = append(r.batches, each)
	}
	for _, child := range node.Children() {
		r.gather(child)
	}
}

func (r *Renderer) walk(p pass, size image.Point) (calls int) {
	r.device.Viewport(0, 0, int32(size.X), int32(size.Y))
	r.device.DepthMask(true)
	r.device.Clear(gls.DEPTH_BUFFER_BIT)
	for _, each := range r.batches {
		calls += r.render(each, p)
	}
	return calls
}

func (r *Renderer) render(b batch, p pass) (calls int) {
	for _, each := range b.GetGraphic().Materials() {
		m := each.IMaterial().(*Material)
		if p == depthPass && !m.CastsShadow {
			continue
		}
		if err := r.device.use(use{m, p, b.table() != nil}); err == nil {
			r.device.draw(b)
			calls++
		} else if r.err == nil && !r.Lost() {
			r.err = err
		}
	}
	return calls
}

// Capture reads back the frame that has just been drawn. A browser keeps it only until the task ends.
func (r *Renderer) Capture(size image.Point) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	r.device.readPixels(size, picture.Pix)
	row := func(y int) []byte { return picture.Pix[y*picture.Stride:][:picture.Stride] }
	spare := make([]byte, picture.Stride)
	for y := range size.Y / 2 { // it comes upside down
		copy(spare, row(y))
		copy(row(y), row(size.Y-1-y))
		copy(row(size.Y-1-y), spare)
	}
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 0xff
	}
	return picture
}
