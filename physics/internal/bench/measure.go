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

// time adds some calls' share of the mean time of workload.Steps of them.
func (m *measurement) time(calls int, work func()) {
	clock, before := time.Now(), processorTime()
	for range calls {
		work()
		now := processorTime()
		millis := (now - before).Seconds() * 1000
		m.StepMillis, m.SlowestMillis, before = m.StepMillis+millis/workload.Steps, max(m.SlowestMillis, millis), now
	}
	m.elapsedMillis += time.Since(clock).Seconds() * 1000 / workload.Steps
}

// round is things measured close together in time, so that all saw the same machine.
type round []measurement

func play(count int, one func() (round, error)) ([]round, error) {
	rounds := make([]round, count)
	for i := range rounds {
		var err error
		if rounds[i], err = one(); err != nil {
			return nil, err
		}
	}
	return rounds, nil
}

// median returns the round whose figure is in the middle, and that figure.
func median(rounds []round, figure func(round) float64) (round, float64) {
	slices.SortFunc(rounds, func(p, q round) int { return cmp.Compare(figure(p), figure(q)) })
	return rounds[len(rounds)/2], figure(rounds[len(rounds)/2])
}

type setup struct {
	workload.Workload
	threads int
}

// stepping runs workloads in turns of one second of world time.
func stepping(setups ...setup) (round, error) {
	const turn = 60 // steps
	scenes, results := make([]*workload.Scene, len(setups)), make(round, len(setups))
	for i, s := range setups {
		var err error
		if scenes[i], err = s.Build(s.threads); err != nil {
			return nil, err
		}
	}
	runtime.GC()
	for range workload.Steps / turn {
		for i, scene := range scenes {
			results[i].time(turn, scene.Step)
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

func casting(rays *workload.Rays) (m measurement) {
	runtime.GC()
	start := processorTime()
	m.Hits, m.MeanDistance = rays.Cast()
	m.RaysPerSecond = workload.RayCount / (processorTime() - start).Seconds()
	return m
}
