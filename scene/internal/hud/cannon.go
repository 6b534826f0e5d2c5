package hud

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Cannon is the screen for firing a cannon. Until action.ShowMore it has only the modes, the side view and a line of words.
type Cannon struct {
	Tabs
	Sling *Sling // nil unless one is drawn back

	windYaw float64 // radians: where the wind blows to, kept through a calm
}

// Sling is a drag that sets the angle and the speed. Its ends are fractions of the picture.
type Sling struct{ From, To ui.Point }

// cannonPass is a pass over that screen.
type cannonPass struct {
	*pass
	*Cannon
	fastest float64 // m/s at the end of the speed's slider
	goals   []session.Prospect
}

func (c *Cannon) layOut(p *pass) {
	h := cannonPass{pass: p, Cannon: c, fastest: 60}
	h.field()
	h.readOutAim(h.aimHeadline())
	h.blocksDown("Blocks down")
	h.counters()
	h.welcome()
}

// field lays out what a challenge has too: what lies over the world, the panel, the toolbar and the trigger.
func (h cannonPass) field() {
	h.captions(nil)
	h.sling()
	if h.On(action.ShowMore) {
		h.sidePanel(&h.Tabs, []string{"Aim", "World", "View", "Scenes"}, h.aimTab, h.worldTab, h.viewTab, h.scenesTab)
	} else {
		h.ShowFirstTab()
		h.sidePanel(&h.Tabs, nil, h.calmRows)
	}
	h.toolbar(h.calmTools())
	h.trigger()
	if room, found := h.corner(sideViewHeight); found && h.Game.Aids().Arc >= 1 && !h.Game.Replaying() {
		h.sideView(room.Fit(sideViewHeight))
	}
}

// modeChoice adds the modes that the game allows: a list or, on a phone, their numbers under the name of the chosen one.
func (h cannonPass) modeChoice(p *ui.Panel) {
	var allowed []tool
	var chosen tool
	for _, each := range session.Modes {
		if each.Mode == h.Game.World().Settings().Mode {
			chosen = tool{each.Label, each.Action}
		}
		if h.Game.Permits(func(s *sim.Settings) { s.Mode = each.Mode }) {
			allowed = append(allowed, tool{each.Label, each.Action})
		}
	}
	if !p.Cramped() {
		for _, each := range allowed {
			if p.Option(each.label, h.key(each.action), each == chosen) {
				h.ask(each.action)
			}
		}
		return
	}
	if p.Fact("Mode", chosen.label); len(allowed) > 1 {
		for i := range allowed {
			allowed[i].label = allowed[i].action.Key()
		}
		h.buttons(p, chosen.action, allowed...)
	}
}

// modeRows adds the modes, and what the chosen one leaves to the player.
func (h cannonPass) modeRows(p *ui.Panel) {
	h.modeChoice(p)
	now := h.Game.World().Settings()
	inputs := file.InputsOf(now.Mode)
	if inputs != (file.Inputs{}) && !p.Cramped() {
		p.Row(0)
	}
	if inputs.Angle {
		h.setting(p, ui.Number{Label: "Angle", Unit: "°", Value: mgl64.RadToDeg(now.Angle), Max: 90, Decimals: 1},
			func(s *sim.Settings, degrees float64) { s.Angle = mgl64.DegToRad(degrees) }, action.Flatter.Key(), action.Steeper.Key())
	}
	if inputs.Speed {
		h.setting(p, ui.Number{Label: "Speed", Unit: "m/s", Value: now.Speed, Min: 1, Max: h.fastest, Decimals: 1},
			func(s *sim.Settings, speed float64) { s.Speed = speed }, action.Slower.Key(), action.Faster.Key())
	}
	h.arcChoice(p)
}

func (h cannonPass) aimTab(p *ui.Panel) {
	h.modeRows(p)
	p.Row(0)
	h.shellRows(p)
	h.toggle(p, "Lock the aim", action.LockAim)
	if tally := h.Game.World().Tally(); h.Game.Aids().Ghosts && tally.Blocks+tally.Breakable > 0 {
		h.toggle(p, "Ghosts of the outcome", action.Foresee)
	}
	if h.On(action.Bank) || p.Input.Touch { // with a mouse it is switched on by its key, with the pointer on a face
		h.toggle(p, "Bank shot", action.Bank)
	}
	h.options(p, tool{"Challenges", action.Challenges})
}

// sling paints the band from where the drag began, and the launch that it gives.
func (h cannonPass) sling() {
	if h.Sling == nil {
		return
	}
	c, now := h.UI, h.Game.World().Settings()
	from := ui.Point{X: h.Sling.From.X * c.Screen.W, Y: h.Sling.From.Y * c.Screen.H}
	to := ui.Point{X: h.Sling.To.X * c.Screen.W, Y: h.Sling.To.Y * c.Screen.H}
	c.Line(from, to, 6, ui.Fade(ui.Night, 0.6))
	c.Line(from, to, 3, ui.Accent)
	c.Ring(from, 9, 2, ui.Ink)
	c.Disc(to, 7, ui.Accent)
	c.Tag(ui.Point{X: to.X, Y: to.Y - 22}, ui.Accent, launchOf(now.Angle, now.Speed))
}

// welcome tells a newcomer what to do. Clicks go through it.
func (h cannonPass) welcome() {
	if !h.Newcomer || h.File.Fault != nil || h.UI.Notifying() {
		return
	}
	advice := h.say("Point at a target, and click to fire", "Tap or drag to aim, then press Fire")
	room, width := h.noticeRoom(), h.UI.Measure(ui.Title, advice)+36
	pill := ui.Rect{X: room.Centre().X - width/2, Y: room.Y, W: width, H: 36}
	h.UI.Fill(pill, pill.H/2, ui.Accent)
	h.UI.Text(pill.Centre(), ui.AlignCentre, ui.Title, ui.Night, advice)
}
