package main

// #include "cannonade.h"
import "C"

import (
	"errors"
	"fmt"

	"github.com/cannonade3d/cannonade/cannon"
)

// question asks the solver something, and writes the launches into a cleared result.
type question func(cannon.Problem, *C.cannonade_result) error

func solve(p cannon.Problem, result *C.cannonade_result) error {
	found, err := cannon.Solve(p)
	for i := range found.Len() {
		addLaunch(result, found.At(i))
	}
	return err
}

func solveForTime(seconds C.double) question {
	return func(p cannon.Problem, result *C.cannonade_result) error {
		l, err := cannon.SolveForTime(p, float64(seconds))
		return addUnless(err, result, l)
	}
}

func solveLeastSpeed(p cannon.Problem, result *C.cannonade_result) error {
	l, err := cannon.SolveLeastSpeed(p)
	return addUnless(err, result, l)
}

func maxRange(p cannon.Problem, result *C.cannonade_result) error {
	distance, l, err := cannon.MaxRange(p)
	result.max_range = C.double(distance)
	return addUnless(err, result, l)
}

func addUnless(err error, result *C.cannonade_result, l cannon.Launch) error {
	if err == nil {
		addLaunch(result, l)
	}
	return err
}

var errOutOfReach = errors.New("out of reach")

func checkReach(p cannon.Problem, _ *C.cannonade_result) error {
	reaches, err := cannon.CanReach(p)
	if err == nil && !reaches {
		return errOutOfReach
	}
	return err
}

// callTurret has structs of its own, because the callers of the first release own a problem and a result of the old sizes.
func callTurret(problem *C.cannonade_problem, turret *C.cannonade_turret, whole *C.cannonade_turret_result, ask question) C.int32_t {
	if whole == nil {
		return C.CANNONADE_BAD_INPUT
	}
	whole.needed_yaw = 0
	return call(problem, &whole.result, func(p cannon.Problem, result *C.cannonade_result) error {
		if turret != nil {
			p.Up, p.YawLimits = goVector(turret.up), cannon.Limits{Min: float64(turret.min_yaw), Max: float64(turret.max_yaw)}
		}
		err := ask(p, result)
		if e, unreachable := errors.AsType[*cannon.UnreachableError](err); unreachable {
			whole.needed_yaw = C.double(e.NeededYaw)
		}
		return err
	})
}

// call is the one way from C into the solver. A panic stops here, since it would end the caller's process.
func call(problem *C.cannonade_problem, result *C.cannonade_result, ask question) (status C.int32_t) {
	if result == nil {
		return C.CANNONADE_BAD_INPUT
	}
	defer func() {
		if fault := recover(); fault != nil {
			*result, status = C.cannonade_result{}, C.CANNONADE_INTERNAL_ERROR
			setMessage(result, fmt.Sprint("internal error: ", fault))
		}
	}()
	*result = C.cannonade_result{}
	p, err := goProblem(problem)
	if err == nil {
		err = ask(p, result)
	}
	if err == nil {
		return C.CANNONADE_OK
	}
	setMessage(result, err.Error())
	switch e, unreachable := errors.AsType[*cannon.UnreachableError](err); {
	case unreachable:
		explain(result, e)
		return C.CANNONADE_UNREACHABLE
	case errors.Is(err, errOutOfReach), errors.Is(err, cannon.ErrNoRange):
		return C.CANNONADE_UNREACHABLE
	case errors.Is(err, cannon.ErrBudget):
		return C.CANNONADE_OVER_BUDGET
	}
	return C.CANNONADE_BAD_INPUT
}
