package model

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"sort"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"

	"github.com/cannonade3d/cannonade/physics"
)

// accessor reads a list of vectors where it lies. The zero value is an empty list.
type accessor struct {
	data          []byte // nil if all are zero
	count, stride int
	width         int // components
	kind          gltf.ComponentType
	normalized    bool

	places, values *accessor // of the elements that are replaced
}

func (g *gltfReading) accessor(index int) (a accessor, err error) {
	from, err := pick(g.document.Accessors, index, "accessor")
	if err != nil {
		return a, err
	}
	if from.Count < 0 || from.Count > 6*physics.MaxTriangles {
		return a, fmt.Errorf("accessor %d has %d elements, and the limit is %d", index, from.Count, 6*physics.MaxTriangles)
	}
	a = accessor{count: from.Count, width: from.Type.Components(), kind: from.ComponentType, normalized: from.Normalized}
	if sparse := from.Sparse; sparse != nil {
		a.places = &accessor{count: sparse.Count, width: 1, kind: sparse.Indices.ComponentType}
		a.values = &accessor{count: sparse.Count, width: a.width, kind: a.kind, normalized: a.normalized}
		err = cmp.Or(g.bind(a.places, sparse.Indices.BufferView, sparse.Indices.ByteOffset), g.bind(a.values, sparse.Values.BufferView, sparse.Values.ByteOffset))
	}
	if from.BufferView != nil && err == nil {
		err = g.bind(&a, *from.BufferView, from.ByteOffset)
	}
	return a, err
}

func (g *gltfReading) bind(a *accessor, view, offset int) error {
	data, stride, err := g.view(view)
	if err != nil || a.count == 0 {
		return err
	}
	size := a.width * a.kind.ByteSize()
	a.stride = cmp.Or(stride, size)
	if min(offset, a.count) < 0 || size == 0 || offset > len(data) || a.count > len(data) || offset+(a.count-1)*a.stride+size > len(data) {
		return fmt.Errorf("it is damaged: an accessor is not within buffer view %d", view)
	}
	a.data = data[offset:]
	return nil
}

// at returns the first four components of an element.
func (a *accessor) at(element int) (v mgl64.Vec4) {
	if a.places != nil {
		if i, replaced := sort.Find(a.places.count, func(i int) int { return element - int(a.places.component(i, 0)) }); replaced {
			return a.values.at(i)
		}
	}
	for i := range min(a.width, len(v)) {
		v[i] = a.component(element, i)
	}
	return v
}

func (a *accessor) component(element, i int) float64 {
	if a.data == nil {
		return 0
	}
	data := a.data[element*a.stride:]
	var whole, most float64
	switch a.kind {
	case gltf.ComponentByte:
		whole, most = float64(int8(data[i])), math.MaxInt8
	case gltf.ComponentUbyte:
		whole, most = float64(data[i]), math.MaxUint8
	case gltf.ComponentShort:
		whole, most = float64(int16(binary.LittleEndian.Uint16(data[2*i:]))), math.MaxInt16
	case gltf.ComponentUshort:
		whole, most = float64(binary.LittleEndian.Uint16(data[2*i:])), math.MaxUint16
	case gltf.ComponentUint:
		whole, most = float64(binary.LittleEndian.Uint32(data[4*i:])), math.MaxUint32
	default:
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:])))
	}
	if a.normalized {
		return max(whole/most, -1)
	}
	return whole
}
