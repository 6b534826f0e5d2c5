package hud

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/lang"
	"github.com/cannonade3d/cannonade/scene/internal/quiz"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// HandIn asks for a pupil's answers on the clipboard, or in a file.
type HandIn struct {
	action.Asking
	AsFile bool
}

// sittingPass lays out a lab whose questions are being asked: the values in the panel, and the question in the banner.
type sittingPass struct {
	labPass
	*session.Sitting
	homework bool
}

// results is the tries of a question, less one whose shell is still in the air.
func (h sittingPass) results(question int) []quiz.Result {
	all := h.Quiz.Results[question]
	if question == h.At && h.Seen && h.Game.Bench().Flying() {
		return all[:len(all)-1]
	}
	return all
}

func (h sittingPass) page(p *ui.Panel) {
	switch {
	case h.Quiz == nil:
		h.signing(p)
	case h.Question() == nil:
		h.summary(p)
	default:
		h.numbers(p)
		h.givens(p)
		if h.homework && p.Option("Finish and hand in", "", false) {
			h.ask(session.Turn{To: len(h.Quiz.Results)})
		} else if !h.homework && p.Option("Skip the questions", "", false) {
			h.ask(session.LeaveQuestions{})
		}
	}
}

func (h sittingPass) signing(p *ui.Panel) {
	const prompt = "Your name"
	p.Paragraph(ui.Body, ui.Ink, "This is homework. Your numbers come from your name, so write it the same way each time.")
	p.Invite(prompt, false)
	p.Entry(prompt, h.lab.name, func(name string) error {
		if h.lab.name = name; p.Input.Key == ui.Enter {
			h.ask(session.Sign{Name: name})
		}
		return nil
	})
	if p.Option("Start", "", true) {
		h.ask(session.Sign{Name: h.lab.name})
	}
	if p.Row(0); p.Option("I am the teacher", "", false) {
		h.lab.open = askTab
		h.ask(session.LeaveQuestions{})
	}
}

// numbers adds a button for each question, with its mark.
func (h sittingPass) numbers(p *ui.Panel) {
	if len(h.Quiz.Results) == 1 && h.Question() != nil {
		return
	}
	for i, cell := range p.Cells(len(h.Quiz.Results), 34, ui.RowHeight, 4) {
		if p.Button(cell, strconv.Itoa(i+1), i == h.At) && i != h.At {
			h.ask(session.Turn{To: i})
		}
		if tries := h.results(i); len(tries) > 0 && (tries[len(tries)-1].Right || len(tries) == h.Quiz.Questions()[i].Tries) {
			verdictMark(p.Context, ui.Point{X: cell.Right() - 6, Y: cell.Y + 5}, 6.5, tries[len(tries)-1].Right)
		}
	}
}

// verdictMark paints a tick or a cross on a disc.
func verdictMark(c *ui.Context, centre ui.Point, radius float64, right bool) {
	ink, strokes := ui.Bad, [2][4]float64{{-0.4, -0.4, 0.4, 0.4}, {-0.4, 0.4, 0.4, -0.4}}
	if right {
		ink, strokes = ui.Good, [2][4]float64{{-0.5, 0, -0.15, 0.4}, {-0.15, 0.4, 0.5, -0.35}}
	}
	c.Disc(centre, radius, ink)
	for _, s := range strokes {
		c.Line(ui.Point{X: centre.X + radius*s[0], Y: centre.Y + radius*s[1]}, ui.Point{X: centre.X + radius*s[2], Y: centre.Y + radius*s[3]}, radius/3.5, ui.Night)
	}
}

// givens adds all that the answer depends on, and the sliders of what the pupil is to set.
func (h sittingPass) givens(p *ui.Panel) {
	now, asked := h.Game.World().Settings(), h.Question()
	hits := asked.Ask == file.AskHit
	var heard []string
	fact := func(name, value string) {
		p.Fact(name, value)
		heard = append(heard, name+": "+value)
	}
	defer func() { p.Aside("givens", strings.Join(heard, ", ")) }()
	if hits && !asked.LockAngle && h.Open() {
		p.Invite("Angle", true)
		h.angleSlider(p)
	} else {
		fact("Angle", lab.Figure(mgl64.RadToDeg(now.Angle))+"°")
	}
	if hits && !asked.LockSpeed && h.Open() {
		p.Invite("Speed", true)
		h.speedSlider(p)
	} else {
		fact("Speed", lab.Figure(now.Speed)+" m/s")
	}
	fact("Height", lab.Figure(now.Lab.Height)+" m")
	fact("Gravity", lab.Figure(now.World.Gravity)+" m/s²")
	if hits {
		fact("Target's distance", lab.Figure(now.Lab.TargetDistance)+" m")
		fact("Target's height", lab.Figure(now.Lab.TargetHeight)+" m")
	}
	if now.World.Drag > 0 {
		fact("Projectile", lab.ProjectileOf(now).Name)
		fact("Drag", fmt.Sprintf("%.4g 1/m", now.World.Drag))
	}
	if wind := now.World.Wind; now.World.Drag > 0 && wind != (mgl64.Vec3{}) {
		fact("Wind", lab.Figure(wind.X())+"; "+lab.Figure(wind.Z())+" m/s")
	}
	if h.homework {
		fact("Tolerance", "± "+lab.Measures[asked.Ask].Write(lab.Figure(asked.Tolerance)))
		fact("Tries left", strconv.Itoa(asked.Tries-len(h.Quiz.Results[h.At])))
	}
}

func (h sittingPass) summary(p *ui.Panel) {
	h.numbers(p)
	p.Paragraph(ui.Strong, ui.Ink, lang.Verbatim(h.Quiz.Name))
	p.Fact("Score", fmt.Sprintf("%d / %d", h.Quiz.Score(), len(h.Quiz.Results)))
	p.Paragraph(ui.Body, ui.Muted, "Send your teacher the code, or the file. You can come back, and hand in again.")
	if p.Option("Copy my hand-in", h.key(action.Share), true) {
		h.ask(HandIn{})
	}
	if p.Option("Save it as a file", "", false) {
		h.ask(HandIn{AsFile: true})
	}
	if p.Row(0); p.Option("Start as another pupil", "", false) {
		h.ask(TryQuestions{})
	}
}

// banner asks the question, and then shows the answer beside the pupil's.
func (h sittingPass) banner(p *ui.Panel) {
	asked, tries := h.Question(), h.results(h.At)
	measure := lab.Measures[asked.Ask]
	p.Paragraph(ui.Large, ui.Ink, cmp.Or(asked.Text, measure.Question))
	switch landed := h.Seen && len(tries) == len(h.Quiz.Results[h.At]); {
	case landed:
		h.outcome(p, measure, tries[len(tries)-1])
	case asked.Ask != file.AskHit:
		h.prediction(p, measure)
	default:
		row := h.fireButton(p, p.Row(answerHeight))
		p.Fit(ui.Point{X: row.X, Y: row.Centre().Y}, ui.AlignLeft, ui.Body, ui.Muted, "Type your aim in the panel. Then fire.", row.W)
	}
}

const answerHeight = 38.0

// fireButton takes the right end of a row, unless there is a trigger, and returns the rest.
func (h sittingPass) fireButton(p *ui.Panel, row ui.Rect) ui.Rect {
	if p.Input.Touch || !h.Open() {
		return row
	}
	rest, button := row.Cut(110)
	if p.Item(button, "Fire", "Enter", true) {
		h.ask(action.Fire)
	}
	return rest
}

func (h sittingPass) prediction(p *ui.Panel, measure lab.Measure) {
	const label = "Your answer"
	bench, row := h.Game.Bench(), h.fireButton(p, p.Row(answerHeight))
	guess, middle := bench.Guess, row.Centre().Y
	if h.Seen { // its shell has taken it
		guess.Value, guess.Made = h.Quiz.Results[h.At][len(h.Quiz.Results[h.At])-1].Guess, true
	}
	box := ui.Rect{X: row.X + p.Fit(ui.Point{X: row.X, Y: middle}, ui.AlignLeft, ui.Figure, ui.Muted, label, 0.4*row.W) + 10, Y: row.Y, W: 96, H: row.H}
	p.Invite(label, true)
	p.Blank(label, measure.Unit, box, guess.Value, guess.Made, func(value float64) error {
		h.ask(session.Guess{Value: value})
		return nil
	})
	left := box.Right() + 8
	left += p.Fit(ui.Point{X: left, Y: middle}, ui.AlignLeft, ui.Figure, ui.Ink, measure.Unit, 40) + 16
	if hint := h.say("Or click to plant a flag.", "Or tap to plant a flag."); guess.Of == file.AskRange && !guess.Made {
		if p.Measure(ui.Body, hint) < row.Right()-left {
			p.Text(ui.Point{X: left, Y: middle}, ui.AlignLeft, ui.Body, ui.Muted, hint)
		} else {
			p.Paragraph(ui.Body, ui.Muted, hint)
		}
	}
}

func (h sittingPass) outcome(p *ui.Panel, measure lab.Measure, try quiz.Result) {
	type figure struct {
		caption, value string
		ink            color.NRGBA
	}
	truth := measure.Write(lab.Decimals(try.Truth, 3))
	figures := []figure{{"You said", measure.Write(lab.Figure(try.Guess)), ui.Accent}, {"It was", truth, ui.Ink}}
	if h.Question().Ask == file.AskHit {
		figures = []figure{{"From the target", truth, ui.Ink}}
	}
	row, onward, last := h.fireButton(p, p.Row(answerHeight)), h.Onward(), h.At+1 == len(h.Quiz.Results)
	if !h.Open() {
		var button ui.Rect
		row, button = row.Cut(min(130, 0.3*row.W))
		label := "Next"
		if onward.To == h.At {
			label = "Try again"
		}
		if p.Button(button, label, true) {
			h.ask(onward)
		}
	}
	p.Aside("verdict", map[bool]string{true: "That is right.", false: "That is not close enough."}[try.Right])
	verdictMark(p.Context, ui.Point{X: row.X + 14, Y: row.Centre().Y}, 14, try.Right)
	row.X, row.W = row.X+40, min(row.W-40, 340)
	for i, each := range figures {
		cell := row.Cell(i, len(figures), 8)
		p.Fit(ui.Point{X: cell.X, Y: cell.Y + 7}, ui.AlignLeft, ui.Body, ui.Muted, each.caption, cell.W)
		p.Fit(ui.Point{X: cell.X, Y: cell.Y + 27}, ui.AlignLeft, ui.Large, each.ink, each.value, cell.W)
	}
	explanation := h.Question().Explanation
	if last && !h.homework {
		explanation = cmp.Or(explanation, h.Game.World().Settings().Lab.Lesson)
	}
	if explanation != "" && h.Quiz.Left(h.At) == 0 {
		p.Paragraph(ui.Large, ui.Cool, explanation)
	}
}
