package window

import (
	"image"
	"testing"
)

func TestTheWindowFitsTheWorkArea(t *testing.T) {
	asked := image.Pt(1280, 720)
	for name, each := range map[string]struct{ scaled, room, want image.Point }{
		"1080p":           {asked, image.Pt(1920, 1000), asked},
		"1080p at 150%":   {image.Pt(1920, 1080), image.Pt(1920, 1000), image.Pt(1600, 900)},
		"4K at 200%":      {image.Pt(2560, 1440), image.Pt(3840, 2060), image.Pt(2560, 1440)},
		"a small netbook": {asked, image.Pt(1024, 600), image.Pt(921, 518)},
	} {
		if got := fitted(asked, each.scaled, each.room); got != each.want {
			t.Errorf("%s: %v, want %v", name, got, each.want)
		}
	}
}

func TestFullScreenGoesToTheWindowsOwnMonitor(t *testing.T) {
	left, right := image.Rect(0, 0, 1920, 1080), image.Rect(1920, 0, 4480, 1440)
	for x, want := range map[int]image.Rectangle{100: left, 1200: left, 1400: right, 9000: left} {
		if got, found := monitorUnder(image.Rect(x, 50, x+1280, 770), []monitor{{bounds: left}, {bounds: right}}); !found || got.bounds != want {
			t.Errorf("a window at x = %d is on %v", x, got.bounds)
		}
	}
	if _, found := monitorUnder(left, nil); found {
		t.Error("a monitor was found, though all are asleep")
	}
}
