package scene

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"
)

// firstDrop is far above the number of any shell that is fired.
const firstDrop = 1 << 30

// pourRain adds the scene's rain: square layers of shells, each a little out of
// line and drifting, the same at every start.
func (s *Sandbox) pourRain() error {
	const drift = 2.0 // m/s
	rain, radius := s.scene.Rain, s.scene.Shell.Radius
	spacing := max(1, 4*radius)
	side := max(1, min(int(rain.Width/spacing), int(math.Ceil(math.Sqrt(float64(rain.Count))))))
	across := max(spacing, rain.Width/float64(side))
	random := rand.New(rand.NewPCG(1, 1))
	scatter := func(by float64) mgl64.Vec3 {
		return mgl64.Vec3{2*random.Float64() - 1, 2*random.Float64() - 1, 2*random.Float64() - 1}.Mul(by)
	}
	centred := func(i int) float64 { return (float64(i%side) - float64(side-1)/2) * across }
	for i := range rain.Count {
		layer := i / (side * side)
		place := mgl64.Vec3{centred(i), float64(layer) * 3 * spacing, centred(i / side)}
		def := s.shellDef()
		def.Position = rain.Position.Add(place).Add(scatter(spacing / 4))
		def.Velocity = scatter(min(drift, s.flightModel().StableSpeed()/2))
		if _, err := s.addShell(def, firstDrop+i); err != nil {
			return err
		}
	}
	return nil
}
