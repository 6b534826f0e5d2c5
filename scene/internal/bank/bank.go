// Package bank finds the shot that reaches a target by one bounce off a flat face.
//
// A bank has five unknowns: the launch velocity and the times before and after the bounce. Meeting
// the face's plane and then the target takes four of them, which leaves a curve of banks. The
// search traces that curve with a smooth model of the bounce, takes the places on it that lie on
// the face and suit the aiming mode, and corrects each against the real world's own bounce.
//
// In the model the normal velocity is reversed and scaled by the restitution, and friction takes the slip down by at
// most 2/7, at which a solid sphere rolls. Free mode takes the slowest bank. Newton's method corrects it, and it is
// accepted only if the prediction touches the face and next the target, within 0.5 mm.
//
// Under a tick integrator the bounce jumps from one tick to the next, so a fixed angle or speed can fall in a gap
// between banks.
package bank

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
)

// Problem is a shot at a target by way of a face.
type Problem struct {
	// Shot gives the cannon, the air, the mode, the longest flight and the target, as a TargetPath.
	Shot   cannon.Problem
	Arc    cannon.Arc // that is tried first at a fixed speed
	Radius float64    // m, of the shell
	Face   Face
	// Centre and Rotation place the face's shape in the world.
	Centre   cannon.Path
	Rotation mgl64.Quat
	Material physics.Material // of the contact between shell and face
	World    World
	// Quick is for Free mode. It traces the curves in a vacuum, and tries only a few banks along them.
	Quick bool
	// Budget is the work that is left, in the units of cannon.Problem.Budget. Solve and World share it.
	Budget *int
}

// World flies real shells.
type World interface {
	// Bounce returns when a launch first touches something, which is expected after about
	// some seconds, and the shell as it leaves. It returns Found if that is a rebound off the face.
	Bounce(l cannon.Launch, seconds float64) (float64, flight.State, Outcome)
	// Lands reports whether a launch bounces off the face and then gets to the target untouched.
	Lands(l cannon.Launch) bool
}

// Outcome is how far a search got. A greater one is nearer to success.
type Outcome uint8

// The outcomes.
const (
	Behind     Outcome = iota // the cannon or the target is behind the face
	NoBank                    // no bounce off the face's plane gets to the target
	OverBudget                // the search was cut short
	OffFace                   // the bounce would be beyond the face's edge
	WrongMode                 // there is a bank, but not at the angle or speed that is fixed
	Blocked                   // something is in the way
	Found
)

// Result is a bank, or the reason why there is none.
type Result struct {
	Outcome Outcome
	Launch  cannon.Launch // if Found or Blocked; its Time and End are those at the target
	Reason  string        // otherwise: a clause such as "the target is behind that face"
	Beyond  float64       // m past the edge, if OffFace
}

// Better reports whether a result comes nearer to a bank than another.
func (r *Result) Better(other *Result) bool {
	return r.Outcome > other.Outcome || r.Outcome == OffFace && other.Outcome == OffFace && r.Beyond < other.Beyond
}

// Solve finds the slowest bank that the mode allows or, at a fixed speed, the one nearest to the arc asked for.
func Solve(p Problem) Result {
	s := newSearch(p)
	if who := s.behind(); who != "" {
		return Result{Outcome: Behind, Reason: who + " is behind that face"}
	}
	if p.Material.Restitution == 0 {
		return Result{Outcome: NoBank, Reason: "the shell does not rebound from it"}
	}
	tracer := s
	if p.Quick {
		vacuum := p
		vacuum.Shot.Flight = flight.Model{Gravity: p.Shot.Flight.Gravity}
		tracer = newSearch(vacuum)
	}
	curves := tracer.traceAll()
	best := tracer.whyNot(curves)
	const quickTries = 6
	candidates, stride := tracer.candidates(curves), 1
	if p.Quick {
		stride += len(candidates) / (2 * quickTries)
		candidates = candidates[:min(len(candidates), quickTries*stride)]
	}
	for i := 0; i < len(candidates); i += stride {
		result := s.try(candidates[i])
		if result.Better(&best) {
			best = result
		}
		if best.Outcome == Found {
			return best
		}
	}
	if *p.Budget < 0 && best.Outcome < Blocked {
		return Result{Outcome: OverBudget, Reason: "the flights have too many ticks to search within a frame"}
	}
	return best
}

// try settles a candidate in the model, and then in the world.
func (s *search) try(c candidate) Result {
	x, closing, ok := s.settle(c)
	if !ok {
		return Result{}
	}
	if beyond := s.Face.beyond(s.nodeAt(x).contact); beyond > 1e-3 {
		return offFace(beyond)
	}
	modelled := s.launchAt(x)
	if _, _, outcome := s.World.Bounce(modelled, x.before()); outcome != Found && c.rough {
		return Result{}
	} else if outcome == OffFace {
		return offFace(0)
	} else if outcome != Found {
		return Result{Outcome: outcome, Launch: modelled, Reason: "the shell would roll along it, and not rebound"}
	}
	if x, ok = s.newton(x, s.real, closing, 1e-6); !ok && c.rough {
		return Result{}
	} else if !ok {
		return Result{Outcome: WrongMode, Reason: "from one tick to the next, the bounce jumps from one side of the target to the other"}
	}
	l := s.launchAt(x)
	if !s.World.Lands(l) {
		return Result{Outcome: Blocked, Launch: l}
	}
	return Result{Outcome: Found, Launch: l}
}

// settle solves a candidate in the model. Where the mode allows, it moves the bounce to the middle
// of a tick, since the real bounce jumps from one tick to the next.
func (s *search) settle(c candidate) (x point, closing func(point) float64, ok bool) {
	if c.rough {
		return c.x, c.closing, true
	}
	if rate := s.Shot.Flight.Rate(); rate > 0 && s.excess == nil {
		x = c.x
		x[3] = portable.Log((math.Floor(x.before()*rate) + 0.5) / rate)
		closing = across(x, point{3: 1})
		if x, ok = s.newton(x, s.model, closing, 1e-7); ok && s.allows(x) && s.Face.beyond(s.nodeAt(x).contact) <= 1e-3 {
			return x, closing, true
		}
	}
	x, ok = s.newton(c.x, s.model, c.closing, 1e-7)
	return x, c.closing, ok && s.allows(x)
}

func offFace(beyond float64) Result {
	reason := "the bounce would have to be beyond the edge of that face"
	if beyond >= 0.005 {
		reason = fmt.Sprintf("the bounce would have to be %.2f m beyond the edge of that face", beyond)
	}
	return Result{Outcome: OffFace, Reason: reason, Beyond: beyond}
}

// whyNot is the reason to give if no candidate gets farther.
func (s *search) whyNot(curves [][]node) Result {
	var onFace []candidate
	beyond := math.Inf(1)
	for _, curve := range curves {
		onFace = s.appendOnFace(onFace, curve)
		for _, n := range curve {
			beyond = min(beyond, s.Face.beyond(n.contact))
		}
	}
	switch {
	case math.IsInf(beyond, 1):
		return Result{Outcome: NoBank, Reason: "no bounce off that face gets there"}
	case len(onFace) == 0:
		return offFace(beyond)
	case s.excess == nil:
		return Result{Outcome: NoBank, Reason: "no bounce off that face gets there"}
	}
	other, _ := s.nearestOnFace(curves)
	fixed := fmt.Sprintf("%.6g m/s", s.Shot.Speed)
	if s.Shot.Mode == cannon.FixedAngle {
		fixed = fmt.Sprintf("%.6g°", mgl64.RadToDeg(s.Shot.Angle))
	}
	return Result{Outcome: WrongMode, Reason: fmt.Sprintf("at %s no bounce on that face gets there; try about %.0f° at %.1f m/s", fixed, mgl64.RadToDeg(other.pitch), other.speed)}
}
