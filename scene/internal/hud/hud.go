// Package hud lays out the panels over the picture, and holds the player's
// choices that are not the sandbox's.
package hud

import (
	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/stage"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
	"github.com/cannonade3d/cannonade/scene/internal/view"
)

// PanelWidth is the width of the panel on the left, in points.
const PanelWidth = 244.0

// Host is the window that a HUD is in.
type Host interface {
	// Perform does what a hotkey or a button asks for.
	Perform(Action)
	// OpenScene switches to a built-in scene.
	OpenScene(name string)
}

// Subject is what one pass of the HUD is about.
type Subject struct {
	Sandbox  *scene.Sandbox
	Name     string // the scene's built-in name or path
	Camera   view.Camera
	Captions []stage.Caption
	Scope    float64 // the scope's magnification; 0 when it is not in use
	Timings  Timings
}

// HUD is the state of the panels.
type HUD struct {
	UI      ui.Context
	Options stage.Options
	Paused  bool
	Slow    bool

	FileName  string    // where the scene is to be saved
	FileFault error     // why the scene's file does not load; nil if it does
	Question  *Question // nil unless one is open

	host       Host
	subject    Subject
	building   bool
	collapsed  bool
	statistics bool
	keys       bool
	tab        int
	windYaw    float64 // radians: where the wind blows to, kept through a calm
	chart      chart
	placed     []ui.Rect // the captions of this pass
}

// New returns the HUD as a new player sees it.
func New(host Host) *HUD {
	return &HUD{host: host, Options: stage.DefaultOptions, chart: chart{shown: true, rival: 1}}
}

// Play lays out the HUD for firing. Call UI.Begin before it and Finish after it.
func (h *HUD) Play(subject Subject) {
	h.subject, h.building = subject, false
	shot, onRange := subject.Sandbox.Rifle()
	if onRange {
		h.sights()
	}
	h.captions()
	if onRange {
		h.sidePanel([]string{"Rifle", "Scenes"}, h.rifleTab, h.scenesTab)
		h.rangeReadout(shot)
	} else {
		h.sidePanel([]string{"Aim", "World", "View", "Scenes"}, h.aimTab, h.worldTab, h.viewTab, h.scenesTab)
		h.cannonReadout()
	}
	below := h.toolbar(firingTools)
	if onRange && h.chart.shown && subject.Scope == 0 {
		below = h.chart.layOut(&h.UI, below, shot, subject.Sandbox.Settings().Range.Zero)
	}
	h.counters(below)
}

// Finish lays out what lies over everything else.
func (h *HUD) Finish() {
	area := h.stageArea()
	area.Y += toolbarHeight + ui.Margin
	h.UI.Notice(h.fileFault(area))
	if h.Question != nil {
		h.ask()
	} else if h.keys {
		h.keyOverview()
	}
}

// stageArea is the part of the screen beside the panel.
func (h *HUD) stageArea() ui.Rect {
	area := h.UI.Screen.Inset(ui.Margin)
	area.X, area.W = area.X+PanelWidth+ui.Margin, area.W-PanelWidth-ui.Margin
	return area
}

// change tries an edit of the sandbox's settings.
func (h *HUD) change(edit func(*scene.Settings)) error {
	settings := h.subject.Sandbox.Settings()
	edit(&settings)
	return h.subject.Sandbox.Set(settings)
}

// Report shows an error, if there is one.
func (h *HUD) Report(err error) {
	if err != nil {
		h.UI.Notify(ui.Bad, sentence(err.Error()))
	}
}
