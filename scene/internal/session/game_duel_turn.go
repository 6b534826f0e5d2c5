package session

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/duel"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

func (r *duelling) stepped(s *Session, impacts []sim.Impact) {
	r.steps++
	r.count(s)
	if !r.Flying {
		r.playOn(s)
		return
	}
	if last := &r.Turns[len(r.Turns)-1]; !last.Landed {
		if i := slices.IndexFunc(impacts, func(each sim.Impact) bool { return each.Shell == r.shell && each.Part == 0 }); i >= 0 {
			last.Landed, last.Landing, r.landed = true, impacts[i].Contact.Point, r.steps
			last.Long, last.Right = r.miss(last)
		}
	}
	if r.calm++; r.stirring(s) {
		r.calm = 0
	}
	if since := r.steps - r.landed; r.calm >= calmSteps && since >= leastWatch || r.landed > 0 && since >= longestWatch || r.steps >= longestFlight {
		r.endTurn(s)
	}
}

// stirring reports whether anything may yet crush a defender. A ball that rolls away down a hill is not waited for.
func (r *duelling) stirring(s *Session) bool {
	const harmless, near = 1.5, 8 // m/s and m
	for pose := range s.box.Sim.Poses(1) {
		threatens := func(p Post) bool { return !p.Crushed && p.At.Sub(pose.Position).Len() < near }
		if pose.Velocity.Len() > harmless && (r.landed == 0 && pose.Shell == r.shell || slices.ContainsFunc(r.Posts, threatens)) {
			return true
		}
	}
	return s.box.Sim.Tally().Fuses > 0
}

// count follows the defenders, and puts any that is crushed down to the last shot at his fort.
func (r *duelling) count(s *Session) {
	world := s.box.Sim
	for i := range r.Posts {
		p := &r.Posts[i]
		if e := world.Entity(p.entity); e.Present {
			state, _ := world.World().State(e.Body)
			p.At = state.Position
			continue
		} else if p.Crushed {
			continue
		}
		p.Crushed, p.Since = true, world.Time()
		r.Standing[p.Side]--
		s.emit(Crushed{*p})
		last := len(r.Turns) - 1
		if last > 0 && last%2 == p.Side && !r.strayed(s.box.Sim.Scene(), last) { // a building can take a turn to fall
			last--
		}
		if last >= 0 && last%2 == p.Side {
			r.Turns[last].Lost++
		} else if last >= 0 {
			r.Turns[last].Crushed++
		}
	}
}

// strayed reports whether the shot of a turn has come down in its own half of the field.
func (r *duelling) strayed(scene *file.Scene, turn int) bool {
	shot, bases := r.Turns[turn], file.Bases(scene)
	return shot.Landed && shot.Landing.Sub(bases[turn%2]).Len() < shot.Landing.Sub(bases[1-turn%2]).Len()
}

// miss measures a landing from the enemy's defender whom it seems meant for. A direction is easier to
// get right than a range, so one who is near the line of fire comes before one who is near the landing.
func (r *duelling) miss(shot *duel.Report) (long, right float64) {
	const sideways = 8 // m along the line that count as one across it
	nearest, along := math.Inf(1), cannon.Direction(shot.Yaw, 0)
	for _, p := range r.Posts {
		apart := shot.Landing.Sub(p.At)
		x, z := apart.Dot(along), apart.Dot(along.Cross(mgl64.Vec3{0, 1, 0}))
		if off := math.Abs(x) + sideways*math.Abs(z); p.Side != r.Side() && !p.Crushed && off < nearest {
			nearest, long, right = off, x, z
		}
	}
	return long, right
}

// endTurn gives the second side its reply, even if it has fallen.
func (r *duelling) endTurn(s *Session) {
	r.Flying = false
	roundOver := len(r.Turns)%2 == 0
	r.Over = r.Standing[0] == 0 && r.Standing[1] > 0 || roundOver && (min(r.Standing[0], r.Standing[1]) == 0 || len(r.Turns) == 2*s.box.Sim.Scene().Duel.Rounds)
	if !r.Over {
		r.beginTurn(s)
		return
	}
	if r.Winner = [...]int{2, 0, 1}[1+cmp.Compare(r.Standing[0], r.Standing[1])]; r.Coming > 0 {
		r.giveUp(s, errors.New("it is over before its last turn"))
	}
	s.emit(DuelEnded{r.Duel})
}
