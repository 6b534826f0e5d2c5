package hud

import (
	"fmt"
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/cannon/rifle"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

var (
	weapons = rifle.Weapons()
	zeroes  = []float64{0, 75, 150, 300} // m; 0 is the weapon's own
)

// Rifle is the screen of a range.
type Rifle struct {
	Tabs
	Scope float64 // its magnification; 0 while it is lowered

	chart chart
}

type riflePass struct {
	*pass
	*Rifle
}

func (r *Rifle) layOut(p *pass) {
	h := riflePass{p, r}
	shot, _ := h.Game.World().Rifle()
	h.sights()
	if r.Scope > 0 {
		h.scopedCaptions()
	} else {
		h.captions(nil)
	}
	h.rifleSidePanel()
	h.toolbar(append([]tool{{"Trial", action.Trial}}, h.plainTools()...))
	h.trigger()
	h.rangeReadout(shot)
	if h.On(action.ShowChart) && r.Scope == 0 {
		h.card("chart", chartWidth, func(p *ui.Panel) { r.chart.layOut(p, shot, h.Game.World().Settings().Range.Zero) })
	}
	h.blocksDown("Targets down")
	h.counters()
}

func (r *Rifle) layOutPhoto(p *pass) { riflePass{p, r}.sights() }

func (h riflePass) rifleSidePanel() {
	view := func(p *ui.Panel) { h.soundRows(p); h.accessRows(p) }
	h.sidePanel(&h.Tabs, []string{"Rifle", "View", "Scenes"}, h.rifleTab, view, h.scenesTab)
}

func (h riflePass) rifleTab(p *ui.Panel) {
	shot, _ := h.Game.World().Rifle()
	chosen := shot.Weapon()
	for _, weapon := range weapons {
		hint := fmt.Sprintf("%.0f m/s", weapon.Speed)
		if weapon.Assumed&rifle.Speed != 0 {
			hint = "*" + hint
		}
		if p.Option(weapon.Title, hint, weapon.Name == chosen.Name) {
			h.change(func(s *sim.Settings) { s.Range.Weapon = weapon.Name })
		}
	}
	note := "* assumed figure"
	if chosen.AssumedNote() != "" {
		note = "* " + chosen.Title + ": " + chosen.AssumedNote()
	}
	p.Paragraph(ui.Small, ui.Muted, note)

	p.Heading("Zeroing")
	now := slices.Index(zeroes, h.Game.World().Settings().Range.Zero)
	if i, clicked := p.Choice(now, "Default", "75 m", "150 m", "300 m"); clicked {
		h.change(func(s *sim.Settings) { s.Range.Zero = zeroes[i] })
	}
	h.toggle(p, "Scope", action.Scope)
	if _, isTrial := h.Game.Round(); !isTrial {
		h.toggle(p, "Compare two rifles", action.ShowChart)
	}
}

// rangeReadout tells of the last bullet in words, and of the next in figures.
func (h riflePass) rangeReadout(shot rifle.Shot) {
	world := h.Game.World()
	tone, headline, remark := ui.Cool, "Ready", h.say("Click to fire. Z or the wheel raises the scope.", "Drag to aim. Spread two fingers for the scope.")
	if marks := world.Marks(); len(marks) > 0 {
		mark := marks[len(marks)-1]
		tone, headline = ui.Muted, "Miss"
		if slices.ContainsFunc(world.Scene().Colliders, func(c file.Collider) bool { return c.Name == mark.Collider && isTarget(&c) }) {
			tone, headline = ui.Good, "Hit"
		}
		remark = fmt.Sprintf("Struck %s at %.1f m after %.3f s, %s the crosshair", file.Mention(mark.Collider), mark.Distance, mark.Time, aboveOrBelow(mark.Height))
	}
	figures := []figure{{"Distance", noFigure}, {"Height there", noFigure}, {"Flight", noFigure}, {"Speed there", noFigure}, {"Lead", noFigure}, {"Zeroed at", noFigure}}
	if zero, zeroed := shot.Zero(); zeroed {
		figures[5].value = metres(zero)
	}
	if sighting, ok := h.Game.Sighting(); ok {
		figures[0].value = metres(sighting.Distance)
		if point := sighting.Arrival; point.Speed > 0 {
			figures[1].value, figures[2].value = height(point.Height), fmt.Sprintf("%.3f s", point.Time)
			figures[3].value = rounded(point.Speed) + " m/s"
		}
		if sighting.Lead > 0 {
			figures[4].value = fmt.Sprintf("%.2f m", sighting.Lead)
		}
	}
	h.readout(words{tone, headline, remark}, nil, figures...)
}

// isTarget tells what is there to be shot from the scenery.
func isTarget(c *file.Collider) bool {
	return c.Pattern == file.Target || c.Label != "" || c.Mass > 0 || !c.Still()
}

// height writes a height over the line of sight in the unit that suits it.
func height(metres float64) string {
	if math.Abs(metres) < 1 {
		return rounded(100*metres) + " cm"
	}
	return fmt.Sprintf("%.2f m", metres)
}

func aboveOrBelow(metres float64) string {
	if metres < 0 {
		return height(-metres) + " below"
	}
	return height(metres) + " above"
}
