package scene

import (
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// The types of a running scene.
type (
	// Lab makes a scene a laboratory for projectile motion. docs/teaching.md lists its keys.
	Lab = file.Lab
	// Comparison is how a lesson's second shot differs from its first.
	Comparison = file.Comparison
	// Settings is sim.Settings.
	Settings = sim.Settings
	// Pose is sim.Pose.
	Pose = sim.Pose
	// Contact is sim.Contact.
	Contact = sim.Contact
	// Impact is sim.Impact.
	Impact = sim.Impact
	// Place is sim.Place.
	Place = sim.Place
	// Track is sim.Track.
	Track = sim.Track
	// Sample is sim.Sample.
	Sample = sim.Sample
	// Tally is sim.Tally.
	Tally = sim.Tally
	// Mark is sim.Mark.
	Mark = sim.Mark
	// SensorEvent is sim.SensorEvent.
	SensorEvent = sim.SensorEvent
	// Aim is aim.Aim.
	Aim = aim.Aim
	// Status is aim.Status.
	Status = aim.Status
	// Spot is aim.Spot.
	Spot = aim.Spot
	// Bank is aim.Bank.
	Bank = aim.Bank
	// Lead is aim.Lead.
	Lead = aim.Lead
	// Shot is sandbox.Shot.
	Shot = sandbox.Shot
)

// The statuses.
const (
	OnTarget   = aim.OnTarget
	Blocked    = aim.Blocked
	OutOfReach = aim.OutOfReach
	Manual     = aim.Manual
	NoTarget   = aim.NoTarget
)
