package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

// chainScene has 1,000 hinged links of 1 kg and 0.2 m, which go along an axis from a pin.
func chainScene(pin, along mgl64.Vec3) []byte {
	text := bytes.NewBufferString("format = 2\ncannon.position = [0, 1, 90]\n[[collider]]\nshape = 'box'\nsize = [400, 1, 400]\nposition = [0, -0.5, 0]\n")
	list := func(v mgl64.Vec3) string { return fmt.Sprintf("[%.3f, %.3f, %.3f]", v[0], v[1], v[2]) }
	size := mgl64.Vec3{0.05 + 0.15*along[0]*along[0], 0.05 + 0.15*along[1]*along[1], 0.05}
	for i, last := 0.0, ""; i < 1000; i, last = i+1, fmt.Sprintf(", '%g'", i) {
		fmt.Fprintf(text, "[[collider]]\nname = '%g'\nshape = 'box'\nmass = 1\nsize = %s\nposition = %s\n", i, list(size), list(pin.Add(along.Mul(0.2*i+0.1))))
		fmt.Fprintf(text, "[[joint]]\nkind = 'hinge'\naxis = [0, 0, 1]\nbetween = ['%g'%s]\npoints = [%s]\n", i, last, list(pin.Add(along.Mul(0.2*i))))
	}
	return text.Bytes()
}

// BenchmarkShootBesideAChain is the whole command, with its aim, its foresight and a flight of 4 s.
func BenchmarkShootBesideAChain(b *testing.B) {
	for name, scene := range map[string][]byte{
		"hanging": chainScene(mgl64.Vec3{0, 210, 0}, mgl64.Vec3{0, -1, 0}),
		"lying":   chainScene(mgl64.Vec3{-100, 0.025, 0}, mgl64.Vec3{1, 0, 0}),
		"falling": chainScene(mgl64.Vec3{-100, 30, 0}, mgl64.Vec3{1, 0, 0}),
	} {
		b.Run(name, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "chain.toml")
			if err := os.WriteFile(path, scene, 0o600); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				cmd := newRootCommand()
				cmd.SetArgs([]string{"shoot", path, "--at", "0,0,80", "--for", "2"})
				cmd.SetOut(io.Discard)
				if err := cmd.Execute(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
