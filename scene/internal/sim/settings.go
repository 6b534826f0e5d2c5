package sim

import (
	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Settings is what a player can change while a scene runs.
type Settings struct {
	Mode    cannon.Mode
	Arc     cannon.Arc   // for the fixed-speed mode
	Angle   float64      // radians, for the modes with a fixed angle
	Speed   float64      // m/s, for the modes with a fixed speed
	Explode bool         // shells fired from now on explode at their first contact
	World   flight.Model // on a range, the rifle's own model is used instead
	Range   file.Range   // used only in a scene that is a range

	// These are used only in a scene that is a lab. While Lab.Air is on, World.Drag is worked out from them.
	Lab          file.Lab
	Radius, Mass float64 // of the shell: m and kg

	Shell file.ShellKind // of those fired from now on; a ball with Explode is a bomb
}

// SettingsOf returns those that a scene starts with.
func SettingsOf(s *file.Scene) Settings {
	settings := Settings{
		Mode: s.Cannon.Mode, Arc: s.Cannon.Arc, Angle: s.Cannon.Angle, Speed: s.Cannon.Speed,
		World: s.World, Range: s.Range,
	}
	settings.Load(file.Loaded(s.Shell.Kind, s.Shell.Explode))
	if s.Range.Weapon != "" {
		settings.Mode = cannon.Fixed // a rifle solves nothing
	}
	if s.Lab.On {
		settings.Lab, settings.Radius, settings.Mass = s.Lab, s.Shell.Radius, s.Shell.Mass
	}
	return settings
}

// Loaded returns the kind of shell that is fired next.
func (s Settings) Loaded() file.ShellKind { return file.Loaded(s.Shell, s.Explode) }

// Load chooses that.
func (s *Settings) Load(kind file.ShellKind) { s.Shell, s.Explode = file.Spelled(kind) }

// Apply makes a scene start with these settings.
func (s Settings) Apply(to *file.Scene) {
	to.World, to.Range, to.Shell.Explode, to.Shell.Kind = s.World, s.Range, s.Explode, s.Shell
	to.Cannon.Arc, to.Cannon.Angle, to.Cannon.Speed = s.Arc, s.Angle, s.Speed
	if s.Range.Weapon == "" {
		to.Cannon.Mode = s.Mode
	}
	if to.Lab.On {
		to.Lab, to.Lab.On, to.Shell.Radius, to.Shell.Mass = s.Lab, true, s.Radius, s.Mass
	}
	if to.Lab.Air {
		to.World.Drag = 0
	}
}

// Settings returns the current settings.
func (s *Simulation) Settings() Settings { return s.settings }

// Set changes the settings or, if one of them is bad, none. Shells in the air go
// on from where they are; bullets in the air go when the weapon changes, and a
// lab's shells when its world does.
func (s *Simulation) Set(settings Settings) error {
	before := s.Flight()
	if err := s.adopt(settings); err != nil {
		return err
	}
	if s.Flight() == before {
		return nil
	}
	s.version.Edits++
	return s.world.SetFlight(s.Flight())
}

// adopt holds settings to the limits of a scene file, and takes them.
func (s *Simulation) adopt(settings Settings) error {
	trial := *s.scene
	settings.Apply(&trial)
	if err := file.ValidateSettings(trial); err != nil {
		return err
	}
	if trial.Lab.On {
		settings.Lab = file.SpelledOutLab(trial.Lab)
	}
	if trial.Lab.Air {
		settings.World.Drag = file.DragOf(trial.Lab, trial.Shell)
	}
	if err := s.gun.adopt(s, settings); err != nil {
		return err
	}
	s.settings = settings
	return nil
}
