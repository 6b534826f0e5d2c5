package release

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/scene"
)

// Each released file starts, and gives every field of a Scene the values that the release
// gave it, also once it has been saved again. A field's values are stored as a digest.
func TestReleasedSceneFilesOpenWhole(t *testing.T) {
	var opened, saved []string
	for name, path := range releasedScenes(t) {
		s, err := scene.Load(path)
		must(t, err)
		_, err = scene.NewSandbox(s)
		must(t, err)
		opened = append(opened, digests(t, name, s)...)

		data, err := s.Encode()
		must(t, err)
		s, err = scene.Parse(path, data)
		must(t, err)
		saved = append(saved, digests(t, name, s)...)
	}
	Keeps(t, "testdata/scenes.txt", opened)
	Keeps(t, "testdata/scenes.txt", saved)
}

// A built-in scene may gain scenery and change its looks, but scripts aim at its colliders by name and place.
func TestReleasedTargetsKeepTheirNamesAndPlaces(t *testing.T) {
	for name, path := range releasedScenes(t) {
		builtIn := strings.TrimSuffix(filepath.Base(name), ".toml")
		if slices.Contains([]string{"format1", "format2", "every-lab-key", "starter"}, builtIn) {
			continue
		}
		released, err := scene.Load(path)
		must(t, err)
		now, err := scene.Load(builtIn)
		must(t, err)
		for _, was := range released.Colliders {
			if !slices.ContainsFunc(now.Colliders, func(c scene.Collider) bool { return c.Name == was.Name && c.Position == was.Position }) {
				t.Errorf("%s no longer has %q at %v", name, was.Name, was.Position)
			}
		}
	}
}

// releasedScenes maps a name such as "2/castle.toml", the second release's castle, to its path.
func releasedScenes(t *testing.T) map[string]string {
	t.Helper()
	const folder = "testdata/scenes"
	paths := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			paths[name] = filepath.Join(folder, name)
		}
		return err
	}))
	return paths
}

func digests(t *testing.T, name string, s *scene.Scene) []string {
	t.Helper()
	document, err := json.Marshal(s)
	must(t, err)
	values := map[string][]byte{}
	walkJSON(t, document, func(path string, value json.RawMessage) { values[path] = append(append(values[path], value...), ' ') })
	var lines []string
	for path, all := range values {
		lines = append(lines, fmt.Sprintf("%s %s %.4x", name, path, sha256.Sum256(all)))
	}
	return lines
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
