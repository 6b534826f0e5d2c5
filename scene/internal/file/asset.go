package file

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file/land"
	"github.com/cannonade3d/cannonade/scene/internal/file/model"
)

// Asset is the file that a model or a terrain was read from, with all that it held. It never changes.
type Asset interface {
	File() string    // its name, from the scene's folder
	Scale() float64  // m to a model's own unit
	Notes() []string // what was left out, such as a missing texture
}

type asset struct {
	*content
	scale float64
	shape physics.Shape // of a model, at that scale
}

// content is shared by a file's assets of every scale.
type content struct {
	model *model.Model
	name  string
	path  string // where it was read; empty if it came packed
	zip   func() string
}

func (a *asset) File() string    { return a.name }
func (a *asset) Scale() float64  { return a.scale }
func (a *asset) Notes() []string { return slices.Clone(a.model.Notes) }

// Equal reports whether two assets have the same name, scale and files.
func (a *asset) Equal(other *asset) bool {
	return a.name == other.name && a.scale == other.scale && sameFiles(a.model.Files, other.model.Files)
}

func sameFiles(a, b []model.File) bool {
	return slices.EqualFunc(a, b, func(a, b model.File) bool { return a.Name == b.Name && bytes.Equal(a.Data, b.Data) })
}

func readContent(name, path string, files model.Files) (*content, error) {
	read, err := model.Read(path, files)
	if err != nil {
		return nil, fmt.Errorf("%.200q: %w", name, err)
	}
	return &content{read, name, path, sync.OnceValue(func() string { return zipOf(read.Files) })}, nil
}

func (c *content) scaled(scale float64) (a *asset, err error) {
	a = &asset{content: c, scale: scale}
	if a.shape, err = physics.NewModel(c.model.Mesh(scale)); err != nil {
		return nil, fmt.Errorf("%.200q at a scale of %s: %w", c.name, decimal(scale), err)
	}
	return a, nil
}

func (c *content) grid() land.Grid {
	return land.Grid{Columns: c.model.Columns, Heights: c.model.Heights}
}

// ReadCollider returns a fixed collider at the origin, made from a file: a model at its own size if the world
// can hold that, or a terrain that is 80 m along its longer side and 12 m high.
func ReadCollider(path string, files model.Files) (Collider, error) {
	name := filepath.Base(path)
	if err := (pathValue{textValue{&name}}).check(); err != nil {
		return Collider{}, fmt.Errorf("%.200q: %w", name, err)
	}
	read, err := readContent(name, path, files)
	if err != nil {
		return Collider{}, err
	}
	c := NewCollider(physics.Shape{Kind: physics.Model})
	c.Asset = &asset{content: read, scale: 1}
	if grid := read.grid(); grid.Heights != nil {
		cell := 80 / float64(max(grid.Columns, grid.Rows())-1)
		c.Color = defaultColor(physics.Terrain)
		c.Shape, err = physics.NewTerrain(mgl64.Vec3{cell * float64(grid.Columns-1), 12, cell * float64(grid.Rows()-1)}, grid.Columns, grid.Heights)
		return c, err
	}
	low, high := read.model.Bounds()
	scale := 1.0
	if max(-slices.Min(low[:]), slices.Max(high[:])) > physics.MaxDimension {
		scale = 1e-3
	} else if high.Sub(low).Len() < 2*physics.MinDimension {
		scale = 1e3
	}
	err = c.Rescale(scale)
	return c, err
}

// Rescale gives a model that was read from a file a new scale, and the shape that goes with it.
func (c *Collider) Rescale(scale float64) error {
	from := c.asset(physics.Model)
	if from == nil {
		return errors.New("only a model that was read from a file has a scale")
	}
	if err := scaleSpan.check(scale); err != nil {
		return fmt.Errorf("scale: %w", err)
	}
	to, err := from.scaled(scale)
	if err == nil {
		c.Shape, c.Asset = to.shape, to
	}
	return err
}

// asset returns nil unless the collider is of a kind, and was read from a file of that kind.
func (c *Collider) asset(kind physics.ShapeKind) *asset {
	if a, _ := c.Asset.(*asset); a != nil && c.Shape.Kind == kind && model.IsHeightMap(a.name) == (kind == physics.Terrain) {
		return a
	}
	return nil
}

// Model returns the triangles, colours and textures to draw at Asset.Scale, or nil if the shape is not a file's.
func (c *Collider) Model() *model.Model {
	if a := c.asset(physics.Model); a != nil && a.shape == c.Shape {
		return a.model
	}
	return nil
}

// Notes says what was left out of the scene's models, once for each file, and whether the cannon is under the ground.
func (s *Scene) Notes() (notes []string) {
	for i := range s.Colliders {
		if a := s.Colliders[i].Asset; a != nil {
			for _, note := range a.Notes() {
				if note = a.File() + ": " + note; !slices.Contains(notes, note) {
					notes = append(notes, note)
				}
			}
		}
	}
	const sunk = 0.5 // m, which leaves the barrel in the open
	if above := s.Unburied(s.Cannon.Position); above.Y() > s.Cannon.Position.Y()+sunk && !s.Lab.On {
		notes = append(notes, fmt.Sprintf("the cannon is under the ground, which is at y = %.2f there", above.Y()))
	}
	return notes
}
