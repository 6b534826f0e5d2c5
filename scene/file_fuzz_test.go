package scene

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// playBriefly aims at some colliders, fires and steps. Refusing a shot is allowed; a NaN is not.
func playBriefly(t *testing.T, s *Scene) {
	t.Helper()
	fail := func(what any) {
		file, _ := s.Encode()
		t.Fatalf("%v in\n%s", what, file)
	}
	sandbox, err := NewSandbox(s)
	if err != nil {
		fail(err)
	}
	for _, c := range s.Colliders[:min(len(s.Colliders), 3)] {
		if err := sandbox.PointAt(c.Position); err != nil {
			fail(err)
		}
		if shot, err := sandbox.Fire(); err == nil && math.IsNaN(shot.Launch.Velocity.Len()) {
			fail("a launch of NaN")
		}
		for range 10 {
			sandbox.Step()
		}
	}
	for range 10 {
		sandbox.Step()
	}
	for pose := range sandbox.Poses(1) {
		if sum := pose.Position.Len() + pose.Rotation.Len(); math.IsNaN(sum) || math.IsInf(sum, 0) {
			fail(pose)
		}
	}
}

func FuzzSceneFile(f *testing.F) {
	sample := format1Sample(f)
	f.Add([]byte(sample))
	f.Add([]byte(strings.Replace(sample, "weapon = \"g98\"\nzero = 150", "", 1)))
	f.Add([]byte(asUTF16("\uFEFF"+sphereFile+"mass = 2", false)))
	f.Add([]byte("format=1\ncollider=[{shape='box',size=[9,1,9]},{shape='box',size=[1,1,1],position=[3,1,3],mass=9}]"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Parse("fuzz.toml", data)
		if err != nil {
			if message := err.Error(); !strings.HasPrefix(message, "fuzz.toml:") || strings.ContainsFunc(message, unicode.IsControl) {
				t.Fatalf("unfit to print: %q", message)
			}
			return
		}
		requireRoundTrip(t, s)
		s.Rain.Count = min(s.Rain.Count, 200) // more is only slower
		playBriefly(t, s)
	})
}

// pushToLimits sets some of the numbers to their least, their most, or anything between.
func pushToLimits(keys []fileKey, random *rand.Rand) {
	push := func(at *float64, span valueSpan) {
		between := span.least + (span.most-span.least)*math.Pow(random.Float64(), 8)
		if choice := random.IntN(9); choice < 3 {
			*at = span.fromFile([]float64{span.least, span.most, between}[choice])
		}
	}
	for _, key := range keys {
		switch v := key.value.(type) {
		case numberValue:
			push(v.at, v.span)
		case vectorValue:
			push(&v.at[random.IntN(3)], v.span)
		}
	}
}

func TestScenesAtTheLimitsPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 3))
	for played := 0; played < 200; {
		s := New()
		for _, table := range s.fileTables() {
			pushToLimits(table.keys, random)
		}
		s.Range, s.Rain.Count, s.Shell.Explode = Range{}, random.IntN(10), random.IntN(4) == 0
		s.World.Integrator = flight.Integrator(random.IntN(3))
		s.Cannon.Mode = cannon.Mode(random.IntN(4))
		if s.Validate() != nil {
			continue
		}
		for len(s.Colliders) < 6 {
			c := NewCollider(physics.Shape{Kind: shapeKinds[random.IntN(5)], Size: mgl64.Vec3{2, 2, 2}, Radius: 1, Height: 2, Tube: 0.5})
			c.Position = mgl64.Vec3{float64(random.IntN(3)), 0, -4} // they overlap
			pushToLimits(c.fileKeys(), random)
			if c.Path.Speed > 0 {
				c.Path.Points = []mgl64.Vec3{c.Position.Add(mgl64.Vec3{math.Pow(10, float64(4-random.IntN(16))), 0, 0})}
			}
			if c.check(keyError{}) == nil {
				s.Colliders = append(s.Colliders, c)
			}
		}
		playBriefly(t, s)
		played++
	}
}
