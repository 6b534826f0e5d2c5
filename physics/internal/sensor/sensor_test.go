package sensor

import (
	"math"
	"testing"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

func TestMovingSensorPassesOverASleeper(t *testing.T) {
	var set body.Set
	ball := body.New(shape.New(shape.Sphere, shape.Size{Radius: 0.5}, vec.V{X: 4}, vec.Identity()), vec.Identity())
	ball.SetMass(1)
	ball.State = body.Asleep
	set.Add(&ball)
	gate := body.New(shape.New(shape.Box, shape.Size{Half: vec.V{X: 1, Y: 1, Z: 1}}, vec.V{}, vec.Identity()), vec.Identity())
	gate.Sensor, gate.Path = true, body.NewKinematicPath(&gate, []vec.V{{X: 100}}, 7, vec.V{})
	sensor := set.Add(&gate)
	set.Settle()

	var w Watch
	var times []float64
	for ; set.Steps < 60; set.Steps++ {
		sensor.Stay()
		sensor.Follow(body.Moment{Step: set.Steps + 1})
		w.Update(&set, nil)
		for _, e := range w.Events {
			times = append(times, set.Now().Since(0)+e.Time)
		}
		if len(w.Inside) != len(times)%2 {
			t.Fatalf("after the events at %v, inside is %v", times, w.Inside)
		}
	}
	if len(times) != 2 || math.Abs(times[0]-2.5/7) > 1e-5 || math.Abs(times[1]-5.5/7) > 1e-5 {
		t.Errorf("the events are at %v s, want 2.5/7 and 5.5/7", times)
	}
}
