package physics

import (
	"fmt"

	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/physics/internal/ballistic"
)

// Prediction is the path that a shell would take. Its zero value is ready for
// World.Predict, which reuses its memory.
type Prediction struct {
	Contacts    []Contact // in time order; their Body is zero
	Pushes      []float64 // s at which recorded blasts push it, or it goes through something, in order
	Duration    float64   // s from the start to the end of the path
	EndsOnLoose bool      // the last contact is with a loose body, or with a shell
	SureFor     float64   // s of the path that nothing unforeseen can change

	model  flight.Model
	path   ballistic.Prediction
	cursor flight.Flight
	onArc  int // that the cursor follows
}

// At returns the shell's centre and velocity t seconds after its start, with t held to between
// 0 and Duration. At the very time of a contact it is the arriving shell. It is quickest when t grows.
func (p *Prediction) At(t float64) flight.State {
	arcs := p.path.Arcs
	if len(arcs) == 0 {
		return flight.State{}
	}
	t = min(t, p.Duration)
	i := len(arcs) - 1
	for i > 0 && !(t > arcs[i].Time) {
		i--
	}
	if i != p.onArc {
		p.cursor, p.onArc = p.model.Launch(flight.State{Position: arcs[i].Position.Vec3(), Velocity: arcs[i].Velocity.Vec3()}), i
	}
	return p.cursor.At(t - arcs[i].Time)
}

// Predict works out what a shell would do if it were added now, with the code that would move it.
// It allows for the moving colliders, takes loose bodies to stay where they are, and ignores other shells.
//
// The path ends at the first loose body or the first that it breaks, at the contact where bouncing turns into rolling, at
// the maxContacts-th contact, or after maxTime seconds (at most flight.MaxTime), whichever is first. Contacts
// that it goes Through do not count; it ends at the next other one, and is sure only up to the first.
func (w *World) Predict(shell BodyDef, maxContacts int, maxTime float64, into *Prediction) error {
	err := w.predict(nil, false, 0, &shell, maxContacts, maxTime, into)
	if w.bodies.Shells > 0 {
		into.SureFor = 0
	}
	return err
}

// PredictAmong is Predict among loose bodies and other shells that move as they were recorded, and the
// blasts, additions, removals and changes of shape that were made between the records.
// future[i] is the record of the (i+1)-th step from now, taken from a clone that has had the same calls
// as the world up to the shot. The path ends at the first of them that the shell meets. Up to there it is the
// real one for SureFor seconds: to the end of the records, or to its own end if the last is Final or nothing
// can move. After the records, loose bodies are taken to stay where they are, and shells in motion to be gone.
//
// Records of a clone that has been given this very shell, with the same Tag other than 0, make the path sure
// beyond what it goes through.
func (w *World) PredictAmong(future []*Record, shell BodyDef, maxContacts int, maxTime float64, into *Prediction) error {
	return w.predict(future, true, 0, &shell, maxContacts, maxTime, into)
}

// PredictLater is PredictAmong for a shell that is added after some more steps, and before that moment's blasts.
// The path's times count from then.
func (w *World) PredictLater(future []*Record, steps int, shell BodyDef, maxContacts int, maxTime float64, into *Prediction) error {
	return w.predict(future, true, max(steps, 0), &shell, maxContacts, maxTime, into)
}

func (w *World) predict(future []*Record, amongShells bool, delay int, shell *BodyDef, maxContacts int, maxTime float64, p *Prediction) error {
	path := &p.path
	p.Contacts, p.Pushes, p.Duration, p.EndsOnLoose, p.SureFor = p.Contacts[:0], p.Pushes[:0], 0, false, 0
	p.model, path.Arcs, p.onArc = w.model, path.Arcs[:0], -1
	if maxContacts < 1 || !(maxTime >= 0) {
		return fmt.Errorf("a prediction needs at least 1 contact and 0 s, not %d and %g s", maxContacts, maxTime)
	}
	shell.Shell = true
	if err := w.check(shell); err != nil {
		return err
	}
	path.Future = path.Future[:0]
	for _, record := range future {
		if record == nil {
			break
		}
		path.Future = append(path.Future, &record.step)
	}
	path.Shell, path.AmongShells, path.MaxImpacts, path.MaxTime = shell.build(), amongShells, maxContacts, min(maxTime, flight.MaxTime)
	path.Delay = delay
	w.spheres.Predict(path)
	p.Contacts, p.Duration, p.EndsOnLoose, p.SureFor = appendContacts(p.Contacts, path.Impacts), path.Duration, path.EndsOnLoose, path.SureFor
	p.Pushes = append(p.Pushes, path.Pushes...)
	clear(path.Future) // so that it keeps no records alive
	return nil
}
