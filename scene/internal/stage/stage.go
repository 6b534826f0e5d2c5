// Package stage dresses a sandbox for the camera: it turns the sandbox's state
// into a render.Picture, and keeps the animations, which never feed back.
package stage

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/view"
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
	Camera view.Camera
	Height int     // of the picture, in pixels
	Share  float64 // of the way through the last step
	Delta  float64 // real seconds since the last picture
	Lively bool    // the player is at work, so the cursor bobs
	Aiming bool    // the arc and the cursor are wanted
}

// Caption is text that belongs at a point of the world.
type Caption struct {
	At   mgl64.Vec3
	Text string
	Ink  color.NRGBA
}

// Stage holds the look of one sandbox.
type Stage struct {
	Picture  render.Picture
	Captions []Caption

	sandbox *scene.Sandbox
	still   []solid // the colliders that never move
	cannon  *cannonModel
	cursor  cursor
	effects effects
	time    float64 // the sandbox's, at the picture
}

// New dresses a sandbox.
func New(sandbox *scene.Sandbox) *Stage {
	s := &Stage{sandbox: sandbox, cannon: newCannonModel(sandbox.Scene())}
	for _, collider := range sandbox.Scene().Colliders {
		if collider.Still() {
			s.still = append(s.still, solidOf(&collider, collider.Position, collider.Orientation()))
		}
	}
	// Large things are mostly behind small ones. Drawn last, they are not shaded where they are hidden.
	slices.SortStableFunc(s.still, func(a, b solid) int { return cmp.Compare(a.instance.X.Len(), b.instance.X.Len()) })
	return s
}

// Compose fills Picture and Captions.
func (s *Stage) Compose(moment Moment, options Options) {
	p := &s.Picture
	p.Clear()
	s.Captions = s.Captions[:0]
	low, high := s.sandbox.Bounds()
	p.Camera, p.Reach = moment.Camera, moment.Camera.Eye.Sub(low).Len()+high.Sub(low).Len()
	s.time = s.sandbox.Time() - (1-moment.Share)*physics.StepTime

	s.drawBodies(moment)
	s.effects.draw(p, s.time)
	if s.onRange() {
		s.drawTracers()
		return
	}
	aim := s.sandbox.Aim()
	s.cannon.follow(aim.Launch, moment.Delta)
	s.cannon.draw(p, s.time)
	s.drawWindsock()
	if !moment.Aiming {
		return
	}
	if options.Trails {
		s.drawTrails()
	}
	s.drawStudy(aim, options)
	if aim.Target != nil {
		if options.Arc {
			s.drawArc(aim)
		}
		s.drawCursor(aim, moment, options)
	}
}

// Animating reports whether the picture changes as the sandbox's time passes,
// even if no body moves.
func (s *Stage) Animating() bool {
	tracks := s.sandbox.Tracks()
	return len(s.effects.particles) > 0 || len(tracks) > 0 && s.time < tracks[len(tracks)-1].Fired+recoilTime
}

// Fired shows a shot leaving the muzzle.
func (s *Stage) Fired(shot scene.Shot) {
	if !s.onRange() {
		s.cannon.fire(shot.Launch, s.sandbox.Time())
		s.effects.muzzleBlast(shot.Launch.Muzzle, shot.Launch.Velocity.Normalize(), s.sandbox.Time())
	}
}

// Struck shows an impact of the last step.
func (s *Stage) Struck(impact scene.Impact) {
	contact, now := impact.Contact, s.sandbox.Time()
	switch {
	case impact.Exploded:
		s.effects.explosion(contact.Point, contact.Normal, now)
	case s.onRange():
		s.effects.dust(contact.Point, contact.Normal, 0.12+contact.Point.Sub(s.sandbox.Pivot()).Len()/1500, now)
	case impact.Speed > 3:
		s.effects.dust(contact.Point, contact.Normal, 0.6*math.Tanh(impact.Speed/14), now)
	}
}

// Reset forgets the animations, for a sandbox that has been reset.
func (s *Stage) Reset() {
	s.effects.particles = s.effects.particles[:0]
	s.cannon.firedAt = math.Inf(-1)
}

func (s *Stage) onRange() bool {
	_, onRange := s.sandbox.Rifle()
	return onRange
}

func (s *Stage) caption(at mgl64.Vec3, ink color.NRGBA, text string) {
	s.Captions = append(s.Captions, Caption{at, text, ink})
}

func cube(edge float64) mgl64.Vec3 { return mgl64.Vec3{edge, edge, edge} }

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}
