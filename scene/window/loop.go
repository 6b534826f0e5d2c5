package window

import (
	"context"
	"time"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/stage"
)

const (
	frameTime    = time.Second / 60 // the shortest, as not every display waits for its refresh
	lazyFrame    = time.Second / 20 // on a software renderer, while only the cursor and paths move
	idlePoll     = time.Second / 4  // how soon a resting window notices Ctrl-C
	awayTime     = 5 * time.Second  // without input, after which such frames get a sixth of the time
	livelyTime   = 1500 * time.Millisecond
	settleTime   = livelyTime + 500*time.Millisecond // by when the cursor and the camera are at rest
	longestFrame = 0.25                              // s: a longer one slows the world down
	stepBudget   = 30 * time.Millisecond             // for one frame's steps; likewise
	slowMotion   = 0.15
	slowBullets  = 0.04 // slow motion on a range, where a flight takes a fraction of a second
)

// clock ties the world's steps to the frames.
type clock struct {
	share     float64 // how far the picture has come through the last step
	unhurried bool    // no step is dropped, however long it takes
}

// loop draws frames while anything moves, and otherwise sleeps until there is input.
func (a *app) loop(ctx context.Context) {
	last, resting := time.Now(), false
	for !a.quit && ctx.Err() == nil {
		deadline := last.Add(a.framePause())
		if resting {
			deadline = time.Now().Add(idlePoll)
		}
		for _, e := range a.display.await(deadline) {
			a.update(e)
			a.lastInput = time.Now()
		}
		a.watchFile()
		now := time.Now()
		busy := a.worldBusy() || a.hand.firing || now.Sub(a.lastInput) < settleTime
		switch {
		case a.display.minimised():
			resting = true
		case resting && !busy && !a.hud.UI.NoticeExpired():
		case resting:
			last, resting = now.Add(-frameTime), false
		case now.Before(last.Add(a.framePause())):
		case busy:
			a.frame(now.Sub(last).Seconds(), a.moving)
			a.timings.Frame += (time.Since(now) - a.timings.Frame) / 8
			last = now
		default:
			a.frame(now.Sub(last).Seconds(), a.still)
			resting = true
		}
	}
}

// framePause is the least time from one frame's start to the next. A software
// renderer eases off while the player rests and no shell or block is on the move.
func (a *app) framePause() time.Duration {
	rested := time.Since(a.lastInput)
	switch {
	case a.moving == render.High || rested < livelyTime/3 || a.worldBusy() && (a.stage.Animating() || a.sandbox.Tally().Awake > 0):
		return frameTime
	case rested < awayTime:
		return lazyFrame
	default:
		return max(lazyFrame, 6*a.timings.Frame)
	}
}

func (a *app) worldBusy() bool {
	return !a.hud.Paused && a.bench == nil && (a.stage.Animating() || a.sandbox.Tally().Moving)
}

// frame lets some real seconds pass, and shows the result.
func (a *app) frame(seconds float64, quality render.Quality) {
	a.advance(min(seconds, longestFrame))
	a.draw(seconds, quality)
	a.display.SwapBuffers()
}

// advance steps the world at its own rate. When the steps take too long it
// drops the rest, so a slow machine gets slow motion and not a frozen window.
func (a *app) advance(seconds float64) {
	a.eye.orbit.Ease(seconds)
	switch _, onRange := a.sandbox.Rifle(); {
	case a.hud.Paused || a.bench != nil:
		return
	case a.hud.Slow && onRange:
		seconds *= slowBullets
	case a.hud.Slow:
		seconds *= slowMotion
	}
	start := time.Now()
	for a.clock.share += seconds / physics.StepTime; a.clock.share > 1; a.clock.share-- {
		if time.Since(start) > stepBudget && !a.clock.unhurried {
			a.clock.share = 1
			break
		}
		a.step()
	}
}

func (a *app) step() {
	start := time.Now()
	impacts := a.sandbox.Step()
	a.timings.Step += (time.Since(start) - a.timings.Step) / 8
	for _, impact := range impacts {
		a.stage.Struck(impact)
		a.log.impact(impact)
	}
}

// draw makes the picture, and leaves it unshown for a screenshot to read.
func (a *app) draw(seconds float64, quality render.Quality) {
	a.update(event{}) // the world may have moved under the pointer
	size, camera, picture := a.display.pixels(), a.eye.camera(a.display.aspect()), &a.stage.Picture
	if a.bench != nil {
		a.bench.Compose(camera, a.document.Editor, a.bench.pointer)
		picture = &a.bench.Picture
	} else {
		a.stage.Compose(stage.Moment{
			Camera: camera, Height: size.Y, Share: a.clock.share, Delta: seconds,
			Lively: time.Since(a.lastInput) < livelyTime, Aiming: true,
		}, a.hud.Options)
	}
	a.layOutHUD(event{})
	a.timings.DrawCalls = a.renderer.Draw(picture, size, quality) + a.renderer.DrawHUD(&a.hud.UI)
}
