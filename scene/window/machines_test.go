package window_test

import (
	"image"
	"os/exec"
	"strings"
	"testing"
)

func TestAFrenchKeyboardDoesWhatItSays(t *testing.T) {
	d := newDesktop(t)
	d.do("key shift") // the test keyboard takes its layout only once it has been used
	if output, err := d.command("setxkbmap", "fr").CombinedOutput(); err != nil {
		t.Fatalf("setxkbmap: %v\n%s", err, output)
	}
	g := d.play("--size", "640x400")
	// By X's key codes: the keypad's down arrow, the key that says " and 3, and Enter.
	g.do("key 88 12 36")
	if mode := g.next("mode").Mode; mode != "fixed-speed" {
		t.Fatalf("the keys chose %s", mode)
	}
	high := g.next("fire").Launch.Pitch
	g.do("key 24 36") // A, where an English keyboard has Q
	if low := g.next("fire").Launch.Pitch; low >= high {
		t.Errorf("the arc went from %g° to %g°", high, low)
	}
}

func TestAWindowLargerThanTheScreenShrinks(t *testing.T) {
	g := newDesktop(t).play("--size", "3200x1800")
	if geometry := g.do("getwindowgeometry " + g.window); !strings.Contains(geometry, "1440x810") { // nine tenths of 1600
		t.Error(geometry)
	}
}

func TestADriverWithoutMultisamplingGetsTheLightPicture(t *testing.T) {
	t.Setenv("GALLIUM_DRIVER", "softpipe")
	picture := newDesktop(t).screenshot("--size", "480x300", "--quality", "high")
	if r, g, b, _ := picture.At(470, 150).RGBA(); r+g+b < 0xffff {
		t.Errorf("the world is %v", picture.At(470, 150))
	}
}

func TestOtherScriptsShowInTheWindow(t *testing.T) {
	d := newDesktop(t)
	seen := map[string]string{}
	for _, label := range []string{"??", "目标", "城堡", "표적", "ター", "ệụ", "ếủ"} {
		d.write("label.toml", bareYard+"[[collider]]\nshape = 'box'\nsize = [3, 2, 3]\nposition = [6, 1, -8]\nlabel = '"+label+"'\n")
		pixels := string(d.screenshot("label.toml", "--size", "480x300").(*image.RGBA).Pix)
		if seen[pixels] != "" {
			t.Errorf("%s looks like %s", label, seen[pixels])
		}
		seen[pixels] = label
	}
}

func TestNoGPLFontIsLinked(t *testing.T) {
	output, err := exec.Command("go", "list", "-deps", "../../cmd/cannonade").Output()
	if packages := string(output); err != nil || !strings.Contains(packages, "g3n/engine/gls") || strings.Contains(packages, "g3n/engine/gui") {
		t.Errorf("g3n/engine/gui/assets has FreeSans, and must not be among:\n%s%v", output, err)
	}
}
