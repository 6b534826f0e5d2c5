package hud

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// goalsHeadline says what the arc does for the goals. It is green only where the shell itself will meet one.
func (h challengePass) goalsHeadline() words {
	if h.Game.Aids().Arc < 1 {
		return words{ui.Cool, "By eye", "This challenge does not show where the shell lands."}
	}
	aimed, said := h.Game.World().Aim(), h.aimHeadline()
	if aimed.Target == nil || aimed.Unsure || len(h.goals) == 0 {
		return said
	}
	var met, reached []string
	var missed *session.Prospect // the nearest of those that come next
	for i, p := range h.goals {
		switch name := "“" + p.Body.Name + "”"; {
		case p.Kind == file.Crush: // the arc says nothing of that
		case p.Meets:
			met = append(met, name)
		case p.Reaches:
			reached = append(reached, name)
		case missed == nil || p.Due && p.Miss < missed.Miss:
			missed = &h.goals[i]
		}
	}
	var remarks []string
	if all := slices.Concat(met, reached); len(all) > 0 {
		remarks = append(remarks, "Reaches "+strings.Join(all, ", ")+".")
	}
	if missed != nil {
		remarks = append(remarks, fmt.Sprintf("Passes %s from the middle of “%s”.", metres(missed.Miss), missed.Body.Name))
	}
	switch remark := strings.Join(remarks, " "); {
	case len(met) == len(h.goals):
		return words{ui.Good, "On goal", remark}
	case len(met) > 0:
		return words{ui.Good, fmt.Sprintf("%d of %d goals", len(met), len(h.goals)), remark}
	case aimed.Status == aim.Blocked || aimed.Status == aim.OutOfReach: // whose advice comes first
		return said
	case len(aimed.Path.Contacts) > 0:
		return words{ui.Cool, "Lands on " + h.UI.Shorten(ui.Strong, file.PlainName(h.Game.FirstFlight().On), 220), remark}
	default:
		return words{ui.Cool, "Lands on nothing", remark}
	}
}

// drawGoal shows a goal in the side view: a ring edge on, and anything else as a frame. One that is off to the side
// is faint, and one that the arc reaches is bold and filled.
func (e *elevation) drawGoal(c *ui.Context, p session.Prospect) {
	const least = 5.0 // points of half its size
	low, high := p.Body.Shape.Bounds(p.Pose.Rotation)
	half := high.Sub(low).Mul(0.5)
	at, ink, stroke := e.place(p.Pose.Position.Add(low).Add(half)), ui.Accent, 1.0
	if p.Reaches {
		ink, stroke = ui.Good, 4
	}
	across := e.along.Cross(camera.Up)
	if math.Abs(p.Pose.Position.Sub(e.base).Dot(across)) > half.Len() {
		ink = ui.Fade(ink, 0.4)
	}
	if rim := p.Pose.Rotation.Rotate(camera.Up).Cross(across); p.Body.Shape.Kind == physics.Torus && rim.Len() > 0.3 {
		rim = rim.Normalize().Mul(max(p.Body.Shape.Radius, least/e.scale))
		ends := [2]ui.Point{e.place(p.Pose.Position.Add(rim)), e.place(p.Pose.Position.Sub(rim))}
		c.Line(ends[0], ends[1], stroke, ink)
		c.Disc(ends[0], 2.5, ink)
		c.Disc(ends[1], 2.5, ink)
		return
	}
	w, tall := max(e.scale*(math.Abs(e.along.X())*half.X()+math.Abs(e.along.Z())*half.Z()), least), max(e.scale*half.Y(), least)
	frame := ui.Rect{X: at.X - w, Y: at.Y - tall, W: 2 * w, H: 2 * tall}
	if frame.W >= e.area.W/2 || frame.H >= e.area.H {
		frame = ui.Rect{X: at.X, Y: at.Y}.Inset(-least)
	}
	if p.Reaches {
		c.Fill(frame, 2, ink)
	} else {
		c.Outline(frame, 2, 1.5, ink)
	}
}

// hintMark rings the place to point at for the next shot, once the hint has been seen.
func (h challengePass) hintMark() {
	if mark, shown := h.Game.Attempt().Mark(); shown {
		if at, seen := h.onScreen(mark); seen {
			h.UI.Ring(at, 10, 5, ui.Night)
			h.UI.Ring(at, 9, 3, ui.Accent)
			h.UI.Tag(ui.Point{X: at.X, Y: at.Y + 24}, ui.Accent, "Point here")
		}
	}
}

// hintRows says how to fire some of the hint's shots, in what the challenge lets the player set.
func (h challengePass) hintRows(p *ui.Panel, first, most int) {
	attempt, mode := h.Game.Attempt(), h.Game.World().Settings().Mode
	if attempt.Rules.Allows(cannon.Fixed) { // which can repeat any shot
		mode = cannon.Fixed
	}
	figure := func(value float64) string { return strconv.FormatFloat(mgl64.Round(value, 2), 'f', -1, 64) }
	for i := first; i < min(first+most, len(attempt.Hints)); i++ {
		shot, inputs := attempt.Hints[i], file.InputsOf(mode)
		how := []string{"point at the mark"}
		if len(attempt.Rules.Modes) != 1 && mode == cannon.Fixed {
			how = append(how, "mode 1")
		}
		if attempt.Scored() {
			how = append(how, shot.Kind.String())
		}
		if inputs.Angle && !attempt.Rules.LockAngle {
			how = append(how, figure(mgl64.RadToDeg(shot.Angle))+"°")
		}
		if inputs.Speed && !attempt.Rules.LockSpeed {
			how = append(how, figure(shot.Speed)+" m/s")
		}
		if inputs.Arc {
			how = append(how, shot.Arc.String()+" arc")
		}
		p.Paragraph(ui.Strong, ui.Accent, fmt.Sprintf("Shot %d: %s", i+1, strings.Join(how, ", ")))
	}
}
