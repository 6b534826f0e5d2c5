package scenegraph

import (
	"fmt"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

var (
	speedColor    = rgb(0xb98af5)
	levelColor    = ui.Cool
	verticalColor = ui.Bad
)

// drawStudy draws the aids for students.
func drawStudy(g *Graph, aimed aim.Aim) {
	if world := g.world.Settings().World; g.moment.VacuumArc && g.moment.Arc && g.session.Aids().Arc >= 1 && aimed.Target != nil && (world.Drag > 0 || world.Integrator != flight.Exact) {
		drawVacuumArc(g, aimed, world.Gravity)
	}
	var last *sim.Track
	if tracks := g.world.Tracks(); len(tracks) > 0 {
		last = tracks[len(tracks)-1]
	}
	switch {
	case g.moment.Probe && last != nil:
		state := last.At(g.moment.ProbeTime)
		g.list.mark(sphere, place(state.Position, camera.Upright, cube(0.8*g.list.unit()), ui.Accent))
		foot := mgl64.Vec3{state.Position.X(), g.world.Scene().Cannon.Position.Y(), state.Position.Z()}
		g.list.stroke(state.Position, foot, 1.5, ui.Fade(trailColor, 0.5))
		drawVelocity(g, state)
	case !g.moment.Arrows:
	case last != nil && g.time-last.Fired < last.Duration():
		drawVelocity(g, last.At(g.time-last.Fired))
	case aimed.Target != nil:
		drawVelocity(g, aimed.Launch.Start())
	}
}

// drawVacuumArc draws the textbook flight of the same launch, down to the target's height.
func drawVacuumArc(g *Graph, aimed aim.Aim, gravity float64) {
	const dashes = 60
	start, duration := aimed.Launch.Start(), aimed.Launch.Time
	if rise := start.Velocity.Y(); gravity > 0 {
		fall := rise*rise + 2*gravity*(start.Position.Y()-aimed.Launch.End.Y())
		duration = max((rise+math.Sqrt(max(fall, 0)))/gravity, 0)
	}
	vacuum := flight.Model{Gravity: gravity}
	at := func(dash float64) mgl64.Vec3 { return vacuum.At(start, duration*dash/dashes).Position }
	for dash := range dashes {
		g.list.stroke(at(float64(dash)+0.4), at(float64(dash)+1), 2.5, speedColor)
	}
	g.caption(at(0.8*dashes), speedColor, "no air")
}

// drawVelocity draws a velocity with its level and vertical parts.
func drawVelocity(g *Graph, state flight.State) {
	v := state.Velocity
	metresPerSpeed := 20 * g.list.unit() / (15 + v.Len()) // so that a fast shell's arrows still fit
	for _, part := range [...]struct {
		velocity mgl64.Vec3
		tint     color.NRGBA
		name     string
	}{{mgl64.Vec3{v.X(), 0, v.Z()}, levelColor, "level"}, {mgl64.Vec3{0, v.Y(), 0}, verticalColor, "vertical"}, {v, speedColor, "speed"}} {
		tip := state.Position.Add(part.velocity.Mul(metresPerSpeed))
		g.drawArrow(state.Position, tip, part.tint)
		g.list.stroke(tip, state.Position.Add(v.Mul(metresPerSpeed)), 1, ui.Fade(trailColor, 0.4))
		g.caption(tip, part.tint, fmt.Sprintf("%s %.1f", part.name, part.velocity.Len()))
	}
}

func (g *Graph) drawArrow(from, to mgl64.Vec3, tint color.NRGBA) {
	along := to.Sub(from)
	head := min(0.9*g.list.unit(), along.Len())
	if head < 1e-3 {
		return
	}
	frame := camera.Standing(along, camera.Up)
	neck := to.Sub(frame.Y.Mul(head / 2))
	g.list.stroke(from, neck, 3, tint)
	g.list.mark(cone, place(neck, frame, mgl64.Vec3{0.6, 1, 0.6}.Mul(head), tint))
}

// drawWindsock stands a sock beside the cannon. It hangs in a calm, and stands
// out further the harder the wind blows.
func drawWindsock(g *Graph) {
	const (
		height   = 2.8 // m
		bands    = 5
		band     = 0.3 // m
		stiffens = 3.0 // m/s at which it stands at 45°
	)
	wind := g.world.Settings().World.Wind
	if wind == (mgl64.Vec3{}) {
		return
	}
	p, foot := g.list, g.world.Scene().Cannon.Position.Add(mgl64.Vec3{-2.4, 0, 0.6})
	p.solid(file.Plain, cylinder, place(foot.Add(camera.Up.Mul(height/2)), camera.Upright, mgl64.Vec3{0.07, height, 0.07}, iron))
	joint := foot.Add(camera.Up.Mul(height))
	g.caption(joint.Add(camera.Up.Mul(0.3)), ui.Ink, fmt.Sprintf("wind %.1f m/s", wind.Len()))
	for i := range bands {
		along := float64(i) / bands
		flutter := 0.12 * wind.Len() * along * math.Sin(7*g.time-4*along)
		frame := camera.Standing(wind.Add(camera.Up.Mul(flutter-stiffens*along)), camera.Up)
		tint, width := ui.Warn, 0.5-0.3*along
		if i%2 == 1 {
			tint = ui.Ink
		}
		p.solid(file.Plain, taper, place(joint.Add(frame.Y.Mul(band/2)), frame, mgl64.Vec3{width, 1.1 * band, width}, tint))
		joint = joint.Add(frame.Y.Mul(band))
	}
}
