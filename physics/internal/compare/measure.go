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

func median(rounds []measurement) measurement {
	slices.SortFunc(rounds, func(a, b measurement) int {
		return cmp.Or(cmp.Compare(a.StepMillis, b.StepMillis), cmp.Compare(b.RaysPerSecond, a.RaysPerSecond))
	})
	return rounds[len(rounds)/2]
}

func stepping(build func() (*workload.Scene, error)) func() (measurement, error) {
	return func() (m measurement, err error) {
		empty := workload.LiveBytes()
		scene, err := build()
		if err != nil {
			return m, err
		}
		runtime.GC()
		clock, processor := time.Now(), processorTime()
		for range workload.Steps {
			scene.Step()
		}
		m.StepMillis = (processorTime() - processor).Seconds() * 1000 / workload.Steps
		m.elapsedMillis = time.Since(clock).Seconds() * 1000 / workload.Steps
		m.megabytes = float64(workload.LiveBytes()-empty) / 1e6
		m.Awake, m.Lost, m.Drift, m.hash = scene.Stats().Awake, scene.Lost(), scene.Drift(), scene.Hash()
		return m, nil
	}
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
