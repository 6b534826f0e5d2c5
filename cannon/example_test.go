package cannon_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

func Example() {
	air := flight.Model{Gravity: 9.8}
	shots, err := cannon.Solve(cannon.Problem{To: mgl64.Vec3{20, 8, 0}, Barrel: 1.6, Flight: air})
	if err != nil {
		log.Fatal(err)
	}
	shot := shots.Pick(cannon.High)
	end := air.At(shot.Start(), shot.Time).Position
	fmt.Printf("the shell gets to %.3f, %.3f\n", end.X(), end.Y())
	// Output: the shell gets to 20.000, 8.000
}

func ExampleSolve_bothArcs() {
	shots, err := cannon.Solve(cannon.Problem{
		Mode: cannon.FixedSpeed, Speed: 20, To: mgl64.Vec3{0, 0, -20}, Flight: flight.Model{Gravity: 10},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, arc := range []cannon.Arc{cannon.Low, cannon.High} {
		shot := shots.Pick(arc)
		fmt.Printf("%v: %.0f°, %.2f s\n", arc, mgl64.RadToDeg(shot.Pitch), shot.Time)
	}
	// Output:
	// low: 15°, 1.04 s
	// high: 75°, 3.86 s
}

func ExampleSolve_movingTargetInWind() {
	p := cannon.Problem{
		Mode: cannon.FixedSpeed, Speed: 40, Barrel: 2,
		To: mgl64.Vec3{60, 0, 0}, TargetVelocity: mgl64.Vec3{0, 0, 5},
		Flight: flight.Model{Gravity: 9.8, Drag: 0.0057, Wind: mgl64.Vec3{-4, 0, -8}},
	}
	shots, err := cannon.Solve(p)
	if err != nil {
		log.Fatal(err)
	}
	shot := shots.Pick(cannon.Low)
	shell, target := p.Flight.At(shot.Start(), shot.Time).Position, p.To.Add(p.TargetVelocity.Mul(shot.Time))
	fmt.Printf("%.1f mm apart\n", 1000*shell.Sub(target).Len())
	// Output: 0.0 mm apart
}

// Name the way your engine steps, and the launch lands there instead of on paper.
func ExampleSolve_inYourEngine() {
	const dt = 1.0 / 50
	target := mgl64.Vec3{20, 0, 0}
	for _, integrator := range []flight.Integrator{flight.Exact, flight.SemiImplicit} {
		shots, err := cannon.Solve(cannon.Problem{
			Mode: cannon.FixedAngle, Angle: mgl64.DegToRad(45), To: target,
			Flight: flight.Model{Gravity: 10, Integrator: integrator, TickRate: 1 / dt},
		})
		if err != nil {
			log.Fatal(err)
		}

		// The engine: velocity first, then position, until the step that reaches the ground.
		position, velocity := shots.At(0).Muzzle, shots.At(0).Velocity
		for position.Y() >= 0 {
			velocity[1] -= 10 * dt
			position = position.Add(velocity.Mul(dt))
		}
		landing := position.Sub(velocity.Mul(position.Y() / velocity.Y()))
		fmt.Printf("%v lands at %.3f m\n", integrator, landing.X())
	}
	// Output:
	// exact lands at 19.800 m
	// semi-implicit lands at 20.000 m
}

func ExampleUnreachableError() {
	_, err := cannon.Solve(cannon.Problem{
		Mode: cannon.FixedSpeed, Speed: 10, To: mgl64.Vec3{11, 0, 0}, Flight: flight.Model{Gravity: 9.8},
	})
	if miss, ok := errors.AsType[*cannon.UnreachableError](err); ok {
		fmt.Println(miss)
		fmt.Printf("%v; the nearest attempt is at %.0f°\n", miss.Cause, mgl64.RadToDeg(miss.Nearest.Pitch))
	}
	// Output:
	// out of reach at 10 m/s, which carries 10.20 m at most; it takes 10.39 m/s
	// too-slow; the nearest attempt is at 45°
}

func ExampleMaxRange() {
	distance, shot, err := cannon.MaxRange(cannon.Problem{
		Speed: 20, From: mgl64.Vec3{0, 20, 0}, To: mgl64.Vec3{1, 0, 0}, Flight: flight.Model{Gravity: 9.8},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f m at %.1f°\n", distance, mgl64.RadToDeg(shot.Pitch))
	// Output: 57.43 m at 35.4°
}

// A runner throws a grenade in Jolt, as slowly as will reach a car that is pulling away.
func ExampleSolveLeastSpeed() {
	p := cannon.Problem{
		Flight: flight.Jolt.Model(), FromVelocity: mgl64.Vec3{0, 0, 6},
		To: mgl64.Vec3{20, 0, 0}, TargetAcceleration: mgl64.Vec3{2, 0, 0},
		PitchLimits: cannon.Limits{Min: 0, Max: mgl64.DegToRad(30)},
	}
	shot, err := cannon.SolveLeastSpeed(p)
	if err != nil {
		log.Fatal(err)
	}
	car := p.To.Add(p.TargetAcceleration.Mul(shot.Time * shot.Time / 2))
	fmt.Printf("%.0f°, %.1f mm apart\n", mgl64.RadToDeg(shot.Pitch), 1000*shot.End.Sub(car).Len())
	// Output: 30°, 0.0 mm apart
}

// A wall 12 m high stands halfway, and the usual lob tops out at 7 m.
func ExampleClearFunc() {
	air := flight.Godot4.Model()
	world, _ := physics.NewWorld(physics.WorldDef{})
	_, _ = world.Add(physics.BodyDef{Shape: physics.Shape{Kind: physics.Box, Size: mgl64.Vec3{2, 12, 50}}, Position: mgl64.Vec3{10, 6, 0}})

	const radius = 0.125
	var points []mgl64.Vec3
	overTheWall := func(l cannon.Launch) bool {
		points = l.AppendPoints(points[:0], air, 32)
		for i, from := range points[:len(points)-1] {
			way := points[i+1].Sub(from)
			if _, hit := world.CastSphere(from, way, radius, way.Len()); hit {
				return false
			}
		}
		return true
	}
	shots, err := cannon.Solve(cannon.Problem{To: mgl64.Vec3{20, 0, 0}, Flight: air, Obstacles: cannon.ClearFunc(overTheWall)})
	if err != nil {
		log.Fatal(err)
	}
	_, top := shots.At(0).Apex(air)
	fmt.Println(top.Position.Y() > 12 && top.Position.Y() < 14)
	// Output: true
}
