package file

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cannonade3d/cannonade/assets/text"
	"github.com/cannonade3d/cannonade/scene/internal/tomltree"
)

// keyError is a fault in one value of a scene, or in a whole collider, joint, goal or shot when key is empty.
type keyError struct {
	table string // empty at the top of the file
	index int    // of a table in double brackets, from 1; 0 elsewhere
	key   string
	cause error
}

// about returns an error for a key of the same table.
func (e *keyError) about(key string, cause error) error {
	return &keyError{table: e.table, index: e.index, key: key, cause: cause}
}

// wrap is about for a cause that may be nil.
func (e *keyError) wrap(key string, cause error) error {
	if cause == nil {
		return nil
	}
	return e.about(key, cause)
}

func (e *keyError) Unwrap() error { return e.cause }

func (e *keyError) Error() string {
	switch {
	case e.index > 0 && e.key == "":
		return fmt.Sprintf("%s %d: %v", e.table, e.index, e.cause)
	case e.index > 0:
		return fmt.Sprintf("%s %d: %s: %v", e.table, e.index, plainKey(e.key), e.cause)
	case e.table == "":
		return fmt.Sprintf("%s: %v", plainKey(e.key), e.cause)
	default:
		return fmt.Sprintf("%s.%s: %v", e.table, plainKey(e.key), e.cause)
	}
}

// line returns where the key is written or, if it is left out, where its table starts.
func (e *keyError) line(root *tomltree.Node) int {
	node := root
	if table := root.Get(e.table); table != nil && e.table != "" {
		node = table
	}
	if e.index > 0 {
		node = node.Children[e.index-1]
	}
	if value := node.Get(e.key); value != nil && e.key != "" {
		node = value
	}
	return node.Line
}

var bareKey = regexp.MustCompile(`^\w{1,40}$`)

// plainKey keeps whatever a file has for a key from spoiling a message.
func plainKey(key string) string {
	if bareKey.MatchString(key) {
		return key
	}
	return quoteBriefly(key)
}

func quoteBriefly(s string) string {
	brief := fmt.Sprintf("%.40s", s)
	if brief != s {
		brief += "..."
	}
	return strconv.Quote(brief)
}

func wrongKind(n *tomltree.Node, wanted string) error {
	found := fmt.Sprintf("%.40s", n.Value)
	switch n.Kind {
	case tomltree.Text:
		found = "the text " + quoteBriefly(n.Value)
	case tomltree.List:
		found = fmt.Sprintf("a list of %d", len(n.Children))
	case tomltree.Table:
		found = "a table"
	default:
	}
	return fmt.Errorf("must be %s, not %s", wanted, found)
}

// otherWords are what people call things that a scene file names differently.
var otherWords = map[string][]string{
	"box": {"cube", "cuboid", "block", "plane"}, "sphere": {"ball"}, "torus": {"ring", "donut"}, "wedge": {"ramp", "prism"},
	"capsule": {"pill"}, "shape": {"type", "kind"}, "restitution": {"bounce"}, "mass": {"weight"}, "format": {"version"},
	"position": {"center", "centre", "location"}, "spin": {"angular_velocity"}, "sensor": {"trigger"},
	"kind": {"type"}, "between": {"bodies", "colliders"}, "points": {"anchor", "anchors", "pivot"},
	"hinge": {"revolute", "pivot"}, "rope": {"chain", "distance"}, "weld": {"fixed"},
	"hull": {"convex", "convex_hull"}, "model": {"mesh", "trimesh"}, "terrain": {"heightfield", "heightmap", "hills", "ground"},
	"ball": {"spherical", "socket"}, "slider": {"prismatic", "piston"},
	"collider": {"target"}, "angle": {"pitch", "elevation"}, "brief": {"description"}, "by": {"body"},
}

// suggestFrom names the choice that word most likely stands for, or else all of them.
func suggestFrom(word string, choices []string) string {
	nearest, ok := text.Nearest(word, choices)
	for _, choice := range choices {
		if slices.Contains(otherWords[choice], foldWord(word)) {
			nearest, ok = choice, true
		}
	}
	if ok {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "the choices are " + strings.Join(choices, ", ")
}
