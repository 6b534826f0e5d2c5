package window_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"
)

func isMagenta(c color.RGBA) bool { return int(c.R) > int(c.G)+80 && int(c.B) > int(c.G)+80 }

// stack is three magenta cubes on a post, in a dark yard where a pale ghost stands out.
func stack() string {
	text := bareYard + "color = '#402010'\n[shell]\nmass = 30\nrolling_resistance = 1\n[cannon]\nposition = [-6, 0, -6]\nmode = 'fixed-speed'\narc = 'low'\nspeed = 11\n"
	text += "[[collider]]\nshape = 'box'\nsize = [0.6, 1, 0.6]\nposition = [0, 0.5, -6]\ncolor = '#402010'\n"
	for i := range 3 {
		text += fmt.Sprintf("[[collider]]\nshape = 'box'\nsize = [1.4, 1.4, 1.4]\nposition = [0, %g, -6]\nmass = 10\ncolor = '#f0f'\n", 1.7+1.4*float64(i))
	}
	return text
}

// still waits until the world's picture has stopped changing.
func (d *desktop) still() (picture *image.RGBA) {
	d.Helper()
	d.eventually("the picture to rest", func() bool {
		before := d.picture()
		time.Sleep(2500 * time.Millisecond)
		picture = d.picture()
		return bytes.Equal(before.Pix, picture.Pix)
	})
	return picture
}

func TestBlocksFallWhereTheirGhostsWere(t *testing.T) {
	d := newDesktop(t)
	d.write("stack.toml", stack())
	g, camera := d.play("stack.toml"), d.load("stack.toml").Camera
	g.point(g.pixel(camera, mgl64.Vec3{-0.2, 1.9, -5.3}))
	g.do("key t k")
	plain := g.still()
	standing := pixelsOf(plain, world, isMagenta)
	g.do("key g")
	isGhost := func(c color.RGBA) bool { return int(c.B) > int(c.R)+20 && c.G > 0x50 }
	g.eventually("ghosts", func() bool {
		return len(pixelsOf(g.picture(), world, isGhost)) > len(pixelsOf(plain, world, isGhost))+1500
	})
	haunted := g.still()

	g.do("key f g")
	g.impact(g.next("fire").Shell)
	fallen, foretold := pixelsOf(g.still(), world, isMagenta), 0
	for _, at := range fallen {
		if haunted.RGBAAt(at.X, at.Y) != plain.RGBAAt(at.X, at.Y) && !isMagenta(plain.RGBAAt(at.X, at.Y)) {
			foretold++
		}
	}
	if len(fallen) < 1500 || foretold < len(fallen)*9/10 {
		t.Errorf("%d of the fallen blocks' %d pixels had shown a ghost", foretold, len(fallen))
	}

	g.do("key u")
	g.next("rewind")
	g.eventually("the stack to stand again", func() bool { return pixelsOf(g.picture(), world, isMagenta).bounds() == standing.bounds() })
}
