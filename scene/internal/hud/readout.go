package hud

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/stage"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	readoutWidth = 580.0
	noFigure     = "–"
)

type figure struct{ name, value string }

// readout lays out the card at the bottom: a headline, a remark, and figures.
func (h *HUD) readout(tone color.NRGBA, headline, remark string, figures ...figure) {
	const leading = 17.0
	c, area := &h.UI, h.stageArea()
	width := min(readoutWidth, area.W)
	indent := 16 + c.Measure(ui.Strong, headline) + 10
	lines := c.Wrap(ui.Body, remark, width-2*ui.Padding-indent)
	lines = lines[:min(len(lines), 4)]
	height := 2*ui.Padding + leading*float64(max(len(lines), 1)) - 3
	if len(figures) > 0 {
		height += 45
	}
	card := ui.Rect{X: max((c.Screen.W-width)/2, area.X), Y: area.Y + area.H - height, W: width, H: height}
	c.Card(card)

	inner := card.Inset(ui.Padding)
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
}

func (h *HUD) cannonReadout() {
	sandbox := h.subject.Sandbox
	aim, base := sandbox.Aim(), sandbox.Scene().Cannon.Position
	headline := map[scene.Status]string{
		scene.OnTarget: "On target", scene.Blocked: "Blocked", scene.OutOfReach: "Out of reach",
		scene.Manual: "Manual", scene.NoTarget: "No target",
	}[aim.Status]
	remark, distance, rise := "Point at something.", noFigure, noFigure
	if aim.Target != nil {
		level, up := levelAndRise(base, aim.Target.Point)
		remark, distance, rise = aim.Target.Collider, metres(level), metres(up)
	}
	switch {
	case aim.OtherPath != nil:
		remark = aim.Advice + " Press " + string(OtherArc) + "."
	case aim.Advice != "":
		remark = sentence(strings.TrimPrefix(aim.Advice, "out of reach ")) // the headline says that
	case aim.Status == scene.Manual:
		remark = "You set the angle and the speed; the pointer turns the cannon."
	}
	top, _ := stage.Apex(aim.Path)
	h.readout(stage.StatusColor(aim.Status), headline, remark,
		figure{"Distance", distance}, figure{"Rise", rise},
		figure{"Yaw", degrees(aim.Launch.Yaw)}, figure{"Pitch", degrees(aim.Launch.Pitch)},
		figure{"Speed", rounded(aim.Launch.Speed) + " m/s"},
		figure{"Flight", fmt.Sprintf("%.2f s", flightTime(aim))},
		figure{"Apex", metres(top.Y() - base.Y())})
}

// flightTime is to the first contact or, if there is none, to the target.
func flightTime(aim scene.Aim) float64 {
	if len(aim.Path.Contacts) == 0 {
		return cmp.Or(aim.Launch.Time, aim.Path.Duration)
	}
	return aim.Path.Contacts[0].Time
}

func levelAndRise(from, to mgl64.Vec3) (level, rise float64) {
	apart := to.Sub(from)
	return math.Hypot(apart.X(), apart.Z()), apart.Y()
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
