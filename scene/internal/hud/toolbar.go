package hud

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const counterWidth = 176.0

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

// calmTools is firingTools after action.ShowMore. Until then it is those that are on, and a way to start again once there is a use for it.
func (h *pass) calmTools() (shown []tool) {
	if h.On(action.ShowMore) {
		return append(slices.Clip(firingTools), tool{"Less", action.ShowMore})
	}
	_, played := h.Game.Timeline()
	for _, each := range firingTools {
		if h.On(each.action) || each.action == action.Reset && played {
			shown = append(shown, each)
		}
	}
	return append(shown, tool{"Forts", action.Forts}, tool{"Duel", action.Duel}, tool{"More", action.ShowMore})
}

// plainTools is firingTools wherever there is room for them.
func (h *pass) plainTools() []tool {
	if h.UI.Cramped() {
		return h.calmTools()
	}
	return firingTools
}

func toolbarHeight(c *ui.Context) float64 { return c.ForFinger(ui.RowHeight) + 12 }

// toolbar lays out the buttons at the top right, in as many rows as they need.
func (h *pass) toolbar(tools []tool) {
	const widest, narrowest, apart, rim = 56.0, 50.0, 4.0, 4.0 // from one button to the next, and round them all
	c, tall := h.UI, h.UI.ForFinger(ui.RowHeight)+apart
	room, found := c.Room(ui.Want{
		Within: c.Screen.Inset(ui.Margin), At: ui.TopRight, Least: narrowest + 2*rim, Most: widest*float64(len(tools)) + 2*rim, Height: tall,
	})
	if !found {
		return
	}
	fitting := max(int((room.W-2*rim)/narrowest), 1)
	rows := (len(tools) + fitting - 1) / fitting
	across := (len(tools) + rows - 1) / rows
	card := ui.Rect{Y: room.Y, W: min(room.W, widest*float64(across)+2*rim), H: tall*float64(rows) + 2*rim}
	card.X = room.Right() - card.W
	c.Card(card)
	for i, each := range tools {
		row := card.Inset(rim + apart/2)
		row.Y, row.H = row.Y+tall*float64(i/across), tall-apart
		if each.action == action.ShowKeys {
			each.label = h.say(each.label, "All")
		}
		if c.Button(row.Cell(i%across, across, apart), each.label, each.action != action.ShowMore && h.On(each.action)) {
			h.ask(each.action)
		}
	}
}

// blocksDown lays out the score, once a block is down.
func (h *pass) blocksDown(label string) {
	tally := h.Game.World().Tally()
	if tally.BlocksDown+tally.Broken == 0 || tally.Shots == 0 {
		return
	}
	h.card("score", counterWidth, func(p *ui.Panel) {
		p.Fact("Shots fired", strconv.Itoa(tally.Shots))
		if tally.Broken > 0 {
			p.Fact("Broken", strconv.Itoa(tally.Broken))
		}
		if tally.Blocks > 0 {
			p.Fact(label, fmt.Sprintf("%d / %d", tally.BlocksDown, tally.Blocks))
			progressBar(p, 4, float64(tally.BlocksDown)/float64(tally.Blocks))
		}
	})
}

// counters lays out the statistics, if they are on.
func (h *pass) counters() {
	if !h.On(action.ShowStatistics) {
		return
	}
	h.card("statistics", counterWidth, func(p *ui.Panel) {
		timings, tally := h.Timings, h.Game.World().Tally()
		p.Fact("Frame", fmt.Sprintf("%.1f ms", 1000*timings.Frame.Seconds()))
		p.Fact("Step", fmt.Sprintf("%.2f ms", 1000*h.Game.StepCost().Seconds()))
		p.Fact("Bodies", strconv.Itoa(tally.Bodies))
		p.Fact("Awake", strconv.Itoa(tally.Awake))
		p.Fact("Draw calls", strconv.Itoa(timings.DrawCalls))
	})
}
