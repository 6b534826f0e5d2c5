package scenegraph

import (
	"math"
	"strconv"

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
	for o.start < len(o.frames) && len(o.frames[o.start].Moved) == 0 {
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

// tint marks a real block that the ghosts have left.
func (o *ghosts) tint(collider int, instance *render.Instance) {
	if collider < len(o.fated) && o.fated[collider] {
		blend := func(own *uint8, to uint8) {
			*own = uint8(float32(*own) + 0.7*float32(o.fade)*(float32(to)-float32(*own)))
		}
		blend(&instance.Color.R, ui.Warn.R)
		blend(&instance.Color.G, ui.Warn.G)
		blend(&instance.Color.B, ui.Warn.B)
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
	colliders, tint := g.bodies.file.Colliders, ui.Fade(ghostColor, ghostOpacity*o.fade)
	o.before = append(o.before[:0], make([]sim.Pose, len(colliders))...)
	o.fated = append(o.fated, make([]bool, len(colliders))...)
	for _, pose := range from.Moved {
		o.before[pose.Collider], o.fated[pose.Collider] = pose, !o.fired
	}
	for _, pose := range to.Moved {
		if then := &o.before[pose.Collider]; then.Rotation.Dot(pose.Rotation) > 0 {
			pose.Position, pose.Rotation = between(then.Position, pose.Position, share), mgl64.QuatNlerp(then.Rotation, pose.Rotation, share)
		}
		g.canvas.ghost(g.canvas.meshes.place(figureOf(g.world, pose.Collider), pose.Position, camera.Turned(pose.Rotation), tint))
	}
	for i := max(o.start-1, 1); i <= int(whole) && frames[i].Shell != nil; i++ {
		g.canvas.stroke(frames[i-1].Shell.Position, frames[i].Shell.Position, 3, ui.Fade(ui.Ink, 0.9*o.fade))
	}
	if from.Shell != nil && to.Shell != nil {
		at := between(from.Shell.Position, to.Shell.Position, share)
		radius := max(g.bodies.file.Shell.Radius, leastShell*g.moment.Camera.Span(at))
		g.canvas.guide(sphere, place(at, camera.Upright, cube(2*radius), ui.Fade(ghostColor, o.fade)))
	}
	if last := &frames[len(frames)-1]; !o.fired && o.fade > 0.5 && o.state != lookahead.Working {
		g.Captions = append(g.Captions, Caption{o.shown.Launch.End, forecast(colliders, last, o.state), ghostColor, true})
	}
}

func between(from, to mgl64.Vec3, share float64) mgl64.Vec3 { return from.Add(to.Sub(from).Mul(share)) }

// forecast counts what a shot does, or names the one thing that it moves.
func forecast(colliders []file.Collider, last *lookahead.Frame, state lookahead.State) (text string) {
	switch moved := len(last.Moved); {
	case moved == 0:
		text = "Nothing will stay moved"
	case moved == 1:
		text = file.Plainly("“" + colliders[last.Moved[0].Collider].Name + "” will move")
	case last.Down == 1:
		text = "1 block will fall"
	case last.Down > 1:
		text = strconv.Itoa(last.Down) + " blocks will fall"
	default:
		text = strconv.Itoa(moved) + " blocks will move"
	}
	if state == lookahead.CutShort {
		text += ", and it goes on"
	}
	return text
}
