package hud

import (
	"path/filepath"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lang"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// lessonPrefix starts the names of the scenes that the lab lists itself.
const lessonPrefix = "lesson-"

func (h *pass) scenesTab(p *ui.Panel) {
	inLesson := strings.HasPrefix(h.File.Name, lessonPrefix) && file.IsBuiltIn(h.File.Name)
	for _, name := range file.BuiltIn() {
		if !strings.HasPrefix(name, lessonPrefix) && p.Option(capital(name), "", name == h.File.Name || name == "lab" && inLesson) {
			h.ask(action.Open{Name: name})
		}
	}
	p.Row(0)
	h.options(p, tool{"Challenges", action.Challenges}, tool{"Build on this scene", action.Build}, tool{"New scene", action.NewScene}, tool{"Open…", action.OpenFile})
	h.recentRows(p)
}

func (h *pass) recentRows(p *ui.Panel) {
	recent := h.File.Recent
	if len(recent) == 0 {
		return
	}
	p.Heading("Recent files")
	p.List("recent", len(recent), 6, func(i int, row ui.Rect) {
		path := recent[i]
		if p.Item(row, lang.Verbatim(filepath.Base(path)), p.Shorten(ui.Small, lang.Verbatim(strings.Trim(filepath.Base(filepath.Dir(path)), ".")), 60), path == h.File.Path) {
			h.ask(action.Open{Name: path})
		}
	})
}
