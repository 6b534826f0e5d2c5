package file

import (
	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// The limits of a scene file.
const (
	MaxSize      = 32 << 20 // bytes
	MaxColliders = 100_000
	MaxJoints    = 10_000
)

const (
	newestFormat     = 3
	maxShells        = 50_000
	maxText          = 200 // characters
	defaultPathSpeed = 2   // m/s
)

var (
	coordinateSpan = span{-1e5, 1e5, "m"}
	dimensionSpan  = span{physics.MinDimension, physics.MaxDimension, "m"}
	turnSpan       = span{-3600, 3600, degrees}
	pitchSpan      = span{-90, 90, degrees}
	speedSpan      = span{0.01, 10_000, "m/s"}
)

// field ties a key to the value that it sets. The lists of them below are the whole
// format: reading, checking and writing all follow them.
type field struct {
	name  string
	value value
}

// section is a table of settings. The top of the file is the one with no name.
type section struct {
	name string
	keys []field
}

func (s *Scene) tables() []section {
	return s.withLab([]section{
		{"", []field{{"title", textValue{&s.Title}}}},
		{"world", []field{
			{"gravity", numberValue{&s.World.Gravity, span{0, flight.MaxGravity, "m/s²"}}},
			{"drag", numberValue{&s.World.Drag, span{0, flight.MaxDrag, "per metre"}}},
			{"wind", vectorValue{&s.World.Wind, span{-flight.MaxWind, flight.MaxWind, "m/s"}}},
			{"integrator", choiceOf(&s.World.Integrator, flight.Exact, flight.Euler, flight.SemiImplicit)},
			{"tick_rate", numberValue{&s.World.TickRate, span{flight.MinTickRate, flight.MaxTickRate, "Hz"}}},
			{"cover", switchValue{&s.Cover}},
		}},
		{"cannon", []field{
			{"position", vectorValue{&s.Cannon.Position, coordinateSpan}},
			{"barrel", numberValue{&s.Cannon.Barrel, span{0, 100, "m"}}},
			{"angle", numberValue{&s.Cannon.Angle, pitchSpan}},
			{"speed", numberValue{&s.Cannon.Speed, speedSpan}},
			{"mode", choiceOf(&s.Cannon.Mode, Modes...)},
			{"arc", choiceOf(&s.Cannon.Arc, cannon.High, cannon.Low)},
		}},
		{"shell", append([]field{
			{"radius", numberValue{&s.Shell.Radius, span{physics.MinDimension, 10, "m"}}},
			{"mass", numberValue{&s.Shell.Mass, span{physics.MinMass, physics.MaxMass, "kg"}}},
			{"kind", choiceOf(&s.Shell.Kind, ShellKinds...)},
			{"explode", switchValue{&s.Shell.Explode}},
			{"blast", numberValue{&s.Shell.Blast, span{0, 1e9, "N·s"}}},
			{"limit", countValue{&s.Shell.Limit, span{1, maxShells, "shells"}}},
		}, materialKeys(&s.Shell.Material)...)},
		{"camera", []field{
			{"target", vectorValue{&s.Camera.Target, coordinateSpan}},
			{"yaw", numberValue{&s.Camera.Yaw, turnSpan}},
			{"pitch", numberValue{&s.Camera.Pitch, pitchSpan}},
			{"distance", numberValue{&s.Camera.Distance, span{0, 1e5, "m"}}},
		}},
		{"rain", []field{
			{"count", countValue{&s.Rain.Count, span{0, maxShells, "shells"}}},
			{"position", vectorValue{&s.Rain.Position, coordinateSpan}},
			{"width", numberValue{&s.Rain.Width, span{1, 10_000, "m"}}},
		}},
		{"range", []field{
			{"weapon", weaponValue{textValue{&s.Range.Weapon}}},
			{"zero", numberValue{&s.Range.Zero, span{0, 2000, "m"}}},
		}},
		{"duel", s.Duel.keys()},
	})
}

// keys lists a collider's keys, with the dimensions of its own shape only.
func (c *Collider) keys() []field {
	keys := append(make([]field, 0, 32),
		field{"name", textValue{&c.Name}},
		field{"shape", choiceOf(&c.Shape.Kind, shapeKinds...)},
	)
	keys = append(keys, dimensionKeys(&c.Shape)...)
	keys = append(keys,
		field{"position", vectorValue{&c.Position, coordinateSpan}},
		field{"rotation", vectorValue{&c.Rotation, turnSpan}},
		field{"color", colorValue{&c.Color}},
		field{"pattern", choiceOf(&c.Pattern, Plain, Grid, Target, Stone, Wood, Iron, Grass, Glass, Keg, Defender)},
		field{"label", textValue{&c.Label}},
		field{"mass", numberValue{&c.Mass, span{0, physics.MaxMass, "kg"}}},
		field{"velocity", vectorValue{&c.Velocity, span{-10_000, 10_000, "m/s"}}},
		field{"spin", vectorValue{&c.Spin, span{-36_000, 36_000, degreesASecond}}},
		field{"sensor", switchValue{&c.Sensor}},
		field{"liquid", switchValue{&c.Liquid}},
		field{"soft", switchValue{&c.Soft}},
		field{"held", switchValue{&c.Held}},
		field{"path", pointsValue{&c.Path.Points}},
		field{"speed", numberValue{&c.Path.Speed, span{0, 1000, "m/s"}}},
		field{"loop", switchValue{&c.Path.Loop}},
	)
	return append(append(append(keys, materialKeys(&c.Material)...), c.breakingKeys()...), c.popUpKeys()...)
}

func materialKeys(m *physics.Material) []field {
	return []field{
		{"restitution", numberValue{&m.Restitution, span{0, 1, ""}}},
		{"friction", numberValue{&m.Friction, span{0, physics.MaxFriction, ""}}},
		{"rolling_resistance", numberValue{&m.RollingResistance, span{0, 1, ""}}},
	}
}

func keyNames(keys []field) []string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = key.name
	}
	return names
}
