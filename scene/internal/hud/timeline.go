package hud

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// timeline adds a row with the past: a mark for each shot, and a knob to drag.
func (h cannonPass) timeline(p *ui.Panel, past session.Timeline) {
	const knob = 6.0
	buttonWidth, labelWidth := 92.0, 50.0
	if p.Input.Touch {
		buttonWidth, labelWidth = 66, 40
	} else {
		p.Strip(-2)
	}
	c, row := h.UI, p.Row(p.ForFinger(20))
	for i, each := range [...]tool{{"Take back", action.TakeBack}, {"Replay", action.Replay}} {
		button := ui.Rect{X: row.X + float64(i)*(buttonWidth+4), Y: row.Y, W: buttonWidth, H: row.H}
		if c.Button(button, h.say(each.label+"  "+each.action.Key(), each.label), h.On(each.action)) {
			h.ask(each.action)
		}
	}
	bar := ui.Rect{X: row.X + 2*buttonWidth + 12, Y: row.Y, W: row.W - 2*buttonWidth - 12 - labelWidth, H: row.H}
	if bar.W < 100 {
		bar.W, labelWidth = bar.W+labelWidth, 0
	}
	length := max(past.End-past.Start, physics.StepTime)
	place := func(time float64) ui.Point {
		return ui.Point{X: bar.X + knob + (bar.W-2*knob)*(time-past.Start)/length, Y: bar.Centre().Y}
	}
	if held, dropped := c.Drag("timeline", bar); held || dropped {
		time := past.Start + length*mgl64.Clamp((c.Input.Pointer.X-bar.X-knob)/(bar.W-2*knob), 0, 1)
		if c.Input.Pressed || dropped || math.Abs(time-past.Now) > physics.StepTime {
			h.ask(action.Scrub{Time: time, Final: dropped})
		}
	}
	if way := c.Nudge(); way != 0 {
		h.ask(map[float64]action.Action{-1: action.Earlier, 1: action.Later}[way])
	}
	c.Describe("Go back or on in time")
	c.Line(place(past.Start), place(past.Start+length), 4, ui.Fade(ui.Ink, 0.17))
	c.Line(place(past.Start), place(past.Now), 4, ui.Cool)
	for fired := range h.Game.ShotTimes {
		at := place(fired)
		c.Line(ui.Point{X: at.X, Y: at.Y - 5}, ui.Point{X: at.X, Y: at.Y + 5}, 2, ui.Accent)
	}
	c.Disc(place(past.Now), knob, ui.Ink)
	label := "now"
	if past.Now < past.End {
		label = fmt.Sprintf("%.1f s", past.Now-past.End)
	}
	if labelWidth > 0 {
		c.Text(ui.Point{X: row.Right(), Y: row.Centre().Y}, ui.AlignRight, ui.Strong, ui.Muted, label)
	}
}
