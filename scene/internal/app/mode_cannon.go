package app

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	slingSlack = 0.02                   // picture heights that a click may wander, and still be one
	slingPull  = 0.25                   // picture heights of a drag that give the scene's own speed
	slingPause = 600 * time.Millisecond // after which a button that is held still starts a burst
)

// cannonMode is free play with a cannon.
type cannonMode struct {
	firing
	panels *hud.Cannon
	sling  *sling // nil unless the button is down in mode 1
}

// sling is a press that may become a drag. The aim stays where it began.
type sling struct {
	from   Place
	since  time.Time
	before sim.Settings
	drawn  bool // the pointer has left the slack
}

func newCannonMode(base firing, panels *hud.Cannon) *cannonMode {
	return &cannonMode{firing: base, panels: panels}
}

func (m *cannonMode) keys() action.Context { return action.Cannon }
func (m *cannonMode) screen() hud.Screen   { return m.panels }
func (m *cannonMode) rig() camera.Rig      { return orbitRig(m.app.session.World()) }
func (m *cannonMode) gun() scenegraph.Gun  { return scenegraph.Cannon() }
func (m *cannonMode) opened()              { m.panels.ShowFirstTab() }

// notice tells a newcomer of the modes, once, at their first shot.
func (m *cannonMode) notice(event session.Event) action.Request {
	switch event.(type) {
	case session.Started:
		m.sling = nil
	case session.Fired:
		if a := m.app; !a.choices.Taught && !a.session.Borrowed() {
			a.choices.Taught = true
			if !a.display.Touch {
				a.ui.Notify(ui.Accent, "Keys 1 to 4 change how the cannon aims.")
			}
		}
	}
	return nil
}

// point fires at the press, except where the angle and the speed are the player's: there it fires at the release.
func (m *cannonMode) point(e Event, free bool) {
	a, now := m.app, m.app.session.World().Settings()
	switch m.panels.Sling = nil; {
	case m.sling != nil && now.Mode == cannon.Fixed && a.dialog == nil:
		m.pull(e)
	case e.click() && free && now.Mode == cannon.Fixed && !a.session.Replaying() && !a.session.Watching():
		m.aim(free)
		m.sling = &sling{from: a.mouse.at, since: a.platform.Now(), before: now}
	default:
		m.sling = nil
		m.firing.point(e, free)
	}
}

// pull follows the sling. The shell goes the opposite way to the drag, to whichever side. Escape gives the shot up,
// and so does letting go where the drag began.
func (m *cannonMode) pull(e Event) {
	a, s := m.app, m.sling
	across, down := (a.mouse.at.X-s.from.X)*a.display.aspect(), a.mouse.at.Y-s.from.Y
	length := math.Hypot(across, down)
	taut := length > slingSlack && e.Key.Name != "Escape"
	angle, speed := s.before.Angle, s.before.Speed
	if s.drawn = s.drawn || taut; taut {
		angle = mgl64.DegToRad(math.Round(2*mgl64.RadToDeg(math.Atan2(max(down, 0), math.Abs(across)))) / 2)
		speed = max(mgl64.Round(a.session.World().Scene().Cannon.Speed*length/slingPull, 1), 0.1)
		m.panels.Sling = &hud.Sling{From: ui.Point(s.from), To: ui.Point(a.mouse.at)}
	}
	for _, edit := range [...]func(*sim.Settings){func(to *sim.Settings) { to.Angle = angle }, func(to *sim.Settings) { to.Speed = speed }} {
		if s.drawn && a.session.Permits(edit) {
			a.report(a.session.Change(edit))
		}
	}
	switch {
	case e.Key.Name == "Escape":
	case !a.mouse.down:
		if (taut || !s.drawn) && !a.display.Touch {
			a.session.Perform(action.Fire)
		}
	case !s.drawn && a.session.Aids().Bursts && a.platform.Now().Sub(s.since) > slingPause:
		a.session.PullTrigger()
	default:
		return
	}
	m.sling, m.panels.Sling = nil, nil
}
