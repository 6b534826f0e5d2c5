package stage

import (
	"fmt"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
	"github.com/cannonade3d/cannonade/scene/internal/view"
)

var (
	speedColor    = rgb(0xb98af5)
	levelColor    = ui.Cool
	verticalColor = ui.Bad
)

// drawStudy draws the aids for students.
func (s *Stage) drawStudy(aim scene.Aim, options Options) {
	if world := s.sandbox.Settings().World; options.VacuumArc && options.Arc && aim.Target != nil && (world.Drag > 0 || world.Integrator != flight.Exact) {
		s.drawVacuumArc(aim, world.Gravity)
	}
	var last *scene.Track
	if tracks := s.sandbox.Tracks(); len(tracks) > 0 {
		last = tracks[len(tracks)-1]
	}
	switch {
	case options.Probe && last != nil:
		state := last.At(options.ProbeTime)
		s.Picture.Mark(render.Sphere, render.Place(state.Position, view.Upright, cube(0.8*s.unit()), ui.Accent))
		foot := mgl64.Vec3{state.Position.X(), s.sandbox.Scene().Cannon.Position.Y(), state.Position.Z()}
		s.Picture.Stroke(state.Position, foot, 1.5, ui.Fade(trailColor, 0.5))
		s.drawVelocity(state)
	case !options.Arrows:
	case last != nil && s.time-last.Fired < last.Duration():
		s.drawVelocity(last.At(s.time - last.Fired))
	case aim.Target != nil:
		s.drawVelocity(aim.Launch.Start())
	}
}

// drawVacuumArc draws the textbook flight of the same launch, down to the target's height.
func (s *Stage) drawVacuumArc(aim scene.Aim, gravity float64) {
	const dashes = 60
	start, duration := aim.Launch.Start(), aim.Launch.Time
	if rise := start.Velocity.Y(); gravity > 0 {
		fall := rise*rise + 2*gravity*(start.Position.Y()-aim.Launch.End.Y())
		duration = max((rise+math.Sqrt(max(fall, 0)))/gravity, 0)
	}
	vacuum := flight.Model{Gravity: gravity}
	at := func(dash float64) mgl64.Vec3 { return vacuum.At(start, duration*dash/dashes).Position }
	for dash := range dashes {
		s.Picture.Stroke(at(float64(dash)+0.4), at(float64(dash)+1), 2.5, speedColor)
	}
	s.caption(at(0.8*dashes), speedColor, "no air")
}

// drawVelocity draws a velocity with its level and vertical parts.
func (s *Stage) drawVelocity(state flight.State) {
	v := state.Velocity
	metresPerSpeed := 20 * s.unit() / (15 + v.Len()) // so that a fast shell's arrows still fit
	for _, part := range [...]struct {
		velocity mgl64.Vec3
		tint     color.NRGBA
		name     string
	}{{mgl64.Vec3{v.X(), 0, v.Z()}, levelColor, "level"}, {mgl64.Vec3{0, v.Y(), 0}, verticalColor, "vertical"}, {v, speedColor, "speed"}} {
		tip := state.Position.Add(part.velocity.Mul(metresPerSpeed))
		s.drawArrow(state.Position, tip, part.tint)
		s.Picture.Stroke(tip, state.Position.Add(v.Mul(metresPerSpeed)), 1, ui.Fade(trailColor, 0.4))
		s.caption(tip, part.tint, fmt.Sprintf("%s %.1f", part.name, part.velocity.Len()))
	}
}

func (s *Stage) drawArrow(from, to mgl64.Vec3, tint color.NRGBA) {
	along := to.Sub(from)
	head := min(0.9*s.unit(), along.Len())
	if head < 1e-3 {
		return
	}
	frame := view.Standing(along, view.Up)
	neck := to.Sub(frame.Y.Mul(head / 2))
	s.Picture.Stroke(from, neck, 3, tint)
	s.Picture.Mark(render.Cone, render.Place(neck, frame, mgl64.Vec3{0.6, 1, 0.6}.Mul(head), tint))
}

// drawWindsock stands a sock beside the cannon. It hangs in a calm, and stands
// out further the harder the wind blows.
func (s *Stage) drawWindsock() {
	const (
		height   = 2.8 // m
		bands    = 5
		band     = 0.3 // m
		stiffens = 3.0 // m/s at which it stands at 45°
	)
	wind := s.sandbox.Settings().World.Wind
	if wind == (mgl64.Vec3{}) {
		return
	}
	p, foot := &s.Picture, s.sandbox.Scene().Cannon.Position.Add(mgl64.Vec3{-2.4, 0, 0.6})
	p.Solid(render.Plain, render.Cylinder, render.Place(foot.Add(view.Up.Mul(height/2)), view.Upright, mgl64.Vec3{0.07, height, 0.07}, iron))
	joint := foot.Add(view.Up.Mul(height))
	s.caption(joint.Add(view.Up.Mul(0.3)), ui.Ink, fmt.Sprintf("wind %.1f m/s", wind.Len()))
	for i := range bands {
		along := float64(i) / bands
		flutter := 0.12 * wind.Len() * along * math.Sin(7*s.time-4*along)
		frame := view.Standing(wind.Add(view.Up.Mul(flutter-stiffens*along)), view.Up)
		tint, width := ui.Warn, 0.5-0.3*along
		if i%2 == 1 {
			tint = ui.Ink
		}
		p.Solid(render.Plain, render.Taper, render.Place(joint.Add(frame.Y.Mul(band/2)), frame, mgl64.Vec3{width, 1.1 * band, width}, tint))
		joint = joint.Add(frame.Y.Mul(band))
	}
}
