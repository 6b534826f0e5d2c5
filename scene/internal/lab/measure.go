package lab

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Guess is a prediction about a shot. The zero value is of the range, and not yet made.
type Guess struct {
	Of    file.Ask
	Value float64
	Made  bool
}

// Measure is what a question asks of a shot.
type Measure struct {
	Name, Unit, Question string
	Of                   func(*Shot) float64
}

// Measures has one for each file.Ask.
var Measures = [...]Measure{
	file.AskRange:         {"Range", "m", "How far from the cannon will it land?", (*Shot).Range},
	file.AskTime:          {"Time", "s", "How long will it fly?", func(s *Shot) float64 { return s.Duration }},
	file.AskApex:          {"Apex", "m", "How high above the ground will it go?", func(s *Shot) float64 { return s.Apex.Position.Y() }},
	file.AskLandingSpeed:  {"Landing speed", "m/s", "How fast will it land?", (*Shot).LandingSpeed},
	file.AskLandingAngle:  {"Landing angle", "°", "At what angle below the level will it land?", (*Shot).LandingAngle},
	file.AskLandingHeight: {"Landing height", "m", "How high will it be when it strikes?", func(s *Shot) float64 { return s.End().Position.Y() }},
	file.AskHit:           {"Hit", "m", "Hit the target.", func(s *Shot) float64 { return s.Miss(Target(s.Settings)) }},
}

// Write gives a value with its unit.
func (m Measure) Write(value string) string {
	if m.Unit == "°" {
		return value + m.Unit
	}
	return value + " " + m.Unit
}

// Fly fires a sandbox's present aim, and steps the world until that shot is over.
func Fly(box *sandbox.Sandbox) (*Shot, error) {
	fired, err := box.Fire()
	if err != nil {
		return nil, err
	}
	var book Notebook
	world := boxWorld{box.Sim, box.Aimer}
	book.Record(fired, world)
	shot := book.Selected
	for start := box.Sim.Time(); box.Sim.HasShell(fired.Shell) && box.Sim.Time()-start < shot.Duration+1; {
		for _, impact := range box.Sim.Step() {
			book.Strike(impact)
		}
		book.Follow(world, box.Sim.HasShell)
	}
	shot.Age = shot.Duration
	return shot, nil
}

type boxWorld struct {
	*sim.Simulation
	aimer *aim.Aimer
}

func (w boxWorld) Aim() aim.Aim { return w.aimer.Aim() }

func (w boxWorld) Pick(origin, direction mgl64.Vec3) (aim.Spot, int, bool) {
	return w.aimer.Pick(origin, direction)
}
