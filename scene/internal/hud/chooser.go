package hud

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/lang"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Chooser is the dialog for opening a file. It shows one folder, and asks for another with action.Browse.
type Chooser struct {
	Folder  string // in full
	Entries []Entry
	Fault   error // of the last thing tried

	typed       string
	typedIn     string // the folder
	clickedAt   ui.Point
	clickedWhen time.Time
}

// Entry is a scene file or a folder.
type Entry struct {
	Name     string
	IsFolder bool
}

// Matching returns the entries whose names hold some text.
func (c *Chooser) Matching(typed string) []Entry {
	typed = strings.ToLower(strings.TrimSpace(typed))
	return slices.DeleteFunc(slices.Clone(c.Entries), func(e Entry) bool { return !strings.Contains(strings.ToLower(e.Name), typed) })
}

func (c *Chooser) layOut(h *pass) {
	const visible = 10
	if c.typedIn != c.Folder {
		c.typed, c.typedIn = "", c.Folder
	}
	h.UI.Modal("chooser", 480, func(p *ui.Panel) {
		p.Paragraph(ui.Title, ui.Ink, "Open a scene")
		chosen := c.placeRow(p)
		if p.SearchField("Type a name or a path", p.Row(ui.RowHeight), &c.typed) {
			chosen = c.typed
		}
		if name := c.list(p, c.Matching(c.typed), visible); name != "" && !c.isSecondClick(p.Input) {
			chosen = filepath.Join(c.Folder, name)
		}
		if _, cancelled := p.Choice(-1, "Cancel"); cancelled || p.Input.Key == ui.Escape {
			h.ask(action.Dismiss)
		} else if chosen != "" {
			h.ask(action.Browse{Typed: chosen})
		}
	})
}

// isSecondClick reports the end of a double click, which must not open what its start has brought under the pointer.
func (c *Chooser) isSecondClick(click ui.Input) bool {
	const doubleClick = 400 * time.Millisecond
	second := click.Pointer == c.clickedAt && click.Now.Sub(c.clickedWhen) < doubleClick
	c.clickedAt, c.clickedWhen = click.Pointer, click.Now
	return second
}

// placeRow shows the folder, and returns another if a button for one was clicked.
func (c *Chooser) placeRow(p *ui.Panel) (folder string) {
	rest, home := p.Row(ui.RowHeight).Cut(60)
	rest, parent := rest.Cut(60)
	p.Text(ui.Point{X: rest.X, Y: rest.Centre().Y}, ui.AlignLeft, ui.Strong, ui.Muted, p.ShortenFront(ui.Strong, c.Folder, rest.W))
	if p.Button(parent, "Up", false) {
		folder = filepath.Dir(c.Folder)
	}
	if p.Button(home, "Home", false) {
		folder = "~"
	}
	return folder
}

// list lays out some entries and a remark, at one height however many they are, and returns the name that was clicked.
func (c *Chooser) list(p *ui.Panel, entries []Entry, visible int) (name string) {
	p.List("in "+c.Folder, len(entries), visible, func(i int, row ui.Rect) {
		note := ""
		if entries[i].IsFolder {
			note = "folder"
		}
		if p.Item(row, lang.Verbatim(entries[i].Name), note, false) {
			name = entries[i].Name
		}
	})
	p.PadList(len(entries), visible)
	remark, ink := "You can also drop a file on the window.", ui.Muted
	if c.Fault != nil {
		remark, ink = sentence(c.Fault.Error()), ui.Bad
	} else if len(c.Entries) == 0 {
		remark = "This folder has no scene files."
	}
	p.Paragraph(ui.Small, ink, remark)
	return name
}
