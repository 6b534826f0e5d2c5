package view

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// dottedTrails is how many of the last trails have dots and a label. Older ones are faint lines.
const dottedTrails = len(shotInks)

func (p *Pass) drawNext() {
	points := make([]mgl64.Vec3, len(p.next.Path))
	for i, sample := range p.next.Path {
		points[i] = sample.Position
	}
	ink, inked := p.faint(dashed), 0.5
	if p.aimed.Status == aim.OutOfReach || p.aimed.Status == aim.Blocked {
		ink, inked = ui.Bad, 0.05 // dots
	}
	p.dashes(points, 2, inked, ink)
}

// drawSight draws the straight line that the shell would follow without gravity. It is always there while something is held.
func (p *Pass) drawSight() {
	if p.sighting() {
		from := p.next.Path[0]
		p.line(from.Position, from.Position.Add(from.Velocity.Normalize().Mul(p.UI.Screen.W/p.metre)), 1.5, p.faint(guide))
	}
}

func (p *Pass) sighting() bool { return p.show.Sight || len(lab.Held(p.Game.World())) > 0 }

// trailsPass is the part of a pass that draws the shots that have been fired.
type trailsPass struct{ *Pass }

func (p trailsPass) drawTrails() {
	trails, interval := p.bench.Trails(), p.bench.DotInterval()
	for i, shot := range trails {
		selected := shot == p.bench.Selected
		if i < len(trails)-dottedTrails && !selected {
			p.drawTrail(shot, 1.5, ui.Fade(inkOf(shot), 0.45))
			continue
		}
		if selected {
			p.drawFalls(shot, interval)
		}
		p.drawDottedTrail(shot, interval, selected)
		if !shot.Flying() {
			p.labelEnd(shot)
		}
	}
	for _, shot := range trails {
		if shot.Flying() {
			p.dot(shot.At(shot.Age).Position, max(8, shot.Settings.Radius*p.metre), inkOf(shot), ui.Night)
		}
	}
}

func (p trailsPass) drawDottedTrail(shot *lab.Shot, interval float64, selected bool) {
	ink, width := inkOf(shot), 2.5
	if selected {
		width = 3.5
	}
	p.drawTrail(shot, width, ink)
	for sample := range shot.Every(interval) {
		p.dot(sample.Position, width, ui.Ink, ink)
	}
	if apex := shot.Apex; apex.Time > 1e-6 && apex.Time < min(shot.Age, shot.Duration-1e-6) {
		p.dot(apex.Position, width+1, ui.Night, ink)
		if at, ok := p.seen(apex.Position); ok && len(p.bench.Shots) > 1 { // so that its colour is not all that names it
			badge(p.UI, shifted(at, 0, -19), shot)
		}
	}
}

// drawTrail also draws the shadow of a trail that a crosswind bends out of the plane.
func (p trailsPass) drawTrail(shot *lab.Shot, width float64, ink color.NRGBA) {
	from := shot.Path[0].Position
	for sample := range shot.Flown() {
		if shot.Drifts() {
			p.line(foot(from), foot(sample.Position), 1.5, ui.Fade(ink, 0.5))
		}
		p.line(from, sample.Position, width, ink)
		from = sample.Position
	}
}

// drawFalls shows, at each dot, that a shot has fallen as far as what was let go with it.
func (p trailsPass) drawFalls(shot *lab.Shot, interval float64) {
	start, vacuum := shot.Path[0], flight.Model{Gravity: shot.Settings.World.Gravity}
	var dropped *lab.Shot
	if i := slices.Index(p.bench.Shots, shot) + 1; i < len(p.bench.Shots) && p.bench.Shots[i].Speed == 0 {
		dropped = p.bench.Shots[i]
	}
	released := func(time, radius float64) {
		for _, hung := range shot.Released {
			if at := vacuum.At(flight.State{Position: hung}, time).Position; at.Y() > 0 && at.Sub(hung).Len()*p.metre > 12 {
				p.dot(at, radius, ui.Ink, ui.Night)
			}
		}
	}
	for sample := range shot.Every(interval) {
		if dropped != nil && sample.Time <= dropped.Age {
			p.line(dropped.At(sample.Time).Position, sample.Position, 1, p.faint(guide))
		}
		if p.sighting() {
			p.line(start.Position.Add(start.Velocity.Mul(sample.Time)), sample.Position, 1, p.faint(guide))
		}
		released(sample.Time, 3)
	}
	if !shot.Flying() {
		released(shot.Duration, 7)
	}
}

// labelEnd hangs a landing's label under the ruler, and puts that of a hit in the air beside it.
func (p trailsPass) labelEnd(shot *lab.Shot) {
	end := shot.End().Position
	at, ok := p.seen(end)
	if ok && shot.Leaves {
		p.labels = append(p.labels, label{anchor: at, side: leftOf, text: leaves, ink: ui.Warn, shot: shot})
	}
	if !ok || shot.Struck == "" {
		return
	}
	p.dot(end, 5, inkOf(shot), ui.Night)
	time := digits(shot.Duration, 2)
	l := label{anchor: at, side: below, drop: rulerHeight - 10, text: fmt.Sprintf("%s m in %s s", digits(shot.Range(), 2), time), ink: ui.Ink, shot: shot}
	if shot.Speed == 0 {
		l.text = fmt.Sprintf("dropped, %s s", time)
	}
	if end.Y() > 1e-3 {
		l.anchor, l.side, l.drop, l.text = shifted(at, 10, 0), rightOf, 0, fmt.Sprintf("hits %s at %s s", p.UI.Shorten(ui.Large, shot.Struck, 200), time)
	}
	if shot == p.bench.Selected && !p.UI.Cramped() {
		l.text += ", " + fmt.Sprintf("%s m/s at %s°", digits(shot.LandingSpeed(), 2), digits(shot.LandingAngle(), 1))
	}
	p.labels = append(p.labels, l)
}

func (p *Pass) drawTarget() {
	hitRadius := 0.3 // m
	if asked := p.Game.Sitting().Question(); asked != nil {
		hitRadius = asked.Tolerance
	}
	target := lab.Target(p.settings)
	at, ok := p.seen(target)
	if !ok || !p.showsTarget() {
		return
	}
	p.line(target, foot(target), 1.5, p.faint(guide))
	p.UI.Disc(at, 16.5, ui.Night)
	for i, ink := range [...]color.NRGBA{ui.Bad, ui.Ink, ui.Bad, ui.Ink} {
		p.UI.Disc(at, 15-4*float64(i), ink)
	}
	text := lab.Figure(target.X()) + " m"
	if target.Y() > 0 {
		text += ", " + lab.Figure(target.Y()) + " m up"
	}
	switch shot, anchor := p.bench.Selected, shifted(at, 0, -10); {
	case p.aimed.Status == aim.OutOfReach:
		p.say(anchor, above, ui.Bad, text+": out of reach")
	case p.aimed.Status == aim.Blocked:
		p.say(anchor, above, ui.Warn, text+": blocked")
	case shot != nil && shot.Miss(target) <= hitRadius:
		p.say(anchor, above, ui.Good, text+": hit!")
	case p.settings.Mode != cannon.Fixed || p.hidden || p.near(targetHandle{}):
		p.say(anchor, above, ui.Ink, text)
	}
}
