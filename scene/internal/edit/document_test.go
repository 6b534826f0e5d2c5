package edit

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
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

func TestAFailedWriteLeavesTheOldFileWholeAndNothingElse(t *testing.T) {
	openByHand(t)
	for _, path := range []string{"a.toml", "new.toml"} {
		halfway := io.MultiReader(strings.NewReader("new c"), iotest.ErrReader(errors.New("the disk is full")))
		if _, err := replaceFile(path, halfway, true); err == nil || err.Error() != "the disk is full" {
			t.Errorf("%s: got %v", path, err)
		}
		requireFolder(t, map[string]string{"a.toml": byHand})
	}
}

// Windows will not replace a file that is open; other systems do.
func TestSavingOverAFileThatIsHeldOpen(t *testing.T) {
	d := openByHand(t)
	addBox(t, d)
	held, err := os.Open("a.toml")
	must(t, err)
	if runtime.GOOS == "windows" {
		if _, err := d.Save("a.toml"); !errors.Is(err, errHeldOpen) || !d.Dirty() {
			t.Errorf("got %v", err)
		}
		requireFolder(t, map[string]string{"a.toml": byHand})
		must(t, held.Close())
	} else {
		defer func() { must(t, held.Close()) }()
	}
	requireSave(t, d, "a.toml", "a.toml.bak")
}

// fatalReader ends the program with its status.
type fatalReader int

func (status fatalReader) Read([]byte) (int, error) {
	os.Exit(int(status))
	return 0, nil
}

func TestAnInterruptedSaveLeavesTheOldFileWhole(t *testing.T) {
	const variable, status = "CANNONADE_TEST_DIE_SAVING", 77
	if path := os.Getenv(variable); path != "" {
		_, _ = replaceFile(path, io.MultiReader(strings.NewReader("new c"), fatalReader(status)), false)
	}
	self, err := os.Executable()
	must(t, err)
	d := openByHand(t)
	child := exec.Command(self, "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), variable+"=a.toml")
	if err := child.Run(); child.ProcessState.ExitCode() != status {
		t.Fatalf("the save was not interrupted: %v", err)
	}
	if got, err := os.ReadFile("a.toml"); string(got) != byHand {
		t.Fatalf("the file holds %q (%v)", got, err)
	}
	requireSave(t, d, "a.toml", "a.toml.bak") // what was left behind is not in the way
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
