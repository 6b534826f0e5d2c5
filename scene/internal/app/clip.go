package app

import (
	"image"
	"math"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/clip"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/render"
)

const (
	clipBytes   = 8_000_000
	clipPixels  = 640 * 360
	clipSeconds = 8.0                  // a longer replay is hurried
	clipBudget  = 6 * time.Millisecond // of each frame, for encoding; a slow frame gives a third
)

// clipper films the replay of the last shot. The replay waits for the encoder, so a slow machine only takes longer.
type clipper struct {
	app      *App
	gif      *clip.Encoder // nil unless it is at work
	progress hud.Progress
	size     image.Point
	length   float64 // s of the replay; 0 until the world has gone back to its start
}

func (c *clipper) filming() bool { return c.gif != nil }

func (c *clipper) do(asked action.Request) (bool, error) {
	if asked != action.Clip {
		return false, nil
	}
	a := c.app
	c.endReplay()
	if a.do(action.Replay); !a.session.Replaying() { // the player has been told why
		return true, nil
	}
	if a.on(action.FastForward) {
		a.do(action.FastForward)
	}
	whole := a.display.Pixels
	shrink := min(math.Sqrt(clipPixels/float64(whole.X*whole.Y)), 1)
	size := image.Pt(max(int(shrink*float64(whole.X)), 1), max(int(shrink*float64(whole.Y)), 1))
	*c = clipper{app: a, gif: clip.New(size, clipBytes), progress: hud.Progress{Title: "Making a clip"}, size: size}
	a.dialog = &c.progress
	return true, nil
}

func (c *clipper) endReplay() {
	if c.app.session.Replaying() {
		c.app.do(action.Replay)
	}
}

// advance takes the place of a frame's passing time.
func (c *clipper) advance() {
	a := c.app
	left, arrived := a.session.ReplayLeft()
	switch {
	case a.dialog != &c.progress:
		c.gif = nil
		c.endReplay()
	case !c.gif.Work(max(clipBudget, a.painter.timings.Frame/3)):
	case !a.session.Replaying():
		a.report(a.export(action.Export{Name: "cannonade", Extension: ".gif", Data: c.gif.Bytes()}))
		c.gif, a.dialog = nil, nil
	case !arrived:
		a.update(0)
	default:
		c.length = max(c.length, left)
		c.progress.Share = 1 - left/c.length
		c.gif.Add(a.photograph(c.size, render.High), c.progress.Share)
		c.pass(max(c.length/clipSeconds, 1) / clip.Rate)
	}
	a.stir()
}

// pass drops no step, however long they take.
func (c *clipper) pass(seconds float64) {
	const longest = 0.2 // s that a session takes at once
	game := c.app.session
	defer func(was bool) { game.Unhurried = was }(game.Unhurried)
	for game.Unhurried = true; seconds > 0 && game.Replaying(); seconds -= longest {
		c.app.update(min(seconds, longest))
	}
}
