package file

import (
	"cmp"
	"errors"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file/land"
	"github.com/cannonade3d/cannonade/scene/internal/file/model"
	"github.com/cannonade3d/cannonade/scene/internal/tomltree"
)

// recipe is what a file says of a shape that is more than a few dimensions.
type recipe struct {
	points   []mgl64.Vec3
	file     string
	scale    float64
	heights  land.Grid
	seed     int // noSeed if there is none
	grid     [2]int
	sculpted string
}

const noSeed = -1

var (
	usualRecipe = recipe{scale: 1, seed: noSeed, grid: [2]int{129, 129}}
	scaleSpan   = span{1e-6, 1e6, ""}
)

// form goes between a recipe and a collider, for one kind of shape.
type form struct {
	takes    string // for a message
	keys     func(*recipe) []field
	build    func(*Collider, *recipe, *library, keyError) error
	describe func(*Collider, *recipe, *packer) error
}

var hullForm = &form{
	takes: "points",
	keys:  func(r *recipe) []field { return []field{{"points", pointsValue{&r.points}}} },
	build: func(c *Collider, r *recipe, _ *library, place keyError) (err error) {
		if r.points == nil {
			return place.about("points", errors.New("missing; a hull takes points, [[x, y, z], ...]"))
		}
		c.Shape, err = physics.NewHull(r.points)
		return place.wrap("points", err)
	},
	describe: func(c *Collider, r *recipe, _ *packer) error {
		r.points = c.Shape.Points()
		return pointsValue{&r.points}.check()
	},
}

var modelForm = &form{
	takes: "file and scale",
	keys: func(r *recipe) []field {
		return []field{{"file", pathValue{textValue{&r.file}}}, {"scale", numberValue{&r.scale, scaleSpan}}}
	},
	build: func(c *Collider, r *recipe, l *library, place keyError) error {
		switch {
		case r.file == "":
			return place.about("file", errors.New("missing; a model takes the name of a .glb, .gltf or .obj file"))
		case model.IsHeightMap(r.file):
			return place.about("file", errors.New(`a picture is no model; for a height map, write shape = "terrain"`))
		}
		a, err := l.model(r.file, r.scale)
		if err == nil {
			c.Shape, c.Asset = a.shape, a
		}
		return place.wrap("file", err)
	},
	describe: func(c *Collider, r *recipe, p *packer) (err error) {
		var from *content
		if c.Model() != nil {
			from, r.scale = c.asset(physics.Model).content, c.Asset.Scale()
		} else if from, err = p.contentOf(c.Shape); err != nil {
			return err
		}
		r.file, err = p.name(from)
		return err
	},
}

// keysWith returns a collider's keys, with those of its recipe after the shape's name.
func (c *Collider) keysWith(r *recipe) []field {
	keys, form := c.keys(), ruleOf(c.Shape.Kind).form
	if form == nil {
		return keys
	}
	const named = 2 // the name and the shape
	return append(append(keys[:named:named], form.keys(r)...), keys[named:]...)
}

// readColliders reads the packed files first, wherever they are written.
func readColliders(root *tomltree.Node, l *library) (colliders []Collider, err error) {
	l.contents, l.models = map[string]*content{}, map[scaledFile]*asset{}
	none := &tomltree.Node{Kind: tomltree.List}
	if l.packed, err = readList(cmp.Or(root.Get("packed"), none), maxPacked, (*packed).readTable); err != nil {
		return nil, err
	}
	return readList(root.Get("collider"), MaxColliders, func(c *Collider, place keyError, table *tomltree.Node) error {
		return c.readTable(place, table, l)
	})
}
