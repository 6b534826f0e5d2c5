package cannon

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

var (
	vacuum   = flight.Model{Gravity: 9.8}
	baseball = flight.Model{Gravity: 9.8, Drag: 0.00571522}
	allModes = []Mode{Fixed, FixedAngle, FixedSpeed, Free}
)

// workload is a named batch of problems that all have solutions.
type workload struct {
	name     string
	problems []Problem
}

// airWorkloads throw a baseball at 40 m/s from a 1.6 m barrel in an 8 m/s wind,
// at 200 seeded targets that are 10 to 70 m away and run at up to 5 m/s.
func airWorkloads() []workload {
	var all []workload
	for _, integrator := range []flight.Integrator{flight.Exact, flight.Euler, flight.SemiImplicit} {
		for _, variant := range []struct {
			name string
			mode Mode
			apex float64
		}{{"fixed", Fixed, 0}, {"fixed-angle", FixedAngle, 0}, {"fixed-speed", FixedSpeed, 0}, {"free", Free, 0}, {"apex", Free, 15}} {
			w := workload{name: integrator.String() + "/" + variant.name}
			random := dice{rand.New(rand.NewPCG(2, 0))}
			for len(w.problems) < 200 {
				p := Problem{Mode: variant.mode, Barrel: 1.6, Angle: math.Pi / 4, Speed: 40, Apex: variant.apex, Flight: baseball}
				p.To = barrelAlong(random.between(-math.Pi, math.Pi), random.between(-0.1, 0.15)).Mul(random.between(10, 70))
				p.TargetVelocity = level(random.vector(random.between(0, 5)))
				p.Flight.Integrator, p.Flight.Wind = integrator, mgl64.Vec3{8, 0, 0}
				if _, err := Solve(p); err == nil {
					w.problems = append(w.problems, p)
				}
			}
			all = append(all, w)
		}
	}
	edge := workload{name: "exact/last-5%-of-range"}
	for x := 95.0; x < 100; x += 0.025 {
		edge.problems = append(edge.problems, Problem{Mode: FixedSpeed, Speed: 40, To: mgl64.Vec3{x, -1, 0}, Flight: baseball})
	}
	all = append(all, edge)
	return all
}

// flightsPerArc counts the flights that a workload launches: the mean, and the most for one problem.
func (w workload) flightsPerArc() (mean, worst float64) {
	for _, p := range w.problems {
		s := new(solver)
		s.init(&p)
		found, _ := s.solve()
		flights := float64(s.flier.flights) / float64(found.Len())
		mean, worst = mean+flights/float64(len(w.problems)), max(worst, flights)
	}
	return mean, worst
}

func TestASolveInAirTakesFewFlights(t *testing.T) {
	for _, w := range airWorkloads() {
		if mean, _ := w.flightsPerArc(); !(mean <= 15) {
			t.Errorf("%s: %.1f flights an arc, want at most 15", w.name, mean)
		}
	}
}

func TestASolveAllocatesNothing(t *testing.T) {
	for _, model := range []flight.Model{vacuum, {Gravity: 10, Integrator: flight.SemiImplicit}, baseball, flight.Jolt.Model(), flight.Rapier.Model(), flight.Godot3.Model()} {
		for _, mode := range allModes {
			p := Problem{Mode: mode, To: mgl64.Vec3{20, 8, 0}, Barrel: 1.6, Angle: 1, Speed: 25, Flight: model}
			if allocations := testing.AllocsPerRun(10, func() { mustSolve(t, p) }); allocations != 0 {
				t.Errorf("%v in %+v: %v allocations", mode, model, allocations)
			}
			p.To[1], p.Apex = 500, 5
			if allocations := testing.AllocsPerRun(10, func() {
				if reaches, err := CanReach(p); reaches || err != nil {
					t.Fatalf("%v, %v\n%+v", reaches, err, p)
				}
			}); allocations != 0 {
				t.Errorf("a no in %v mode in %+v: %v allocations", mode, model, allocations)
			}
		}
	}
}

func mustSolve(tb testing.TB, p Problem) Solutions {
	found, err := Solve(p)
	if err != nil {
		tb.Fatalf("%v\n%+v", err, p)
	}
	return found
}

func BenchmarkVacuum(b *testing.B) {
	for _, mode := range allModes {
		p := Problem{Mode: mode, To: mgl64.Vec3{20, 8, 0}, Barrel: 1.6, Angle: 1, Speed: 25, Flight: vacuum}
		b.Run(mode.String(), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mustSolve(b, p)
			}
		})
	}
}

// BenchmarkAir gives the cost of an arc in two ways: as a count of flights, and as
// the time of solving over the time of flying each solution once, which includes
// all the arithmetic between flights.
func BenchmarkAir(b *testing.B) {
	for _, w := range airWorkloads() {
		b.Run(w.name, func(b *testing.B) {
			var solving, flying time.Duration
			solved := make([]Solutions, len(w.problems))
			for b.Loop() {
				start := time.Now()
				for i, p := range w.problems {
					solved[i] = mustSolve(b, p)
				}
				solving, start = solving+time.Since(start), time.Now()
				for i := range solved {
					for _, l := range solved[i].launches[:solved[i].count] {
						w.problems[i].Flight.At(l.Start(), l.Time)
					}
				}
				flying += time.Since(start)
			}
			mean, worst := w.flightsPerArc()
			b.ReportMetric(float64(solving.Nanoseconds())/float64(b.N*len(w.problems)), "ns/op")
			b.ReportMetric(mean, "flights/arc")
			b.ReportMetric(worst, "worst-flights/arc")
			b.ReportMetric(solving.Seconds()/flying.Seconds(), "flight-times/arc")
		})
	}
}

// BenchmarkOutOfReach includes finding the cause, the nearest attempt and what would reach.
func BenchmarkOutOfReach(b *testing.B) {
	windy := baseball
	windy.Wind = mgl64.Vec3{3, 0, 8}
	ticking := windy
	ticking.Integrator = flight.SemiImplicit
	for _, air := range []struct {
		name  string
		model flight.Model
	}{{"vacuum", vacuum}, {"wind", windy}, {"wind-ticks", ticking}} {
		for _, p := range []Problem{
			{Mode: FixedAngle, Angle: 0.2, To: mgl64.Vec3{20, 15, 0}},
			{Mode: FixedSpeed, Speed: 20, To: mgl64.Vec3{60, 2, 0}},
			{Mode: Free, Apex: 5, To: mgl64.Vec3{20, 15, 0}},
		} {
			p.Barrel, p.Flight = 1.6, air.model
			b.Run(air.name+"/"+p.Mode.String(), func(b *testing.B) {
				for b.Loop() {
					if _, err := Solve(p); err == nil {
						b.Fatal("the target is in reach")
					}
				}
			})
		}
	}
}

// timeRatio returns the time of f over that of base. They take turns, so that both meet the same noise.
func timeRatio(b *testing.B, f, base func()) float64 {
	best := [2]time.Duration{time.Hour, time.Hour}
	for b.Loop() {
		for i, each := range [...]func(){f, base} {
			start := time.Now()
			each()
			best[i] = min(best[i], time.Since(start))
		}
	}
	b.ReportMetric(float64(best[0].Nanoseconds())/turretTargets, "ns/op")
	return best[0].Seconds() / best[1].Seconds()
}

const turretTargets = 50

// turret returns a function that asks about seeded targets all round, between two distances.
func turret(p Problem, near, far float64, ask func(Problem)) func() {
	var targets [turretTargets]mgl64.Vec3
	random := dice{rand.New(rand.NewPCG(7, 0))}
	for i := range targets {
		targets[i] = barrelAlong(random.between(-math.Pi, math.Pi), random.between(-0.1, 0.15)).Mul(random.between(near, far))
	}
	return func() {
		for _, p.To = range targets {
			ask(p)
		}
	}
}

// BenchmarkDamped compares a solve in an engine as it ships with the same one in an exact vacuum.
func BenchmarkDamped(b *testing.B) {
	for _, engine := range []flight.Engine{flight.Jolt, flight.Godot3, flight.Minecraft} {
		for _, barrel := range []float64{0, 1.6} {
			for _, p := range []Problem{{Mode: Fixed}, {Mode: FixedAngle}, {Mode: FixedSpeed}, {Mode: Free}, {Mode: Free, Apex: 15}} {
				b.Run(fmt.Sprintf("%v/barrel-%g/%v/apex-%g", engine, barrel, p.Mode, p.Apex), func(b *testing.B) {
					solve := func(p Problem) { mustSolve(b, p) }
					p.Barrel, p.Angle, p.Speed, p.Flight = barrel, math.Pi/4, 50, engine.Model()
					damped := turret(p, 20, 60, solve)
					p.Flight = flight.Model{Gravity: p.Flight.Gravity}
					b.ReportMetric(timeRatio(b, damped, turret(p, 20, 60, solve)), "vacuum-solves")
				})
			}
		}
	}
}

// BenchmarkCanReach compares a no, for a target up to twice as far as the gun reaches, with a Solve that hits.
func BenchmarkCanReach(b *testing.B) {
	windy := baseball
	windy.Wind = mgl64.Vec3{3, 0, 4}
	windyJolt := flight.Jolt.Model()
	windyJolt.Drag, windyJolt.Wind = windy.Drag, windy.Wind
	for _, air := range []struct {
		name  string
		model flight.Model
	}{{"vacuum", vacuum}, {"jolt", flight.Jolt.Model()}, {"air", baseball}, {"wind", windy}, {"jolt-wind", windyJolt}} {
		for _, pace := range []float64{0, 3} {
			b.Run(fmt.Sprintf("%s/target-%gmps", air.name, pace), func(b *testing.B) {
				p := Problem{Mode: FixedSpeed, Speed: 25, Barrel: 1.6, TargetVelocity: mgl64.Vec3{pace, 0, 0}, Flight: air.model}
				no := func(p Problem) {
					if reaches, err := CanReach(p); reaches || err != nil {
						b.Fatal(reaches, err)
					}
				}
				b.ReportMetric(timeRatio(b, turret(p, 85, 130, no), turret(p, 10, 28, func(p Problem) { mustSolve(b, p) })), "hits")
			})
		}
	}
}
