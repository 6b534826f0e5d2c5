package hud

import (
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// gridChoices are the spacings on offer, in metres.
var gridChoices = []float64{0, 0.25, edit.DefaultGrid, 1}

var buildTools = []tool{
	{"Undo", action.Undo}, {"Redo", action.Redo}, {"Fire", action.Build},
	{"Photo", action.Screenshot}, {"Share", action.Share}, {"Full", action.Fullscreen}, {"Keys", action.ShowKeys},
}

// The tabs of build mode.
const (
	buildTab = iota
	goalsTab
	rulesTab
	sceneTab
)

// Build is the screen of build mode.
type Build struct {
	edit.View
	Frame ui.Rect // the one being dragged to select with, in fractions of the picture; empty for none
	Keeps Keeps

	tab, page, scenePage, rulesPage int
	goal                            int // the one whose settings are shown
	inHand                          inHand
}

// Edit asks for a command.
type Edit struct {
	action.Asking
	Command edit.Command
}

// inHand is what the builder is working with.
type inHand struct {
	tool edit.Tool
	item edit.Item
}

// builder is one pass over build mode's panel.
type builder struct {
	*ui.Panel
	*Build
	hud     *pass
	tooltip func() // paints over the panel
}

func (s *Build) layOut(h *pass) {
	h.captions(nil)
	if f, screen := s.Frame, h.UI.Screen; f.W > 0 {
		f = ui.Rect{X: f.X * screen.W, Y: f.Y * screen.H, W: f.W * screen.W, H: f.H * screen.H}
		h.UI.Fill(f, 2, ui.Fade(ui.Cool, 0.2))
		h.UI.Outline(f, 2, 1.5, ui.Cool)
	}
	b := builder{Build: s, hud: h}
	b.followHand()
	h.panel(func(p *ui.Panel) {
		b.Panel = p
		b.fileRow()
		before := b.tab
		if p.Tabs(&b.tab, "Build", "Goals", "Rules", "Scene"); b.tab != before {
			b.do(edit.Use(edit.Selecting))
			b.inHand.tool = edit.Selecting
		}
		[...]func(){buildTab: b.buildTab, goalsTab: b.goalsTab, rulesTab: b.rulesTab, sceneTab: b.sceneTab}[b.tab]()
	})
	if b.tooltip != nil {
		b.tooltip()
	}
	headline, advice := b.advice()
	h.toolbar(buildTools)
	h.readout(words{ui.Accent, headline, advice}, nil)
}

// followHand turns to the Build tab when something is taken up that is set there.
func (b *builder) followHand() {
	now := inHand{b.Tools.InHand(), b.Selection.Lead()}
	takenUp := now.tool == edit.Joining || now.tool == edit.Repeating || now.tool == edit.Sculpting || now.item != edit.Nothing
	if now != b.inHand && takenUp && (b.tab != goalsTab || now.tool != edit.Selecting || !now.item.IsCollider()) {
		b.tab = buildTab
	}
	b.inHand = now
}

func (b *builder) fileRow() {
	field, button := b.Row(ui.RowHeight).Cut(52)
	if name, entered := b.PathField("file name", field, b.hud.File.SavePath); entered {
		b.hud.ask(action.Rename{Path: name})
	}
	if b.Button(button, "Save", b.History.Dirty()) {
		b.hud.ask(action.Save)
	}
}

func (b *builder) buildTab() {
	b.toolRows()
	switch item := b.Selection.Lead(); {
	case b.Tools.InHand() == edit.Repeating:
		b.layoutRows()
	case b.Tools.InHand() == edit.Joining:
		b.joiningRows()
	case b.Tools.InHand() == edit.Sculpting:
		b.landRows()
	case item == edit.Joint:
		b.jointRows()
	case item == edit.Cannon:
		b.cannonRows()
	case item != edit.Nothing:
		b.colliderRows()
	}
}

func (b *builder) toolRows() {
	tools, holding := []edit.Tool{edit.Selecting, edit.Repeating, edit.Joining, edit.Sculpting}, b.Selection.Lead() == edit.Brush
	chosen := slices.Index(tools, b.Tools.InHand())
	if holding {
		chosen = -1
	}
	if i, clicked := b.Choice(chosen, "Select", "Repeat", "Join", "Land"); clicked {
		b.do(edit.Use(tools[i]))
	}
	if b.Tools.InHand() == edit.Sculpting {
		return
	}
	for i, cell := range b.Cells(len(brushes), 20, 30, 2) {
		each, key := brushes[i], action.HoldBox+action.Action(i)
		on := holding && brushName(b.Selection.Solid()) == each.name
		if b.Button(cell, "", on) {
			b.hud.ask(key)
		}
		each.icon.paint(b.Context, cell.Centre(), on)
		b.explain(cell, capital(each.name)+"   "+key.Key())
	}
	if i, clicked := b.Choice(slices.Index(gridChoices, b.Tools.Options().Grid), "No grid", "25 cm", "50 cm", "1 m"); clicked {
		b.do(edit.SetOptions(func(o *edit.Options) { o.Grid = gridChoices[i] }))
	}
}

// explain shows a few words over a widget while the pointer is on it.
func (b *builder) explain(widget ui.Rect, words string) {
	if b.Describe(words); b.Hovered(widget) {
		b.tooltip = func() { b.Tag(ui.Point{X: widget.Centre().X, Y: widget.Y - 12}, ui.Accent, words) }
	}
}

func (b *builder) layoutRows() {
	b.Heading("A drag makes a")
	if i, clicked := b.Choice(int(b.Tools.Options().Layout), "Row", "Wall", "Tower", "Pile"); clicked {
		b.do(edit.SetOptions(func(o *edit.Options) { o.Layout = edit.Layout(i) }))
	}
	b.quantity("Gap between them", "m", b.Tools.Options().Gap, setter(edit.SetOptions, func(o *edit.Options) *float64 { return &o.Gap }))
}
