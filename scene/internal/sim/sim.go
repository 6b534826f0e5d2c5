// Package sim is a scene in motion: its entities, shells and blasts, step by step. It knows nothing of
// aiming. Whoever keeps something that was worked out from a simulation compares its Version.
package sim

import (
	"slices"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Simulation is a running scene. It is not safe for concurrent use.
type Simulation struct {
	scene    *file.Scene // shared with clones, so it is replaced and never changed
	settings Settings
	threads  int
	extent   extent
	version  Version

	world   *physics.World
	scenery scenery
	tracker blockTracker
	motion  motion

	gun      gun
	shells   shellPool
	clusters clusters
	charges  charges
	tracks   tracks
	impacts  []Impact
}

// Version tells one state of a simulation's world from every other that it has had.
type Version struct {
	Edits int // changes other than a step: a shot, a reset, another air
	Steps int // those in which something could move
}

// New starts a copy of a scene, with the world's steps shared among threads.
// Their number does not change the result.
func New(scene *file.Scene, threads int) (*Simulation, error) { return start(scene, threads, &stock{}) }

func start(scene *file.Scene, threads int, before *stock) (_ *Simulation, err error) {
	if err := scene.Validate(); err != nil {
		return nil, err
	}
	s := &Simulation{scene: scene.Clone(), threads: threads, extent: extentOf(scene), gun: guns[file.GunOf(scene)]()}
	if s.scenery.stock, err = newStock(s.scene, before); err != nil {
		return nil, err
	}
	if err := s.adopt(SettingsOf(scene)); err != nil {
		return nil, err
	}
	return s, s.Reset()
}

// Next is New with the same threads. Its shells' numbers go on from this one's.
func (s *Simulation) Next(scene *file.Scene) (*Simulation, error) {
	next, err := start(scene, s.threads, s.scenery.stock)
	if err == nil {
		next.shells.fired = s.shells.fired
	}
	return next, err
}

// Reset removes the shells and restores the scene. The settings stay.
func (s *Simulation) Reset() error {
	world, err := physics.NewWorld(physics.WorldDef{Flight: s.Flight(), Threads: s.threads})
	if err != nil {
		return err
	}
	s.version.Edits++
	s.world, s.tracks, s.clusters, s.charges = world, nil, nil, nil
	s.shells = shellPool{world: world, limit: s.scene.Shell.Limit, fired: s.shells.fired}
	if s.scenery, err = newScenery(world, s.scene, s.scenery.stock); err != nil {
		return err
	}
	if err := addJoints(world, s.scene, s.Entities()); err != nil {
		return err
	}
	s.gun.reset()
	s.tracker = trackBlocks(world, s.Entities()[:len(s.scene.Colliders)])
	err = s.pourRain()
	s.motion = motion{now: world.AppendStates(nil), joints: world.AppendJointStates(nil)}
	return err
}

// Clone returns an independent simulation, with one thread, that goes on with the same
// bits. The two may be used on different goroutines.
func (s *Simulation) Clone() *Simulation {
	clone := &Simulation{threads: 1}
	clone.Restore(s)
	return clone
}

// Restore takes the simulation back, or on, to where another stands. No shell's number is given again.
func (s *Simulation) Restore(from *Simulation) {
	s.version.Edits++
	s.scene, s.extent, s.settings = from.scene, from.extent, from.settings
	s.world = from.world.Clone()
	_ = s.world.SetThreads(s.threads) // NewWorld has accepted the number
	s.scenery, s.clusters, s.charges = from.scenery.clone(s.world), slices.Clone(from.clusters), slices.Clone(from.charges)
	s.motion = motion{now: slices.Clone(from.motion.now), joints: slices.Clone(from.motion.joints)}
	s.tracker = from.tracker
	s.tracker.blocks = slices.Clone(from.tracker.blocks)
	s.shells = shellPool{s.world, from.shells.limit, slices.Clone(from.shells.shells), max(s.shells.fired, from.shells.fired), from.shells.shots}
	s.gun, s.tracks = from.gun.clone(), from.tracks.clone()
}

// Scene returns the scene as it stood at the start. Do not change it.
func (s *Simulation) Scene() *file.Scene { return s.scene }

// World returns the world, to ask it questions. Only a clone's may be changed.
func (s *Simulation) World() *physics.World { return s.world }

// Version returns the world's present version.
func (s *Simulation) Version() Version { return s.version }

// Time returns the seconds since the start or the last Reset.
func (s *Simulation) Time() float64 { return s.world.Time() }

// Step advances the world by physics.StepTime, and returns what the fired shells
// struck meanwhile. The slice is good until the next call.
func (s *Simulation) Step() []Impact {
	if !s.world.AtRest() {
		s.version.Steps++
	}
	s.world.Step()
	s.followStep()
	return s.impacts
}

// StepRecorded is Step for a clone that runs ahead, and returns the world's record of it.
func (s *Simulation) StepRecorded() *physics.Record {
	s.version.Steps++
	record := s.world.StepRecorded()
	s.followStep()
	return record
}

// followStep does what a simulation adds to a step of its world.
func (s *Simulation) followStep() {
	things := &s.scenery
	things.Breaks, things.Blasts = things.Breaks[:0], things.Blasts[:0]
	struck := s.noteImpacts()
	for i := range struck {
		s.spend(struck[i], &s.impacts[i])
	}
	things.breakAll(s.motion.now)
	things.Splits = s.clusters.advance(s.world, s.scene.Shell, s.charges) // before the blasts, as a prediction has it
	s.charges.burn(things)
	things.explodeAll()
	things.dropUnheld()
	// No prediction goes beyond a shell's knock on something loose, so that may change the world.
	knocks := func(i Impact) bool {
		return !i.Stuck && !i.Through && i.On.Collider >= 0 && s.Entity(i.On.Collider).Mass > 0
	}
	clearing := things.clearRubble(s.motion.now, len(things.Blasts) > 0 || slices.ContainsFunc(s.impacts, knocks))
	s.world.SetPending(s.runPopUps() || clearing || len(things.lit) > 0 || len(s.charges) > 0)
	s.tracks.extend(s.world) // after the blasts, so that a sample has the velocity that goes on from it
	s.motion.advance(s.world)
	for i := range s.motion.now {
		if state := &s.motion.now[i]; state.Awake && !s.Inside(state.Position) {
			if id := EntityOf(state.Tag); id >= 0 {
				things.remove(id)
			} else {
				s.world.Remove(state.Body)
			}
		}
	}
}
