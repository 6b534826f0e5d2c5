package scenegraph

import (
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	nearestTracer = 0.002 // s: before this a bullet is under the eye, and its line would fill the picture
	tracerLinger  = 0.55  // s
)

// rifleLook is a rifle seen from behind it: only its tracers and their dust.
type rifleLook struct{}

// Rifle returns the look of a rifle.
func Rifle() Gun { return rifleLook{} }

func (rifleLook) fired(*Graph, session.Fired)    {}
func (rifleLook) update(*Graph, float64, Player) {}

func (rifleLook) struck(g *Graph, e session.Struck) {
	contact := e.Contact
	g.effects.dust(contact.Point, contact.Normal, 0.12+contact.Point.Sub(g.world.Pivot()).Len()/1500, e.Time)
}

// draw shows each bullet's path, and a glow on it while it flies.
func (rifleLook) draw(g *Graph) {
	for _, track := range g.world.Tracks() {
		age := g.time - track.Fired
		if fade := 1 - max(age-track.Duration(), 0)/tracerLinger; fade > 0 {
			drawTrack(g, track, nearestTracer, 4, ui.Fade(ui.Warn, 0.9*fade))
		}
		if age > nearestTracer && age < track.Duration() {
			at := track.At(age).Position
			span := g.moment.Camera.Span(at)
			g.canvas.puff(at, 0.012*span, ui.Fade(ui.Warn, 0.6))
			g.canvas.puff(at, 0.006*span, rgb(0xfff6d8))
		}
	}
}
