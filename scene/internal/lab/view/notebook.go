package view

import (
	"cmp"
	"fmt"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	pageHeight, largePageHeight = 164.0, 270.0
	widePage                    = 900.0 // from this width on there is room for large type
	rowGap                      = 6.0   // that a panel puts after each row
	narrowPage                  = 620.0 // under this width the graphs take two rows, and the buttons one of their own
)

type page struct {
	name string
	draw func(notebookPass, *ui.Panel, float64)
}

var pages = [...]page{{"Table", notebookPass.tablePage}, {"Graphs", notebookPass.graphsPage}, {"Formula", notebookPass.formulaPage}, {"Landing", notebookPass.landingPage}}

type notebookState struct {
	page     int
	flipped  bool   // folded on a large screen, or opened on a small one
	enlarged *graph // nil while all are shown
	probing  bool   // the pointer is on a graph, which moves the probe
}

// notebookPass is the part of a pass that lays out the notebook.
type notebookPass struct{ *Pass }

// Notebook lays out the card at the bottom of an area, and leaves what is free above it as the stage.
func (p *Pass) Notebook(area ui.Rect) {
	c, state, body := p.UI, &p.notebook, pageHeight
	if state.enlarged != nil && !c.Cramped() {
		body = largePageHeight
	}
	open, draw := notebookPass{p}.open(), pages[state.page].draw
	want := ui.Want{Within: area, At: ui.Bottom, Least: 260, Most: area.W, Height: 2*ui.Padding + c.ForFinger(ui.RowHeight)}
	if open {
		want.Least = min(440, area.W)
	}
	state.probing = false
	if room, found := c.Room(want); found {
		c.Dock("notebook", room, func(panel *ui.Panel) {
			if (notebookPass{p}).header(panel); open {
				draw(notebookPass{p}, panel, body)
			}
		})
	}
	// Round the stage there is room for the ruler and the labels.
	left, top, right, bottom := 132.0, 30.0, 40.0, 72.0
	if c.Cramped() {
		left, top, right, bottom = 76, 12, 20, 64
	}
	if free, found := c.Room(ui.Want{Within: area, At: ui.Top, Least: area.W, Most: area.W, Height: top + bottom + 30}); found || p.screen != c.Screen {
		p.screen, p.free = c.Screen, cmp.Or(free.Rect, area)
		p.stage = ui.Rect{X: p.free.X + left, Y: p.free.Y + top, W: p.free.W - left - right, H: p.free.H - top - bottom + 8}
	}
}

// folded is how the notebook starts on a phone and beside a question, where it would leave little room for the flights.
func (p notebookPass) folded() bool { return p.UI.Cramped() || p.Game.Sitting() != nil }

func (p notebookPass) open() bool { return p.notebook.flipped == p.folded() }

// NotebookOpen reports whether it shows a page.
func NotebookOpen(p *Pass) bool { return notebookPass{p}.open() }

// header has the pages' tabs on the left, and the buttons on the right or in a row under them.
func (p notebookPass) header(panel *ui.Panel) {
	c, state, open := p.UI, &p.notebook, p.open()
	row := panel.Row(ui.RowHeight)
	button := func(label string, width float64) bool {
		var box ui.Rect
		row, box = row.Cut(width)
		return c.Button(box, label, false)
	}
	if button(map[bool]string{true: "▼", false: "▲"}[open], 30) {
		state.flipped = !state.flipped
	}
	tabs := ui.Rect{X: row.X, Y: row.Y, W: min(270, row.W), H: row.H}
	for i, each := range pages {
		if c.Button(tabs.Cell(i, len(pages), 4), each.name, i == state.page && open) {
			*state = notebookState{page: i, flipped: p.folded()}
		}
	}
	shot, narrow := p.bench.Selected, panel.Width() < narrowPage
	if shot == nil || narrow && !open {
		return
	}
	if row.W -= tabs.W; narrow {
		row = panel.Row(ui.RowHeight)
	} else {
		row.X += tabs.W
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
	font, note := ui.Figure, "A dot every %s s"
	if row.W < 164 {
		font, note = ui.Small, "Dots: %s s"
	}
	c.Fit(ui.Point{X: row.Right() - 4, Y: row.Centre().Y}, ui.AlignRight, font, ui.Muted, fmt.Sprintf(note, brief(p.bench.DotInterval(), 1)), row.W-8)
}

func (p notebookPass) save(sheet lab.Sheet) {
	p.Ask(action.Export{Name: sheet.Name, Extension: ".csv", Data: sheet.CSV()})
}
