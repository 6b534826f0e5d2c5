package render

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// batch draws any number of T in one call: as copies of a mesh if it has
// indices, else as quads if it is instanced, else as points.
type batch[T Instance | ball | stroke | hudQuad] struct {
	array, buffer uint32
	indices       int32
	instanced     bool
}

// newBatch describes T to OpenGL as runs of float32 followed by a colour, at
// consecutive attribute locations from first. It leaves the vertex array bound.
func newBatch[T Instance | ball | stroke | hudQuad](first uint32, instanced bool, runs ...int32) *batch[T] {
	b := &batch[T]{instanced: instanced}
	gl.GenVertexArrays(1, &b.array)
	gl.GenBuffers(1, &b.buffer)
	gl.BindVertexArray(b.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, b.buffer)
	var item T
	stride, offset := int32(unsafe.Sizeof(item)), uintptr(0)
	for i := range len(runs) + 1 {
		location := first + uint32(i)
		gl.EnableVertexAttribArray(location)
		if instanced {
			gl.VertexAttribDivisor(location, 1)
		}
		if i == len(runs) {
			gl.VertexAttribPointerWithOffset(location, 4, gl.UNSIGNED_BYTE, true, stride, offset)
			break
		}
		gl.VertexAttribPointerWithOffset(location, runs[i], gl.FLOAT, false, stride, offset)
		offset += 4 * uintptr(runs[i])
	}
	return b
}

// draw returns the number of draw calls that it made: 0 or 1.
func (b *batch[T]) draw(program uint32, items []T) int {
	if len(items) == 0 {
		return 0
	}
	gl.UseProgram(program)
	gl.BindVertexArray(b.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, b.buffer)
	upload(gl.ARRAY_BUFFER, items, gl.STREAM_DRAW)
	switch count := int32(len(items)); {
	case b.indices > 0:
		gl.DrawElementsInstanced(gl.TRIANGLES, b.indices, gl.UNSIGNED_INT, nil, count)
	case b.instanced:
		gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count)
	default:
		gl.DrawArrays(gl.POINTS, 0, count)
	}
	return 1
}

// upload fills the buffer bound to target.
func upload[T any](target uint32, items []T, usage uint32) {
	gl.BufferData(target, len(items)*int(unsafe.Sizeof(items[0])), unsafe.Pointer(&items[0]), usage)
}
