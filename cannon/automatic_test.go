package cannon

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

func TestTheAutomaticArcComesDownOnTheTarget(t *testing.T) {
	forEachCombination(t, func(t *testing.T, k knownShot) {
		p := k.in(Free)
		p.Flight.Wind[1] = 0
		if p.Flight.Gravity == 0 || p.Flight.Drag*p.To.Sub(p.From).Len() > 1 || p.TargetVelocity.Len() > 10 {
			return
		}
		l := requireHits(t, p).At(0)
		if l.Speed > 0.75*p.Flight.StableSpeed() {
			return // the ticks allow no lob
		}
		if _, arrival := referenceFlight(p.Flight, l.Muzzle, l.Velocity, l.Time); arrival.Y() >= 0 {
			t.Fatalf("%+v arrives climbing\n%#v", l, p)
		}
	})
}

func TestTheAutomaticArcIsALobOnTheLevel(t *testing.T) {
	for _, model := range stillAirs {
		for _, distance := range []float64{5, 20, 80} {
			l := mustSolve(t, Problem{To: mgl64.Vec3{distance, 0, 0}, Barrel: 1.6, Flight: model}).At(0)
			checkNear(t, "the pitch", mgl64.RadToDeg(l.Pitch), 57, 12)
		}
	}
}

// The target spirals out from the pivot, through the barrel's reach, overhead and below.
func TestTheAutomaticArcMovesSmoothlyWithTheTarget(t *testing.T) {
	windy := flight.Model{Gravity: 10, Drag: 0.01, Wind: mgl64.Vec3{6, 0, -3}, Integrator: flight.SemiImplicit}
	for _, model := range []flight.Model{vacuum, baseball, windy} {
		for _, velocity := range []mgl64.Vec3{{}, {-8, 2, 1}} {
			p := Problem{Barrel: 1.6, TargetVelocity: velocity, Flight: model}
			last := mustSolve(t, p).At(0)
			for radius := 0.0; radius < 30; radius += 0.01 {
				to := mgl64.Vec3{radius * math.Cos(radius/3), radius * math.Sin(radius/3), 0}
				moved := to.Sub(p.To).Len()
				p.To = to
				l := mustSolve(t, p).At(0)
				if jump := l.Velocity.Sub(last.Velocity).Len(); jump > 10*moved {
					t.Fatalf("the velocity jumps by %g m/s for a move of %g m\n%+v", jump, moved, p)
				}
				last = l
			}
		}
	}
}
