package file

import (
	"fmt"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/tomltree"
)

// listValue is a list of like values. One may stand without brackets.
type listValue[T any] struct {
	at   *[]T
	item func(*T) value
	most int
}

func (v listValue[T]) check() error {
	if len(*v.at) > v.most {
		return fmt.Errorf("%d are too many: the limit is %d", len(*v.at), v.most)
	}
	for i := range *v.at {
		if err := v.item(&(*v.at)[i]).check(); err != nil {
			return err
		}
	}
	return nil
}

func (v listValue[T]) encode() string {
	items := make([]string, len(*v.at))
	for i := range items {
		items[i] = v.item(&(*v.at)[i]).encode()
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func (v listValue[T]) read(n *tomltree.Node) error {
	*v.at = nil
	for _, each := range oneOrMore(n) {
		var item T
		if err := v.item(&item).read(each); err != nil {
			return err
		}
		*v.at = append(*v.at, item)
	}
	return nil
}
