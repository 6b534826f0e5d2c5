package hud

import (
	"fmt"
	"strconv"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/lang"
	"github.com/cannonade3d/cannonade/scene/internal/quiz"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Marks is the dialog of a class's results.
type Marks struct {
	quiz.Marks
	Browses bool // the platform has a dialog for choosing several files
}

// ClearMarks asks to forget the hand-ins.
type ClearMarks struct{ action.Asking }

func (m *Marks) layOut(h *pass) {
	if h.UI.Modal("marks", 720, func(p *ui.Panel) {
		title := "Mark hand-ins"
		if m.Paper != nil {
			title = fmt.Sprintf("Marks: %s", m.Paper.Scene.Title)
		}
		p.Paragraph(ui.Title, ui.Ink, title)
		p.Paragraph(ui.Body, ui.Muted, "Paste the pupils' codes or drop their files here, one by one or all at once.")
		m.buttons(h, p)
		for _, err := range m.Unmarked[:min(len(m.Unmarked), 100)] {
			p.Paragraph(ui.Body, ui.Warn, fmt.Sprintf("Not marked: %v", err))
		}
		if len(m.Pupils) > 0 {
			m.table(p)
		}
	}) {
		h.ask(action.Dismiss)
	}
}

func (m *Marks) buttons(h *pass, p *ui.Panel) {
	answers := []Answer{{"Paste", action.Paste}}
	if m.Browses {
		answers = append(answers, Answer{"Open…", action.OpenFile})
	}
	if len(m.Pupils) > 0 {
		answers = append(answers, Answer{Label: "Save table"})
	}
	answers = append(answers, Answer{"Clear", ClearMarks{}}, Answer{"Close", action.Dismiss})
	for i, cell := range p.Cells(len(answers), 80, ui.RowHeight, 4) {
		switch each := answers[i]; {
		case !p.Button(cell, each.Label, each.Asks == nil):
		case each.Asks == nil:
			h.ask(action.Export{Name: "cannonade-marks", Extension: ".csv", Data: m.CSV()})
		default:
			h.ask(each.Asks)
		}
	}
}

// table has a column for each question: whether it is right, and the tries that it took.
func (m *Marks) table(p *ui.Panel) {
	count := len(m.Paper.Scene.Questions)
	line := func(font ui.Font, name, score string, cell func(question int, within ui.Rect)) {
		rest, marks := p.Strip(16).Cut(min(52*float64(count), 0.55*p.Width()))
		rest, total := rest.Cut(50)
		p.Fit(ui.Point{X: rest.X, Y: rest.Centre().Y}, ui.AlignLeft, font, ui.Ink, name, rest.W)
		p.Fit(total.Centre(), ui.AlignCentre, ui.Strong, ui.Accent, score, total.W)
		for i := range count {
			cell(i, marks.Cell(i, count, 0))
		}
	}
	line(ui.Strong, fmt.Sprintf("Pupils: %d", len(m.Pupils)), "Score", func(i int, within ui.Rect) {
		p.Text(within.Centre(), ui.AlignCentre, ui.Strong, ui.Muted, strconv.Itoa(i+1))
	})
	right := make([]int, count)
	for row, pupil := range m.Pupils {
		if band := p.Strip(-6); row%2 == 0 {
			p.Fill(ui.Rect{X: band.X - 4, Y: band.Y - 3, W: band.W + 8, H: 22}, 4, ui.Fade(ui.Ink, 0.06))
		}
		line(ui.Body, lang.Verbatim(pupil.Name), fmt.Sprintf("%d / %d", pupil.Score(), count), func(i int, within ui.Rect) {
			at, tries := within.Centre(), len(pupil.Results[i])
			if pupil.Right(i) {
				right[i]++
			}
			if tries == 0 {
				p.Text(at, ui.AlignCentre, ui.Body, ui.Muted, noFigure)
				return
			}
			if verdictMark(p.Context, at, min(7, within.W/2), pupil.Right(i)); tries > 1 && within.W > 44 {
				p.Text(ui.Point{X: at.X + 10, Y: at.Y}, ui.AlignLeft, ui.Small, ui.Muted, "×"+strconv.Itoa(tries))
			}
		})
		if pupil.Note != "" {
			p.Paragraph(ui.Small, ui.Warn, pupil.Note)
		}
	}
	line(ui.Strong, "Right answers", "", func(i int, within ui.Rect) {
		p.Fit(within.Centre(), ui.AlignCentre, ui.Strong, ui.Muted, fmt.Sprintf("%d%%", 100*right[i]/len(m.Pupils)), within.W)
	})
}
