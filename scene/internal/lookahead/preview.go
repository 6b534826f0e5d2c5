package lookahead

import (
	"math"
	"slices"
	"sync"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	// FrameTime is the world's time from one frame of a preview to the next, in seconds.
	FrameTime     = stepsPerFrame * physics.StepTime
	stepsPerFrame = 2
	longest       = 20 * 60 // steps: a pendulum or a motor would never end it
	mostPoses     = 400_000 // in all frames together, some 30 MB

	leastShift = 0.03   // m by which a body must move to be shown
	leastTurn  = 0.9998 // likewise the cosine of half the angle: 2.3°
)

// Frame is one moment after the shot.
type Frame struct {
	Moved []sim.Pose // the loose colliders that have left their places
	Shell *sim.Pose  // nil once it has exploded, or left the world
	Down  int        // blocks that are down, beyond those that were

	Others []sim.Pose  // the shot's bomblets
	Gone   []int       // the entities that have broken or left since the shot
	Blasts []sim.Blast // since the shot
	Dug    []Dug
}

// Dug is soft ground that has been dug since the shot.
type Dug struct {
	Entity int
	Shape  physics.Shape
}

// State is how far a preview has come.
type State uint8

// The states.
const (
	Working  State = iota
	Settled        // the last frame is the world at rest
	CutShort       // the world still moves in the last frame
)

// Preview is the outcome of a shot, as frames that come in as they are worked out.
type Preview struct {
	Launch cannon.Launch

	job
	mu     sync.Mutex // guards the rest
	frames []Frame
	state  State
}

// Preview fires a launch in a clone of the simulation. It drops the preview before it.
func (l *Lookahead) Preview(launch cannon.Launch) *Preview {
	if l.preview != nil {
		l.preview.Drop()
	}
	p, t := &Preview{Launch: launch}, newTrial(l.clone())
	var err error
	if t.shell, err = t.sim.Fire(launch, 0); err != nil {
		p.Drop()
	}
	p.step = func() bool { return p.extend(t) }
	switch l.preview = p; l.pace {
	case Patient:
		p.work(unlimited)
	case Background:
		p.detach()
	case Budgeted:
	}
	return p
}

// Wait does the work that is left, and returns the frames. There are none if the shot could not be fired.
func (p *Preview) Wait() []Frame {
	p.work(unlimited)
	frames, _ := p.Frames()
	return frames
}

// Drop ends the work.
func (p *Preview) Drop() { p.dropped.Store(true) }

// Frames returns those that there are so far, the first at the shot. They never change.
func (p *Preview) Frames() ([]Frame, State) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.state == Working && p.dropped.Load() {
		p.state = CutShort
	}
	return slices.Clip(p.frames), p.state
}

// extend takes one step of the trial, and reports whether there will be another.
func (p *Preview) extend(t *trial) bool {
	if t.steps%stepsPerFrame == 0 {
		frame, state := t.frame()
		p.mu.Lock()
		p.frames, p.state = append(p.frames, frame), max(p.state, state)
		p.mu.Unlock()
		if state != Working {
			p.Drop()
			p.step = nil // lets the clone go
			return false
		}
	}
	t.sim.Step()
	t.steps, t.blasts = t.steps+1, append(t.blasts, t.sim.Wreckage().Blasts...)
	return true
}

// trial is a shot that is played in a clone.
type trial struct {
	sim          *sim.Simulation
	start        []sim.Pose // by entity; with no rotation for one that was not loose
	was          []sim.Entity
	gone         []int
	blasts       []sim.Blast
	down         int // blocks, before the shot
	shell        int
	steps, poses int // so far
}

func newTrial(clone *sim.Simulation) *trial {
	t := &trial{sim: clone, start: make([]sim.Pose, len(clone.Entities())), was: slices.Clone(clone.Entities()), down: clone.Tally().BlocksDown}
	for pose := range clone.Poses(1) {
		if pose.Collider >= 0 {
			t.start[pose.Collider] = pose
		}
	}
	return t
}

func (t *trial) frame() (frame Frame, state State) {
	for pose := range t.sim.Poses(1) {
		switch {
		case pose.Shell == t.shell && pose.Part > 0:
			frame.Others = append(frame.Others, pose)
		case pose.Shell == t.shell && !pose.Rain:
			frame.Shell = new(pose)
		case pose.Collider >= 0 && t.sim.Entity(pose.Collider).Mass > 0 && t.sim.Entity(pose.Collider).Present && t.moved(&pose):
			frame.Moved = append(frame.Moved, pose)
		}
	}
	for id := range t.was {
		switch was, now := &t.was[id], t.sim.Entity(id); {
		case was.Present && !now.Present:
			was.Present, t.gone = false, append(t.gone, id)
		case now.Soft && now.Shape != was.Shape:
			frame.Dug = append(frame.Dug, Dug{id, now.Shape})
		}
	}
	frame.Gone, frame.Blasts = slices.Clip(t.gone), slices.Clip(t.blasts)
	tally := t.sim.Tally()
	frame.Down, t.poses = tally.BlocksDown-t.down, t.poses+len(frame.Moved)
	switch {
	case !tally.Astir():
		state = Settled
	case t.steps >= longest || t.poses >= mostPoses:
		state = CutShort
	}
	return frame, state
}

// moved is true of a piece that came loose after the shot.
func (t *trial) moved(now *sim.Pose) bool {
	then := &t.start[now.Collider]
	return now.Position.Sub(then.Position).Len() > leastShift || math.Abs(now.Rotation.Dot(then.Rotation)) < leastTurn
}
