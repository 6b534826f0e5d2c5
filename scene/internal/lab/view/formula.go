package view

import (
	"image/color"

	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

func (p notebookPass) formulaPage(panel *ui.Panel, height float64) {
	p.setWorking(panel, height, lab.WorkingOf(p.settings, p.aimed.Launch))
}

func (p notebookPass) landingPage(panel *ui.Panel, height float64) {
	p.setWorking(panel, height, lab.LandingOf(p.settings, p.next.Angle, p.next.Speed))
}

// setWorking sets the present aim's equations, in the largest type that fits.
func (p notebookPass) setWorking(panel *ui.Panel, height float64, working lab.Working) {
	const noteHeight = 12.0
	c := p.UI
	if p.hidden {
		working = working.Unworked()
	}
	if len(working.Equations) == 0 {
		area := panel.Row(height)
		for i, line := range c.Wrap(ui.Figure, working.Note, area.W) {
			c.Text(shifted(area.Centre(), 0, 20*float64(i)), ui.AlignCentre, ui.Figure, ui.Ink, line)
		}
		return
	}
	equations, pitch := working.Equations, (height-noteHeight)/3
	set := fitEquations(c, equations, panel.Width())
	if set.width() > panel.Width() { // the numbers go under the symbols
		equations = nil
		for _, e := range working.Equations {
			equations = append(equations, lab.Equation{Name: e.Name, Symbols: e.Symbols}, lab.Equation{Symbols: e.Numbers, Result: e.Result})
		}
		set = fitEquations(c, equations, panel.Width())
	}
	area := panel.Strip(pitch*float64(max(len(equations), 3)) - rowGap)
	for i, equation := range equations {
		set.equation(ui.Point{X: area.X + (area.W-set.width())/2, Y: area.Y + pitch*(float64(i)+0.5) - 2}, equation)
	}
	if c.Measure(ui.Body, working.Note) > area.W {
		panel.Paragraph(ui.Body, ui.Muted, working.Note)
	} else {
		c.Text(ui.Point{X: area.Right(), Y: panel.Strip(noteHeight).Bottom() - 2}, ui.AlignRight, ui.Body, ui.Muted, working.Note)
	}
}

func fitEquations(c *ui.Context, equations []lab.Equation, width float64) (set typesetter) {
	for _, font := range [...]ui.Font{ui.Large, ui.Figure, ui.Strong, ui.Small} {
		if set = measureEquations(c, font, equations); set.width() <= width {
			break
		}
	}
	return set
}

// typesetter sets equations with their equals signs in line.
type typesetter struct {
	c       *ui.Context
	font    ui.Font
	columns [4]float64 // the widths of the name, the symbols, the numbers and the result
	equals  float64
}

func termsOf(e lab.Equation) [4]lab.Term {
	return [...]lab.Term{{Text: e.Name}, e.Symbols, e.Numbers, {Text: e.Result}}
}

func measureEquations(c *ui.Context, font ui.Font, equations []lab.Equation) typesetter {
	t := typesetter{c: c, font: font, equals: c.Measure(font, "  =  ")}
	for _, equation := range equations {
		for i, term := range termsOf(equation) {
			text, fraction := t.measure(term)
			t.columns[i] = max(t.columns[i], text+fraction)
		}
	}
	return t
}

func (t typesetter) width() float64 {
	return t.columns[0] + t.columns[1] + t.columns[2] + t.columns[3] + 3*t.equals
}

func (t typesetter) measure(term lab.Term) (text, fraction float64) {
	text = t.c.Measure(t.font, term.Text)
	if term.Over != "" && text > 0 {
		text += 6
	}
	return text, max(t.c.Measure(t.font, term.Over), t.c.Measure(t.font, term.Under))
}

func (t typesetter) equation(at ui.Point, e lab.Equation) {
	const lift = 12 // points from the bar to the middle of what is over it
	inks := [...]color.NRGBA{ui.Accent, ui.Ink, ui.Cool, ui.Accent}
	for i, term := range termsOf(e) {
		if i > 0 && term != (lab.Term{}) {
			t.c.Text(shifted(at, -t.equals/2, 0), ui.AlignCentre, t.font, ui.Muted, "=")
		}
		text, fraction := t.measure(term)
		t.c.Text(at, ui.AlignLeft, t.font, inks[i], term.Text)
		if middle := shifted(at, text+fraction/2, 0); fraction > 0 {
			t.c.Fill(ui.Rect{X: at.X + text, Y: at.Y + 1, W: fraction, H: 1.4}, 0, inks[i])
			t.c.Text(shifted(middle, 0, -lift), ui.AlignCentre, t.font, inks[i], term.Over)
			t.c.Text(shifted(middle, 0, lift+2), ui.AlignCentre, t.font, inks[i], term.Under)
		}
		at.X += t.columns[i] + t.equals
	}
}
