package view

import (
	"fmt"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	pageHeight, largePageHeight = 164.0, 270.0
	widePage                    = 900.0 // from this width on there is room for large type
	rowGap                      = 6.0   // that a panel puts after each row

	// Room round the stage for the ruler and the labels.
	stageLeft, stageTop, stageRight, stageBottom = 132.0, 30.0, 40.0, 72.0
)

type page struct {
	name string
	draw func(notebookPass, *ui.Panel, float64)
}

var pages = [...]page{{"Table", notebookPass.tablePage}, {"Graphs", notebookPass.graphsPage}, {"Formula", notebookPass.formulaPage}}

type notebookState struct {
	page     int
	folded   bool
	enlarged *graph // nil while all are shown
	probing  bool   // the pointer is on a graph, which moves the probe
}

// notebookPass is the part of a pass that lays out the notebook.
type notebookPass struct{ *Pass }

// Notebook lays out the card at the bottom of an area, and leaves the rest as the stage.
func (p *Pass) Notebook(area ui.Rect) {
	const around = 2*ui.Padding + ui.RowHeight
	state, body := &p.notebook, pageHeight
	if state.enlarged != nil {
		body = largePageHeight
	}
	height, open := float64(around), !state.folded
	if open {
		height += rowGap + body
	}
	top, draw := area.Y+area.H-height, pages[state.page].draw
	state.probing = false
	p.UI.Panel(ui.Point{X: area.X, Y: top}, area.W, func(panel *ui.Panel) {
		if (notebookPass{p}).header(panel.Row(ui.RowHeight)); open {
			draw(notebookPass{p}, panel, body)
		}
	})
	p.screen, p.stage = p.UI.Screen, ui.Rect{
		X: area.X + stageLeft, Y: area.Y + stageTop, W: area.W - stageLeft - stageRight, H: top - area.Y - stageTop - stageBottom,
	}
}

// header has the pages' tabs on the left, and the buttons on the right.
func (p notebookPass) header(row ui.Rect) {
	const tabWidth = 70.0
	c, state := p.UI, &p.notebook
	for i, each := range pages {
		if c.Button(ui.Rect{X: row.X + (tabWidth+4)*float64(i), Y: row.Y, W: tabWidth, H: row.H}, each.name, i == state.page && !state.folded) {
			*state = notebookState{page: i}
		}
	}
	button := func(label string, width float64) bool {
		var box ui.Rect
		row, box = row.Cut(width)
		return c.Button(box, label, false)
	}
	if button(map[bool]string{false: "▼", true: "▲"}[state.folded], 30) {
		state.folded = !state.folded
	}
	shot := p.bench.Selected
	if shot == nil {
		return
	}
	if button("Save table", 84) {
		p.save(p.bench.Table())
	}
	if button(fmt.Sprintf("Save flight %d", shot.Number), 110) {
		p.save(shot.Samples())
	}
	if button("Clear", 54) {
		p.Ask(action.ClearShots)
	}
	font, note := ui.Figure, "A dot every "
	if row.W-3*(tabWidth+4) < 160 {
		font, note = ui.Small, "Dots: "
	}
	c.Text(ui.Point{X: row.X + row.W - 4, Y: row.Centre().Y}, ui.AlignRight, font, ui.Muted, note+brief(p.bench.DotInterval(), 1)+" s")
}

func (p notebookPass) save(sheet lab.Sheet) {
	p.Ask(action.Export{Name: sheet.Name, Extension: ".csv", Data: sheet.CSV()})
}
