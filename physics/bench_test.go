package physics_test

import (
	"testing"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/physics/internal/workload"
)

// BenchmarkWorkloads runs each from its start in every round.
func BenchmarkWorkloads(b *testing.B) {
	for _, w := range workload.Standard {
		b.Run(w.Name, func(b *testing.B) {
			var scene *workload.Scene
			for b.Loop() {
				b.StopTimer()
				scene = build(b, w.Make(), 1)
				b.StartTimer()
				for range workload.Steps {
					scene.Step()
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*workload.Steps), "ms/step")
			b.ReportMetric(float64(scene.Stats().Awake), "awake")
			b.ReportMetric(scene.Drift(), "drift-m")
		})
	}
}

func BenchmarkRays(b *testing.B) {
	for name, w := range map[string]workload.Workload{"blocks": workload.Field(v3{}), "mesh": workload.Mesh()} {
		b.Run(name, func(b *testing.B) {
			rays, err := workload.NewRays(w)
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				rays.Cast()
			}
			b.ReportMetric(float64(b.N*workload.RayCount)/b.Elapsed().Seconds(), "rays/s")
		})
	}
}

// BenchmarkPredict follows a high shot through four contacts among every shape.
func BenchmarkPredict(b *testing.B) {
	for name, model := range models {
		b.Run(name, func(b *testing.B) {
			w := newWorld(b, model)
			addGarden(b, w)
			var p physics.Prediction
			def := shell(v3{-15, 1, 0}, v3{6, 16, 1})
			b.ReportAllocs()
			for b.Loop() {
				if err := w.Predict(def, 4, flight.MaxTime, &p); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkForesight works in a castle that an explosion is bringing down.
func BenchmarkForesight(b *testing.B) {
	w := newWorld(b, vacuum)
	add(b, w, ground(ordinary))
	addCastle(b, w, stone)
	w.Explode(v3{-5, 1, -5}, 9, 300)
	future := foresee(w, 300)
	b.Run("clone", func(b *testing.B) {
		for b.Loop() {
			w.Clone()
		}
	})
	b.Run("record", func(b *testing.B) {
		for b.Loop() {
			foresee(w, len(future))
		}
		b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(future)), "ms/step")
		b.ReportMetric(float64(future[30].Bytes()), "B/record")
	})
	b.Run("predict", func(b *testing.B) {
		var p physics.Prediction
		b.ReportAllocs()
		for b.Loop() {
			if err := w.PredictAmong(future, shell(v3{-15, 1, 0}, v3{5, 15, 0}), 4, flight.MaxTime, &p); err != nil {
				b.Fatal(err)
			}
		}
	})
}
