package file

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/tomltree"
)

// The limits of a lab's questions.
const (
	MaxQuestions = 20
	MaxTries     = 20
)

// Question is one thing that a lab asks before it shows any answer.
type Question struct {
	Ask         Ask
	Text        string // empty for the usual words
	Explanation string // shown once it is answered
	Setup       Setup

	Tolerance float64 // in the answer's unit: m, s, m/s or degrees
	Tries     int
	Vary      float64 // percent by which the set-up differs with the pupil's name

	LockAngle, LockSpeed bool // in a question that asks for a hit
}

// Setup is the settings of a question's shot. In a file, those that are left out are the scene's own.
type Setup struct {
	Angle, Speed, Height          float64 // radians, m/s and m
	TargetDistance, TargetHeight  float64 // m
	Gravity, Drag, Altitude       float64 // m/s², 1/m and m
	Wind                          mgl64.Vec3
	Radius, Mass, DragCoefficient float64 // of the shell
	Air, Drop                     bool
}

// Ask is what a question asks for.
type Ask uint8

// What can be asked for: a figure to predict, or a hit on the target.
const (
	AskRange Ask = iota
	AskTime
	AskApex
	AskLandingSpeed
	AskLandingAngle // below the level
	AskLandingHeight
	AskHit
)

// A new question is one more line, and its measure in package lab.
var askRules = [...]struct {
	name      string
	tolerance float64
}{
	AskRange: {"range", 0.2}, AskTime: {"time", 0.02}, AskApex: {"apex", 0.1}, AskLandingSpeed: {"landing-speed", 0.1},
	AskLandingAngle: {"landing-angle", 0.5}, AskLandingHeight: {"landing-height", 0.1}, AskHit: {"hit", 0.3},
}

// Asks lists all that can be asked for.
var Asks = []Ask{AskRange, AskTime, AskApex, AskLandingSpeed, AskLandingAngle, AskLandingHeight, AskHit}

// String returns its name in a scene file.
func (a Ask) String() string {
	if int(a) >= len(askRules) {
		return fmt.Sprintf("Ask(%d)", a)
	}
	return askRules[a].name
}

// NewQuestion returns one about a scene's own shot, with the usual tolerance and one try.
func NewQuestion(ask Ask, s *Scene) Question {
	return Question{Ask: ask, Setup: SetupOf(s), Tolerance: askRules[ask].tolerance, Tries: 1}
}

// SetupOf returns a lab's own.
func SetupOf(s *Scene) Setup {
	l := SpelledOutLab(s.Lab)
	return Setup{
		s.Cannon.Angle, s.Cannon.Speed, l.Height, l.TargetDistance, l.TargetHeight, s.World.Gravity, s.World.Drag, l.Altitude,
		s.World.Wind, s.Shell.Radius, s.Shell.Mass, l.DragCoefficient, l.Air, l.Drop,
	}
}

// Apply makes a lab start with the set-up, aimed by hand.
func (u Setup) Apply(s *Scene) {
	s.Cannon.Mode, s.Cannon.Angle, s.Cannon.Speed = cannon.Fixed, u.Angle, u.Speed
	s.World.Gravity, s.World.Drag, s.World.Wind, s.Shell.Radius, s.Shell.Mass = u.Gravity, u.Drag, u.Wind, u.Radius, u.Mass
	l := &s.Lab
	l.Height, l.TargetDistance, l.TargetHeight, l.Altitude, l.DragCoefficient = u.Height, u.TargetDistance, u.TargetHeight, u.Altitude, u.DragCoefficient
	if l.Air, l.Drop = u.Air, u.Drop; u.Air {
		s.World.Drag = 0
	}
}

func (q *Question) keys() []field {
	u := &q.Setup
	return []field{
		{"ask", choiceOf(&q.Ask, Asks...)},
		{"text", textValue{&q.Text}},
		{"explanation", textValue{&q.Explanation}},
		{"tolerance", numberValue{&q.Tolerance, span{0.001, 1000, ""}}},
		{"tries", countValue{&q.Tries, span{1, MaxTries, "tries"}}},
		{"vary", numberValue{&q.Vary, span{0, 50, "%"}}},
		{"lock_angle", switchValue{&q.LockAngle}},
		{"lock_speed", switchValue{&q.LockSpeed}},
		{"angle", numberValue{&u.Angle, pitchSpan}},
		{"speed", numberValue{&u.Speed, speedSpan}},
		{"height", numberValue{&u.Height, heightSpan}},
		{"target_distance", numberValue{&u.TargetDistance, distanceSpan}},
		{"target_height", numberValue{&u.TargetHeight, heightSpan}},
		{"gravity", numberValue{&u.Gravity, span{0, flight.MaxGravity, "m/s²"}}},
		{"air", switchValue{&u.Air}},
		{"drag", numberValue{&u.Drag, span{0, flight.MaxDrag, "per metre"}}},
		{"altitude", numberValue{&u.Altitude, altitudeSpan}},
		{"wind", vectorValue{&u.Wind, span{-flight.MaxWind, flight.MaxWind, "m/s"}}},
		{"radius", numberValue{&u.Radius, span{physics.MinDimension, 10, "m"}}},
		{"mass", numberValue{&u.Mass, span{physics.MinMass, physics.MaxMass, "kg"}}},
		{"drag_coefficient", numberValue{&u.DragCoefficient, coefficientSpan}},
		{"drop", switchValue{&u.Drop}},
	}
}

// readQuestions comes after the settings, which are the questions' defaults.
func (s *Scene) readQuestions(list *tomltree.Node) (err error) {
	s.Questions, err = readList(list, MaxQuestions, func(q *Question, place keyError, table *tomltree.Node) error {
		if err := readKind(place, table, "ask", choiceOf(&q.Ask, Asks...), func() []string { return keyNames(q.keys()) }); err != nil {
			return err
		}
		*q = NewQuestion(q.Ask, s)
		return readKeys(place, q.keys(), table)
	})
	return err
}

func (s *Scene) encodeQuestions(file *bytes.Buffer) {
	for i := range s.Questions {
		usual := NewQuestion(s.Questions[i].Ask, s)
		fmt.Fprintf(file, "\n[[question]]\nask = %q\n%s", usual.Ask, encodeKeys(s.Questions[i].keys(), usual.keys()))
	}
}

func (s *Scene) checkQuestions() error {
	for i := range s.Questions {
		q, place := &s.Questions[i], keyError{table: "question", index: i + 1}
		trial := *s
		q.Setup.Apply(&trial)
		err := cmp.Or(checkCount("question", len(s.Questions), MaxQuestions), checkKeys(place, q.keys()))
		switch {
		case err != nil:
			return err
		case !s.Lab.On:
			return place.about("", errors.New("only a lab asks questions; add [lab] with a height"))
		case s.Challenge != nil:
			return place.about("", errors.New("a lab has questions or goals, and not both"))
		case q.Ask == AskHit && q.LockAngle && q.LockSpeed:
			return place.about("lock_speed", errors.New("with the angle locked too, the pupil has nothing to set"))
		}
		if err := ValidateSettings(trial); err != nil {
			return place.about("", err)
		}
	}
	return nil
}
