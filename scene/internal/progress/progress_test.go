package progress_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/cannonade3d/cannonade/scene/internal/progress"
	"github.com/cannonade3d/cannonade/scene/internal/store/disk"
)

// fresh gives the test an empty configuration folder, and returns the file's path in it.
var files disk.Store

func fresh(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, folder)
	}
	path, err := files.Own("progress.json")
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func stored(t *testing.T, contents string) string {
	t.Helper()
	path := fresh(t)
	if err := files.Write(path, []byte(contents)); err != nil {
		t.Fatal(err)
	}
	return path
}

func contentsOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func requireStars(t *testing.T, want progress.Stars) {
	t.Helper()
	if got, err := progress.Load(files); err != nil || !maps.Equal(got.Stars, want) {
		t.Fatalf("got %v, %v; want %v", got, err, want)
	}
}

func TestOnlyTheBestIsKeptInTheFormOfTheSample(t *testing.T) {
	path := fresh(t)
	requireStars(t, progress.Stars{})
	if _, err := os.Stat(filepath.Dir(path)); err == nil {
		t.Error("looking made a folder")
	}
	for _, stars := range []int{1, 3, 2} {
		if _, err := progress.Award(files, progress.Progress{Stars: progress.Stars{"ring-the-bell": stars}}); err != nil {
			t.Fatal(err)
		}
	}
	if all, err := progress.Award(files, progress.Progress{Stars: progress.Stars{"skittles": 1}}); err != nil || len(all.Stars) != 2 {
		t.Fatal(all, err)
	}
	if got := contentsOf(t, path); got != strings.ReplaceAll(contentsOf(t, "testdata/version1.json"), "\r", "") {
		t.Errorf("the file is\n%s", got)
	}
}

func TestTheSampleLoadsHoweverItIsSaved(t *testing.T) {
	sample := contentsOf(t, "testdata/version1.json")
	for _, contents := range []string{sample, "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n")} {
		stored(t, contents)
		requireStars(t, progress.Stars{"ring-the-bell": 3, "skittles": 1})
	}
}

func TestADamagedFileIsSetAsideAndNeverOverwritten(t *testing.T) {
	path := fresh(t)
	for i, damaged := range []string{
		"", "\x00\x00\x00", `{"version": 1, "stars": {"a": 3`, "null", "[]", `{"stars": {}}`, `{"version": 1}`,
		`{"version": 1, "stars": {"a": 4}}`, `{"version": 1, "stars": {"a": "3"}}`,
	} {
		if err := files.Write(path, []byte(damaged)); err != nil {
			t.Fatal(err)
		}
		won := i % 2 // half are found by a win, and half by looking
		_, err := progress.Award(files, progress.Progress{Stars: progress.Stars{"a": won}})
		if err == nil || !strings.Contains(err.Error(), "is damaged") {
			t.Fatalf("%q: %v", damaged, err)
		}
		words := strings.Fields(err.Error())
		if aside := contentsOf(t, filepath.Join(filepath.Dir(path), words[len(words)-1])); aside != damaged {
			t.Errorf("%q is kept as %q", damaged, aside)
		}
		requireStars(t, []progress.Stars{{}, {"a": 1}}[won])
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"version": 3, "stars": [5]}`
	path := stored(t, newer)
	all, err := progress.Award(files, progress.Progress{Stars: progress.Stars{"a": 2}})
	if err == nil || !strings.Contains(err.Error(), "not saved") || !strings.Contains(err.Error(), "newer") || all.Stars["a"] != 2 {
		t.Errorf("got %v, %v", all, err)
	}
	if got := contentsOf(t, path); got != newer {
		t.Errorf("it became %s", got)
	}
}

// Nothing is shared in memory, so goroutines contend for the file as windows do.
func TestWindowsAtOnceLoseNoStar(t *testing.T) {
	fresh(t)
	want := progress.Stars{}
	var windows sync.WaitGroup
	for i := range 24 {
		name := fmt.Sprint("challenge ", i)
		want[name] = 1 + i%3
		windows.Go(func() {
			if _, err := progress.Award(files, progress.Progress{Stars: progress.Stars{name: 1 + i%3}}); err != nil {
				t.Error(err)
			}
		})
	}
	windows.Wait()
	requireStars(t, want)
}

func TestAReleasedFileTakesScoresAndKeepsEveryStar(t *testing.T) {
	path := stored(t, contentsOf(t, "testdata/version1.json"))
	for _, gain := range []progress.Progress{
		{Stars: progress.Stars{"stilts": 2}, Bests: map[string]progress.Best{"stilts": {Points: 5100, Replay: "first"}}},
		{Bests: map[string]progress.Best{"stilts": {Points: 7650, Replay: "cnd1-best"}}},
		{Stars: progress.Stars{"stilts": 1, "skittles": 0}, Bests: map[string]progress.Best{"stilts": {Points: 7650, Replay: "equal"}}},
		{Spoiled: map[string]bool{"powder": true}},
	} {
		if _, err := progress.Award(files, gain); err != nil {
			t.Fatal(err)
		}
	}
	if got := contentsOf(t, path); got != strings.ReplaceAll(contentsOf(t, "testdata/version2.json"), "\r", "") {
		t.Errorf("the file is\n%s", got)
	}
	requireStars(t, progress.Stars{"ring-the-bell": 3, "skittles": 1, "stilts": 2})
}
