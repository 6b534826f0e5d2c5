// Package scene reads and writes scene files, and runs them.
//
// A [Scene] is what a file says. A [Sandbox] is that scene in motion, and has a
// method for whatever a player can do: point, change a setting, fire, and let
// time pass. The window and the shoot command both go through it.
//
// The world is deterministic, so a program can look ahead and go back:
//
//	sandbox.PointAt(target)
//	foreseen, err := sandbox.Foresee(5)    // the loose colliders, 5 s after a shot that is not fired
//	before := sandbox.Clone()              // goes on with the same bits, on any goroutine
//	shot, err := sandbox.Fire()            // shot.Predicted is certain for shot.SureFor seconds
//	sandbox.Restore(before)                // and it never happened
//
// Aim and Fire run the future as far as they need, so no result depends on timing. After Hurry they return at once,
// and the future is worked out on another goroutine.
package scene
