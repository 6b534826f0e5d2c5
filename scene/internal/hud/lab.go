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

func (l *Lab) layOut(p *pass) float64 {
	h, instruments := labPass{p, l}, l.begin(p)
	instruments.Field()
	h.lessonList(h.sidePanel(&l.Tabs, []string{"Aim", "World", "Show", "Scenes"}, h.labAimTab, h.labWorldTab, h.labShowTab, h.labScenesTab))
	below := h.toolbar(firingTools)
	area := h.stageArea()
	bottom := area.Y + area.H
	area.Y = h.lessonBanner(h.UI.Cards()[len(h.UI.Cards())-1])
	area.H = bottom - area.Y
	instruments.Notebook(area)
	h.counters(below)
	instruments.Point()
	return counterWidth
}

// lessonList lays the lessons out at the bottom left, if the panel above leaves room.
func (h labPass) lessonList(panel ui.Rect) {
	height := 40 + 30*float64(len(lab.Lessons))
	corner := ui.Point{X: ui.Margin, Y: h.UI.Screen.H - ui.Margin - height}
	if h.On(action.Collapse) || corner.Y < panel.Y+panel.H+4 {
		return
	}
	h.UI.Panel(corner, PanelWidth, func(p *ui.Panel) {
		p.Heading("Lessons")
		for _, lesson := range lab.Lessons {
			if p.Option(lesson.Title, "", lesson.Scene == h.File.Name) {
				h.ask(action.Open{Name: lesson.Scene, Then: action.RunLesson})
			}
		}
	})
}

// lessonBanner lays out the scene's line of explanation beside the toolbar or, on a narrow
// screen, under it. It returns the height at which the free room starts.
func (h labPass) lessonBanner(toolbar ui.Rect) float64 {
	const buttonWidth, leading, narrowest = 56.0, 26.0, 480.0
	c, settings, free := h.UI, h.Game.World().Settings().Lab, toolbar.Y+toolbar.H+8
	if settings.Lesson == "" && settings.Compare == (file.Comparison{}) {
		return free
	}
	card := h.stageArea()
	if beside := toolbar.X - 8 - card.X; beside >= narrowest {
		card.W = beside
	} else {
		card.Y = free
	}
	lines := c.Wrap(ui.Large, settings.Lesson, card.W-3*ui.Padding-buttonWidth)
	card.H = 20 + leading*float64(max(len(lines), 1))
	c.Card(card)
	for i, line := range lines {
		c.Text(ui.Point{X: card.X + ui.Padding + 2, Y: card.Y + 10 + leading*(float64(i)+0.5)}, ui.AlignLeft, ui.Large, ui.Ink, line)
	}
	if c.Button(ui.Rect{X: card.X + card.W - ui.Padding - buttonWidth, Y: card.Centre().Y - 15, W: buttonWidth, H: 30}, "Run", true) {
		h.ask(action.RunLesson)
	}
	return max(free, card.Y+card.H+8)
}
