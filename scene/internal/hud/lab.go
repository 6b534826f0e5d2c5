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

	Written *file.Scene // with the teacher's questions as they are now
	Undoes  bool        // there is work to bring back

	listed  bool   // the lessons have a card of their own
	editing int    // the number of the question that is being written; 0 for none
	name    string // as a pupil has typed it
}

// askTab is the index of the teacher's tab.
const askTab = 3

// Opened forgets what belonged to another scene.
func (l *Lab) Opened() {
	l.ShowFirstTab()
	l.Restart()
	l.editing, l.name = 0, ""
}

type labPass struct {
	*pass
	lab *Lab
}

func (l *Lab) begin(h *pass) *view.Pass {
	return l.Begin(view.Subject{
		UI: h.UI, Game: h.Game, Camera: h.Camera, Captions: h.Captions,
		Targeting: l.editing > 0, Ask: h.ask,
	})
}

func (l *Lab) layOutPhoto(p *pass) { l.begin(p).Field() }

func (l *Lab) layOut(p *pass) {
	h, instruments := labPass{p, l}, l.begin(p)
	instruments.Field()
	h.crowded = view.NotebookOpen(instruments)
	sitting := sittingPass{h, h.Game.Sitting(), h.Game.World().Settings().Lab.Homework}
	if sitting.Sitting != nil {
		h.panel(sitting.page)
	} else {
		h.sidePanel(&l.Tabs, []string{"Aim", "World", "Show", askTab: "Ask", "Scenes"}, h.labAimTab, h.labWorldTab, h.labShowTab, h.askTab, h.labScenesTab)
	}
	switch {
	case sitting.Sitting == nil:
		h.toolbar(h.plainTools())
	case h.On(action.ShowMore) || h.On(action.Pause):
		h.toolbar(h.calmTools())
	default:
		h.toolbar([]tool{{"More", action.ShowMore}})
	}
	h.trigger()
	area, upright := h.stageArea(), h.UI.Screen.H > h.UI.Screen.W
	if upright { // the flights need the whole width
		area = h.UI.Screen.Inset(ui.Margin)
	}
	rows := len(lab.Lessons)
	if l.Undoes {
		rows++
	}
	room, found := h.corner(40 + (h.UI.Pitch()+2)*float64(rows))
	if l.listed = found && !upright && !h.On(action.Collapse) && (sitting.Sitting == nil || !sitting.homework); l.listed {
		h.UI.Dock("lessons", room, h.lessonRows)
	}
	switch {
	case h.Game.Attempt().Rules != nil:
		challengePass{cannonPass{pass: p}}.challengeCard()
	case sitting.Question() != nil:
		h.banner(sitting.banner)
	case sitting.Sitting == nil:
		h.lessonBanner()
	}
	instruments.Notebook(area)
	h.counters()
	if now := h.Game.World().Settings(); file.InputsOf(now.Mode).Angle && file.InputsOf(now.Mode).Speed {
		h.UI.Aside("launch", launchOf(now.Angle, now.Speed))
	}
	instruments.Point()
}

func (h labPass) lessonRows(p *ui.Panel) {
	p.Heading("Lessons")
	if h.listedRows(p, lab.Lessons); h.lab.Undoes && p.Option("Bring back my work", h.key(action.Undo), false) {
		h.ask(action.Undo)
	}
}

func (h labPass) listedRows(p *ui.Panel, scenes []lab.Listed) {
	for _, each := range scenes {
		if p.Option(each.Title, "", each.Scene == h.File.Name) {
			h.ask(action.Open{Name: each.Scene})
		}
	}
}

// banner lays out a wide card beside the toolbar or, if there is no room, under it.
func (h labPass) banner(fill func(*ui.Panel)) {
	area, narrowest := h.stageArea(), 480.0
	if h.UI.Cramped() {
		narrowest = 340
	}
	h.dock("lesson", ui.Want{Within: area, At: ui.TopLeft, Least: min(narrowest, area.W), Most: area.W, Height: lowestCard}, fill)
}

// lessonBanner has the scene's line of explanation.
func (h labPass) lessonBanner() {
	const buttonWidth = 56.0
	settings, leading := h.Game.World().Settings().Lab, 26.0
	if settings.Lesson == "" && settings.Compare == (file.Comparison{}) {
		return
	}
	if h.UI.Cramped() {
		leading = 17
	}
	h.banner(func(p *ui.Panel) {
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
