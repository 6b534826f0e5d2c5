package sandbox_test

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

var firstVolley = flag.Int("first-volley", 0, "the seed of the first")

var volleys = flag.Int("volleys", 30, "how many seeded scenes to fire volleys in")

type vec = mgl64.Vec3

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type dice struct{ *rand.Rand }

func (d dice) between(least, most float64) float64 { return least + (most-least)*d.Float64() }
func (d dice) oneIn(n int) bool                    { return d.IntN(n) == 0 }
func (d dice) within(by float64) vec {
	return vec{d.between(-by, by), d.between(-by, by), d.between(-by, by)}
}

func (d dice) shell() file.ShellKind { return file.ShellKinds[d.IntN(len(file.ShellKinds))] }

// yard is where everything stands, so close together that it all takes part.
var yard = vec{0, 0, -14}

// crowdedScene has some of everything that a scene can have.
func crowdedScene(d dice) *file.Scene {
	s := file.New()
	s.World.Integrator, s.World.TickRate = flight.Integrator(d.IntN(3)), []float64{30, 60, 144}[d.IntN(3)]
	if d.oneIn(2) {
		s.World.Drag, s.World.Wind = d.between(0, 0.01), d.within(6)
	}
	s.Shell.Radius, s.Shell.Mass, s.Shell.Kind, s.Cover = d.between(0.1, 0.3), d.between(2, 30), d.shell(), d.oneIn(2)
	if d.oneIn(2) {
		s.Shell.Blast = d.between(2, 15) * s.Shell.Mass
	}
	if d.oneIn(4) {
		s.Rain = file.Rain{Count: 1 + d.IntN(6), Position: yard.Add(vec{0, 9, 0}), Width: 5}
	}
	if d.oneIn(4) {
		s.Shell.Limit = s.Rain.Count + 3 + d.IntN(6)
	}
	add := func(shape physics.Shape, at vec, edit func(*file.Collider)) string {
		c := file.NewCollider(shape)
		c.Name, c.Position = fmt.Sprint("thing ", len(s.Colliders)), at
		if edit(&c); file.CanBreak(&c) && len(s.Colliders) > 0 && d.oneIn(2) {
			c.Pattern, c.Strength, c.Pieces = []file.Pattern{file.Stone, file.Wood, file.Glass}[d.IntN(3)], d.between(10, 400), max(c.Pieces, 2+d.IntN(4))
			if len(s.Colliders) == 1 {
				c.Pieces = 20
			} else if d.oneIn(4) {
				c.Explosive = d.between(50, 400)
			}
		}
		s.Colliders = append(s.Colliders, c)
		return c.Name
	}
	box := func(x, y, z float64) physics.Shape { return physics.Shape{Kind: physics.Box, Size: vec{x, y, z}} }
	solid := func() physics.Shape {
		kind := []physics.ShapeKind{physics.Box, physics.Sphere, physics.Cylinder, physics.Cone, physics.Capsule, physics.Wedge}[d.IntN(6)]
		return physics.Shape{Kind: kind, Size: vec{1, 1, 1}.Add(d.within(0.4)), Radius: d.between(0.3, 0.5), Height: d.between(1, 1.5)}
	}
	place := func(height float64) vec { return yard.Add(vec{d.between(-5, 5), height, d.between(-5, 5)}) }
	add(box(80, 1, 80), vec{0, -0.5, 0}, func(c *file.Collider) {
		if c.Soft = d.oneIn(2); c.Soft {
			c.Shape, _ = physics.NewTerrain(vec{60, 1, 60}, 2, []float32{0.5, 0.45, 0.5, 0.5})
		}
	})
	add(box(8, 4, 0.5), yard.Add(vec{0, 2, -7}), func(*file.Collider) {})
	add(solid(), place(0.5), func(c *file.Collider) { c.Rotation = d.within(1) })
	add(box(3, 3, 3), place(2), func(c *file.Collider) { c.Sensor = true })
	add(box(3, 0.2, 3), place(0), func(c *file.Collider) { c.Liquid = true })
	add(physics.Shape{Kind: physics.Torus, Radius: 1, Tube: 0.1}, place(4), func(c *file.Collider) { c.Rotation = d.within(1) })
	if d.oneIn(2) {
		add(solid(), place(2), func(c *file.Collider) {
			c.Path = physics.Path{Points: []vec{place(d.between(0.5, 3))}, Speed: d.between(1, 5)}
		})
		add(box(3, 0.3, 0.5), place(3), func(c *file.Collider) { c.Spin = d.within(1.5) })
	}
	add(box(6, 3, 0.3), yard.Add(vec{d.between(-3, 3), 1.5, d.between(0, 4)}), func(c *file.Collider) { c.Strength, c.Pieces = 150, 18 })
	for range d.IntN(4) {
		add(file.NewKeg().Shape, place(0.5), func(c *file.Collider) { c.Mass, c.Strength, c.Explosive = 15, 60, 200 })
	}
	for course, foot := 0, place(0.4); course < 3; course++ {
		add(box(0.8, 0.8, 0.8), foot.Add(vec{0, 0.8 * float64(course), 0}), func(c *file.Collider) { c.Mass = 5 })
	}
	for range d.IntN(3) {
		add(solid(), place(d.between(1, 8)), func(c *file.Collider) { c.Mass, c.Held, c.Velocity = d.between(1, 20), d.oneIn(2), d.within(2) })
	}
	for range d.IntN(3) {
		at, kind := place(3), file.JointKinds[d.IntN(len(file.JointKinds))]
		joint := file.NewJoint(kind, at, at.Add(vec{0.7, 1, 0}))
		joint.Between, joint.BreakForce = []string{add(solid(), at, func(c *file.Collider) { c.Mass = d.between(1, 20) })}, float64(d.IntN(2))*2000
		s.Joints = append(s.Joints, joint)
	}
	return s
}

// aimSomewhere changes some of what a player can between two shots. Mostly they just fire again.
func aimSomewhere(t *testing.T, box *sandbox.Sandbox, d dice) {
	settings := box.Sim.Settings()
	settings.Mode, settings.Arc = file.Modes[d.IntN(len(file.Modes))], []cannon.Arc{cannon.Low, cannon.High}[d.IntN(2)]
	settings.Angle, settings.Speed = d.between(0.3, 1.1), d.between(14, 22)
	if d.oneIn(2) {
		settings.Load(d.shell())
	}
	if d.oneIn(8) {
		settings.World.Gravity = d.between(8, 12)
	}
	must(t, box.Sim.Set(settings))
	if box.Aimer.ClearBank(); d.oneIn(6) {
		if err := box.Aimer.BankOff("thing 1"); box.Sim.Entity(1).Present {
			must(t, err)
		}
	}
	eye, at := vec{0, 12, 5}, yard.Add(d.within(2))
	if d.oneIn(2) {
		state, _ := box.Sim.World().State(box.Sim.Entity(1 + d.IntN(len(box.Sim.Scene().Colliders)-1)).Body)
		at = cmp.Or(state.Position, yard).Add(d.within(0.3))
	}
	switch d.IntN(5) {
	case 0:
		must(t, box.Aimer.PointAt(yard.Add(d.within(2)).Add(vec{0, 2.5, 0})))
	case 1, 2:
		must(t, box.Aimer.Hover(eye, at.Sub(eye)))
	default:
		must(t, box.Aimer.PointAlong(eye, at.Sub(eye)))
	}
}

// brokenPromise flies a shot that has just been fired, in a clone, and says how it is not as its aim had it.
func brokenPromise(s *sim.Simulation, shot sandbox.Shot, promised aim.Aim) error {
	const exact = 1e-6 // m
	s, path := s.Clone(), promised.Path
	var actual []sim.Contact
	until, landings := shot.SureFor, 0
	for _, fork := range promised.Forks() {
		if until = max(until, fork.Time+fork.Path.SureFor); sureToLand(fork.Path) {
			landings++
		}
	}
	for start := s.Time(); s.Time()-start <= until+1e-9; {
		for _, impact := range s.Step() {
			switch {
			case impact.Shell != shot.Shell:
			case impact.Part == 0 && impact.Contact.Time <= shot.SureFor+1e-9:
				actual = append(actual, impact.Contact)
			case impact.Part > 0 && impact.Part <= len(promised.Forks()):
				if fork := promised.Forks()[impact.Part-1].Path; sureToLand(fork) && fork.Contacts[0].Point.Sub(impact.Contact.Point).Len() < exact {
					landings--
				}
			}
		}
		for pose := range s.Poses(1) {
			if pose.Shell != shot.Shell || pose.Rain || pose.Part > len(promised.Forks()) {
				continue
			}
			arc := append([]sim.Fork{{Path: path}}, promised.Forks()...)[pose.Part]
			if flown := s.Time() - start - arc.Time; flown < arc.Path.SureFor && arc.Path.SureFor > 0 {
				if off := pose.Position.Sub(arc.Path.At(flown).Position).Len(); off > exact {
					return fmt.Errorf("after %g s part %d is %g m off its arc, having touched %+v", flown, pose.Part, off, actual)
				}
			}
		}
	}
	if landings > 0 {
		return fmt.Errorf("%d bomblets did not land as foreseen", landings)
	}
	for i, want := range shot.Predicted {
		if want.Time <= shot.SureFor && (i >= len(actual) || actual[i].Collider != want.Collider || actual[i].Point.Sub(want.Point).Len() > exact) {
			return fmt.Errorf("it touched %+v", actual)
		}
	}
	if shot.Unsure || shot.Status != aim.OnTarget {
		return nil
	}
	return missedTarget(shot, promised, actual)
}

func sureToLand(path *physics.Prediction) bool {
	return len(path.Contacts) > 0 && path.SureFor >= path.Duration && path.SureFor > 0
}

func missedTarget(shot sandbox.Shot, promised aim.Aim, actual []sim.Contact) error {
	point, bounces := shot.Target.Point, 0
	if promised.Lead != nil {
		point = promised.Lead.Point
	}
	if promised.Bank != nil {
		bounces = 1
	}
	got := promised.Path.At(shot.Launch.Time).Position // which has been found true
	if shot.Target.Normal != (vec{}) {
		if len(actual) <= bounces {
			return errors.New("it never got to its target")
		}
		got = actual[bounces].Point
	}
	if miss := got.Sub(point).Len(); miss > 0.001 {
		return fmt.Errorf("it missed by %g m, touching %+v", miss, actual)
	}
	return nil
}

func through(c physics.Contact) bool { return c.Through }

// tell counts the hard cases that an aim is sure of.
func tell(seen map[string]int, s *sim.Simulation, promised aim.Aim) {
	path := promised.Path
	if len(promised.Forks()) > 0 && promised.Forks()[0].Path.SureFor >= promised.Forks()[0].Path.Duration {
		seen["forks"]++
	}
	for i, contact := range path.Contacts {
		id := sim.EntityOf(contact.OtherTag)
		if id < 0 || contact.Time > path.SureFor {
			continue
		}
		e := s.Entity(id)
		for name, is := range map[string]bool{
			"beyond a passage":     i > 0 && path.Contacts[i-1].Through,
			"a piece not yet born": e.Piece() && !e.Present,
			"a standing piece":     e.Piece() && e.Standing(),
			"ground not yet dug":   e.Soft && e.Position.Y()+e.Shape.HeightAt(contact.Point.X(), contact.Point.Z())-contact.Point.Y() > 0.01,
		} {
			if is {
				seen[name]++
			}
		}
	}
}

func TestNoSureShotOfAVolleyIsWrong(t *testing.T) {
	var shots, sure, pushed, pushedOnTarget int
	seen := map[string]int{}
	for seed := *firstVolley; seed < *firstVolley+*volleys; seed++ {
		d := dice{rand.New(rand.NewPCG(18, uint64(seed)))}
		box, err := sandbox.New(crowdedScene(d), 1)
		must(t, err)
		for i := range 12 {
			for range []int{4, 8, 8, 12, 30, 100}[d.IntN(6)] {
				box.Sim.Step()
			}
			if i == 0 || d.oneIn(3) {
				aimSomewhere(t, box, d)
			}
			promised := box.Aimer.Aim()
			shot, err := box.Fire()
			if errors.Is(err, sim.ErrReloading) {
				continue
			}
			must(t, err)
			if err := brokenPromise(box.Sim, shot, promised); err != nil {
				t.Errorf("seed %d, shot %d: %v\n%+v at %+v", seed, i, err, shot, shot.Target)
			}
			if shots++; !shot.Unsure {
				sure++
			}
			tell(seen, box.Sim, promised)
			if pushes := promised.Path.Pushes; len(pushes) > 0 && !slices.ContainsFunc(promised.Path.Contacts, through) && pushes[0] < shot.Launch.Time && shot.Status != aim.Manual {
				if pushed++; shot.Status == aim.OnTarget {
					pushedOnTarget++
				}
			}
		}
	}
	t.Logf("%d of %d shots were sure; %d of the %d that blasts pushed were on target", sure, shots, pushedOnTarget, pushed)
	t.Log(seen)
	if len(seen) < 5 || 10*sure < 8*shots || 20*pushed < shots || 6*pushedOnTarget < pushed {
		t.Error("too few of one of those")
	}
}

func TestAShotAllowsForTheBlastOfTheOneBefore(t *testing.T) {
	for _, mode := range file.Modes[1:] {
		for _, blast := range []float64{0, 60} {
			scene := file.New()
			ground := file.NewCollider(physics.Shape{Kind: physics.Box, Size: vec{80, 1, 80}})
			ground.Position = vec{0, -0.5, 0}
			scene.Colliders, scene.Shell.Explode, scene.Shell.Blast, scene.Cannon.Mode = []file.Collider{ground}, true, blast, mode
			box, err := sandbox.New(scene, 1)
			must(t, err)
			must(t, box.Aimer.PointAt(vec{0, 0, -15}))
			_, err = box.Fire()
			must(t, err)
			for range 9 {
				box.Sim.Step()
			}
			must(t, box.Aimer.PointAt(vec{1, 0, -15}))
			pushes := len(box.Aimer.Aim().Path.Pushes)
			shot, actual, _, err := box.ShootFor(0)
			must(t, err)
			if pushes != 1 || shot.Unsure || shot.Status != aim.OnTarget || actual[0].Point.Sub(vec{1, 0, -15}).Len() > 0.001 {
				t.Errorf("%v, blast %g, %d pushes: %+v\ntouched %+v", mode, blast, pushes, shot, actual)
			}
		}
	}
}

func TestAShotAllowsForWhatTheOneBeforeWillWreck(t *testing.T) {
	scene, err := file.Parse("test", []byte(`format = 3
		shell = {kind = "bomb", blast = 400, mass = 500}
		collider = [{shape = "terrain", size = [60, 1, 60], heights = [[0, 0], [0, 0]], soft = true},
			{name = "wall", shape = "box", size = [8, 4, 0.4], position = [10, 2, -15], strength = 300, pieces = 30},
			{name = "crate", shape = "box", size = [1, 1, 1], position = [-10, 0.5, -15], strength = 300, mass = 20}]`))
	must(t, err)
	for name, target := range map[string]vec{"": {0, 0, -15}, "wall": {10, 2, -14.8}, "crate": {-10, 0.5, -14.5}} {
		box, err := sandbox.New(scene, 1)
		must(t, err)
		must(t, box.Aimer.PointAt(target))
		_, err = box.Fire()
		must(t, err)
		for range 60 {
			box.Sim.Step()
		}
		shot, actual, _, err := box.ShootFor(0)
		must(t, err)
		if name != "" {
			if shot.Status != aim.Blocked || shot.Advice != "“"+name+"” will have been knocked away by then." || !slices.Equal(actual, shot.Predicted) {
				t.Errorf("%+v\ntouched %+v", shot, actual)
			}
		} else if shot.Status != aim.OnTarget || shot.Unsure || actual[0].Point.Sub(shot.Target.Point).Len() > 0.001 || actual[0].Point.Sub(vec{0, -0.5, -15}).Len() > 0.05 {
			t.Errorf("into the crater: %+v\ntouched %+v", shot, actual)
		}
	}
}

// In a heap, pieces sleep and wake one by one, which the small scenes above never see.
func TestNoSureShotIntoAHeapOfRubbleIsWrong(t *testing.T) {
	for seed := range uint64(max(1, *volleys/30)) {
		scene, err := file.Load("castle")
		must(t, err)
		for i := range scene.Colliders {
			scene.Colliders[i].Strength /= 20
		}
		box, err := sandbox.New(scene, 1)
		must(t, err)
		d, amongSleepers := dice{rand.New(rand.NewPCG(22, seed))}, 0
		for i := range 10 {
			settings := box.Sim.Settings()
			settings.Load(file.ShellKinds[(i+1)%len(file.ShellKinds)])
			must(t, box.Sim.Set(settings))
			must(t, box.Aimer.PointAlong(vec{2 + 5*d.Float64(), 30, -10 - 5*d.Float64()}, vec{0, -1, 0}))
			promised, tally := box.Aimer.Aim(), box.Sim.Tally()
			shot, err := box.Fire()
			must(t, err)
			if err := brokenPromise(box.Sim, shot, promised); err != nil || shot.Unsure {
				t.Errorf("seed %d, shot %d: %v\n%+v at %+v", seed, i, err, shot, shot.Target)
			}
			if tally.Awake > 0 && tally.Pieces > tally.Awake+100 {
				amongSleepers++
			}
			for range []int{20, 120, 300}[d.IntN(3)] {
				box.Sim.Step()
			}
		}
		if amongSleepers == 0 {
			t.Errorf("seed %d: no shot was fired while a part of the rubble slept", seed)
		}
	}
}
