package main

import (
	"bytes"
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics/flight"
)

type solveOptions struct {
	problem cannon.Problem
	given   []string // the names of the flags that were set

	degrees         float64
	degreeLimits    cannon.Limits
	yawLimits       cannon.Limits // degrees
	seconds, points float64

	leastSpeed, maxRange, canReach bool
	json, batch                    bool
}

func (o *solveOptions) gave(flag string) bool { return slices.Contains(o.given, flag) }

func newSolveCommand() *cobra.Command {
	o := solveOptions{degrees: 55, degreeLimits: cannon.Limits{Min: -90, Max: 90}, yawLimits: cannon.Limits{Min: -180, Max: 180}, problem: cannon.Problem{
		Up: mgl64.Vec3{0, 1, 0}, Speed: 20, MaxTime: flight.MaxTime,
		Flight: flight.Model{Gravity: 10, TickRate: flight.DefaultTickRate},
	}}
	cmd := &cobra.Command{
		Use:   "solve --to x,y,z",
		Short: "Find the launch that hits a point",
		Long: `Find the yaw, pitch and speed that hit a target, allowing for the barrel, drag,
wind, the motion of target and shooter, and your engine's stepping and damping.
Units are metres, seconds and degrees; y is up, and yaw 0 looks along -z.

  fixed        takes --angle and --speed, and only turns toward the target
  fixed-angle  takes --angle, and finds the speed
  fixed-speed  takes --speed, and finds the low and the high arc
  free         takes --apex or chooses one, and finds both angle and speed

Without --mode, the mode follows from which of these flags are given.
If nothing hits, solve says why and what would, and exits with status 1.

With --batch each line of standard input is a problem: a JSON object whose keys
are these flags' names, with _ for -. Flags on the command line are its defaults.`,
		Example: `  cannonade solve --to 20,8,0
  cannonade solve --mode fixed-speed --speed 25 --to 40,0,-10 --barrel 1.6
  cannonade solve --engine jolt --angle 45 --to 60,0,0
  cannonade solve --speed 40 --to 80,0,0 --drag 0.0057 --wind 0,0,5 --target-velocity -3,0,0 --json
  cannonade solve --engine godot4 --least-speed --to 30,2,0 --from-velocity 0,0,6 --max-angle 30
  cannonade solve --to 10,0,-30 --min-yaw -45 --max-yaw 45 --up 0,1,0.2
  cannonade solve --max-range --speed 20 --from 0,20,0 --to 1,0,0
  echo '{"to": [20, 8, 0], "speed": 25}' | cannonade solve --batch --engine unity`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              o.run,
	}
	o.addFlags(cmd)
	return cmd
}

func (o *solveOptions) addFlags(cmd *cobra.Command) {
	p, flags := &o.problem, cmd.Flags()
	flags.SortFlags = false
	addModeFlag(cmd, &p.Mode)
	addVectorFlag(cmd, &p.To, "to", "m", "the target at the moment of firing (required)")
	addVectorFlag(cmd, &p.TargetVelocity, "target-velocity", "m/s", "the target's velocity then")
	addVectorFlag(cmd, &p.TargetAcceleration, "target-acceleration", "m/s²", "the target's constant acceleration")
	addVectorFlag(cmd, &p.From, "from", "m", "the pivot that the barrel turns about")
	addVectorFlag(cmd, &p.FromVelocity, "from-velocity", "m/s", "the shooter's velocity, which the shell inherits")
	addNumberFlag(cmd, &p.Barrel, "barrel", "m", "`metres` from the pivot to the muzzle")
	addNumberFlag(cmd, &o.degrees, "angle", "°", "pitch, in `degrees` above level")
	addNumberFlag(cmd, &p.Speed, "speed", "m/s", "muzzle speed, in `m/s`")
	addNumberFlag(cmd, &p.Apex, "apex", "m", "top of the arc, in `metres` above the muzzle (default automatic)")
	addNumberFlag(cmd, &o.degreeLimits.Min, "min-angle", "°", "the gun's lowest pitch, in `degrees`")
	addNumberFlag(cmd, &o.degreeLimits.Max, "max-angle", "°", "the gun's highest pitch, in `degrees`")
	addNumberFlag(cmd, &o.yawLimits.Min, "min-yaw", "°", "the turret's stop on the right, in `degrees`")
	addNumberFlag(cmd, &o.yawLimits.Max, "max-yaw", "°", "its stop on the left, in `degrees`; 150 and -150 face backward")
	addVectorFlag(cmd, &p.Up, "up", "", "the mount's own up, on a slope; every angle is then the mount's")
	addNumberFlag(cmd, &p.SpeedLimits.Min, "min-speed", "m/s", "the gun's lowest speed, in `m/s`")
	addNumberFlag(cmd, &p.SpeedLimits.Max, "max-speed", "m/s", "the gun's highest speed, in `m/s`")

	addChoiceFlag(cmd, &p.Flight.Engine, "engine", "the game `engine`, with its own gravity, rate and damping", flight.Engines()...)
	addNumberFlag(cmd, &p.Flight.Damping, "damping", "1/s", "the body's linear `damping`, as its engine means it")
	addNumberFlag(cmd, &p.Flight.Gravity, "gravity", "m/s²", "in `m/s²`; 0 is allowed")
	addNumberFlag(cmd, &p.Flight.Drag, "drag", "1/m", "quadratic drag `k`, per metre; a baseball has 0.0057")
	addVectorFlag(cmd, &p.Flight.Wind, "wind", "m/s", "the air's velocity, which acts through drag")
	addChoiceFlag(cmd, &p.Flight.Integrator, "integrator", "without an engine, the stepping `rule`", flight.Exact, flight.Euler, flight.SemiImplicit)
	addNumberFlag(cmd, &p.Flight.TickRate, "tick-rate", "Hz", "ticks a second of an engine, euler or semi-implicit, in `Hz`")
	addNumberFlag(cmd, &p.MaxTime, "max-time", "s", "the longest flight to consider, in `seconds`")

	addNumberFlag(cmd, &o.seconds, "time", "s", "find the shot that arrives after so many `seconds`")
	flags.BoolVar(&o.leastSpeed, "least-speed", false, "find the slowest shot that hits")
	flags.BoolVar(&o.maxRange, "max-range", false, "find the farthest shot at --speed toward --to, landing at its height")
	flags.BoolVar(&o.canReach, "can-reach", false, "only say whether the target is in reach, which is quicker")
	addNumberFlag(cmd, &o.points, "points", "", "add this `number` of points along each arc")
	flags.BoolVar(&o.json, "json", false, "write JSON")
	flags.BoolVar(&o.batch, "batch", false, "answer one JSON problem for each line of standard input")
	flags.Lookup("to").DefValue, flags.Lookup("engine").DefValue = "", ""
}

func (o *solveOptions) run(cmd *cobra.Command, _ []string) error {
	cmd.Flags().Visit(func(flag *pflag.Flag) { o.given = append(o.given, flag.Name) })
	if o.batch {
		return o.runBatch(cmd)
	}
	if !o.gave("to") {
		return errors.New(`required flag(s) "to" not set`)
	}
	notes, err := o.completeProblem()
	if err != nil {
		return err
	}
	for _, note := range notes {
		tell(cmd, "%s", note)
	}
	answer, err := o.answer()
	if err != nil {
		return err
	}
	if o.json {
		err = writeJSON(cmd.OutOrStdout(), answer)
	} else {
		var text bytes.Buffer
		answer.print(&text, o.problem.Flight)
		_, err = text.WriteTo(cmd.OutOrStdout())
	}
	if err == nil && answer.Reason != "" {
		return exitError{exitNoSolution, errors.New(answer.Reason)}
	}
	return err
}
