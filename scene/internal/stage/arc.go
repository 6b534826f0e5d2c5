package stage

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
	"github.com/cannonade3d/cannonade/scene/internal/view"
)

const (
	boxSpacing = 0.021 // of the picture's height at the camera's focus
	maxBoxes   = 400   // in one leg of the arc
)

// StatusColor is the colour that stands for a status, in the world and on the HUD.
func StatusColor(status scene.Status) color.NRGBA {
	switch status {
	case scene.OnTarget:
		return ui.Good
	case scene.Blocked:
		return ui.Warn
	case scene.OutOfReach:
		return ui.Bad
	case scene.Manual:
		return ui.Cool
	default:
		return ui.Muted
	}
}

// Apex is the highest point of a path before it first touches something, and
// whether the shell turns there.
func Apex(path *physics.Prediction) (top mgl64.Vec3, turns bool) {
	end := path.Duration
	if len(path.Contacts) > 0 {
		end = path.Contacts[0].Time
	}
	rising, falling := 0.0, end
	for range 30 {
		if middle := (rising + falling) / 2; path.At(middle).Velocity.Y() > 0 {
			rising = middle
		} else {
			falling = middle
		}
	}
	return path.At(rising).Position, rising > 0 && falling < end
}

// unit is a length that looks the same size at any zoom: the gap between the arc's boxes.
func (s *Stage) unit() float64 {
	c := &s.Picture.Camera
	return boxSpacing * 2 * c.Focus * math.Tan(c.Field/2)
}

func (s *Stage) drawArc(aim scene.Aim) {
	p, path, tint, unit := &s.Picture, aim.Path, StatusColor(aim.Status), s.unit()
	start := 0.0
	for leg := 0; start < path.Duration; leg++ {
		end := path.Duration
		faded, size := tint, 1.0
		if leg > 0 {
			faded, size = ui.Fade(tint, 0.75-0.13*float64(leg)), 0.7
		}
		if leg < len(path.Contacts) {
			contact := path.Contacts[leg]
			end = contact.Time
			frame := view.Standing(contact.Normal, view.Forward)
			p.Mark(render.Torus, ring(contact.Point, frame, 0.7*unit*size*size, 0.1*unit*size, faded))
		}
		s.drawBoxes(path, start, end, size, faded)
		start = end
	}
	if top, turns := Apex(path); turns {
		p.Mark(render.Sphere, render.Place(top, view.Upright, cube(0.7*unit), ui.Ink))
		p.Mark(render.Torus, ring(top, view.Upright, 0.6*unit, 0.07*unit, tint))
	}
	if aim.Status == scene.Blocked && len(path.Contacts) > 0 {
		s.caption(path.Contacts[0].Point, tint, "blocked here")
	}
	if other := aim.OtherPath; other != nil {
		s.drawBoxes(other, 0, other.Duration, 0.6, ui.Fade(ui.Good, 0.55))
	}
}

// drawBoxes spaces boxes evenly along the part of a path between two times.
func (s *Stage) drawBoxes(path *physics.Prediction, start, end, size float64, tint color.NRGBA) {
	unit := s.unit() * size
	shortestGap := (end - start) / maxBoxes // s
	for t := start; t < end; {
		state := path.At(t)
		if !s.sandbox.Inside(state.Position) {
			return
		}
		if t > start {
			// Far boxes grow a little, so that they don't vanish.
			scale := unit * math.Sqrt(max(state.Position.Sub(s.Picture.Camera.Eye).Len()/s.Picture.Camera.Focus, 0.05))
			box := render.Place(state.Position, view.Standing(state.Velocity, view.Up), mgl64.Vec3{0.3, 0.52, 0.3}.Mul(scale), tint)
			s.Picture.Arc = append(s.Picture.Arc, box)
		}
		t += min(max(unit/state.Velocity.Len(), shortestGap), (end-start)/3)
	}
}

// drawTrails draws the last real flights, each fainter than the one after it.
func (s *Stage) drawTrails() {
	tracks := s.sandbox.Tracks()
	for i, track := range tracks {
		s.drawTrack(track, 0, 2, ui.Fade(trailColor, 0.8*math.Pow(0.62, float64(len(tracks)-1-i))))
	}
}

var trailColor = rgb(0x46527a)

// drawTrack draws a flight from a time on, as far as the shell has come in the picture.
func (s *Stage) drawTrack(track *scene.Track, since, width float64, tint color.NRGBA) {
	age := s.time - track.Fired
	from := track.At(since).Position
	for _, sample := range track.Samples {
		switch {
		case sample.Time <= since:
		case sample.Time >= age:
			s.Picture.Stroke(from, track.At(max(age, since)).Position, width, tint)
			return
		default:
			s.Picture.Stroke(from, sample.Position, width, tint)
			from = sample.Position
		}
	}
}

// drawTracers draws each bullet's path, and a glow on it while it flies.
func (s *Stage) drawTracers() {
	const (
		nearestTime = 0.002 // s: before this a bullet is under the eye, and its line would fill the picture
		linger      = 0.55  // s
	)
	for _, track := range s.sandbox.Tracks() {
		age := s.time - track.Fired
		if fade := 1 - max(age-track.Duration(), 0)/linger; fade > 0 {
			s.drawTrack(track, nearestTime, 4, ui.Fade(ui.Warn, 0.9*fade))
		}
		if age > nearestTime && age < track.Duration() {
			glow(&s.Picture, track.At(age))
		}
	}
}

func glow(p *render.Picture, bullet flight.State) {
	span := p.Camera.Span(bullet.Position)
	p.Puff(bullet.Position, 0.012*span, ui.Fade(ui.Warn, 0.6))
	p.Puff(bullet.Position, 0.006*span, rgb(0xfff6d8))
}
