package app

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/duel"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// duelMode is two cannons. The camera stands behind whoever aims, and goes with each shot to the other fort.
type duelMode struct {
	*cannonMode
	card   *hud.Duel
	viewer int // the side of the person who last aimed
	shown  int // the last turn for which the camera has gone behind its cannon
}

func newDuelMode(base firing) *duelMode {
	card := &hud.Duel{}
	return &duelMode{cannonMode: newCannonMode(base, &card.Cannon), card: card}
}

func (m *duelMode) keys() action.Context { return action.Duelling }
func (m *duelMode) screen() hud.Screen   { return m.card }
func (m *duelMode) gun() scenegraph.Gun  { return scenegraph.Duel() }
func (m *duelMode) aimAfresh()           {} // each turn has its own
func (m *duelMode) rig() camera.Rig      { return m.behind() }

func (m *duelMode) animating() bool {
	orbit, is := m.app.eye.rig.(*camera.Orbit)
	return m.firing.animating() || m.app.session.Playing() || is && orbit.Gliding()
}

// behind looks over the viewer's fort at the other. On a narrow screen it looks along the line of fire.
func (m *duelMode) behind() *camera.Orbit {
	bases := file.Bases(m.app.session.World().Scene())
	own, way := bases[m.viewer], bases[1-m.viewer].Sub(bases[m.viewer])
	yaw, _ := camera.Heading(way)
	wide := mgl64.Clamp(m.app.display.aspect()-0.6, 0, 1)
	target := own.Add(way.Mul(0.42 - 0.05*wide)).Add(camera.Up.Mul(4 * wide))
	return camera.NewOrbit(target, yaw+0.12+0.43*wide, 0.34-0.16*wide, 0.6*way.Len()+21)
}

// upon looks at a side's fort, from the viewer's side of the field.
func (m *duelMode) upon(side int) *camera.Orbit {
	world := m.app.session.World()
	centre, garrison := mgl64.Vec3{}, file.Garrisons(world.Scene())[side]
	for _, id := range garrison {
		centre = centre.Add(world.Entity(id).Position.Mul(1 / float64(len(garrison))))
	}
	yaw, _ := camera.Heading(duel.Toward(world.Scene(), m.viewer))
	if yaw += math.Pi/2 - 0.45; side == m.viewer {
		yaw += 0.6
	}
	return camera.NewOrbit(centre.Add(file.Bases(world.Scene())[side]).Mul(0.5), yaw, 0.45, 35)
}

func (m *duelMode) glide(to *camera.Orbit, seconds float64) {
	if orbit, is := m.app.eye.rig.(*camera.Orbit); is {
		if orbit.GlideTo(to, seconds); m.app.eye.calm {
			orbit.Ease(seconds)
		}
	}
}

func (m *duelMode) advance(seconds float64) {
	m.firing.advance(seconds)
	if match := m.app.session.Duel(); match.Armed() && m.shown != len(match.Turns) {
		m.viewer, m.shown = match.Side(), len(match.Turns)
		m.glide(m.behind(), 1.2)
	}
}

func (m *duelMode) notice(event session.Event) action.Request {
	a := m.app
	switch e := event.(type) {
	case session.Started:
		m.sling, m.viewer, m.shown = nil, 0, -1
	case session.Fired:
		match := a.session.Duel()
		if match.Players[m.viewer] != duel.Human && slices.Contains(match.Players[:], duel.Human) {
			m.viewer = 1 - m.viewer
		}
		m.glide(m.upon(len(match.Turns)%2), 3) // about as long as a flight
		a.report(duels{a}.keep())
	case session.DuelEnded:
		if e.Winner > 0 { // to the loser's ruins
			m.glide(m.upon(2-e.Winner), 1.5)
		}
		a.report(duels{a}.ended(e))
	}
	return nil
}

func (m *duelMode) do(asked action.Request) (bool, error) {
	if open, is := asked.(action.Open); is && (duels{m.app}).follow(open.Name) {
		return true, nil
	}
	s := m.app.session
	switch match := s.Duel(); {
	case asked == action.NextShell && match.Armed():
		next := s.World().Settings()
		next.Load(match.Stock[match.Side()].From(next.Loaded() + 1))
		return s.Do(action.Set{Settings: next})
	case asked == action.Rematch:
		return true, session.RefereeOf(s).Resume(session.NewMatch(match.Players))
	}
	return s.Do(asked)
}

// point lets a finger tap to aim and drag to set the launch. Only the Fire button fires for it.
func (m *duelMode) point(e Event, free bool) {
	switch a, held := m.app, m.sling; {
	case !a.session.Duel().Armed():
		m.sling, m.panels.Sling = nil, nil
	case !a.display.Touch:
		m.cannonMode.point(e, free)
	case held != nil:
		if m.pull(e); !a.mouse.down && !held.drawn {
			m.aim(true)
		}
	case e.click() && free:
		m.sling = &sling{from: a.mouse.at, before: a.session.World().Settings()}
	}
}
