package hud

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Menu is a dialog with a column of things to do.
type Menu struct {
	Title, Text string
	Items       []Answer
}

func (m *Menu) layOut(h *pass) {
	if h.UI.Modal("menu", 340, func(p *ui.Panel) {
		p.Paragraph(ui.Title, ui.Ink, m.Title)
		p.Paragraph(ui.Body, ui.Muted, m.Text)
		for _, item := range m.Items {
			key, _ := item.Asks.(action.Action)
			hotkey := ""
			if key != action.None {
				hotkey = h.key(key)
			}
			if p.Option(item.Label, hotkey, false) {
				h.ask(action.Dismiss)
				h.ask(item.Asks)
			}
		}
		p.Row(2)
		if _, closed := p.Choice(-1, "Close"); closed {
			h.ask(action.Dismiss)
		}
	}) {
		h.ask(action.Dismiss)
	}
}

// Progress is a dialog that shows how far some work has come. To dismiss it gives the work up.
type Progress struct {
	Title string
	Share float64 // from 0 to 1
}

func (w *Progress) layOut(h *pass) {
	h.UI.Modal("progress", 300, func(p *ui.Panel) {
		p.Paragraph(ui.Title, ui.Ink, w.Title)
		progressBar(p, 8, w.Share)
		if _, cancelled := p.Choice(-1, "Cancel"); cancelled || p.Input.Key == ui.Escape {
			h.ask(action.Dismiss)
		}
	})
}

func progressBar(p *ui.Panel, height, share float64) {
	bar := p.Row(height)
	p.Fill(bar, height/2, ui.Fade(ui.Ink, 0.15))
	bar.W *= share
	p.Fill(bar, height/2, ui.Accent)
}
