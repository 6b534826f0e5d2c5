package scenegraph

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	maxBoxes    = 400  // in one leg of the arc
	faintestArc = 0.12 // of its opacity
	arcFadeTime = 0.25 // real seconds
)

// StatusColor is the colour that stands for a status, in the world and on the HUD.
func StatusColor(status aim.Status) color.NRGBA {
	switch status {
	case aim.OnTarget:
		return ui.Good
	case aim.Blocked:
		return ui.Warn
	case aim.OutOfReach:
		return ui.Bad
	case aim.Manual:
		return ui.Cool
	default:
		return ui.Muted
	}
}

// Misses reports whether a status is one of those that have shapes of their own, for whoever cannot tell their colours from green.
func Misses(status aim.Status) bool { return status == aim.Blocked || status == aim.OutOfReach }

// unsureColor is for a path that may be wrong.
var unsureColor = rgb(0xffffff)

// arc is the next shot's path. It fades during a collapse, which it would hide, unless the player is aiming again.
type arc struct {
	faded float64 // 0 to 1
}

func (a *arc) update(g *Graph, seconds float64, player Player) {
	goal := 0.0
	if g.time < g.effects.collapse && !player.Steering && !g.session.On(action.Pause) {
		goal = 1
	}
	a.faded += mgl64.Clamp(goal-a.faded, -seconds/arcFadeTime, seconds/arcFadeTime)
}

// fainter fades a colour of the arc's.
func (a *arc) fainter(tint color.NRGBA) color.NRGBA { return ui.Fade(tint, 1-(1-faintestArc)*a.faded) }

func (a *arc) draw(g *Graph, aimed aim.Aim) {
	p, path, tint, unit := g.list, aimed.Path, a.fainter(StatusColor(aimed.Status)), g.list.unit()
	flight := g.session.FirstFlight()
	if share := g.session.Aids().Arc; share < 1 {
		a.drawBoxes(g, path, 0, share*flight.Time, 1, a.fainter(ui.Cool))
		return
	}
	start, leg := 0.0, 0
	for i := 0; start < path.Duration; i++ {
		end := path.Duration
		faded, size := tint, 1.0
		if leg > 0 && (leg > 1 || aimed.Bank == nil || aimed.Bank.Offered) {
			faded, size = ui.Fade(tint, 0.62-0.13*float64(leg)), 0.65
		}
		if i < len(path.Contacts) {
			contact := path.Contacts[i]
			end = contact.Time
			frame := camera.Standing(contact.Normal, camera.Forward)
			if p.guide(torus, ring(contact.Point, frame, 0.7*unit*size*size, 0.1*unit*size, faded)); !contact.Through {
				leg++
			}
		}
		a.drawBoxes(g, path, start, end, size, faded)
		start = end
	}
	for _, fork := range aimed.Forks() {
		a.drawFork(g, fork.Path, tint)
	}
	if flight.Turns {
		p.guide(sphere, place(flight.Apex, camera.Upright, cube(0.7*unit), a.fainter(ui.Ink)))
		p.guide(torus, ring(flight.Apex, camera.Upright, 0.6*unit, 0.07*unit, tint))
	}
	if aimed.Status == aim.Blocked && len(path.Contacts) > 0 && aimed.Bank == nil && a.faded == 0 {
		g.caption(path.Contacts[0].Point, tint, "blocked here")
	}
	if other := aimed.OtherPath; other != nil {
		a.drawBoxes(g, other, 0, other.Duration, 0.6, a.fainter(ui.Fade(ui.Good, 0.55)))
	}
}

// drawFork shows a bomblet's path, as far as where it sticks.
func (a *arc) drawFork(g *Graph, path *physics.Prediction, tint color.NRGBA) {
	end, unit := path.Duration, g.list.unit()
	for _, contact := range path.Contacts {
		if !contact.Through {
			end = contact.Time
			g.list.guide(torus, ring(contact.Point, camera.Standing(contact.Normal, camera.Forward), 0.45*unit, 0.08*unit, a.fainter(ShellColor(file.Cluster))))
			break
		}
	}
	a.drawBoxes(g, path, 0, end, 0.55, ui.Fade(tint, 0.85))
}

// drawBoxes spaces boxes evenly along the part of a path between two times. Where
// the path is unsure they are white dice, and where it misses they are beads.
func (a *arc) drawBoxes(g *Graph, path *physics.Prediction, start, end, size float64, tint color.NRGBA) {
	unit, to := g.list.unit()*size, g.list.arc
	if a.faded > 0.5 {
		to = g.list.guides // with no shadow
	}
	aimed := g.world.Aim()
	misses := Misses(aimed.Status) && path != aimed.OtherPath && g.session.Aids().Arc >= 1
	shortestGap := (end - start) / maxBoxes // s
	for t := start; t < end; {
		state := path.At(t)
		if !g.world.Inside(state.Position) {
			return
		}
		// Far boxes grow a little, so that they don't vanish.
		scale := unit * math.Sqrt(max(state.Position.Sub(g.moment.Camera.Eye).Len()/g.moment.Camera.Focus, 0.05))
		along := camera.Standing(state.Velocity, camera.Up)
		switch {
		case t == start:
		case t > path.SureFor:
			g.list.put(to, box, place(state.Position, along, cube(0.34*scale), ui.Fade(unsureColor, float64(tint.A)/0xff)))
		case misses:
			g.list.put(to, sphere, place(state.Position, along, cube(0.36*scale), tint))
		default:
			g.list.put(to, box, place(state.Position, along, mgl64.Vec3{0.27, 0.52, 0.27}.Mul(scale), tint))
		}
		t += min(max(unit/state.Velocity.Len(), shortestGap), (end-start)/3)
	}
}

// drawLead shows the target as a ghost where it will be met, tied to where it is now.
func drawLead(g *Graph, aimed aim.Aim) {
	lead, tint := aimed.Lead, StatusColor(aimed.Status)
	if lead.Point.Sub(aimed.Target.Point).Len() < 0.5*g.list.unit() {
		return
	}
	g.list.ghost(g.list.meshes.place(figureOf(g.world, lead.Collider), lead.Position, camera.Turned(lead.Rotation), ui.Fade(tint, ghostOpacity)))
	const dashes = 12
	for dash := 0.0; dash < dashes; dash++ {
		g.list.stroke(between(aimed.Target.Point, lead.Point, dash/dashes), between(aimed.Target.Point, lead.Point, (dash+0.5)/dashes), 2, ui.Ink)
	}
}

// drawBankMark shows the face that shots are to bounce off.
func drawBankMark(g *Graph, aimed aim.Aim) {
	mark, marked := g.world.BankMark()
	if !marked {
		return
	}
	if aimed.Bank != nil && g.session.Aids().Arc >= 1 {
		mark = aimed.Bank.Spot
	}
	g.list.guide(torus, ring(mark.Point, camera.Standing(mark.Normal, camera.Forward), 1.3*g.list.unit(), 0.12*g.list.unit(), ui.Accent))
	g.caption(mark.Point.Add(camera.Up.Mul(g.list.unit())), ui.Accent, "bank")
}
