package flight_test

import (
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

func TestBadModelsAreRefusedWithTheCause(t *testing.T) {
	for want, models := range map[string][]flight.Model{
		"gravity must":                  {{Gravity: -1}, {Gravity: math.NaN()}, {Gravity: math.Inf(1)}},
		"drag must":                     {{Drag: -1e-9}, {Drag: math.NaN()}, {Drag: 101}},
		"wind must":                     {{Wind: mgl64.Vec3{0, math.NaN(), 0}}, {Wind: mgl64.Vec3{1e200, 0, 0}}},
		"tick rate must":                {{TickRate: -60}, {TickRate: 0.5}, {TickRate: math.NaN()}, {TickRate: 1e6}},
		"unknown integrator":            {{Integrator: 3}},
		"terminal speed; tick at 21 Hz": {{Gravity: 10, Drag: 10, Integrator: flight.Euler, TickRate: 19}},
		"wind would overpower":          {{Drag: 1, Wind: mgl64.Vec3{31, 0, 0}, Integrator: flight.SemiImplicit}},
	} {
		for _, model := range models {
			if err := model.Validate(); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%+v: got %v, want an error with %q", model, err, want)
			}
		}
	}
}

func TestTicksAreStableUpToTheSpeedAllowed(t *testing.T) {
	// k (v + wind) dt = 1/2 at v = 290.
	model := flight.Model{Gravity: 10, Drag: 0.1, Wind: mgl64.Vec3{-10, 0, 0}, Integrator: flight.SemiImplicit}
	if err := model.CheckSpeed(290); err != nil {
		t.Error(err)
	}
	if err := model.CheckSpeed(291); err == nil || !strings.Contains(err.Error(), "tick at 61 Hz") {
		t.Errorf("got %v, want advice to tick at 61 Hz", err)
	}
	previous := 0.0
	for speed := 10.0; speed <= 290; speed += 10 {
		reached := model.At(flight.State{Velocity: mgl64.Vec3{speed, 0, 0}}, 0.1).Position.X()
		if reached <= previous {
			t.Fatalf("%g m/s gets no farther than a slower launch", speed)
		}
		previous = reached
	}
	model.Integrator = flight.Exact
	for speed, allowed := range map[float64]bool{0: true, 291: true, flight.MaxSpeed: true, 1e6: false, -1: false, math.NaN(): false} {
		if err := model.CheckSpeed(speed); (err == nil) != allowed {
			t.Errorf("exact at %g m/s: %v", speed, err)
		}
	}
}

func TestIntegratorNames(t *testing.T) {
	for name, want := range map[string]flight.Integrator{"exact": flight.Exact, "Euler": flight.Euler, "SEMI-IMPLICIT": flight.SemiImplicit} {
		var got flight.Integrator
		err := got.UnmarshalText([]byte(name))
		if text, _ := got.MarshalText(); err != nil || got != want || string(text) != strings.ToLower(name) {
			t.Errorf("%q read as %v, %v and wrote as %q", name, got, err, text)
		}
	}
	kept := flight.Euler
	if err := kept.UnmarshalText([]byte("rk4")); err == nil || kept != flight.Euler {
		t.Errorf("an unknown name gave %v, %v", kept, err)
	}
}
