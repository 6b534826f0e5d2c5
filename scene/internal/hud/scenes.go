package hud

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/lang"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// inLab reports whether a scene is one that the lab lists itself.
func inLab(name string) bool {
	return slices.ContainsFunc(slices.Concat(lab.Lessons, lab.Assignments), func(each lab.Listed) bool { return each.Scene == name })
}

func (h *pass) scenesTab(p *ui.Panel) {
	for _, name := range file.BuiltIn() {
		label := capital(name)
		if name == "range" { // which is also how far a shell flies
			label = "Rifle range"
		}
		if !inLab(name) && name != "trial" && p.Option(label, "", name == h.File.Name || name == "range" && h.File.Name == "trial" || name == "lab" && inLab(h.File.Name)) {
			h.ask(action.Open{Name: name})
		}
	}
	p.Row(0)
	h.options(p, tool{"Challenges", action.Challenges}, tool{"Forts", action.Forts}, tool{"Duel", action.Duel}, tool{"Build on this scene", action.Build}, tool{"New scene", action.NewScene}, tool{"Open…", action.OpenFile})
	h.recentRows(p)
}

func (h *pass) recentRows(p *ui.Panel) {
	recent := h.File.Recent
	if len(recent) == 0 {
		return
	}
	p.Heading("Recent files")
	p.List("recent", len(recent), 5, func(i int, row ui.Rect) {
		path := recent[i]
		if p.Item(row, lang.Verbatim(filepath.Base(path)), p.Shorten(ui.Small, lang.Verbatim(strings.Trim(filepath.Base(filepath.Dir(path)), ".")), 60), path == h.File.Path) {
			h.ask(action.Open{Name: path})
		}
	})
}
