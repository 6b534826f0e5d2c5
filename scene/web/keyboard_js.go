package main

import (
	"fmt"
	"slices"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/app"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

var keyNames = map[string]string{
	" ": "Space", "ArrowLeft": "←", "ArrowRight": "→", "ArrowUp": "↑", "ArrowDown": "↓", "PageUp": "PgUp", "PageDown": "PgDn",
}

// stroke is a key as the app takes it. One that says a letter of another alphabet goes by its place.
func stroke(e js.Value) action.Keystroke {
	key, place, shift := e.Get("key").String(), e.Get("code").String(), e.Get("shiftKey").Bool()
	stroke := action.Keystroke{Name: key, Repeated: e.Get("repeat").Bool()}
	switch letter, isLetter := strings.CutPrefix(place, "Key"); {
	case keyNames[key] != "":
		stroke.Name = keyNames[key]
	case len(key) == 1:
		stroke.Name = strings.ToUpper(key)
	case isLetter && utf8.RuneCountInString(key) == 1:
		stroke.Name = letter
	}
	switch control, alt := e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool(), e.Get("altKey").Bool(); {
	case alt && !control: // the browser's own; with Ctrl it is AltGr
		return action.Keystroke{}
	case control && !alt && shift:
		stroke.Name = "Ctrl+Shift+" + stroke.Name
	case control && !alt:
		stroke.Name = "Ctrl+" + stroke.Name
	case !shift && strings.HasPrefix(place, "Digit"):
		stroke.Digit = strings.TrimPrefix(place, "Digit")
	}
	return stroke
}

// keyDown leaves to the browser the keys that mean nothing here, pasting, and those that edit the field.
func (t *tab) keyDown(e js.Value) {
	key := stroke(e)
	shift, beyondField := e.Get("shiftKey").Bool(), slices.Contains([]string{"Enter", "Escape", "Tab", "↑", "↓", "Ctrl+S"}, key.Name)
	if key.Name == "Ctrl+V" || e.Get("isComposing").Truthy() || t.field.ID != "" && !beyondField {
		return
	}
	pressed := app.Event{Kind: app.Keyed, Key: key, Shift: shift}
	if text := e.Get("key").String(); utf8.RuneCountInString(text) == 1 && key.Name != "" && !strings.HasPrefix(key.Name, "Ctrl+") {
		pressed.Text = text
	}
	if t.handle(pressed); pressed.Text != "" && t.app.Typing().Text == pressed.Text { // it has opened a field, and is its first letter
		t.field.input.Call("setSelectionRange", len(pressed.Text), len(pressed.Text))
		prevent(e)
	}
	// Beyond the last control, Tab goes on to the browser's own.
	if key.Repeated = false; key.In(^action.Context(0)) != action.None || key.Name == "Tab" && t.app.HasFocus() {
		prevent(e)
	}
}

// field is an input element that lies over the HUD's field while that has the focus.
// So the browser does the editing, with its on-screen keyboard and its input methods.
type field struct {
	ui.Typing
	input js.Value
}

func keyed(name string) app.Event {
	return app.Event{Kind: app.Keyed, Key: action.Keystroke{Name: name}}
}

func (t *tab) listenToField() {
	on(t.field.input, "input", func(js.Value) {
		t.handle(keyed("Ctrl+A"), keyed("Delete"), app.Event{Kind: app.Typed, Text: t.field.input.Get("value").String()})
	})
	on(t.field.input, "blur", func(js.Value) {
		if t.field.ID != "" && document.Call("hasFocus").Bool() { // a keyboard for digits has only a key that closes it
			t.handle(keyed("Enter"))
		}
	})
}

func (t *tab) followTyping() {
	f, now := &t.field, t.app.Typing()
	if now == f.Typing {
		return
	}
	other := now.ID != f.ID || now.Text != f.Text && now.Text != f.input.Get("value").String()
	if f.Typing = now; now.ID == "" {
		t.canvas.Call("focus")
		f.input.Set("hidden", true)
		return
	}
	size := min(now.Box.H*t.height*0.6, 16) // an iPhone zooms in on smaller letters
	f.input.Get("style").Set("cssText", fmt.Sprintf("left:%g%%;top:%g%%;width:%g%%;height:%g%%;font-size:%gpx",
		100*now.Box.X, 100*now.Box.Y, 100*now.Box.W, 100*now.Box.H, size))
	if !other {
		return
	}
	mode := "text"
	if now.Unsigned {
		mode = "decimal"
	}
	f.input.Set("inputMode", mode)
	f.input.Call("setAttribute", "aria-label", now.Name)
	f.input.Set("value", now.Text)
	f.input.Set("hidden", false)
	f.input.Call("focus")
	f.input.Call("select")
}
