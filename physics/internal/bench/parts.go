package main

import (
	"fmt"
	"runtime"

	"github.com/cannonade3d/cannonade/physics/internal/peer"
	"github.com/cannonade3d/cannonade/physics/internal/workload"
)

// peersFor returns those that know a workload's shapes.
func (b *bench) peersFor(w workload.Workload) []peer.Peer {
	if w.Plain() {
		return b.peers
	}
	return b.peers[:len(b.peers)-1]
}

// compare plays a workload on our engine and then on each peer, in every round.
func (b *bench) compare(w workload.Workload, stands bool) error {
	rounds, err := play(b.rounds, func() (round, error) {
		r, err := stepping(setup{w, 1})
		for _, p := range b.peersFor(w) {
			if err == nil {
				r = append(r, measurement{})
				r[len(r)-1].Result, err = p.Run(w.String())
			}
		}
		return r, err
	})
	if err != nil {
		return err
	}
	row := func(name string, m measurement) {
		fmt.Fprintf(b.out, "  %-12s %7.2f ms a step, %6.1f the slowest, %5d awake, %d lost", name, m.StepMillis, m.SlowestMillis, m.Awake, m.Lost)
		if stands {
			fmt.Fprintf(b.out, ", %.4f m of drift", m.Drift)
		}
	}
	ours, _ := median(rounds, func(r round) float64 { return r[0].StepMillis })
	row("Ours", ours[0])
	fmt.Fprintln(b.out)
	for i, p := range b.peersFor(w) {
		r, ratio := median(rounds, func(r round) float64 { return r[i+1].StepMillis / r[0].StepMillis })
		row(p.Name, r[i+1])
		fmt.Fprintf(b.out, "; ours is %.1f times as fast\n", ratio)
	}
	return nil
}

func (b *bench) rays(w workload.Workload) error {
	rays, err := workload.NewRays(w)
	if err != nil {
		return err
	}
	const row = "  %-12s %7.2f million a second, %d hits at a mean of %.3f m"
	for _, p := range b.peersFor(w) {
		rounds, err := play(b.rounds, func() (round, error) {
			theirs, err := p.Run(w.String(), "rays")
			return round{casting(rays), {Result: theirs}}, err
		})
		if err != nil {
			return err
		}
		r, ratio := median(rounds, func(r round) float64 { return r[0].RaysPerSecond / r[1].RaysPerSecond })
		fmt.Fprintf(b.out, row+"\n", "Ours", r[0].RaysPerSecond/1e6, r[0].Hits, r[0].MeanDistance)
		fmt.Fprintf(b.out, row+"; ours is %.1f times as fast\n", p.Name, r[1].RaysPerSecond/1e6, r[1].Hits, r[1].MeanDistance, ratio)
	}
	return nil
}

// mesh also times making it, and cloning its world beside one with a box.
func (b *bench) mesh() error {
	start := processorTime()
	w := workload.Mesh()
	fmt.Fprintf(b.out, "  500,000 triangles take %.2f s to make\n", (processorTime() - start).Seconds())
	var clones [2]measurement
	for i, w := range []workload.Workload{w, workload.Stacks(0)} {
		scene, err := w.Build(1)
		if err != nil {
			return err
		}
		runtime.GC()
		clones[i].time(workload.Steps, func() { scene.Clone() })
	}
	fmt.Fprintf(b.out, "  A clone takes %.1f µs with them, and %.1f with one box\n", 1000*clones[0].StepMillis, 1000*clones[1].StepMillis)
	return b.rays(w)
}

// threads goes by the clock, so it needs idle cores.
func (b *bench) threads() error {
	for _, w := range workload.Standard {
		rounds, err := play(b.rounds, func() (round, error) { return stepping(setup{w.Make(), 1}, setup{w.Make(), 2}) })
		if err != nil {
			return err
		}
		r, ratio := median(rounds, func(r round) float64 { return r[0].elapsedMillis / r[1].elapsedMillis })
		if r[0].hash != r[1].hash {
			return fmt.Errorf("the hash of %s is %x on one thread and %x on two", w.Name, r[0].hash, r[1].hash)
		}
		fmt.Fprintf(b.out, "  %-12s %7.2f ms a step by the clock on one, %.2f on two: %.2f times as fast, with the same hash\n",
			w.Name, r[0].elapsedMillis, r[1].elapsedMillis, ratio)
	}
	return nil
}

// scaling sets workloads beside ten times as much of the same.
func (b *bench) scaling() error {
	for _, c := range []struct {
		name     string
		one, ten workload.Workload
	}{
		{"1,000 shells", workload.Rain(1000, 1), workload.Rain(1000, 10)},
		{"3,000 cubes", workload.Stacks(3000), workload.Stacks(30_000)},
		{"3,000 shells, 300 sensors", workload.Sensed(1), workload.Sensed(10)},
	} {
		rounds, err := play(b.rounds, func() (round, error) { return stepping(setup{c.one, 1}, setup{c.ten, 1}) })
		if err != nil {
			return err
		}
		r, ratio := median(rounds, func(r round) float64 { return r[1].StepMillis / r[0].StepMillis })
		fmt.Fprintf(b.out, "  %-26s %6.2f ms a step and %.1f MB; ten times as many %.2f ms and %.1f MB: %.1f times the time\n",
			c.name, r[0].StepMillis, r[0].megabytes, r[1].StepMillis, r[1].megabytes, ratio)
	}
	return nil
}

// clone compares copying the wall with stepping it. The time includes that of collecting the garbage.
func (b *bench) clone() error {
	scene, err := workload.Wall().Build(1)
	if err != nil {
		return err
	}
	rounds, _ := play(b.rounds, func() (round, error) {
		r := make(round, 2)
		for i, work := range []func(){scene.Step, func() { scene.Clone() }} {
			runtime.GC()
			r[i].time(workload.Steps, work)
		}
		return r, nil
	})
	r, ratio := median(rounds, func(r round) float64 { return r[1].StepMillis / r[0].StepMillis })
	fmt.Fprintf(b.out, "  The wall takes %.2f ms to step and %.2f ms to clone: %.2f times as long\n", r[0].StepMillis, r[1].StepMillis, ratio)
	return nil
}
