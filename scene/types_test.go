package scene_test

import (
	"bytes"
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// twins are the public types that are converted whole. All others are inside these.
var twins = [][2]reflect.Type{
	{reflect.TypeFor[scene.Scene](), reflect.TypeFor[file.Scene]()},
	{reflect.TypeFor[scene.Settings](), reflect.TypeFor[sim.Settings]()},
	{reflect.TypeFor[scene.Impact](), reflect.TypeFor[sim.Impact]()},
	{reflect.TypeFor[scene.Mark](), reflect.TypeFor[sim.Mark]()},
	{reflect.TypeFor[scene.Aim](), reflect.TypeFor[aim.Aim]()},
	{reflect.TypeFor[scene.Shot](), reflect.TypeFor[sandbox.Shot]()},
}

// layout spells a type out, without the names of this module's own types.
func layout(t reflect.Type) string {
	switch {
	case t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice:
		return t.Kind().String() + " " + layout(t.Elem())
	case !strings.Contains(t.PkgPath(), "cannonade/scene"):
		return t.String()
	case t.Kind() != reflect.Struct:
		return t.Kind().String()
	}
	text := "{\n"
	for field := range t.Fields() {
		if field.Name != "Piece" || field.Index[0] < t.NumField()-1 { // inside, a piece is an entity of its own
			text += fmt.Sprintln(field.Name, field.Anonymous, layout(field.Type), field.Tag)
		}
	}
	return text + "}"
}

func TestEachPublicTypeHasTheFieldsOfItsTwin(t *testing.T) {
	for _, pair := range twins {
		if public, internal := layout(pair[0]), layout(pair[1]); public != internal {
			t.Errorf("%v is %s\nbut %v is %s", pair[0], public, pair[1], internal)
		}
	}
	if got := fmt.Sprint(scene.Plain, scene.Grid, scene.Target, scene.Stone, scene.Wood, scene.Iron, scene.Grass, scene.Hit, scene.Pass, scene.Topple, scene.Inside); got != "plain grid target stone wood iron grass hit pass topple inside" {
		t.Errorf("the constants are %s", got)
	}
}

func TestASceneComesThroughTheFrontWhole(t *testing.T) {
	paths, err := filepath.Glob("internal/file/testdata/*.toml")
	must(t, err)
	for _, path := range append(paths, "castle", "range", "siege") {
		public, err := scene.Load(path)
		must(t, err)
		internal, err := file.Load(path)
		must(t, err)
		got, err := public.Clone().Encode()
		must(t, err)
		if want, _ := internal.Encode(); !bytes.Equal(got, want) {
			t.Errorf("%s became\n%s", path, got)
		}
	}
}

// go doc shows the fields of a struct only where it is declared, and not through an alias or another type's name.
func TestEveryPublicTypeIsDeclaredWhereItIsDocumented(t *testing.T) {
	for _, folder := range []string{".", "./challenge"} {
		text, err := exec.CommandContext(t.Context(), "go", "doc", "-all", folder).Output()
		must(t, err)
		for _, hidden := range regexp.MustCompile(`(?m)^\s*type \w+ (=.*|\w+\.\w+)$`).FindAll(text, -1) {
			t.Errorf("go doc %s shows only %s", folder, hidden)
		}
		if folder == "." && !regexp.MustCompile(`type Collider struct \{[^}]*Mass +float64 +// kg`).Match(text) {
			t.Error("go doc does not show a collider's mass")
		}
	}
}

func TestATrackThatIsHeldGoesOnGrowing(t *testing.T) {
	s := run(t, flatGround)
	fire(t, s, vec{0, 0, -30})
	track := s.Tracks()[0]
	if wait(s, 1); math.Abs(track.Duration()-1) > 1e-9 || s.Tracks()[0] != track {
		t.Errorf("it has %g s", track.Duration())
	}
}

func TestAnEmptySandboxCanBeRestored(t *testing.T) {
	var s scene.Sandbox
	s.Restore(run(t, flatGround))
	if shot := fire(t, &s, vec{0, 0, -9}); shot.Status != scene.OnTarget {
		t.Errorf("%+v", shot)
	}
}
