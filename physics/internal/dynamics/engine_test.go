package dynamics

import (
	"math/rand/v2"
	"testing"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/narrowphase"
	"github.com/cannonade3d/cannonade/physics/internal/parallel"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// newEngine has ground with its top at y = 0.
func newEngine(workers int) *Engine {
	e := New(new(body.Set))
	e.SetPool(parallel.NewPool(workers))
	e.bodies.Air.Gravity = 10
	e.add(shape.Box, vec.V{X: 50, Y: 1, Z: 50}, vec.V{Y: -1}, 0)
	return e
}

func (e *Engine) add(kind shape.Kind, half, centre vec.V, mass float64) *body.Body {
	b := body.New(shape.New(kind, shape.Size{Radius: half.X, Half: half}, centre, vec.Identity()), vec.Identity())
	if b.Material.Friction = 0.5; mass > 0 {
		b.SetMass(mass)
	}
	return e.bodies.Add(&b)
}

func (e *Engine) step() {
	e.Move()
	e.Finish()
	e.bodies.Steps++
}

var cube = vec.V{X: 0.5, Y: 0.5, Z: 0.5}

// Boxes, pairs and contacts are all kept from step to step. The second method tests every body against every other.
func TestNoTouchIsMissedAndNoContactIsLost(t *testing.T) {
	for workers := 1; workers <= 2; workers++ {
		e, r := newEngine(workers), rand.New(rand.NewPCG(1, 1))
		e.add(shape.Torus, vec.V{X: 2, Y: 0.3}, vec.V{}, 0)
		drop := func(i int) {
			kind := []shape.Kind{shape.Box, shape.Wedge, shape.Cylinder, shape.Cone, shape.Capsule}[i%5]
			e.add(kind, vec.V{X: 0.25, Y: 0.35, Z: 0.3}, vec.V{X: r.NormFloat64(), Y: 3 + 0.2*float64(i%60), Z: r.NormFloat64()}, 1)
		}
		for i := range 80 {
			drop(i)
		}
		for step := range 200 {
			if step%10 == 9 {
				e.bodies.Remove(&e.bodies.All[2+r.IntN(80)])
				drop(step)
			}
			touching := e.touchingPairs()
			e.step()
			for _, key := range touching {
				if at := indexOf(e.pairs, key); at < 0 || e.pairs[at].contact == body.None {
					t.Fatalf("step %d: the bodies of pair %x overlapped without a contact", step, key)
				}
			}
			used := len(e.contacts.vacant)
			for _, p := range e.pairs {
				used += e.contacts.count(p.contact)
			}
			if used != len(e.contacts.all) {
				t.Fatalf("step %d: %d of %d contacts are accounted for", step, used, len(e.contacts.all))
			}
		}
	}
}

func (e *Engine) touchingPairs() (keys []pairKey) {
	all := e.bodies.All
	for i := 2; i < len(all); i++ {
		for j := range i {
			pair := narrowphase.Pair{A: &all[i].Solid, B: &all[j].Solid}
			if all[i].Centre.Sub(all[j].Centre).Len() < all[i].Bound+all[j].Bound && pair.Gap(&e.workers[0].manifolds) < -0.005 {
				keys = append(keys, keyOf(&all[i], &all[j]))
			}
		}
	}
	return keys
}

func TestRestingContactsAreRecycled(t *testing.T) {
	e := newEngine(1)
	for i := range 5 {
		e.add(shape.Box, cube, vec.V{Y: 0.5 + float64(i)}, 1).NeverSleep = true
	}
	renewed := 0
	for range 300 {
		before := append([]pair(nil), e.pairs...)
		e.step()
		for i := range before {
			if e.pairs[i].expires != before[i].expires {
				renewed++
			}
		}
	}
	if e.Touching() != 5 || renewed > 100 {
		t.Errorf("%d contacts were worked out again %d times in 300 steps", e.Touching(), renewed)
	}
}

func TestIslandsGetTheSubstepsThatTheyNeed(t *testing.T) {
	e := newEngine(1)
	e.add(shape.Box, cube, vec.V{X: -10, Y: 0.5}, 1)
	for i := range 40 {
		e.add(shape.Box, cube, vec.V{Y: 0.5 + float64(i)}, 1)
	}
	e.add(shape.Box, cube, vec.V{X: 10, Y: 0.5}, 1)
	e.add(shape.Box, cube, vec.V{X: 10, Y: 1.5}, 1000)
	e.step()
	if len(e.islands) != 3 || e.islands[1].size.members != 40 {
		t.Fatalf("the islands are %+v", e.islands)
	}
	if lone, tower, loaded := ladder[e.islands[0].pace.rung], ladder[e.islands[1].pace.rung], ladder[e.islands[2].pace.rung]; lone != 4 || tower < 16 || loaded < 16 {
		t.Errorf("a lone cube takes %d sub-steps, a tower of 40 takes %d, and a cube under a tonne %d", lone, tower, loaded)
	}
}

// A pair that is far apart is not looked at for a while. That must not outlast a sphere's time outside the solver.
func TestSphereThatWasFreeMeetsWhatWasFarAway(t *testing.T) {
	e := newEngine(1)
	e.add(shape.Sphere, vec.V{X: 10}, vec.V{Y: 20}, 0)
	b := e.add(shape.Sphere, cube, vec.V{X: 9, Y: 29, Z: 9}, 1)
	e.step()
	e.bodies.SetState(b, body.Flying)
	b.Centre = vec.V{Y: 30.5}
	e.bodies.SetState(b, body.Solved)
	if e.step(); e.Touching() != 1 {
		t.Errorf("%d contacts, want 1", e.Touching())
	}
}
