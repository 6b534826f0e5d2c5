// Compare runs the same workloads on this engine and on Bullet, and prints the ratios.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"

	"github.com/cannonade3d/cannonade/physics/internal/peer"
	"github.com/cannonade3d/cannonade/physics/internal/workload"
)

func main() {
	rounds := flag.Int("rounds", 3, "how often to run each workload; the round with the median ratio counts")
	shells := flag.Int("shells", 10_000, "shells in the rain")
	flag.Parse()
	if err := run(os.Stdout, *rounds, *shells); err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(1)
	}
}

type comparison struct {
	out    io.Writer
	bullet peer.Peer
	rounds int
	shells int
}

func run(out io.Writer, rounds, shells int) (err error) {
	if rounds < 1 || shells < 10 {
		return errors.New("it takes at least 1 round and 10 shells")
	}
	folder, err := os.MkdirTemp("", "bullet-peer")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	bullet, err := peer.Build(folder)
	if err != nil {
		return fmt.Errorf("building the peer needs g++, pkg-config and libbullet-dev: %w", err)
	}

	fmt.Fprintf(out, "Against Bullet %s. Processor time on one thread, median of %d rounds.\n", bullet.Version, rounds)
	c := comparison{out, bullet, rounds, shells}
	for _, part := range []func() error{c.rain, c.wall, c.rays, c.threads, c.scaling} {
		if err := part(); err != nil {
			return err
		}
	}
	return nil
}

// againstBullet returns our median round and Bullet's.
func (c comparison) againstBullet(rounds int, measure func() (measurement, error), args ...string) (ours, theirs measurement, err error) {
	r, err := medianRound(rounds, func() (r round, err error) {
		if r.a, err = measure(); err == nil {
			r.b.Result, err = c.bullet.Run(args...)
		}
		return r, err
	}, func(r round) float64 {
		if r.a.RaysPerSecond > 0 {
			return r.a.RaysPerSecond / r.b.RaysPerSecond
		}
		return r.b.StepMillis / r.a.StepMillis
	})
	return r.a, r.b, err
}

// againstItself returns the median round of two of our workloads, by their elapsed time.
func (c comparison) againstItself(first, second builder) (a, b measurement, err error) {
	r, err := medianRound(c.rounds, func() (round, error) {
		both, err := stepping(first, second)
		if err != nil {
			return round{}, err
		}
		return round{both[0], both[1]}, nil
	}, func(r round) float64 { return r.a.elapsedMillis / r.b.elapsedMillis })
	return r.a, r.b, err
}

func alone(build builder) func() (measurement, error) {
	return func() (measurement, error) {
		results, err := stepping(build)
		if err != nil {
			return measurement{}, err
		}
		return results[0], nil
	}
}

func rain(shells, fields, threads int) builder {
	return func() (*workload.Scene, error) { return workload.Rain(shells, fields, threads) }
}

func (c comparison) rain() error {
	ours, theirs, err := c.againstBullet(c.rounds, alone(rain(c.shells, 1, 1)), "rain", strconv.Itoa(c.shells))
	if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "\nRain, %d shells: %.1f times Bullet's speed\n", c.shells, theirs.StepMillis/ours.StepMillis)
	const row = "  %-7s %7.2f ms a step, %d awake, %d lost\n"
	fmt.Fprintf(c.out, row, "Ours", ours.StepMillis, ours.Awake, ours.Lost)
	fmt.Fprintf(c.out, row, "Bullet", theirs.StepMillis, theirs.Awake, theirs.Lost)
	return nil
}

func (c comparison) wall() error {
	ours, theirs, err := c.againstBullet(c.rounds, alone(workload.Wall), "wall")
	if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "\nWall, 1000 cubes: %.2f times Bullet's speed\n", theirs.StepMillis/ours.StepMillis)
	const row = "  %-7s %7.2f ms a step, %.4f m of drift\n"
	fmt.Fprintf(c.out, row, "Ours", ours.StepMillis, ours.Drift)
	fmt.Fprintf(c.out, row, "Bullet", theirs.StepMillis, theirs.Drift)
	return nil
}

func (c comparison) rays() error {
	const more = 5 // since a round is so short
	ours, theirs, err := c.againstBullet(more*c.rounds, casting, "rays")
	if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "\nRays: %.1f times Bullet's speed\n", ours.RaysPerSecond/theirs.RaysPerSecond)
	const row = "  %-7s %7.2f million a second, %d hits at a mean of %.3f m\n"
	fmt.Fprintf(c.out, row, "Ours", ours.RaysPerSecond/1e6, ours.Hits, ours.MeanDistance)
	fmt.Fprintf(c.out, row, "Bullet", theirs.RaysPerSecond/1e6, theirs.Hits, theirs.MeanDistance)
	return nil
}

func (c comparison) threads() error {
	one, two, err := c.againstItself(rain(c.shells, 1, 1), rain(c.shells, 1, 2))
	if err != nil {
		return err
	}
	if one.hash != two.hash {
		return fmt.Errorf("the hash is %x on one thread and %x on two", one.hash, two.hash)
	}
	fmt.Fprintf(c.out, "\nRain on two threads: %.2f times the speed of one, with the same bits (elapsed time; needs idle cores)\n",
		one.elapsedMillis/two.elapsedMillis)
	const row = "  %-7s %7.2f ms a step\n"
	fmt.Fprintf(c.out, row, "One", one.elapsedMillis)
	fmt.Fprintf(c.out, row, "Two", two.elapsedMillis)
	return nil
}

func (c comparison) scaling() error {
	one, ten, err := c.againstItself(rain(c.shells/10, 1, 1), rain(c.shells/10, 10, 1))
	if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "\nTen fields of rain, %d shells each: %.1f times the time of one, %.1f times the memory\n",
		c.shells/10, ten.StepMillis/one.StepMillis, ten.megabytes/one.megabytes)
	const row = "  %-7s %7.2f ms a step, %.1f MB\n"
	fmt.Fprintf(c.out, row, "One", one.StepMillis, one.megabytes)
	fmt.Fprintf(c.out, row, "Ten", ten.StepMillis, ten.megabytes)
	return nil
}
