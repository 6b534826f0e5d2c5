// Package scenegraph is the g3n scene graph that shows a session. It listens to
// the session's events and keeps the animations, which never feed back.
package scenegraph

import (
	"image/color"
	"math"

	"github.com/g3n/engine/core"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// Options is what the player has chosen to see.
type Options struct {
	Arc, Trails   bool
	Crosshair     bool    // the cursor has a crosshair instead of a ring
	AlignedCursor bool    // the cursor stands along the surface's normal, not upright
	VacuumArc     bool    // the same launch with no air
	Arrows        bool    // velocity, with its components
	Probe         bool    // a marker on the last flight
	ProbeTime     float64 // s along that flight
}

// DefaultOptions is what a new player sees.
var DefaultOptions = Options{Arc: true, Trails: true, AlignedCursor: true, VacuumArc: true}

// Moment says when a picture is taken, and from where.
type Moment struct {
	Options
	Camera camera.Camera
	Height int  // of the picture, in pixels
	Calm   bool // nothing flashes or flies about for show
}

// Player is what the player is doing.
type Player struct {
	Lively   bool // anything, so the cursor bobs
	Steering bool // moving the pointer, so the arc is wanted
}

// Caption is text that belongs at a point of the world.
type Caption struct {
	At   mgl64.Vec3
	Text string
	Ink  color.NRGBA
	Loud bool // it is news, and is set large
}

// Gun is the look of what the player fires with.
type Gun interface {
	fired(*Graph, session.Fired)
	struck(*Graph, session.Struck)
	update(g *Graph, seconds float64, player Player)
	draw(*Graph)
}

// Graph is everything in the world's picture:
//
//	root → daylight: the sky, and the lights
//	     → draw list: an instanced graphic for each mesh and material
//	     → cannon: base → yaw axis → pitch axis → barrel, whose parts are items of those
type Graph struct {
	Captions []Caption

	root     *core.Node
	daylight daylight
	list     *drawList
	cannon   *cannonModel

	session  *session.View
	world    session.World
	gun      Gun
	bodies   bodies
	effects  effects
	ghosts   ghosts
	workshop workshop

	moment Moment
	time   float64 // the sandbox's, at the picture
}

// New returns the graph of a session. Call Show before anything else.
func New(game *session.View) *Graph {
	g := &Graph{root: core.NewNode(), daylight: newDaylight(), list: newDrawList(), session: game}
	g.cannon = newCannonModel(g.list)
	g.root.Add(g.daylight.Node).Add(g.list.Node).Add(g.cannon.base)
	return g
}

// Root is the node to draw.
func (g *Graph) Root() core.INode { return g.root }

// Show dresses a sandbox that is at its start.
func (g *Graph) Show(world session.World, gun Gun) {
	g.world, g.gun, g.effects, g.workshop = world, gun, effects{}, workshop{}
	g.ghosts = ghosts{}
	g.daylight.visit(0)
	g.bodies.dress(world.Scene())
	g.bodies.follow(world)
	g.cannon.fit(world.Scene())
}

// Notice starts the animations of an event.
func (g *Graph) Notice(event session.Event) {
	switch e := event.(type) {
	case session.Fired:
		g.ghosts.arrived = false
		g.gun.fired(g, e)
	case session.Struck:
		g.ghosts.arrived = true
		if e.Sank {
			g.effects.splash(e.Contact.Point, (0.25+4*g.bodies.file.Shell.Radius)*math.Tanh(e.Speed/8), e.Time)
			return
		}
		g.gun.struck(g, e)
		g.bodies.wear.strike(g.world, &g.list.meshes, e)
		g.effects.lastAtLeast(e.Time + flashTime)
		if e.Score != nil {
			g.effects.praise(e)
		}
	case session.Broke:
		g.effects.shatter(e, g.world.Entity(e.Entity).Collider, g.bodies.floors.below(e.At))
	case session.Blasted:
		g.bodies.follow(g.world) // its fires burn in its crater
		if g.effects.explosion(e, &g.bodies.floors); g.world.Tally().Blocks > 0 {
			g.effects.collapseUntil(e.Time + afterHit)
		}
	case session.Split:
		g.effects.burst(e.At, e.Time)
	case session.Rewound:
		g.effects = effects{}
	case session.Branched:
		g.bodies.wear.forget(e.Time)
	case session.Tumbled:
		g.effects.rubble(e, g.bodies.floors.wet(e.At))
	case session.GoalMet:
		g.effects.lastAtLeast(e.Time + cheerTime)
	}
}

// Update carries the animations on by some real seconds.
func (g *Graph) Update(seconds float64, player Player) {
	g.time = g.session.Time()
	g.effects.expire(g.time)
	g.ghosts.update(g.session, seconds)
	g.gun.update(g, seconds, player)
}

// Compose fills the graph and the captions with the session's present. It moves nothing on,
// so the same moment gives the same picture.
func (g *Graph) Compose(moment Moment) {
	g.bodies.follow(g.world)
	g.begin(moment)
	g.time = g.session.Time()
	g.ghosts.draw(g)
	g.drawStill()
	g.bodies.drawMoving(g)
	g.drawJoints()
	g.drawGoals()
	g.effects.draw(g)
	g.gun.draw(g)
}

func (g *Graph) begin(moment Moment) {
	g.moment, g.Captions = moment, g.Captions[:0]
	g.list.begin(moment.Camera, g.time)
	g.ghosts.fated = g.ghosts.fated[:0]
	g.daylight.fit(g.bodies.floors.lands)
	g.daylight.flash.SetIntensity(0)
}

// Animating reports whether the picture changes as the sandbox's time passes,
// even if no body moves.
func (g *Graph) Animating() bool { return g.time < g.effects.until }

// GhostsAnimating reports whether the ghosts are on the move, which they are in a paused world too.
func (g *Graph) GhostsAnimating() bool { return g.ghosts.busy }

// Land is the height of the terrain over or under a point, or far below the world if there is none.
func (g *Graph) Land(point mgl64.Vec3) float64 { return g.bodies.floors.land(point) }

func (g *Graph) caption(at mgl64.Vec3, ink color.NRGBA, text string) {
	g.Captions = append(g.Captions, Caption{At: at, Text: text, Ink: ink})
}
