package prefs

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/cannonade3d/cannonade/scene/internal/store/disk"
)

var (
	fresh  = Prefs{Volume: 0.7, Shake: true, Drama: true}
	sample = Prefs{Volume: 0.35, Muted: true, Drama: true, Taught: true}
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newHome gives the test a configuration folder, and returns the file's path in it.
func newHome(t *testing.T) string {
	t.Helper()
	home := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, home)
	}
	dir, err := os.UserConfigDir()
	check(t, err)
	return filepath.Join(dir, "cannonade", "preferences.json")
}

func put(t *testing.T, path, content string) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.WriteFile(path, []byte(content), 0o600))
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func expect(t *testing.T, want Prefs) {
	t.Helper()
	if got, err := Load(disk.Store{}); got != want || err != nil {
		t.Errorf("loaded %+v, %v; want %+v", got, err, want)
	}
}

func TestFirstRunThenSave(t *testing.T) {
	path := newHome(t)
	expect(t, fresh)
	check(t, Update(disk.Store{}, func(p *Prefs) { p.Volume, p.Muted = 0.35, true }))
	check(t, Update(disk.Store{}, func(p *Prefs) { p.Shake, p.Taught = false, true }))
	expect(t, sample)
	if got, want := contents(t, path), contents(t, "testdata/version1.json"); got != want {
		t.Errorf("saved\n%s\nwant\n%s", got, want)
	}
}

func TestReadsWhatEditorsSave(t *testing.T) {
	path := newHome(t)
	clean := contents(t, "testdata/version1.json")
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	check(t, err)
	for content, want := range map[string]Prefs{
		clean: sample, "\uFEFF" + windows: sample, wide: sample,
		"": fresh, "{}": fresh, `{"volume": 0}`: {Shake: true, Drama: true},
	} {
		put(t, path, content)
		expect(t, want)
	}
}

func TestDamagedFilesAreAllKept(t *testing.T) {
	path := newHome(t)
	kept := map[string]string{}
	for content, cause := range map[string]string{
		"{\n\"muted\": true,\n}": "line 3",
		`{"volume": 0.`:          "line 1",
		"null":                   "JSON object",
		"[1]":                    "JSON object",
		"\x00\x00\x00\x00":       "not a text file",
		`{"volume": 70}`:         `"volume" must be a number from 0 to 1`,
		`{"shake": "no"}`:        `"shake" must be true or false`,
		`{"version": 0}`:         `"version"`,
	} {
		put(t, path, content)
		got, loadErr := Load(disk.Store{})
		if got != fresh {
			t.Errorf("%q loaded as %+v", content, got)
		}
		expect(t, fresh)
		put(t, path, content)
		updateErr := Update(disk.Store{}, func(p *Prefs) { p.Muted = true })
		expect(t, Prefs{Volume: 0.7, Muted: true, Shake: true, Drama: true})
		for _, err := range []error{loadErr, updateErr} {
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Fatalf("%q gave %v, want %s", content, err, cause)
			}
			_, name, _ := strings.Cut(err.Error(), "kept as ")
			kept[name] = content
		}
	}
	if len(kept) != 16 {
		t.Errorf("%d files are kept, want 16", len(kept))
	}
	for name, want := range kept {
		if got := contents(t, filepath.Join(filepath.Dir(path), name)); got != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}

func TestLaterVersionSurvivesASave(t *testing.T) {
	path := newHome(t)
	put(t, path, `{"version": 3, "volume": 0.2, "shake": "slight", "keys": {"fire": [12345678901234567890]}}`)
	expect(t, Prefs{Volume: 0.2, Shake: true, Drama: true})
	check(t, Update(disk.Store{}, func(p *Prefs) { p.Muted = true }))
	const want = `{"keys":{"fire":[12345678901234567890]},"muted":true,"shake":"slight","taught":false,"version":3,"volume":0.2}`
	if got := strings.Join(strings.Fields(contents(t, path)), ""); got != want {
		t.Errorf("saved %s, want %s", got, want)
	}
}

func TestVolumeIsStoredInRange(t *testing.T) {
	newHome(t)
	for _, step := range [][2]float64{{1.0000001, 1}, {math.NaN(), 1}, {math.Inf(-1), 0}} {
		check(t, Update(disk.Store{}, func(p *Prefs) { p.Volume = step[0] }))
		expect(t, Prefs{Volume: step[1], Shake: true, Drama: true})
	}
}

func TestUnreadableFileIsLeftAlone(t *testing.T) {
	inside := filepath.Join(newHome(t), "inside")
	put(t, inside, "mine")
	if got, err := Load(disk.Store{}); got != fresh || err == nil {
		t.Errorf("loaded %+v, %v", got, err)
	}
	if Update(disk.Store{}, func(*Prefs) {}) == nil || contents(t, inside) != "mine" {
		t.Error("a folder of the file's name was replaced")
	}
}

func TestLinkIsFollowed(t *testing.T) {
	path, target := newHome(t), filepath.Join(t.TempDir(), "mine.json")
	put(t, target, "{}")
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.Symlink(target, path))
	check(t, Update(disk.Store{}, func(p *Prefs) { *p = sample }))
	if got := contents(t, target); got != contents(t, "testdata/version1.json") {
		t.Errorf("the linked file holds %s", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{`{"volume": 0.5, "muted": null}`, `{"version": 2, "volume": 9}`, "{", "\xff\xfe{\x00}\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, err := parse(data)
		if err != nil {
			return
		}
		if v := doc.prefs.Volume; !(v >= 0 && v <= 1) {
			t.Errorf("a volume of %g", v)
		}
		saved, err := doc.encode(sample)
		check(t, err)
		if again, err := parse(saved); again.prefs != sample || err != nil {
			t.Errorf("%s reads as %+v, %v", saved, again.prefs, err)
		}
	})
}

func TestRecentFilesAreNewestFirstAndOnceEach(t *testing.T) {
	newHome(t)
	for path := range strings.FieldsSeq(`a b c d e f g h i j k C:\größe "l" e`) {
		check(t, Update(disk.Store{}, func(p *Prefs) { p.Recent = p.Recent.With(path) }))
	}
	check(t, Update(disk.Store{}, func(p *Prefs) { p.Recent = p.Recent.Without("j") }))
	want := fresh
	want.Recent = Recent{"e", `"l"`, `C:\größe`, "k", "i", "h", "g", "f", "d"}
	expect(t, want)
}
