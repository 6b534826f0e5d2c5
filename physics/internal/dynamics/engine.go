package dynamics

import (
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/narrowphase"
	"github.com/cannonade3d/cannonade/physics/internal/parallel"
	"github.com/cannonade3d/cannonade/physics/internal/solver"
)

const stepTime = body.StepTime

// The least bodies and pairs that are worth a thread.
const (
	bodyGrain = 64
	pairGrain = 64
)

// Engine is the contacts and joints of a set of bodies. It is built in layers, none of which sees
// those above it: tracking, pairing, linking and partition. Its own part is to solve the islands.
type Engine struct {
	partition
	touching int // contacts in the last step

	loop      parallel.Loop[*Engine]
	group     sorted  // what the solver has now
	leads     []int32 // the members that are its bodies
	snapshots [2]snapshot
	solver    solver.Solver
	freed     []Freed
}

// worker is one thread's scratch memory.
type worker struct {
	pair      narrowphase.Pair
	manifolds narrowphase.Manifolds
	kept      [narrowphase.MaxManifolds]keptContact
	outgrown  []outgrown
	found     []pairKey
	due       []int32 // pairs to look at
	vacant    []int32 // contacts that it may use
	changed   []int32 // pairs that need more contacts than that
	disturbed []disturbance
	fast      []int32 // slots
	parted    int     // pairs
	_         [64]byte
}

// New returns the engine for a set that has no bodies yet.
func New(bodies *body.Set) *Engine {
	e := new(Engine)
	e.bodies = bodies
	return e
}

// SetPool gives it its threads, which a new one or a clone needs before it is used.
func (e *Engine) SetPool(pool *parallel.Pool) {
	e.loop.Pool, e.workers = pool, make([]worker, pool.Workers())
	e.trackingLoop.Pool, e.pairingLoop.Pool, e.linkingLoop.Pool = pool, pool, pool
}

// Clone returns an independent copy for a clone of the set.
func (e *Engine) Clone(bodies *body.Set) *Engine {
	c := New(bodies)
	c.trackers, c.solving, c.refitted = slices.Clone(e.trackers), slices.Clone(e.solving), e.refitted
	c.pairs, c.contacts, c.joints, c.touching = slices.Clone(e.pairs), e.contacts.clone(), e.joints.clone(), e.touching
	return c
}

// Touching returns the number of contacts that the last step solved.
func (e *Engine) Touching() int { return e.touching }

// Move takes the moving colliders and the solved bodies through a step. Free spheres are not seen.
func (e *Engine) Move() {
	set := e.bodies
	set.Settle()
	e.Regroup()
	for _, slot := range e.solving {
		set.All[slot].Stay()
	}
	e.trackers = append(e.trackers, make([]tracker, len(set.All)-len(e.trackers))...)
	e.dropDeparted()
	e.trackBodies()
	e.findContacts()
	e.findIslands()
	e.solveIslands()
	for _, slot := range set.Movers {
		set.All[slot].Follow(body.Moment{Step: set.Steps + 1})
	}
	e.stopFastBodies()
	e.closeJoints()
	e.undoTunnels()
}

// resized returns a slice of n elements with any values, reusing memory where it can.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
