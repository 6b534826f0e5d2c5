package physics_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// A shell lands where the prediction said.
func Example() {
	world, err := physics.NewWorld(physics.WorldDef{Flight: flight.Model{Gravity: 10}})
	if err != nil {
		log.Fatal(err)
	}
	ground := physics.BodyDef{
		Shape:    physics.Shape{Kind: physics.Box, Size: mgl64.Vec3{100, 1, 100}},
		Position: mgl64.Vec3{0, -0.5, 0},
	}
	shell := physics.BodyDef{
		Shape:    physics.Shape{Kind: physics.Sphere, Radius: 0.1},
		Position: mgl64.Vec3{0, 0.1, 0}, Velocity: mgl64.Vec3{10, 10, 0},
		Mass: 5, Shell: true, ReportContacts: true,
	}
	if _, err := world.Add(ground); err != nil {
		log.Fatal(err)
	}

	var path physics.Prediction
	if err := world.Predict(shell, 1, 60, &path); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("predicted: %.9f m after %.9f s\n", path.Contacts[0].Point.X(), path.Duration)

	if _, err := world.Add(shell); err != nil {
		log.Fatal(err)
	}
	for len(world.Contacts()) == 0 {
		world.Step()
	}
	fmt.Printf("flown:     %.9f m after %.9f s\n", world.Contacts()[0].Point.X(), world.Contacts()[0].Time)
	// Output:
	// predicted: 20.000000000 m after 2.000000000 s
	// flown:     20.000000000 m after 2.000000000 s
}
