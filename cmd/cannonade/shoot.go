package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/spf13/cobra"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene"
)

type shootOptions struct {
	ray                   rayValue
	at                    mgl64.Vec3
	mode                  cannon.Mode
	arc                   cannon.Arc
	shell                 scene.ShellKind
	angle, speed          float64
	via, weapon           string
	zero                  float64
	gravity, drag, height float64
	wait, runFor          float64
	json                  bool
}

func newShootCommand() *cobra.Command {
	var o shootOptions
	cmd := &cobra.Command{
		Use:   "shoot [SCENE] --ray ox,oy,oz,dx,dy,dz",
		Short: "Fire one shot without a window",
		Long: `Do what one click does: cast a ray, aim at what it meets, predict the flight,
fire, and step the real world. The prediction and the real contacts are both shown.
A setting that is not given is the scene's own. A lab needs no target.`,
		Example: `  cannonade shoot --ray 5,20,-14,0,-1,0
  cannonade shoot gallery --at -12.5,4,-14 --mode fixed-speed --speed 25 --arc low
  cannonade shoot castle --at 3,2,-11.55 --shell bomb --for 5 --json
  cannonade shoot lab --angle 30 --speed 12
  cannonade shoot range --ray 0,1.6,0,0,0,-1 --weapon springfield --zero 150 --json`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeScenes,
		RunE:              o.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	addFlag(cmd, &o.ray, "ray", "aim at the first surface along a ray: its origin and direction")
	addVectorFlag(cmd, &o.at, "at", "m", "aim at a point instead, on a surface or in the air")
	flags.StringVar(&o.via, "via", "", "reach the target by one bounce off the collider with this `name`")
	addModeFlag(cmd, &o.mode)
	addNumberFlag(cmd, &o.angle, "angle", "°", "the fixed pitch, in `degrees`")
	addNumberFlag(cmd, &o.speed, "speed", "m/s", "the fixed muzzle speed, in `m/s`")
	addChoiceFlag(cmd, &o.arc, "arc", "which `arc` at a fixed speed", cannon.Low, cannon.High)
	addChoiceFlag(cmd, &o.shell, "shell", "the `kind` of shell", scene.BallShell, scene.BombShell, scene.ClusterShell, scene.PiercerShell, scene.StickyShell)
	flags.StringVar(&o.weapon, "weapon", "", "on a range, the rifle's `name`")
	addNumberFlag(cmd, &o.zero, "zero", "m", "on a range, the zeroing in `metres`")
	addNumberFlag(cmd, &o.gravity, "gravity", "m/s²", "gravity, in `m/s²`")
	addNumberFlag(cmd, &o.drag, "drag", "1/m", "the air's drag, `per metre`")
	addNumberFlag(cmd, &o.height, "height", "m", "in a lab, the launch height in `metres`")
	addNumberFlag(cmd, &o.wait, "wait", "s", "run the world for so many `seconds` before aiming")
	addNumberFlag(cmd, &o.runFor, "for", "s", "run it for so many `seconds` after firing, and list the bodies as foreseen and as they are")
	flags.BoolVar(&o.json, "json", false, "write JSON")
	for _, name := range []string{"at", "mode", "arc", "shell"} {
		flags.Lookup(name).DefValue = ""
	}
	cmd.MarkFlagsMutuallyExclusive("ray", "at")
	return cmd
}

// longestRun bounds --wait and --for, in seconds.
const longestRun = 600

// aim lets the wait pass, and points the sandbox where the flags say.
func (o *shootOptions) aim(sandbox *scene.Sandbox, given func(flag string) bool) (err error) {
	if !given("at") && !given("ray") && !sandbox.Scene().Lab.On {
		return errors.New("say where to aim, with --at x,y,z or --ray ox,oy,oz,dx,dy,dz")
	}
	for range int(math.Round(o.wait / physics.StepTime)) {
		sandbox.Step()
	}
	switch {
	case given("at"):
		err = sandbox.PointAt(o.at)
	case given("ray"):
		err = sandbox.PointAlong(o.ray.origin, o.ray.direction)
	}
	if err != nil || !given("via") {
		return err
	}
	if err := sandbox.BankOff(o.via); err != nil {
		return fmt.Errorf("--via: %w", err)
	}
	return nil
}

func (o *shootOptions) shoot(sandbox *scene.Sandbox, listBodies bool) (answer shootAnswer, err error) {
	var foreseen, bodies []scene.Pose
	var foresight sync.WaitGroup
	var failed error
	if listBodies { // it takes as long as the shot itself
		sandbox.Aim() // once for both
		twin := sandbox.Clone()
		foresight.Go(func() { foreseen, failed = twin.Foresee(o.runFor) })
	}
	answer.Shot, answer.Actual, bodies, err = sandbox.ShootFor(o.runFor)
	foresight.Wait()
	if err = cmp.Or(err, failed); err != nil {
		return answer, err
	}
	if tracks := sandbox.Tracks(); len(answer.Actual) > 0 {
		answer.Measured = measure(tracks[len(tracks)-1], answer.Actual[0].Time)
	}
	if listBodies {
		answer.Bodies, answer.Foreseen = bodiesOf(sandbox, bodies), bodiesOf(sandbox, foreseen)
	}
	return answer, nil
}

func (o *shootOptions) run(cmd *cobra.Command, args []string) error {
	for name, seconds := range map[string]float64{"wait": o.wait, "for": o.runFor} {
		if seconds < 0 || seconds > longestRun {
			return fmt.Errorf("--%s is %g s; it must be from 0 to %d s", name, seconds, longestRun)
		}
	}
	given := cmd.Flags().Changed
	sandbox, err := o.sandbox(cmd, sceneArgument(args))
	if err != nil {
		return err
	}
	if err := o.aim(sandbox, given); err != nil {
		return err
	}
	answer, err := o.shoot(sandbox, given("for"))
	if err != nil {
		return err
	}
	if o.json {
		return writeJSON(cmd.OutOrStdout(), answer)
	}
	var text bytes.Buffer
	answer.print(&text)
	for _, mark := range sandbox.Marks() {
		fmt.Fprintf(&text, "\nHeight over the line of sight: %s m, at %s m\n", formatNumber(mark.Height), formatNumber(mark.Distance))
	}
	_, err = text.WriteTo(cmd.OutOrStdout())
	return err
}

// sandbox starts a scene with the settings that were given as flags.
func (o *shootOptions) sandbox(cmd *cobra.Command, name string) (*scene.Sandbox, error) {
	given := cmd.Flags().Changed
	file, err := loadScene(cmd, name)
	if err != nil {
		return nil, err
	}
	sandbox, err := scene.NewSandbox(file)
	if err != nil {
		return nil, err
	}
	if given("height") && !file.Lab.On {
		return nil, fmt.Errorf("--height is for a lab, and %s is none; try the scene lab", name)
	}
	if given("shell") && file.Lab.On {
		return nil, fmt.Errorf("--shell is for a cannon, and %s is a lab", name)
	}
	settings := sandbox.Settings()
	_, onRange := sandbox.Rifle()
	for _, flag := range []struct {
		name     string
		forRange bool
		apply    func()
	}{
		{"mode", false, func() { settings.Mode = o.mode }},
		{"arc", false, func() { settings.Arc = o.arc }},
		{"shell", false, func() { settings.Shell, settings.Explode = o.shell, false }},
		{"angle", false, func() { settings.Angle = mgl64.DegToRad(o.angle) }},
		{"speed", false, func() { settings.Speed = o.speed }},
		{"gravity", false, func() { settings.World.Gravity = o.gravity }},
		{"drag", false, func() { settings.World.Drag, settings.Lab.Air = o.drag, false }},
		{"height", false, func() { settings.Lab.Height = o.height }},
		{"weapon", true, func() { settings.Range.Weapon = o.weapon }},
		{"zero", true, func() { settings.Range.Zero = o.zero }},
	} {
		switch {
		case !given(flag.name):
		case flag.forRange == onRange:
			flag.apply()
		case onRange:
			return nil, fmt.Errorf("--%s is for a cannon, and %s is a rifle range", flag.name, name)
		default:
			return nil, fmt.Errorf("--%s is for a rifle range, and %s has a cannon", flag.name, name)
		}
	}
	return sandbox, sandbox.Set(settings)
}

// rayValue is a flag written ox,oy,oz,dx,dy,dz.
type rayValue struct{ origin, direction mgl64.Vec3 }

func (r *rayValue) Type() string   { return "ox,oy,oz,dx,dy,dz" }
func (r *rayValue) String() string { return "" }

func (r *rayValue) Set(text string) error {
	numbers, err := parseNumbers(text, 6, "m")
	if err == nil {
		r.origin, r.direction = mgl64.Vec3(numbers[:3]), mgl64.Vec3(numbers[3:])
	}
	return err
}
