package hud

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// KeyOverview is the dialog that lists the present screen's keys. On a touch screen they are buttons, so nothing needs a keyboard.
type KeyOverview struct{}

func (KeyOverview) layOut(h *pass) {
	const column = 280.0
	lines := action.Overview(h.Keys, h.UI.Input.Touch)
	if h.UI.Modal("keys", 620, func(p *ui.Panel) {
		title, button := p.Row(ui.RowHeight).Cut(64)
		p.Text(ui.Point{X: title.X, Y: title.Centre().Y}, ui.AlignLeft, ui.Title, ui.Ink, h.say("Keys", "All commands"))
		if p.Button(button, "Close", false) {
			h.ask(action.Dismiss)
		}
		columns := max(int(p.Width()/column), 1)
		rows := (len(lines) + columns - 1) / columns
		for first := range rows {
			row := p.Row(p.ForFinger(17))
			for i := first; i < len(lines); i += rows {
				if cell := row.Cell(i/rows, columns, 12); p.Input.Touch {
					commandLine(h, cell, lines[i])
				} else {
					p.Fit(ui.Point{X: cell.X + 84, Y: cell.Centre().Y}, ui.AlignRight, ui.Strong, ui.Accent, lines[i].Keys, 90)
					p.Fit(ui.Point{X: cell.X + 96, Y: cell.Centre().Y}, ui.AlignLeft, ui.Body, ui.Ink, lines[i].Help, cell.W-92)
				}
			}
		}
	}) {
		h.ask(action.Dismiss)
	}
}

// commandLine is a gesture's words, one button, or some words and a button for each of their keys.
func commandLine(h *pass, cell ui.Rect, line action.Line) {
	c := h.UI
	button := func(r ui.Rect, label string, asked action.Action) {
		if c.Button(r, label, h.On(asked)) {
			h.ask(action.Dismiss)
			h.ask(asked)
		}
	}
	switch len(line.Actions) {
	case 0:
		c.Text(ui.Point{X: cell.X, Y: cell.Y + 11}, ui.AlignLeft, ui.Strong, ui.Accent, line.Keys)
		c.Fit(ui.Point{X: cell.X, Y: cell.Y + 29}, ui.AlignLeft, ui.Body, ui.Ink, line.Help, cell.W)
	case 1:
		button(cell, line.Help, line.Actions[0].Action)
	default:
		for i := range line.Actions {
			var place ui.Rect
			cell, place = cell.Cut(ui.Finger)
			each := line.Actions[len(line.Actions)-1-i]
			button(place, each.Sign, each.Action)
		}
		if cell.W > ui.Finger {
			c.Fit(ui.Point{X: cell.X, Y: cell.Centre().Y}, ui.AlignLeft, ui.Body, ui.Ink, line.Help, cell.W)
		}
	}
}
