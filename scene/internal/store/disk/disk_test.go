package disk

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// oldFile makes a.toml, alone in a new current folder.
func oldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("a.toml", []byte("old"), 0o600))
}

func requireOnly(t *testing.T, contents string) {
	t.Helper()
	names, _ := Store{}.List(".")
	if got, err := os.ReadFile("a.toml"); string(got) != contents || len(names) != 1 {
		t.Fatalf("the file holds %q (%v), among %q", got, err, names)
	}
}

func TestAFailedWriteLeavesTheOldFileWholeAndNothingElse(t *testing.T) {
	oldFile(t)
	full := errors.New("the disk is full")
	halfway := func() io.Reader { return io.MultiReader(strings.NewReader("new c"), iotest.ErrReader(full)) }
	for _, err := range []error{replace("a.toml", 0o600, halfway()), create("new.toml", 0o600, halfway())} {
		if !errors.Is(err, full) {
			t.Errorf("got %v", err)
		}
	}
	requireOnly(t, "old")
}

// Windows will not replace a file that is open; other systems do.
func TestSavingOverAFileThatIsHeldOpen(t *testing.T) {
	oldFile(t)
	held, err := os.Open("a.toml")
	must(t, err)
	if runtime.GOOS == "windows" {
		if _, err := (Store{}).Save("a.toml", []byte("new"), true); !errors.Is(err, errHeldOpen) {
			t.Errorf("got %v", err)
		}
		requireOnly(t, "old")
	}
	closed := make(chan error)
	time.AfterFunc(50*time.Millisecond, func() { closed <- held.Close() }) // as a virus scanner lets go
	_, err = Store{}.Save("a.toml", []byte("new"), false)
	must(t, errors.Join(err, <-closed))
	requireOnly(t, "new")
}

func TestAHardLinkKeepsTheOldContents(t *testing.T) {
	oldFile(t)
	must(t, os.Link("a.toml", "b.toml"))
	_, err := Store{}.Save("b.toml", []byte("new"), false)
	must(t, errors.Join(err, os.Remove("b.toml")))
	requireOnly(t, "old")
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
		_ = replace(path, 0o600, io.MultiReader(strings.NewReader("new c"), fatalReader(status)))
	}
	self, err := os.Executable()
	must(t, err)
	oldFile(t)
	child := exec.Command(self, "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), variable+"=a.toml")
	if err := child.Run(); child.ProcessState.ExitCode() != status {
		t.Fatalf("the save was not interrupted: %v", err)
	}
	if got, err := os.ReadFile("a.toml"); string(got) != "old" {
		t.Fatalf("the file holds %q (%v)", got, err)
	}
	_, err = Store{}.Save("a.toml", []byte("new"), false) // what was left behind is not in the way
	must(t, err)
}

// A Mac may report a name with its accents apart, whichever way it was typed.
func TestAWatchKnowsANameHoweverItIsSpeltAndOutlastsEachSave(t *testing.T) {
	t.Chdir(t.TempDir())
	changes := make(chan struct{}, 100)
	stop, err := Store{}.Watch("Ch\u00e2teau.toml", func() { changes <- struct{}{} })
	must(t, err)
	defer stop()
	for save := range 3 {
		must(t, Store{}.Write("cha\u0302teau.toml", nil))
		select {
		case <-changes:
		case <-time.After(20 * time.Second):
			t.Fatalf("save %d was never noticed", save)
		}
	}
}
