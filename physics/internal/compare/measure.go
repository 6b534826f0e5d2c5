package main

import (
	"cmp"
	"runtime"
	"slices"
	"time"

	"github.com/cannonade3d/cannonade/physics/internal/peer"
	"github.com/cannonade3d/cannonade/physics/internal/workload"
)

// measurement is one round of a workload, in the peer's terms and a few more.
type measurement struct {
	peer.Result
	elapsedMillis float64 // a step
	megabytes     float64
	hash          uint64
}

// round is two things measured close together in time, so that both saw the same machine.
type round struct{ a, b measurement }

// medianRound plays rounds, and returns the one whose ratio is in the middle.
func medianRound(count int, play func() (round, error), ratio func(round) float64) (round, error) {
	rounds := make([]round, count)
	for i := range rounds {
		var err error
		if rounds[i], err = play(); err != nil {
			return round{}, err
		}
	}
	slices.SortFunc(rounds, func(p, q round) int { return cmp.Compare(ratio(p), ratio(q)) })
	return rounds[count/2], nil
}

type builder func() (*workload.Scene, error)

// stepping runs workloads in turns of one second of world time.
func stepping(builders ...builder) ([]measurement, error) {
	const turn = 60 // steps
	scenes, results := make([]*workload.Scene, len(builders)), make([]measurement, len(builders))
	for i, build := range builders {
		var err error
		if scenes[i], err = build(); err != nil {
			return nil, err
		}
	}
	runtime.GC()
	for range workload.Steps / turn {
		for i, scene := range scenes {
			clock, processor := time.Now(), processorTime()
			for range turn {
				scene.Step()
			}
			results[i].StepMillis += (processorTime() - processor).Seconds() * 1000 / workload.Steps
			results[i].elapsedMillis += time.Since(clock).Seconds() * 1000 / workload.Steps
		}
	}
	for i := range scenes {
		m, with := &results[i], workload.LiveBytes()
		m.Awake, m.Lost, m.Drift, m.hash = scenes[i].Stats().Awake, scenes[i].Lost(), scenes[i].Drift(), scenes[i].Hash()
		scenes[i].World = nil
		m.megabytes = float64(with-workload.LiveBytes()) / 1e6
	}
	return results, nil
}

func casting() (m measurement, err error) {
	rays, err := workload.NewRays()
	if err != nil {
		return m, err
	}
	runtime.GC()
	start := processorTime()
	m.Hits, m.MeanDistance = rays.Cast()
	m.RaysPerSecond = workload.RayCount / (processorTime() - start).Seconds()
	return m, nil
}
