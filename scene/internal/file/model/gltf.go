package model

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/qmuntal/gltf"

	"github.com/cannonade3d/cannonade/assets/text"
)

// The library gives the document's types. Its decoder and its accessors trust the file's own
// lengths and indices, so the bytes are reached from here.
type gltfReading struct {
	*reading
	document gltf.Document
	binary   []byte // the chunk of a .glb
	buffers  map[int][]byte
	looks    map[int]look // by material, with -1 for none

	made  []int32 // for each element of a primitive's accessors, its vertex plus 1
	taken []int   // the elements that have one
}

func readGLTF(r *reading, data []byte) error {
	g := &gltfReading{reading: r, buffers: map[int][]byte{}, looks: map[int]look{}}
	if bytes.HasPrefix(data, []byte("glTF")) {
		var err error
		if data, g.binary, err = splitGLB(data); err != nil {
			return err
		}
	}
	source, err := text.Decode(bytes.TrimRight(data, "\x00"))
	if err == nil {
		err = json.Unmarshal([]byte(source), &g.document)
	}
	switch version := g.document.Asset.Version; {
	case strings.HasPrefix(version, "1"):
		return errOldGLTF
	case err != nil:
		return fmt.Errorf("it is not glTF, or is damaged: %w", err)
	case !strings.HasPrefix(version, "2"):
		return fmt.Errorf("its glTF version is %s, and only 2 can be read", quote(version))
	}
	for _, name := range g.document.ExtensionsRequired {
		if !canDoWith(name) {
			return unsupported(name)
		}
	}
	return g.readScene()
}

var errOldGLTF = errors.New("it is glTF 1, which cannot be read; export it as glTF 2")

func splitGLB(data []byte) (document, buffer []byte, err error) {
	const header, chunkHeader = 12, 8
	cutShort := errors.New("the file is cut short")
	if len(data) < header {
		return nil, nil, cutShort
	}
	if binary.LittleEndian.Uint32(data[4:]) == 1 {
		return nil, nil, errOldGLTF
	}
	for data = data[header:]; len(data) >= chunkHeader && buffer == nil; {
		length, kind, rest := binary.LittleEndian.Uint32(data), string(data[4:chunkHeader]), data[chunkHeader:]
		switch {
		case uint64(length) > uint64(len(rest)):
			return nil, nil, cutShort
		case kind == "JSON":
			document = rest[:length]
		case kind == "BIN\x00":
			buffer = rest[:length]
		}
		data = rest[length:]
	}
	return document, buffer, nil
}

// canDoWith reports whether an extension is read, or leaves the shape as it is.
func canDoWith(extension string) bool {
	return extension == "KHR_mesh_quantization" || slices.ContainsFunc([]string{"_materials_", "_texture_", "_lights_"},
		func(topic string) bool { return strings.Contains(extension, topic) })
}

// The extensions that keep a model's shape where it cannot be read.
const (
	draco      = "KHR_draco_mesh_compression"
	meshopt    = "EXT_meshopt_compression"
	instancing = "EXT_mesh_gpu_instancing"
)

func unsupported(extension string) error {
	switch extension {
	case draco:
		return fmt.Errorf("it is compressed with Draco (%s), which cannot be read; export it without compression", extension)
	case meshopt, "KHR_meshopt_compression":
		return fmt.Errorf("it is compressed with meshopt (%s), which cannot be read; export it without compression", extension)
	}
	return fmt.Errorf("it needs the extension %s, which cannot be read; export it without that", quote(extension))
}

// pick returns an item of one of the document's lists.
func pick[T any](list []*T, index int, what string) (*T, error) {
	if index < 0 || index >= len(list) || list[index] == nil {
		return nil, fmt.Errorf("it is damaged: there is no %s %d", what, index)
	}
	return list[index], nil
}

// extensionOf reads an extension's object, and reports whether there is a sound one.
func extensionOf[T any](all gltf.Extensions, name string) (value T, found bool) {
	raw, found := all[name].(json.RawMessage)
	return value, found && json.Unmarshal(raw, &value) == nil
}

// fetch returns the bytes that are written in a URI, or those of the file that it names.
func (g *gltfReading) fetch(uri string) ([]byte, error) {
	if !strings.HasPrefix(uri, "data:") {
		return g.follow(uri)
	}
	kind, payload, _ := strings.Cut(uri, ",")
	payload, err := url.PathUnescape(payload)
	if err != nil || !strings.HasSuffix(kind, ";base64") {
		return []byte(payload), err
	}
	return base64.RawStdEncoding.DecodeString(strings.TrimRight(payload, "="))
}

func (g *gltfReading) buffer(index int) ([]byte, error) {
	if data, known := g.buffers[index]; known {
		return data, nil
	}
	buffer, err := pick(g.document.Buffers, index, "buffer")
	switch {
	case err != nil:
		return nil, err
	case buffer.Extensions[meshopt] != nil && buffer.URI == "":
		return nil, unsupported(meshopt)
	case buffer.URI == "":
		return g.binary, nil
	}
	data, err := g.fetch(buffer.URI)
	if err != nil {
		return nil, fmt.Errorf("its shape is in %s: %w", quote(buffer.URI), err)
	}
	g.buffers[index] = data
	return data, nil
}

// view returns a buffer view's bytes, and the distance between its elements if it has one.
func (g *gltfReading) view(index int) (data []byte, stride int, err error) {
	view, err := pick(g.document.BufferViews, index, "buffer view")
	if err != nil {
		return nil, 0, err
	}
	if data, err = g.buffer(view.Buffer); err != nil {
		return nil, 0, err
	}
	if min(view.ByteOffset, view.ByteLength, view.ByteStride) < 0 || view.ByteLength > len(data)-view.ByteOffset || view.ByteStride > MaxSize {
		return nil, 0, fmt.Errorf("it is damaged or cut short: buffer view %d is not within its buffer", index)
	}
	return data[view.ByteOffset:][:view.ByteLength], view.ByteStride, nil
}
