package main

import (
	"errors"
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/cannon/rifle"
	"github.com/cannonade3d/cannonade/physics/flight"
)

const problemsEach = 24

// solveTrials has a trial for each integrator and each engine, and one for the rifles.
func solveTrials() []trial {
	trials := []trial{{"solve/rifles", fireRifles}}
	add := func(name string, model flight.Model) {
		seed := uint64(len(trials))
		trials = append(trials, trial{"solve/" + name, func(input, result digest) error {
			random := dice{rand.New(rand.NewPCG(seed, 0)), input}
			for range problemsEach {
				askEverything(random.problem(model), random.between(0.3, 5), result)
			}
			return nil
		}})
	}
	for _, integrator := range []flight.Integrator{flight.Exact, flight.Euler, flight.SemiImplicit} {
		add(integrator.String(), flight.Model{Gravity: 9.81, Integrator: integrator})
	}
	for _, engine := range flight.Engines() {
		add(engine.String(), engine.Model())
	}
	return trials
}

// dice notes every number that it gives.
type dice struct {
	random *rand.Rand
	drawn  digest
}

func (d dice) between(low, high float64) float64 {
	x := low + (high-low)*d.random.Float64()
	d.drawn.numbers(x)
	return x
}

func (d dice) oneIn(n float64) bool { return d.between(0, n) < 1 }

func (d dice) vector(size float64) mgl64.Vec3 {
	return mgl64.Vec3{d.between(-size, size), d.between(-size, size) / 4, d.between(-size, size)}
}

// problem mixes the options, and is in reach about two times in three.
func (d dice) problem(model flight.Model) cannon.Problem {
	p := cannon.Problem{
		From: d.vector(10), To: d.vector(60), Angle: d.between(0.2, 1), Speed: d.between(20, 45),
		Flight: model, MaxTime: 15,
	}
	if d.oneIn(2) {
		p.Flight.Drag, p.Flight.Wind = d.between(0, 0.02), d.vector(8)
	}
	if d.oneIn(2) {
		p.Barrel = d.between(0, 2)
	}
	if d.oneIn(3) {
		p.FromVelocity = d.vector(6)
	}
	if d.oneIn(3) {
		p.TargetVelocity = d.vector(6)
	}
	if d.oneIn(8) {
		p.TargetAcceleration = d.vector(2)
	}
	if d.oneIn(12) {
		centre, sway := p.To, d.vector(5)
		p.TargetPath = cannon.PathFunc(func(t float64) mgl64.Vec3 { return centre.Add(sway.Mul(math.Sin(t))) })
	}
	if d.oneIn(4) {
		p.PitchLimits = cannon.Limits{Min: p.Angle - d.between(0, 0.3), Max: p.Angle + d.between(0, 0.3)}
		p.SpeedLimits = cannon.Limits{Min: p.Speed - d.between(0, 15), Max: p.Speed + d.between(0, 15)}
	}
	if d.oneIn(6) {
		shortest := d.between(2, 6)
		p.Obstacles = cannon.ClearFunc(func(l cannon.Launch) bool { return l.Time > shortest })
	}
	if d.oneIn(8) {
		p.Up = d.vector(0.4).Add(mgl64.Vec3{0, 1, 0})
	}
	if d.oneIn(8) {
		p.YawLimits = cannon.Limits{Min: d.between(-3, 0), Max: d.between(0, 3)}
	}
	if d.oneIn(3) {
		p.Apex = d.between(2, 30)
	}
	return p
}

func askEverything(p cannon.Problem, seconds float64, result digest) {
	answer := func(l cannon.Launch, err error) {
		result.launch(l)
		if e, ok := errors.AsType[*cannon.UnreachableError](err); ok {
			result.launch(e.Nearest)
			result.numbers(float64(e.Cause), e.NeededSpeed, e.NeededYaw, e.NeededAngle, e.NeededApex, e.MaxRange)
		}
	}
	for _, p.Mode = range []cannon.Mode{cannon.Fixed, cannon.FixedAngle, cannon.FixedSpeed, cannon.Free} {
		found, err := cannon.Solve(p)
		answer(found.Pick(cannon.Low), err)
		result.launch(found.Pick(cannon.High))
	}
	answer(cannon.SolveLeastSpeed(p))
	answer(cannon.SolveForTime(p, seconds))
	distance, farthest, err := cannon.MaxRange(p)
	answer(farthest, err)
	when, top := farthest.Apex(p.Flight)
	result.numbers(distance, when, top.Position.Y())
}

func fireRifles(input, result digest) error {
	for _, weapon := range rifle.Weapons() {
		input.numbers(weapon.Speed, weapon.VerticalSpeed, weapon.Drag, weapon.Gravity)
		for _, zero := range []float64{0, 75, 300} {
			shot, err := weapon.Shot(rifle.Setup{Zero: zero})
			if err != nil {
				return err
			}
			result.numbers(shot.Pitch(), shot.Reach(), shot.Apex().Height)
			result.numbers(shot.Crossings()...)
			result.vectors(shot.Launch(mgl64.Vec3{0, 1.6, 0}, mgl64.Vec3{0.3, 0.1, -1}).Velocity)
			for _, at := range shot.Ticks(400) {
				result.numbers(at.Distance, at.Time, at.Height, at.Speed)
			}
		}
	}
	return nil
}
