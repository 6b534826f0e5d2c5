package scene

import (
	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/mirror"
)

// Challenge is the rules under which a scene's goals are to be met.
type Challenge struct {
	Brief     string
	Modes     []cannon.Mode // those allowed; none is all
	Shots     int           // 0 is no limit
	Par       int           // shots for three stars
	Ordered   bool          // a goal counts only after those above it
	Arc       float64       // the share of the first flight that is shown; 1 shows the bounces too
	Ghosts    bool          // of a shot's outcome
	LockWorld bool          // the player cannot change the world's settings, nor whether shells explode
	LockAngle bool          // nor the fixed angle
	LockSpeed bool          // nor the fixed speed

	Loadout []ShellKind // the shells that may be fired, in any order; it sets the number of shots
	Peeks   int         // shots whose ghosts may be seen, where there are otherwise none
	Hints   []string    // told one at a time. With any, the solution comes last and costs the third star
}

// NewChallenge returns the default rules.
func NewChallenge() *Challenge { return mirror.To[*Challenge](file.NewChallenge()) }

// Allows reports whether a player may aim in a mode.
func (c *Challenge) Allows(mode cannon.Mode) bool { return mirror.To[*file.Challenge](c).Allows(mode) }

// Goal is one thing to be done in a challenge.
type Goal struct {
	Kind     GoalKind
	Collider string // the name of what is to be hit, passed through, toppled or rested in
	By       string // the loose collider that must pass or rest; if empty, any will do, or a shell
}

// GoalKind is what is to be done to a goal's collider.
type GoalKind uint8

// The kinds of goal.
const (
	Hit    GoalKind = iota // a shell touches it
	Pass                   // something goes through a ring, or enters a sensor
	Topple                 // a loose collider is tipped over or knocked down
	Inside                 // something comes to rest in a sensor
	Crush                  // a collider breaks, or leaves the world
)

// String returns the kind's name in a scene file.
func (k GoalKind) String() string { return file.GoalKind(k).String() }

// Solution is one shot of those that win a challenge.
type Solution struct {
	Time       float64 // s from the start
	Yaw, Angle float64 // radians
	Speed      float64 // m/s
	Revision   int     // the physics.Revision that it was recorded under; 0 means 1

	Shell    ShellKind
	HasShell bool // or else it is the scene's own kind
}
