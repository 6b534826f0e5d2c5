package sim

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// pourRain adds the scene's rain: square layers of shells, each a little out of
// line and drifting, the same at every start.
func (s *Simulation) pourRain() error {
	const drift = 2.0 // m/s
	random := rand.New(rand.NewPCG(1, 1))
	scatter := func(by float64) mgl64.Vec3 {
		return mgl64.Vec3{2*random.Float64() - 1, 2*random.Float64() - 1, 2*random.Float64() - 1}.Mul(by)
	}
	for i := range s.scene.Rain.Count {
		place, leeway := file.RainPlace(s.scene, i)
		def := shellDef(s.scene.Shell, rainBit|(i+1), bounces)
		def.Position = place.Add(scatter(leeway))
		def.Velocity = scatter(min(drift, s.Flight().StableSpeed()/2))
		if _, err := s.shells.add(def, rainBit|(i+1), bounces); err != nil {
			return err
		}
	}
	return nil
}
