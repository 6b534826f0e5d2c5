package file

import "github.com/cannonade3d/cannonade/cannon"

// Inputs is what the player sets in an aiming mode. The solver finds the rest.
type Inputs struct{ Angle, Speed, Arc bool }

// A new aiming mode is one more line.
var modeInputs = [...]Inputs{
	cannon.Fixed:      {Angle: true, Speed: true},
	cannon.FixedAngle: {Angle: true},
	cannon.FixedSpeed: {Speed: true, Arc: true},
	cannon.Free:       {},
}

// Modes lists the aiming modes, in the order of their keys.
var Modes = []cannon.Mode{cannon.Fixed, cannon.FixedAngle, cannon.FixedSpeed, cannon.Free}

// InputsOf returns what the player sets in one of the Modes.
func InputsOf(mode cannon.Mode) Inputs { return modeInputs[mode] }

// Gun is what a scene is played with. Each layer has a table of them.
type Gun uint8

// The guns.
const (
	CannonGun Gun = iota
	RifleGun
	LabGun
	DuelGun
)

// GunOf returns a scene's gun.
func GunOf(s *Scene) Gun {
	switch {
	case s.Range.Weapon != "":
		return RifleGun
	case s.Lab.On:
		return LabGun
	case s.Duel.Rounds > 0:
		return DuelGun
	}
	return CannonGun
}
