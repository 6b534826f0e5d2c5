package aim

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// mode is how the cannon is aimed in one aiming mode.
type mode struct {
	byHand bool // the player sets the pitch and the speed, so no target is promised
	// unblock looks for another way to the target, when the solver's arc is blocked.
	unblock func(*search, cannon.Solutions)
}

// A new aiming mode is one more line.
var modes = [...]mode{
	cannon.Fixed:      {byHand: true},
	cannon.FixedAngle: {unblock: offerOtherArc},
	cannon.FixedSpeed: {unblock: offerOtherArc},
	cannon.Free:       {unblock: findClearArc},
}

func aimCannon(s *search) {
	switch {
	case !s.target.set:
		s.aim.Launch = s.restingLaunch()
		return
	case modes[s.Mode].byHand:
		s.aim.Status = Manual
		if _, s.aim.Launch, _ = s.solve(s.problem()); s.mark != nil {
			s.aim.Advice = "a bank needs a mode that is free to choose the angle or the speed"
		}
	case s.mark != nil:
		s.aimBank()
	default:
		s.aimDirect(mostDigs)
	}
	s.noteLead()
}

// mostDigs is how often an aim follows ground that earlier shells will have dug.
const mostDigs = 3

func (s *search) aimDirect(digs int) {
	found, launch, err := s.solve(s.problem())
	s.aim.Status, s.aim.Launch = OnTarget, launch
	if err != nil {
		s.aim.Status, s.aim.Advice = OutOfReach, err.Error()
		if e, ok := errors.AsType[*cannon.UnreachableError](err); ok && e.Cause == cannon.TooSlow {
			s.predictPath()
			s.aim.Advice = s.tooSlow(e)
		}
		return
	}
	if s.target.reachedBy(s.predictPath(), launch, 0) {
		return
	}
	if digs > 0 && s.followGround() {
		s.aimDirect(digs - 1)
		return
	}
	if s.allowForBlasts() {
		return
	}
	s.aim.Status = Blocked
	if s.noteBreach(); s.target.goneBy(launch.Time) { // no other arc is worth a jump
		return
	}
	if modes[s.Mode].unblock(s, found); s.aim.Status == Blocked && s.target.ray.forgiving {
		s.aimNearby()
	}
}

// offerOtherArc adds the solver's other arc to the aim, if there is one and it is clear.
func offerOtherArc(s *search, found cannon.Solutions) {
	other := cannon.Low
	if s.Arc == cannon.Low {
		other = cannon.High
	}
	if found.Len() > 1 && s.lands(found.Pick(other), 0) {
		s.aim.OtherPath, s.aim.Advice = &s.trial, fmt.Sprintf(" The %v arc is clear.", other)
	}
}

// findClearArc takes an arc that gets to the target untouched or, failing that, offers a bank.
func findClearArc(s *search, _ cannon.Solutions) {
	problem := s.problem()
	problem.Obstacles = obstacles{s}
	if found, err := cannon.Solve(problem); err == nil {
		s.aim.Status, s.aim.Launch = OnTarget, found.At(0)
	} else {
		s.offerBank()
	}
}

// obstacles is the world as the solver's search for a clear arc sees it.
type obstacles struct{ *search }

func (o obstacles) Clear(launch cannon.Launch) bool {
	return launch != o.aim.Launch && o.budget > 0 && o.lands(launch, 0)
}

// Lead says which moving body a shot is aimed ahead of, and when and where it is met.
type Lead struct {
	sim.Pose            // of the collider as it is met
	Time     float64    // s after firing
	Point    mgl64.Vec3 // where the point aimed at is then
}

// noteLead completes an aim that is to meet a moving target.
func (s *search) noteLead() {
	if !s.target.moves || s.aim.Status == OutOfReach {
		return
	}
	t, contacts := s.aim.Launch.Time, s.predictPath().Contacts
	touched := s.aim.Status == OnTarget && !s.target.inAir()
	if touched {
		t = s.decidedAt()
	}
	spot := s.target.spotIn(t)
	if s.target.settles { // too slight a move to call a lead
		*s.aim.Target = spot
		return
	}
	if touched && s.target.loose {
		spot.Point = contacts[slices.IndexFunc(contacts, s.target.is)].Point
	}
	s.aim.Lead = &Lead{s.target.poseIn(t), t, spot.Point}
}
