package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// duelGun is two cannons that fire in turn.
type duelGun struct{ cannonGun }

func (duelGun) pivot(s *Simulation) mgl64.Vec3 {
	return file.Bases(s.scene)[s.shells.shots%2].Add(mgl64.Vec3{0, PivotHeight, 0})
}

func (g duelGun) clone() gun { return g }
