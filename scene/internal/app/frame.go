package app

import (
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	softwareFrame = time.Second / 60 // the shortest on a software renderer, whose swap waits for nothing
	lazyFrame     = time.Second / 20 // there, while only the cursor and paths move
	idlePoll      = time.Second / 4  // how soon a resting window notices Ctrl-C
	awayTime      = 5 * time.Second  // without input, after which such frames get a sixth of the time
	livelyTime    = 1500 * time.Millisecond
	settleTime    = livelyTime + 500*time.Millisecond // by when the cursor and the camera are at rest
)

// pacer draws frames while anything moves, and otherwise lets the platform sleep until there is input.
type pacer struct {
	lastInput, lastFrame time.Time
	resting              bool
}

// stir notes that there is a new picture to draw.
func (a *App) stir() { a.pacer.lastInput = a.platform.Now() }

// rested is the time since then.
func (a *App) rested() time.Duration { return a.platform.Now().Sub(a.pacer.lastInput) }

// Frame does what is due, which may be nothing. It returns how long the platform may wait for an event before it calls again.
func (a *App) Frame() (wait time.Duration) {
	a.display = a.platform.Display()
	a.sound.setVolume(a.choices.loudness())
	if news := a.sound.news(); news != "" {
		a.ui.Notify(ui.Muted, news)
		a.stir()
	}
	if !a.mouse.down { // not at each notch of a slider
		a.report(a.choices.store())
	}
	a.files.watch()
	p, now := &a.pacer, a.platform.Now()
	busy := a.mode().animating() || a.mode().busy() || a.rested() < settleTime
	switch {
	case a.display.Hidden:
		p.resting = true
	case p.resting && !busy && !a.ui.NoticeExpired(now):
	case !p.resting && now.Before(p.lastFrame.Add(a.pace().pause())):
	default:
		seconds := now.Sub(p.lastFrame)
		if p.resting || p.lastFrame.IsZero() {
			seconds = softwareFrame
		}
		if p.lastFrame, p.resting = now, !busy; busy {
			a.frame(seconds.Seconds(), a.painter.Moving)
			a.painter.timed(a.platform.Now().Sub(now))
		} else {
			a.frame(seconds.Seconds(), a.painter.Still)
		}
	}
	if a.narrator.update(); p.resting {
		return idlePoll
	}
	return p.lastFrame.Add(a.pace().pause()).Sub(a.platform.Now())
}

// frame lets some real seconds pass, and shows the result.
func (a *App) frame(seconds float64, quality render.Quality) {
	if a.clipper.filming() {
		a.clipper.advance()
		quality = render.Rough // which leaves the painter's buffers at the clip's size
	} else {
		a.update(seconds)
	}
	a.contest.found()
	a.contest.drawPicture()
	a.draw(quality)
	a.platform.Present()
}

func (a *App) update(seconds float64) {
	a.eye.calm = a.on(action.ReduceMotion)
	a.session.Dramatic = a.choices.Drama && !a.eye.calm
	a.rival.check()
	a.mode().advance(seconds)
	a.dispatch()
	a.fingers.steer()
	a.eye.ease(seconds, &a.session.View)
	a.point(Event{}) // the world may have moved under the pointer
	a.graph.Update(seconds, scenegraph.Player{Lively: a.rested() < livelyTime && !a.eye.calm, Steering: a.eye.rested < steerTime})
}

// pace is what decides how often to draw.
type pace struct {
	software  bool
	refresh   int // Hz, of the window's monitor
	animating bool
	rested    time.Duration // since the last input
	frameCost time.Duration
}

func (a *App) pace() pace {
	return pace{a.painter.software, a.display.Refresh, a.mode().animating(), a.rested(), a.painter.timings.Frame}
}

// pause is the least time from one frame's start to the next. With a graphics
// card the swap sets the pace, and this only reins in a driver that does not wait
// for the screen. A software renderer eases off while the player rests.
func (p pace) pause() time.Duration {
	switch {
	case !p.software:
		return time.Second / time.Duration(2*max(p.refresh, 120))
	case p.animating || p.rested < livelyTime/3:
		return softwareFrame
	case p.rested < awayTime:
		return lazyFrame
	default:
		return max(lazyFrame, 6*p.frameCost)
	}
}
