package hud

import (
	"fmt"
	"image/color"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	readoutWidth = 620.0
	noFigure     = "–"
)

type figure struct{ name, value string }

// words is what the readout says.
type words struct {
	tone             color.NRGBA
	headline, remark string
}

// readout lays out the card at the bottom, and returns a strip of some height that it leaves free under the figures.
func (h *pass) readout(said words, footer float64, figures ...figure) ui.Rect {
	tone, headline, remark := said.tone, said.headline, said.remark
	const leading = 17.0
	c, area := h.UI, h.stageArea()
	width := min(readoutWidth, area.W)
	indent := 16 + c.Measure(ui.Strong, headline) + 10
	lines := c.Wrap(ui.Body, remark, width-2*ui.Padding-indent)
	lines = lines[:min(len(lines), 4)]
	height := 2*ui.Padding + leading*float64(max(len(lines), 1)) - 3
	if len(figures) > 0 {
		height += 45
	}
	height += footer
	card := ui.Rect{X: max((c.Screen.W-width)/2, area.X), Y: area.Y + area.H - height, W: width, H: height}
	c.Card(card)

	inner := card.Inset(ui.Padding)
	inner.H -= footer
	first := inner.Y + 7
	c.Disc(ui.Point{X: inner.X + 5, Y: first}, 4.5, tone)
	c.Text(ui.Point{X: inner.X + 16, Y: first}, ui.AlignLeft, ui.Strong, tone, headline)
	for i, line := range lines {
		c.Text(ui.Point{X: inner.X + indent, Y: first + leading*float64(i)}, ui.AlignLeft, ui.Body, ui.Ink, line)
	}
	const speedExtra = 14.0 // for the longer unit
	cell := inner
	for _, each := range figures {
		cell.W = (inner.W - speedExtra) / float64(len(figures))
		if strings.HasPrefix(each.name, "Speed") {
			cell.W += speedExtra
		}
		c.Text(ui.Point{X: cell.X, Y: cell.Y + cell.H - 28}, ui.AlignLeft, ui.Small, ui.Muted, each.name)
		c.Text(ui.Point{X: cell.X, Y: cell.Y + cell.H - 9}, ui.AlignLeft, ui.Figure, ui.Ink, c.Shorten(ui.Figure, each.value, cell.W))
		cell.X += cell.W
	}
	return ui.Rect{X: inner.X, Y: inner.Y + inner.H + 10, W: inner.W}
}

var headlines = map[aim.Status]string{
	aim.OnTarget: "On target", aim.Blocked: "Blocked", aim.OutOfReach: "Out of reach",
	aim.Manual: "Manual", aim.NoTarget: "No target",
}

// aimHeadline says how the aim stands with its target.
func (h cannonPass) aimHeadline() words {
	aimed := h.Game.World().Aim()
	said := words{scenegraph.StatusColor(aimed.Status), headlines[aimed.Status], remarkOn(aimed, h.Game.FirstFlight(), h.Game.World().Scene())}
	if aimed.Unsure && aimed.Target != nil {
		said.tone, said.headline = ui.Muted, said.headline+", unsure"
		if !aimed.Waiting && aimed.Advice == "" {
			said.remark = "Too much is moving to tell what the shell will meet."
		}
	}
	return said
}

// readOutAim lays out the readout, with the timeline at its bottom, where that stays put however long the remark is.
func (h cannonPass) readOutAim(said words) {
	var figures []figure
	said.remark = file.Plainly(said.remark)
	if h.On(action.LockAim) {
		said.headline += ", locked"
	}
	if h.Game.Replaying() {
		said = words{ui.Cool, "Replay", "Click, or press " + action.Replay.Key() + ", to go back. " + action.FastForward.Key() + " hurries it."}
	} else if h.On(action.ShowMore) {
		figures = h.aimFigures()
	}
	if past, rewinds := h.Game.Timeline(); rewinds {
		h.timeline(h.readout(said, timelineHeight, figures...), past)
	} else {
		h.readout(said, 0, figures...)
	}
}

func (h cannonPass) aimFigures() []figure {
	aimed, flight, scene := h.Game.World().Aim(), h.Game.FirstFlight(), h.Game.World().Scene()
	distance, rise, lands, seconds, apex := noFigure, noFigure, noFigure, noFigure, noFigure
	if aimed.Target != nil {
		level, up := session.FromBase(scene, flight.Target)
		distance, rise = metres(level), metres(up)
	}
	if h.Game.Aids().Arc >= 1 {
		_, top := session.FromBase(scene, flight.Apex)
		seconds, apex = fmt.Sprintf("%.2f s", flight.Time), metres(top)
		if level, _ := session.FromBase(scene, flight.Landing); flight.Lands {
			lands = metres(level)
		}
	}
	return []figure{
		{"Target at", distance}, {"Its height", rise}, {"Lands at", lands}, {"Yaw", degrees(aimed.Launch.Yaw)}, {"Pitch", degrees(aimed.Launch.Pitch)},
		{"Speed", rounded(aimed.Launch.Speed) + " m/s"}, {"Flight", seconds}, {"Apex", apex},
	}
}

func remarkOn(aimed aim.Aim, flight session.FirstFlight, scene *file.Scene) string {
	switch {
	case aimed.Target == nil:
		return "Point at something."
	case aimed.Bank != nil && aimed.Bank.Offered:
		return aimed.Advice + " Press " + action.Bank.Key() + "."
	case aimed.OtherPath != nil:
		return aimed.Advice + " Press " + action.OtherArc.Key() + "."
	case aimed.Advice != "":
		return sentence(strings.TrimPrefix(aimed.Advice, "out of reach ")) // the headline says that
	case aimed.Status == aim.Manual:
		return missOf(flight, scene) + " Drag back to set the angle and the speed."
	case aimed.Bank != nil:
		return file.PlainName(aimed.Target.Collider) + ", by a bounce off " + file.PlainName(aimed.Bank.Collider)
	case aimed.Lead != nil && aimed.Lead.Point.Sub(aimed.Target.Point).Len() > 2*scene.Shell.Radius:
		return file.PlainName(aimed.Target.Collider) + ", where it will be"
	case aimed.Target.Normal == mgl64.Vec3{} && aimed.Target.Collider != "":
		return "through " + file.PlainName(aimed.Target.Collider)
	default:
		return file.PlainName(aimed.Target.Collider)
	}
}

// missOf says where a flight lands against a target.
func missOf(flight session.FirstFlight, scene *file.Scene) string {
	if !flight.Lands {
		return "The shell lands on nothing."
	}
	reach, _ := session.FromBase(scene, flight.Landing)
	wanted, _ := session.FromBase(scene, flight.Target)
	miss, way := flight.Landing.Sub(flight.Target).Len(), "from"
	if beyond := reach - wanted; beyond > 0.99*miss {
		way = "beyond"
	} else if beyond < -0.99*miss {
		way = "short of"
	}
	return fmt.Sprintf("Lands %s %s the target.", metres(miss), way)
}

// rounded keeps a figure short, and never writes "-0.0".
func rounded(value float64) string {
	if math.Abs(value) >= 99.95 {
		return fmt.Sprintf("%.0f", value)
	}
	if math.Abs(value) < 0.05 {
		value = 0
	}
	return fmt.Sprintf("%.1f", value)
}

func metres(length float64) string { return rounded(length) + " m" }

func degrees(radians float64) string { return rounded(mgl64.RadToDeg(radians)) + "°" }

func launchOf(angle, speed float64) string { return degrees(angle) + " at " + rounded(speed) + " m/s" }
