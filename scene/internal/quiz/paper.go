package quiz

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// How values are dealt is part of the format of a hand-in, which holds only the name that they come from.
const (
	deals      = 24 // that are tried for one that can be answered
	retryVary  = 20 // percent: the least by which a further try at a prediction differs, since the last has shown its answer
	startAngle = math.Pi / 4
	startSpeed = 10 // m/s
)

// Paper is a lab's questions, and the sandbox in which their shots are fired.
type Paper struct {
	Scene *file.Scene
	// ID tells an assignment from any that differs in more than its camera and the settings that its questions replace.
	ID string

	text string // of Scene
	box  *sandbox.Sandbox
}

// NewPaper takes a copy of a scene with questions.
func NewPaper(scene *file.Scene) (*Paper, error) {
	if len(scene.Questions) == 0 {
		return nil, errors.New("it asks no questions")
	}
	own := scene.Clone()
	own.Camera, own.Cannon.Arc, own.Lab.Show, own.Lab.HideAnswers = file.New().Camera, cannon.High, file.Instruments{}, false
	own.Questions[0].Setup.Apply(own)
	text, err := own.Encode()
	if err != nil {
		return nil, err
	}
	id := sha256.Sum256(text)
	return &Paper{Scene: own, ID: fmt.Sprintf("%x", id[:8]), text: string(text)}, nil
}

// fire starts the scene afresh with a set-up, and fires its shot in a mode.
func (p *Paper) fire(setup file.Setup, mode cannon.Mode, arc cannon.Arc) (_ *lab.Shot, err error) {
	if p.box == nil {
		if p.box, err = sandbox.New(p.Scene, 1); err != nil {
			return nil, err
		}
	}
	trial := *p.Scene
	setup.Apply(&trial)
	trial.Cannon.Mode, trial.Cannon.Arc = mode, arc
	if err := errors.Join(p.box.Sim.Set(sim.SettingsOf(&trial)), p.box.Sim.Reset()); err != nil {
		return nil, err
	}
	return lab.Fly(p.box)
}

// key returns the shot that answers a question as it is written, or why there is none.
func (p *Paper) key(question int) (*lab.Shot, error) {
	shot, err := p.solve(p.Scene.Questions[question], p.Scene.Questions[question].Setup)
	if err != nil {
		return nil, fmt.Errorf("question %d: %w", question+1, err)
	}
	return shot, nil
}

// Check says why one of a scene's questions cannot be answered, if so.
func Check(scene *file.Scene) error {
	if len(scene.Questions) == 0 {
		return nil
	}
	p, err := NewPaper(scene)
	for i := 0; err == nil && i < len(scene.Questions); i++ {
		_, err = p.key(i)
	}
	return err
}

func (p *Paper) solve(asked file.Question, setup file.Setup) (*lab.Shot, error) {
	if asked.Ask != file.AskHit {
		shot, err := p.fire(setup, cannon.Fixed, cannon.High)
		if err == nil && shot.Struck == "" {
			err = errors.New("its shell never lands")
		}
		return shot, err
	}
	mode := cannon.Free
	if asked.LockAngle {
		mode = cannon.FixedAngle
	} else if asked.LockSpeed {
		mode = cannon.FixedSpeed
	}
	for _, arc := range [...]cannon.Arc{cannon.Low, cannon.High} {
		if shot, err := p.fire(setup, mode, arc); err != nil || lab.Measures[file.AskHit].Of(shot) <= asked.Tolerance/2 {
			return shot, err
		}
	}
	return nil, errors.New("no shot can hit its target")
}

// deal returns a pupil's values for a try. A hit is known to be possible. A prediction's shot
// strikes what the question's own does, and has another answer than the earlier tries had.
func (p *Paper) deal(question int, pupil string, earlier []Result) (file.Setup, error) {
	asked := p.Scene.Questions[question]
	own, err := p.key(question)
	if err != nil {
		return file.Setup{}, err
	}
	dealt, vary := asked.Setup, asked.Vary
	if !p.Scene.Lab.Homework { // a lesson has no names
		vary = 0
	}
	if len(earlier) > 0 {
		vary = max(vary, retryVary)
	}
	for deal := 0; deal < deals && vary > 0; deal++ {
		setup := varied(asked, vary/100, sha256.Sum256(fmt.Appendf(nil, "%s\n%s\n%d %d %d", p.Scene.Title, pupil, question, len(earlier), deal)))
		shot, err := p.solve(asked, setup)
		if err != nil || asked.Ask != file.AskHit && shot.Struck != own.Struck {
			continue
		}
		answer := lab.Measures[asked.Ask].Of(shot)
		if dealt = setup; !slices.ContainsFunc(earlier, func(r Result) bool { return math.Abs(r.Truth-answer) < 3*asked.Tolerance }) {
			break
		}
	}
	return aimed(asked, dealt, startAngle, startSpeed), nil
}

// varied moves each value by up to a share of itself, to a round number. An angle moves by that share of its way
// to the level or the upright, whichever is nearer, so a level shot stays level.
func varied(asked file.Question, share float64, dice [sha256.Size]byte) file.Setup {
	shift := func(die int) float64 { return share * (float64(binary.BigEndian.Uint16(dice[2*die:]))/0x8000 - 1) }
	scaled := func(value float64, die int) float64 {
		if value *= 1 + shift(die); value < 3 {
			return math.Round(100*value) / 100
		}
		return math.Round(10*value) / 10
	}
	u, degrees := asked.Setup, mgl64.RadToDeg(asked.Setup.Angle)
	u.Angle = mgl64.DegToRad(math.Round(degrees+shift(0)*min(math.Abs(degrees), 90-math.Abs(degrees))) + 0) // adding 0 turns -0 into 0
	u.Speed, u.Height = scaled(u.Speed, 1), scaled(u.Height, 2)
	if asked.Ask == file.AskHit {
		u.TargetDistance = scaled(u.TargetDistance, 3)
	}
	return u
}
