package render

import (
	"image"

	"github.com/g3n/engine/gls"
	"github.com/go-gl/mathgl/mgl32"
)

// format is how texels are stored, and how they are given.
type format struct{ stored, channels, kind uint32 }

var (
	greys   = format{gls.R8, gls.RED, gls.UNSIGNED_BYTE}
	colours = format{gls.RGBA8, gls.RGBA, gls.UNSIGNED_BYTE}
	vectors = format{gls.RGBA32F, gls.RGBA, gls.FLOAT}
	depths  = format{gls.DEPTH_COMPONENT32F, gls.DEPTH_COMPONENT, gls.FLOAT}
)

// Texture is a picture for a shader. Unlike g3n's, it belongs to no context.
type Texture struct {
	format       format
	filter, wrap int32
	size         image.Point
	texels       []byte
	paint        func() // fills it, when it is first drawn

	version int
	whole   int   // the version at which all of it last changed
	rows    []int // and each row, if they change one by one
}

// NewTile returns a grey texture that repeats, and is painted when first drawn. Its width must be a multiple of four.
func NewTile(paint func() *image.Gray) *Texture {
	// One level costs half as much in software as two, and a faint grain does not show where they meet.
	t := &Texture{format: greys, filter: gls.LINEAR_MIPMAP_NEAREST, wrap: gls.REPEAT}
	t.paint = func() { tile := paint(); t.set(tile.Rect.Size(), tile.Pix) }
	return t
}

// NewColorTile is NewTile with four channels, and any width.
func NewColorTile(paint func() *image.NRGBA) *Texture {
	t := &Texture{format: colours, filter: gls.LINEAR_MIPMAP_NEAREST, wrap: gls.REPEAT}
	t.paint = func() { tile := paint(); t.set(tile.Rect.Size(), tile.Pix) }
	return t
}

// NewPicture is NewColorTile for what is more than a grain: its levels blend into each other.
func NewPicture(paint func() *image.NRGBA) *Texture {
	t := NewColorTile(paint)
	t.filter = gls.LINEAR_MIPMAP_LINEAR
	return t
}

func (t *Texture) set(size image.Point, texels []byte) {
	t.version++
	t.size, t.texels, t.whole, t.paint = size, texels, t.version, nil
}

const tableWidth = 2048 // as common.glsl has it

// Table is vectors that a vertex shader looks up, so that one call can draw many different meshes.
// Only the rows that have been edited are sent again. The zero value is empty.
type Table struct {
	texture Texture
	vectors []mgl32.Vec4
	end     int           // of what has been handed out
	free    map[int][]int // starts, by length
}

// Run is a part of a table.
type Run struct{ Start, Length int }

// Take returns a run that is not in use. Those that were given back serve again for the same length.
func (t *Table) Take(length int) Run {
	if free := t.free[length]; len(free) > 0 {
		t.free[length] = free[:len(free)-1]
		return Run{free[len(free)-1], length}
	}
	if t.end += length; t.end > len(t.vectors) {
		rows := 3*t.end/(2*tableWidth) + 8
		t.vectors = append(t.vectors, make([]mgl32.Vec4, rows*tableWidth-len(t.vectors))...)
		t.texture.format, t.texture.filter, t.texture.wrap, t.texture.rows = vectors, gls.NEAREST, gls.CLAMP_TO_EDGE, make([]int, rows)
		t.texture.set(image.Pt(tableWidth, rows), bytesOf(t.vectors))
	}
	return Run{t.end - length, length}
}

// GiveBack ends the use of a run.
func (t *Table) GiveBack(r Run) {
	if t.free == nil {
		t.free = map[int][]int{}
	}
	t.free[r.Length] = append(t.free[r.Length], r.Start)
}

// Edit returns a run, cleared, to be filled before the next Take.
func (t *Table) Edit(r Run) []mgl32.Vec4 {
	t.texture.version++
	for row := r.Start / tableWidth; row*tableWidth < r.Start+r.Length; row++ {
		t.texture.rows[row] = t.texture.version
	}
	clear(t.Read(r))
	return t.Read(r)
}

// Read returns a run. Do not change it.
func (t *Table) Read(r Run) []mgl32.Vec4 { return t.vectors[r.Start:][:r.Length] }

type sentTexture struct {
	usage
	name    uint32
	version int
}

func (d *device) bindTexture(unit int, t *Texture) {
	if t.paint != nil {
		t.paint()
	}
	sent := d.textures[t]
	if sent == nil {
		sent = &sentTexture{name: d.GenTexture(), version: -1}
		d.textures[t] = sent
	}
	if sent.used = true; d.units[unit] != t || sent.version != t.version {
		d.units[unit] = t
		d.selectTexture(unit, sent.name)
	}
	if sent.version < t.whole {
		d.defineTexture(t.format, t.size, t.texels, t.filter, t.wrap)
	} else if sent.version < t.version {
		d.sendRows(t, sent.version)
	}
	sent.version = t.version
}

// sendRows sends those that have changed since a version, with one call for each unbroken band.
func (d *device) sendRows(t *Texture, since int) {
	stride := len(t.texels) / t.size.Y
	for top, bottom := 0, 0; top < len(t.rows); top = bottom + 1 {
		for bottom = top; bottom < len(t.rows) && t.rows[bottom] > since; {
			bottom++
		}
		if bottom > top {
			d.sent += (bottom - top) * stride
			d.fillRows(t.format, image.Rect(0, top, t.size.X, bottom), t.texels[top*stride:bottom*stride])
		}
	}
}

func (d *device) selectTexture(unit int, name uint32) {
	d.ActiveTexture(gls.TEXTURE0 + uint32(unit))
	d.BindTexture(gls.TEXTURE_2D, name)
}

// defineTexture fills the one that is selected.
func (d *device) defineTexture(f format, size image.Point, texels []byte, filter, wrap int32) {
	d.sent += len(texels)
	switch d.fillTexture(f, size, texels); filter {
	case gls.NEAREST:
		d.TexParameteri(gls.TEXTURE_2D, gls.TEXTURE_MAG_FILTER, filter)
	case gls.LINEAR:
	default:
		d.GenerateMipmap(gls.TEXTURE_2D)
	}
	d.TexParameteri(gls.TEXTURE_2D, gls.TEXTURE_MIN_FILTER, filter)
	d.TexParameteri(gls.TEXTURE_2D, gls.TEXTURE_WRAP_S, wrap)
	d.TexParameteri(gls.TEXTURE_2D, gls.TEXTURE_WRAP_T, wrap)
}
