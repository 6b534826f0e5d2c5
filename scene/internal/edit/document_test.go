package edit

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene"
)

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
	d, err := Open(name)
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
	d.Hold(physics.Box)
	must(t, d.Place(downAt(4, 4)))
}

func requireSave(t *testing.T, d *Document, path, wantBackup string) {
	t.Helper()
	if backup, err := d.Save(path); err != nil || backup != wantBackup || d.Dirty() {
		t.Fatalf("saving gave backup %q, error %v and dirty %v; want backup %q", backup, err, d.Dirty(), wantBackup)
	}
	requireSame(t, d.Scene(), open(t, d.Name()).Scene())
}

// requireNews polls for long enough to hear any news, which must come just once.
func requireNews(t *testing.T, d *Document, want News) string {
	t.Helper()
	heard, cause := NoNews, error(nil)
	for range 4 {
		if news, err := d.Poll(); news != NoNews && heard != NoNews {
			t.Fatalf("news %d came after %d", news, heard)
		} else if news != NoNews {
			heard, cause = news, err
		}
	}
	if heard != want {
		t.Fatalf("the news is %d (%v), want %d", heard, cause, want)
	}
	return fmt.Sprint(cause)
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
	d.Undo()
	afterUndo := d.Dirty()
	d.Redo()
	afterRedo := d.Dirty()
	d.Undo()
	addBox(t, d)
	if !afterUndo || afterRedo || !d.Dirty() {
		t.Errorf("dirty is %v after undo, %v after redo and %v after another edit", afterUndo, afterRedo, d.Dirty())
	}
}

func TestABuiltInSceneSavesToAFreshName(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "my-playground.toml", "taken")
	d := open(t, "playground")
	requireNews(t, d, NoNews)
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
		if _, err := d.Save(path); err == nil || !strings.Contains(err.Error(), want) || !d.Dirty() || d.Name() != "a.toml" {
			t.Errorf("saving to %q gave %v, want %q", path, err, want)
		}
	}
	requireFolder(t, map[string]string{"a.toml": byHand})
}

func TestAFailedWriteLeavesTheOldFileWhole(t *testing.T) {
	errFull := errors.New("the disk is full")
	for failing := range 2 { // the new file, then the backup
		openByHand(t)
		writes := 0
		_, err := replaceFile("a.toml", []byte("new contents"), true, func(file *os.File, contents io.Reader) error {
			if writes++; writes <= failing {
				return writeAll(file, contents)
			}
			return errors.Join(writeAll(file, io.LimitReader(contents, 5)), errFull)
		})
		if !errors.Is(err, errFull) {
			t.Errorf("got %v", err)
		}
		requireFolder(t, map[string]string{"a.toml": byHand})
	}
}

func TestAnInterruptedSaveLeavesTheOldFileWhole(t *testing.T) {
	const variable, status = "CANNONADE_TEST_DIE_SAVING", 77
	if path := os.Getenv(variable); path != "" {
		_, _ = replaceFile(path, []byte("new contents"), false, func(file *os.File, contents io.Reader) error {
			_ = writeAll(file, io.LimitReader(contents, 5))
			os.Exit(status)
			return nil
		})
	}
	self, err := os.Executable()
	must(t, err)
	d := openByHand(t)
	child := exec.Command(self, "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), variable+"=a.toml")
	if err := child.Run(); child.ProcessState.ExitCode() != status {
		t.Fatalf("the save was not interrupted: %v", err)
	}
	requireFolder(t, map[string]string{"a.toml": byHand, ".cannonade-save.tmp": "new c"})
	requireSave(t, d, "a.toml", "a.toml.bak") // what was left behind is not in the way
}

func TestPollNoticesSavesByWriteAndByRename(t *testing.T) {
	d := openByHand(t)
	requireNews(t, d, NoNews)
	write(t, "a.toml", "format = 1\ntitle = 'one'")
	requireNews(t, d, Reloaded)

	old, err := os.Stat("a.toml")
	must(t, err)
	write(t, "a.swap", "format = 1\ntitle = 'two'")
	must(t, os.Chtimes("a.swap", old.ModTime(), old.ModTime()))
	must(t, os.Rename("a.swap", "a.toml"))
	revision := d.Revision()
	requireNews(t, d, Reloaded)
	if d.Scene().Title != "two" || d.Dirty() || d.Revision() <= revision {
		t.Errorf("the title is %q, dirty %v, revision %d", d.Scene().Title, d.Dirty(), d.Revision())
	}

	addBox(t, d)
	requireSave(t, d, "a.toml", "a.toml.bak")
	addBox(t, d)
	requireNews(t, d, NoNews)
}

func TestPollWaitsOutAFileBeingWritten(t *testing.T) {
	d := openByHand(t)
	write(t, "a.toml", "")
	if news, err := d.Poll(); news != NoNews {
		t.Fatalf("an emptied file gave %d, %v", news, err)
	}
	write(t, "a.toml", "format = 1")
	requireNews(t, d, Reloaded)
}

func TestABrokenSaveKeepsTheLastGoodScene(t *testing.T) {
	d := openByHand(t)
	write(t, "a.toml", "format = 1\ntitel = 'x'")
	if err := requireNews(t, d, Broken); !strings.HasPrefix(err, "a.toml:2: titel:") {
		t.Errorf("got %v", err)
	}
	must(t, os.Remove("a.toml"))
	if err := requireNews(t, d, Broken); !strings.Contains(err, "does not exist") {
		t.Errorf("got %v", err)
	}
	requireSame(t, editorOf(t, yard).Scene(), d.Scene())
	write(t, "a.toml", byHand)
	requireNews(t, d, Restored)
}

func TestAChangeOnDiskNeverDropsUnsavedEdits(t *testing.T) {
	const theirs = "format = 1\ntitle = 'theirs'"
	for _, takeFile := range []bool{false, true} {
		d := openByHand(t)
		addBox(t, d)
		mine := d.Scene().Clone()
		write(t, "a.toml", theirs)
		requireNews(t, d, Conflict)
		requireSame(t, mine, d.Scene())
		if takeFile {
			d.TakeFile()
			requireSame(t, editorOf(t, theirs).Scene(), d.Scene())
		}
		requireSave(t, d, "a.toml", "a.toml.bak")
		requireFolder(t, map[string]string{"a.toml": "*", "a.toml.bak": theirs})
	}
}

func TestRescueWritesANewFileEachTime(t *testing.T) {
	d := openByHand(t)
	addBox(t, d)
	for _, want := range []string{"a.recovered.toml", "a.recovered-2.toml"} {
		if path, err := d.Rescue(); err != nil || path != want {
			t.Fatalf("got %q, %v; want %s", path, err, want)
		}
		rescued, err := scene.Load(want)
		must(t, err)
		requireSame(t, d.Scene(), rescued)
	}
	requireFolder(t, map[string]string{"a.toml": byHand, "a.recovered.toml": "*", "a.recovered-2.toml": "*"})
}
