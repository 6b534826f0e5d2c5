package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// PivotHeight is how far the barrel's pivot is above the cannon's base, in metres.
const PivotHeight = 1.0

// gun is what a simulation fires with.
type gun interface {
	// pivot is the point that the gun turns about.
	pivot(*Simulation) mgl64.Vec3
	// adopt takes new settings. After an error all is as it was.
	adopt(*Simulation, Settings) error
	// flight is how its shells fly.
	flight(*Settings) flight.Model
	// fuse is what the next shell does at its first contact.
	fuse(*Settings) fuse
	// fired and struck follow a flight from the muzzle through each contact.
	fired(*Simulation, cannon.Launch)
	struck(*Simulation, *Track, physics.Contact)
	// reset forgets the flights.
	reset()
	clone() gun
}

// A new gun is one more line.
var guns = [...]func() gun{
	file.CannonGun: func() gun { return cannonGun{} },
	file.RifleGun:  func() gun { return new(rifleGun) },
	file.LabGun:    func() gun { return labGun{} },
	file.DuelGun:   func() gun { return duelGun{} },
}

// Pivot returns the point that the barrel turns about or, on a range, the eye.
func (s *Simulation) Pivot() mgl64.Vec3 { return s.gun.pivot(s) }

// Flight returns how shells fly.
func (s *Simulation) Flight() flight.Model { return s.gun.flight(&s.settings) }

// cannonGun fires into the world's own air.
type cannonGun struct{}

func (cannonGun) pivot(s *Simulation) mgl64.Vec3 {
	return s.scene.Cannon.Position.Add(mgl64.Vec3{0, PivotHeight, 0})
}

func (cannonGun) fuse(settings *Settings) fuse                { return fuses[settings.Loaded()] }
func (cannonGun) flight(settings *Settings) flight.Model      { return settings.World }
func (cannonGun) adopt(*Simulation, Settings) error           { return nil }
func (cannonGun) fired(*Simulation, cannon.Launch)            {}
func (cannonGun) struck(*Simulation, *Track, physics.Contact) {}
func (cannonGun) reset()                                      {}
func (g cannonGun) clone() gun                                { return g }
