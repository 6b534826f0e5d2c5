package hud

import (
	"fmt"
	"image/color"
	"math"
	"slices"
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

// readout lays out the card at the bottom. Its last rows, which may be nil, stay put however long the remark is.
func (h *pass) readout(said words, last func(*ui.Panel), figures ...figure) {
	h.dock("readout", ui.Want{Within: h.stageArea(), At: ui.Bottom, Least: 240, Most: readoutWidth, Height: 40}, func(p *ui.Panel) {
		said.layOut(p)
		figureRows(p, figures)
		if last != nil {
			last(p)
		}
	})
}

// layOut puts the remark beside the headline, or under it if that leaves too little room.
func (said words) layOut(p *ui.Panel) {
	const leading, narrowest = 17.0, 280.0
	indent, skipped := 16+p.Measure(ui.Strong, said.headline)+10, 0.0
	if room := p.Width() - indent; room < narrowest && p.Measure(ui.Body, said.remark) > room {
		indent, skipped = 0, 1
	}
	lines := p.Wrap(ui.Body, said.remark, p.Width()-indent)
	lines = lines[:min(len(lines), 4)]
	row := p.Strip(leading*max(skipped+float64(len(lines)), 1) - 3)
	first := row.Y + 7
	p.Disc(ui.Point{X: row.X + 5, Y: first}, 4.5, said.tone)
	p.Fit(ui.Point{X: row.X + 16, Y: first}, ui.AlignLeft, ui.Strong, said.tone, said.headline, row.W-16)
	for i, line := range lines {
		p.Text(ui.Point{X: row.X + indent, Y: first + leading*(skipped+float64(i))}, ui.AlignLeft, ui.Body, ui.Ink, line)
	}
}

// figureRows adds the figures in one row, or in two.
func figureRows(p *ui.Panel, figures []figure) {
	const speedExtra = 14.0 // for the longer unit
	across, font, height := len(figures), ui.Figure, 39.0
	if p.Width() < 68*float64(across) {
		font, height = ui.Strong, 31
	}
	if p.Width() < 54*float64(across) {
		across = (across + 1) / 2
	}
	for some := range slices.Chunk(figures, max(across, 1)) {
		cell := p.Strip(height)
		for _, each := range some {
			cell.W = (p.Width() - speedExtra) / float64(across)
			if strings.HasPrefix(each.name, "Speed") {
				cell.W += speedExtra
			}
			p.Fit(ui.Point{X: cell.X, Y: cell.Y + height*0.28}, ui.AlignLeft, ui.Small, ui.Muted, each.name, cell.W-3)
			p.Fit(ui.Point{X: cell.X, Y: cell.Y + height*0.77}, ui.AlignLeft, font, ui.Ink, each.value, cell.W)
			cell.X += cell.W
		}
	}
}

var headlines = map[aim.Status]string{
	aim.OnTarget: "On target", aim.Blocked: "Blocked", aim.OutOfReach: "Out of reach",
	aim.Manual: "Manual", aim.NoTarget: "No target",
}

// aimHeadline says how the aim stands with its target.
func (h cannonPass) aimHeadline() words {
	aimed := h.Game.World().Aim()
	said := words{scenegraph.StatusColor(aimed.Status), headlines[aimed.Status], h.remarkOn(aimed)}
	if aimed.Unsure && aimed.Target != nil {
		said.tone, said.headline = ui.Muted, said.headline+", unsure"
		if !aimed.Waiting && aimed.Advice == "" {
			said.remark = "Too much is moving to tell what the shell will meet."
		}
	}
	return said
}

// readOutAim lays out the readout, with the timeline at its bottom.
func (h cannonPass) readOutAim(said words) {
	var figures []figure
	said.remark = file.Plainly(said.remark)
	if h.On(action.LockAim) {
		said.headline += ", locked"
	}
	if h.Game.Replaying() {
		said = words{ui.Cool, "Replay", h.say("Click, or press "+action.Replay.Key()+", to go back. "+action.FastForward.Key()+" hurries it.", "")}
	} else if h.On(action.ShowMore) {
		figures = h.aimFigures()
	}
	if past, rewinds := h.Game.Timeline(); rewinds {
		h.readout(said, func(p *ui.Panel) { h.timeline(p, past) }, figures...)
	} else {
		h.readout(said, nil, figures...)
	}
	if aimed := h.Game.World().Aim(); figures == nil && aimed.Target != nil && !h.Game.Replaying() {
		h.UI.Aside("launch", launchOf(aimed.Launch.Pitch, aimed.Launch.Speed))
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

func (h cannonPass) remarkOn(aimed aim.Aim) string {
	flight, scene := h.Game.FirstFlight(), h.Game.World().Scene()
	switch {
	case aimed.Target == nil:
		return h.say("Point at something.", "Tap something.")
	case aimed.Bank != nil && aimed.Bank.Offered:
		return aimed.Advice + h.say(" Press "+action.Bank.Key()+".", " Bank shot is under More.")
	case aimed.OtherPath != nil:
		return aimed.Advice + h.say(" Press "+action.OtherArc.Key()+".", "")
	case aimed.Advice != "":
		return sentence(strings.TrimPrefix(aimed.Advice, "out of reach ")) // the headline says that
	case aimed.Status == aim.Manual:
		return missOf(flight, scene) + h.say(" Drag back to set the angle and the speed.", "")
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
	miss, way := flight.Landing.Sub(flight.Target).Len(), "Lands %s from the target."
	if beyond := reach - wanted; beyond > 0.99*miss {
		way = "Lands %s beyond the target."
	} else if beyond < -0.99*miss {
		way = "Lands %s short of the target."
	}
	return fmt.Sprintf(way, metres(miss))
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
