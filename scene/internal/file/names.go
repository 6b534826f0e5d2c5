package file

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/cannonade3d/cannonade/assets/text"
	"github.com/cannonade3d/cannonade/physics"
)

// nameIndex finds colliders by their names, for the joints and the goals.
type nameIndex struct {
	names []string
	named map[string][]int
}

func indexNames(s *Scene) nameIndex {
	index := nameIndex{named: map[string][]int{}}
	for i, c := range s.Colliders {
		name := cmp.Or(c.Name, c.automaticName(i))
		index.names, index.named[name] = append(index.names, name), append(index.named[name], i)
	}
	return index
}

// find returns the one collider that has a name.
func (n nameIndex) find(name string) (int, error) {
	switch found := n.named[name]; len(found) {
	case 0:
		hint := ""
		if nearest, ok := text.Nearest(name, n.names); ok {
			hint = fmt.Sprintf("; did you mean %s?", quoteBriefly(nearest))
		}
		return 0, fmt.Errorf("no collider is called %s%s", quoteBriefly(name), hint)
	case 1:
		return found[0], nil
	default:
		return 0, fmt.Errorf("%s is the name of colliders %d and %d; give each its own", quoteBriefly(name), found[0]+1, found[1]+1)
	}
}

// spellNamesAsColliders lets a joint or a goal name a collider whose accents are stored the
// other way, joined to their letters or apart, since the two look the same.
func (s *Scene) spellNamesAsColliders() {
	if len(s.Joints)+len(s.Goals) == 0 {
		return
	}
	spellings := map[string]string{}
	for _, c := range s.Colliders {
		spellings[norm.NFC.String(c.Name)] = c.Name
	}
	for _, c := range s.Colliders {
		spellings[c.Name] = c.Name
	}
	respell := func(name *string) { *name = cmp.Or(spellings[*name], spellings[norm.NFC.String(*name)], *name) }
	for _, joint := range s.Joints {
		for end := range joint.Between {
			respell(&joint.Between[end])
		}
	}
	for i := range s.Goals {
		respell(&s.Goals[i].Collider)
		respell(&s.Goals[i].By)
	}
}

var (
	commonNoun = regexp.MustCompile(`^[a-z][a-z -]*$`)
	numbered   = regexp.MustCompile(`^([a-z]+) [0-9]+$`)
	plainWords = map[physics.ShapeKind]string{physics.Sphere: "ball", physics.Torus: "ring"}
)

// PlainName is what a player calls a collider. One that nobody has named, such as "sphere 7", is a "ball".
func PlainName(name string) string {
	if parts := numbered.FindStringSubmatch(name); parts != nil {
		if i := slices.IndexFunc(shapeKinds, func(kind physics.ShapeKind) bool { return kind.String() == parts[1] }); i >= 0 {
			return cmp.Or(plainWords[shapeKinds[i]], parts[1])
		}
	}
	return name
}

// Mention is the PlainName as it stands in a sentence: the ball, or “Big Ben”.
func Mention(name string) string {
	if name = PlainName(name); commonNoun.MatchString(name) {
		return "the " + name
	}
	return "“" + name + "”"
}

var quotedName = regexp.MustCompile(`“[^”]*”`)

// Plainly rewrites a sentence for a player: each name in “quotes” becomes a Mention.
func Plainly(sentence string) string {
	plain := quotedName.ReplaceAllStringFunc(sentence, func(quoted string) string { return Mention(strings.Trim(quoted, "“”")) })
	if strings.HasPrefix(sentence, "“") && strings.HasPrefix(plain, "the ") {
		return "T" + plain[1:]
	}
	return plain
}
