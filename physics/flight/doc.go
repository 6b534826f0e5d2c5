// Package flight says how a point moves through air.
//
// The acceleration is a = -g ŷ - k |v - wind| (v - wind), with gravity g and
// drag k. Units are metres and seconds, and y is up. A [Model] follows that exactly,
// in plain ticks, or in the damped ticks of a game [Engine].
//
// # Drag and ticks
//
// For mass m, cross-section S and drag coefficient C in air of density ρ, k = ρ C S / 2m. The terminal speed is √(g/k).
//
//	Integrator     One tick of length dt        Fall from rest in a vacuum, F(t)
//	exact          No ticks: the true solution  g t² / 2
//	euler          p += v dt, then v += a dt    g t (t - dt) / 2
//	semi-implicit  v += a dt, then p += v dt    g t (t + dt) / 2
//
// The last two are sums: n ticks fall g dt² (0 + 1 + … + (n-1)) under euler and g dt² (1 + … + n) under
// semi-implicit. Ticks are joined by straight lines, which adds g dt² f (1 - f) / 2 at a fraction f of a tick.
//
// So a semi-implicit engine is g t dt / 2 below the textbook. A 20 m shot at 45° with g = 10 flies for 2 s, and at 60 Hz
// ends 16.7 cm low. Across a path that descends at 45°, that is a miss of 11.8 cm.
//
// With drag, exact takes fifth-order Dormand-Prince steps, and joins their ends with the quintic that matches
// position, velocity and acceleration. A step lasts at most 1 s, lets drag take at most a tenth of the airspeed, and lets
// gravity turn the airflow by about a quarter of a radian at most. Its length is a continuous function of the state.
// A flight is therefore continuous in its launch, and does not depend on which times are asked for.
//
// Stability. A tick multiplies the airspeed u by 1 - k u dt. Past k u dt = 1/2 a faster launch comes out slower, and
// past 1 it comes out backward. A tick integrator is accepted while k u dt ≤ 1/2 both at the terminal speed and at the
// launch speed plus the wind's.
//
// # Engines and damping
//
// An engine's tick has three parts: forces (v += a dt), damping (v is multiplied by a factor q) and the move (p += v dt).
// Engines differ in their order and in q, but every tick comes to
//
//	p += (M v + N a dt) dt        v = q v + P a dt
//
//	Order                                         M  N             P
//	Damping, forces, move                         q  1             1
//	Forces, damping, move                         q  q             q
//	Forces and move in s sub-steps, then damping  1  (s + 1) / 2s  q
//	Move, damping, forces                         1  0             1
//
// Without drag this is linear in the launch velocity. After n ticks the shell has moved by C v - F ŷ, where
//
//	S = (1 - qⁿ) / (1 - q)        C = M S dt        F = g dt² (M P (n - S) / (1 - q) + N n)
//
// So a damped flight costs one exponential, however many ticks it has. Where n (1 - q) is small the sums are taken from
// their series. C tends to M dt / (1 - q), so damping stops a shell within that many seconds' worth of its launch speed.
// With drag, or at a
// speed cap, the ticks are taken one by one.
package flight
