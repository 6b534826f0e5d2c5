package session

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// MostStars is what a win within par earns.
const MostStars = 3

// Stars is what a win in a number of shots earns: three within par, two up to halfway from
// there to the limit (with none, to twice par), and else one.
func Stars(rules *file.Challenge, shots int) int {
	slack := rules.Par
	if rules.Limit() > 0 {
		slack = max((rules.Limit()-rules.Par)/2, 1)
	}
	switch {
	case shots <= rules.Par:
		return MostStars
	case shots <= rules.Par+slack:
		return 2
	default:
		return 1
	}
}

func (r *challenge) allow(from, to sim.Settings) error {
	switch rules := r.Rules; {
	case !rules.Allows(to.Mode):
		var names []string
		for _, mode := range rules.Modes {
			names = append(names, mode.String())
		}
		return fmt.Errorf("this challenge is played in %s mode", strings.Join(names, " or "))
	case rules.LockWorld && to.World != from.World:
		return errors.New("this challenge fixes the world's settings")
	case r.Scored() && to.Loaded() != from.Loaded() && !slices.Contains(rules.Loadout, to.Loaded()):
		return errors.New("no shell of that kind is left")
	case !r.Scored() && rules.LockWorld && to.Loaded() != from.Loaded():
		return errors.New("this challenge fixes the kind of shell")
	case rules.LockAngle && to.Angle != from.Angle:
		return errors.New("this challenge fixes the angle")
	case rules.LockSpeed && to.Speed != from.Speed:
		return errors.New("this challenge fixes the speed")
	}
	return nil
}

// checkSolution says how a challenge's solution breaks its rules, if it does.
func checkSolution(scene *file.Scene) error {
	if limit := scene.Challenge.Limit(); limit > 0 && len(scene.Solutions) > limit {
		return fmt.Errorf("the solution has %d shots, and the challenge allows %d", len(scene.Solutions), limit)
	}
	for i, shot := range scene.Solutions {
		if err := checkShot(scene, shot); err != nil {
			return fmt.Errorf("solution %d: %w", i+1, err)
		}
	}
	return nil
}

// checkShot says why no mode that is allowed could fire a shot, if so.
func checkShot(scene *file.Scene, shot file.Solution) (err error) {
	for _, mode := range file.Modes {
		if !scene.Challenge.Allows(mode) {
			continue
		}
		if err = checkLocks(scene, mode, shot); err == nil {
			break
		}
	}
	return err
}

// checkLocks says which of a challenge's locks keeps a mode from firing a shot, if any does.
func checkLocks(scene *file.Scene, mode cannon.Mode, shot file.Solution) error {
	const rounding = 1e-6
	switch inputs, rules := file.InputsOf(mode), scene.Challenge; {
	case inputs.Angle && rules.LockAngle && math.Abs(shot.Angle-scene.Cannon.Angle) > rounding:
		return fmt.Errorf("the challenge fixes the angle at %.6g°", mgl64.RadToDeg(scene.Cannon.Angle))
	case inputs.Speed && rules.LockSpeed && math.Abs(shot.Speed-scene.Cannon.Speed) > rounding:
		return fmt.Errorf("the challenge fixes the speed at %.6g m/s", scene.Cannon.Speed)
	}
	return nil
}
