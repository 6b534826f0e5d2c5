package edit

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
)

// window is a frame loop that sleeps until its reloader wakes it.
type window struct {
	Reloader
	t        *testing.T
	document *Document
	woken    chan struct{}
}

func newWindow(t *testing.T, d *Document) *window {
	t.Helper()
	w := &window{t: t, document: d, woken: make(chan struct{}, 100)}
	w.Wake = func() { w.woken <- struct{}{} }
	t.Cleanup(w.Stop)
	w.requireNoNews()
	return w
}

func (w *window) requireNoNews() {
	w.t.Helper()
	if news, err := w.Update(w.document); news != NoNews {
		w.t.Fatalf("the news is %d (%v)", news, err)
	}
}

func (w *window) sleep() {
	w.t.Helper()
	select {
	case <-w.woken:
	case <-time.After(20 * time.Second):
		w.t.Fatal("the window was never woken")
	}
}

// awaitNews returns the text of the error that came with the next news.
func (w *window) awaitNews(want News) string {
	w.t.Helper()
	for {
		w.sleep()
		if news, err := w.Update(w.document); news == want {
			return fmt.Sprint(err)
		} else if news != NoNews {
			w.t.Fatalf("the news is %d (%v), want %d", news, err, want)
		}
	}
}

func TestSavesByWriteAndByRenameAreNoticed(t *testing.T) {
	d := openByHand(t)
	w := newWindow(t, d)
	write(t, "a.toml", "format = 1\ntitle = 'one'")
	w.awaitNews(Reloaded)

	write(t, "a.swap", "format = 1\ntitle = 'two'")
	must(t, os.Rename("a.swap", "a.toml"))
	revision := d.Model.Revision()
	w.awaitNews(Reloaded)
	if d.Scene().Title != "two" || d.History.Dirty() || d.Model.Revision() <= revision {
		t.Errorf("the title is %q, dirty %v, revision %d", d.Scene().Title, d.History.Dirty(), d.Model.Revision())
	}

	addBox(t, d)
	requireSave(t, d, "a.toml", "a.toml.bak")
	addBox(t, d)
	w.sleep()
	w.requireNoNews() // its own save is none

	must(t, os.Mkdir("other", 0o700))
	requireSave(t, d, "other/b.toml", "")
	w.requireNoNews()
	write(t, "other/b.toml", byHand)
	w.awaitNews(Reloaded)
}

func TestASaveBeforeTheWatchBeginsIsNoticed(t *testing.T) {
	d := openByHand(t)
	write(t, "a.toml", "format = 1")
	r := Reloader{Wake: func() {}}
	defer r.Stop()
	if news, err := r.Update(d); news != Reloaded {
		t.Errorf("the news is %d (%v)", news, err)
	}
}

func TestAFileIsFollowedThroughALinkAndIntoANewFolder(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links")
	}
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("real", 0o700))
	write(t, "real/a.toml", byHand)
	must(t, os.Symlink("real/a.toml", "link.toml"))
	w := newWindow(t, open(t, "link.toml"))
	write(t, "real/a.toml", "format = 1")
	w.awaitNews(Reloaded)
	must(t, os.RemoveAll("real"))
	w.awaitNews(Broken)
	must(t, os.Mkdir("real", 0o700))
	write(t, "real/a.toml", byHand)
	w.awaitNews(Reloaded)
	write(t, "real/a.toml", "format = 1")
	w.awaitNews(Reloaded)
}

func TestABrokenSaveKeepsTheLastGoodScene(t *testing.T) {
	d := openByHand(t)
	w := newWindow(t, d)
	write(t, "a.toml", "format = 1\ntitel = 'x'")
	if err := w.awaitNews(Broken); !strings.HasPrefix(err, "a.toml:2: titel:") {
		t.Errorf("got %v", err)
	}
	must(t, os.Remove("a.toml"))
	if err := w.awaitNews(Broken); !strings.Contains(err, "does not exist") {
		t.Errorf("got %v", err)
	}
	requireSame(t, editorOf(t, yard).Scene(), d.Scene())
	write(t, "a.toml", byHand)
	w.awaitNews(Restored)
}

func TestAChangeOnDiskNeverDropsUnsavedEdits(t *testing.T) {
	const theirs = "format = 1\ntitle = 'theirs'"
	for _, takeFile := range []bool{false, true} {
		d := openByHand(t)
		w := newWindow(t, d)
		addBox(t, d)
		mine := d.Scene().Clone()
		write(t, "a.toml", theirs)
		w.awaitNews(Conflict)
		write(t, "a.toml", theirs)
		w.sleep()
		w.requireNoNews() // it asks once
		requireSame(t, mine, d.Scene())
		if takeFile {
			d.TakeFile()
			requireSame(t, editorOf(t, theirs).Scene(), d.Scene())
		}
		requireSave(t, d, "a.toml", "a.toml.bak")
		requireFolder(t, map[string]string{"a.toml": "*", "a.toml.bak": theirs})
	}
}
