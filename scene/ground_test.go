package scene_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/challenge"
)

var down = vec{0, -1, 0}

// sheet is a model of side x side squares, from a function of two shares.
func sheet(t testing.TB, side int, at func(u, v float64) vec) physics.Shape {
	t.Helper()
	var vertices []vec
	var triangles [][3]int32
	for row := range side + 1 {
		for column := range side + 1 {
			if i, next := int32(len(vertices)), int32(side+1); row < side && column < side {
				triangles = append(triangles, [3]int32{i, i + next, i + 1}, [3]int32{i + 1, i + next, i + next + 1})
			}
			vertices = append(vertices, at(float64(column)/float64(side), float64(row)/float64(side)))
		}
	}
	shape, err := physics.NewModel(vertices, triangles)
	must(t, err)
	return shape
}

// bricks is a model of boxes, each from one corner to another.
func bricks(t testing.TB, boxes ...[2]vec) physics.Shape {
	t.Helper()
	var vertices []vec
	var triangles [][3]int32
	for _, box := range boxes {
		for _, q := range [][4]int32{{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}} {
			i := int32(len(vertices))
			triangles = append(triangles, [3]int32{i + q[0], i + q[1], i + q[2]}, [3]int32{i + q[0], i + q[2], i + q[3]})
		}
		for i := range 8 {
			vertices = append(vertices, vec{box[i&1][0], box[i>>1&1][1], box[i>>2][2]})
		}
	}
	shape, err := physics.NewModel(vertices, triangles)
	must(t, err)
	return shape
}

func hullOf(t testing.TB, model physics.Shape) physics.Shape {
	t.Helper()
	points, _ := model.Mesh()
	shape, err := physics.NewHull(points)
	must(t, err)
	return shape
}

func put(s *scene.Scene, name string, shape physics.Shape, at vec) *scene.Collider {
	c := scene.NewCollider(shape)
	c.Name, c.Position = name, at
	s.Colliders = append(s.Colliders, c)
	return &s.Colliders[len(s.Colliders)-1]
}

func start(t testing.TB, s *scene.Scene) *scene.Sandbox {
	t.Helper()
	sandbox, err := scene.NewSandbox(s)
	must(t, err)
	return sandbox
}

// country is hills with models and hulls that stand, travel and turn.
func country(t testing.TB, seed int) *scene.Sandbox {
	s := scene.New()
	hills, err := scene.NewHills(vec{90, 11, 90}, scene.Hills{Seed: seed, Columns: 129, Rows: 97})
	must(t, err)
	hills.Rotation[1] = float64(seed)
	s.Colliders = append(s.Colliders, hills)
	on := func(x, z, above float64) vec {
		own := hills.Orientation().Conjugate().Rotate(vec{x, 0, z})
		return vec{x, hills.Shape.HeightAt(own.X(), own.Z()) + above, z}
	}
	lump := sheet(t, 24, func(u, v float64) vec {
		return cannon.Direction(2*math.Pi*u, math.Pi*(v-0.5)).Mul(2.5 + 0.4*math.Sin(8*math.Pi*u)*math.Sin(3*math.Pi*v))
	})
	arch := bricks(t, [2]vec{{-3, -2, -1}, {-2, 4, 1}}, [2]vec{{2, -2, -1}, {3, 4, 1}}, [2]vec{{-3, 4, -1}, {3, 5, 1}})
	bowl := sheet(t, 30, func(u, v float64) vec { return vec{8*u - 4, 6 * ((u-0.5)*(u-0.5) + (v-0.5)*(v-0.5)), 8*v - 4} })
	put(s, "lump", lump, on(-14, -12, 1))
	put(s, "arch", arch, on(12, -18, 0)).Rotation = vec{0.1, 0.7, 0}
	put(s, "bowl", bowl, on(18, 9, 2))
	put(s, "rock", hullOf(t, lump), on(-8, 17, 0.5)).Rotation = vec{1, 2, 3}
	put(s, "turning", arch, on(0, -26, 3)).Spin = vec{0, 0.4, 0}
	put(s, "travelling", bowl, vec{-25, 13, 0}).Path = physics.Path{Points: []vec{{-20, 15, 14}}, Speed: 1.5}
	s.Cannon.Position, s.Cannon.Angle, s.Cannon.Speed = on(0, 0, 0), mgl64.DegToRad(62), 29
	return start(t, s)
}

func TestThePromiseHoldsOverHillsAndModels(t *testing.T) {
	const lands, targets = 10, 1000
	random := rand.New(rand.NewPCG(21, 1))
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	hits, worst := map[string]int{}, 0.0
	for seed := range lands {
		s := country(t, seed)
		colliders := s.Scene().Colliders
		for shots := 0; shots < targets; {
			must(t, s.Reset())
			set(t, s, func(s *scene.Settings) {
				s.Mode, s.World = solvingModes[random.IntN(len(solvingModes))], flight.Model{Gravity: 10, Integrator: flight.Integrator(random.IntN(3))}
				s.World.Drag, s.World.Wind = between(0.001, 0.012), vec{between(-7, 7), between(-1, 1), between(-7, 7)}
			})
			eye, toward := vec{between(-9, 9), 40, between(-9, 9)}, vec{between(-44, 44), 5, between(-44, 44)}
			if random.IntN(2) == 0 {
				toward = colliders[1+random.IntN(len(colliders)-1)].Position.Add(vec{between(-3, 3), between(0, 4), between(-3, 3)})
			}
			_, i, found := s.Pick(eye, toward.Sub(eye))
			if !found {
				continue
			}
			must(t, s.PointAlong(eye, toward.Sub(eye)))
			meant := s.Aim().Target.Point
			if lead := s.Aim().Lead; lead != nil {
				meant = lead.Point
			}
			shots++
			if shot, actual := shootAsPredicted(t, s); shot.Status == scene.OnTarget {
				hits[colliders[i].Name]++
				if worst = max(worst, actual[0].Point.Sub(meant).Len()); worst > 0.001 {
					t.Fatalf("%+v at %+v missed by %g m", s.Settings(), shot.Target, worst)
				}
			}
		}
	}
	t.Logf("on target: %v; the worst miss is %.2g m", hits, worst)
	for _, c := range country(t, 0).Scene().Colliders {
		if least := map[bool]int{true: 4500, false: 150}[c.Shape.Kind == physics.Terrain]; hits[c.Name] < least {
			t.Errorf("only %d shots at the %v %q were on target", hits[c.Name], c.Shape.Kind, c.Name)
		}
	}
}

func TestNoShellPassesThroughHillsOrASheet(t *testing.T) {
	random := rand.New(rand.NewPCG(21, 2))
	hills, err := scene.NewHills(vec{90, 11, 90}, scene.Hills{Seed: 4, Columns: 65, Rows: 65})
	must(t, err)
	skin := sheet(t, 64, func(u, v float64) vec { return vec{90*u - 45, hills.Shape.HeightAt(90*u-45, 90*v-45), 90*v - 45} })
	for _, shape := range []physics.Shape{hills.Shape, skin} {
		file := scene.New()
		put(file, "land", shape, vec{})
		file.Cannon.Position, file.Cannon.Mode, file.Shell.Radius = vec{0, 13, 0}, cannon.FixedSpeed, 0.02
		file.Cannon.Arc = cannon.Low
		s := start(t, file)
		for range 150 {
			must(t, s.Reset())
			set(t, s, func(s *scene.Settings) { s.Speed = 30 * math.Pow(300, random.Float64()) })
			fire(t, s, vec{60*random.Float64() - 30, 0, 60*random.Float64() - 30})
			for range 200 {
				s.Step()
				for shell := range s.Poses(1) {
					if p := shell.Position; max(math.Abs(p.X()), math.Abs(p.Z())) < 45 {
						if _, _, above := s.Pick(p, down); !above {
							t.Fatalf("at %g m/s a shell is under the %v, at %v", s.Settings().Speed, shape.Kind, p)
						}
					}
				}
			}
		}
	}
}

// The slowest arc to a point 60 m off rises to about 15 m, and the ridge is 24 m high.
func TestFreeModeClearsARidge(t *testing.T) {
	s := run(t, "format = 3\n[[collider]]\nshape = 'terrain'\nsize = [40, 24, 80]\nposition = [0, 0, -30]\n"+
		"heights = [[0,0],[0,0],[0,0],[0,0],[1,1],[0,0],[0,0],[0,0],[0,0]]")
	for _, air := range []flight.Model{{Gravity: 10}, {Gravity: 10, Drag: 0.01, Wind: vec{4, 0, 6}}} {
		for _, target := range []vec{{0, 0, -60}, {9, 0, -42}, {-5, 12, -35}} {
			must(t, s.Reset())
			set(t, s, func(s *scene.Settings) { s.Mode, s.Angle, s.World = cannon.FixedAngle, math.Pi/4, air })
			if must(t, s.PointAt(target)); s.Aim().Status != scene.Blocked {
				t.Errorf("at 45°, %v is %s", target, s.Aim().Status)
			}
			set(t, s, func(s *scene.Settings) { s.Mode = cannon.Free })
			if shot, actual := shootAsPredicted(t, s); shot.Status != scene.OnTarget || actual[0].Point.Sub(target).Len() > 1e-3 {
				t.Errorf("in %+v, %v is %s: %s", air, target, shot.Status, shot.Advice)
			}
		}
	}
}

// Each is a mirror at x = 8.125, so the shot is the one at the target's image. The model has a parallel wall behind.
func TestBanksOffHullsModelsAndTerrain(t *testing.T) {
	wall := [2]vec{{0, 0, -30}, {1, 30, 30}}
	flat, err := physics.NewTerrain(vec{30, 1, 60}, 9, slices.Repeat([]float32{1}, 81))
	must(t, err)
	for _, shape := range []physics.Shape{hullOf(t, bricks(t, wall)), bricks(t, wall, [2]vec{{3, 0, -40}, {4, 40, 40}}), flat} {
		file := run(t, flatGround+"[shell]\nrestitution = 1\nfriction = 0\n[cannon]\nmode = 'fixed-angle'\nangle = 45\nbarrel = 0\n").Scene().Clone()
		mirror := put(file, "mirror", shape, vec{8.125, 0, 0})
		if mirror.Material = (physics.Material{Restitution: 1}); shape.Kind == physics.Terrain {
			mirror.Position, mirror.Rotation = vec{9.125, 15, 0}, vec{0, 0, math.Pi / 2}
		}
		s := start(t, file)
		for _, mark := range []func() error{func() error { return s.BankAlong(vec{0, 20, 9}, vec{1, 0, 0}) }, func() error { return s.BankOff("mirror") }} {
			must(t, s.Reset())
			must(t, mark())
			must(t, s.PointAt(vec{0, 0, -12}))
			if l := s.Aim().Launch; math.Abs(l.Speed-math.Sqrt(4000/20.875)) > 1e-6 || math.Abs(l.Yaw+math.Atan2(16, 12)) > 1e-6 {
				t.Errorf("off a %v, the launch is %+v: %s", shape.Kind, l, s.Aim().Advice)
			}
			requireBank(t, s, "mirror", vec{0, 0, -12})
		}
		if shape.Kind == physics.Model {
			must(t, s.Reset())
			if must(t, s.BankAlong(vec{0, 35, 0}, vec{1, 0, 0})); s.Aim().Status == scene.OnTarget {
				t.Errorf("the hidden wall is marked, and the shot banks at %+v", s.Aim().Bank)
			}
		}
	}
}

// A ball falls from rest at y = 10 through each, whose top is at y = 3 there.
func TestEachNewShapeSenses(t *testing.T) {
	block := bricks(t, [2]vec{{4, 1, -1}, {6, 3, 1}})
	slope, err := physics.NewTerrain(vec{20, 3, 20}, 2, []float32{1, 1, 1, 1})
	must(t, err)
	for _, shape := range []physics.Shape{hullOf(t, block), block, slope} {
		file := scene.New()
		put(file, "sensor", shape, vec{}).Sensor = true
		put(file, "ball", physics.Shape{Kind: physics.Sphere, Radius: 0.5}, vec{5, 10, 0}).Mass = 1
		s := start(t, file)
		var events []scene.SensorEvent
		for range 120 {
			s.Step()
			events = slices.AppendSeq(events, s.SensorEvents())
		}
		if want := math.Sqrt(2 * 6.5 / 10); len(events) < 2 || !events[0].Entered || math.Abs(events[0].Time-want) > physics.StepTime || events[len(events)-1].Entered {
			t.Errorf("a %v, entered at %.3f s, reports %+v", shape.Kind, want, events)
		}
	}
}

// A bar of 2 x 0.2 x 0.2 m hangs by its end, at its origin: T = 2π √(I / m g d).
func TestAHullOrAModelSwingsOnAHinge(t *testing.T) {
	bar := bricks(t, [2]vec{{-0.1, -2, -0.1}, {0.1, 0, 0.1}})
	for _, shape := range []physics.Shape{hullOf(t, bar), bar} {
		file := run(t, "format = 3\n[[collider]]\nname = 'bar'\nshape = 'sphere'\nradius = 1\nmass = 9\nposition = [5, 5, 0]\nrotation = [0, 0, 4]\n"+
			"[[joint]]\nkind = 'hinge'\nbetween = ['bar']\npoints = [[5, 5, 0]]\naxis = [0, 0, 1]").Scene().Clone()
		file.Colliders[0].Shape = shape
		s, last := start(t, file), 1.0
		var crossings []float64
		for len(crossings) < 5 && s.Time() < 20 {
			s.Step()
			for pose := range s.Poses(1) {
				if pose.Position.Sub(vec{5, 5, 0}).Len() > 1e-3 {
					t.Fatalf("the %v has left its hinge, for %v", shape.Kind, pose.Position)
				}
				if now := pose.Rotation.V.Z(); now*last < 0 {
					crossings, last = append(crossings, s.Time()), now
				}
			}
		}
		if want := 2 * math.Pi * math.Sqrt((4+0.04)/12/10+0.1); len(crossings) < 5 || math.Abs((crossings[4]-crossings[0])/2/want-1) > 0.01 {
			t.Errorf("the %v's period is %.3f s, but it passes the middle at %.3f", shape.Kind, want, crossings)
		}
	}
}

func TestGhostsAndRewindAreExactAmongLooseHullsAndModels(t *testing.T) {
	file := country(t, 3).Scene().Clone()
	table := bricks(t, [2]vec{{-1, 0, -1}, {-0.6, 1, 1}}, [2]vec{{0.6, 0, -1}, {1, 1, 1}}, [2]vec{{-1, 1, -1}, {1, 1.3, 1}})
	for i, shape := range []physics.Shape{table, hullOf(t, table), table} {
		put(file, fmt.Sprint("loose ", i), shape, vec{6, 12 + 2*float64(i), -9}).Mass = 10
	}
	s := start(t, file)
	for range 150 {
		s.Step()
	}
	must(t, s.PointAlong(vec{6, 30, -9}, down))
	before := s.Clone()
	foreseen, err := s.Foresee(5)
	must(t, err)
	for _, round := range []string{"first", "after a rewind"} {
		_, _, bodies, err := s.ShootFor(5)
		if must(t, err); len(bodies) < 3 || !slices.EqualFunc(bodies, foreseen, func(a, b scene.Pose) bool { return a.Position == b.Position && a.Rotation == b.Rotation }) {
			t.Errorf("%s: foreseen %v\nreal %v", round, foreseen, bodies)
		}
		s.Restore(before)
	}
}

func TestTheValleyStandsAndItsVillageIsHiddenButInReach(t *testing.T) {
	s := run(t, "valley")
	colliders := s.Scene().Colliders
	for range 300 {
		s.Step()
	}
	if tally := s.Tally(); tally.Moving || tally.BlocksDown > 0 {
		t.Errorf("after 5 s: %+v", tally)
	}
	roofs := 0
	for i, c := range colliders {
		if !strings.HasPrefix(c.Name, "roof") {
			continue
		}
		roofs++
		if seen, _, _ := s.Pick(s.Pivot(), c.Position.Sub(s.Pivot())); seen.Collider != "valley" {
			t.Errorf("toward %s, the cannon sees %s", c.Name, seen.Collider)
		}
		above := c.Position.Add(vec{-6, 30, 5})
		trial := s.Clone()
		must(t, trial.PointAlong(above, c.Position.Sub(above)))
		meant := trial.Aim().Target.Point
		if shot, actual, err := trial.Shoot(); err != nil || shot.Status != scene.OnTarget || actual[0].Collider != colliders[i].Name || actual[0].Point.Sub(meant).Len() > 1e-3 {
			t.Errorf("%s is %s (%s): %v, %v", c.Name, shot.Status, shot.Advice, actual, err)
		}
	}
	fire(t, s, vec{-15, 0, -24})
	var impacts []scene.Impact
	for len(impacts) == 0 && s.Time() < 20 {
		impacts = s.Step()
	}
	if roofs < 5 || len(impacts) == 0 || !impacts[0].Sank {
		t.Errorf("there are %d roofs, and a shot at the river gives %+v", roofs, impacts)
	}
}

// BenchmarkAimOnAMesh picks and aims, in air and wind, on hills of 500,000 triangles; and beside that, on a slab.
func BenchmarkAimOnAMesh(b *testing.B) {
	mesh := sheet(b, 500, func(u, v float64) vec { return vec{120*u - 60, 3*math.Sin(25*u)*math.Sin(19*v) - 3, 120*v - 60} })
	for _, shape := range []physics.Shape{{Kind: physics.Box, Size: vec{120, 0.1, 120}}, mesh} {
		file := scene.New()
		put(file, "land", shape, vec{})
		file.World.Drag, file.World.Wind = 0.005, vec{3, 0, 2}
		s, random := start(b, file), rand.New(rand.NewPCG(1, 1))
		b.Run(shape.Kind.String(), func(b *testing.B) {
			for b.Loop() {
				must(b, s.PointAlong(vec{0, 30, 20}, vec{100*random.Float64() - 50, -30, 100*random.Float64() - 70}))
				s.Aim()
			}
		})
		b.Run(shape.Kind.String()+"/clone", func(b *testing.B) {
			for b.Loop() {
				s.Clone()
			}
		})
	}
}

// Wherever its origin is, a post stands until it is shot, and is then down.
func TestALooseShapeIsJudgedByItsMiddle(t *testing.T) {
	for _, origin := range []vec{{}, {0, 2, 0}, {7, -3, 5}} {
		post := bricks(t, [2]vec{vec{-0.2, 0, -0.2}.Sub(origin), vec{0.2, 2, 0.2}.Sub(origin)})
		for _, shape := range []physics.Shape{post, hullOf(t, post)} {
			file := run(t, flatGround).Scene().Clone()
			put(file, "post", shape, origin.Add(vec{0, 0.002, -10})).Mass = 8
			file.Challenge, file.Goals = scene.NewChallenge(), []scene.Goal{{Kind: scene.Topple, Collider: "post"}}
			s := start(t, file)
			for range 60 {
				s.Step()
			}
			if warnings := challenge.Warnings(file); s.Tally().BlocksDown > 0 || len(warnings) > 0 {
				t.Errorf("a %v about %v is down unshot: %q", shape.Kind, origin, warnings)
			}
			must(t, s.PointAt(vec{0, 1.8, -9.8}))
			if _, _, _, err := s.ShootFor(5); err != nil || s.Tally().BlocksDown != 1 {
				t.Errorf("a %v about %v stands: %v", shape.Kind, origin, err)
			}
		}
	}
}
