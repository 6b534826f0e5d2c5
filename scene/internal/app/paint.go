package app

import (
	"fmt"
	"image"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Qualities is how well to draw a picture in motion, and one at rest. If they differ, the first gives way on a slow machine.
type Qualities struct{ Moving, Still render.Quality }

// painter is the Painter, and how it is used.
type painter struct {
	Painter
	Qualities
	software bool
	timings  hud.Timings
	marks    ui.Context // for a photo, so that the HUD keeps the pointer and the focus
	fault    error      // the last that was reported
}

// timed follows the cost of a frame in motion. The gap between the two limits is wider than what
// smoothing costs, so the quality does not flicker.
func (p *painter) timed(cost time.Duration) {
	switch p.timings.Frame += (cost - p.timings.Frame) / 8; {
	case p.Moving == p.Still:
	case p.timings.Frame > time.Second/25:
		p.Moving = render.Rough
	case p.timings.Frame < time.Second/55:
		p.Moving = render.Low
	}
}

// draw makes the picture, and leaves it unshown for a screenshot to read. It changes nothing of the game.
func (a *App) draw(quality render.Quality) {
	p := &a.painter
	calls := a.drawWorld(a.display.Pixels, quality)
	if err := p.Err(); err != nil && p.fault == nil {
		p.fault = err
		a.report(fmt.Errorf("some things are not drawn: %w", err))
	}
	a.layOut(Event{}) // with no input, it asks for nothing new
	p.timings.DrawCalls = calls + p.DrawHUD(&a.ui)
}

func (a *App) drawWorld(size image.Point, quality render.Quality) (calls int) {
	moment := scenegraph.Moment{Options: a.choices.Options, Camera: a.eye.shown, Height: size.Y, Calm: a.eye.calm}
	if a.choices.Shake && !a.clipper.filming() {
		moment.Camera = a.eye.shake.Over(moment.Camera)
	}
	a.mode().compose(moment)
	return a.painter.Draw(a.graph.Root(), moment.Camera, size, quality)
}
