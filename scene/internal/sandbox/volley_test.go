package sandbox_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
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

var volleys = flag.Int("volleys", 60, "how many seeded scenes to fire volleys in")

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

// yard is where everything stands, so close together that it all takes part.
var yard = vec{0, 0, -14}

// crowdedScene has some of everything that a scene can have.
func crowdedScene(d dice) *file.Scene {
	s := file.New()
	s.World.Integrator, s.World.TickRate = flight.Integrator(d.IntN(3)), []float64{30, 60, 144}[d.IntN(3)]
	if d.oneIn(2) {
		s.World.Drag, s.World.Wind = d.between(0, 0.01), d.within(6)
	}
	s.Shell.Radius, s.Shell.Mass, s.Shell.Explode = d.between(0.1, 0.3), d.between(2, 30), !d.oneIn(3)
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
		edit(&c)
		s.Colliders = append(s.Colliders, c)
		return c.Name
	}
	box := func(x, y, z float64) physics.Shape { return physics.Shape{Kind: physics.Box, Size: vec{x, y, z}} }
	solid := func() physics.Shape {
		kind := []physics.ShapeKind{physics.Box, physics.Sphere, physics.Cylinder, physics.Cone, physics.Capsule, physics.Wedge}[d.IntN(6)]
		return physics.Shape{Kind: kind, Size: vec{1, 1, 1}.Add(d.within(0.4)), Radius: d.between(0.3, 0.5), Height: d.between(1, 1.5)}
	}
	place := func(height float64) vec { return yard.Add(vec{d.between(-5, 5), height, d.between(-5, 5)}) }
	add(box(80, 1, 80), vec{0, -0.5, 0}, func(*file.Collider) {})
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
	settings.Explode = settings.Explode != d.oneIn(5)
	if d.oneIn(8) {
		settings.World.Gravity = d.between(8, 12)
	}
	must(t, box.Sim.Set(settings))
	if box.Aimer.ClearBank(); d.oneIn(6) {
		must(t, box.Aimer.BankOff("thing 1"))
	}
	eye, at := vec{0, 12, 5}, yard.Add(d.within(2))
	if d.oneIn(2) {
		state, _ := box.Sim.World().State(box.Sim.Entity(1 + d.IntN(len(box.Sim.Entities())-1)).Body)
		at = state.Position.Add(d.within(0.3))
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
	for start := s.Time(); s.Time()-start <= shot.SureFor; {
		for _, impact := range s.Step() {
			if impact.Shell == shot.Shell && impact.Contact.Time <= shot.SureFor+1e-9 {
				actual = append(actual, impact.Contact)
			}
		}
		for pose := range s.Poses(1) {
			if flown := s.Time() - start; pose.Shell == shot.Shell && !pose.Rain && flown < shot.SureFor {
				if off := pose.Position.Sub(path.At(flown).Position).Len(); off > exact {
					return fmt.Errorf("after %g s it is %g m off its arc, having touched %+v", flown, off, actual)
				}
			}
		}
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

func TestNoSureShotOfAVolleyIsWrong(t *testing.T) {
	var shots, sure, pushed, pushedOnTarget int
	for seed := range *volleys {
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
			if pushes := promised.Path.Pushes; len(pushes) > 0 && pushes[0] < shot.Launch.Time && shot.Status != aim.Manual {
				if pushed++; shot.Status == aim.OnTarget {
					pushedOnTarget++
				}
			}
		}
	}
	t.Logf("%d of %d shots were sure; %d of the %d that blasts pushed were on target", sure, shots, pushedOnTarget, pushed)
	if 10*sure < 9*shots || 10*pushed < shots || 4*pushedOnTarget < pushed {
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
