package session

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// finalPoints is those of a trial that is over, or of a challenge that is won and has been cheered. Until then it is 0.
func (s *View) finalPoints() int {
	switch game := s.game.(type) {
	case *trial:
		if game.Over && !game.Practice {
			return game.Points
		}
	case *challenge:
		if game.Verdict == Victory && game.cheer <= 0 && !game.Hinting {
			return game.Points
		}
	}
	return 0
}

// Result returns the points with which the player has ended a trial or won a challenge, all by themselves, or else 0.
func (s *View) Result() int {
	if s.borrowed {
		return 0
	}
	return s.finalPoints()
}

// Claim checks the score that a code claims, by playing its game where nobody sees it.
type Claim struct {
	Claimed int
	Points  int   // that the shots earn here; 0 if they break the rules or reach no result
	Err     error // why the claim does not hold, once it has been checked

	game    *code.Game
	session *Session // nil once it has been checked
}

// NewClaim sets out to check that a game in a scene earns so many points.
func NewClaim(scene *file.Scene, game *code.Game, points int) *Claim {
	c := &Claim{Claimed: points, game: game}
	s, err := New(scene, 1)
	if err == nil {
		err = checkLaunches(s.box.Sim, game)
	}
	if err == nil {
		err = watchIn(s, game, true)
	}
	if c.session = s; err != nil {
		c.judge(err)
	}
	return c
}

// Share is how far the check has come, from 0 to 1.
func (c *Claim) Share() float64 {
	if c.session == nil {
		return 1
	}
	return float64(c.session.history.now) / float64(max(c.game.Steps, 1))
}

// Check plays on for as long as it may, and reports whether it has come to the end.
func (c *Claim) Check(may func() bool) (done bool) {
	for s := c.session; c.session != nil && may(); {
		var broken error
		for _, event := range s.Events() {
			if end, is := event.(PlayedBack); is {
				broken = end.refusal
			}
		}
		if c.Points = s.finalPoints(); c.Points > 0 || !s.Watching() {
			c.judge(broken)
		} else {
			s.step()
		}
	}
	return c.session == nil
}

// judge ends the check. Broken is the rule that the game has run into, if any.
func (c *Claim) judge(broken error) {
	c.session = nil
	switch other := OtherPhysics(c.game.Revision); {
	case c.Points == c.Claimed:
	case other != nil:
		c.Err = fmt.Errorf("the score of %d cannot be confirmed: %w", c.Claimed, other)
	case c.Points > 0:
		c.Err = fmt.Errorf("the score of %d is false: its shots earn %d", c.Claimed, c.Points)
	case broken != nil:
		c.Err = fmt.Errorf("the score of %d is false, since its game breaks the rules: %w", c.Claimed, broken)
	default:
		c.Err = fmt.Errorf("the score of %d is false: its shots reach no result", c.Claimed)
	}
}

// checkLaunches refuses a shot that the gun could not have fired, since a code may hold any at all.
func checkLaunches(world *sim.Simulation, game *code.Game) error {
	const rounding = 1e-6
	_, isRifle := world.Rifle()
	for _, move := range game.Moves {
		if move.Shot.Form == code.NoShot {
			continue
		}
		l := launchOf(world, move.Shot)
		fromGun := l.Speed > 0 && l.Muzzle.Sub(aim.ByHand(world, l.Yaw, l.Pitch, l.Speed).Muzzle).Len() < rounding
		if isRifle {
			fromGun = move.Shot.Form == code.Laid && math.Abs(mgl64.Vec3(move.Shot.Numbers[:3]).Len()-1) < rounding
		}
		if !fromGun {
			return errors.New("a shot does not come from the gun")
		}
		if scene := world.Scene(); scene.Challenge != nil {
			if err := checkShot(scene, file.Solution{Angle: l.Pitch, Speed: l.Speed}); err != nil {
				return err
			}
		}
	}
	return nil
}
