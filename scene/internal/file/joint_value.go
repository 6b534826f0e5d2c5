package file

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/tomltree"
)

// namesValue is a list of colliders' names. One name may stand without brackets.
type namesValue struct{ at *[]string }

func (v namesValue) check() error { return nil } // each must be a collider's, which is checked

func (v namesValue) encode() string {
	names := make([]string, len(*v.at))
	for i := range names {
		names[i] = textValue{&(*v.at)[i]}.encode()
	}
	return "[" + strings.Join(names, ", ") + "]"
}

func (v namesValue) read(n *tomltree.Node) error {
	for _, item := range oneOrMore(n) {
		if item.Kind != tomltree.Text {
			return wrongKind(item, `names in quotes, ["a", "b"]`)
		}
		*v.at = append(*v.at, item.Value)
	}
	return nil
}

// oneOrMore returns a list's items, or else the value alone.
func oneOrMore(n *tomltree.Node) []*tomltree.Node {
	if n.Kind == tomltree.List {
		return n.Children
	}
	return []*tomltree.Node{n}
}

// limitsValue is the two ends of a joint's way, which it has only if they are written.
type limitsValue struct {
	limited     *bool
	least, most *float64
	span        span
}

func (v limitsValue) ends() (lower, upper numberValue) {
	return numberValue{v.least, span{v.span.least, 0, v.span.unit}}, numberValue{v.most, span{0, v.span.most, v.span.unit}}
}

func (v limitsValue) check() error {
	if lower, upper := v.ends(); *v.limited && cmp.Or(lower.check(), upper.check()) != nil {
		return fmt.Errorf("the joint starts at 0 %s, so the first must be from %g to 0, and the second from 0 to %g", v.span.unit, v.span.least, v.span.most)
	}
	return nil
}

func (v limitsValue) encode() string {
	if lower, upper := v.ends(); *v.limited {
		return "[" + lower.encode() + ", " + upper.encode() + "]"
	}
	return ""
}

func (v limitsValue) read(n *tomltree.Node) error {
	if n.Kind != tomltree.List || len(n.Children) != 2 {
		return wrongKind(n, "[least, most] in "+v.span.unit)
	}
	lower, upper := v.ends()
	*v.limited = true
	return cmp.Or(lower.read(n.Children[0]), upper.read(n.Children[1]))
}
