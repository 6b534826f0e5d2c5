package physics

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// BodyDef describes a body to World.Add. A body is fixed, moving (fixed, with a Path or a Spin) or loose.
type BodyDef struct {
	Shape    Shape
	Position mgl64.Vec3 // m: the centre
	Rotation mgl64.Quat // the zero value is the identity
	Velocity mgl64.Vec3 // m/s of the centre of mass; loose bodies only
	Spin     mgl64.Vec3 // rad/s about the world's axes; a fixed body keeps turning so, from Rotation at world time 0
	Mass     float64    // kg; 0 is fixed, and more is loose
	Material Material
	Path     Path // fixed bodies only

	NeverSleep bool
	// Shell makes a loose sphere fly by the world's flight model, air and integrator
	// included. Other loose bodies feel its gravity alone.
	Shell bool
	// ReportContacts lists the body's impacts in World.Contacts.
	ReportContacts bool
	// StopAtContact makes a shell stop dead at its first contact and touch nothing
	// afterwards, for the caller to explode and remove.
	StopAtContact bool
	Tag           int // the caller's own; it comes back in states, hits and contacts

	// Sensor makes a body without a mass stop nothing, and list what enters and leaves it in
	// World.SensorEvents. Rays and predictions pass through it.
	Sensor bool
	// Held keeps a loose body where it is, immovable, until World.Release.
	Held bool

	// Strength, in J, lists the body in World.Breaks after an impact that brings more; 0 is never.
	Strength float64
	// Brittle lets any flying shell that breaks the body go on through it, and Pierces lets a shell do that to any body.
	// Their meeting loses the body's Strength. Until the shell next strikes something, it also passes
	// through what is added right after that step, such as the pieces.
	Brittle, Pierces bool
	// Fragment, up to 1, is the share of a blast's impulse that a piece of something takes; 0 is a whole body.
	// A hull that is a piece, and has no joint, is rubble: its contacts are quicker and rougher.
	Fragment float64
}

const maxStrength = 1e15 // J

// Validate reports the first reason why a world would refuse the body.
func (d BodyDef) Validate() error {
	if err := firstError(
		d.Shape.Validate(),
		checkPoint("position", d.Position),
		checkMotion(d.Velocity, d.Spin),
		d.Material.Validate(),
		d.Path.Validate(),
		checkRotation(d.Rotation),
		checkRange("strength", d.Strength, 0, maxStrength, " J"),
		checkRange("fragment", d.Fragment, 0, 1, ""),
	); err != nil {
		return err
	}
	switch {
	case d.Shell && (d.Shape.Kind != Sphere || d.Mass == 0):
		return errors.New("a shell must be a sphere with a mass")
	case d.StopAtContact && !d.Shell:
		return errors.New("only a shell can stop at its first contact")
	case d.Pierces && !d.Shell:
		return errors.New("only a shell can pierce")
	case d.Held && d.Mass == 0:
		return errors.New("only a body with a mass can be held")
	case d.Mass == 0:
		return nil
	case d.Sensor:
		return errors.New("a sensor cannot have a mass")
	case d.Shape.Kind != Model && !shape.Kind(d.Shape.Kind).CanBeLoose():
		return fmt.Errorf("a %v cannot have a mass; all shapes but a torus and a terrain can be loose", d.Shape.Kind)
	case len(d.Path.Points) > 0:
		return errors.New("a body with a mass cannot follow a path")
	}
	return checkRange("mass", d.Mass, MinMass, MaxMass, " kg")
}

// build makes the body of a valid definition.
func (d *BodyDef) build() body.Body {
	rotation := unitRotation(d.Rotation)
	solid := d.Shape.solid(vec.From(d.Position), rotation)
	if d.Mass > 0 || d.Sensor {
		solid = filled(solid)
	}
	b := body.New(solid, rotation)
	b.Material, b.Tag, b.Sensor, b.NeverSleep, b.Reports = body.Material(d.Material), d.Tag, d.Sensor, d.NeverSleep, d.ReportContacts
	b.Shell, b.Stops, b.Landed = d.Shell, d.StopAtContact, !d.Shell
	b.Strength, b.Brittle, b.Pierces, b.Fragment = d.Strength, d.Brittle, d.Pierces, d.Fragment
	if d.Mass == 0 {
		b.Path = body.NewKinematicPath(&b, d.Path.corners(), d.Path.Speed, vec.From(d.Spin))
		return b
	}
	b.SetMass(d.Mass)
	b.Velocity, b.Spin = vec.From(d.Velocity), vec.From(d.Spin)
	return b
}
