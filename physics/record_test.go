package physics_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cannonade3d/cannonade/physics"
)

// foresee records the future of a world from a clone.
func foresee(w *physics.World, steps int) (future []*physics.Record) {
	clone := w.Clone()
	for range steps {
		future = append(future, clone.StepRecorded())
	}
	return future
}

func predictAmong(t testing.TB, w *physics.World, future []*physics.Record, def physics.BodyDef) *physics.Prediction {
	t.Helper()
	var p physics.Prediction
	if err := w.PredictAmong(future, def, 8, 20, &p); err != nil {
		t.Fatal(err)
	}
	return &p
}

// busyWorlds put things in motion within 6 m of the y axis.
var busyWorlds = map[string]func(*testing.T, *physics.World, *rand.Rand){
	"a castle that has just started": func(t *testing.T, w *physics.World, _ *rand.Rand) { addCastle(t, w, ordinary) },
	"a collapse": func(t *testing.T, w *physics.World, _ *rand.Rand) {
		addCastle(t, w, ordinary)
		run(w, 1)
		w.Explode(v3{-5, 1, -5}, 6, 300)
	},
	"held fire": func(t *testing.T, w *physics.World, r *rand.Rand) {
		for range 150 {
			def := shell(v3{0, 4, 0}.Add(within(r, 3)), within(r, 4))
			def.Shape.Radius, def.Shell = 0.3, r.IntN(4) > 0
			def.StopAtContact = def.Shell && r.IntN(10) == 0
			add(t, w, def)
			run(w, float64(r.IntN(2))*physics.StepTime)
		}
	},
	"tumbling shapes": func(t *testing.T, w *physics.World, r *rand.Rand) {
		for i := range 30 {
			add(t, w, physics.BodyDef{
				Shape: looseShapes[i%len(looseShapes)], Position: v3{0, 8, 0}.Add(within(r, 5)), Rotation: randomRotation(r),
				Spin: within(r, 6), Mass: 5, Material: ordinary, Held: i%7 == 0,
			})
		}
	},
	"pendulums": func(t *testing.T, w *physics.World, r *rand.Rand) {
		for i := range 12 {
			at := v3{0, 5, 0}.Add(within(r, 4))
			bob := add(t, w, physics.BodyDef{Shape: looseShapes[i%len(looseShapes)], Position: at, Mass: 20, Material: ordinary})
			tie(t, w, rope(bob, nobody, at.Add(v3{0, 0.3, 0}), at.Add(v3{2, 2, 1})))
		}
	},
}

func TestPredictionAmongRecordsIsTheFlight(t *testing.T) {
	const steps = 100
	for name, fill := range busyWorlds {
		for modelName, model := range models {
			w, r := newWorld(t, model), seeded(uint64(len(name)+len(modelName)))
			add(t, w, ground(ordinary))
			fill(t, w, r)
			future, met := foresee(w, steps), 0
			for range 24 {
				from := v3{0, 12, 0}.Add(randomDirection(r).Mul(11))
				def := shell(from, v3{0, 6, 0}.Add(within(r, 4)).Sub(from).Mul(between(r, 0.7, 3)))
				if p := predictAmong(t, w, future, def); p.EndsOnLoose && p.Duration < steps*physics.StepTime {
					checkNear(t, "the sure time", p.SureFor, p.Duration, 0)
					checkShot(t, w.Clone(), future, def, p)
					met++
				} else if !future[steps-1].Final() {
					checkNear(t, "the sure time", p.SureFor, min(p.Duration, steps*physics.StepTime), 0)
				}
			}
			if met < 3 {
				t.Errorf("%s, %s: only %d shots met a loose body", name, modelName, met)
			}
		}
	}
}

// checkShot fires a shell. Its contacts must be those predicted, and until the last all else must go as recorded.
func checkShot(t *testing.T, w *physics.World, future []*physics.Record, def physics.BodyDef, p *physics.Prediction) {
	t.Helper()
	body := add(t, w, def)
	var actual []physics.Contact
	var states []physics.BodyState
	for step := 0; len(actual) < len(p.Contacts); step++ {
		if step == len(future) {
			t.Fatalf("the contacts are %+v, but the prediction was %+v", actual, p.Contacts)
		}
		for _, s := range states {
			if recorded, _ := future[step-1].State(s.Body); s.Body != body && s != recorded {
				t.Fatalf("after %d steps a body is %+v, but its record is %+v", step, s, recorded)
			}
		}
		actual = append(actual, slices.DeleteFunc(run(w, physics.StepTime), func(c physics.Contact) bool { return c.Body != body })...)
		states = w.AppendStates(states[:0])
	}
	for i, want := range p.Contacts {
		got := actual[i]
		checkNearPoint(t, "the centre at a contact", got.Centre, want.Centre, 0)
		checkNearPoint(t, "the point", got.Point, want.Point, 1e-9)
		checkNear(t, "the time", got.Time, want.Time, 0)
		if got.Other != want.Other {
			t.Fatalf("contact %d is %+v, but the prediction was %+v", i, got, want)
		}
	}
}

func TestShotInARestingWorldDoesNotDependOnTheStep(t *testing.T) {
	w := newWorld(t, models["air"])
	add(t, w, ground(ordinary))
	addCastle(t, w, ordinary)
	for i := range 20 {
		add(t, w, shell(v3{-8, 0.3, 0.3 * float64(i-10)}, v3{}))
	}
	if run(w, 3); !w.AtRest() {
		t.Fatal("it is not at rest")
	}
	var want []physics.BodyState
	for _, wait := range []float64{0, physics.StepTime, 0.4, 1234} {
		run(w, wait)
		clone, def := w.Clone(), shell(v3{-20, 1, 0}, v3{30, 0, -1})
		def.Mass = 200
		predictAmong(t, clone, nil, def)
		add(t, clone, def)
		run(clone, 3)
		if want == nil {
			want = clone.AppendStates(nil)
		}
		if !slices.Equal(clone.AppendStates(nil), want) || clone.AtRest() {
			t.Errorf("after waiting %g s more, the shot went another way", wait)
		}
	}
}

func TestRecordsAreSmallAndEndWhenAllRests(t *testing.T) {
	w := newWorld(t, vacuum)
	floor := add(t, w, ground(ordinary))
	blocks := addCastle(t, w, ordinary)
	run(w, 2)
	falling := add(t, w, box(v3{1, 1, 1}, v3{20, 5.5, 0}, 1, stone))
	future := foresee(w, 180)
	if first, later := future[0].Bytes(), future[30].Bytes(); first > 1000*len(blocks) || later > 1000 {
		t.Errorf("the first record takes %d bytes, and one with a single moving body %d", first, later)
	}
	got, _ := future[29].State(falling)
	checkNearPoint(t, "the block after 0.5 s", got.Position, v3{20, 4.25, 0}, 1e-9)
	if sleeper, _ := future[29].State(blocks[9]); sleeper != state(t, w, blocks[9]) {
		t.Errorf("a sleeper is recorded as %+v", sleeper)
	}
	if _, ok := future[0].State(floor); ok || future[70].Final() || !future[179].Final() {
		t.Error("the ground is recorded, or the wrong records are final")
	}

	high := shell(v3{20, 80, 0}, v3{}) // it falls for nearly 4 s
	for records, want := range map[int]float64{0: 0, 60: 1, 180: math.Sqrt(2 * (79 - shellRadius) / gravity)} {
		checkNear(t, "the sure time", predictAmong(t, w, future[:records], high).SureFor, want, 1e-4)
	}

	sweeper := box(v3{1, 1, 1}, v3{20, 0.5, 50}, 0, stone)
	sweeper.Path = physics.Path{Points: []v3{{20, 0.5, -5}}, Speed: 1}
	if add(t, w, sweeper); foresee(w, 180)[179].Final() {
		t.Error("a record is final though a collider will come and push a block")
	}
}

func TestPredictionAmongRecordsReusesItsMemory(t *testing.T) {
	w := newWorld(t, vacuum)
	add(t, w, ground(ordinary))
	busyWorlds["tumbling shapes"](t, w, seeded(1))
	busyWorlds["held fire"](t, w, seeded(1))
	future, def := foresee(w, 60), shell(v3{-15, 1, 0}, v3{12, 8, 0})
	p := predictAmong(t, w, future, def)
	if allocations := testing.AllocsPerRun(10, func() {
		if err := w.PredictAmong(future, def, 8, 20, p); err != nil {
			t.Error(err)
		}
	}); allocations > 0 {
		t.Errorf("%g allocations", allocations)
	}
}

// Shells that explode go before the predicted one, at about the same place.
func TestPredictionAllowsForTheBlastsOnTheirWay(t *testing.T) {
	step := func(w *physics.World) (*physics.Record, []physics.Contact) {
		record := w.StepRecorded()
		for _, c := range w.Contacts() {
			if c.Tag == 1 {
				w.Remove(c.Body)
				w.Explode(c.Centre, 4, 25)
			}
		}
		return record, w.Contacts()
	}
	for name, model := range models {
		r, pushed := seeded(uint64(len(name))), 0
		for range 40 {
			w := newWorld(t, model)
			add(t, w, ground(ordinary))
			for range 1 + r.IntN(4) {
				bomb := shell(v3{0, 1, 0}, v3{8, 6, 0}.Add(within(r, 0.5)))
				bomb.StopAtContact, bomb.Tag = true, 1
				add(t, w, bomb)
				for range 3 + r.IntN(30) {
					step(w)
				}
			}
			var future []*physics.Record
			for ahead := w.Clone(); len(future) < 240; {
				record, _ := step(ahead)
				future = append(future, record)
			}
			def := shell(v3{0, 1, 0}, v3{8, 6, 0})
			p := predictAmong(t, w, future, def)
			pushed += min(len(p.Pushes), 1)
			fired, start, seen := add(t, w, def), w.Time(), 0
			for w.Time()-start+physics.StepTime < p.SureFor {
				_, contacts := step(w)
				for _, c := range contacts {
					if c.Body == fired {
						checkNearPoint(t, name+": a contact", c.Point, p.Contacts[seen].Point, 0)
						seen++
					}
				}
				checkNearPoint(t, name+": the shell", state(t, w, fired).Position, p.At(w.Time()-start).Position, 1e-9)
			}
		}
		if pushed < 20 {
			t.Errorf("%s: only %d of 40 shots met a blast", name, pushed)
		}
	}
}
