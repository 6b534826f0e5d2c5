package window

import (
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/cannonade3d/cannonade/scene/internal/action"
)

func TestKeysDoWhatTheySay(t *testing.T) {
	const altGr = glfw.ModControl | glfw.ModAlt
	for name, each := range map[string]struct {
		key  keystroke
		in   action.Context
		want action.Action
	}{
		"AZERTY -, on the 6":         {keystroke{code: glfw.Key6, label: "-", typed: '-'}, action.Building, action.Smaller},
		"AZERTY &, on the 1":         {keystroke{code: glfw.Key1, label: "&", typed: '&'}, action.Cannon, action.ModeFixed},
		"AZERTY é, on the 2":         {keystroke{code: glfw.Key2, label: "é", typed: 'é'}, action.Cannon, action.ModeFixedAngle},
		"AZERTY 3, with Shift":       {keystroke{code: glfw.Key3, label: `"`, typed: '3', mods: glfw.ModShift}, action.Cannon, action.ModeFixedSpeed},
		"AZERTY A, on the Q":         {keystroke{code: glfw.KeyQ, label: "a", typed: 'a'}, action.Cannon, action.OtherArc},
		"Swiss +, Shift and 1":       {keystroke{code: glfw.Key1, label: "1", typed: '+', mods: glfw.ModShift}, action.Building, action.Larger},
		"German Ctrl+Z, on the Y":    {keystroke{code: glfw.KeyY, label: "z", mods: glfw.ModControl}, action.Building, action.Undo},
		"Russian К, on the R":        {keystroke{code: glfw.KeyR, label: "к", typed: 'к'}, action.Cannon, action.Reset},
		"Russian Ctrl+S":             {keystroke{code: glfw.KeyS, label: "ы", mods: glfw.ModControl}, action.Building, action.Save},
		"keypad 2 without NumLock":   {keystroke{code: glfw.KeyKP2, label: "2"}, action.Cannon, action.Back},
		"keypad 2 with NumLock":      {keystroke{code: glfw.KeyKP2, label: "2", typed: '2'}, action.Cannon, action.ModeFixedAngle},
		"Polish AltGr+S, on Windows": {keystroke{code: glfw.KeyS, label: "s", typed: 'ś', mods: altGr}, action.Cannon, action.None},
		"a held key":                 {keystroke{code: glfw.KeyP, label: "p", typed: 'p', repeated: true}, action.Cannon, action.None},
	} {
		if got := each.key.stroke().In(each.in); got != each.want {
			t.Errorf("%s asks for the action of %q, want that of %q", name, got.Key(), each.want.Key())
		}
	}
}
