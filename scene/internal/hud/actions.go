package hud

import (
	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Action is something that a hotkey or a button asks for. Its value is the
// hotkey's name.
type Action string

// The actions.
const (
	ModeFixed      Action = "1"
	ModeFixedAngle Action = "2"
	ModeFixedSpeed Action = "3"
	ModeFree       Action = "4"
	OtherArc       Action = "A"
	Explode        Action = "X"
	ShowArc        Action = "T"
	ShowArrows     Action = "V"
	CursorStyle    Action = "C"
	CursorAlign    Action = "L"
	Scope          Action = "Z"
	ShowChart      Action = "G"
	Pause          Action = "P"
	Step           Action = "N"
	Slow           Action = "S"
	Reset          Action = "R"
	Build          Action = "B"
	ResetCamera    Action = "Home"
	Collapse       Action = "Tab"
	ShowKeys       Action = "F1"
	ShowStatistics Action = "F3"
	Fullscreen     Action = "F11"
	Screenshot     Action = "F12"
)

// modes are in the order of their keys.
var modes = [...]struct {
	mode   cannon.Mode
	action Action
	label  string
}{
	{cannon.Fixed, ModeFixed, "Fixed angle and speed"},
	{cannon.FixedAngle, ModeFixedAngle, "Fixed angle"},
	{cannon.FixedSpeed, ModeFixedSpeed, "Fixed speed"},
	{cannon.Free, ModeFree, "Free"},
}

// Mode is the mode that an action chooses, if it chooses one.
func (a Action) Mode() (cannon.Mode, bool) {
	for _, each := range modes {
		if each.action == a {
			return each.mode, true
		}
	}
	return 0, false
}

// Toggle flips the switch of the HUD's own that an action stands for, if any.
func (h *HUD) Toggle(action Action) {
	if on := h.switchFor(action); on != nil {
		*on = !*on
	}
}

func (h *HUD) switchFor(action Action) *bool {
	switch action {
	case ShowArc:
		return &h.Options.Arc
	case ShowArrows:
		return &h.Options.Arrows
	case CursorStyle:
		return &h.Options.Crosshair
	case CursorAlign:
		return &h.Options.AlignedCursor
	case ShowChart:
		return &h.chart.shown
	case Pause:
		return &h.Paused
	case Slow:
		return &h.Slow
	case Collapse:
		return &h.collapsed
	case ShowKeys:
		return &h.keys
	case ShowStatistics:
		return &h.statistics
	default:
		return nil
	}
}

// ShowingKeys reports whether the key overview is open.
func (h *HUD) ShowingKeys() bool { return h.keys }

// toggle adds the switch for one of the HUD's own actions.
func (h *HUD) toggle(p *ui.Panel, label string, action Action) {
	p.Switch(label, string(action), h.switchFor(action))
}

var keyHelp = [2][][2]string{{
	{"Pointer", "Aim"},
	{"Click", "Fire; hold to keep firing"},
	{"1 – 4", "Choose the mode"},
	{string(OtherArc), "High or low arc"},
	{string(Explode), "Exploding shells"},
	{string(ShowArc), "Show the arc"},
	{string(ShowArrows), "Velocity arrows"},
	{string(CursorStyle), "Ring or crosshair"},
	{string(CursorAlign), "Cursor follows the surface"},
	{string(Scope), "Scope, on the range"},
	{string(ShowChart), "Chart, on the range"},
	{string(Build), "Build or fire"},
	{string(Reset), "Reset the scene"},
}, {
	{"Right drag", "Orbit"},
	{"Middle drag", "Pan; or Shift and right drag"},
	{"Arrows", "Pan"},
	{"Wheel", "Zoom"},
	{string(ResetCamera), "Reset the camera"},
	{string(Pause) + ", Space", "Pause"},
	{string(Step), "Single step"},
	{string(Slow), "Slow motion"},
	{string(Collapse), "Fold the panel"},
	{string(ShowKeys), "These keys"},
	{string(ShowStatistics), "Statistics"},
	{string(Fullscreen), "Full screen"},
	{string(Screenshot), "Screenshot"},
}}

func (h *HUD) keyOverview() {
	help := keyHelp
	if h.building {
		help = buildKeyHelp
	}
	h.UI.Modal(590, 400, func(p *ui.Panel) {
		p.Paragraph(ui.Title, ui.Ink, "Keys")
		for line := range help[0] {
			row := p.Row(19)
			for side, column := range help {
				cell := row.Cell(side, 2, 12)
				p.Text(ui.Point{X: cell.X + 80, Y: cell.Centre().Y}, ui.AlignRight, ui.Strong, ui.Accent, column[line][0])
				p.Text(ui.Point{X: cell.X + 92, Y: cell.Centre().Y}, ui.AlignLeft, ui.Body, ui.Ink, column[line][1])
			}
		}
		p.Choice(-1, "Close")
		if p.Clicked(p.Screen) || p.Input.Key == ui.Escape {
			h.keys = false
		}
	})
}
