package aim

import (
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// gun is how one kind of gun is aimed.
type gun struct {
	aim     func(*search) // fills in the status and the launch
	sighted bool          // it looks where the pointer does, even at the sky, and has no help
	noBank  string        // why it cannot bank, if so
}

// A new gun is one more line.
var guns = [...]gun{
	file.CannonGun: {aim: aimCannon},
	file.DuelGun:   {aim: aimInADuel, noBank: "a duel is aimed by hand, so it cannot bank"},
	file.RifleGun:  {aim: aimRifle, sighted: true, noBank: "a bullet stops where it strikes, so it cannot bank"},
	file.LabGun:    {aim: aimLauncher, noBank: "a lab's shell stops where it strikes, so it cannot bank"},
}

func gunOf(s *sim.Simulation) *gun { return &guns[file.GunOf(s.Scene())] }
