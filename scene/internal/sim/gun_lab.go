package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// labGun is a launcher with no barrel, whose shells end at their first contact.
type labGun struct{ cannonGun }

func (labGun) pivot(s *Simulation) mgl64.Vec3 {
	return s.scene.Cannon.Position.Add(mgl64.Vec3{0, s.settings.Lab.Height + s.settings.Radius, 0})
}

func (labGun) fuse(*Settings) fuse { return stops }
func (g labGun) clone() gun        { return g }

func (labGun) adopt(s *Simulation, settings Settings) error {
	if settings.World != s.settings.World { // a flight that changed halfway would belong to no settings
		s.shells.keepNewest(0)
	}
	changed := *s.scene
	changed.Cannon.Barrel, changed.Shell.Radius, changed.Shell.Mass = 0, settings.Radius, settings.Mass
	s.scene = &changed
	return nil
}

// fired lets a second shell fall from beside the first, if the lab asks for that. It takes the next number.
func (labGun) fired(s *Simulation, launch cannon.Launch) {
	offset, drops := file.DropOffset(s.settings.Lab, s.settings.Radius)
	if !drops {
		return
	}
	if _, err := s.shells.add(s.shellAt(cannon.Launch{Muzzle: launch.Muzzle.Add(offset)}, s.shells.fired+1), s.shells.fired+1, stops); err == nil {
		s.shells.fired++
	}
}
