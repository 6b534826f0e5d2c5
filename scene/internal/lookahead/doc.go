// Package lookahead runs clones of a simulation ahead of it. The world is deterministic, so until
// the player acts, what a clone does is what will happen. The future is the world left alone, a rehearsal
// is the same with one shot's flight in it, and a preview is the outcome of one shot. Each is a job that can stop after any step.
//
// A job runs at once, on another goroutine, or within a budget of time that each frame gives it.
//
// # How the parts of foresight work
//
//   - The future. A clone of the simulation runs 4, 8 or 16 s ahead, and records what moves in each step. A real step then costs one
//     step of the clone, and a world at rest costs nothing. A shot or a changed setting starts it again.
//   - The arc. World.PredictAmong sweeps the shell against those records, with the code that would move it. A record carries the
//     shapes, and the blasts that came before its step. Up to its first contact with a loose body the shell changes
//     nothing, so that contact is exact. The arc ends there.
//   - A rehearsal. A shell that goes through something, or whose bomblets may disturb each other, changes the world before its flight
//     is over. Another clone fires it, and the arc is swept against that one's records.
//   - Aiming off. The solver is given a target that is shifted against the miss, and Broyden's method fits the shift, in at most 16
//     rounds.
//   - The outcome. Once an aim has stood for 0.07 s, another clone fires it and runs on. A new aim drops that clone.
//   - The past. A clone every second, or as often as fits in memory, and the list of shots and changes. Any moment is a replay from
//     the clone before it.
package lookahead
