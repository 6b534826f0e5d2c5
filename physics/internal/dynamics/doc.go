// Package dynamics moves the loose bodies that are not free spheres: it keeps their contacts
// and joints, divides them into islands for the solver, and lets them sleep.
//
//  1. Pairs are kept for bodies whose boxes, a little enlarged, overlap. Only a body that leaves its box looks for more.
//  2. A contact is a manifold of up to four points, found before it closes. It is recycled until its bodies have moved
//     2 mm, and a pair that is apart is left alone until they could have crossed the plane between them. Two boxes are tested on their 15 separating axes, other convex pairs by GJK from their last nearest corners and the
//     clipping of their faces, and a torus as the balls along its ring. Among triangles, an edge counts only if it stands out
//     from the faces that the body is on, so nothing trips on a seam.
//  3. Islands of touching or jointed bodies are solved in soft sub-steps that start from the last step's forces, as Erin
//     Catto describes for Box2D v3. An island takes up to 64, more as it is taller, heavier or spinning. The constraint
//     graph is coloured, so that the contacts of a colour can be solved four at a time and on several threads. The joints of a
//     mechanism are solved at once, by factorising their matrix, and bodies on welds that cannot break are one body. A body that
//     touches nothing follows its exact parabola, and keeps its angular momentum and energy as it tumbles.
//  4. Energy is capped. An island never ends a step with more kinetic energy than it had, plus the work of gravity, air, motors
//     and springs; one with joints may regain a little of what it has lost. Where a moving collider acts, there is no cap.
//  5. Continuous collision. A sphere within each fast body is swept along its move, and stopped at its time of impact.
//     This catches what was flung within the step, such as a thin plate under a heavy shell.
//  6. An island sleeps when all of it has been slower than 5 cm/s for half a second, and none of it keeps gaining speed.
//     A solid that only shakes, within 5 mm for 1.5 s, counts as still.
//     It wakes when something comes to touch it, when part of it or its support is removed, at an explosion, and at a
//     change of flight model.
//  7. Rubble, the hulls that are fragments and have no joint, gets less care. Its contacts with other rubble and with terrain
//     are only those that are closing, and last for some steps. In a heap each piece sleeps by itself.
package dynamics
