package hud

import (
	"cmp"
	"fmt"
	"image/color"
	"math"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// unearned is opaque, since the strokes of a star overlap.
var unearned = color.NRGBA{0x41, 0x49, 0x61, 0xff}

// verdict takes the place of the brief, so that nothing covers the replay.
func (h challengePass) verdict(p *ui.Panel, attempt session.Attempt) {
	centred := func(font ui.Font, ink color.NRGBA, text string) {
		p.Text(p.Row(18).Centre(), ui.AlignCentre, font, ink, text)
	}
	retry := tool{"Retry", action.Reset}
	switch {
	case attempt.Hinting && attempt.Verdict == session.Victory:
		p.Paragraph(ui.Body, ui.Ink, "That is one way to do it.")
		h.hintRows(p, 0, listedGoals)
		h.buttons(p, action.Reset, tool{"Your turn", action.Reset}, tool{"Watch again", action.Hint})
	case attempt.Hinting:
		p.Paragraph(ui.Body, ui.Ink, sentence("the scene's solution has not won"+cmp.Or(file.WhyLost(attempt.Solution), ". It may be older than the scene")))
		h.buttons(p, action.Reset, tool{"Your turn", action.Reset})
	case attempt.Verdict == session.Failure:
		centred(ui.Title, ui.Warn, "Out of shots")
		goalRows(p, attempt.Goals)
		h.helpRows(p, attempt)
		h.attemptButtons(p, attempt)
	default:
		earned := attempt.Stars()
		stars(p.Context, p.Row(62).Centre(), 26, earned)
		centred(ui.Title, ui.Good, "Won in "+Shots(attempt.Shots))
		if attempt.Spoiled {
			p.Paragraph(ui.Body, ui.Muted, "The solution costs the third star.")
		} else if earned < session.MostStars {
			centred(ui.Body, ui.Muted, fmt.Sprintf("Three stars take %s.", Shots(attempt.Rules.Par)))
		}
		h.scoreRow(p, attempt)
		h.rivalRow(p)
		h.shareScoreRow(p)
		onward := tool{"Next", action.NextChallenge}
		if h.Level.Name == "" {
			onward = h.choose()
		}
		h.buttons(p, onward.action, retry, tool{"Replay", action.Replay}, onward)
	}
}

// stars paints a row of three about a point, with some of them earned.
func stars(c *ui.Context, centre ui.Point, radius float64, earned int) {
	for i := range session.MostStars {
		ink := unearned
		if i < earned {
			ink = ui.Accent
		}
		star(c, ui.Point{X: centre.X + 2.25*radius*float64(i-1), Y: centre.Y}, radius, ink)
	}
}

// star is two thick outlines, one within the other, and a disc for the middle.
func star(c *ui.Context, centre ui.Point, radius float64, ink color.NRGBA) {
	corner := func(i int, size float64) ui.Point {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		size *= radius * [...]float64{1, 0.45}[i%2]
		return ui.Point{X: centre.X + size*sin, Y: centre.Y - size*cos}
	}
	for i := range 10 {
		c.Line(corner(i, 0.87), corner(i+1, 0.87), 0.26*radius, ink)
		c.Line(corner(i, 0.55), corner(i+1, 0.55), 0.26*radius, ink)
	}
	c.Disc(centre, 0.35*radius, ink)
}
