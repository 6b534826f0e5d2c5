package hud

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// What a new question has, besides its set-up.
const (
	usualTries = 3
	usualVary  = 30 // percent
)

// TryQuestions asks to answer the written questions from the start.
type TryQuestions struct{ action.Asking }

// ShowMarks asks for the table of marks.
type ShowMarks struct{ action.Asking }

// setup is the lab's settings as a question would hold them.
func (h labPass) setup() file.Setup {
	scene := *h.lab.Written
	h.Game.World().Settings().Apply(&scene)
	if aimed := h.Game.World().Aim(); file.InputsOf(scene.Cannon.Mode) != file.InputsOf(file.Modes[0]) { // as it was solved
		scene.Cannon.Angle, scene.Cannon.Speed = math.Round(aimed.Launch.Pitch*1800/math.Pi)/10*math.Pi/180, max(math.Round(10*aimed.Launch.Speed)/10, 0.1)
	}
	return file.SetupOf(&scene)
}

func (h labPass) write(change func(*file.Scene)) {
	h.ask(Edit{Command: edit.Configure(func(s *file.Scene) {
		s.Questions = slices.Clone(s.Questions)
		change(s)
	})})
}

func (h labPass) askTab(p *ui.Panel) {
	written := h.lab.Written
	if h.lab.editing > 0 && h.lab.editing <= len(written.Questions) {
		h.questionPage(p, h.lab.editing-1)
		return
	}
	h.lab.editing = 0
	p.List("questions", len(written.Questions), 5, func(i int, row ui.Rect) {
		asked := written.Questions[i]
		if p.Item(row, fmt.Sprintf("%d. %s", i+1, lab.Measures[asked.Ask].Name), "", false) {
			h.lab.editing = i + 1
			h.change(func(s *sim.Settings) {
				scene := *written
				asked.Setup.Apply(&scene)
				scene.Lab.Show, scene.Lab.HideAnswers = s.Lab.Show, s.Lab.HideAnswers
				*s = sim.SettingsOf(&scene)
			})
		}
	})
	if p.Option("Ask about this set-up", "", len(written.Questions) == 0) {
		h.addQuestion()
	}
	if len(written.Questions) > 0 {
		p.Heading("Title")
		p.Entry("Title", written.Title, func(title string) error {
			h.write(func(s *file.Scene) { s.Title = title })
			return nil
		})
		if on := written.Lab.Homework; p.Switch("Homework, to hand in", "", &on) {
			h.write(func(s *file.Scene) { s.Lab.Homework = on })
		}
		if p.Option("Try it as a pupil", "", false) {
			h.ask(TryQuestions{})
		}
		h.options(p, tool{"Hand it out", action.Share}, tool{"Save", action.Save})
	}
	if p.Option("Mark hand-ins", "", false) {
		h.ask(ShowMarks{})
	}
	p.Heading("Ready-made homework")
	h.listedRows(p, lab.Assignments)
}

// addQuestion goes on from the last one. The first makes the lab homework.
func (h labPass) addQuestion() {
	setup := h.setup()
	h.lab.editing = len(h.lab.Written.Questions) + 1
	h.write(func(s *file.Scene) {
		asked := file.NewQuestion(file.AskRange, s)
		if asked.Setup, asked.Tries, asked.Vary = setup, usualTries, usualVary; len(s.Questions) == 0 {
			s.Lab.Homework = true
		} else {
			asked.Tries, asked.Vary = s.Questions[len(s.Questions)-1].Tries, s.Questions[len(s.Questions)-1].Vary
		}
		s.Questions = append(s.Questions, asked)
	})
}

func (h labPass) questionPage(p *ui.Panel, index int) {
	asked := h.lab.Written.Questions[index]
	set := func(change func(*file.Question)) error { //nolint:unparam // as a field's setter; a refusal comes from the app
		h.write(func(s *file.Scene) { change(&s.Questions[index]) })
		return nil
	}
	p.Heading(fmt.Sprintf("Question %d", index+1))
	choices(p, file.Asks, 2, func(each file.Ask) (string, bool) { return lab.Measures[each].Name, each == asked.Ask }, func(each file.Ask) {
		_ = set(func(q *file.Question) {
			q.Ask, q.Tolerance, q.LockAngle, q.LockSpeed = each, file.NewQuestion(each, h.lab.Written).Tolerance, each == file.AskHit, false
		})
	})
	if asked.Ask == file.AskHit {
		p.Heading("The pupil sets")
		chosen := slices.Index([]bool{asked.LockAngle, asked.LockSpeed, true}, true)
		if i, clicked := p.Choice(chosen, "Speed", "Angle", "Both"); clicked {
			_ = set(func(q *file.Question) { q.LockAngle, q.LockSpeed = i == 0, i == 1 })
		}
	}
	measure, now := lab.Measures[asked.Ask], h.setup()
	if now != asked.Setup {
		if p.Option("Use the present set-up", "", true) {
			_ = set(func(q *file.Question) { q.Setup = now })
		}
	} else if next := h.Game.Bench().Next(h.Game.World()); asked.Ask != file.AskHit && !h.Game.AnswersHidden() && next.Struck != "" {
		p.Fact("Answer", measure.Write(lab.Decimals(measure.Of(next), 3)))
	}
	p.Quantity("Tolerance", measure.Unit, asked.Tolerance, func(value float64) error { return set(func(q *file.Question) { q.Tolerance = value }) })
	p.Quantity("Tries", "", float64(asked.Tries), func(count float64) error {
		if count != math.Trunc(count) || math.Abs(count) > 1e6 {
			return errors.New("it takes a whole number")
		}
		return set(func(q *file.Question) { q.Tries = int(count) })
	})
	p.Quantity("Vary by name", "%", asked.Vary, func(percent float64) error { return set(func(q *file.Question) { q.Vary = percent }) })
	p.Entry("Your own words", asked.Text, func(text string) error { return set(func(q *file.Question) { q.Text = text }) })
	p.Entry("Explanation, shown after", asked.Explanation, func(text string) error { return set(func(q *file.Question) { q.Explanation = text }) })
	if i, clicked := p.Choice(1, "Delete", "Done"); clicked {
		if h.lab.editing = 0; i == 0 {
			h.write(func(s *file.Scene) { s.Questions = slices.Delete(s.Questions, index, index+1) })
		}
	}
}
