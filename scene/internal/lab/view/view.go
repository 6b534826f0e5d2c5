// Package view shows a lab on the HUD: the instruments that lie over the picture, and the notebook.
// Like the rest of the HUD it only reads the game, and asks for changes.
package view

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// View is what outlives a pass. Its zero value is a lab as it first opens.
type View struct {
	grip       grip
	arrowScale float64 // points for each m/s of the launch's arrow
	tape       tape
	hovered    reading
	pinned     reading
	notebook   notebookState

	free      ui.Rect    // of cards
	stage     ui.Rect    // the part of that which the shots are to fill
	screen    ui.Rect    // that the stage is of
	low, high mgl64.Vec3 // the box round what is drawn, in the world
}

// Subject is what a pass is about.
type Subject struct {
	UI        *ui.Context
	Game      *session.View
	Camera    camera.Camera
	Captions  []scenegraph.Caption
	Targeting bool // the teacher is writing a question about the target
	Ask       func(action.Request)
}

// Pass is one pass of the HUD. Call Field before the panels, Notebook among them, and Point after them.
type Pass struct {
	*View
	Subject
	plane

	bench    *lab.Bench
	settings sim.Settings
	aimed    aim.Aim
	next     *lab.Shot
	labels   []label
	kept     []ui.Rect // clear of labels
	hidden   bool      // nothing may tell of the next shot
	show     file.Instruments
}

// Begin starts a pass.
func (v *View) Begin(subject Subject) *Pass {
	world, bench := subject.Game.World(), subject.Game.Bench()
	for _, each := range [...]*reading{&v.hovered, &v.pinned} {
		if !bench.Has(each.shot) {
			*each = reading{}
		}
	}
	aimed := world.Aim()
	if aimed.Status == aim.Blocked && lab.MeetsShell(aimed) {
		aimed.Status = aim.OnTarget
	}
	return &Pass{
		View: v, Subject: subject, plane: newPlane(subject.UI, subject.Camera, lab.Origin(world), scenegraph.LabIsDark(world.Settings().World.Gravity)),
		hidden: subject.Game.AnswersHidden(), show: world.Settings().Lab.Show,
		bench: bench, settings: world.Settings(), aimed: aimed, next: bench.Next(world),
	}
}

// Restart puts away what belonged to another scene.
func (v *View) Restart() { v.grip, v.tape = grip{}, tape{} }

// Field draws what lies in the world.
func (p *Pass) Field() {
	rulerPass{p}.drawRuler()
	if p.showsReach() {
		rulerPass{p}.drawReach()
	}
	p.drawSight()
	if !p.hidden {
		p.drawNext()
	}
	p.sayCaptions()
	p.drawTarget()
	p.drawGuess()
	trailsPass{p}.drawTrails()
	p.drawLaunch()
	p.drawProbe()
	arrowsPass{p}.drawArrows()
	p.drawTape()
	p.drawLabels(p.drawReadout())
	p.measureBox()
}

// showsTarget keeps the target out of a lesson, a question or a challenge that has no use for it.
func (p *Pass) showsTarget() bool {
	if sitting := p.Game.Sitting(); sitting != nil {
		return sitting.Question() != nil && sitting.Question().Ask == file.AskHit
	}
	return p.settings.Mode != cannon.Fixed || p.Game.Attempt().Rules == nil && (p.settings.Lab.Lesson == "" || p.Targeting)
}

func (p *Pass) showsReach() bool { return p.show.Reach && !p.hidden }

func (p *Pass) change(edit func(*sim.Settings)) {
	settings := p.settings
	edit(&settings)
	p.Ask(action.Set{Settings: settings})
}

// The colours of the shots, which show on a pale sky and on a dark card alike.
var shotInks = [...]color.NRGBA{
	{0xf0, 0x44, 0x4c, 0xff}, {0x2f, 0x7d, 0xf6, 0xff}, {0xf5, 0x86, 0x0f, 0xff}, {0xa0, 0x5c, 0xf0, 0xff},
	{0x0f, 0xa8, 0xa8, 0xff}, {0xea, 0x4c, 0xb0, 0xff}, {0x8c, 0xa0, 0x00, 0xff}, {0xb0, 0x7a, 0x3c, 0xff},
}

func inkOf(shot *lab.Shot) color.NRGBA {
	if shot.Number == 0 {
		return ui.Muted
	}
	return shotInks[(shot.Number-1)%len(shotInks)]
}
