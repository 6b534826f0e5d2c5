package scene

import (
	"cmp"
	"sort"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/rifle"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/mirror"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Sample is a shell at one moment of its flight.
type Sample struct {
	Time float64 // s since firing
	flight.State
}

// Track is the record of a real flight, as far as the preview would show it. It grows with each step.
type Track struct {
	Fired   float64  // the sandbox's time at the shot
	Samples []Sample // at the muzzle, at each step's end and at each contact
}

// Tracks returns the last few flights, the newest last. Do not change them.
func (s *Sandbox) Tracks() (tracks []*Track) {
	known := s.tracks
	s.tracks = map[*sim.Track]*Track{}
	for _, track := range s.box.Sim.Tracks() {
		s.tracks[track] = cmp.Or(known[track], &Track{Fired: track.Fired})
		tracks = append(tracks, s.tracks[track])
	}
	s.followTracks()
	return tracks
}

func (s *Sandbox) followTracks() {
	for from, to := range s.tracks {
		for _, sample := range from.Samples[len(to.Samples):] {
			to.Samples = append(to.Samples, Sample(sample))
		}
	}
}

// Duration returns the seconds recorded so far.
func (t *Track) Duration() float64 { return t.Samples[len(t.Samples)-1].Time }

// At returns the shell at a time from 0 to Duration, between the samples on either side.
func (t *Track) At(time float64) flight.State {
	i := sort.Search(len(t.Samples)-1, func(i int) bool { return t.Samples[i].Time >= time })
	around := sim.Track{Samples: []sim.Sample{sim.Sample(t.Samples[max(i-1, 0)]), sim.Sample(t.Samples[i])}}
	return around.At(time)
}

// Rifle returns the chosen weapon as it is zeroed, if the scene is a range.
func (s *Sandbox) Rifle() (rifle.Shot, bool) { return s.box.Sim.Rifle() }

// Mark is where a bullet struck, against the crosshair.
type Mark struct {
	Contact
	Crosshair mgl64.Vec3 // the point on the line of sight at the bullet's distance
	Distance  float64    // m along the line of sight
	Height    float64    // m above the line of sight; drop is negative
}

// Marks returns where the last few bullets struck, the newest last.
func (s *Sandbox) Marks() []Mark { return mirror.To[[]Mark](s.box.Sim.Marks()) }
