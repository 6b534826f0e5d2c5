package file

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/assets/text"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file/model"
	"github.com/cannonade3d/cannonade/scene/internal/tomltree"
)

var errTooLarge = fmt.Errorf("the file is too large: the limit is %d MiB", MaxSize>>20)

// Parse reads and validates the contents of a scene file. An error starts with name and
// the line, and goes on with the key and the cause. The files that it names are read from the disk.
func Parse(name string, data []byte) (*Scene, error) { return ParseIn(name, data, model.Disk) }

// ParseIn is Parse with other files than the disk's. With nil, no file is read.
func ParseIn(name string, data []byte, files model.Files) (*Scene, error) {
	if len(data) > MaxSize {
		return nil, fmt.Errorf("%s: %w", name, errTooLarge)
	}
	source, err := text.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if !strings.Contains(source, "\n") { // lines may end in a lone carriage return
		source = strings.ReplaceAll(source, "\r", "\n")
	}
	root, err := tomltree.Parse(source)
	// A newer format explains whatever else looks wrong, so it is reported first.
	if err == nil || root.Get("format") != nil && formatNumber(root) > newestFormat {
		err = checkFormat(root)
	}
	s := New()
	if err == nil {
		err = s.readTree(root, &library{scene: name, files: files})
	}
	if err == nil {
		err = s.Validate()
	}
	if err != nil {
		return nil, locateError(name, root, err)
	}
	return s, nil
}

func locateError(name string, root *tomltree.Node, err error) error {
	line := 0
	if fault, ok := errors.AsType[*keyError](err); ok {
		line = fault.line(root)
	} else if fault, ok := errors.AsType[*tomltree.Error](err); ok {
		line = fault.Line
		if fault.Key != "" {
			err = &keyError{key: fault.Key, cause: err}
		}
	}
	if line == 0 {
		return fmt.Errorf("%s: %w", name, err)
	}
	return fmt.Errorf("%s:%d: %w", name, line, err)
}

// formatNumber returns 0 unless the file's format is a whole number.
func formatNumber(root *tomltree.Node) float64 {
	if n := root.Get("format"); n != nil && n.Kind == tomltree.Number && n.Float() == math.Trunc(n.Float()) {
		return n.Float()
	}
	return 0
}

func checkFormat(root *tomltree.Node) error {
	var cause error
	switch format := formatNumber(root); {
	case format >= 1 && format <= newestFormat:
		return nil
	case format > newestFormat:
		cause = fmt.Errorf("%g is newer than this program, which reads up to format %d; update Cannonade", format, newestFormat)
	case len(root.Children) == 0:
		return errors.New("the file is empty; for a scene to start from, run: cannonade new mine.toml")
	case root.Get("format") == nil:
		cause = errors.New("missing; a scene file starts with the line format = 1")
	default:
		cause = wrongKind(root.Get("format"), fmt.Sprintf("a whole number from 1 to %d", newestFormat))
	}
	return &keyError{key: "format", cause: cause}
}

func (s *Scene) readTree(root *tomltree.Node, files *library) error {
	tables := s.tables()
	if root.Get("challenge") != nil || root.Get("goal") != nil {
		s.Challenge = NewChallenge()
		tables = append(tables, section{"challenge", s.Challenge.keys()})
	}
	for _, n := range root.Children {
		var err error
		switch i := slices.IndexFunc(tables, func(t section) bool { return t.name == n.Key }); {
		case n.Key == "format", n.Key == "packed", n.Key == "question":
		case n.Key == "collider":
			s.Colliders, err = readColliders(root, files)
		case n.Key == "joint":
			s.Joints, err = readList(n, MaxJoints, (*Joint).readTable)
		case n.Key == "goal":
			s.Goals, err = readList(n, MaxGoals, (*Goal).readTable)
		case n.Key == "solution":
			s.Solutions, err = readList(n, MaxShots, (*Solution).readTable)
		case i <= 0:
			err = readKey(keyError{}, tables[0].keys, n)
		case n.Kind != tomltree.Table:
			err = &keyError{key: n.Key, cause: wrongKind(n, "one table, headed ["+n.Key+"]")}
		default:
			s.Lab.On = s.Lab.On || n.Key == "lab"
			err = readKeys(keyError{table: n.Key}, tables[i].keys, n)
		}
		if err != nil {
			return err
		}
	}
	if table := root.Get("cannon"); table == nil || table.Get("position") == nil {
		s.Cannon.Position = s.Unburied(mgl64.Vec3{})
	}
	s.spellNamesAsColliders()
	if list := root.Get("question"); list != nil {
		return s.readQuestions(list)
	}
	return nil
}

// readList reads the tables under a heading in double brackets.
func readList[T any](list *tomltree.Node, limit int, read func(*T, keyError, *tomltree.Node) error) ([]T, error) {
	if list.Kind != tomltree.List {
		return nil, &keyError{key: list.Key, cause: fmt.Errorf("each %s is headed [[%[1]s]], in double brackets", list.Key)}
	}
	if err := checkCount(list.Key, len(list.Children), limit); err != nil || len(list.Children) == 0 {
		return nil, err
	}
	items := make([]T, len(list.Children))
	for i, table := range list.Children {
		place := keyError{table: list.Key, index: i + 1}
		if table.Kind != tomltree.Table {
			return nil, place.about("", wrongKind(table, "a table"))
		}
		if err := read(&items[i], place, table); err != nil {
			return nil, err
		}
	}
	return items, nil
}

func (c *Collider) readTable(place keyError, table *tomltree.Node, files *library) error {
	*c = NewCollider(physics.Shape{})
	if british := table.Get("colour"); british != nil && table.Get("color") == nil {
		british.Key = "color"
	}
	if err := readKind(place, table, "shape", choiceOf(&c.Shape.Kind, shapeKinds...), allColliderKeys); err != nil {
		return err
	}
	c.Color = defaultColor(c.Shape.Kind)
	given := usualRecipe
	if err := readKeys(place, c.keysWith(&given), table); err != nil {
		return err
	}
	for _, key := range dimensionKeys(&c.Shape) {
		if table.Get(key.name) == nil {
			return place.about(key.name, fmt.Errorf("missing; %s", describeDimensions(c.Shape.Kind)))
		}
	}
	if c.Name == "" {
		c.Name = c.automaticName(place.index - 1)
	}
	if len(c.Path.Points) > 0 && table.Get("speed") == nil {
		c.Path.Speed = defaultPathSpeed
	}
	if form := ruleOf(c.Shape.Kind).form; form != nil {
		return form.build(c, &given, files, place)
	}
	return nil
}

// readKind reads the key that decides which other keys there are, wherever it is written.
func readKind[T choice](place keyError, table *tomltree.Node, key string, kind choiceValue[T], allKeys func() []string) error {
	if n := table.Get(key); n != nil {
		return readKey(place, []field{{key, kind}}, n)
	}
	for _, n := range table.Children {
		if hint := suggestFrom(n.Key, allKeys()); strings.Contains(hint, `"`+key+`"`) {
			return place.about(n.Key, errors.New("unknown key; "+hint))
		}
	}
	return place.about(key, errors.New("missing; the choices are "+strings.Join(kind.names(), ", ")))
}

func readKeys(place keyError, keys []field, table *tomltree.Node) error {
	for _, n := range table.Children {
		if err := readKey(place, keys, n); err != nil {
			return err
		}
	}
	return nil
}

func readKey(place keyError, keys []field, n *tomltree.Node) error {
	i := slices.IndexFunc(keys, func(key field) bool { return key.name == n.Key })
	if i < 0 {
		return place.about(n.Key, unknownKey(place.table, keys, n.Key))
	}
	if err := cmp.Or(keys[i].value.read(n), keys[i].value.check()); err != nil {
		return place.about(n.Key, err)
	}
	return nil
}

// unknownKey tells a key that is misplaced from one that is misspelt.
func unknownKey(table string, keys []field, name string) error {
	known := keyNames(keys)
	if table == "collider" && slices.Contains(allColliderKeys(), name) {
		kind := *keys[slices.Index(known, "shape")].value.(choiceValue[physics.ShapeKind]).at
		return fmt.Errorf("not a dimension of this shape; %s", describeDimensions(kind))
	}
	if table == "" {
		known = append(known, "format", "collider", "joint", "goal", "solution", "packed")
	}
	var homes []string
	for _, other := range append(New().tables(), section{"challenge", NewChallenge().keys()}) {
		switch {
		case other.name == "" && slices.Contains(keyNames(other.keys), name):
			return errors.New("belongs at the top of the file, above the first table")
		case slices.Contains(keyNames(other.keys), name):
			homes = append(homes, "["+other.name+"]")
		case table == "" && other.name != "":
			known = append(known, other.name)
		}
	}
	if slices.Contains(allColliderKeys(), name) {
		homes = append(homes, "[[collider]]")
	}
	// A collider's "kind" is more likely meant for its shape, and "length" for a dimension.
	if slices.Contains(allJointKeys(), name) && table != "collider" {
		homes = append(homes, "[[joint]]")
	}
	synonym := slices.ContainsFunc(known, func(key string) bool { return slices.Contains(otherWords[key], name) })
	if len(homes) > 0 && !synonym {
		return fmt.Errorf("unknown here; it belongs under %s", strings.Join(homes, " or "))
	}
	return errors.New("unknown key; " + suggestFrom(name, known))
}

// allColliderKeys lists the keys of every shape, some of them more than once.
func allColliderKeys() []string {
	var names []string
	for _, kind := range shapeKinds {
		c := NewCollider(physics.Shape{Kind: kind})
		names = append(names, keyNames(c.keysWith(new(recipe)))...)
	}
	return names
}
