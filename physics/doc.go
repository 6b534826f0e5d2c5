// Package physics is a rigid-body world in which shells fly their true path.
//
// A World holds colliders of plain shapes, hulls, models and terrain, which may follow a path and turn; loose bodies,
// and joints between them; and sensors. Shells are swept along the flight of package flight, so that they
// pass through nothing and World.Predict tells beforehand where they will bounce. With a Clone that runs
// ahead, World.PredictAmong does so among bodies in motion.
//
// Units are metres, seconds, kilograms and radians; y is up. The same calls give the same
// bits on every platform and with any number of threads, if built with -gcflags=all=-d=fmahash=qn.
package physics
