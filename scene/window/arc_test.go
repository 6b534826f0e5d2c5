package window_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// at is the textbook's shell, in the playground's gravity.
func (e entry) at(t float64) mgl64.Vec3 {
	return e.Launch.Muzzle.Add(e.Launch.Velocity.Mul(t)).Sub(mgl64.Vec3{0, 5 * t * t, 0})
}

func TestTheSideViewIsToScale(t *testing.T) {
	g, at := playYard(t)
	g.do("key 2")
	g.next("mode")
	g.click(at(0, 0, -20)) // straight away from the camera
	shot := g.next("fire")
	flight := shot.at(shot.Predicted[0].Time).Sub(shot.Launch.Muzzle)
	apex := shot.at(shot.Launch.Velocity.Y() / 10).Y()
	want := math.Hypot(flight.X(), flight.Z()) / (apex - shot.at(shot.Predicted[0].Time).Y())
	g.eventually(fmt.Sprintf("an arc %.2f times as wide as it is high", want), func() bool {
		arc := g.find(image.Rect(14, 582, 254, 706), ui.Good).bounds()
		return arc.Dx() > 100 && math.Abs(float64(arc.Dx()-4)/float64(arc.Dy()-3)/want-1) < 0.08 // less the line's width
	})
}

func TestASlabOverheadCastsAShadow(t *testing.T) {
	d := newDesktop(t)
	d.write("open.toml", bareYard)
	d.write("roofed.toml", bareYard+"[[collider]]\nshape = 'box'\nsize = [6, 0.1, 6]\nposition = [8, 22, 6]\n") // out of the picture
	open, roofed := d.screenshot("open.toml").(*image.RGBA), d.screenshot("roofed.toml").(*image.RGBA)
	darker, lighter := 0, 0
	for i := 0; i < len(open.Pix); i += 4 {
		if change := int(roofed.Pix[i]) - int(open.Pix[i]); change < -20 {
			darker++
		} else if change > 20 {
			lighter++
		}
	}
	if darker < 5000 || darker > 60_000 || lighter > darker/4 {
		t.Errorf("%d pixels are darker, and %d lighter", darker, lighter)
	}
}
