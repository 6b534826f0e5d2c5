package hud

import (
	"fmt"
	"strconv"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	toolbarHeight = 38.0
	counterWidth  = 176.0
)

// Timings is what the last frames cost.
type Timings struct {
	Frame     time.Duration
	DrawCalls int
}

// tool is a button for an action.
type tool struct {
	label  string
	action action.Action
}

var firingTools = []tool{
	{"Pause", action.Pause}, {"Step", action.Step}, {"Slow", action.Slow}, {"Fast", action.FastForward}, {"Reset", action.Reset},
	{"Build", action.Build}, {"Photo", action.Screenshot}, {"Share", action.Share}, {"Full", action.Fullscreen}, {"Keys", action.ShowKeys},
}

// toolbar lays out the buttons at the top right, and returns the top right
// corner of the room under them.
func (h *pass) toolbar(tools []tool) ui.Point {
	width := 56*float64(len(tools)) + 8
	card := ui.Rect{X: h.UI.Screen.W - ui.Margin - width, Y: ui.Margin, W: width, H: toolbarHeight}
	h.UI.Card(card)
	for i, tool := range tools {
		if h.UI.Button(card.Inset(6).Cell(i, len(tools), 4), tool.label, tool.action != action.ShowMore && h.On(tool.action)) {
			h.ask(tool.action)
		}
	}
	return ui.Point{X: card.X + card.W, Y: card.Y + card.H + 8}
}

// blocksDown lays out the score, once a block is down, and returns the top right corner of the room under it.
func (h *pass) blocksDown(topRight ui.Point, label string) ui.Point {
	corner, tally := ui.Point{X: topRight.X - counterWidth, Y: topRight.Y}, h.Game.World().Tally()
	if tally.BlocksDown > 0 && tally.Shots > 0 {
		card := h.UI.Panel(corner, counterWidth, func(p *ui.Panel) {
			p.Fact("Shots fired", strconv.Itoa(tally.Shots))
			p.Fact(label, fmt.Sprintf("%d / %d", tally.BlocksDown, tally.Blocks))
			progressBar(p, 4, float64(tally.BlocksDown)/float64(tally.Blocks))
		})
		topRight.Y += card.H + 8
	}
	return topRight
}

// counters lays out the statistics, if they are on.
func (h *pass) counters(topRight ui.Point) {
	if !h.On(action.ShowStatistics) {
		return
	}
	h.UI.Panel(ui.Point{X: topRight.X - counterWidth, Y: topRight.Y}, counterWidth, func(p *ui.Panel) {
		timings, tally := h.Timings, h.Game.World().Tally()
		p.Fact("Frame", fmt.Sprintf("%.1f ms", 1000*timings.Frame.Seconds()))
		p.Fact("Step", fmt.Sprintf("%.2f ms", 1000*h.Game.StepCost().Seconds()))
		p.Fact("Bodies", strconv.Itoa(tally.Bodies))
		p.Fact("Awake", strconv.Itoa(tally.Awake))
		p.Fact("Draw calls", strconv.Itoa(timings.DrawCalls))
	})
}
