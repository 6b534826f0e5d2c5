package view

import (
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const flagHeight = 62.0 // points

// flagHandle is the prediction of a length: a flag on the ground, or a line across the picture.
type flagHandle struct{}

// flagging reports whether the next shot takes such a prediction.
func (p *Pass) flagging() bool {
	of, sitting := p.bench.Guess.Of, p.Game.Sitting()
	return p.hidden && (sitting == nil || sitting.Open()) && p.Game.Attempt().Rules == nil &&
		(of == file.AskRange || of == file.AskApex || of == file.AskLandingHeight)
}

// at has no reach: a click that nothing else takes brings the flag there.
func (flagHandle) at(*Pass) (mgl64.Vec3, float64) { return mgl64.Vec3{}, 0 }

func (flagHandle) move(p *Pass, to mgl64.Vec3) {
	if p.bench.Guess.Of != file.AskRange {
		to[0] = to[1]
	}
	p.Ask(session.Guess{Value: max(p.notch(to.X()), 0)})
}

// guess is the next shot's prediction or, until there is one, the selected shot's.
func (p *Pass) guess() (lab.Guess, color.NRGBA) {
	if shot := p.bench.Selected; shot != nil && !p.bench.Guess.Made {
		return shot.Guess, inkOf(shot)
	}
	return p.bench.Guess, ui.Accent
}

func (p *Pass) drawGuess() {
	guess, ink := p.guess()
	if !guess.Made {
		return
	}
	words := fmt.Sprintf("You said %s m", lab.Figure(guess.Value))
	switch guess.Of {
	case file.AskRange:
		foot, ok := p.seen(mgl64.Vec3{guess.Value, 0, 0})
		if !ok {
			return
		}
		top := shifted(foot, 0, -flagHeight)
		for _, layer := range [...]struct {
			more float64
			ink  color.NRGBA
		}{{2.5, p.ink}, {0, ink}} {
			p.UI.Line(foot, top, 2.5+layer.more, layer.ink)
			for down := 0.0; down <= 20; down += 2 { // the cloth is a fan of strokes
				p.UI.Line(shifted(top, 0, down), shifted(top, 28, 10), 2.5+layer.more, layer.ink)
			}
		}
		p.kept = append(p.kept, ui.Rect{X: top.X - 2, Y: top.Y, W: 32, H: flagHeight})
		p.say(shifted(top, 0, 4), above, ui.Accent, words)
	case file.AskApex, file.AskLandingHeight:
		right := mgl64.Vec3{p.high.X() - p.origin.X(), guess.Value, 0}
		p.line(mgl64.Vec3{0, guess.Value, 0}, right, 5, p.ink)
		p.line(mgl64.Vec3{0, guess.Value, 0}, right, 2.5, ink)
		if at, ok := p.seen(right); ok {
			p.say(at, above, ui.Accent, words)
		}
	default:
	}
}
