package view

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// handle is something in the picture that can be dragged.
type handle interface {
	// at is where it is, and within how many points of that it can be taken: 0 while it is not shown.
	at(*Pass) (point mgl64.Vec3, reach float64)
	move(p *Pass, to mgl64.Vec3)
}

// handles is in the order in which they take a click.
var handles = [...]handle{tapeEnd(0), tapeEnd(1), arrowHandle{}, targetHandle{}, cannonHandle{}, heightLabel{}}

// grip is a drag in progress.
type grip struct {
	handle handle   // nil for none
	offset ui.Point // of the handle from the pointer
	last   ui.Point // the pointer, when the handle was last moved
	probe  bool     // the probe is being drawn along its trail
}

// Point gives the pointer to the handles and the probe, unless a panel has it.
func (p *Pass) Point() {
	input, free := p.UI.Input, !p.UI.HasPointer() && p.UI.Hovered(p.UI.Screen)
	if !input.Down {
		p.grip = grip{}
	}
	switch g := &p.grip; {
	case g.handle != nil:
		if to, ok := p.under(shifted(input.Pointer, g.offset.X, g.offset.Y)); ok && input.Pointer != g.last {
			g.last = input.Pointer
			g.handle.move(p, to)
		}
	case g.probe && p.pinned.shot != nil:
		p.pinned, _ = p.nearest(input.Pointer, p.pinned.shot)
	case free:
		p.hover(input)
	case !p.notebook.probing:
		p.hovered = reading{}
	}
}

func (p *Pass) hover(input ui.Input) {
	const probeReach = 14 // points
	p.hovered = reading{}
	for _, h := range handles {
		if p.near(h) {
			if point, _ := h.at(p); input.Pressed {
				at, _ := p.place(point)
				p.grip = grip{handle: h, offset: shifted(at, -input.Pointer.X, -input.Pointer.Y), last: input.Pointer}
			}
			return
		}
	}
	if found, away := p.nearest(input.Pointer, p.bench.Trails()...); away < p.UI.ForFinger(2*probeReach)/2 {
		p.hovered = found
	}
	if input.Pressed && p.flagging() && (p.hovered.shot == nil || p.Game.Sitting() != nil) {
		if to, ok := p.under(input.Pointer); ok {
			p.grip = grip{handle: flagHandle{}, last: input.Pointer}
			p.grip.handle.move(p, to)
		}
	} else if input.Pressed {
		if p.pinned = p.hovered; p.pinned.shot != nil {
			p.grip.probe = true
			p.Ask(action.SelectShot{Number: p.pinned.shot.Number})
		}
	}
}

// near reports whether a handle is held, or is under the pointer.
func (p *Pass) near(h handle) bool {
	point, reach := h.at(p)
	at, ok := p.place(point)
	return p.grip.handle == h || p.grip.handle == nil && ok && reach > 0 && distance(at, p.UI.Input.Pointer) < p.UI.ForFinger(2*reach)/2
}

// notch rounds a length to a step that suits the scale.
func (p *Pass) notch(metres float64) float64 {
	step := lab.RoundStep(max(4/p.metre, 0.01))
	return min(mgl64.Round(step*math.Round(metres/step), 2), 10_000)
}

type cannonHandle struct{}

func (cannonHandle) at(p *Pass) (mgl64.Vec3, float64) {
	return p.next.Path[0].Position, p.within(40, raise)
}

func raise(s *sim.Settings) { s.Lab.Height++ }

// within is a handle's reach, or 0 if the rules fix what it changes.
func (p *Pass) within(reach float64, changes ...func(*sim.Settings)) float64 {
	if slices.ContainsFunc(changes, p.Game.Permits) {
		return reach
	}
	return 0
}

func (cannonHandle) move(p *Pass, to mgl64.Vec3) {
	p.change(func(s *sim.Settings) { s.Lab.Height = max(p.notch(to.Y()), 0) })
}

// heightLabel is the figure beside the cannon, which drags it too.
type heightLabel struct{ cannonHandle }

func (heightLabel) at(p *Pass) (mgl64.Vec3, float64) {
	return p.next.Path[0].Position.Sub(mgl64.Vec3{76 / p.metre, 0, 0}), p.within(36, raise)
}

type targetHandle struct{}

func (targetHandle) at(p *Pass) (mgl64.Vec3, float64) {
	if !p.showsTarget() {
		return mgl64.Vec3{}, 0
	}
	return lab.Target(p.settings), p.within(20, func(s *sim.Settings) { s.Lab.TargetDistance++ })
}

func (targetHandle) move(p *Pass, to mgl64.Vec3) {
	const sticky = 8 // points over the ground within which it stays down
	if to.Y()*p.metre < sticky {
		to[1] = 0
	}
	p.change(func(s *sim.Settings) {
		s.Lab.TargetDistance, s.Lab.TargetHeight = max(p.notch(to.X()), 0.1), p.notch(to.Y())
	})
}

// arrowHandle is the tip of the launch's arrow. It sets whichever of the angle and the speed are the teacher's.
type arrowHandle struct{}

func (arrowHandle) at(p *Pass) (mgl64.Vec3, float64) {
	start := p.next.Path[0]
	tip := start.Position.Add(start.Velocity.Mul(p.arrowScale / p.metre))
	if file.InputsOf(p.settings.Mode) == (file.Inputs{}) {
		return tip, 0
	}
	return tip, p.within(22, steepen, quicken)
}

func steepen(s *sim.Settings) { s.Angle++ }
func quicken(s *sim.Settings) { s.Speed++ }

func (arrowHandle) move(p *Pass, to mgl64.Vec3) {
	const speedStep = 0.5 // m/s
	velocity := to.Sub(p.next.Path[0].Position).Mul(p.metre / p.arrowScale)
	p.change(func(s *sim.Settings) {
		if file.InputsOf(s.Mode).Angle && p.Game.Permits(steepen) {
			s.Angle = mgl64.DegToRad(math.Round(mgl64.RadToDeg(math.Atan2(velocity.Y(), max(velocity.X(), 0)))))
		}
		if file.InputsOf(s.Mode).Speed && p.Game.Permits(quicken) {
			s.Speed = speedStep * max(math.Round(velocity.Len()/speedStep), 1)
		}
	})
}

// drawLaunch draws the arrow of the next shot's velocity, and the cannon's height.
func (p *Pass) drawLaunch() {
	start := p.next.Path[0]
	if p.grip.handle == nil {
		p.arrowScale = velocityScale(p.next.Speed)
	}
	if at, ok := p.seen(start.Position); ok {
		ink := ui.Ink
		if p.near(cannonHandle{}) || p.near(heightLabel{}) {
			ink = ui.Accent
		}
		height := lab.Figure(p.settings.Lab.Height) + " m"
		if p.Game.Permits(raise) {
			height = "↕ " + height
		}
		p.say(shifted(at, -26, 0), leftOf, ink, height)
	}
	// Its length counts from the pivot, but the barrel is left bare.
	whole := start.Velocity.Mul(p.arrowScale)
	hidden := whole.Mul(mgl64.Clamp(min(scenegraph.LabMuzzle*p.UI.Screen.H, whole.Len()-18)/whole.Len(), 0, 1))
	tip, ok := p.arrow(start.Position.Add(hidden.Mul(1/p.metre)), whole.Sub(hidden), 4, ui.Accent)
	if !ok {
		return
	}
	if _, reach := (arrowHandle{}).at(p); reach > 0 {
		halo := 0.3
		if p.near(arrowHandle{}) {
			halo = 0.6
		}
		p.UI.Disc(tip, 17, ui.Fade(ui.Accent, halo))
		p.UI.Ring(tip, 17, 1.5, p.faint(guide))
	}
	if p.near(arrowHandle{}) || len(p.bench.Shots) == 0 && !p.show.Velocity {
		p.say(shifted(tip, 0, -10), above, ui.Accent, fmt.Sprintf("%s m/s at %s°", speedOf(p.next), degreesOf(p.next)))
	}
}
