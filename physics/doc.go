// Package physics is a rigid-body world in which shells fly their true path.
//
// A World holds fixed colliders of five exact shapes, colliders that move along a path, and
// loose boxes and spheres. Shells are swept along the flight of package flight, so that they
// pass through nothing and World.Predict tells beforehand where they will bounce.
//
// Units are metres, seconds, kilograms and radians; y is up. The same calls give the same
// bits on the same architecture, with any number of threads.
package physics
