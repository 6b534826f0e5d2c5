package render

import (
	"bytes"
	"image"
	"unsafe"

	"github.com/g3n/engine/gls"
)

// device is all that one context holds. A graph holds none of it, so a new device draws the same graph
// after a context is lost. It sends only what has changed, since each call is slow in a browser.
type device struct {
	*context
	programs
	frame    buffer // the uniforms that all programs share
	arrays   map[batch]*vertexArray
	textures map[*Texture]*sentTexture

	shadows              [2]target // coarse and fine
	picture, multisample target

	array *vertexArray // the one that is bound
	units [2]*Texture  // those that are bound
}

func newDevice(c *context, header string) *device {
	d := &device{context: c, programs: newPrograms(header), arrays: map[batch]*vertexArray{}, textures: map[*Texture]*sentTexture{}}
	d.frame.name = d.GenBuffer()
	d.BindBuffer(gls.UNIFORM_BUFFER, d.frame.name)
	d.shareUniforms(d.frame.name)
	return d
}

// buffer remembers what it holds.
type buffer struct {
	name uint32
	held []byte
}

func (d *device) update(target uint32, b *buffer, data []byte) {
	if !bytes.Equal(b.held, data) {
		b.held = append(b.held[:0], data...)
		d.BindBuffer(int(target), b.name)
		d.fillBuffer(target, b.held) // cgo refuses a field of a struct that has pointers, which data may be
	}
}

func bytesOf[T any](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(*new(T))))
}

// vertexArray is a batch's geometry and items, with their attributes pointed once.
type vertexArray struct {
	name  uint32
	items buffer
}

// The locations of the attributes, as the shaders have them.
var vertexLocations = map[gls.AttribType]uint32{gls.VertexPosition: 0, gls.VertexNormal: 1}

const firstItemLocation = 8

func (d *device) newArray(b batch) *vertexArray {
	d.array = &vertexArray{name: d.GenVertexArray(), items: buffer{name: d.GenBuffer()}}
	d.BindVertexArray(d.array.name)
	shape, divisor := b.GetGeometry(), uint32(0)
	for _, vbo := range shape.VBOs() {
		d.update(gls.ARRAY_BUFFER, &buffer{name: d.GenBuffer()}, bytesOf(*vbo.Buffer()))
		for _, each := range vbo.Attributes() {
			if location, read := vertexLocations[each.Type]; read {
				d.EnableVertexAttribArray(location)
				d.pointAttribute(location, each.NumElements, each.ElementType, int32(vbo.StrideSize()), each.ByteOffset, 0)
			}
		}
	}
	location, offset := uint32(0), uint32(0) // points are their own vertices
	if shape.Indexed() {
		d.update(gls.ELEMENT_ARRAY_BUFFER, &buffer{name: d.GenBuffer()}, bytesOf(shape.Indices()))
		location, divisor = firstItemLocation, 1
	}
	d.BindBuffer(gls.ARRAY_BUFFER, d.array.items.name)
	point := func(length int32, kind uint32) {
		d.EnableVertexAttribArray(location)
		d.pointAttribute(location, length, kind, int32(len(b.bytes())/b.count()), offset, divisor)
		location, offset = location+1, offset+4*uint32(length)
	}
	for _, length := range b.runs() {
		point(length, gls.FLOAT)
	}
	point(4, gls.UNSIGNED_BYTE)
	return d.array
}

// send brings the items of a batch up to date. It must have some.
func (d *device) send(b batch) {
	if d.arrays[b] == nil {
		d.arrays[b] = d.newArray(b)
	}
	d.update(gls.ARRAY_BUFFER, &d.arrays[b].items, b.bytes())
}

// draw makes one call, for a batch that has been sent.
func (d *device) draw(b batch) {
	if array := d.arrays[b]; d.array != array {
		d.array = array
		d.BindVertexArray(array.name)
	}
	if indices := len(b.GetGeometry().Indices()); indices > 0 {
		d.drawInstanced(indices, b.count())
	} else {
		d.DrawArrays(gls.POINTS, 0, int32(b.count()))
	}
}

// format is how texels are stored, and how they are given.
type format struct{ stored, channels, kind uint32 }

var (
	greys   = format{gls.R8, gls.RED, gls.UNSIGNED_BYTE}
	colours = format{gls.RGBA8, gls.RGBA, gls.UNSIGNED_BYTE}
	depths  = format{gls.DEPTH_COMPONENT32F, gls.DEPTH_COMPONENT, gls.FLOAT}
)

type sentTexture struct {
	name    uint32
	version int
}

func (d *device) bindTexture(unit int, t *Texture) {
	sent := d.textures[t]
	if sent == nil {
		sent = &sentTexture{d.GenTexture(), -1}
		d.textures[t] = sent
	}
	if d.units[unit] != t || sent.version != t.version {
		d.units[unit] = t
		d.selectTexture(unit, sent.name)
	}
	if sent.version != t.version {
		sent.version = t.version
		d.defineTexture(t.format, t.size, t.texels, t.filter, t.wrap)
	}
}

func (d *device) selectTexture(unit int, name uint32) {
	d.ActiveTexture(gls.TEXTURE0 + uint32(unit))
	d.BindTexture(gls.TEXTURE_2D, name)
}

// defineTexture fills the one that is selected.
func (d *device) defineTexture(f format, size image.Point, texels []byte, filter, wrap int32) {
	d.fillTexture(f, size, texels)
	if filter != gls.LINEAR {
		d.GenerateMipmap(gls.TEXTURE_2D)
	}
	d.TexParameteri(gls.TEXTURE_2D, gls.TEXTURE_MIN_FILTER, filter)
	d.TexParameteri(gls.TEXTURE_2D, gls.TEXTURE_WRAP_S, wrap)
	d.TexParameteri(gls.TEXTURE_2D, gls.TEXTURE_WRAP_T, wrap)
}
