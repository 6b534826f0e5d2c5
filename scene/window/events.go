package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/cannonade3d/cannonade/scene/internal/app"
)

var buttons = map[glfw.MouseButton]app.Button{glfw.MouseButtonLeft: app.LeftButton, glfw.MouseButtonRight: app.RightButton, glfw.MouseButtonMiddle: app.MiddleButton}

// listen queues GLFW's events as the app's.
func (d *display) listen() {
	var typing keystroke // the last key, while it may yet type a character
	d.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		width, height := d.GetSize()
		if last := len(d.queue) - 1; last >= 0 && d.queue[last].Kind == app.Moved {
			d.queue = d.queue[:last]
		}
		// The middle of the pixel under the pointer.
		d.queue = append(d.queue, app.Event{Kind: app.Moved, At: app.Place{X: (x + 0.5) / float64(max(width, 1)), Y: (y + 0.5) / float64(max(height, 1))}})
	})
	d.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
		kind := app.Released
		if action == glfw.Press {
			kind = app.Pressed
		}
		if button, known := buttons[button]; known {
			d.queue = append(d.queue, app.Event{Kind: kind, Button: button, Shift: mods&glfw.ModShift != 0})
		}
	})
	d.SetScrollCallback(func(_ *glfw.Window, _, notches float64) {
		d.queue = append(d.queue, app.Event{Kind: app.Scrolled, Notches: notches})
	})
	d.SetKeyCallback(func(_ *glfw.Window, code glfw.Key, scancode int, motion glfw.Action, mods glfw.ModifierKey) {
		if motion == glfw.Release {
			return
		}
		typing = keystroke{code: code, mods: mods, repeated: motion == glfw.Repeat}
		if printable(code) {
			typing.label = glfw.GetKeyName(code, scancode)
		}
		d.queue = append(d.queue, app.Event{Kind: app.Keyed, Key: typing.stroke(), Shift: typing.shift()})
	})
	d.SetCharCallback(func(_ *glfw.Window, char rune) {
		// A character comes right after the key that typed it.
		if last := len(d.queue) - 1; last >= 0 && d.queue[last].Kind == app.Keyed && printable(typing.code) && typing.typed == 0 {
			typing.typed = char
			d.queue[last].Key, d.queue[last].Text = typing.stroke(), string(char)
			return
		}
		d.queue = append(d.queue, app.Event{Kind: app.Typed, Text: string(char)})
	})
	d.SetDropCallback(func(_ *glfw.Window, files []string) {
		d.queue = append(d.queue, app.Event{Kind: app.Dropped, Files: files})
	})
	d.SetPosCallback(func(*glfw.Window, int, int) {
		d.noteMonitor()
		d.keepDrawing()
	})
	d.SetCloseCallback(func(*glfw.Window) { d.queue = append(d.queue, app.Event{Kind: app.Closed}) })
	d.SetRefreshCallback(func(*glfw.Window) { d.queue = append(d.queue, app.Event{}) })
	d.SetFramebufferSizeCallback(func(*glfw.Window, int, int) {
		d.queue = append(d.queue, app.Event{})
		d.keepDrawing()
	})
}

// Clipboard is empty where GLFW's binding would panic: when it holds no text.
func (d *display) Clipboard() (text string) {
	defer func() { _ = recover() }()
	return d.GetClipboardString()
}
