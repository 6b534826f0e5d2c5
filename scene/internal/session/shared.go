package session

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	worthWatching = 8 * 60 // steps after a shot, past which a shared game hurries to the next
	mostHurry     = 120    // times real time
)

// move is a command as a code holds it.
type move struct {
	step     int
	settings sim.Settings
	shot     code.Shot
	aim      code.Aim
}

// shotOf finds the shortest form of a launch that has just been fired.
func shotOf(box *sandbox.Sandbox, l cannon.Launch) code.Shot {
	v, at, laid := l.Velocity, l.Muzzle, mgl64.Vec3{l.Yaw, l.Pitch, l.Speed}
	if _, isRifle := box.Sim.Rifle(); isRifle {
		laid = box.Aimer.Sight()
	}
	for _, short := range [...]code.Shot{
		{Form: code.Laid, Numbers: [6]float64{laid[0], laid[1], laid[2]}},
		{Form: code.FromPivot, Numbers: [6]float64{v[0], v[1], v[2]}},
	} {
		if launchOf(box.Sim, short).Start() == l.Start() {
			return short
		}
	}
	return code.Shot{Form: code.Anywhere, Numbers: [6]float64{v[0], v[1], v[2], at[0], at[1], at[2]}}
}

func launchOf(world *sim.Simulation, shot code.Shot) cannon.Launch {
	n := shot.Numbers
	v, at := mgl64.Vec3(n[:3]), mgl64.Vec3(n[3:])
	switch weapon, isRifle := world.Rifle(); {
	case shot.Form == code.FromPivot:
		at = world.Pivot()
	case shot.Form == code.Laid && isRifle:
		start := weapon.Launch(world.Pivot(), v)
		v, at = start.Velocity, start.Position
	case shot.Form == code.Laid:
		return aim.ByHand(world, n[0], n[1], n[2])
	}
	return cannon.Launch{
		Yaw: math.Atan2(-v.X(), -v.Z()), Pitch: math.Atan2(v.Y(), portable.Hypot(v.X(), v.Z())), Speed: v.Len(),
		Muzzle: at, Velocity: v, End: at,
	}
}

// withAim returns settings with another's mode, arc, angle and speed, which a launch makes needless.
func withAim(s, other sim.Settings) sim.Settings {
	s.Mode, s.Arc, s.Angle, s.Speed = other.Mode, other.Arc, other.Angle, other.Speed
	return s
}

// Initial returns the scene's own settings, before the player changed any.
func (s *Session) Initial() sim.Settings { return s.initial }

// Code returns the scene and all that the player has done to it, up to the present. The origin is as for a scene's Code.
func (s *Session) Code(origin string) (code.Code, error) {
	shared, err := s.opened.Code(origin)
	shared.Game = s.Game()
	return shared, err
}

// Game returns all that the player has done to the scene, up to the present.
func (s *Session) Game() *code.Game {
	s.arrive()
	h, was := &s.history, *s.opened
	changeTo := func(settings sim.Settings) string {
		before := was
		withAim(settings, s.initial).Apply(&was)
		return was.SettingsSince(&before)
	}
	changeTo(s.initial) // which spells the defaults out
	game := &code.Game{Revision: physics.Revision, Settings: changeTo(h.start), Steps: h.now, Digest: s.Digest()}
	for _, each := range h.movesUntil(h.done) {
		if next := (code.Move{Step: each.step, Settings: changeTo(each.settings), Shot: each.shot, Aim: each.aim}); next != (code.Move{Step: each.step}) {
			game.Moves = append(game.Moves, next)
		}
	}
	return game
}

// Digest tells the state of everything that can move from any other, to the last bit.
func (s *View) Digest() uint64 {
	hash, bits := fnv.New64a(), []byte{}
	for _, body := range s.box.Sim.World().AppendStates(nil) {
		bits = bits[:0]
		for _, v := range [...]mgl64.Vec3{body.Position, body.Velocity, body.Spin, body.Rotation.V} {
			for _, x := range v {
				bits = binary.LittleEndian.AppendUint64(bits, math.Float64bits(x+0)) // adding 0 turns -0 into 0
			}
		}
		hash.Write(bits)
	}
	return hash.Sum64()
}

// PlayedBack is the end of a shared game.
type PlayedBack struct {
	Digest uint64
	Err    error // why it did not end as it did for its player; nil if it did

	refusal error // of the move that the rules did not allow, if one ended it
}

func (PlayedBack) event() {}

// playback is a shared game that is being played.
type playback struct {
	game     *code.Game
	left     []code.Move
	scene    file.Scene // has its settings as they now are
	lastShot int        // the step
	strict   bool       // each shot must be one that its aim gives
}

// Watching reports whether a shared game is being played.
func (s *View) Watching() bool { return s.playback != nil }

// Borrowed reports whether the game since the start has been a shared one, at least in part.
func (s *View) Borrowed() bool { return s.borrowed }

// OtherPhysics says why a game of some revision may not go here as it does elsewhere, or returns nil.
func OtherPhysics(revision int) error {
	switch {
	case revision != physics.Revision:
		return fmt.Errorf("this game was played under physics revision %d, and this program has revision %d, so things may move differently", revision, physics.Revision)
	case portable.Fuses():
		return fmt.Errorf("this program was built without %s, so things may move differently from other machines", portable.BuildFlag)
	}
	return nil
}

// Watch starts the scene again, and plays a shared game in it under the scene's rules. The player takes over by acting.
func (s *Session) Watch(game *code.Game) error { return watchIn(s, game, false) }

func watchIn(s *Session, game *code.Game, strict bool) error {
	p := &playback{strict: strict, game: game, left: game.Moves, scene: *s.opened, lastShot: -worthWatching}
	s.initial.Apply(&p.scene)
	s.game.do(s, LeaveQuestions{})
	if err := p.change(s, game.Settings); err != nil {
		return fmt.Errorf("the shared game cannot be played: %w", err)
	}
	s.Perform(action.Reset)
	s.playback, s.borrowed, s.clock.paused = p, true, false
	s.playOn()
	return nil
}

func (p *playback) change(s *Session, lines string) error {
	if err := p.scene.ChangeSettings(lines); err != nil {
		return err
	}
	if file.GunOf(&p.scene) != file.GunOf(s.opened) {
		return errors.New("it changes the kind of gun")
	}
	return s.Change(func(to *sim.Settings) { *to = withAim(sim.SettingsOf(&p.scene), *to) })
}

// playOn makes the moves of the present step, and ends the game at its last.
func (s *Session) playOn() {
	p, now := s.playback, s.history.now
	if p == nil {
		return
	}
	s.playback = nil // as when the player acts
	var err error
	for ; len(p.left) > 0 && p.left[0].Step == now && err == nil; p.left = p.left[1:] {
		if err = p.change(s, p.left[0].Settings); err == nil && p.left[0].Shot.Form != code.NoShot {
			p.lastShot, err = now, p.fire(s, p.left[0])
		}
	}
	if err == nil && now < p.game.Steps {
		s.playback = p
		return
	}
	end := PlayedBack{Digest: s.Digest(), refusal: err}
	if err != nil || end.Digest != p.game.Digest {
		why := cmp.Or(OtherPhysics(p.game.Revision), err, errors.New("the scene or the program is not the one that it was played with"))
		end.Err = fmt.Errorf("the shared game did not end as it did for its player: %w", why)
	}
	s.emit(end)
}

func (p *playback) fire(s *Session, m code.Move) error {
	l := launchOf(s.box.Sim, m.Shot)
	if p.strict && solverOnly(s.box.Sim.Scene(), l) && !couldAim(s.box, m.Aim, l) {
		return errors.New("a shot is not one that free mode makes")
	}
	return s.launch(l)
}

// hurry is how many times faster the game may go at a step, so that nobody sits through its player's waiting.
func (p *playback) hurry(now int, astir bool) float64 {
	next := p.game.Steps
	if len(p.left) > 0 {
		next = p.left[0].Step
	}
	if astir && now < p.lastShot+worthWatching {
		return 1
	}
	return mgl64.Clamp(2*timeOf(next-now)-1, 1, mostHurry)
}

// launch fires a launch that was not aimed here.
func (s *Session) launch(l cannon.Launch) error {
	if err := s.game.mayFire(); err != nil {
		return err
	}
	shot, err := s.box.Repeat(sandbox.Shot{Status: aim.Manual, Predicted: []sim.Contact{}, Launch: l})
	if err == nil {
		s.preview.drop()
		s.fired(shot)
	}
	return err
}

// PlayBack plays a shared game to its end, without waiting.
func PlayBack(scene *file.Scene, game *code.Game) PlayedBack {
	s, err := New(scene, 1)
	if err == nil {
		err = s.Watch(game)
	}
	for ; err == nil; s.step() {
		for _, event := range s.Events() {
			if end, is := event.(PlayedBack); is {
				return end
			}
		}
	}
	return PlayedBack{Err: err}
}
