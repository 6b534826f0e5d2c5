package lookahead_test

import (
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// These benchmarks are also run in a browser, by those of scene/web.

// castle is at rest, with a launch at its gate.
func castle(b *testing.B) (*sim.Simulation, cannon.Launch) {
	b.Helper()
	scene, err := file.Load("castle")
	if err != nil {
		b.Fatal(err)
	}
	s, err := sim.New(scene, 1)
	if err != nil {
		b.Fatal(err)
	}
	for range 120 {
		s.Step()
	}
	aimer := aim.New(s, lookahead.New(s))
	if err := aimer.PointAt(mgl64.Vec3{3, 2, -11.55}); err != nil {
		b.Fatal(err)
	}
	return s, aimer.Aim().Launch
}

// BenchmarkCastleStep plays the four seconds after a shot. Each step counts at its quickest of the rounds, which leaves out the machine's other work.
func BenchmarkCastleStep(b *testing.B) {
	still, launch := castle(b)
	quickest := slices.Repeat([]time.Duration{time.Hour}, 240)
	for b.Loop() {
		s := still.Clone()
		if _, err := s.Fire(launch, 0); err != nil {
			b.Fatal(err)
		}
		for i := range quickest {
			start := time.Now()
			s.Step()
			quickest[i] = min(quickest[i], time.Since(start))
		}
	}
	mean := 0.0
	for _, each := range quickest {
		mean += each.Seconds() / float64(len(quickest))
	}
	b.ReportMetric(1000*mean, "ms/step")
	b.ReportMetric(1000*slices.Max(quickest).Seconds(), "ms/slowest-step")
}

// BenchmarkBudget gives five seconds of frames to that shot's ghosts, and reports the round whose longest frame is the shortest.
func BenchmarkBudget(b *testing.B) {
	const budget = 6 * time.Millisecond // as in a session
	s, launch := castle(b)
	var best []time.Duration
	for b.Loop() {
		ahead := lookahead.New(s)
		ahead.SetPace(lookahead.Budgeted)
		start := time.Now()
		ahead.Preview(launch)
		frames := []time.Duration{time.Since(start)}
		for more := true; more && len(frames) < 300; frames = append(frames, time.Since(start)) {
			start = time.Now()
			more = ahead.Work(budget)
		}
		if slices.Sort(frames); best == nil || slices.Max(frames) < slices.Max(best) {
			best = frames
		}
	}
	over, _ := slices.BinarySearch(best, 8*time.Millisecond)
	b.ReportMetric(float64(len(best)), "frames")
	b.ReportMetric(float64(len(best)-over), "frames-over-8ms")
	b.ReportMetric(1000*slices.Max(best).Seconds(), "ms/longest-frame")
}
