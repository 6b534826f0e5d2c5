package sim

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
)

// ErrReloading is Fire's answer while the last shell is still in the muzzle,
// where a new one would strike it.
var ErrReloading = errors.New("the last shell is still in the muzzle")

// shellAt is the shell of a launch, for the prediction and the flight alike.
func (s *Simulation) shellAt(launch cannon.Launch, number int) physics.BodyDef {
	def := shellDef(s.scene.Shell, number, s.gun.fuse(&s.settings))
	def.Position, def.Velocity = launch.Muzzle, launch.Velocity
	return def
}

// Fire adds the shell of a launch, lets the held bodies go, and returns the shell's number.
// That is the one given or, for 0, the next.
func (s *Simulation) Fire(launch cannon.Launch, number int) (int, error) {
	if s.tracks.inMuzzle(s.world, launch.Muzzle, s.scene.Shell.Radius) {
		return 0, ErrReloading
	}
	if number <= 0 {
		number = s.shells.fired + 1
	}
	if number > mostShells {
		return 0, fmt.Errorf("a shell's number is at most %d", mostShells)
	}
	fired, err := s.shells.add(s.shellAt(launch, number), number, s.gun.fuse(&s.settings))
	if err != nil {
		return 0, err
	}
	if fired.fuse == splitting {
		s.clusters = append(s.clusters, cluster{number: number, bodies: [1 + bomblets]physics.Body{fired.body}, fired: stepsOf(s.world)})
	}
	s.world.Release()
	s.version.Edits++
	s.shells.fired = max(s.shells.fired, number)
	if s.shells.shots++; s.shells.shots == 1 {
		s.scenery.began = stepsOf(s.world)
	}
	s.tracks.start(fired, launch)
	s.gun.fired(s, launch)
	s.motion.now = s.world.AppendStates(s.motion.now[:0])
	return number, nil
}

// HasShell reports whether a fired shell is still in the world.
func (s *Simulation) HasShell(number int) bool { return !s.shells.gone(s.shells.find(number)) }

// Predict works out what Fire would bring about, among the records of the coming steps, up to so many
// contacts and seconds. The path is empty if the world refuses such a shell; Fire gives the reason.
func (s *Simulation) Predict(future []*physics.Record, launch cannon.Launch, contacts int, seconds float64, into *physics.Prediction) {
	if s.world.PredictAmong(future, s.shellAt(launch, s.shells.fired+1), contacts, seconds, into) != nil {
		*into = physics.Prediction{}
	}
	endAtLiquid(into, s.Entities())
}

// DoubtOldest allows for the oldest shell, which the next shot may remove but the future
// still has. It returns the time until which a path is sure: until that shell takes any part.
func (s *Simulation) DoubtOldest(future []*physics.Record, path *physics.Prediction) (doubt float64) {
	doubt = math.Inf(1)
	removed, full := s.shells.nextToGo()
	if !full {
		return doubt
	}
	if oldest, _ := s.world.State(removed); oldest.Awake || mayRestOn(oldest, s.scene.Shell.Radius, s.motion.now, s.Entities()) {
		return 0
	}
	for _, contact := range path.Contacts {
		if contact.Other == removed {
			doubt = min(doubt, math.Nextafter(contact.Time, 0))
		}
	}
	for step, record := range future {
		if state, _ := record.State(removed); state.Awake {
			return min(doubt, float64(step)*physics.StepTime)
		}
	}
	return doubt
}

// mayRestOn reports whether any loose body is near enough to a shell, and high enough, to be held up by it.
func mayRestOn(shell physics.BodyState, radius float64, bodies []physics.BodyState, entities []Entity) bool {
	const gap = 0.01 // m
	return slices.ContainsFunc(bodies, func(other physics.BodyState) bool {
		reach, offset := radius, other.Position.Sub(shell.Position)
		if id := EntityOf(other.Tag); id >= 0 {
			e := &entities[id]
			if reach = e.Half.Len(); e.Mass == 0 {
				return false
			}
			offset = offset.Add(other.Rotation.Mul(e.Facing.Conjugate()).Rotate(e.Middle))
		}
		return offset.Y() > gap && offset.Len() < radius+reach+gap
	})
}
