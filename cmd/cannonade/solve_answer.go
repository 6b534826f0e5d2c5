package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// solveAnswer is the result of solve, in the shape of its JSON.
type solveAnswer struct {
	Solutions   []cannon.Launch `json:"solutions,omitzero"`
	Points      [][]mgl64.Vec3  `json:"points,omitempty"` // an arc for each solution
	Reaches     *bool           `json:"reaches,omitempty"`
	Reason      string          `json:"reason,omitempty"`
	Cause       string          `json:"cause,omitempty"`
	Nearest     *cannon.Launch  `json:"nearest,omitempty"`
	NeededSpeed float64         `json:"needed_speed,omitempty"`
	NeededAngle *float64        `json:"needed_angle_deg,omitempty"`
	NeededYaw   *float64        `json:"needed_yaw_deg,omitempty"`
	NeededApex  float64         `json:"needed_apex,omitempty"`
	MaxRange    float64         `json:"max_range,omitempty"`
}

// answer returns an error for a bad value only: finding no solution is an answer.
func (o *solveOptions) answer() (a solveAnswer, err error) {
	if o.canReach {
		reaches, err := cannon.CanReach(o.problem)
		if a.Reaches = &reaches; !reaches {
			a.Reason = "out of reach"
		}
		return a, err
	}
	a.Solutions, a.MaxRange, err = o.launches()
	e, unreachable := errors.AsType[*cannon.UnreachableError](err)
	if unreachable || errors.Is(err, cannon.ErrNoRange) {
		a.Solutions, a.Reason, err = []cannon.Launch{}, err.Error(), nil
	}
	if unreachable {
		a.Cause, a.Nearest = e.Cause.String(), &e.Nearest
		a.NeededSpeed, a.NeededApex, a.MaxRange = e.NeededSpeed, e.NeededApex, e.MaxRange
		if e.NeededSpeed > 0 {
			a.NeededAngle, a.NeededYaw = new(mgl64.RadToDeg(e.NeededAngle)), new(mgl64.RadToDeg(e.NeededYaw))
		}
	}
	for i := 0; err == nil && o.points > 0 && i < len(a.Solutions); i++ {
		a.Points = append(a.Points, a.Solutions[i].AppendPoints(nil, o.problem.Flight, int(o.points)))
	}
	return a, err
}

func (o *solveOptions) launches() (launches []cannon.Launch, maxRange float64, err error) {
	var one cannon.Launch
	switch {
	case o.maxRange:
		maxRange, one, err = cannon.MaxRange(o.problem)
	case o.leastSpeed:
		one, err = cannon.SolveLeastSpeed(o.problem)
	case o.gave("time"):
		one, err = cannon.SolveForTime(o.problem, o.seconds)
	default:
		found, err := cannon.Solve(o.problem)
		for i := range found.Len() {
			launches = append(launches, found.At(i))
		}
		return launches, 0, err
	}
	return []cannon.Launch{one}, maxRange, err
}

func (a solveAnswer) print(w io.Writer, model flight.Model) {
	if a.Reaches != nil && *a.Reaches {
		fmt.Fprintln(w, "In reach")
	}
	if a.Nearest != nil {
		fmt.Fprintln(w, "No solution. Nearest attempt")
		printLaunch(w, *a.Nearest)
	}
	for i, l := range a.Solutions {
		fmt.Fprintln(w, a.heading(i))
		printLaunch(w, l)
		if t, top := l.Apex(model); t > 0 && t <= l.Time {
			fmt.Fprintf(w, "  apex      %s m above the muzzle, after %s s\n", formatNumber(top.Position.Y()-l.Muzzle.Y()), formatNumber(t))
		}
		for j := 0; a.Points != nil && j < len(a.Points[i]); j++ {
			fmt.Fprintf(w, "  point     %s\n", formatVector(a.Points[i][j]))
		}
	}
}

func (a solveAnswer) heading(i int) string {
	switch {
	case a.MaxRange > 0:
		return "Maximum range " + formatNumber(a.MaxRange) + " m"
	case len(a.Solutions) == 1:
		return "Launch"
	case i == 0:
		return "Low arc"
	case i == len(a.Solutions)-1:
		return "\nHigh arc"
	}
	return "\nMiddle arc"
}
