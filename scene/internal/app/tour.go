package app

import (
	"image"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	tourFrame    = time.Second / 20
	glideTime    = 700 * time.Millisecond  // from one stop to the next
	watchTime    = 900 * time.Millisecond  // after a shot
	finaleTime   = 1200 * time.Millisecond // for the shells to land
	ghostTime    = 3200 * time.Millisecond
	collapseTime = 8 * time.Second
	rewindTime   = 1200 * time.Millisecond
)

// tour plays with a pretended pointer, in frames of equal length, so that it comes out the same on any machine.
type tour struct {
	*App
	wait   func(time.Duration) (goOn bool)
	record func(*image.RGBA) // may be nil
}

// Tour shows the ghosts and a rewind, in a scene that has ghosts, and then the four modes. It calls wait
// between frames, and ends when that reports false. Record, unless it is nil, is given each frame.
func (a *App) Tour(wait func(time.Duration) (goOn bool), record func(*image.RGBA)) {
	a.session.Unhurried, a.choices.Taught, a.choices.Shake = true, true, record == nil
	t := tour{a, wait, record}
	a.mouse.at = Place{0.5, 0.55}
	if a.on(action.Foresee) {
		t.showForesight()
	}
	stops := tourStops(a)
	for i, mode := range [...]action.Action{action.ModeFixed, action.ModeFixedAngle, action.ModeFixedSpeed, action.ModeFree} {
		t.perform(mode)
		t.play(glideTime, stops[i], nil)
		t.perform(action.Fire)
		t.play(watchTime, stops[i], nil)
	}
	t.play(glideTime, stops[4], nil)
	t.play(finaleTime, stops[4], nil)
	t.perform(action.Fire)
	t.play(watchTime/2, stops[4], nil)
}

func (t tour) showForesight() {
	for range 20 { // the blocks settle
		t.session.Advance(0.25)
	}
	if t.session.World().Tally().Breakable > 0 {
		bomb := t.session.World().Settings()
		if bomb.Load(file.Bomb); t.session.Permits(func(to *sim.Settings) { *to = bomb }) {
			t.do(action.Set{Settings: bomb})
		}
	}
	best := mostTelling(t.App)
	t.play(glideTime, best, nil)
	t.play(ghostTime, best, nil)
	fired := t.session.Time()
	t.perform(action.Fire)
	t.perform(action.ShowArc) // the next shot's would draw the eye from this one
	t.play(collapseTime, best, nil)
	end := t.session.Time()
	t.play(rewindTime, best, func(share float64) { t.session.Scrub(end+(fired-end)*share, false) })
	t.session.Scrub(end, false)
	t.perform(action.TakeBack)
	t.perform(action.Pause)
	t.perform(action.ShowArc)
}

// play shows frames for a while, as the pointer glides to a place. It calls each, if there is one, with how far it has come.
func (t tour) play(duration time.Duration, to Place, each func(share float64)) {
	from, frames := t.mouse.at, int(duration/tourFrame)
	for frame := 1; frame <= frames && !t.done; frame++ {
		deadline, share := t.platform.Now().Add(tourFrame), float64(frame)/float64(frames)
		share *= share * (3 - 2*share)
		t.mouse.at, t.display = Place{from.X + (to.X-from.X)*share, from.Y + (to.Y-from.Y)*share}, t.platform.Display()
		t.stir()
		if each != nil {
			each(share)
		}
		t.update(tourFrame.Seconds())
		if known, _ := t.session.Outcome(); known != nil {
			known.Wait()
		}
		if t.record == nil {
			t.draw(t.painter.Moving)
		} else {
			t.draw(t.painter.Still)
			t.record(t.painter.Capture(t.display.Pixels))
		}
		t.platform.Present()
		t.done = !t.wait(deadline.Sub(t.platform.Now()))
	}
}

// perform does an action, if the mode has a key for it.
func (t tour) perform(asked action.Action) {
	if asked.AppliesIn(t.mode().keys()) {
		t.do(asked)
	}
}
