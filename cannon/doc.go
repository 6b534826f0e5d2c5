// Package cannon aims a cannon: it finds the yaw, pitch and speed that send a
// shell to a target, allowing together for the barrel, drag, wind, the motion of
// target and shooter, the gun's limits, obstacles, and the way a game engine steps
// and damps its bodies.
//
// Units are metres, seconds and radians; the axes are right-handed with y up.
// Every function is safe for concurrent use, and the same problem always gets
// the same answer.
//
// # What it does not do
//
//   - There is no spin, lift or change of air with height.
//   - In a vacuum every fixed-speed shot is returned. In air, a target that allows more than two may get only two.
//   - In heavy drag, close to the top speed, a shot can be overlooked. Coarse ticks put ripples in the pitch there, and
//     FixedAngle may miss a shot that exists only on a ripple.
//   - Without drag, a shot that gets to the engine's speed cap only as it falls is refused with SpeedCap.
//   - With no Budget, finding a shot may take 40,000,000 units of work, and saying why there is none 10,000,000.
//
// # The mathematics
//
//	Symbol   Meaning
//	g, k, w  Gravity, drag per metre, wind
//	D, V     The way from the pivot to the target at the moment of firing; the target's velocity
//	x, y     The level length and the rise of D
//	L, d     The barrel's length and its unit direction
//	θ, v, t  Pitch, muzzle speed, flight time
//
// Yaw ψ is 0 along -z and grows counter-clockwise seen from above:
//
//	d = (-sin ψ cos θ,  sin θ,  -cos ψ cos θ)
//
// Package flight derives the fall F(t), and the C that takes the place of t, under damping, wherever t multiplies a launch velocity.
//
// # One shot for each flight time
//
// In a vacuum the shell starts at d L from the pivot, and after time t is at d (L + v t) - F(t) ŷ.
// It meets the target when
//
//	d (L + v t) = A(t),    where    A(t) = D + V t + F(t) ŷ
//
// The aim A is the target's future place, raised by the fall. Each t gives exactly one launch:
//
//	d = A / |A|        v = (|A| - L) / t
//
// A target on a path has its place at t instead of D + V t. A shooter with velocity U subtracts U t, since
// the shell inherits U. That is the same as giving the target -U only in a vacuum without damping: air and damping
// act on the shell's velocity in the world.
//
// Nothing here depends on where the barrel pointed before. Each mode adds one condition, which picks t.
//
// # Fixed angle
//
// A must have pitch θ. With A_h for its level length, A_y cos θ = A_h sin θ, whatever the barrel.
// For a still target under exact:
//
//	t² = 2 (x tan θ - y) / g        v = (x / cos θ - L) / t
//
// There is no shot if x tan θ ≤ y. With L = 0 this is the familiar v² = g x² / (2 cos²θ (x tan θ - y)).
//
// # Fixed speed
//
// The condition is |A| = L + v t. For a still target under exact with L = 0, its square is a quadratic in t²:
//
//	g² t⁴ / 4 - (v² - g y) t² + |D|² = 0
//	t² = 2 (v² - g y ± √((v² - g y)² - g² |D|²)) / g²
//
// The roots are the high and the low arc. They merge at the least speed that reaches, v² = g (y + |D|), where
// t² = 2 |D| / g and the barrel halves the angle between the target and the vertical. Solved for x, the same
// equation gives the maximum range:
//
//	x = v √(v² - 2 g y) / g        at        tan θ = v / √(v² - 2 g y)
//
// # The quartic
//
// With a barrel, a moving target or ticks, the square of either condition is a quartic in t. A target that dives past the
// cannon can give four real shots. Squaring also adds false roots, so the solver uses only the quartic's turning points.
// They split time into stretches with at most one root each, and the unsquared condition is bracketed in every stretch.
// A constant acceleration of the target leaves it a quartic. Damping or a path does not, and the roots are then
// bracketed by a scan over rising times.
//
// # Free
//
// An apex h above the muzzle fixes the upward speed at √(2 g h). For a still target under exact with L = 0:
//
//	t = √(2h / g) + √(2 (h - y) / g)
//
// Otherwise the solver brackets A_y (1 - L / |A|) = t √(2 g h) and takes the last root, the one that comes down.
// Under ticks, the upward speed is the one whose highest tick is at h.
//
// With no apex given, t is the time to climb to this height above the pivot and fall to the target:
//
//	h = (y + √(y² + x² / 4)) / 2 + |D| / 10 + L / 2 + 0.1 m
//
// The first term is a smooth form of max(0, y), and h is always above both ends. On the level h is about 0.35 x, a lob
// of 55°. In air the climb and the fall are those of a vertical shot, with e = h - y:
//
//	t = (atan √(exp(2 k h) - 1) + acosh exp(k e)) / √(g k)
//
// Because this fixes the time, there is one shot and it moves continuously with the target. For a moving target, t is
// refined a fixed number of times from the target's future place. Seen from the target, its acceleration a is more
// gravity, so t is shortened by √(g / |g ŷ + a|) where that is less than 1. Ticks add two ticks to it.
//
// # Least speed, limits and obstacles
//
// The slowest shot is the minimum of v over t. The gun's limits allow stretches of t, and each stretch ends at a shot
// with a limiting pitch or speed. The solver finds those as fixed-angle and fixed-speed problems, so it overlooks no
// stretch, however narrow. Obstacles have no such edges: it steps ln t by 0.12 until an arc is clear, and then halves the
// last step five times.
//
// # Fixed angle and speed
//
// Only the yaw is free. Seen from the moving air, drag acts along the path, so the level path is straight. From the
// ground, the shell's level displacement is then a throw along the barrel plus a drift along the wind. The solver turns
// the barrel toward the target's place at the landing time, less that drift.
//
// # In air
//
// There is no closed form, but still one shot for each flight time. The solver describes it by an aim whose length is
// the barrel plus the distance that drag alone would let the shell cover:
//
//	|A| = L + ln(1 + k v t) / k
//
// As k goes to 0 this is the vacuum's aim. In these terms, moving the aim by a metre moves the shell's end by about a
// metre, even where the speed grows exponentially with distance. Gravity and wind make a shell forget its launch, so t
// in this formula levels off near 1 / √(g k + k² |w|²).
//
//  1. Estimate. A path of length s through the air loses a factor of exp(k s) in speed. That gives an approximate aim
//     for any t without flying. The mode's condition is solved on it.
//  2. Polish. Broyden's method corrects aim and time together with real flights, until the miss and the mode's
//     condition vanish. Near maximum range, the estimate is first corrected by one real shot.
//  3. Bracket. If an arc may be missing, the solver finds the real shot at a rising series of times and brackets every
//     change of sign. It searches each dip for a hidden pair of roots, visits the moment at which the aim swings past the
//     vertical, and stops when later shots can only get worse.
//  4. Confirm. Every result is flown once more with exactly the angle or speed that the mode fixes, and is returned
//     only if it hits.
//
// Two tests give a quick no at a fixed speed. Without wind, drag and damping keep a shell under the vacuum's envelope,
// v² = g (y + |D|). In mild air, an estimate that misses by more than a bound on its error needs no flight. That bound
// is empirical: it is over one and a half times the worst error in 25,000 random shots at the edge of reach.
//
// When nothing hits at a fixed speed, the speed needed is the least v over all t. The nearest attempt takes that shot's
// direction, so the arc does not jump as a target leaves the range.
package cannon
