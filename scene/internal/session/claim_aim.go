package session

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
)

// A player who sets the angle or the speed can make any launch that the locks allow. Free mode makes one for each target,
// so there a code holds the target too, and the check of a score aims at it again.

// solverOnly reports whether a challenge allows a launch in no mode but free.
func solverOnly(scene *file.Scene, l cannon.Launch) bool {
	return scene.Challenge != nil && file.GunOf(scene) == file.CannonGun && !slices.ContainsFunc(file.Modes, func(m cannon.Mode) bool {
		return m != cannon.Free && scene.Challenge.Allows(m) && checkLocks(scene, m, file.Solution{Angle: l.Pitch, Speed: l.Speed}) == nil
	})
}

// aimOf is for a shot that has just been fired.
func aimOf(box *sandbox.Sandbox, shot *sandbox.Shot) code.Aim {
	if shot.Target == nil || !solverOnly(box.Sim.Scene(), shot.Launch) {
		return code.Aim{}
	}
	face, _ := box.Aimer.BankMark()
	return code.Aim{Given: true, Target: shot.Target.Point, Face: face.Point, Normal: face.Normal}
}

// couldAim reports whether free mode makes a launch, or nearly, for an aim.
func couldAim(box *sandbox.Sandbox, given code.Aim, l cannon.Launch) bool {
	const slack, astirSlack = 0.02, 0.15 // of the speed
	launchWith := func(pace lookahead.Pace) mgl64.Vec3 {
		const probe = 0.01 // m
		trial, normal := box.Clone(), mgl64.Vec3(given.Normal)
		settings := trial.Sim.Settings()
		settings.Mode = cannon.Free
		trial.Lookahead.SetPace(pace)
		// An aim that is refused leaves the barrel at rest, as it does for a player.
		_ = trial.Sim.Set(settings)
		if trial.Aimer.Forget(); given.Given {
			_ = trial.Aimer.PointAt(given.Target)
		}
		if normal.Len() > 0 {
			_ = trial.Aimer.BankAlong(mgl64.Vec3(given.Face).Add(normal.Mul(probe)), normal.Mul(-1))
		}
		return trial.Aimer.Aim().Launch.Velocity
	}
	wanted := launchWith(lookahead.Patient)
	off := wanted.Sub(l.Velocity).Len()
	if off <= slack*l.Speed || !box.Sim.Tally().Moving && !box.Sim.Holding() {
		return off <= slack*l.Speed
	}
	// The player's machine may have seen any part of the future by then.
	return off <= astirSlack*l.Speed+wanted.Sub(launchWith(lookahead.Budgeted)).Len()
}
