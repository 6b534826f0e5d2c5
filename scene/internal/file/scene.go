// Package file reads, checks and writes scene files. Package scene declares a public twin of
// each part of a Scene, so a field that is added here is added there.
package file

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// Scene is what a scene file says: a world as it stands before the first shot.
type Scene struct {
	Title     string
	World     flight.Model
	Cannon    Cannon
	Shell     Shell
	Camera    Camera
	Rain      Rain
	Range     Range
	Lab       Lab
	Colliders []Collider
	Joints    []Joint
	Challenge *Challenge // nil unless there are goals
	Goals     []Goal
	Solutions []Solution // the shots that win, in order
	Cover     bool       // solid things shelter from a blast
	Questions []Question // a lab's
	Duel      Duel
}

// Cannon is where the cannon stands and how it is set at the start.
type Cannon struct {
	Position mgl64.Vec3 // m: where its base stands
	Barrel   float64    // m from the pivot to the muzzle
	Angle    float64    // radians, for the modes with a fixed angle
	Speed    float64    // m/s, for the modes with a fixed speed
	Mode     cannon.Mode
	Arc      cannon.Arc
}

// Shell is what the cannon fires.
type Shell struct {
	Radius   float64 // m
	Mass     float64 // kg
	Material physics.Material
	Explode  bool      // at the first contact
	Blast    float64   // N·s at the centre of an explosion; 0 is 5 m/s times the mass
	Limit    int       // past this many shells the oldest go
	Kind     ShellKind // a Ball with Explode is a Bomb
}

// Camera is the first view of the scene.
type Camera struct {
	Target   mgl64.Vec3 // m: what it looks at
	Yaw      float64    // radians
	Pitch    float64    // radians: how far it looks down
	Distance float64    // m from the target; 0 frames the scene automatically
}

// Rain is a block of shells that fall at the start.
type Rain struct {
	Count    int
	Position mgl64.Vec3 // m: the middle of the lowest layer
	Width    float64    // m
}

// Range puts a rifle in the cannon's place, with Cannon.Position as the eye.
type Range struct {
	Weapon string  // a built-in rifle's name; empty in a cannon scene
	Zero   float64 // m; 0 is the weapon's default zeroing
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
func (p Pattern) String() string {
	names := [...]string{Plain: "plain", Grid: "grid", Target: "target", Stone: "stone", Wood: "wood", Iron: "iron", Grass: "grass", Glass: "glass", Keg: "keg", Defender: "defender"}
	if int(p) >= len(names) {
		return fmt.Sprintf("Pattern(%d)", p)
	}
	return names[p]
}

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

var defaultMaterial = physics.Material{Restitution: 0.5, Friction: 0.5, RollingResistance: 0.08}

// New returns a scene with no colliders and every setting at its default.
func New() *Scene {
	return &Scene{
		World:  flight.Model{Gravity: 10, TickRate: flight.DefaultTickRate},
		Cannon: Cannon{Barrel: 1.6, Angle: mgl64.DegToRad(55), Speed: 20},
		Shell:  Shell{Radius: 0.125, Mass: 5, Material: defaultMaterial, Limit: 200},
		Camera: Camera{Pitch: mgl64.DegToRad(30)},
		Rain:   Rain{Position: mgl64.Vec3{0, 5, 0}, Width: 50},
	}
}

// NewCollider returns a fixed collider at the origin, with the default colour and material.
func NewCollider(shape physics.Shape) Collider {
	return Collider{Shape: shape, Color: defaultColor(shape.Kind), Material: defaultMaterial}
}

func defaultColor(kind physics.ShapeKind) color.RGBA {
	if kind == physics.Terrain {
		return color.RGBA{R: 0x84, G: 0xb8, B: 0x57, A: 0xff}
	}
	return color.RGBA{R: 0xb4, G: 0xbc, B: 0xc8, A: 0xff}
}

// Clone returns a copy that shares nothing that can change with the scene.
func (s *Scene) Clone() *Scene {
	clone := *s
	clone.Colliders = slices.Clone(s.Colliders)
	for i := range clone.Colliders {
		path := &clone.Colliders[i].Path
		path.Points = slices.Clone(path.Points)
	}
	clone.Joints = slices.Clone(s.Joints)
	for i := range clone.Joints {
		joint := &clone.Joints[i]
		joint.Between, joint.Points = slices.Clone(joint.Between), slices.Clone(joint.Points)
	}
	clone.Challenge, clone.Goals, clone.Solutions = s.Challenge.clone(), slices.Clone(s.Goals), slices.Clone(s.Solutions)
	clone.Questions = slices.Clone(s.Questions)
	return &clone
}

// Orientation returns Rotation as a unit quaternion.
func (c Collider) Orientation() mgl64.Quat {
	x := mgl64.QuatRotate(c.Rotation.X(), mgl64.Vec3{1, 0, 0})
	y := mgl64.QuatRotate(c.Rotation.Y(), mgl64.Vec3{0, 1, 0})
	z := mgl64.QuatRotate(c.Rotation.Z(), mgl64.Vec3{0, 0, 1})
	return y.Mul(x).Mul(z)
}

// Still reports whether the collider stays as it is: it is not loose, on a path or turning.
func (c Collider) Still() bool {
	return c.Mass == 0 && (len(c.Path.Points) == 0 || c.Path.Speed == 0) && c.Spin == mgl64.Vec3{}
}

// BodyDef returns the body that a collider becomes in a world.
func BodyDef(c Collider) physics.BodyDef {
	return physics.BodyDef{
		Shape:    c.Shape,
		Position: c.Position,
		Rotation: c.Orientation(),
		Mass:     c.Mass,
		Material: c.Material,
		Path:     c.Path,
		Velocity: c.Velocity,
		Spin:     c.Spin,
		Sensor:   c.Sensor,
		Held:     c.Held,
	}
}

// automaticName is the name of an unnamed collider at an index.
func (c Collider) automaticName(index int) string {
	return fmt.Sprintf("%v %d", c.Shape.Kind, index+1)
}
