package scene

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/mirror"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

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

// ShellKind is what a shell does.
type ShellKind uint8

// The kinds of shell. Each has the radius and the mass of the scene's Shell.
const (
	BallShell    ShellKind = iota // it bounces and rolls
	BombShell                     // it explodes at its first contact
	ClusterShell                  // at its apex it throws out six bomblets; all seven stick, and go off one after another
	PiercerShell                  // it goes on through what it breaks
	StickyShell                   // it sticks to what it touches, and explodes two seconds later
)

// String returns the kind's name in a scene file.
func (k ShellKind) String() string { return file.ShellKind(k).String() }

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

// Duel gives a scene a second cannon, and the two fire in turn. Each Defender with a Strength belongs to the nearer one.
type Duel struct {
	Rounds int        // shots for each side, up to 100; 0 in a scene that is no duel
	Rival  mgl64.Vec3 // m: where the second cannon's base stands
	Seed   int        // of the winds, from 0 to 10¹⁵
}

// Lab makes a scene a laboratory for projectile motion. The cannon fires along +x from one
// point, whatever its angle, and a shell stops at its first contact.
type Lab struct {
	On     bool    // in a file, a [lab] table turns it on
	Height float64 // m from the cannon's base up to the shell's underside

	Air             bool    // the world's drag follows from the shell and the altitude
	Altitude        float64 // m above the sea
	DragCoefficient float64 // 0 means a smooth sphere's

	TargetDistance float64 // m along +x; 0 means 10
	TargetHeight   float64 // m, measured as Height is

	Drop    bool   // each shot also drops a shell from the same height
	Lesson  string // a line of explanation
	Compare Comparison

	HideAnswers bool // nothing tells of a shot before it is fired
	Homework    bool // its questions ask for the pupil's name, and end in a hand-in
	Show        Instruments
}

// Instruments is those of a lab that are switched on. In a file it is the table [show].
type Instruments struct {
	Velocity, Acceleration, Forces bool // arrows
	Parts                          bool // the arrows are in level and vertical parts
	Reach, Sight, Tape             bool // all that the speed can reach, the line of sight and the measuring tape
}

// Comparison is how a lesson's second shot differs from its first. If nothing is given there is none.
type Comparison struct {
	Angle, Speed, Height, Gravity float64 // radians, m/s, m and m/s²
	Air                           bool

	HasAngle, HasSpeed, HasHeight, HasGravity, HasAir bool // which of those are given
}

// Settings is what a player can change while a scene runs.
type Settings struct {
	Mode    cannon.Mode
	Arc     cannon.Arc   // for the fixed-speed mode
	Angle   float64      // radians, for the modes with a fixed angle
	Speed   float64      // m/s, for the modes with a fixed speed
	Explode bool         // shells fired from now on explode at their first contact
	World   flight.Model // on a range, the rifle's own model is used instead
	Range   Range        // used only in a scene that is a range

	// These are used only in a scene that is a lab. While Lab.Air is on, World.Drag is worked out from them.
	Lab          Lab
	Radius, Mass float64 // of the shell: m and kg

	Shell ShellKind // of those fired from now on; a ball with Explode is a bomb
}

// Apply makes a scene start with these settings.
func (s Settings) Apply(to *Scene) {
	set := (&Scene{Cannon: to.Cannon, Shell: to.Shell, Lab: to.Lab}).file()
	mirror.To[sim.Settings](s).Apply(set)
	to.World, to.Range, to.Cannon, to.Shell, to.Lab = set.World, Range(set.Range), Cannon(set.Cannon), mirror.To[Shell](set.Shell), mirror.To[Lab](set.Lab)
}

// Settings returns the current settings.
func (s *Sandbox) Settings() Settings { return mirror.To[Settings](s.box.Sim.Settings()) }

// Set changes the settings or, if one of them is bad, none. Shells in the air go
// on from where they are; bullets in the air go when the weapon changes, and a
// lab's shells when its world does.
func (s *Sandbox) Set(settings Settings) error {
	return s.box.Sim.Set(mirror.To[sim.Settings](settings))
}
