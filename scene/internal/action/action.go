// Package action names what a player can ask for, and binds keys to it.
package action

// Action is something that a key or a button asks for.
type Action uint8

// The actions.
const (
	None Action = iota

	// The game.
	Fire
	ModeFixed
	ModeFixedAngle
	ModeFixedSpeed
	ModeFree
	OtherArc
	NextShell
	LockAim
	Bank
	Foresee
	Pause
	Step
	Slow
	FastForward
	Reset
	TakeBack
	Replay
	Earlier
	Later

	// Challenges.
	Challenges
	Hint
	NextChallenge
	Forts
	WatchBest
	Trial // or back to the range

	// Duels.
	Duel // the unfinished one, or a new one
	NewDuel
	Rematch
	SendTurn
	LeaveDuel

	// The lab.
	Steeper
	Flatter
	Faster
	Slower
	ClearShots
	RunLesson

	// What is shown.
	ShowArc
	ShowArrows
	ShowTrails
	ShowVacuum
	ShowProbe
	CursorStyle
	CursorAlign
	ShowChart
	ShowMore
	Collapse
	ShowKeys
	ShowStatistics

	// The camera. In build mode the four directions nudge the selection, if there is one.
	Left
	Right
	Forward
	Back
	Scope
	LowerScope
	Ride
	Shake
	Drama
	ReduceMotion
	ResetCamera
	OrbitLeft
	OrbitRight
	ZoomIn
	ZoomOut

	// The pointer, by keys.
	PointLeft
	PointRight
	PointUp
	PointDown
	PointNext
	PointClick
	PointHold

	// The window.
	Build
	NewScene
	OpenFile
	Save
	Dismiss // the dialog
	Mute
	Language
	TextSize
	Fullscreen
	Screenshot
	Clip // of the last shot
	Share
	ShareScore
	Paste // a code

	// Build mode. The shapes are in the order of physics.ShapeKind.
	HoldBox
	HoldSphere
	HoldCylinder
	HoldCone
	HoldTorus
	HoldCapsule
	HoldWedge
	HoldRock
	HoldKeg
	HoldDefender
	Sculpt
	Join
	Repeat
	SelectAll
	Deselect
	Undo
	Redo
	Duplicate
	Delete
	Raise
	Lower
	TurnLeft
	TurnRight
	TiltOn
	TiltBack
	RollLeft
	RollRight
	Smaller
	Larger
	NextColor
	Loosen
	SwitchGrid
)
