// Package clip writes a looping GIF a little at a time, so that it can share a thread with the frames, and never past a size.
// The standard encoder takes all the frames at once, and tells the size only afterwards.
package clip

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"slices"
	"time"
)

// Rate is the frames in a second of a clip.
const Rate = 20

const (
	delay = 100 / Rate // hundredths of a second
	// paletteLife is the frames that share a palette. An explosion's colours must not be missed for long.
	paletteLife = 4

	// The change in a pixel, summed over red, green and blue, that is not worth the bytes to show. It rises while bytes are short.
	finest, coarsest = 7, 60
)

// Encoder makes one GIF. Each frame after the first holds only the pixels that have changed.
type Encoder struct {
	size      image.Point
	limit     int
	file      []byte
	lastDelay int // where in the file the last frame's is
	frames    int
	unnoticed int
	shown     []uint8 // the pixels that were last sent, as an image.RGBA has them
	palette   palette

	// The frame in hand.
	picture *image.RGBA // nil for none
	row     int
	indices []uint8 // of a row
	packed  bytes.Buffer
	packer  lzw.Writer
}

// New starts a GIF of at most limit bytes. That must hold two frames of noise: 4 bytes to a pixel, and 4,096.
func New(size image.Point, limit int) *Encoder {
	e := &Encoder{size: size, limit: limit, unnoticed: finest, shown: make([]uint8, 4*size.X*size.Y), indices: make([]uint8, size.X)}
	e.file = append(e.appendSize([]byte("GIF89a")), 0x70, 0, 0)               // no palette of its own
	e.file = append(e.file, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...) // it loops for ever
	return e
}

func (e *Encoder) appendSize(to []byte) []byte {
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(to, uint16(e.size.X)), uint16(e.size.Y))
}

// Add takes the next frame, which comes at a share of the whole from 0 to 1. Finish it with Work before the next.
// If the file has had more than that share of its bytes, the frame before is shown for longer in its place.
func (e *Encoder) Add(picture *image.RGBA, share float64) {
	// LZW takes at most 12 bits for a pixel, and the rest of a frame under a kilobyte and 1%.
	largest := e.size.X*e.size.Y*8/5 + 1024
	allowed := float64(largest) + min(share, 1)*float64(e.limit-2*largest)
	spare := allowed - float64(len(e.file))
	if spare < 0 {
		at := e.file[e.lastDelay:]
		binary.LittleEndian.PutUint16(at, binary.LittleEndian.Uint16(at)+delay)
		return
	}
	e.unnoticed = finest + int((coarsest-finest)*max(1-spare/float64(largest), 0))
	e.picture, e.row = picture, -1
	e.packed.Reset()
	e.packer.Reset(&e.packed, lzw.LSB, 8)
}

// Work goes on with the frame in hand for about some time, and reports whether it is finished. It always gets a little further.
func (e *Encoder) Work(budget time.Duration) (finished bool) {
	const rowsAtOnce = 8
	for start := time.Now(); e.picture != nil; {
		if e.row < 0 && e.frames%paletteLife == 0 {
			e.palette.choose(e.picture)
		}
		for end := min(e.row+rowsAtOnce, e.size.Y); e.row < end; e.row++ {
			if e.row >= 0 {
				_, _ = e.packer.Write(e.index(e.row)) // a buffer takes everything
			}
		}
		if e.row == e.size.Y {
			e.endFrame()
		} else if time.Since(start) >= budget {
			return false
		}
	}
	return true
}

// index chooses the colours of a row.
func (e *Encoder) index(y int) []uint8 {
	wanted, shown := e.picture.Pix[y*e.picture.Stride:], e.shown[4*y*e.size.X:]
	// Dither hides the bands in a gradient, but costs bytes. Its pattern stands still, so it is free where the picture does.
	dither, slack := [2][2]int{{-4, 1}, {4, -1}}[y%2], e.unnoticed/2
	thrifty := e.unnoticed > 2*finest
	if thrifty {
		dither = [2]int{}
	}
	last := uint8(transparent)
	for x := range e.indices {
		now, before := rgb(wanted[4*x:4*x+3]), rgb(shown[4*x:4*x+3])
		switch {
		case last != transparent && thrifty && now.apart(e.palette.colours[last]) <= slack: // a run packs well
			now = e.palette.colours[last]
		case e.frames > 0 && now.apart(before) <= e.unnoticed:
			last, now = transparent, before
		default:
			last = e.palette.nearest(now, dither[x%2])
		}
		e.indices[x] = last
		copy(shown[4*x:], now[:])
	}
	return e.indices
}

func (e *Encoder) endFrame() {
	const keepUnder, hasTransparent, ownPalette = 1 << 2, 1, 0x87
	_ = e.packer.Close() // likewise
	e.lastDelay = len(e.file) + 4
	e.file = append(e.file, 0x21, 0xf9, 4, keepUnder|hasTransparent, delay, 0, transparent, 0)
	e.file = append(e.appendSize(append(e.file, 0x2c, 0, 0, 0, 0)), ownPalette)
	for _, each := range e.palette.colours {
		e.file = append(e.file, each[:]...)
	}
	e.file = append(e.file, 8) // bits to an index
	for block := range slices.Chunk(e.packed.Bytes(), 255) {
		e.file = append(append(e.file, byte(len(block))), block...)
	}
	e.file, e.picture, e.frames = append(e.file, 0), nil, e.frames+1
}

// Bytes returns the file, with the frames that are finished.
func (e *Encoder) Bytes() []byte { return append(e.file, 0x3b) }
