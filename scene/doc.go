// Package scene reads and writes scene files, and runs them.
//
// A [Scene] is what a file says. A [Sandbox] is that scene in motion, and has a
// method for whatever a player can do: point, change a setting, fire, and let
// time pass. The window and the shoot command both go through it.
package scene
