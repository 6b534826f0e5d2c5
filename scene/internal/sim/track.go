package sim

import (
	"slices"
	"sort"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

const (
	// PathContacts is how far a flight is shown: to its impact, and the ends of three bounces.
	PathContacts = 4

	keptTracks = 5
	trackTime  = 60.0 // s
)

// Sample is a shell at one moment of its flight.
type Sample struct {
	Time float64 // s since firing
	flight.State
}

// Track is the record of a real flight, as far as the preview would show it.
type Track struct {
	Fired   float64 // the simulation's time at the shot
	Kind    file.ShellKind
	Samples []Sample // at the muzzle, at each step's end and at each contact

	body     physics.Body
	sight    mgl64.Vec3 // unit, on a range
	contacts int
	ended    bool
}

// Tracks returns the last few flights, the newest last. Do not change them.
func (s *Simulation) Tracks() []*Track { return s.tracks }

// Duration returns the seconds recorded so far.
func (t *Track) Duration() float64 { return t.Samples[len(t.Samples)-1].Time }

// At returns the shell at a time from 0 to Duration, between the samples on either side.
func (t *Track) At(time float64) flight.State {
	i := sort.Search(len(t.Samples)-1, func(i int) bool { return t.Samples[i].Time >= time })
	after := t.Samples[i]
	if i == 0 || time >= after.Time {
		return after.State
	}
	before := t.Samples[i-1]
	share := (time - before.Time) / (after.Time - before.Time)
	return flight.State{
		Position: before.Position.Add(after.Position.Sub(before.Position).Mul(share)),
		Velocity: before.Velocity.Add(after.Velocity.Sub(before.Velocity).Mul(share)),
	}
}

// tracks is the last few flights, the newest last.
type tracks []*Track

func (ts *tracks) start(fired shell, launch cannon.Launch) {
	*ts = slices.Delete(*ts, 0, max(len(*ts)+1-keptTracks, 0))
	*ts = append(*ts, &Track{Fired: fired.fired, Kind: fired.fuse.kind(), Samples: []Sample{{0, launch.Start()}}, body: fired.body})
}

func (ts tracks) clone() tracks {
	clone := slices.Clone(ts)
	for i, track := range ts {
		clone[i] = new(*track)
		clone[i].Samples = slices.Clip(track.Samples) // so that each appends to its own
	}
	return clone
}

func (t *Track) bounce(contact physics.Contact, stops bool, air flight.Model) {
	if t.ended {
		return
	}
	last := t.Samples[len(t.Samples)-1]
	arrival := flight.State{Position: contact.Centre, Velocity: air.At(last.State, contact.Time-last.Time).Velocity}
	t.Samples = append(t.Samples, Sample{contact.Time, arrival})
	if !contact.Through {
		t.contacts++
	}
	t.ended = stops || t.contacts == PathContacts
}

func (ts tracks) extend(world *physics.World) {
	for _, track := range ts {
		state, here := world.State(track.body)
		if track.ended = track.ended || !here || !state.Awake || track.Duration() > trackTime; !track.ended {
			track.Samples = append(track.Samples, Sample{world.Time() - track.Fired, flight.State{Position: state.Position, Velocity: state.Velocity}})
		}
	}
}

// inMuzzle reports whether the last shell is still where the next would start.
func (ts tracks) inMuzzle(world *physics.World, muzzle mgl64.Vec3, radius float64) bool {
	const patience = 0.5 // s; a shell that is still there after this is not leaving
	if len(ts) == 0 {
		return false
	}
	last := ts[len(ts)-1]
	state, here := world.State(last.body)
	return here && world.Time()-last.Fired < patience && state.Position.Sub(muzzle).Len() < 3*radius
}
