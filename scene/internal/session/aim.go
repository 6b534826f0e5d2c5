package session

import (
	"cmp"
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// markReach is the angle in radians within which a mark takes the aim, whatever is before it or behind: a hint's, or a defender's in a duel.
const markReach = 0.012

// Point aims as a pointer along a ray means to, unless the aim is locked.
func (s *Session) Point(origin, direction mgl64.Vec3) {
	s.ray = [2]mgl64.Vec3{origin, direction}
	marks := s.Duel().marks()
	if mark, shown := s.Attempt().Mark(); shown {
		marks = append(marks, mark)
	}
	off := func(mark mgl64.Vec3) float64 { return mark.Sub(origin).Normalize().Sub(direction.Normalize()).Len() }
	slices.SortFunc(marks, func(a, b mgl64.Vec3) int { return cmp.Compare(off(a), off(b)) })
	switch {
	case s.locked || s.Replaying():
	case len(marks) > 0 && off(marks[0]) < markReach:
		s.report(s.box.Aimer.PointAt(marks[0]))
	default:
		s.report(s.box.Aimer.Hover(origin, direction))
	}
}

// bank takes the bank that is offered, or else marks the face under the pointer, or clears the mark.
func (s *Session) bank() error {
	if s.On(action.Bank) {
		s.box.Aimer.ClearBank()
		return nil
	}
	if s.box.Aimer.TakeOfferedBank() {
		return nil
	}
	if s.ray[1] == (mgl64.Vec3{}) {
		return errors.New("point at a flat face to bank off")
	}
	return s.box.Aimer.BankAlong(s.ray[0], s.ray[1])
}

// Modes lists the aiming modes, in the order of their keys.
var Modes = []struct {
	Mode   cannon.Mode
	Action action.Action
	Label  string
}{
	{cannon.Fixed, action.ModeFixed, "Fixed angle and speed"},
	{cannon.FixedAngle, action.ModeFixedAngle, "Fixed angle"},
	{cannon.FixedSpeed, action.ModeFixedSpeed, "Fixed speed"},
	{cannon.Free, action.ModeFree, "Free"},
}

// nudge changes the fixed angle and speed by some notches.
func (s *Session) nudge(angle, speed float64) {
	degrees, speedNotch := s.game.notches()
	s.report(s.Change(func(to *sim.Settings) {
		if angle != 0 {
			to.Angle = mgl64.DegToRad(mgl64.Clamp(mgl64.Round(mgl64.RadToDeg(to.Angle)+angle*degrees, 9), -90, 90))
		} else {
			to.Speed = max(mgl64.Round(to.Speed+speed*speedNotch, 9), min(to.Speed, speedNotch))
		}
	}))
}
