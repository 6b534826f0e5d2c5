package hud

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Tabs is which of the left panel's tabs is open.
type Tabs struct{ open int }

// ShowFirstTab turns the panel to what a new scene is played with.
func (t *Tabs) ShowFirstTab() { t.open = 0 }

// sidePanel lays out the foldable panel, with a tab for each name, or with none and one page.
func (h *pass) sidePanel(tabs *Tabs, names []string, pages ...func(*ui.Panel)) {
	h.panel(func(p *ui.Panel) {
		if names != nil {
			p.Tabs(&tabs.open, names...)
		}
		pages[tabs.open](p)
	})
}

func (h *pass) header(p *ui.Panel) {
	const name = "Cannonade"
	row := p.Row(20)
	reach := ui.Rect{X: row.X, Y: row.Y - 6, W: row.W, H: row.H + 12}
	if p.Input.Touch {
		reach.Y, reach.H = row.Y-ui.Padding, ui.Finger
		p.Strip(-4)
	}
	middle := row.Centre().Y
	p.Text(ui.Point{X: row.X, Y: middle}, ui.AlignLeft, ui.Title, ui.Ink, name)
	left := row.X + p.Measure(ui.Title, name) + 8
	title := cmp.Or(h.Game.World().Scene().Title, filepath.Base(h.File.Name))
	p.Fit(ui.Point{X: left, Y: middle + 1}, ui.AlignLeft, ui.Body, ui.Muted, title, row.X+row.W-20-left)

	tip, wings, ink := ui.Point{X: row.X + row.W - 7, Y: middle - 2.5}, 5.0, ui.Muted
	if h.On(action.Collapse) {
		tip.Y, wings = middle+2.5, -5
	}
	if p.Hovered(row) {
		ink = ui.Ink
	}
	p.Line(tip, ui.Point{X: tip.X - 5, Y: tip.Y + wings}, 2, ink)
	p.Line(tip, ui.Point{X: tip.X + 5, Y: tip.Y + wings}, 2, ink)
	if p.Clicked(reach) {
		h.ask(action.Collapse)
	}
	p.Describe("Fold the panel")
}

// setting adds a slider and field for one of the sandbox's settings.
// The keys that change it too are shown beside its name. One that a challenge fixes is only shown.
func (h *pass) setting(p *ui.Panel, number ui.Number, set func(*sim.Settings, float64), keys ...string) {
	if !h.Game.Permits(func(s *sim.Settings) { set(s, number.Value+1) }) {
		p.Fact(number.Label+", fixed", strings.Replace(fmt.Sprintf("%.*f %s", number.Decimals, number.Value, number.Unit), " °", "°", 1))
		return
	}
	p.Hotkeys(number.Label, keys...)
	p.Number(number, func(value float64) error {
		h.change(func(s *sim.Settings) { set(s, value) })
		return nil
	})
}

// change asks for the settings as an edit leaves them.
func (h *pass) change(edit func(*sim.Settings)) {
	settings := h.Game.World().Settings()
	edit(&settings)
	h.ask(action.Set{Settings: settings})
}

// arcChoice adds the choice of an arc, in a mode that has one.
func (h *pass) arcChoice(p *ui.Panel) {
	if now := h.Game.World().Settings(); file.InputsOf(now.Mode).Arc {
		if arc, clicked := p.Choice(int(now.Arc), "High arc", "Low arc"); clicked && cannon.Arc(arc) != now.Arc {
			h.ask(action.OtherArc)
		}
	}
}

// toggle adds the switch for an action, with its key.
func (h *pass) toggle(p *ui.Panel, label string, flips action.Action) {
	if on := h.On(flips); p.Switch(label, flips.Key(), &on) {
		h.ask(flips)
	}
}

// options adds a full-width button for each tool, with its key.
func (h *pass) options(p *ui.Panel, tools ...tool) {
	for _, each := range tools {
		if p.Option(each.label, h.key(each.action), false) {
			h.ask(each.action)
		}
	}
}

// buttons adds a row of them, with that of one action lit.
func (h *pass) buttons(p *ui.Panel, lit action.Action, tools ...tool) {
	for i, cell := range p.Cells(len(tools), ui.RowHeight, ui.RowHeight, 4) {
		if each := tools[i]; p.Button(cell, each.label, each.action == lit) {
			h.ask(each.action)
		}
	}
}
