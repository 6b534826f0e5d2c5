// Libcannonade is package cannon as a C library, whose interface is cannonade.h.
// Build it with -buildmode=c-shared.
package main

/*
#include "cannonade.h"

// With these, the prototypes that cgo writes must agree with the header's.
typedef const cannonade_problem const_problem;
typedef const cannonade_launch const_launch;
typedef const cannonade_turret const_turret;
*/
import "C"

import (
	"errors"
	"unsafe"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics/flight"
)

func main() {}

//export cannonade_abi_version
func cannonade_abi_version() C.int32_t { return C.CANNONADE_ABI_VERSION }

//export cannonade_problem_init
func cannonade_problem_init(problem *C.cannonade_problem, engine C.int32_t) C.int32_t {
	if problem == nil {
		return C.CANNONADE_BAD_INPUT
	}
	// An unknown engine stays in the problem, so that a solve refuses it too.
	*problem = C.cannonade_problem{engine: engine, gravity: 9.81}
	if engine < 0 || int(engine) > len(flight.Engines()) {
		return C.CANNONADE_BAD_INPUT
	}
	if m := flight.Engine(engine).Model(); m.Engine != flight.NoEngine {
		problem.gravity, problem.tick_rate, problem.damping = C.double(m.Gravity), C.double(m.TickRate), C.double(m.Damping)
	}
	return C.CANNONADE_OK
}

//export cannonade_solve
func cannonade_solve(problem *C.const_problem, result *C.cannonade_result) C.int32_t {
	return call(problem, result, solve)
}

//export cannonade_solve_for_time
func cannonade_solve_for_time(problem *C.const_problem, seconds C.double, result *C.cannonade_result) C.int32_t {
	return call(problem, result, solveForTime(seconds))
}

//export cannonade_solve_least_speed
func cannonade_solve_least_speed(problem *C.const_problem, result *C.cannonade_result) C.int32_t {
	return call(problem, result, solveLeastSpeed)
}

//export cannonade_max_range
func cannonade_max_range(problem *C.const_problem, result *C.cannonade_result) C.int32_t {
	return call(problem, result, maxRange)
}

//export cannonade_check_reach
func cannonade_check_reach(problem *C.const_problem) C.int32_t {
	return call(problem, new(C.cannonade_result), checkReach)
}

//export cannonade_turret_solve
func cannonade_turret_solve(problem *C.const_problem, turret *C.const_turret, result *C.cannonade_turret_result) C.int32_t {
	return callTurret(problem, turret, result, solve)
}

//export cannonade_turret_solve_for_time
func cannonade_turret_solve_for_time(problem *C.const_problem, turret *C.const_turret, seconds C.double, result *C.cannonade_turret_result) C.int32_t {
	return callTurret(problem, turret, result, solveForTime(seconds))
}

//export cannonade_turret_solve_least_speed
func cannonade_turret_solve_least_speed(problem *C.const_problem, turret *C.const_turret, result *C.cannonade_turret_result) C.int32_t {
	return callTurret(problem, turret, result, solveLeastSpeed)
}

//export cannonade_turret_max_range
func cannonade_turret_max_range(problem *C.const_problem, turret *C.const_turret, result *C.cannonade_turret_result) C.int32_t {
	return callTurret(problem, turret, result, maxRange)
}

//export cannonade_turret_check_reach
func cannonade_turret_check_reach(problem *C.const_problem, turret *C.const_turret) C.int32_t {
	return callTurret(problem, turret, new(C.cannonade_turret_result), checkReach)
}

//export cannonade_arc_points
func cannonade_arc_points(problem *C.const_problem, launch *C.const_launch, points *C.cannonade_vec3, count C.int32_t) C.int32_t {
	if launch == nil || count < 0 || points == nil && count > 0 {
		return C.CANNONADE_BAD_INPUT
	}
	return call(problem, new(C.cannonade_result), func(p cannon.Problem, _ *C.cannonade_result) error {
		l := cannon.Launch{Muzzle: goVector(launch.muzzle), Velocity: goVector(launch.velocity), Time: float64(launch.time)}
		if err := errors.Join(p.Flight.Validate(), p.Flight.CheckSpeed(l.Velocity.Len())); err != nil {
			return err
		}
		if !(l.Muzzle.Len() <= cannon.MaxDistance+cannon.MaxBarrel && l.Time >= 0 && l.Time <= flight.MaxTime) {
			return errors.New("the launch is past the limits")
		}
		l.AppendPoints(unsafe.Slice((*mgl64.Vec3)(unsafe.Pointer(points)), count)[:0], p.Flight, int(count))
		return nil
	})
}
