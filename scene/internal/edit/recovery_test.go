package edit

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// awaitKept runs the loop until the recovery file has every edit.
func (w *window) awaitKept() {
	w.t.Helper()
	for w.requireNoNews(); w.writing != nil || w.kept != w.document.Revision(); w.requireNoNews() {
		w.sleep()
	}
}

func requireEmpty(t *testing.T, folder string) {
	t.Helper()
	if entries, _ := os.ReadDir(folder); len(entries) > 0 {
		t.Fatalf("the recovery folder holds %v", entries)
	}
}

// leaveEdits ends a window with a box unsaved, and returns its scene.
func leaveEdits(t *testing.T, folder string, d *Document) *file.Scene {
	t.Helper()
	addBox(t, d)
	must(t, NewKeeper(folder, nil).Close(d))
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
		w := newWindow(t, folder, open(t, "a.toml"))
		addBox(t, w.document)
		w.awaitKept()
		fmt.Println("kept")
		time.Sleep(time.Minute)
	}
	self, err := os.Executable()
	must(t, err)
	d, folder := openByHand(t), t.TempDir()
	child := exec.CommandContext(t.Context(), self, "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), variable+"="+folder)
	output, err := child.StdoutPipe()
	must(t, err)
	must(t, child.Start())
	if line, err := bufio.NewReader(output).ReadString('\n'); line != "kept\n" {
		t.Fatalf("the other window says %q (%v)", line, err)
	}
	w := newWindow(t, folder, d)
	if w.Offer(d) != nil {
		t.Error("the edits of a running window are offered")
	}
	must(t, child.Process.Kill())
	_ = child.Wait() // its error is the kill

	w.document = restore(t, w.Offer(d))
	w.requireNoNews()
	addBox(t, d)
	requireSame(t, d.Scene(), w.document.Scene())
	if !w.document.Dirty() || w.document.Name() != "a.toml" {
		t.Errorf("%s is restored, and dirty is %v", w.document.Name(), w.document.Dirty())
	}
	requireFolder(t, map[string]string{"a.toml": byHand})
	requireSave(t, w.document, "a.toml", "a.toml.bak")
	w.requireNoNews()
	requireEmpty(t, folder)
}

// The clock is synctest's, so this is not a timed test.
func TestTheLastOfABurstOfEditsIsKeptWithinTwoSeconds(t *testing.T) {
	folder := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		w := newWindow(t, folder, open(t, "playground"))
		for range 5 {
			addBox(t, w.document)
			w.requireNoNews()
		}
		edited := time.Now()
		w.awaitKept()
		kept, err := file.Load(w.document.recovery.path)
		must(t, err)
		requireSame(t, w.document.Scene(), kept)
		if took := time.Since(edited); took > 2*time.Second {
			t.Errorf("it took %v", took)
		}
	})
}

func TestGivingUpEditsRemovesTheRecoveryFile(t *testing.T) {
	for name, giveUp := range map[string]func(*window){
		"undo":          func(w *window) { w.document.Undo(); w.requireNoNews() },
		"another scene": func(w *window) { w.document = open(t, "playground"); w.requireNoNews() },
		"quit":          func(w *window) { must(t, w.Close(nil)) },
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			w := newWindow(t, folder, open(t, "playground"))
			addBox(t, w.document)
			w.requireNoNews() // the write is under way
			giveUp(w)
			requireEmpty(t, folder)
		})
	}
}

func TestTwoWindowsKeepTheirOwnEdits(t *testing.T) {
	d, folder := openByHand(t), t.TempDir()
	one, other := open(t, "a.toml"), open(t, "a.toml")
	addBox(t, other)
	want := map[int]bool{len(leaveEdits(t, folder, one).Colliders): true, len(leaveEdits(t, folder, other).Colliders): true}

	k := NewKeeper(folder, nil)
	for _, offer := range []*Offer{k.Offer(d), k.Offer(d)} {
		delete(want, len(restore(t, offer).Scene().Colliders))
		if k.Offer(d) != nil {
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
	folder := t.TempDir()
	mine := leaveEdits(t, folder, openByHand(t))
	path := fullName("a.toml")
	leaveEdits(t, folder, open(t, "Castle"))
	t.Chdir(t.TempDir())

	k := NewKeeper(folder, nil)
	for _, name := range []string{"castle", path, "castle"} {
		offer := k.Offer(open(t, name))
		if offer == nil || offer.Name != name {
			t.Fatalf("%s is offered %+v", name, offer)
		}
		offer.Later()
	}
	k.Offer(open(t, "castle")).Discard()
	offer := k.Offer(open(t, "castle"))
	requireSame(t, mine, restore(t, offer).Scene())
	offer.Discard()
}

func TestRestoredEditsDoNotSilentlyReplaceALaterSave(t *testing.T) {
	d, folder := openByHand(t), t.TempDir()
	requireSave(t, d, "a.toml", "a.toml.bak")
	leaveEdits(t, folder, open(t, "a.toml"))
	addBox(t, d)
	addBox(t, d)
	requireSave(t, d, "a.toml", "")

	offer := NewKeeper(folder, nil).Offer(d)
	requireSave(t, restore(t, offer), "a.toml", "a.toml.2.bak")
	requireSame(t, d.Scene(), open(t, "a.toml.2.bak").Scene())
	offer.Discard()
}

func TestAStoredRecoveryFileOpensThoughItsSceneIsGone(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata")))
	write(t, filepath.Join(folder, "notes.toml"), "not one of ours")
	offer := NewKeeper(folder, nil).Offer(open(t, "playground"))
	if d := restore(t, offer); d.Name() != `gone/my "yard".toml` || d.Scene().Title != "Recovered" {
		t.Errorf("%s is restored as %+v", d.Name(), d.Scene())
	}
	offer.Later()
}

func TestARecoveryFileThatCannotBeWrittenIsReportedOnce(t *testing.T) {
	d := openByHand(t)
	w := newWindow(t, "a.toml/recovery", d)
	addBox(t, d)
	w.requireNoNews()
	if err := w.awaitNews(Warning); !strings.Contains(err, "would not survive a crash") {
		t.Errorf("got %v", err)
	}
	addBox(t, d)
	w.awaitKept()
}
