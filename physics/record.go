package physics

import (
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/ballistic"
)

// Record is what the loose bodies and shells did in one step, among which colliders, and the blasts just before it. It has
// their shapes, so it holds for bodies that are yet to be added. It never changes, so any goroutine may read it.
// What has not changed is shared with the record before it.
type Record struct {
	step ballistic.Record
}

// StepRecorded takes a Step and records it, for PredictAmong.
func (w *World) StepRecorded() *Record {
	r, blasts := new(Record), slices.Clone(w.blasts)
	w.spheres.Record(&r.step, blasts, w.step(true))
	return r
}

// Final reports whether the record holds for all later steps too, unless the world is changed:
// no loose body moved, and none sleeps where a moving collider could come.
func (r *Record) Final() bool { return r.step.Final }

// Bytes returns about how much memory the record takes, besides what it shares with the one before it.
func (r *Record) Bytes() int { return r.step.Bytes }

// State returns the state of a loose body or a shell at the end of the step, or false for any other body.
func (r *Record) State(handle Body) (BodyState, bool) {
	e := r.step.Find(handle.handle())
	if e == nil {
		return BodyState{}, false
	}
	return BodyState{
		Body: handle, Tag: e.Tag, Position: e.Centre.Vec3(), Rotation: e.Rotation.Quat(),
		Velocity: e.Velocity.Vec3(), Spin: e.Spin.Vec3(), Awake: e.State.Awake(),
	}, true
}
