package scene

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/mirror"
)

// Collider is a solid in the scene: fixed, moving along a path, or loose.
type Collider struct {
	Name     string // a file's unnamed colliders get their shape and number: "box 3"
	Shape    physics.Shape
	Position mgl64.Vec3 // m: the centre; the origin of a hull or a model; the middle of a terrain's base
	Rotation mgl64.Vec3 // radians about x, y and z; applied about z, then x, then y
	Color    color.RGBA // always drawn opaque
	Material physics.Material
	Mass     float64 // kg; 0 is fixed, and more is loose
	Path     physics.Path
	Pattern  Pattern
	Label    string     // text drawn above it
	Velocity mgl64.Vec3 // m/s of a loose collider, at the start
	Spin     mgl64.Vec3 // radians a second about the world's axes; a fixed collider keeps turning
	Sensor   bool       // it reports what enters, and stops nothing
	Held     bool       // a loose collider hangs still until the first shot
	Liquid   bool       // a shell that touches it is gone
	Soft     bool       // explosions dig craters in a terrain
	Hills    Hills      // what a terrain was made from, if anything
	Asset    Asset      // what a model or a terrain was read from, or nil

	// It breaks at an impact that brings more than Strength, in J; 0 is never. Its Pattern says how.
	Strength  float64
	Pieces    int     // 0 is 8
	Density   float64 // kg/m³ of a fixed collider's pieces; 0 is 40
	Explosive float64 // N·s of the blast when it breaks

	// A loose collider of a range that Stays some seconds is a target of its trial. It Rises so long after the first shot.
	Rises, Stays float64
}

// Hills are the heights that a seed gives. A terrain that was made from them is saved as the seed, and what has changed since.
type Hills struct {
	Seed          int // from 0 to 10¹⁵
	Columns, Rows int // heights along x and along z, from 3 to physics.MaxGrid; 0 in a collider that has no hills
}

// Asset is the file that a model or a terrain was read from, with its colours and textures. It never changes.
// If the collider is given another Shape, that is what is played, drawn and saved.
type Asset interface {
	File() string    // its name, from the scene's folder
	Scale() float64  // m to a model's own unit
	Notes() []string // what was left out, such as a missing texture
}

// NewHills returns a terrain at the origin, with the default colour and material. Its hills fall to its
// base at the rim, and are the same on every machine.
func NewHills(size mgl64.Vec3, hills Hills) (Collider, error) {
	c, err := file.NewHills(size, file.Hills(hills))
	return mirror.To[Collider](c), err
}

// NewCollider returns a fixed collider at the origin, with the default colour and material.
func NewCollider(shape physics.Shape) Collider { return mirror.To[Collider](file.NewCollider(shape)) }

// Orientation returns Rotation as a unit quaternion.
func (c Collider) Orientation() mgl64.Quat { return file.Collider{Rotation: c.Rotation}.Orientation() }

// Still reports whether the collider stays as it is: it is not loose, on a path or turning.
func (c Collider) Still() bool {
	return file.Collider{Mass: c.Mass, Path: c.Path, Spin: c.Spin}.Still()
}

// Pattern is what is painted on a collider.
type Pattern uint8

// The patterns.
const (
	Plain  Pattern = iota
	Grid           // lines a metre apart
	Target         // rings
	Stone
	Wood
	Iron
	Grass
	Glass    // it shatters, and lets a shell through
	Keg      // staves and hoops; it breaks as wood does
	Defender // a soldier, who is crushed when he breaks or leaves the world
)

// String returns the pattern's name in a scene file.
func (p Pattern) String() string { return file.Pattern(p).String() }

// Joint ties two colliders together, or one to the world. Fields that its kind does not use are ignored.
type Joint struct {
	Kind    physics.JointKind
	Between []string     // the names of two colliders, or of one
	Points  []mgl64.Vec3 // m, in the world at the start: a rope's or spring's two ends in the order of Between, else one

	Axis               mgl64.Vec3 // of a hinge or a slider, in the world
	Limited            bool       // whether a hinge keeps between the two angles, or a slider between the two travels
	MinAngle, MaxAngle float64    // radians of the first collider against the second, 0 being the start
	MotorSpeed         float64    // radians a second, or m/s for a slider
	MotorTorque        float64    // N·m at most; 0 is no motor

	Length    float64 // m, of a taut rope or a spring at rest; 0 is the distance between the points
	Stiffness float64 // N/m
	Damping   float64 // N·s/m

	BreakForce  float64 // N; 0 is never
	BreakTorque float64 // N·m; 0 is never

	MinTravel, MaxTravel float64 // m, of a slider, as the angles are of a hinge
	MotorForce           float64 // N at most, of a slider; 0 is no motor
}
