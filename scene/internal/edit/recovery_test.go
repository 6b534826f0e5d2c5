package edit

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// keep runs an autosaver once at a time, and waits for any write that it starts.
func keep(a *Autosaver, d *Document, now time.Time) error {
	if err := a.Update(d, now); err != nil || a.writing == nil {
		return err
	}
	a.writing <- <-a.writing
	return a.Update(d, now)
}

// The time at which the tests' windows open.
var start = time.Unix(1e9, 0)

func requireEmpty(t *testing.T, folder string) {
	t.Helper()
	if entries, _ := os.ReadDir(folder); len(entries) > 0 {
		t.Fatalf("the recovery folder holds %v", entries)
	}
}

// leaveEdits ends a window with a box unsaved, and returns its scene.
func leaveEdits(t *testing.T, d *Document) *file.Scene {
	t.Helper()
	addBox(t, d)
	must(t, new(Autosaver).Flush(d))
	return d.Scene()
}

func restore(t *testing.T, offer *Offer) *Document {
	t.Helper()
	if offer == nil {
		t.Fatal("nothing is offered")
	}
	d, err := offer.Restore()
	must(t, err)
	return d
}

func TestEditsSurviveAKill(t *testing.T) {
	const variable = "CANNONADE_TEST_RECOVERY_FOLDER"
	if folder := os.Getenv(variable); folder != "" {
		recoverIn(folder)
		d := open(t, "a.toml")
		addBox(t, d)
		must(t, keep(new(Autosaver), d, start))
		defer d.recovery.release()
		fmt.Println("kept")
		time.Sleep(time.Minute)
	}
	self, err := os.Executable()
	must(t, err)
	d, folder := openByHand(t), recoverIn(t.TempDir())
	child := exec.CommandContext(t.Context(), self, "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), variable+"="+folder)
	output, err := child.StdoutPipe()
	must(t, err)
	must(t, child.Start())
	if line, err := bufio.NewReader(output).ReadString('\n'); line != "kept\n" {
		t.Fatalf("the other window says %q (%v)", line, err)
	}
	if d.Offer() != nil {
		t.Error("the edits of a running window are offered")
	}
	must(t, child.Process.Kill())
	_ = child.Wait() // its error is the kill

	back, a := restore(t, d.Offer()), new(Autosaver)
	must(t, a.Update(back, start))
	addBox(t, d)
	requireSame(t, d.Scene(), back.Scene())
	if !back.History.Dirty() || back.Name() != "a.toml" {
		t.Errorf("%s is restored, and dirty is %v", back.Name(), back.History.Dirty())
	}
	requireFolder(t, map[string]string{"a.toml": byHand})
	requireSave(t, back, "a.toml", "a.toml.bak")
	must(t, a.Update(back, start))
	requireEmpty(t, folder)
}

func TestABurstOfEditsIsKeptTwiceASecond(t *testing.T) {
	recoverIn(t.TempDir())
	d, a := open(t, "playground"), new(Autosaver)
	before := len(d.Scene().Colliders)
	for tenth := range 12 {
		addBox(t, d)
		must(t, keep(a, d, start.Add(time.Duration(tenth)*time.Second/10)))
		kept, err := file.Load(d.recovery.path)
		must(t, err)
		if got, want := len(kept.Colliders)-before, tenth/5*5+1; got != want {
			t.Fatalf("after %d tenths of a second %d boxes are kept, want %d", tenth, got, want)
		}
	}
	must(t, a.Flush(nil))
}

func TestGivingUpEditsRemovesTheRecoveryFile(t *testing.T) {
	for name, giveUp := range map[string]func(*Autosaver, *Document) error{
		"undo":          func(a *Autosaver, d *Document) error { return errors.Join(d.Do(Undo), a.Update(d, start)) },
		"another scene": func(a *Autosaver, _ *Document) error { return a.Update(New(files), start) },
		"quit":          func(a *Autosaver, _ *Document) error { return a.Flush(nil) },
	} {
		t.Run(name, func(t *testing.T) {
			folder, d, a := recoverIn(t.TempDir()), open(t, "playground"), new(Autosaver)
			addBox(t, d)
			must(t, a.Update(d, start)) // the write is under way
			must(t, giveUp(a, d))
			requireEmpty(t, folder)
		})
	}
}

func TestTwoWindowsKeepTheirOwnEdits(t *testing.T) {
	d, folder := openByHand(t), recoverIn(t.TempDir())
	one, other := open(t, "a.toml"), open(t, "a.toml")
	addBox(t, other)
	want := map[int]bool{len(leaveEdits(t, one).Colliders): true, len(leaveEdits(t, other).Colliders): true}

	for _, offer := range []*Offer{d.Offer(), d.Offer()} {
		delete(want, len(restore(t, offer).Scene().Colliders))
		if d.Offer() != nil {
			t.Error("edits are offered twice")
		}
		offer.Discard()
	}
	if len(want) > 0 {
		t.Errorf("never offered: the scenes with %v colliders", want)
	}
	requireEmpty(t, folder)
}

func TestEditsAreOfferedFromAnyFolderAndTheOpenScenesFirst(t *testing.T) {
	recoverIn(t.TempDir())
	mine := leaveEdits(t, openByHand(t))
	path := files.Abs("a.toml")
	leaveEdits(t, open(t, "Castle"))
	t.Chdir(t.TempDir())

	for _, name := range []string{"castle", path, "castle"} {
		offer := open(t, name).Offer()
		if offer == nil || offer.Name != name {
			t.Fatalf("%s is offered %+v", name, offer)
		}
		offer.Later()
	}
	open(t, "castle").Offer().Discard()
	offer := open(t, "castle").Offer()
	requireSame(t, mine, restore(t, offer).Scene())
	offer.Discard()
}

func TestRestoredEditsDoNotSilentlyReplaceALaterSave(t *testing.T) {
	recoverIn(t.TempDir())
	d := openByHand(t)
	requireSave(t, d, "a.toml", "a.toml.bak")
	leaveEdits(t, open(t, "a.toml"))
	addBox(t, d)
	addBox(t, d)
	requireSave(t, d, "a.toml", "")

	offer := d.Offer()
	requireSave(t, restore(t, offer), "a.toml", "a.toml.2.bak")
	requireSame(t, d.Scene(), open(t, "a.toml.2.bak").Scene())
	offer.Discard()
}

func TestAStoredRecoveryFileOpensThoughItsSceneIsGone(t *testing.T) {
	folder := recoverIn(t.TempDir())
	must(t, os.CopyFS(folder, os.DirFS("testdata")))
	write(t, filepath.Join(folder, "notes.toml"), "not one of ours")
	offer := open(t, "playground").Offer()
	if d := restore(t, offer); d.Name() != `gone/my "yard".toml` || d.Scene().Title != "Recovered" {
		t.Errorf("%s is restored as %+v", d.Name(), d.Scene())
	}
	offer.Later()
}

func TestARecoveryFileThatCannotBeWrittenIsReportedOnce(t *testing.T) {
	recoverIn("a.toml/recovery")
	d, a := openByHand(t), new(Autosaver)
	addBox(t, d)
	requireError(t, keep(a, d, start), "would not survive a crash")
	addBox(t, d)
	must(t, keep(a, d, start.Add(time.Second)))
}
