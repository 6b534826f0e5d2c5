package aim

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// obstruction says what blocks the aim's path.
func (s *search) obstruction() string {
	contacts, meets := s.path.Contacts, "The shell meets %s first."
	if bank := s.aim.Bank; bank != nil && !bank.Offered && len(contacts) > 0 && s.banked.touchedBy(s.sim, contacts[0]) {
		contacts, meets = contacts[1:], "The shell meets %s after the bounce."
	}
	switch arrival := s.aim.Launch.Time; {
	case s.target.goneBy(arrival) && (len(contacts) == 0 || contacts[0].Time > arrival || s.isPiece(contacts[0])):
		return fmt.Sprintf("“%s” will have been knocked away by then.", s.target.spot.Collider)
	case pushed(&s.path, s.aim.Launch) && s.drift(&s.path, s.aim.Launch).Len() > tolerance:
		return "The blast of an earlier shell will push this one aside."
	case len(contacts) == 0:
		return "The shell only grazes that point."
	case s.target.is(contacts[0]):
		return fmt.Sprintf(meets, "another part of “"+s.target.spot.Collider+"”")
	default:
		return fmt.Sprintf(meets, "“"+s.sim.Named(contacts[0]).Collider+"”")
	}
}

// isPiece reports whether a contact is with a piece of the target.
func (s *search) isPiece(contact physics.Contact) bool {
	id, whole := sim.EntityOf(contact.OtherTag), s.sim.Entity(s.target.entity)
	return id >= whole.First && id < whole.Last
}

// tooSlow speaks of the arc that is shown. The solver's own sentence gives the range at the
// target's height, which is that of another arc.
func (s *search) tooSlow(e *cannon.UnreachableError) string {
	// Rounded up, so that the figure can be typed in as it stands.
	needed := math.Ceil(e.NeededSpeed*100) / 100
	return fmt.Sprintf("out of reach at %.6g m/s: this arc misses by %.2f m; it takes %.2f m/s", e.Nearest.Speed, s.closestApproach(), needed)
}

// stoppedByAir replaces the solver's sentence, whose limits of speed and time mean nothing to a player.
func stoppedByAir(e *cannon.UnreachableError, air flight.Model) error {
	switch {
	case e.NeededSpeed > 0:
		return fmt.Errorf("out of reach at this angle, whatever the speed; %.1f° at %.2f m/s reaches it", mgl64.RadToDeg(e.NeededAngle), e.NeededSpeed)
	case air.StableSpeed() < flight.MaxSpeed:
		return errors.New("out of reach at any speed that this tick rate allows: the air stops every shell short of it")
	}
	return errors.New("out of reach at any speed: the air stops every shell short of it")
}

// closestApproach is how near the shell gets to the target before it touches anything, in metres.
func (s *search) closestApproach() float64 {
	path, passing := &s.path, s.aim.Launch.Time
	end := path.Duration
	if len(path.Contacts) > 0 {
		end = path.Contacts[0].Time
	}
	gap := func(t float64) float64 { return path.At(t).Position.Sub(s.target.At(t)).Len() }
	// The launch's own time is when it first stops nearing the target, but one that moves may come back.
	const samples = 64
	nearest := gap(min(passing, end))
	for i := range samples + 1 {
		nearest = min(nearest, gap(end*float64(i)/samples))
	}
	return nearest
}
