package render

import (
	"bytes"
	"unsafe"

	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
)

// sweepFrames is how often a device frees what it has not drawn meanwhile.
const sweepFrames = 300

// device is all that one context holds. A graph holds none of it, so a new device draws the same graph
// after a context is lost. It sends only what has changed, since each call is slow in a browser.
type device struct {
	*context
	programs
	frame    buffer // the uniforms that all programs share
	arrays   map[batch]*vertexArray
	meshes   map[*geometry.Geometry]*sentMesh
	textures map[*Texture]*sentTexture

	shadows              [2]target // coarse and fine
	picture, multisample target

	array *vertexArray            // the one that is bound
	units [tableUnit + 1]*Texture // those that are bound

	frames, sent int // ever; the second in bytes
}

func newDevice(c *context, header string) *device {
	d := &device{
		context: c, programs: newPrograms(header),
		arrays: map[batch]*vertexArray{}, meshes: map[*geometry.Geometry]*sentMesh{}, textures: map[*Texture]*sentTexture{},
	}
	d.frame.name = d.GenBuffer()
	d.BindBuffer(gls.UNIFORM_BUFFER, d.frame.name)
	d.shareUniforms(d.frame.name)
	return d
}

// usage says whether something has been drawn since the last sweep.
type usage struct{ used bool }

func (u *usage) renew() (wasUsed bool) {
	wasUsed, u.used = u.used, false
	return wasUsed
}

func sweep[K comparable, V interface{ renew() bool }](held map[K]V, free func(V)) {
	for key, each := range held {
		if !each.renew() {
			free(each)
			delete(held, key)
		}
	}
}

// nextFrame counts one, and now and then frees what is no longer drawn.
func (d *device) nextFrame() {
	if d.frames++; d.frames%sweepFrames != 0 {
		return
	}
	sweep(d.arrays, func(a *vertexArray) { d.DeleteVertexArrays(a.name); d.DeleteBuffers(a.items.name) })
	sweep(d.meshes, func(m *sentMesh) { d.DeleteBuffers(m.buffers...) })
	sweep(d.textures, func(t *sentTexture) { d.DeleteTextures(t.name) })
	clear(d.byUse)
	clear(d.units[:])
}

// buffer remembers what it holds.
type buffer struct {
	name uint32
	held []byte
}

func (d *device) update(target uint32, b *buffer, data []byte) {
	if !bytes.Equal(b.held, data) {
		b.held, d.sent = append(b.held[:0], data...), d.sent+len(data)
		d.BindBuffer(int(target), b.name)
		d.fillBuffer(target, b.held) // cgo refuses a field of a struct that has pointers, which data may be
	}
}

func bytesOf[T any](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(*new(T))))
}

// sentMesh is a geometry's buffers, which all its batches share: its vertices, and then its indices.
type sentMesh struct {
	usage
	buffers []uint32
}

// vertexArray is a batch's geometry and items, with their attributes pointed once.
type vertexArray struct {
	usage
	name  uint32
	mesh  *sentMesh
	items buffer
}

// The locations of the attributes, as the shaders have them.
var vertexLocations = map[gls.AttribType]uint32{gls.VertexPosition: 0, gls.VertexNormal: 1, gls.VertexTexcoord: 2, gls.VertexColor: 3}

const firstItemLocation = 8

// bindMesh gives a geometry to the array that is bound, and sends it if that has not been done.
func (d *device) bindMesh(shape *geometry.Geometry) *sentMesh {
	if d.meshes[shape] == nil {
		d.meshes[shape] = &sentMesh{}
	}
	m := d.meshes[shape]
	bind := func(i int, target uint32, data []byte) {
		if i < len(m.buffers) {
			d.BindBuffer(int(target), m.buffers[i])
			return
		}
		m.buffers, d.sent = append(m.buffers, d.GenBuffer()), d.sent+len(data)
		d.BindBuffer(int(target), m.buffers[i])
		d.fillBuffer(target, data)
	}
	for i, vbo := range shape.VBOs() {
		bind(i, gls.ARRAY_BUFFER, bytesOf(*vbo.Buffer()))
		for _, each := range vbo.Attributes() {
			d.EnableVertexAttribArray(vertexLocations[each.Type])
			d.pointAttribute(vertexLocations[each.Type], each.NumElements, each.ElementType, int32(vbo.StrideSize()), each.ByteOffset, 0)
		}
	}
	if shape.Indexed() {
		bind(len(shape.VBOs()), gls.ELEMENT_ARRAY_BUFFER, bytesOf(shape.Indices()))
	}
	return m
}

func (d *device) newArray(b batch) *vertexArray {
	d.array = &vertexArray{name: d.GenVertexArray(), items: buffer{name: d.GenBuffer()}}
	d.BindVertexArray(d.array.name)
	d.array.mesh = d.bindMesh(b.GetGeometry())
	var location, offset, divisor uint32 // points are their own vertices
	if b.GetGeometry().Indexed() {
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
	array := d.arrays[b]
	if array == nil {
		array = d.newArray(b)
		d.arrays[b] = array
	}
	array.used, array.mesh.used = true, true
	d.update(gls.ARRAY_BUFFER, &array.items, b.bytes())
}

// draw makes one call, for a batch that has been sent.
func (d *device) draw(b batch) {
	if array := d.arrays[b]; d.array != array {
		d.array = array
		d.BindVertexArray(array.name)
	}
	if table := b.table(); table != nil {
		d.bindTexture(tableUnit, &table.texture)
	}
	if indices := len(b.GetGeometry().Indices()); indices > 0 {
		d.drawInstanced(indices, b.count())
	} else {
		d.DrawArrays(gls.POINTS, 0, int32(b.count()))
	}
}
