package audio

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// inOwnProcess runs the test again with ALSA set up by config alone, to see what it
// prints on standard error. It reports whether this is that process.
func inOwnProcess(t *testing.T, config string) bool {
	t.Helper()
	if os.Getenv("CANNONADE_AUDIO_TEST") != "" {
		return true
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "alsa.conf"), []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	var complaints strings.Builder
	cmd := exec.Command(self, "-test.run=^"+t.Name()+"$", "-test.timeout=1m")
	cmd.Env = append(os.Environ(), "CANNONADE_AUDIO_TEST=1", "ALSA_CONFIG_PATH="+filepath.Join(dir, "alsa.conf"))
	cmd.Stderr = &complaints
	if out, err := cmd.Output(); err != nil || complaints.Len() > 0 {
		t.Errorf("%v\n%s\nstandard error: %s", err, out, &complaints)
	}
	return false
}

func TestNoDeviceIsQuiet(t *testing.T) {
	if !inOwnProcess(t, "") {
		return
	}
	p := Open()
	defer p.Close()
	if _, err := openDevice(io.MultiReader()); err == nil {
		t.Error("found a device")
	}
	p.Play(Sound{Kind: Chime}, ear)
}

func TestDeviceTakesSoundsAfterReopening(t *testing.T) {
	if !inOwnProcess(t, "pcm.default { type null }") {
		return
	}
	for range 2 {
		p := Open()
		for !p.live.Load() {
			time.Sleep(time.Millisecond)
		}
		p.Play(Sound{Kind: Tumble, Speed: 4}, ear)
		for p.mixer.quietFrames() == 0 {
			time.Sleep(time.Millisecond)
		}
		p.Close()
	}
}

func TestADeviceThatComesLaterIsFound(t *testing.T) {
	if !inOwnProcess(t, "") {
		return
	}
	p := Open()
	defer p.Close()
	await := func(want News) {
		for p.News() != want {
			p.Play(Sound{Kind: Chime}, ear)
			time.Sleep(10 * time.Millisecond)
		}
	}
	await(Absent)
	// ALSA reads its file again once that has another inode.
	path := os.Getenv("ALSA_CONFIG_PATH")
	if err := errors.Join(os.WriteFile(path+".new", []byte("pcm.default { type null }"), 0o600), os.Rename(path+".new", path)); err != nil {
		t.Fatal(err)
	}
	await(Found)
}
