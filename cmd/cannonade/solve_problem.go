package main

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics/flight"
)

const mostPoints = 10_000

// completeProblem settles what depends on which flags were given. Its notes name those that change nothing.
func (o *solveOptions) completeProblem() (notes []string, err error) {
	question, err := o.question()
	if err != nil {
		return nil, err
	}
	if err := o.checkValues(); err != nil {
		return nil, err
	}
	p := &o.problem
	p.Angle = mgl64.DegToRad(o.degrees)
	switch {
	case o.maxRange:
		p.Mode = cannon.FixedSpeed
	case o.gave("mode"):
	case o.gave("angle") && o.gave("speed"):
		p.Mode = cannon.Fixed
	case o.gave("angle"):
		p.Mode = cannon.FixedAngle
	case o.gave("speed"):
		p.Mode = cannon.FixedSpeed
	}
	if o.gave("min-angle") || o.gave("max-angle") {
		p.PitchLimits = inRadians(o.degreeLimits)
	}
	if o.gave("min-yaw") || o.gave("max-yaw") {
		p.YawLimits = inRadians(o.yawLimits)
	}
	o.takeEngineDefaults()
	if notes, err = o.idleFlags(question); err != nil {
		return nil, err
	}
	if p.Flight.Engine == flight.Planck && leavesThePlane(p) {
		notes = append(notes, "planck is 2D, and this shot needs a third axis: leave every z at 0")
	}
	if p.Mode == cannon.Free && o.gave("apex") && p.Apex == 0 && p.Flight.Gravity > 0 {
		p.Mode, p.Angle = cannon.FixedAngle, 0 // the arc that peaks at the muzzle
	}
	return notes, nil
}

func inRadians(degrees cannon.Limits) cannon.Limits {
	l := cannon.Limits{Min: mgl64.DegToRad(degrees.Min), Max: mgl64.DegToRad(degrees.Max)}
	if l == (cannon.Limits{}) { // which the library reads as none
		l.Max = math.SmallestNonzeroFloat64
	}
	return l
}

func leavesThePlane(p *cannon.Problem) bool {
	vectors := []mgl64.Vec3{p.To.Sub(p.From), p.FromVelocity, p.TargetVelocity, p.TargetAcceleration, p.Flight.Wind.Mul(p.Flight.Drag)}
	return slices.ContainsFunc(vectors, func(v mgl64.Vec3) bool { return v.Z() != 0 })
}

// question returns the flag that asks for something other than the mode's launches, if one does.
func (o *solveOptions) question() (name string, err error) {
	for _, flag := range [...]struct {
		name  string
		asked bool
	}{{"time", o.gave("time")}, {"least-speed", o.leastSpeed}, {"max-range", o.maxRange}, {"can-reach", o.canReach}} {
		if flag.asked && name != "" {
			return "", fmt.Errorf("--%s and --%s ask for different things; give one of them", name, flag.name)
		} else if flag.asked {
			name = flag.name
		}
	}
	return name, nil
}

// checkValues refuses what the library never sees, and the zeros that it would read as "the default".
func (o *solveOptions) checkValues() error {
	for _, degrees := range [...]float64{o.degrees, o.degreeLimits.Min, o.degreeLimits.Max, o.yawLimits.Min, o.yawLimits.Max} {
		if math.IsInf(mgl64.DegToRad(degrees), 0) {
			return fmt.Errorf("an angle of %g° is far too large", degrees)
		}
	}
	switch p := &o.problem; {
	case p.Flight.TickRate == 0:
		return fmt.Errorf("tick rate must be from %g to %g Hz, not 0", flight.MinTickRate, flight.MaxTickRate)
	case p.MaxTime == 0:
		return errors.New("the longest flight must be more than 0 s")
	case p.Up == mgl64.Vec3{}:
		return errors.New("the mount's up needs a direction; a level mount has 0,1,0")
	case o.gave("max-speed") && p.SpeedLimits.Max == 0:
		return errors.New("the gun's highest speed must be more than 0")
	case o.gave("points") && (o.points < 2 || o.points > mostPoints || o.points != math.Trunc(o.points)):
		return fmt.Errorf("the number of points must be whole and from 2 to %d, not %g", mostPoints, o.points)
	}
	return nil
}

func (o *solveOptions) takeEngineDefaults() {
	m := &o.problem.Flight
	if m.Engine == flight.NoEngine {
		return
	}
	shipped := m.Engine.Model()
	if !o.gave("gravity") {
		m.Gravity = shipped.Gravity
	}
	if !o.gave("tick-rate") {
		m.TickRate = shipped.TickRate
	}
	if !o.gave("damping") {
		m.Damping = shipped.Damping
	}
}

// idleFlags points out flags that change nothing, and still refuses bad values in them.
func (o *solveOptions) idleFlags(question string) (notes []string, err error) {
	p := o.problem
	asking, inMode := "with --"+question, "in "+p.Mode.String()+" mode"
	modeless := o.leastSpeed || o.gave("time")
	if modeless {
		inMode = asking
	}
	for _, flag := range [...]struct {
		name   string
		idle   bool
		when   string
		readBy cannon.Mode
	}{
		{"mode", modeless, asking, cannon.Free},
		{"angle", modeless || p.Mode == cannon.Free || p.Mode == cannon.FixedSpeed, inMode, cannon.FixedAngle},
		{"speed", modeless || p.Mode == cannon.Free || p.Mode == cannon.FixedAngle, inMode, cannon.FixedSpeed},
		{"apex", modeless || p.Mode != cannon.Free, inMode, cannon.Free},
		{"apex", !modeless && p.Mode == cannon.Free && p.Flight.Gravity == 0, "without gravity", cannon.Free},
		{"wind", p.Flight.Drag == 0, "without --drag", cannon.Free},
		{"tick-rate", p.Flight.Rate() == 0, "with the exact integrator", cannon.Free},
		{"integrator", p.Flight.Engine != flight.NoEngine, "with --engine", cannon.Free},
		{"target-velocity", o.maxRange, asking, cannon.Free},
		{"target-acceleration", o.maxRange, asking, cannon.Free},
		{"points", o.canReach, asking, cannon.Free},
	} {
		if !flag.idle || !o.gave(flag.name) {
			continue
		}
		reader := p
		reader.Mode = flag.readBy
		if err := reader.Validate(); err != nil {
			return nil, err
		}
		notes = append(notes, fmt.Sprintf("--%s has no effect %s", flag.name, flag.when))
	}
	return notes, nil
}
