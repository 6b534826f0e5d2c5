package app

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/page"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Browser is a Platform whose store the player cannot see, so files come and go by its own dialogs.
type Browser interface {
	// ChooseFiles opens a dialog. What is chosen arrives as a drop.
	ChooseFiles()
	Download(name string, data []byte)
	// Announce gives words to a screen reader: after what it is saying, or at once.
	Announce(text string, atOnce bool)
	// Showing tells of the scene that a reload should open, by a name that New takes, and of a title for it.
	Showing(name, title string)
}

// Typing returns the field that has the focus, with its box in fractions of the display.
func (a *App) Typing() ui.Typing {
	t, screen := a.ui.Typing(), a.ui.Screen
	t.Box = ui.Rect{X: t.Box.X / screen.W, Y: t.Box.Y / screen.H, W: t.Box.W / screen.W, H: t.Box.H / screen.H}
	return t
}

// showing tells a browser of the document, which was opened or saved by a name.
func (f *files) showing(name string) {
	if b, is := f.app.platform.(Browser); is && name != "" {
		b.Showing(name, pageTitle(f.document.Scene().Title))
	}
}

func pageTitle(scene string) string { return strings.TrimPrefix(scene+" – Cannonade", " – ") }

// savePage asks for a copy of the page that opens on the level.
type savePage struct{ action.Asking }

// exportPage saves a copy of the page that opens on a code.
func (s sharing) exportPage(title, word string) error {
	html, err := s.app.platform.Page()
	if err == nil {
		html, err = page.OpeningOn(html, pageTitle(title), word)
	}
	if err != nil {
		return fmt.Errorf("the page was not saved: %w", err)
	}
	return s.app.export(action.Export{Name: fileName(title), Extension: ".html", Data: html})
}

// fileName keeps only the words of a title, so that it is a name on any system.
func fileName(title string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return fmt.Sprintf("%.60s", cmp.Or(strings.Join(words, "-"), "cannonade"))
}

// HasFocus reports whether the keyboard is on a control. Tab takes it off beyond the last one.
func (a *App) HasFocus() bool {
	_, found := a.ui.Focused()
	return found || a.dialog != nil
}

// Picture is the last frame, for a script that plays: places are fractions of the display.
type Picture struct {
	Labels []ui.Label
	View   mgl64.Mat4 // from the world to clip coordinates, column by column
}

// Inspect describes the last frame.
func (a *App) Inspect() Picture {
	p := Picture{View: a.eye.shown.WorldToClip()}
	for _, label := range a.ui.Labels() {
		label.At = ui.Point{X: label.At.X / a.ui.Screen.W, Y: label.At.Y / a.ui.Screen.H}
		p.Labels = append(p.Labels, label)
	}
	return p
}
