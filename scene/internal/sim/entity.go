package sim

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/fracture"
)

// Entity is a collider of a running scene. Its id is its place in the table, and is the same in every clone.
// The scene's own come first, in the file's order, and then all the pieces that they may break into.
type Entity struct {
	*file.Collider // a piece that still stands in its wall has no Mass; soft ground has its present Shape
	Body           physics.Body
	Facing         mgl64.Quat // its rotation at the start
	Half           mgl64.Vec3 // m: half the size of its bounds then
	Middle         mgl64.Vec3 // m from its origin to the middle of those; zero but for a hull, a model or a terrain

	Present bool       // it has been born, and has neither broken nor gone
	Felled  bool       // it has popped up, and been hit
	Born    float64    // s: when it was last put into the world
	Whole   int        // the collider that it is a piece of, or else itself
	Offset  mgl64.Vec3 // m: where its origin was in that one's own axes, which it shares

	LooseMass   float64 // kg: its Mass or, for a standing piece, what that will be
	First, Last int     // its pieces are the ids from First up to, but not with, Last

	cell   *fracture.Piece // nil unless it is a piece
	pinned bool            // it stands with nothing to hold it up
	kept   bool            // it is never cleared away as rubble
	fresh  int             // the rubble's age when it came loose
	due    int             // the step at which it explodes, if it is lit
	leaves float64         // s of a trial at which it goes; 0 until it has popped up
}

// Piece reports whether it is a piece of another.
func (e *Entity) Piece() bool { return e.cell != nil }

// Standing reports whether it is in the world and has no mass.
func (e *Entity) Standing() bool { return e.Present && e.Mass == 0 }

// Share returns its part of its whole's volume.
func (e *Entity) Share() float64 {
	if e.cell == nil {
		return 1
	}
	return e.cell.Share
}

// Entities returns the table. Do not change it.
func (s *Simulation) Entities() []Entity { return s.scenery.entities }

// Entity returns one entity. Do not change it.
func (s *Simulation) Entity(id int) *Entity { return &s.scenery.entities[id] }

// HasLoose reports whether anything could move, or change, that is not on a known path.
func (s *Simulation) HasLoose() bool {
	return s.scenery.loose || s.scenery.broken > 0 || len(s.shells.shells) > 0 || len(s.charges) > 0
}

// Holding reports whether a shot would let bodies go.
func (s *Simulation) Holding() bool { return s.scenery.held && s.shells.shots == 0 }

// Contact is a shell touching something.
type Contact struct {
	Time     float64    `json:"time"`  // s since firing
	Point    mgl64.Vec3 `json:"point"` // on the collider's surface
	Normal   mgl64.Vec3 `json:"normal"`
	Collider string     `json:"collider"` // its name; another shell is "shell 7"
}

// Named returns a contact with the name of what was touched.
func (s *Simulation) Named(c physics.Contact) Contact {
	named := Contact{Time: c.Time, Point: c.Point, Normal: c.Normal}
	switch other := poseOf(c.OtherTag); {
	case other.Rain:
		named.Collider = "rain"
	case other.Collider < 0:
		named.Collider = fmt.Sprintf("shell %d", other.Shell)
	default:
		named.Collider = s.Entity(other.Collider).Name
	}
	return named
}
