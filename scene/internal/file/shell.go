package file

import "fmt"

// ShellKind is what a shell does. Package scene documents the kinds.
type ShellKind uint8

// The kinds of shell.
const (
	Ball ShellKind = iota
	Bomb
	Cluster
	Piercer
	Sticky
)

// ShellKinds lists them, in the order in which the key goes through them.
var ShellKinds = []ShellKind{Ball, Bomb, Cluster, Piercer, Sticky}

// String returns the kind's name in a scene file.
func (k ShellKind) String() string {
	names := [...]string{Ball: "ball", Bomb: "bomb", Cluster: "cluster", Piercer: "piercer", Sticky: "sticky"}
	if int(k) >= len(names) {
		return fmt.Sprintf("ShellKind(%d)", k)
	}
	return names[k]
}

// Loaded returns the kind that is fired: a ball that explodes is a bomb.
func Loaded(kind ShellKind, explode bool) ShellKind {
	if kind == Ball && explode {
		return Bomb
	}
	return kind
}

// Spelled is the reverse of Loaded. It says a bomb in the way that every release reads.
func Spelled(loaded ShellKind) (kind ShellKind, explode bool) {
	if loaded == Bomb {
		return Ball, true
	}
	return loaded, false
}

// Next returns the kind after it, and after the last the first.
func (k ShellKind) Next() ShellKind { return ShellKinds[(int(k)+1)%len(ShellKinds)] }
