package scenegraph

import (
	"fmt"
	"math"
	"sort"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	ghostPace    = 1.6  // times as fast as the world
	ghostLeadIn  = 0.2  // s of the world's before the first block moves, at which they start
	ghostFadeIn  = 0.22 // real seconds
	ghostFadeOut = 0.14
	ghostOpacity = 0.44
	firedOpacity = 0.5 // of that, while the shell flies
)

var ghostColor = rgb(0x58c4ff)

// ghosts plays out a shot's outcome once, and then shows how it ends. One outcome
// fades away before the next comes, so a moving pointer makes nothing flicker.
type ghosts struct {
	showing
	arrived bool // the last shell has struck
	busy    bool // the next picture will differ

	fated  []bool     // by collider: it ends somewhere else
	before []sim.Pose // by collider, in the frame before the one shown
}

// showing is that of one outcome.
type showing struct {
	shown  *lookahead.Preview
	frames []lookahead.Frame // none until something moves
	state  lookahead.State
	fired  bool    // its shell is on the way
	fade   float64 // 0 to 1
	start  int     // the frame at which the first block moves, as far as has been looked
	time   float64 // s after the shot, in the ghosts' world
}

// update follows the session. The ghosts go as the shell arrives, and leave the picture to the real blocks.
func (o *ghosts) update(game *session.View, seconds float64) {
	wanted, fired := game.Outcome()
	if fired && o.arrived {
		wanted = nil
	}
	if o.shown != wanted {
		if o.fade -= seconds / ghostFadeOut; o.fade <= 0 {
			o.showing = showing{shown: wanted}
		}
	}
	if o.fired, o.busy = fired, o.shown != wanted; o.shown == nil {
		return
	}
	o.frames, o.state = o.shown.Frames()
	for o.start < len(o.frames) && calm(&o.frames[o.start]) {
		o.start++
	}
	if o.start == len(o.frames) { // nothing moves, or not yet
		o.frames = nil
		return
	}
	end, full := float64(len(o.frames)-1)*lookahead.FrameTime, 1.0
	o.time = min(max(o.time+ghostPace*seconds, float64(o.start)*lookahead.FrameTime-ghostLeadIn), end)
	if fired {
		o.time, full = end, firedOpacity
	}
	if o.shown == wanted {
		o.fade = min(o.fade+seconds/ghostFadeIn, full)
		o.busy = o.time < end || o.fade < full
	}
}

func calm(f *lookahead.Frame) bool { return len(f.Moved)+len(f.Gone)+len(f.Blasts) == 0 }

// tint marks a real block that the ghosts have left.
func (o *ghosts) tint(collider int, instance *render.Instance) {
	if collider < len(o.fated) && o.fated[collider] {
		warned := ui.Warn
		warned.A = instance.Color.A
		instance.Color = blend(instance.Color, warned, 0.7*o.fade)
	}
}

// draw must come before the real blocks, which it marks.
func (o *ghosts) draw(g *Graph) {
	frames := o.frames
	if len(frames) == 0 {
		return
	}
	whole, share := math.Modf(o.time / lookahead.FrameTime)
	from, to := &frames[int(whole)], &frames[min(int(whole)+1, len(frames)-1)]
	entities, tint := g.world.Entities(), ui.Fade(ghostColor, ghostOpacity*o.fade)
	o.before = append(o.before[:0], make([]sim.Pose, len(entities))...)
	o.fated = append(o.fated, make([]bool, len(entities))...)
	for _, pose := range from.Moved {
		o.before[pose.Collider], o.fated[pose.Collider] = pose, !o.fired
	}
	for _, id := range from.Gone {
		o.fated[id] = !o.fired
	}
	for _, pose := range to.Moved {
		if then := &o.before[pose.Collider]; then.Rotation.Dot(pose.Rotation) > 0 {
			pose.Position, pose.Rotation = between(then.Position, pose.Position, share), mgl64.QuatNlerp(then.Rotation, pose.Rotation, share)
		}
		g.list.ghost(g.list.meshes.place(figureOf(g.world, pose.Collider), pose.Position, camera.Turned(pose.Rotation), tint))
	}
	o.drawShells(g, int(whole), share)
	o.drawBlasts(g, from)
	if last := &frames[len(frames)-1]; !o.fired && o.fade > 0.5 && o.state != lookahead.Working {
		g.Captions = append(g.Captions, Caption{o.shown.Launch.End, forecast(entities, last, o.state), ghostColor, true})
	}
}

func (o *ghosts) drawShells(g *Graph, frame int, share float64) {
	frames := o.frames
	from, to := &frames[frame], &frames[min(frame+1, len(frames)-1)]
	for i := max(o.start-1, 1); i <= frame && frames[i].Shell != nil && frames[i-1].Shell != nil; i++ {
		g.list.stroke(frames[i-1].Shell.Position, frames[i].Shell.Position, 3, ui.Fade(ui.Ink, 0.9*o.fade))
	}
	ball := func(at mgl64.Vec3, scale float64) {
		radius := scale * max(g.bodies.file.Shell.Radius, leastShell*g.moment.Camera.Span(at))
		g.list.guide(sphere, place(at, camera.Upright, cube(2*radius), ui.Fade(ghostColor, o.fade)))
	}
	if from.Shell != nil && to.Shell != nil {
		ball(between(from.Shell.Position, to.Shell.Position, share), 1)
	}
	for _, each := range from.Others {
		ball(each.Position, sim.BombletScale)
	}
}

// drawBlasts swells a bubble for each as it comes. It leaves the contours of the craters, and the kegs numbered in their order.
func (o *ghosts) drawBlasts(g *Graph, now *lookahead.Frame) {
	const swellTime, mostNumbered = 0.6, 12 // s, and kegs
	p, kegs := g.list, 0
	for i, blast := range now.Blasts {
		first := sort.Search(len(o.frames), func(f int) bool { return len(o.frames[f].Blasts) > i })
		if spent := (o.time - float64(first)*lookahead.FrameTime) / swellTime; spent < 1 && first < len(o.frames)-1 && o.busy {
			p.mark(sphere, place(blast.At, camera.Upright, cube(blast.Radius*math.Sqrt(spent+0.02)), ui.Fade(flameColor, 0.6*o.fade*(1-spent))))
		}
		for _, dug := range now.Dug {
			o.drawCrater(p, blast, g.world.Entity(dug.Entity), &dug.Shape)
		}
		if blast.Shell == 0 {
			p.guide(sphere, place(blast.At, camera.Upright, cube(0.6*p.unit()), ui.Fade(flameColor, o.fade)))
			if kegs++; kegs <= mostNumbered && !o.fired && o.fade > 0.5 {
				g.caption(blast.At, ui.Accent, strconv.Itoa(kegs))
			}
		}
	}
}

// drawCrater draws rings down the ground as it will be. They lie under the ground as it is, and show through it.
func (o *ghosts) drawCrater(p *drawList, blast sim.Blast, ground *sim.Entity, dug *shape) {
	frame := camera.Turned(ground.Facing)
	at := frame.In(blast.At.Sub(ground.Position))
	if blast.Crater == 0 || heightWithin(dug, at.X(), at.Z()) == heightWithin(&ground.Shape, at.X(), at.Z()) {
		return
	}
	for _, share := range [...]float64{1.15, 0.75, 0.38} {
		radius := share * blast.Crater
		on := func(dx, dz float64) mgl64.Vec3 {
			return mgl64.Vec3{at.X() + dx, heightWithin(dug, at.X()+dx, at.Z()+dz), at.Z() + dz}
		}
		east, west, south, north := on(radius, 0), on(-radius, 0), on(0, radius), on(0, -radius)
		middle, normal := frame.Out(east.Add(west).Add(south).Add(north).Mul(0.25)), frame.Out(south.Sub(north).Cross(east.Sub(west)))
		p.guide(torus, ring(ground.Position.Add(middle), camera.Standing(normal, camera.Forward), radius, 0.07*p.unit(), ui.Fade(ghostColor, o.fade)))
	}
}

func between(from, to mgl64.Vec3, share float64) mgl64.Vec3 { return from.Add(to.Sub(from).Mul(share)) }

// forecast counts what a shot does, or names the one thing that it moves.
func forecast(entities []sim.Entity, last *lookahead.Frame, state lookahead.State) string {
	var kegs, broken int
	for _, id := range last.Gone {
		if e := &entities[id]; e.Explosive > 0 {
			kegs++
		} else if e.Strength > 0 {
			broken++
		}
	}
	var parts []string
	count := func(n int, one, more string) {
		if n == 1 {
			parts = append(parts, one)
		} else if n > 1 {
			parts = append(parts, more)
		}
	}
	count(kegs, "1 keg will explode", fmt.Sprintf("%d kegs will explode", kegs))
	count(broken, "1 block will break", fmt.Sprintf("%d blocks will break", broken))
	switch moved := len(last.Moved); {
	case len(parts) > 0:
	case moved == 0 && len(last.Dug) > 0:
		parts = append(parts, "It will dig a crater")
	case moved == 0:
		parts = append(parts, "Nothing will stay moved")
	case moved == 1:
		parts = append(parts, file.Plainly("“"+entities[last.Moved[0].Collider].Name+"” will move"))
	case last.Down > 0:
		count(last.Down, "1 block will fall", fmt.Sprintf("%d blocks will fall", last.Down))
	default:
		parts = append(parts, fmt.Sprintf("%d blocks will move", moved))
	}
	if state == lookahead.CutShort {
		parts = append(parts, "and it goes on")
	}
	return strings.Join(parts, ", ")
}
