package edit

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/store/disk"
)

// desk is the disk with a recovery folder of its own.
type desk struct {
	disk.Store
	recovery string
}

func (d desk) Recovery() string { return d.recovery }

// files is what the tests' documents are kept in. Each test that needs one sets its recovery folder.
var files = &desk{}

func recoverIn(folder string) string {
	files.recovery = folder
	return folder
}

const byHand = "# my notes\n" + yard

func write(t *testing.T, path, contents string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(contents), 0o600))
}

// requireFolder checks all that the current folder holds; "*" stands for any contents.
func requireFolder(t *testing.T, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(".")
	must(t, err)
	if len(entries) != len(want) {
		t.Fatalf("the folder holds %v, want %d files", entries, len(want))
	}
	for name, contents := range want {
		if got, err := os.ReadFile(name); err != nil || contents != "*" && string(got) != contents {
			t.Fatalf("%s holds %q (%v), want %q", name, got, err, contents)
		}
	}
}

func open(t *testing.T, name string) *Document {
	t.Helper()
	d, err := Open(files, name)
	must(t, err)
	return d
}

// openByHand opens a.toml, alone in a new current folder.
func openByHand(t *testing.T) *Document {
	t.Helper()
	t.Chdir(t.TempDir())
	write(t, "a.toml", byHand)
	return open(t, "a.toml")
}

func addBox(t *testing.T, d *Document) {
	t.Helper()
	do(t, d.Editor, Hold(physics.Box))
	do(t, d.Editor, click(downAt(4, 4)))
}

func requireSave(t *testing.T, d *Document, path, wantBackup string) {
	t.Helper()
	if backup, err := d.Save(path); err != nil || backup != wantBackup || d.History.Dirty() {
		t.Fatalf("saving gave backup %q, error %v and dirty %v; want backup %q", backup, err, d.History.Dirty(), wantBackup)
	}
	requireSame(t, d.Scene(), open(t, d.Name()).Scene())
}

func TestOnlyOtherPeoplesWorkIsBackedUp(t *testing.T) {
	d := openByHand(t)
	addBox(t, d)
	requireSave(t, d, "a.toml", "a.toml.bak")
	addBox(t, d)
	requireSave(t, d, "a.toml", "")
	d = open(t, "a.toml")
	addBox(t, d)
	requireSave(t, d, "a.toml", "")

	write(t, "a.toml", "changed on disk, unnoticed")
	requireSave(t, d, "a.toml", "a.toml.2.bak")
	write(t, "b.toml", "another file")
	requireSave(t, d, "b", "b.toml.bak")
	requireFolder(t, map[string]string{
		"a.toml": "*", "a.toml.bak": byHand, "a.toml.2.bak": "changed on disk, unnoticed", "b.toml": "*", "b.toml.bak": "another file",
	})

	saved, err := os.ReadFile("b.toml")
	must(t, err)
	write(t, "b.toml", string(saved)+"# a note added to a saved file\n")
	requireSave(t, open(t, "b.toml"), "b.toml", "b.toml.2.bak")
}

func TestDirtyCountsFromTheLastSave(t *testing.T) {
	d := openByHand(t)
	addBox(t, d)
	requireSave(t, d, "a.toml", "a.toml.bak")
	do(t, d.Editor, Undo)
	afterUndo := d.History.Dirty()
	do(t, d.Editor, Redo)
	afterRedo := d.History.Dirty()
	do(t, d.Editor, Undo)
	addBox(t, d)
	if !afterUndo || afterRedo || !d.History.Dirty() {
		t.Errorf("dirty is %v after undo, %v after redo and %v after another edit", afterUndo, afterRedo, d.History.Dirty())
	}
}

func TestABuiltInSceneSavesToAFreshName(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "my-playground.toml", "taken")
	d := open(t, "playground")
	requireSave(t, d, d.SavePath(), "")
	requireSave(t, open(t, "playground"), "playground", "")
	requireFolder(t, map[string]string{"my-playground.toml": "taken", "my-playground-2.toml": "*", "playground.toml": "*"})
}

func TestSavingKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links and modes")
	}
	openByHand(t)
	must(t, os.Chmod("a.toml", 0o662))
	must(t, os.Mkdir("links", 0o700))
	must(t, os.Symlink("../a.toml", "links/b.toml"))
	d := open(t, "links/b.toml")
	addBox(t, d)
	requireSave(t, d, d.SavePath(), "a.toml.bak")
	requireSame(t, d.Scene(), open(t, "a.toml").Scene())
	info, err := os.Stat("a.toml")
	must(t, err)
	if _, err := os.Readlink("links/b.toml"); err != nil || info.Mode() != 0o662 {
		t.Errorf("the link gives %v, and the mode is %v", err, info.Mode())
	}
}

func TestARefusedSaveKeepsTheFileAndTheEdits(t *testing.T) {
	d := openByHand(t)
	addBox(t, d)
	must(t, os.Chmod("a.toml", 0o400))
	folder := filepath.Join(t.TempDir(), "folder.toml")
	must(t, os.Mkdir(folder, 0o700))
	for path, want := range map[string]string{
		"a.toml": "read-only", "gone/a.toml": `the folder "gone" does not exist`, folder: "not an ordinary file", " ": "needs a name",
	} {
		if _, err := d.Save(path); err == nil || !strings.Contains(err.Error(), want) || !d.History.Dirty() || d.Name() != "a.toml" {
			t.Errorf("saving to %q gave %v, want %q", path, err, want)
		}
	}
	requireFolder(t, map[string]string{"a.toml": byHand})
}

func TestRescueWritesANewFileEachTime(t *testing.T) {
	d := openByHand(t)
	addBox(t, d)
	for _, want := range []string{"a.recovered.toml", "a.recovered-2.toml"} {
		if path, err := d.Rescue(); err != nil || path != want {
			t.Fatalf("got %q, %v; want %s", path, err, want)
		}
		rescued, err := file.Load(want)
		must(t, err)
		requireSame(t, d.Scene(), rescued)
	}
	requireFolder(t, map[string]string{"a.toml": byHand, "a.recovered.toml": "*", "a.recovered-2.toml": "*"})
}
