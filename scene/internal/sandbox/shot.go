package sandbox

import (
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Shot is the record of one click.
type Shot struct {
	Shell     int           `json:"-"` // the shell's number; numbers go on across a Reset
	Status    aim.Status    `json:"status"`
	Target    *aim.Spot     `json:"target"`
	Launch    cannon.Launch `json:"launch"`
	Predicted []sim.Contact `json:"predicted"`
	Advice    string        `json:"advice,omitempty"`
	Unsure    bool          `json:"unsure"`   // the status may be wrong: see Aim
	SureFor   float64       `json:"sure_for"` // s of the predicted flight that are certain, unless the player acts again
}

// Fire fires the current aim, whatever its status.
func (s *Sandbox) Fire() (Shot, error) {
	now := s.Aimer.Aim()
	shot := Shot{Status: now.Status, Launch: now.Launch, Predicted: []sim.Contact{}, Advice: now.Advice, Unsure: now.Unsure, SureFor: now.Path.SureFor}
	if now.Target != nil {
		shot.Target = new(*now.Target)
	}
	for _, contact := range now.Path.Contacts {
		shot.Predicted = append(shot.Predicted, s.Sim.Named(contact))
	}
	return s.Repeat(shot)
}

// Repeat fires a shot's launch as it stands, whatever the aim, and returns the shot
// with its shell's number. A shot that has a number keeps it.
func (s *Sandbox) Repeat(shot Shot) (_ Shot, err error) {
	if shot.Shell, err = s.Sim.Fire(shot.Launch, shot.Shell); err != nil {
		return Shot{}, err
	}
	return shot, nil
}

// ShootFor fires, and steps the world for as long as the flight was predicted and at least some seconds. It returns
// what the shell really touched, and the loose and moving colliders as they are at the step nearest to that time.
func (s *Sandbox) ShootFor(seconds float64) (shot Shot, actual []sim.Contact, bodies []sim.Pose, err error) {
	path := s.Aimer.Aim().Path
	duration, most := path.Duration, sim.PathContacts
	if slices.ContainsFunc(path.Contacts, func(c physics.Contact) bool { return c.Through }) {
		most = len(path.Contacts) // it may go through any number of things, and then ends at the next
	}
	if shot, err = s.Fire(); err != nil {
		return Shot{}, nil, nil, err
	}
	actual = []sim.Contact{}
	for step, start := 0, s.Sim.Time(); ; step++ {
		if step == stepsIn(seconds) {
			bodies = s.Sim.ColliderPoses()
		}
		flying := s.Sim.Time()-start <= duration && len(actual) < most && s.Sim.HasShell(shot.Shell)
		if !flying && step >= stepsIn(seconds) {
			return shot, slices.Clip(actual[:min(len(actual), most)]), bodies, nil
		}
		for _, impact := range s.Sim.Step() {
			if impact.Shell == shot.Shell && impact.Part == 0 && impact.Contact.Time <= duration+1e-9 {
				actual = append(actual, impact.Contact)
			}
		}
	}
}

// Foresee returns the colliders that ShootFor would, and changes nothing.
func (s *Sandbox) Foresee(seconds float64) ([]sim.Pose, error) {
	trial := s.Sim.Clone()
	if _, err := trial.Fire(s.Aimer.Launch(), 0); err != nil {
		return nil, err
	}
	for range stepsIn(seconds) {
		trial.Step()
	}
	return trial.ColliderPoses(), nil
}

// stepsIn takes a time that is negative, or no number, as none.
func stepsIn(seconds float64) int {
	if !(seconds > 0) {
		return 0
	}
	return int(math.Round(min(seconds/physics.StepTime, math.MaxInt32)))
}
