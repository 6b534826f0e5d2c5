package hud

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/lab/view"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Lab is the screen of a lab.
type Lab struct {
	Tabs
	view.View

	listed bool // the lessons have a card of their own
}

type labPass struct {
	*pass
	lab *Lab
}

func (l *Lab) begin(h *pass) *view.Pass {
	return l.Begin(view.Subject{
		UI: h.UI, Game: h.Game, Camera: h.Camera, Captions: h.Captions,
		Arc: h.On(action.ShowArc), Velocity: h.On(action.ShowArrows), Ask: h.ask,
	})
}

func (l *Lab) layOutPhoto(p *pass) { l.begin(p).Field() }

func (l *Lab) layOut(p *pass) {
	h, instruments := labPass{p, l}, l.begin(p)
	instruments.Field()
	h.sidePanel(&l.Tabs, []string{"Aim", "World", "Show", "Scenes"}, h.labAimTab, h.labWorldTab, h.labShowTab, h.labScenesTab)
	h.toolbar(h.plainTools())
	h.trigger()
	area, upright := h.stageArea(), h.UI.Screen.H > h.UI.Screen.W
	if upright { // the flights need the whole width
		area = h.UI.Screen.Inset(ui.Margin)
	}
	room, found := h.corner(40 + (h.UI.Pitch()+2)*float64(len(lab.Lessons)))
	if l.listed = found && !upright && !h.On(action.Collapse); l.listed {
		h.UI.Dock("lessons", room, h.lessonRows)
	}
	h.lessonBanner()
	instruments.Notebook(area)
	h.counters()
	if now := h.Game.World().Settings(); file.InputsOf(now.Mode).Angle && file.InputsOf(now.Mode).Speed {
		h.UI.Aside("launch", launchOf(now.Angle, now.Speed))
	}
	instruments.Point()
}

func (h labPass) lessonRows(p *ui.Panel) {
	p.Heading("Lessons")
	for _, lesson := range lab.Lessons {
		if p.Option(lesson.Title, "", lesson.Scene == h.File.Name) {
			h.ask(action.Open{Name: lesson.Scene, Then: action.RunLesson})
		}
	}
}

// lessonBanner lays out the scene's line of explanation beside the toolbar or, if there is no room, under it.
func (h labPass) lessonBanner() {
	const buttonWidth = 56.0
	settings, area, narrowest, leading := h.Game.World().Settings().Lab, h.stageArea(), 480.0, 26.0
	if settings.Lesson == "" && settings.Compare == (file.Comparison{}) {
		return
	}
	if h.UI.Cramped() {
		narrowest, leading = 340, 17
	}
	h.dock("lesson", ui.Want{Within: area, At: ui.TopLeft, Least: min(narrowest, area.W), Most: area.W, Height: lowestCard}, func(p *ui.Panel) {
		lines := p.Wrap(ui.Large, settings.Lesson, p.Width()-ui.Padding-buttonWidth)
		tall := p.ForFinger(30)
		row := p.Strip(max(leading*float64(len(lines)), tall) - 6)
		for i, line := range lines {
			p.Text(ui.Point{X: row.X + 2, Y: row.Centre().Y + leading*(float64(i)-float64(len(lines)-1)/2)}, ui.AlignLeft, ui.Large, ui.Ink, line)
		}
		if p.Button(ui.Rect{X: row.Right() - buttonWidth, Y: row.Centre().Y - tall/2, W: buttonWidth, H: tall}, "Run", true) {
			h.ask(action.RunLesson)
		}
	})
}
