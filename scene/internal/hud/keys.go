package hud

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// KeyOverview is the dialog that lists the present screen's keys.
type KeyOverview struct{}

func (KeyOverview) layOut(h *pass) {
	lines := action.Overview(h.Keys)
	rows := (len(lines) + 1) / 2
	h.UI.Modal(620, 84+23*float64(rows), func(p *ui.Panel) {
		p.Paragraph(ui.Title, ui.Ink, "Keys")
		for first := range rows {
			row := p.Row(17)
			for i := first; i < len(lines); i += rows {
				cell := row.Cell(i/rows, 2, 12)
				p.Text(ui.Point{X: cell.X + 84, Y: cell.Centre().Y}, ui.AlignRight, ui.Strong, ui.Accent, lines[i].Keys)
				p.Text(ui.Point{X: cell.X + 96, Y: cell.Centre().Y}, ui.AlignLeft, ui.Body, ui.Ink, lines[i].Help)
			}
		}
		p.Choice(-1, "Close")
		if p.Clicked(p.Screen) || p.Input.Key == ui.Escape {
			h.ask(action.Dismiss)
		}
	})
}
