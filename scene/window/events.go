package window

import (
	"strconv"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// place is a point of the window, as fractions of its size from the top left.
// Pointer units and pixels differ on a HiDPI screen, but fractions do not.
type place struct{ x, y float64 }

var nowhere = place{-1, -1}

func (p place) inside() bool { return p.x >= 0 && p.x <= 1 && p.y >= 0 && p.y <= 1 }

type eventKind uint8

const (
	nothing eventKind = iota // only a new picture is wanted
	moved
	pressed
	released
	scrolled
	keyed
	typed
	closed // the close button was used
)

// event is one thing that the player did. Events are handled one by one, in
// order, so none is lost or misplaced however slow the frames are.
type event struct {
	kind     eventKind
	at       place // moved
	button   glfw.MouseButton
	notches  float64 // scrolled
	key      string  // keyed: "A", "1", "Tab", "F1"
	repeated bool    // keyed: the key is being held
	text     string  // typed
	shift    bool
	control  bool // or Command
}

var keyNames = map[glfw.Key]string{
	glfw.KeySpace: "Space", glfw.KeyTab: "Tab", glfw.KeyEscape: "Escape", glfw.KeyEnter: "Enter", glfw.KeyKPEnter: "Enter",
	glfw.KeyBackspace: "Backspace", glfw.KeyDelete: "Delete", glfw.KeyHome: "Home", glfw.KeyEnd: "End",
	glfw.KeyLeft: "Left", glfw.KeyRight: "Right", glfw.KeyUp: "Up", glfw.KeyDown: "Down",
	glfw.KeyPageUp: "PageUp", glfw.KeyPageDown: "PageDown", glfw.KeyKPAdd: "+", glfw.KeyKPSubtract: "-",
}

// keyName goes by a letter's label, but by a digit's place: on some keyboards
// digits need Shift. A letter of another alphabet also goes by its place.
func keyName(key glfw.Key, scancode int) string {
	switch {
	case key >= glfw.Key0 && key <= glfw.Key9:
		return strconv.Itoa(int(key - glfw.Key0))
	case key >= glfw.KeyKP0 && key <= glfw.KeyKP9:
		return strconv.Itoa(int(key - glfw.KeyKP0))
	case key >= glfw.KeyF1 && key <= glfw.KeyF12:
		return "F" + strconv.Itoa(int(key-glfw.KeyF1)+1)
	case key > glfw.KeySpace && key <= glfw.KeyGraveAccent:
		if label := glfw.GetKeyName(key, scancode); len(label) == 1 {
			return strings.ToUpper(label)
		}
		return string(rune(key))
	default:
		return keyNames[key]
	}
}

func (d *display) listen() {
	modified := func(e event, mods glfw.ModifierKey) event {
		e.shift, e.control = mods&glfw.ModShift != 0, mods&(glfw.ModControl|glfw.ModSuper) != 0
		return e
	}
	d.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		width, height := d.GetSize()
		if last := len(d.queue) - 1; last >= 0 && d.queue[last].kind == moved {
			d.queue = d.queue[:last]
		}
		// The middle of the pixel under the pointer.
		d.queue = append(d.queue, event{kind: moved, at: place{(x + 0.5) / float64(max(width, 1)), (y + 0.5) / float64(max(height, 1))}})
	})
	d.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
		kind := released
		if action == glfw.Press {
			kind = pressed
		}
		d.queue = append(d.queue, modified(event{kind: kind, button: button}, mods))
	})
	d.SetScrollCallback(func(_ *glfw.Window, _, notches float64) {
		d.queue = append(d.queue, event{kind: scrolled, notches: notches})
	})
	d.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
		e := modified(event{kind: keyed, key: keyName(key, scancode), repeated: action == glfw.Repeat}, mods)
		if action == glfw.Release || e.key == "" {
			return
		}
		if e.control && e.key == "V" {
			e = event{kind: typed, text: d.clipboard()}
		}
		d.queue = append(d.queue, e)
	})
	d.SetCharCallback(func(_ *glfw.Window, char rune) {
		d.queue = append(d.queue, event{kind: typed, text: string(char)})
	})
	d.SetCloseCallback(func(*glfw.Window) { d.queue = append(d.queue, event{kind: closed}) })
	d.SetRefreshCallback(func(*glfw.Window) { d.queue = append(d.queue, event{}) })
	d.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { d.queue = append(d.queue, event{}) })
}

// clipboard is empty where GLFW's binding would panic: when it holds no text.
func (d *display) clipboard() (text string) {
	defer func() { _ = recover() }()
	return d.GetClipboardString()
}

var editKeys = map[string]ui.EditKey{
	"Enter": ui.Enter, "Tab": ui.Enter, "Escape": ui.Escape, "Backspace": ui.Backspace, "Delete": ui.Delete,
	"Left": ui.Left, "Right": ui.Right, "Home": ui.Home, "End": ui.End,
}

// action is what a key would ask for as a hotkey.
func (e event) action() hud.Action {
	switch {
	case e.control && e.shift:
		return hud.Action("Ctrl+Shift+" + e.key)
	case e.control:
		return hud.Action("Ctrl+" + e.key)
	default:
		return hud.Action(e.key)
	}
}

func (e event) editKey() ui.EditKey {
	if e.action() == hud.Save { // ends the typing, so that what was typed is saved
		return ui.Enter
	}
	if e.control && e.key == "A" {
		return ui.SelectAll
	}
	return editKeys[e.key]
}

func (e event) click() bool { return e.kind == pressed && e.button == glfw.MouseButtonLeft }
