package hud

import (
	"fmt"
	"slices"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// gridChoices are the spacings on offer, in metres.
var gridChoices = []float64{0, 0.25, edit.DefaultGrid, 1}

var buildTools = []tool{
	{"Undo", action.Undo}, {"Redo", action.Redo}, {"Fire", action.Build},
	{"Photo", action.Screenshot}, {"Full", action.Fullscreen}, {"Keys", action.ShowKeys},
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
	Editor *edit.Editor
	Frame  ui.Rect // the one being dragged to select with, in fractions of the picture; empty for none
	Keeps  Keeps

	tab, page int
	goal      int // the one whose settings are shown
	inHand    inHand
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
	editor  *edit.Editor
	tooltip func() // paints over the panel
}

func (s *Build) layOut(h *pass) float64 {
	editor := s.Editor
	h.captions(nil)
	if f, screen := s.Frame, h.UI.Screen; f.W > 0 {
		f = ui.Rect{X: f.X * screen.W, Y: f.Y * screen.H, W: f.W * screen.W, H: f.H * screen.H}
		h.UI.Fill(f, 2, ui.Fade(ui.Cool, 0.2))
		h.UI.Outline(f, 2, 1.5, ui.Cool)
	}
	b := builder{Build: s, hud: h, editor: editor}
	b.followHand()
	h.UI.Panel(ui.Point{X: ui.Margin, Y: ui.Margin}, PanelWidth, func(p *ui.Panel) {
		if h.header(p); h.On(action.Collapse) {
			return
		}
		b.Panel = p
		b.fileRow()
		before := b.tab
		if p.Tabs(&b.tab, "Build", "Goals", "Rules", "Scene"); b.tab != before {
			editor.Use(edit.Selecting)
			b.inHand = inHand{editor.Tool(), editor.Selected()}
		}
		[...]func(){buildTab: b.buildTab, goalsTab: b.goalsTab, rulesTab: b.rulesTab, sceneTab: b.sceneTab}[b.tab]()
	})
	if b.tooltip != nil {
		b.tooltip()
	}
	headline, advice := b.advice()
	h.readout(words{ui.Accent, headline, advice}, 0)
	h.toolbar(buildTools)
	return counterWidth
}

// Report shows an error, if there is one.
func (h *pass) Report(err error) {
	if err != nil {
		h.UI.Notify(Fault(err))
	}
}

// followHand turns to the Build tab when something is taken up that is set there.
func (b *builder) followHand() {
	now := inHand{b.editor.Tool(), b.editor.Selected()}
	takenUp := now.tool == edit.Joining || now.tool == edit.Repeating || now.item != edit.Nothing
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
	if b.Button(button, "Save", b.editor.Dirty()) {
		b.hud.ask(action.Save)
	}
}

func (b *builder) buildTab() {
	b.toolRows()
	switch item := b.editor.Selected(); {
	case b.editor.Tool() == edit.Repeating:
		b.layoutRows()
	case b.editor.Tool() == edit.Joining:
		b.joiningRows()
	case item == edit.Joint:
		b.jointRows()
	case item == edit.Cannon:
		b.cannonRows()
	case item != edit.Nothing:
		b.colliderRows()
	}
}

func (b *builder) toolRows() {
	e := b.editor
	tools, holding := []edit.Tool{edit.Selecting, edit.Repeating, edit.Joining}, e.Selected() == edit.Brush
	chosen := slices.Index(tools, e.Tool())
	if holding {
		chosen = -1
	}
	if i, clicked := b.Choice(chosen, "Select", "Repeat", "Join"); clicked {
		e.Use(tools[i])
	}
	row := b.Row(30)
	for i, icon := range shapeIcons {
		kind, cell := physics.ShapeKind(i), row.Cell(i, len(shapeIcons), 3)
		on := holding && e.Solid(edit.Brush).Shape.Kind == kind
		if b.Button(cell, "", on) {
			e.Hold(kind)
		}
		icon.paint(b.Context, cell.Centre(), on)
		b.explain(cell, fmt.Sprintf("%s   %s", capital(kind.String()), (action.HoldBox+action.Action(i)).Key()))
	}
	if i, clicked := b.Choice(slices.Index(gridChoices, e.Grid), "No grid", "25 cm", "50 cm", "1 m"); clicked {
		e.Grid = gridChoices[i]
	}
}

// explain shows a few words over a widget while the pointer is on it.
func (b *builder) explain(widget ui.Rect, words string) {
	if b.Hovered(widget) {
		b.tooltip = func() { b.Tag(ui.Point{X: widget.Centre().X, Y: widget.Y - 12}, ui.Accent, words) }
	}
}

var layoutNames = []string{edit.Row: "row", edit.Wall: "wall", edit.Tower: "tower", edit.Pile: "pile"}

func (b *builder) layoutRows() {
	b.Heading("A drag makes a")
	if i, clicked := b.Choice(int(b.editor.Layout), "Row", "Wall", "Tower", "Pile"); clicked {
		b.editor.Layout = edit.Layout(i)
	}
	b.Quantity("Gap between them", "m", b.editor.Gap(), b.editor.SetGap)
}

func (b *builder) actionRow(buttons ...tool) {
	row := b.Row(ui.RowHeight)
	for i, each := range buttons {
		if b.Button(row.Cell(i, len(buttons), 4), each.label, false) {
			b.hud.ask(each.action)
		}
	}
}

// slider adds a slider of which a whole drag is one step to undo.
func (b *builder) slider(number ui.Number, set func(float64) error) {
	b.Number(number, func(value float64) error {
		return b.editor.Slide(number.Label, func() error { return set(value) })
	})
}

// toggle adds a switch, and reports the error of setting it.
func (b *builder) toggle(label, hotkey string, on bool, set func(bool) error) {
	if b.Switch(label, hotkey, &on) {
		b.hud.Report(set(on))
	}
}

// note adds a remark in small print.
func (b *builder) note(text string) { b.Paragraph(ui.Small, ui.Muted, text) }

// setter returns a function that sets one field of a T, through the editor's method for changing a T.
func setter[T, V any](change func(func(*T)) error, field func(*T) *V) func(V) error {
	return func(value V) error { return change(func(t *T) { *field(t) = value }) }
}
