// Bench plays the same workloads on this engine, Jolt and Bullet, and prints the ratios.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/peer"
	"github.com/cannonade3d/cannonade/physics/internal/workload"
)

func main() {
	rounds := flag.Int("rounds", 3, "how often to run each workload; the median counts")
	only := flag.String("only", "", "a regular `expression` for the workloads, rays, mesh, threads, scaling or clone")
	folder := flag.String("peers", filepath.Join("build", "peers"), "the `folder` for the peers and their libraries")
	flag.Parse()
	if err := run(os.Stdout, *rounds, *only, *folder); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

type bench struct {
	out    io.Writer
	rounds int
	peers  []peer.Peer // Bullet is the last
}

type part struct {
	name string
	run  func() error
}

func run(out io.Writer, rounds int, only, folder string) error {
	if rounds < 1 {
		return errors.New("it takes at least 1 round")
	}
	wanted, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	b := &bench{out: out, rounds: rounds}
	if err := b.buildPeers(folder); err != nil {
		return err
	}
	var parts []part
	for _, w := range workload.Standard {
		parts = append(parts, part{w.Name, func() error { return b.compare(w.Make(), w.Stands) }})
	}
	blocks := func() error { return b.rays(workload.Field(mgl64.Vec3{})) }
	parts = append(parts, part{"rays", blocks}, part{"mesh", b.mesh}, part{"threads", b.threads}, part{"scaling", b.scaling}, part{"clone", b.clone})
	fmt.Fprintf(out, "Processor time on one thread; the median of %d rounds.\n", rounds)
	for _, p := range parts {
		if wanted.MatchString(p.name) {
			fmt.Fprintf(out, "\n%s\n", p.name)
			if err := p.run(); err != nil {
				return fmt.Errorf("%s: %w", p.name, err)
			}
		}
	}
	return nil
}

func (b *bench) buildPeers(folder string) error {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	bullet, err := peer.Bullet(folder)
	if err != nil {
		return fmt.Errorf("the Bullet peer needs g++, pkg-config and libbullet-dev: %w", err)
	}
	if jolt, err := peer.Jolt(folder); err != nil {
		fmt.Fprintf(b.out, "Going on with Bullet alone. Jolt needs micromamba, conda-forge and AVX2: %v\n", err)
	} else {
		b.peers = append(b.peers, jolt)
	}
	b.peers = append(b.peers, bullet)
	return nil
}
