package hud

import "github.com/cannonade3d/cannonade/scene/internal/ui"

// Question is a dialog that holds up everything else until it is answered.
type Question struct {
	Title, Text string
	// Enter gives the first answer and Escape the last, so neither of those may lose anything.
	Answers []Answer
}

// Answer is a dialog's button, and what it does, if anything.
type Answer struct {
	Label string
	Do    func()
}

func (h *HUD) ask() {
	question := h.Question
	var labels []string
	for _, answer := range question.Answers {
		labels = append(labels, answer.Label)
	}
	if i, answered := h.UI.Dialog(question.Title, question.Text, labels...); answered {
		h.Question = nil
		if do := question.Answers[i].Do; do != nil {
			do()
		}
	}
}

// fileFault lays out the lasting error of a file that doesn't load at the top of an area,
// and returns the room under it.
func (h *HUD) fileFault(area ui.Rect) ui.Rect {
	if h.FileFault == nil {
		return area
	}
	width := min(area.W, readoutWidth)
	card := h.UI.Panel(ui.Point{X: area.X + (area.W-width)/2, Y: area.Y}, width, func(p *ui.Panel) {
		p.Paragraph(ui.Strong, ui.Bad, h.FileFault.Error())
		p.Paragraph(ui.Body, ui.Muted, "This is the last scene that loaded. Mend the file and save it again.")
	})
	area.Y += card.H + 8
	return area
}
