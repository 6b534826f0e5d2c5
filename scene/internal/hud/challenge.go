package hud

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/goal"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	challengeWidth = 236.0
	listedGoals    = 3  // more are counted
	drawnShots     = 10 // likewise
)

// Challenge is the screen of a challenge: the cannon's, with the goals in place of the score.
type Challenge struct{ Cannon }

type challengePass struct{ cannonPass }

func (c *Challenge) layOut(p *pass) {
	h := challengePass{cannonPass{p, &c.Cannon, 1 + 2*p.Game.World().Scene().Cannon.Speed, p.Game.Prospects()}} // the slider wants a finer touch
	h.hintMark()
	h.field()
	if h.Game.Attempt().Armed() && !h.lowCard() || h.Game.Replaying() {
		h.readOutAim(h.goalsHeadline())
	}
	h.challengeCard()
	h.counters()
}

// challengeCard lays out the brief and the goals.
func (h challengePass) challengeCard() {
	attempt := h.Game.Attempt()
	place := h.card
	if h.lowCard() {
		place = h.footCard
	}
	place("challenge", challengeWidth, func(p *ui.Panel) {
		h.challengeTitle(p)
		if attempt.Verdict != session.Undecided {
			h.verdict(p, attempt)
			return
		}
		if brief := briefOf(attempt); brief != "" && (attempt.Shots == 0 || !attempt.Scored() || !p.Cramped()) {
			p.Paragraph(ui.Body, ui.Ink, brief)
		}
		if attempt.Shots > 0 || !h.lowCard() {
			goalRows(p, attempt.Goals)
		}
		h.scoreRow(p, attempt)
		h.helpRows(p, attempt)
		if attempt.Armed() {
			h.hintRows(p, attempt.Shots, 1)
		}
		if !attempt.Scored() || !p.Cramped() || attempt.Shots == 0 {
			shotRow(p, attempt)
		}
		h.rivalRow(p)
		h.attemptButtons(p, attempt)
	})
}

func (h challengePass) challengeTitle(p *ui.Panel) {
	row, title := p.Row(18), cmp.Or(h.Game.World().Scene().Title, filepath.Base(h.File.Name))
	if h.Level.Name != "" {
		var best ui.Rect
		row, best = row.Cut(48)
		title = h.Level.caption()
		stars(p.Context, best.Centre(), 7, h.Level.Stars)
	}
	p.Fit(ui.Point{X: row.X, Y: row.Centre().Y}, ui.AlignLeft, ui.Figure, ui.Accent, title, row.W)
}

func briefOf(attempt session.Attempt) string {
	switch {
	case attempt.NextHint > 1:
		return fmt.Sprintf("Watch one way to do it. The next shot is in %.0f s.", attempt.NextHint)
	case attempt.Hinting:
		return "Watch one way to do it."
	default:
		return attempt.Rules.Brief
	}
}

func goalRows(p *ui.Panel, goals []goal.Standing) {
	left := slices.DeleteFunc(slices.Clone(goals), func(g goal.Standing) bool { return g.Met })
	if len(goals) > 1 && !slices.ContainsFunc(goals, func(g goal.Standing) bool { return g.Kind != file.Crush }) {
		p.Fact("Crushed", fmt.Sprintf("%d / %d", len(goals)-len(left), len(goals)))
		return
	}
	if len(goals) > listedGoals {
		p.Fact("Goals met", fmt.Sprintf("%d / %d", len(goals)-len(left), len(goals)))
		goals = left[:min(len(left), listedGoals-1)]
	}
	for _, g := range goals {
		const indent, leading = 20, 16
		lines := p.Wrap(ui.Strong, p.Shorten(ui.Strong, goal.Describe(g.Goal), 1.7*challengeWidth), p.Width()-indent)
		row, ink := p.Strip(leading*float64(len(lines))-2), ui.Muted
		box := ui.Point{X: row.X + 7, Y: row.Y + 7}
		switch {
		case g.Met:
			ink = ui.Good
			p.Disc(box, 7, ink)
			foot := ui.Point{X: box.X - 1, Y: box.Y + 2.5}
			p.Line(foot, ui.Point{X: box.X - 3.5, Y: box.Y}, 1.8, ui.Night)
			p.Line(foot, ui.Point{X: box.X + 3.5, Y: box.Y - 2.5}, 1.8, ui.Night)
		case g.Due:
			ink = ui.Ink
			p.Ring(box, 7, 2, ui.Accent)
		default:
			p.Ring(box, 7, 1, ink)
		}
		for i, line := range lines {
			p.Text(ui.Point{X: row.X + indent, Y: box.Y + leading*float64(i)}, ui.AlignLeft, ui.Strong, ink, line)
		}
	}
}

// shotRow shows the shots that are left, and the par.
func shotRow(p *ui.Panel, attempt session.Attempt) {
	row, limit := p.Row(18), attempt.Rules.Limit()
	left := ui.Point{X: row.X, Y: row.Centre().Y}
	p.Text(ui.Point{X: row.X + row.W, Y: left.Y}, ui.AlignRight, ui.Body, ui.Muted, fmt.Sprintf("Par %d", attempt.Rules.Par))
	switch {
	case limit == 0:
		p.Text(left, ui.AlignLeft, ui.Body, ui.Muted, Shots(attempt.Shots)+" fired")
	case limit > drawnShots:
		p.Text(left, ui.AlignLeft, ui.Body, ui.Muted, Shots(limit-attempt.Shots)+" left")
	default:
		first := row.X + 12 + p.Fit(left, ui.AlignLeft, ui.Body, ui.Muted, "Shots", 42)
		for i := range limit {
			if at := (ui.Point{X: first + 13*float64(i), Y: left.Y}); i < limit-attempt.Shots {
				p.Disc(at, 5, ui.Ink)
			} else {
				p.Ring(at, 5, 1, ui.Muted)
			}
		}
	}
}

// Shots is a count with its noun.
func Shots(count int) string {
	if count == 1 {
		return "1 shot"
	}
	return fmt.Sprintf("%d shots", count)
}
