package scene

import (
	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// The limits of a scene file.
const (
	MaxFileSize  = 32 << 20 // bytes
	MaxColliders = 100_000
)

const (
	fileFormat       = 1 // the newest that this program reads, and the one it writes
	maxFileShells    = 50_000
	maxFileText      = 200 // characters
	defaultPathSpeed = 2   // m/s
)

var (
	coordinateSpan = valueSpan{-1e5, 1e5, "m"}
	dimensionSpan  = valueSpan{physics.MinDimension, physics.MaxDimension, "m"}
	turnSpan       = valueSpan{-3600, 3600, "degrees"}
	shapeKinds     = []physics.ShapeKind{physics.Box, physics.Sphere, physics.Cylinder, physics.Cone, physics.Torus}
)

// fileKey ties a key to the value that it sets. The lists of them below are the whole
// format: reading, checking and writing all follow them.
type fileKey struct {
	name  string
	value fileValue
}

// fileTable is a table of settings. The top of the file is the one with no name.
type fileTable struct {
	name string
	keys []fileKey
}

func (s *Scene) fileTables() []fileTable {
	return []fileTable{
		{"", []fileKey{{"title", textValue{&s.Title}}}},
		{"world", []fileKey{
			{"gravity", numberValue{&s.World.Gravity, valueSpan{0, flight.MaxGravity, "m/s²"}}},
			{"drag", numberValue{&s.World.Drag, valueSpan{0, flight.MaxDrag, "per metre"}}},
			{"wind", vectorValue{&s.World.Wind, valueSpan{-flight.MaxWind, flight.MaxWind, "m/s"}}},
			{"integrator", choiceOf(&s.World.Integrator, flight.Exact, flight.Euler, flight.SemiImplicit)},
			{"tick_rate", numberValue{&s.World.TickRate, valueSpan{flight.MinTickRate, flight.MaxTickRate, "Hz"}}},
		}},
		{"cannon", []fileKey{
			{"position", vectorValue{&s.Cannon.Position, coordinateSpan}},
			{"barrel", numberValue{&s.Cannon.Barrel, valueSpan{0, 100, "m"}}},
			{"angle", numberValue{&s.Cannon.Angle, valueSpan{-90, 90, "degrees"}}},
			{"speed", numberValue{&s.Cannon.Speed, valueSpan{0.01, 10_000, "m/s"}}},
			{"mode", choiceOf(&s.Cannon.Mode, cannon.Fixed, cannon.FixedAngle, cannon.FixedSpeed, cannon.Free)},
			{"arc", choiceOf(&s.Cannon.Arc, cannon.High, cannon.Low)},
		}},
		{"shell", append([]fileKey{
			{"radius", numberValue{&s.Shell.Radius, valueSpan{physics.MinDimension, 10, "m"}}},
			{"mass", numberValue{&s.Shell.Mass, valueSpan{physics.MinMass, physics.MaxMass, "kg"}}},
			{"explode", switchValue{&s.Shell.Explode}},
			{"limit", countValue{&s.Shell.Limit, valueSpan{1, maxFileShells, "shells"}}},
		}, materialKeys(&s.Shell.Material)...)},
		{"camera", []fileKey{
			{"target", vectorValue{&s.Camera.Target, coordinateSpan}},
			{"yaw", numberValue{&s.Camera.Yaw, turnSpan}},
			{"pitch", numberValue{&s.Camera.Pitch, valueSpan{-90, 90, "degrees"}}},
			{"distance", numberValue{&s.Camera.Distance, valueSpan{0, 1e5, "m"}}},
		}},
		{"rain", []fileKey{
			{"count", countValue{&s.Rain.Count, valueSpan{0, maxFileShells, "shells"}}},
			{"position", vectorValue{&s.Rain.Position, coordinateSpan}},
			{"width", numberValue{&s.Rain.Width, valueSpan{1, 10_000, "m"}}},
		}},
		{"range", []fileKey{
			{"weapon", weaponValue{textValue{&s.Range.Weapon}}},
			{"zero", numberValue{&s.Range.Zero, valueSpan{0, 2000, "m"}}},
		}},
	}
}

// fileKeys lists a collider's keys, with the dimensions of its own shape only.
func (c *Collider) fileKeys() []fileKey {
	keys := append(make([]fileKey, 0, 16),
		fileKey{"name", textValue{&c.Name}},
		fileKey{"shape", choiceOf(&c.Shape.Kind, shapeKinds...)},
	)
	keys = append(keys, dimensionKeys(&c.Shape)...)
	keys = append(keys,
		fileKey{"position", vectorValue{&c.Position, coordinateSpan}},
		fileKey{"rotation", vectorValue{&c.Rotation, turnSpan}},
		fileKey{"color", colorValue{&c.Color}},
		fileKey{"pattern", choiceOf(&c.Pattern, Plain, Grid, Target)},
		fileKey{"label", textValue{&c.Label}},
		fileKey{"mass", numberValue{&c.Mass, valueSpan{0, physics.MaxMass, "kg"}}},
		fileKey{"path", pointsValue{&c.Path.Points}},
		fileKey{"speed", numberValue{&c.Path.Speed, valueSpan{0, 1000, "m/s"}}},
		fileKey{"loop", switchValue{&c.Path.Loop}},
	)
	return append(keys, materialKeys(&c.Material)...)
}

// dimensionKeys lists the keys that a shape requires.
func dimensionKeys(s *physics.Shape) []fileKey {
	radius := fileKey{"radius", numberValue{&s.Radius, dimensionSpan}}
	switch s.Kind {
	case physics.Box:
		return []fileKey{{"size", vectorValue{&s.Size, dimensionSpan}}}
	case physics.Cylinder, physics.Cone:
		return []fileKey{radius, {"height", numberValue{&s.Height, dimensionSpan}}}
	case physics.Torus:
		return []fileKey{radius, {"tube", numberValue{&s.Tube, dimensionSpan}}}
	default:
		return []fileKey{radius}
	}
}

func materialKeys(m *physics.Material) []fileKey {
	return []fileKey{
		{"restitution", numberValue{&m.Restitution, valueSpan{0, 1, ""}}},
		{"friction", numberValue{&m.Friction, valueSpan{0, physics.MaxFriction, ""}}},
		{"rolling_resistance", numberValue{&m.RollingResistance, valueSpan{0, 1, ""}}},
	}
}

func keyNames(keys []fileKey) []string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = key.name
	}
	return names
}
