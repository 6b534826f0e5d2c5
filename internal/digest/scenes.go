package main

import (
	_ "embed"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/challenge"
)

// Seconds of play.
const (
	betweenShots = 0.4
	afterShots   = 3.0
)

// mostRain keeps the rain quick under an emulator.
const mostRain = 600

func sceneTrials() (trials []trial) {
	add := func(kind, name string, play func(game) error) {
		trials = append(trials, trial{kind + "/" + name, func(input, result digest) error {
			g, err := start(name, input, result)
			if err != nil {
				return err
			}
			return play(g)
		}})
	}
	for _, name := range scene.BuiltIn() {
		add("scene", name, func(g game) error { return g.volley(false) })
		add("blast", name, func(g game) error { return g.volley(true) })
	}
	add("wreck", "castle", game.wreck)
	for _, name := range challenge.BuiltIn() {
		add("solution", name, game.solution)
	}
	return append(trials, trial{"shared/playground", playSharedGame})
}

// sharedGame is a code of six shots in the playground, with blasts and a change of the air.
//
//go:embed testdata/game.txt
var sharedGame string

func playSharedGame(input, result digest) error {
	source, err := scene.Source(sharedGame)
	if err != nil {
		return err
	}
	input.Write(source)
	played, err := scene.PlayBack(sharedGame)
	if err == nil {
		fmt.Fprint(result, played.Digest)
	}
	return err
}

// game is a sandbox whose every result goes into a digest.
type game struct {
	*scene.Sandbox
	result digest
}

func start(name string, input, result digest) (game, error) {
	source, err := scene.Source(name)
	if err != nil {
		return game{}, err
	}
	input.Write(source)
	file, err := scene.Parse(name, source)
	if err != nil {
		return game{}, err
	}
	file.Rain.Count = min(file.Rain.Count, mostRain)
	sandbox, err := scene.NewSandbox(file)
	return game{sandbox, result}, err
}

// volley fires in each mode while the earlier shells are in the air, and looks ahead from the last shot.
func (g game) volley(explode bool) error {
	modes := []cannon.Mode{cannon.Free, cannon.FixedSpeed, cannon.FixedAngle, cannon.Fixed}
	for i, mode := range modes {
		settings := g.Settings()
		settings.Mode, settings.Arc, settings.Explode = mode, cannon.Low, explode
		if err := errors.Join(g.Set(settings), g.pointAtShare(float64(i)/float64(len(modes)))); err != nil {
			return err
		}
		if i == len(modes)-1 {
			foreseen, err := g.Foresee(afterShots / 2)
			if err != nil && !errors.Is(err, scene.ErrReloading) {
				return err
			}
			g.notePoses(foreseen)
		}
		if err := g.fire(g.Fire); err != nil {
			return err
		}
		g.run(betweenShots)
	}
	g.run(afterShots)
	return nil
}

// wreck fires each kind of shell in the castle: at a keg, the glasshouse, the gate, the soft ground and the fixed wall.
func (g game) wreck() error {
	for _, shot := range []struct {
		kind scene.ShellKind
		at   mgl64.Vec3
	}{
		{scene.StickyShell, mgl64.Vec3{9.6, 0.9, -9}}, {scene.BallShell, mgl64.Vec3{12, 1, -20.7}}, {scene.PiercerShell, mgl64.Vec3{0.5, 1, -11.83}},
		{scene.ClusterShell, mgl64.Vec3{2, 0, -4}}, {scene.BombShell, mgl64.Vec3{-13.4, 1.5, -9.2}},
	} {
		if err := errors.Join(g.load(shot.kind), g.PointAt(shot.at), g.fire(g.Fire)); err != nil {
			return err
		}
		g.run(betweenShots)
	}
	g.run(afterShots)
	return nil
}

func (g game) load(kind scene.ShellKind) error {
	settings := g.Settings()
	settings.Shell, settings.Explode = kind, false
	return g.Set(settings)
}

// pointAtShare aims at the collider that is so far down the list, of the loose ones if there are any.
func (g game) pointAtShare(share float64) error {
	targets := slices.DeleteFunc(slices.Clone(g.Scene().Colliders), func(c scene.Collider) bool { return c.Mass == 0 })
	if len(targets) == 0 {
		targets = g.Scene().Colliders
	}
	target, eye := mgl64.Vec3{20, 0, 0}, g.Pivot().Add(mgl64.Vec3{0, 5, 0})
	if len(targets) > 0 {
		target = targets[int(share*float64(len(targets)))].Position
	}
	return g.PointAlong(eye, target.Sub(eye))
}

// solution fires a challenge's own shots, and also notes whether they win under its rules.
func (g game) solution() error {
	file, own := g.Scene(), g.Settings()
	for _, shot := range file.Solutions {
		g.run(shot.Time - g.Time())
		err := g.Set(own)
		if shot.HasShell {
			err = g.load(shot.Shell)
		}
		if err != nil {
			return err
		}
		along := cannon.Direction(shot.Yaw, shot.Angle)
		launch := cannon.Launch{
			Yaw: shot.Yaw, Pitch: shot.Angle, Speed: shot.Speed,
			Muzzle: g.Pivot().Add(along.Mul(file.Cannon.Barrel)), Velocity: along.Mul(shot.Speed),
		}
		if err := g.fire(func() (scene.Shot, error) { return g.Repeat(scene.Shot{Launch: launch}) }); err != nil {
			return err
		}
	}
	g.run(2 * afterShots)
	if challenge.Prove(file) == nil {
		g.result.words("won")
	}
	return nil
}

// fire waits a second at most for the muzzle to be clear.
func (g game) fire(shoot func() (scene.Shot, error)) error {
	shot, err := shoot()
	for tries := 0; errors.Is(err, scene.ErrReloading) && tries < 60; tries++ {
		g.run(physics.StepTime)
		shot, err = shoot()
	}
	g.result.words(string(shot.Status))
	g.result.numbers(shot.SureFor)
	g.result.launch(shot.Launch)
	for _, contact := range shot.Predicted {
		g.noteContact(contact)
	}
	if errors.Is(err, scene.ErrReloading) {
		return nil
	}
	return err
}

func (g game) run(seconds float64) {
	for range int(math.Round(seconds / physics.StepTime)) {
		for _, impact := range g.Step() {
			g.noteContact(impact.Contact)
		}
		for event := range g.SensorEvents() {
			g.result.numbers(event.Time)
		}
	}
	g.notePoses(slices.Collect(g.Poses(1)))
}

func (g game) noteContact(c scene.Contact) {
	g.result.numbers(c.Time)
	g.result.vectors(c.Point, c.Normal)
}

func (g game) notePoses(poses []scene.Pose) {
	for _, pose := range poses {
		g.result.numbers(pose.Rotation.W)
		g.result.vectors(pose.Position, pose.Rotation.V)
	}
}
