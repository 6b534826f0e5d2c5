// Package ballistic moves the loose spheres that lean on nothing. They fly, or roll on a flat face,
// from one impact to the next in time order. The same code predicts a shell's path.
//
//  1. Each plans its course. A flying one is swept along the polynomial segments of its flight. It advances to the earliest
//     moment at which it could reach the tangent plane of each nearby solid, again and again. That never steps over a thin
//     wall, and converges to about 1e-12 m. The flight is searched in windows counted from its launch, so it does not
//     depend on the world's clock. A rolling one gets its whole step from one formula, and sleeps only where it would stay.
//  2. A tree of the courses' boxes finds which spheres meet, and when.
//  3. The impacts are played in time order. The spheres that one touches plan again from that instant, so a bounce does
//     not depend on where in the step it falls, and an impulse propagates along a row of touching spheres within one step.
//
// A bounce turns into rolling once the hop would last under 50 ms or two ticks. Under euler, which gains energy in
// flight, the gain is taken back at the bounce. A sphere that leans on something, hangs on a joint, rolls on triangles
// or on a curved or moving surface, or ploughs on after an impact goes to the solver until it is clear again.
package ballistic
