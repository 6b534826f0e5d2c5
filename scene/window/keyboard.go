package window

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/cannonade3d/cannonade/scene/internal/action"
)

// keystroke is a key going down.
type keystroke struct {
	code     glfw.Key // its place, by what a US keyboard has there
	label    string   // what the layout prints on it, if that is a character
	typed    rune     // what it typed; 0 for nothing
	mods     glfw.ModifierKey
	repeated bool // it is being held
}

var keyNames = map[glfw.Key]string{
	glfw.KeySpace: "Space", glfw.KeyTab: "Tab", glfw.KeyEscape: "Escape", glfw.KeyEnter: "Enter", glfw.KeyKPEnter: "Enter",
	glfw.KeyBackspace: "Backspace", glfw.KeyDelete: "Delete", glfw.KeyHome: "Home", glfw.KeyEnd: "End",
	glfw.KeyLeft: "←", glfw.KeyRight: "→", glfw.KeyUp: "↑", glfw.KeyDown: "↓",
	glfw.KeyPageUp: "PgUp", glfw.KeyPageDown: "PgDn", glfw.KeyKPAdd: "+", glfw.KeyKPSubtract: "-",

	// The keypad without NumLock.
	glfw.KeyKP4: "←", glfw.KeyKP6: "→", glfw.KeyKP8: "↑", glfw.KeyKP2: "↓", glfw.KeyKP7: "Home", glfw.KeyKP1: "End",
	glfw.KeyKP9: "PgUp", glfw.KeyKP3: "PgDn", glfw.KeyKPDecimal: "Delete",
}

// control reports Ctrl or Command. Windows reports AltGr as Ctrl with Alt, and that types.
func (k keystroke) control() bool {
	return k.mods&(glfw.ModControl|glfw.ModSuper) != 0 && k.mods&glfw.ModAlt == 0
}

func (k keystroke) shift() bool { return k.mods&glfw.ModShift != 0 }

// printable reports whether the key is one that may type a character.
func printable(code glfw.Key) bool {
	return code >= glfw.KeySpace && code <= glfw.KeyWorld2 || code >= glfw.KeyKP0 && code <= glfw.KeyKPAdd
}

// name is what the key says. One that says a letter of another alphabet goes by its place.
func (k keystroke) name() (name string) {
	switch {
	case k.typed > ' ' && k.typed < unicode.MaxASCII:
		name = strings.ToUpper(string(k.typed))
	case k.typed != 0 && k.mods&glfw.ModAlt != 0:
		return ""
	case k.code >= glfw.KeyF1 && k.code <= glfw.KeyF12:
		name = "F" + strconv.Itoa(int(k.code-glfw.KeyF1)+1)
	case k.code <= glfw.KeySpace || k.code > glfw.KeyGraveAccent:
		name = keyNames[k.code]
	case len(k.label) == 1:
		name = strings.ToUpper(k.label)
	default:
		name = string(rune(k.code))
	}
	switch {
	case k.control() && k.shift():
		return "Ctrl+Shift+" + name
	case k.control():
		return "Ctrl+" + name
	default:
		return name
	}
}

// stroke is the key as the app takes it.
func (k keystroke) stroke() action.Keystroke {
	stroke := action.Keystroke{Name: k.name(), Repeated: k.repeated}
	if k.code >= glfw.Key0 && k.code <= glfw.Key9 && k.mods == 0 {
		stroke.Digit = string(rune(k.code))
	}
	return stroke
}
