// Package dynamics moves the loose bodies that are not free spheres: it keeps their contacts
// and joints, divides them into islands for the solver, and lets them sleep.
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

// Engine is the contacts and joints of a set of bodies.
type Engine struct {
	bodies   *body.Set
	trackers []tracker // by slot
	pairs    []pair    // in the order of their keys
	contacts contactPool
	joints   jointPool
	solving  []int32 // the slots that are solved in this step
	touching int     // contacts in the last step
	refitted int     // boxes since the trees were built

	scratch
}

// scratch is memory that means nothing from one step to the next.
type scratch struct {
	loop      parallel.Loop[*Engine]
	workers   []worker
	moved     []int32 // slots that must look for new pairs
	found     []pairKey
	merged    []pair
	links     []link
	ties      []tie
	members   []member // beside solving
	wrenches  []wrench // the same
	islands   []island
	sorted    sorted
	group     sorted  // what the solver has now
	leads     []int32 // the members that are its bodies
	snapshots [2]snapshot
	solver    solver.Solver
	freed     []Freed
	round     uint8 // of updates to the pairs
}

// worker is one thread's scratch memory.
type worker struct {
	pair      narrowphase.Pair
	manifolds narrowphase.Manifolds
	kept      [narrowphase.MaxManifolds]keptContact
	outgrown  []outgrown
	found     []pairKey
	changed   []int32 // pairs whose number of contacts changes
	disturbed []disturbance
	fast      []int32 // slots
	parted    int     // pairs
	_         [64]byte
}

// New returns the engine for a set that has no bodies yet.
func New(bodies *body.Set) *Engine { return &Engine{bodies: bodies} }

// SetPool gives it its threads, which a new one or a clone needs before it is used.
func (e *Engine) SetPool(pool *parallel.Pool) {
	e.loop.Pool, e.workers = pool, make([]worker, pool.Workers())
}

// Clone returns an independent copy for a clone of the set.
func (e *Engine) Clone(bodies *body.Set) *Engine {
	return &Engine{
		bodies: bodies, trackers: slices.Clone(e.trackers), pairs: slices.Clone(e.pairs), contacts: e.contacts.clone(),
		joints: e.joints.clone(), solving: slices.Clone(e.solving), touching: e.touching, refitted: e.refitted,
	}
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
