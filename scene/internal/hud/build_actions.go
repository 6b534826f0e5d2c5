package hud

// The actions of build mode. Those without Ctrl share their keys with actions for firing.
// The keys 1 to 5 choose a shape, and the arrows nudge.
const (
	Save       Action = "Ctrl+S"
	Undo       Action = "Ctrl+Z"
	Redo       Action = "Ctrl+Y"
	Duplicate  Action = "Ctrl+D"
	Delete     Action = "Delete"
	Deselect   Action = "Escape"
	Raise      Action = "PageUp"
	Lower      Action = "PageDown"
	TurnLeft   Action = "Q"
	TurnRight  Action = "E"
	TiltOn     Action = "W"
	TiltBack   Action = "S"
	RollLeft   Action = "A"
	RollRight  Action = "D"
	Smaller    Action = "-"
	Larger     Action = "+"
	NextColor  Action = "C"
	Loosen     Action = "L"
	SwitchGrid Action = "G"
)

var buildTools = []tool{
	{"Undo", Undo}, {"Redo", Redo}, {"Fire", Build}, {"Photo", Screenshot}, {"Full", Fullscreen}, {"Keys", ShowKeys},
}

var buildKeyHelp = [2][][2]string{{
	{"1 – 5", "Choose a shape"},
	{"Click", "Place it, or select"},
	{"Drag", "Move over the surfaces"},
	{"Arrows", "Nudge"},
	{"PgUp, PgDn", "Raise or lower"},
	{both(TurnLeft, TurnRight), "Turn"},
	{both(TiltOn, TiltBack), "Tilt"},
	{both(RollLeft, RollRight), "Roll"},
	{both(Smaller, Larger), "Smaller or larger"},
	{string(NextColor), "Next colour"},
	{string(Loosen), "Loose or fixed"},
	{string(SwitchGrid), "Snap to the grid"},
}, {
	{string(Deselect), "Let go"},
	{string(Duplicate), "Duplicate"},
	{string(Delete), "Delete"},
	{string(Undo), "Undo"},
	{string(Redo), "Redo"},
	{string(Save), "Save"},
	{string(Build), "Back to firing"},
	{"Right drag", "Orbit"},
	{"Middle drag", "Pan; or Shift and right drag"},
	{"Wheel", "Zoom"},
	{string(ResetCamera), "Reset the camera"},
	{string(Collapse), "Fold the panel"},
}}

func both(first, second Action) string { return string(first + ", " + second) }
