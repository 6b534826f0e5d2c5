package file_test

import (
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"unicode"

	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// playBriefly aims at some colliders, fires and steps. Refusing a shot is allowed; a NaN is not.
func playBriefly(t *testing.T, s *file.Scene) {
	t.Helper()
	fail := func(what any) {
		data, _ := s.Encode()
		t.Fatalf("%v in\n%s", what, data)
	}
	box, err := sandbox.New(s, 1)
	if err != nil {
		fail(err)
	}
	for _, c := range s.Colliders[:min(len(s.Colliders), 3)] {
		if err := box.Aimer.PointAt(c.Position); err != nil {
			fail(err)
		}
		if shot, err := box.Fire(); err == nil && math.IsNaN(shot.Launch.Velocity.Len()) {
			fail("a launch of NaN")
		}
		for range 10 {
			box.Sim.Step()
		}
	}
	for range 10 {
		box.Sim.Step()
	}
	for pose := range box.Sim.Poses(1) {
		if sum := pose.Position.Len() + pose.Rotation.Len(); math.IsNaN(sum) || math.IsInf(sum, 0) {
			fail(pose)
		}
	}
}

func FuzzSceneFile(f *testing.F) {
	sample := file.Sample(f, 1)
	f.Add([]byte(sample))
	f.Add([]byte(strings.Replace(sample, "weapon = \"g98\"\nzero = 150", "", 1)))
	f.Add([]byte(file.AsUTF16("\uFEFF"+sample, false)))
	f.Add([]byte("format=1\ncollider=[{shape='box',size=[9,1,9]},{shape='box',size=[1,1,1],position=[3,1,3],mass=9}]"))
	f.Add([]byte("format=2\ncollider=[{name='a',shape='torus',radius=2,tube=0.1,position=[0,2,-3]}]\ngoal=[{kind='pass',collider='a'}]\nsolution=[{angle=50,speed=6}]"))
	f.Add([]byte(file.Sample(f, 2)))
	f.Add([]byte(file.Sample(f, 3)))
	shapes, err := os.ReadFile("testdata/shapes.toml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add([]byte(strings.NewReplacer(`file = "models/ramp.png"`, "seed = 1", "models/", "elsewhere/").Replace(string(shapes))))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := file.ParseIn("fuzz.toml", data, nil)
		if err != nil {
			if message := err.Error(); !strings.HasPrefix(message, "fuzz.toml:") || strings.ContainsFunc(message, unicode.IsControl) {
				t.Fatalf("unfit to print: %q", message)
			}
			return
		}
		file.RequireRoundTrip(t, s)
		s.Rain.Count = min(s.Rain.Count, 200) // more is only slower
		playBriefly(t, s)
		if len(s.Solutions) > 0 && s.Solutions[len(s.Solutions)-1].Time < 5 {
			_ = session.Prove(s) // it may lose, but must end
		}
	})
}

func TestScenesAtTheLimitsPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 3))
	for range 200 {
		playBriefly(t, file.SceneAtTheLimits(random))
	}
}
