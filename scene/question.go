package scene

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Question is one thing that a lab asks in the window before it shows any answer. In a file it is a
// [[question]] table, whose keys are these fields and those of Setup, written as in lock_angle.
type Question struct {
	Ask         Ask
	Text        string // empty for the usual words
	Explanation string // shown once it is answered
	Setup       Setup

	Tolerance float64 // in the answer's unit: m, s, m/s or degrees
	Tries     int     // from 1 to 20; each further try at a prediction has new values
	Vary      float64 // percent, up to 50, by which the angle, speed, height and target differ with the pupil's name

	LockAngle, LockSpeed bool // in a question that asks for a hit
}

// Setup is the settings of a question's shot, as in Cannon, Lab, World and Shell. In a file,
// those that are left out are the scene's own.
type Setup struct {
	Angle, Speed, Height          float64 // radians, m/s and m
	TargetDistance, TargetHeight  float64 // m
	Gravity, Drag, Altitude       float64 // m/s², 1/m and m
	Wind                          mgl64.Vec3
	Radius, Mass, DragCoefficient float64 // of the shell
	Air, Drop                     bool
}

// Ask is what a question asks for.
type Ask uint8

// What can be asked for: a figure to predict, or a hit on the target.
const (
	AskRange Ask = iota
	AskTime
	AskApex
	AskLandingSpeed
	AskLandingAngle // below the level
	AskLandingHeight
	AskHit
)

// String returns its name in a scene file, such as "landing-speed".
func (a Ask) String() string { return file.Ask(a).String() }
