package hud

import (
	"fmt"
	"math"
	"strconv"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Trial is the screen of a range's trial. While the minute runs it leaves the picture to the targets.
type Trial struct {
	*Rifle
	Best     int  // 0 if there is none
	Improved bool // the last round has set it
}

type trialPass struct {
	riflePass
	round session.Round
}

func (t *Trial) layOut(p *pass) {
	round, _ := p.Game.Round()
	h := trialPass{riflePass{p, t.Rifle}, round}
	h.timeBars()
	h.reticle()
	h.captions(func(c scenegraph.Caption) bool { return c.Loud || t.Scope > 0 || round.Running() && h.narrow() })
	h.pointsRising()
	if round.Running() {
		h.clock()
		h.toolbar(h.runningTools())
		h.trigger()
		return
	}
	h.rifleSidePanel()
	h.toolbar(append([]tool{{"Range", action.Trial}}, h.calmTools()...))
	if !round.Over {
		h.trigger()
	}
	h.card("trial", challengeWidth, func(p *ui.Panel) {
		if round.Over {
			h.roundResult(p, t)
		} else {
			h.roundBrief(p, t)
		}
	})
	h.counters()
}

// runningTools has the clock's own only while they are on, to turn them off by.
func (h trialPass) runningTools() []tool {
	tools := []tool{{"Scope", action.Scope}, {"Retry", action.Reset}}
	for _, each := range firingTools {
		if h.On(each.action) {
			tools = append(tools, each)
		}
	}
	return tools
}

func (h trialPass) roundBrief(p *ui.Panel, t *Trial) {
	p.Paragraph(ui.Figure, ui.Accent, "One-minute trial")
	p.Paragraph(ui.Body, ui.Ink, h.say("Shoot each target before it drops. Aim over the far ones, and ahead of those that move.",
		"Tap each target before it drops. Aim over the far ones, and ahead of those that move."))
	p.Paragraph(ui.Small, ui.Muted, fmt.Sprintf("A hit scores its distance: ×%d if it moves, ×%d in the centre, and more for hits in a row. A miss costs %d.",
		session.MovingFactor, session.BullseyeFactor, session.MissPoints))
	if t.Best > 0 {
		p.Fact("Your best", strconv.Itoa(t.Best))
	}
	h.rivalRow(p)
	h.buttons(p, action.Fire, tool{"Start", action.Fire})
}

func (h trialPass) roundResult(p *ui.Panel, t *Trial) {
	r := h.round
	p.Text(p.Row(22).Centre(), ui.AlignCentre, ui.Title, ui.Accent, fmt.Sprintf("%d points", r.Points))
	switch {
	case r.Practice:
		p.Paragraph(ui.Small, ui.Warn, "Time was paused or slowed, so this was practice.")
	case t.Improved:
		p.Text(p.Row(16).Centre(), ui.AlignCentre, ui.Strong, ui.Good, "A new best!")
	case t.Best > 0:
		p.Fact("Your best", strconv.Itoa(t.Best))
	}
	figureRows(p, []figure{{"Hits", fmt.Sprintf("%d / %d", r.Hits, r.Targets)}, {"Bullseyes", strconv.Itoa(r.Bullseyes)}, {"Misses", strconv.Itoa(r.Misses)}})
	h.rivalRow(p)
	h.shareScoreRow(p)
	h.buttons(p, action.Reset, tool{"Retry", action.Reset})
}

// clock lays out the time that is left, and the points.
func (h trialPass) clock() {
	const width, lastSeconds = 220, 10
	want := ui.Want{Within: h.UI.Screen.Inset(ui.Margin), At: ui.Top, Least: width, Most: width, Height: lowestCard}
	if h.narrow() {
		want.At = ui.TopLeft
	}
	h.dock("clock", want, func(p *ui.Panel) {
		row, ink := p.Row(20), ui.Ink
		if h.round.Left < lastSeconds {
			ink = ui.Warn
		}
		p.Text(ui.Point{X: row.X, Y: row.Centre().Y}, ui.AlignLeft, ui.Title, ink, fmt.Sprintf("%.0f s", math.Ceil(h.round.Left)))
		p.Text(ui.Point{X: row.Right(), Y: row.Centre().Y}, ui.AlignRight, ui.Title, ui.Accent, strconv.Itoa(h.round.Points))
		if h.round.Streak > 1 {
			p.Fit(row.Centre(), ui.AlignCentre, ui.Body, ui.Good, fmt.Sprintf("%d in a row", h.round.Streak), row.W/2-8)
		}
		progressBar(p, 4, h.round.Left/file.TrialTime)
		h.rivalRow(p)
	})
}

// timeBars puts a bar under each target, which runs out as it drops.
func (h trialPass) timeBars() {
	const width = 30.0
	world := h.Game.World()
	for pose := range world.Poses(h.Game.Share()) {
		if pose.Collider < 0 {
			continue
		}
		target := world.Entity(pose.Collider)
		pose.Position[1] -= target.Half.Y()
		if foot, seen := h.onScreen(pose.Position); seen && target.Stays > 0 && !target.Felled {
			bar := ui.Rect{X: foot.X - width/2, Y: foot.Y + 4, W: width, H: 4}
			h.UI.Fill(bar.Inset(-1), 3, ui.Fade(ui.Night, 0.8))
			bar.W *= max(1-(world.Time()-target.Born)/target.Stays, 0)
			h.UI.Fill(bar, 2, ui.Ink)
		}
	}
}

var missWords = [...]string{
	session.Anywhere: "Miss −%d", session.High: "Too high −%d", session.Low: "Too low −%d", session.Behind: "Behind it −%d", session.Ahead: "Ahead of it −%d",
}

// pointsRising shows what each of the last bullets has scored, where it struck.
func (h trialPass) pointsRising() {
	const shown, rise = 1.2, 22.0 // s, and points a second
	for _, each := range h.round.Recent {
		age := h.Game.Time() - each.Time
		at, seen := h.onScreen(each.At)
		if !seen || age > shown || h.round.Over {
			continue
		}
		ink, text := ui.Good, "+"+strconv.Itoa(each.Points)
		switch {
		case each.Points < 0:
			ink, text = ui.Bad, fmt.Sprintf(missWords[each.Wide], -each.Points)
			h.UI.Disc(at, 4, ui.Night)
			h.UI.Disc(at, 2.5, ink)
		case each.Bullseye:
			ink, text = ui.Accent, fmt.Sprintf("Bullseye! +%d", each.Points)
		}
		h.UI.Tag(ui.Point{X: at.X, Y: at.Y - 34 - rise*age}, ink, text)
	}
}
