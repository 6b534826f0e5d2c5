package hud

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Question is a dialog with a row of answers.
type Question struct {
	Title, Text string
	// Enter gives the first answer and Escape the last, so neither of those may lose anything.
	Answers []Answer
}

// Answer is a dialog's button, and what it asks for, if anything.
type Answer struct {
	Label string
	Asks  action.Request
}

func (question *Question) layOut(h *pass) {
	var labels []string
	for _, answer := range question.Answers {
		labels = append(labels, answer.Label)
	}
	if i, answered := h.UI.Dialog(question.Title, question.Text, labels...); answered {
		h.ask(action.Dismiss)
		if request := question.Answers[i].Asks; request != nil {
			h.ask(request)
		}
	}
}

// fileFault lays out the lasting error of a file that doesn't load.
func (h *pass) fileFault() {
	if h.File.Fault == nil {
		return
	}
	h.UI.Dock("fault", h.noticeRoom(), func(p *ui.Panel) {
		p.Paragraph(ui.Strong, ui.Bad, h.File.Fault.Error())
		p.Paragraph(ui.Body, ui.Muted, "This is the last scene that loaded. Mend the file and save it again.")
	})
}
