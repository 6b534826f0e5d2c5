package action

import (
	"cmp"
	"runtime"
	"slices"
	"strings"
)

// Context is a set of the screens on which a key has its meaning.
type Context uint8

// The screens.
const (
	Cannon Context = 1 << iota
	Rifle
	Lab
	Building
	Duelling

	solving    = Cannon | Lab
	firing     = solving | Rifle
	orbiting   = solving | Building | Duelling
	byHand     = Cannon | Duelling
	everywhere = firing | Building | Duelling
	panning    = everywhere &^ Lab
)

type repeat bool

const (
	once repeat = false
	held repeat = true // a key that is held down acts again and again
)

type binding struct {
	action Action
	in     Context
	keys   string // separated by spaces; the first is the one that is shown
	repeat repeat
	help   string // empty to share the line above
}

// bindings is every key, and the mouse, in the order of the key overview.
var bindings = []binding{
	{None, Cannon | Rifle, "Pointer", once, "Aim"},
	{None, Cannon | Rifle, "Click", once, "Fire; hold to keep firing"},
	{None, Cannon, "Left-drag", once, "In mode 1, pull back and let go"},
	{None, Duelling, "Click", once, "Fire that way"},
	{None, Duelling, "Left-drag", once, "Pull back and let go"},
	{None, Lab, "Left-drag", once, "The cannon, its arrow or the target"},
	{Fire, firing | Duelling, "F Enter", held, "Fire"},
	{ModeFixed, solving, "1", once, "Choose the mode"},
	{ModeFixedAngle, solving, "2", once, ""},
	{ModeFixedSpeed, solving, "3", once, ""},
	{ModeFree, solving, "4", once, ""},
	{OtherArc, solving, "A", once, "High or low arc"},
	{LockAim, Cannon, "K", once, "Lock the aim"},
	{Bank, Cannon, "J", once, "Bank off this face"},
	{Foresee, Cannon, "G", once, "Ghosts of the outcome"},
	{Steeper, byHand, "E", held, "Raise or lower the angle"},
	{Flatter, byHand, "D", held, ""},
	{Faster, byHand, "+ =", held, "Faster or slower"},
	{Slower, byHand, "-", held, ""},
	{Steeper, Lab, "↑", held, "Angle"},
	{Flatter, Lab, "↓", held, ""},
	{Slower, Lab, "←", held, "Speed"},
	{Faster, Lab, "→", held, ""},
	{ClearShots, Lab, "Delete Backspace", once, "Clear the shots"},
	{Undo, Lab, "Ctrl+Z", once, "Bring back my work"},
	{NextShell, byHand, "X", once, "Next kind of shell"},
	{ShowArc, Cannon, "T", once, "Show the arc"},
	{ShowArc, Lab, "T", once, "Hide the answers"},
	{ShowArrows, solving, "V", once, "Velocity arrows"},
	{CursorStyle, Cannon, "C", once, "Ring or crosshair"},
	{CursorAlign, Cannon, "L", once, "Cursor follows the surface"},
	{Scope, Rifle, "Z", once, "Scope"},
	{LowerScope, Rifle, "Escape", once, ""},
	{Trial, Rifle, "T", once, "One-minute trial"},
	{ShowChart, Rifle, "G", once, "Compare two rifles"},
	{Pause, firing | Duelling, "P Space", once, "Pause"},
	{Step, firing, "N", held, "Single step"},
	{Slow, firing, "S", once, "Slow motion"},
	{FastForward, firing | Duelling, "Q", once, "Hurry time"},
	{Reset, firing, "R", once, "Reset the scene"},
	{TakeBack, Cannon, "U Backspace Ctrl+Z", once, "Take back the last shot"},
	{Replay, Cannon, "Y", once, "Replay it slowly"},
	{Earlier, Cannon, ",", held, "Go back or on in time"},
	{Later, Cannon, ".", held, ""},
	{Challenges, firing, "F2", once, "Challenges"},
	{Duel, firing, "F6", once, "Duel"},
	{NewDuel, Duelling, "F6", once, "New duel"},
	{Hint, Cannon, "H", once, "Hint"},
	{NextChallenge, Cannon, "PgDn", once, "Next challenge"},

	{HoldBox, Building, "1", once, "Choose a shape"},
	{HoldSphere, Building, "2", once, ""},
	{HoldCylinder, Building, "3", once, ""},
	{HoldCone, Building, "4", once, ""},
	{HoldTorus, Building, "5", once, ""},
	{HoldCapsule, Building, "6", once, ""},
	{HoldWedge, Building, "7", once, ""},
	{HoldRock, Building, "8", once, "A rock or a keg"},
	{HoldKeg, Building, "9", once, ""},
	{HoldDefender, Building, "V", once, "A defender"},
	{None, Building, "Click", once, "Place it, or select"},
	{None, Building, "Shift+click", once, "Select several"},
	{SelectAll, Building, "Ctrl+A", once, "Select all"},
	{None, Building, "Ground drag", once, "Select all within a frame"},
	{None, Building, "Left-drag", once, "Move over the surfaces"},
	{Repeat, Building, "R", once, "Drag out a row, wall or tower"},
	{Join, Building, "J", once, "Join two bodies"},
	{Sculpt, Building, "H", once, "Shape the land"},
	{Raise, Building, "PgUp", held, "Raise or lower"},
	{Lower, Building, "PgDn", held, ""},
	{TurnLeft, Building, "Q", held, "Turn"},
	{TurnRight, Building, "E", held, ""},
	{TiltOn, Building, "W", held, "Tilt"},
	{TiltBack, Building, "S", held, ""},
	{RollLeft, Building, "A", held, "Roll"},
	{RollRight, Building, "D", held, ""},
	{Smaller, Building, "-", held, "Smaller or larger"},
	{Larger, Building, "+ =", held, ""},
	{NextColor, Building, "C", once, "Next colour"},
	{Loosen, Building, "L", once, "Loose or fixed"},
	{SwitchGrid, Building, "G", once, "Snap to the grid"},
	{Deselect, Building, "Escape", once, "Let go"},
	{Duplicate, Building, "Ctrl+D", once, "Duplicate"},
	{Delete, Building, "Delete Backspace", once, "Delete"},
	{Undo, Building, "Ctrl+Z", held, "Undo"},
	{Redo, Building, "Ctrl+Y Ctrl+Shift+Z", held, "Redo"},

	{None, everywhere, "Right-drag", once, "Turn the camera"},
	{None, orbiting, "Middle-drag", once, "Pan; or Shift and right-drag"},
	{Left, panning, "←", held, "Pan, or nudge a selection"},
	{Right, panning, "→", held, ""},
	{Forward, panning, "↑", held, ""},
	{Back, panning, "↓", held, ""},
	{None, everywhere, "Wheel", once, "Zoom"},
	{Ride, Cannon, "W", once, "Ride with the shell"},
	{ResetCamera, everywhere, "Home", once, "Reset the camera"},
	{Build, everywhere, "B", once, "Build or fire"},
	{NewScene, everywhere, "Ctrl+N", once, "New scene"},
	{OpenFile, everywhere, "Ctrl+O", once, "Open a scene"},
	{Save, everywhere, "Ctrl+S", once, "Save the scene"},
	{Mute, everywhere, "M", once, "Mute"},
	{ShowMore, Cannon, "O", once, "More or fewer controls"},
	{None, everywhere, "Tab", once, "Next control; Enter presses it"},
	{PointNext, everywhere &^ Lab, "0", held, "Point at the next thing"},
	{PointLeft, everywhere, "Shift+←", held, "Move the pointer"},
	{PointRight, everywhere, "Shift+→", held, ""},
	{PointUp, everywhere, "Shift+↑", held, ""},
	{PointDown, everywhere, "Shift+↓", held, ""},
	{PointClick, Building, "Enter", once, "Click there"},
	{PointHold, Building | Lab, "Shift+Enter", once, "Start or end a drag"},
	{OrbitLeft, everywhere, "Ctrl+←", held, "Turn the camera"},
	{OrbitRight, everywhere, "Ctrl+→", held, ""},
	{ZoomIn, everywhere, "Ctrl+↑", held, "Zoom"},
	{ZoomOut, everywhere, "Ctrl+↓", held, ""},
	{Collapse, everywhere, "F7", once, "Fold the panel"},
	{TextSize, everywhere, "F8", once, "Text size"},
	{ReduceMotion, everywhere, "F9", once, "Reduce motion"},
	{ShowKeys, everywhere, "F1", once, "These keys"},
	{ShowStatistics, firing | Duelling, "F3", once, "Statistics"},
	{Language, everywhere, "F4", once, "Language"},
	{Fullscreen, everywhere, "F11 Ctrl+F", once, "Full screen"},
	{Screenshot, everywhere, "F12", once, "Photo of the world"},
	{Clip, firing, "I", once, "Clip of the last shot"},
	{Share, everywhere, "Ctrl+C", once, "Share as a code"},
	{Paste, everywhere, "Ctrl+V", once, "Open a code"},
}

// Keystroke is a key going down. The zero value is none.
type Keystroke struct {
	Name     string // what it says, such as "A", "PgUp" or "Ctrl+Shift+Z"
	Digit    string // the digit of its place, for a layout where digits need Shift
	Repeated bool   // it is being held
}

// Shifted names a key with its Shift, if that gives it a meaning of its own.
func (k Keystroke) Shifted(shift bool) Keystroke {
	if name := "Shift+" + k.Name; shift && slices.ContainsFunc(bindings, func(b binding) bool { return b.keys == name }) {
		k.Name = name
	}
	return k
}

// In returns what the key asks for on a screen, or None. One whose name means nothing there is taken as its digit.
func (k Keystroke) In(screen Context) Action {
	for _, name := range [...]string{k.Name, k.Digit} {
		for _, b := range bindings {
			if b.in&screen != 0 && (b.repeat == held || !k.Repeated) && slices.Contains(strings.Fields(b.keys), name) {
				return b.action
			}
		}
	}
	return None
}

// AppliesIn reports whether the action has a key on a screen.
func (a Action) AppliesIn(in Context) bool {
	return slices.ContainsFunc(bindings, func(b binding) bool { return b.action == a && b.in&in != 0 })
}

// Apple is whether keys are named as on a Mac. A browser's platform sets it.
var Apple = runtime.GOOS == "darwin"

// shown is the name of the first key. A Mac says Cmd for Ctrl, and keeps F11 for itself.
func (b binding) shown() string {
	keys := b.keys
	if Apple {
		keys = strings.ReplaceAll(strings.TrimPrefix(keys, "F11 "), "Ctrl", "Cmd")
	}
	first, _, _ := strings.Cut(keys, " ")
	return first
}

// Key returns the name of the action's key, to show beside a button.
func (a Action) Key() string {
	for _, b := range bindings {
		if b.action == a {
			return b.shown()
		}
	}
	return ""
}

// NeedsButton reports whether a touch screen must offer the action, having no gesture for it.
func (a Action) NeedsButton() bool {
	return a != None && a != ShowKeys && a != LowerScope && (a < OrbitLeft || a > PointHold)
}

// Line is a line of the key overview.
type Line struct {
	Keys, Help string
	Actions    []Signed // none for a gesture
}

// Signed is an action, and what tells it from the others of its line where there are no keys.
type Signed struct {
	Action
	Sign string
}

var signs = map[Action]string{
	Steeper: "↑", Flatter: "↓", Raise: "↑", Lower: "↓", TiltOn: "↑", TiltBack: "↓",
	Earlier: "←", Later: "→", TurnLeft: "←", TurnRight: "→", RollLeft: "←", RollRight: "→",
}

// gestures takes the place of the mouse's lines on a touch screen.
var gestures = []binding{
	{None, Cannon | Rifle, "Tap or drag", once, "Aim; a drag aims above the finger"},
	{None, Lab, "Left-drag", once, "The cannon, its arrow or the target"},
	{None, Duelling, "Tap or drag", once, "A tap aims; a drag sets the angle and the speed"},
	{None, Building, "Tap or drag", once, "Place, select, move, or frame several"},
	{None, Building, "Long tap", once, "Select several; then drag to raise a point"},
	{None, everywhere, "Two fingers", once, "Move the camera, and pinch to zoom"},
	{None, orbiting, "Three fingers", once, "Move it the other way"},
}

// Overview lists the keys of a screen or, for a touch screen, the gestures and what the keys would do.
func Overview(in Context, touch bool) (lines []Line) {
	for _, g := range gestures {
		if touch && g.in&in != 0 {
			lines = append(lines, Line{Keys: g.keys, Help: g.help})
		}
	}
	for _, b := range bindings {
		switch key := b.shown(); {
		case b.in&in == 0, touch && !b.action.NeedsButton():
			continue
		case b.help == "":
			lines[len(lines)-1].Keys += "  " + key[strings.LastIndex(key[:len(key)-1], "+")+1:] // Shift or Ctrl is said once
		default:
			lines = append(lines, Line{Keys: key, Help: b.help})
		}
		if line := &lines[len(lines)-1]; b.action != None {
			line.Actions = append(line.Actions, Signed{b.action, cmp.Or(signs[b.action], b.shown())})
		}
	}
	return lines
}
