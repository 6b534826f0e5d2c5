package file

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file/model"
	"github.com/cannonade3d/cannonade/scene/internal/tomltree"
)

// The limits of all of a scene's shapes together. Colliders with the same file and scale count once.
const (
	maxTriangles  = 2 * physics.MaxTriangles
	maxHeights    = 2 * physics.MaxGrid * physics.MaxGrid
	maxAssetBytes = 2 * model.MaxSize
	maxPacked     = 1000     // files
	maxPackedText = 24 << 20 // bytes, which leaves room for the rest of the scene
)

// packed is a [[packed]] table: a model or a height map with all its files, inside the scene file.
type packed struct{ file, zip string }

func (p *packed) keys() []field {
	return []field{{"file", pathValue{textValue{&p.file}}}, {"zip", wordValue{textValue{&p.zip}}}}
}

func (p *packed) readTable(place keyError, table *tomltree.Node) error {
	return readKeys(place, p.keys(), table)
}

func zipOf(files []model.File) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, file := range files {
		if entry, err := archive.Create(file.Name); err == nil { // it fails only for a name that no system has
			_, _ = entry.Write(file.Data) // a buffer takes all
		}
	}
	_ = archive.Close()
	return base64.StdEncoding.EncodeToString(data.Bytes())
}

func (p *packed) unpack() (*content, error) {
	data, _ := base64.StdEncoding.DecodeString(p.zip) // what is cut short is no archive
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("the [[packed]] copy of %.200q is damaged", p.file)
	}
	read, err := readContent(p.file, path.Base(p.file), model.Within(archive))
	if err == nil {
		read.path = ""
	}
	return read, err
}

// beside returns the path of a file that the scene at a path names.
func beside(scene, name string) string {
	if name = filepath.FromSlash(name); filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(filepath.Dir(scene), name)
}

// library reads the files that a scene names, each once.
type library struct {
	scene  string // its path
	files  model.Files
	packed []packed

	contents map[string]*content
	models   map[scaledFile]*asset

	triangles, heights, bytes int
}

type scaledFile struct {
	name  string
	scale float64
}

func (l *library) content(name string) (read *content, err error) {
	if read = l.contents[name]; read != nil {
		return read, nil
	}
	if read, err = l.find(name); err != nil {
		return nil, err
	}
	for _, file := range read.model.Files {
		l.bytes += len(file.Data)
	}
	if l.contents[name] = read; l.bytes > maxAssetBytes {
		return nil, fmt.Errorf("the scene's models are too large: the limit is %d MiB in all", maxAssetBytes>>20)
	}
	return read, nil
}

func (l *library) find(name string) (*content, error) {
	for _, each := range l.packed {
		if each.file == name {
			return each.unpack()
		}
	}
	if l.files == nil {
		return nil, fmt.Errorf("%.200q is not packed inside the scene, and no file is read for a scene that is shared", name)
	}
	return readContent(name, beside(l.scene, name), l.files)
}

func (l *library) model(name string, scale float64) (a *asset, err error) {
	if a = l.models[scaledFile{name, scale}]; a != nil {
		return a, nil
	}
	read, err := l.content(name)
	if err != nil {
		return nil, err
	}
	if l.triangles += read.model.Triangles(); l.triangles > maxTriangles {
		return nil, fmt.Errorf("the scene's models have too many triangles: the limit is %d in all, where each new scale counts again", maxTriangles)
	}
	a, err = read.scaled(scale)
	l.models[scaledFile{name, scale}] = a
	return a, err
}

func (l *library) countHeights(count int) error {
	if l.heights += count; l.heights > maxHeights {
		return fmt.Errorf("the scene's terrains have too many heights: the limit is %d in all", maxHeights)
	}
	return nil
}

// packer gives each of a scene's files the name under which it is written, and packs those that would not be found.
type packer struct {
	scene  string      // its path
	files  model.Files // nil to pack all that fit
	names  map[*content]string
	taken  map[string]*content
	loose  map[physics.Shape]*content // of the models that were made without a file
	packed []packed
	size   int
}

func (p *packer) name(c *content) (string, error) {
	if name, known := p.names[c]; known {
		return name, nil
	}
	name := c.name
	for folder := 2; p.taken[name] != nil; folder++ {
		if sameFiles(p.taken[name].model.Files, c.model.Files) {
			return name, nil
		}
		name = fmt.Sprint(folder, "/", path.Base(c.name))
	}
	if p.files == nil || !p.isAt(beside(p.scene, name), c) {
		switch {
		case p.fits(c):
			if !filepath.IsLocal(name) && p.taken[path.Base(name)] == nil { // the owner's folders are nobody's business
				name = path.Base(name)
			}
			p.packed, p.size = append(p.packed, packed{name, c.zip()}), p.size+len(c.zip())
		case filepath.IsAbs(c.path) && (p.files == nil || p.isAt(c.path, c)):
			name = filepath.ToSlash(c.path)
		default:
			return "", fmt.Errorf("%.200q is too large to pack inside the scene: the limit is %d MiB in all; copy it, with its files, to the scene's folder", name, maxPackedText>>20)
		}
	}
	p.names[c], p.taken[name] = name, c
	return name, nil
}

func (p *packer) fits(c *content) bool {
	size := 0
	for _, file := range c.model.Files {
		size += len(file.Data)
	}
	const bestRatio = 3 // past which it is not worth the time to try
	return len(p.packed) < maxPacked && size <= bestRatio*maxPackedText && p.size+len(c.zip()) <= maxPackedText
}

// isAt reports whether the same files lie at a path.
func (p *packer) isAt(path string, c *content) bool {
	for i, file := range c.model.Files {
		folder, name := filepath.Dir(path), file.Name
		if i == 0 {
			folder, name = "", path
		}
		if data, err := p.files(folder, name); err != nil || !bytes.Equal(data, file.Data) {
			return false
		}
	}
	return true
}

// contentOf makes an OBJ file of a model that has none.
func (p *packer) contentOf(shape physics.Shape) (made *content, err error) {
	if made = p.loose[shape]; made == nil {
		text := model.EncodeOBJ(shape.Mesh())
		made, err = readContent("model.obj", "model.obj", func(_, _ string) ([]byte, error) { return text, nil })
		p.loose[shape] = made
	}
	return made, err
}

// pathValue is a file's name, which is kept with slashes.
type pathValue struct{ textValue }

func (v pathValue) read(n *tomltree.Node) error {
	err := v.textValue.read(n)
	*v.at = strings.ReplaceAll(*v.at, `\`, "/")
	return err
}

func (v pathValue) check() error {
	if strings.HasPrefix(*v.at, "//") || strings.Contains(*v.at, "://") {
		return errors.New("nothing is fetched; copy the file to the scene's folder, and give its name")
	}
	return checkText(*v.at, 4096)
}

// wordValue is base64, of any length.
type wordValue struct{ textValue }

func (v wordValue) check() error { return nil }
