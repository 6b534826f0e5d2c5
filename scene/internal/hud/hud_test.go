package hud

import (
	"image"
	"testing"
)

func TestTheHUDGrowsWithTheWindow(t *testing.T) {
	for _, each := range []struct {
		pixels    image.Point
		own, want float64
	}{{image.Pt(1280, 720), 1, 1}, {image.Pt(1920, 1080), 1, 1.5}, {image.Pt(3840, 2160), 1, 3}, {image.Pt(1920, 1400), 2, 2}, {image.Pt(800, 600), 1, 0.875}, {image.Pt(1170, 2532), 3, 3}} {
		if got := Scale(each.pixels, each.own, false); got != each.want {
			t.Errorf("%v on a screen of scale %g: %g, want %g", each.pixels, each.own, got, each.want)
		}
	}
}
