// Digest plays every built-in scene and solution, solves a seeded set of problems, and prints a
// digest of each. Its test holds every platform to the digests that are stored with physics.Revision.
//
// When results have changed on purpose, raise physics.Revision and run:
//
//	go test ./internal/digest -update
//
// A scene that was only edited needs no new revision. Add -amend while the stored revision is unreleased.
package main

import (
	"crypto/sha256"
	"encoding/binary"
	"flag"
	"fmt"
	"hash"
	"log"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/internal/portable"
)

// trial is one line of the output. It writes what it starts from to input, and what comes of that to result.
type trial struct {
	name string
	run  func(input, result digest) error
}

// isSlow is true of the trials that are two thirds of the work. Others also break the castle, and blast lesser things.
func isSlow(name string) bool { return name == "blast/castle" || strings.HasPrefix(name, "wreck/") }

func main() {
	only := flag.String("only", "", "run the trials whose names begin so")
	quick := flag.Bool("quick", false, "leave out the slowest trials")
	flag.Parse()
	if portable.Fuses() {
		log.Printf("this build fuses x*y + z, which %s should prevent", portable.BuildFlag)
	}
	for _, t := range slices.Concat(solveTrials(), sceneTrials()) {
		if !strings.HasPrefix(t.name, *only) || *quick && isSlow(t.name) {
			continue
		}
		input, result := digest{sha256.New()}, digest{sha256.New()}
		if err := t.run(input, result); err != nil {
			log.Fatalf("%s: %v", t.name, err)
		}
		fmt.Printf("%s %.4x %.8x\n", t.name, input.Sum(nil), result.Sum(nil))
	}
}

// digest takes values one by one, so that a new field of a struct does not change it.
type digest struct{ hash.Hash }

func (d digest) numbers(values ...float64) {
	var bits [8]byte
	for _, value := range values {
		binary.LittleEndian.PutUint64(bits[:], math.Float64bits(value))
		d.Write(bits[:])
	}
}

func (d digest) vectors(values ...mgl64.Vec3) {
	for _, value := range values {
		d.numbers(value[:]...)
	}
}

func (d digest) words(values ...string) { fmt.Fprintf(d, "%q", values) }

func (d digest) launch(l cannon.Launch) {
	d.numbers(l.Yaw, l.Pitch, l.Speed, l.Time)
	d.vectors(l.Muzzle, l.Velocity, l.End)
}
