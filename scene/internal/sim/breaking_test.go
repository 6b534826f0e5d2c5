package sim_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

var careless = flag.Int("careless", 100, "how many seeded breakables to shoot at")

const weightless = "[world]\ngravity = 0\n"

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.9g; want %.9g ± %g", what, got, want, within)
	}
}

func stateOf(s *sim.Simulation, id int) physics.BodyState {
	state, _ := s.World().State(s.Entity(id).Body)
	return state
}

// totals adds up the loose bodies, with shells of 5 kg. The energy leaves out their spin.
func totals(s *sim.Simulation) (mass float64, momentum vec, energy float64) {
	for _, state := range s.World().AppendStates(nil) {
		m := 5.0
		if id := sim.EntityOf(state.Tag); id >= 0 {
			m = s.Entity(id).Mass
		}
		mass, momentum, energy = mass+m, momentum.Add(state.Velocity.Mul(m)), energy+m*state.Velocity.LenSqr()/2
	}
	return mass, momentum, energy
}

// blastsIn runs a simulation, and returns its blasts and their times.
func blastsIn(s *sim.Simulation, seconds float64) (blasts []sim.Blast, times []float64) {
	for range int(math.Round(seconds / physics.StepTime)) {
		s.Step()
		for _, b := range s.Wreckage().Blasts {
			blasts, times = append(blasts, b), append(times, s.Time())
		}
	}
	return blasts, times
}

func standing(s *sim.Simulation, whole int) (pieces []*sim.Entity) {
	for id := s.Entity(whole).First; id < s.Entity(whole).Last; id++ {
		if s.Entity(id).Standing() {
			pieces = append(pieces, s.Entity(id))
		}
	}
	return pieces
}

func TestPiecesKeepMassAndMomentumAndGainNoEnergy(t *testing.T) {
	for _, shape := range []string{`"box", size = [1, 1, 1]`, `"sphere", radius = 0.6`, `"cone", radius = 0.6, height = 1.2`, `"wedge", size = [1, 1.5, 1]`, `"capsule", radius = 0.4, height = 2`} {
		for _, variant := range [][2]string{{"stone", "ball"}, {"wood", "piercer"}, {"glass", "ball"}} {
			s := start(t, fmt.Sprintf(`{name = "it", shape = %s, mass = 20, strength = 100, pieces = 9, pattern = %q, velocity = [0.1, 0, 0]}`, shape, variant[0]),
				fmt.Sprintf("%s[shell]\nkind = %q", weightless, variant[1]))
			fire(t, s, vec{0.1, -0.1, 3}, vec{0, 0, -20})
			_, momentum, energy := totals(s)
			run(s, 0.5)
			mass, after, left := totals(s)
			if tally := s.Tally(); tally.Pieces != 9 || tally.Broken != 1 || tally.BlocksDown != 1 || s.Entity(9).Name != "it/9" || s.Entity(0).Present {
				t.Fatalf("%s %v: %+v", shape, variant, tally)
			}
			if math.Abs(mass-25) > 1e-9 || after.Sub(momentum).Len() > 1e-3 || left > energy {
				t.Errorf("%s %v: %g kg, %v N·s after %v, and %g J after %g", shape, variant, mass, after, momentum, left, energy)
			}
		}
	}
}

func TestWhatBreaksAndWhatHolds(t *testing.T) {
	const box = `{shape = "box", size = [1, 1, 1], `
	for name, each := range map[string]struct {
		colliders, tables string
		energy            float64 // J
	}{
		"a fall of 5 m":          {box + `position = [0, 5.5, 0], mass = 10, strength = %g}, ` + ground, "", 10 * 10 * 5},
		"a ball at 10 m/s":       {box + `position = [9, 0, 0], mass = 20, strength = %g}`, weightless, 0.5 * 4 * 100},
		"that, on a fixed box":   {box + `position = [9, 0, 0], strength = %g}`, weightless, 0.5 * 5 * 100},
		"a blast, halfway out":   {box + `position = [8.375, 2.5, 0], mass = 20, strength = %g}, ` + box + `position = [9, 0, 0]}`, weightless + "[shell]\nkind = 'bomb'\nblast = 400", 200 * 200 / (2 * 20)},
		"that, on a fixed cube":  {box + `position = [8.375, 2.5, 0], strength = %g}, ` + box + `position = [9, 0, 0]}`, weightless + "[shell]\nkind = 'bomb'\nblast = 400", 200 * 200 / (2 * 40)},
		"flying rubble of 10 kg": {box + `position = [0, 9, 0], strength = %g}, ` + box + `position = [3, 9, 0], mass = 10, velocity = [-6, 0, 0]}`, weightless, 0.5 * 10 * 36},
	} {
		for _, share := range []float64{0.96, 1.04} {
			s := start(t, fmt.Sprintf(each.colliders, share*each.energy), each.tables)
			fire(t, s, vec{6, 0, 0}.Add(vec{0, s.Flight().Gravity * 10, 0}), vec{10, 0, 0})
			if run(s, 1.5); s.Entity(0).Present != (share > 1) {
				t.Errorf("%s brings %g J, and with %g of that as its strength it is whole: %v", name, each.energy, share, share < 1)
			}
		}
	}
}

const wall = `{name = "wall", shape = "box", size = [10, 4, 0.4], position = [0, 2, -10], strength = 300, pieces = 60}`

func TestABigWallLosesThePartThatWasHit(t *testing.T) {
	s := start(t, wall+", "+ground, weightless+"[shell]\nmass = 200")
	fire(t, s, vec{-3, 2, -8}, vec{0, 0, -15})
	run(s, 1)
	left := standing(s, 0)
	if len(left) < 40 || len(left)+s.Tally().Pieces != 60 {
		t.Fatalf("%d pieces stand, and %d are loose", len(left), s.Tally().Pieces)
	}
	if _, through := s.World().CastRay(vec{-3, 2, -9.7}, vec{0, 0, -1}, 0.6); through {
		t.Error("there is no hole")
	}
	if hit, _ := s.World().CastRay(vec{3, 2, 0}, vec{0, 0, -1}, 20); math.Abs(hit.Distance-9.8) > 1e-9 {
		t.Errorf("the far end is %g m away", hit.Distance)
	}
	_, momentum, energy := totals(s)
	shell := s.World().AppendStates(nil)[s.Tally().Pieces].Velocity
	if momentum, energy = momentum.Add(shell.Mul(195)), energy+195*shell.LenSqr()/2; shell.Z() > -5 || momentum.Len() > 200*15 || energy > 100*15*15-300 {
		t.Errorf("the shell goes on at %v, and all have %v N·s and %g J", shell, momentum, energy)
	}
	fire(t, s, vec{3, 2, -8}, vec{0, 0, -15})
	if run(s, 1); len(standing(s, 0)) >= len(left) || s.Tally().Broken != 1 {
		t.Errorf("a second shot leaves %d of %d", len(standing(s, 0)), len(left))
	}
}

func TestWhatIsNoLongerHeldUpFalls(t *testing.T) {
	const column = `{shape = "box", size = [0.6, 8, 0.6], position = [0, 4, -10], strength = 300, pieces = 12}, `
	const capital = `{shape = "box", size = [1, 1, 1], position = [0, 8.5, -10], strength = 1e6}, `
	const floating = `{shape = "box", size = [0.6, 8, 0.6], position = [5, 9, -10], strength = 300, pieces = 12}, `
	s := start(t, column+capital+floating+ground, "[shell]\nmass = 50")
	fire(t, s, vec{0, 3, -9}, vec{0, 0, -15})
	run(s, 0.3)
	if !s.Entity(2).Present || s.Entity(1).Present {
		t.Error("the capital stays, or the column that never had a support falls")
	}
	fire(t, s, vec{5, 9, -9}, vec{0, 0, -15})
	run(s, 0.3)
	for whole, struck := range map[int]float64{0: 3, 2: 9} {
		stump := standing(s, whole)
		if len(stump) == 0 || slices.ContainsFunc(stump, func(e *sim.Entity) bool { return e.Position.Y() > struck }) {
			t.Errorf("column %d has %d pieces standing, or some over the hole", whole, len(stump))
		}
	}
}

func TestAJointFollowsItsPiece(t *testing.T) {
	s := start(t, `{name = "sign", shape = "box", size = [2, 1, 0.1], position = [0, 5, -5], mass = 4, strength = 20, pieces = 6}, `+ground,
		"[[joint]]\nkind = 'rope'\nbetween = ['sign']\npoints = [[0, 5.5, -5], [0, 7, -5]]")
	fire(t, s, vec{0.5, 5, -4}, vec{0, 0, -9})
	run(s, 4)
	hanging := slices.DeleteFunc(s.ColliderPoses(), func(p sim.Pose) bool { return p.Position.Y() < 2 })
	joint := slices.Collect(s.Joints(1))[0]
	if len(hanging) != 1 || joint.Broken || joint.PointA.Sub(joint.PointB).Len() > 1.51 || s.Entity(hanging[0].Collider).Offset.Y() < 0 {
		t.Errorf("%+v hang from %+v", hanging, joint)
	}
}

func TestKegsSetEachOtherOffInTurnUnlessSheltered(t *testing.T) {
	var kegs string
	for i := range 4 {
		kegs += fmt.Sprintf(`{shape = "cylinder", radius = 0.35, height = 0.9, position = [%g, 0.45, -10], strength = 120, explosive = 300}, `, 2.5*float64(i))
	}
	for cover, want := range map[bool]int{false: 4, true: 3} {
		s := start(t, kegs+`{shape = "box", size = [0.2, 3, 3], position = [6.25, 1.5, -10]}, `+ground, fmt.Sprint("[world]\ncover = ", cover))
		fire(t, s, vec{0, 0.5, -9}, vec{0, 0, -10})
		blasts, times := blastsIn(s, 3)
		if len(blasts) != want {
			t.Fatalf("with cover %v there are %d blasts", cover, len(blasts))
		}
		for i := 1; i < want; i++ {
			near(t, "a blast's place", blasts[i].At.X(), 2.5*float64(i), 1e-9)
			near(t, "its delay", times[i]-times[i-1], 0.275, 0.125)
		}
	}
}

const meadow = `{name = "meadow", shape = "terrain", size = [80, 1, 80], heights = [[0, 0], [0, 0]], soft = true}`

func TestABlastDigsACraterThatThingsFallInto(t *testing.T) {
	s := start(t, meadow+`, {shape = "box", size = [0.3, 0.3, 0.3], position = [0.5, 0.15, -20], mass = 1e5}, {shape = "box", size = [0.3, 2, 0.3], position = [-0.5, 1, -20], strength = 1e9}`,
		"[shell]\nkind = 'bomb'\nblast = 400")
	run(s, 1)
	before := s.Clone()
	fire(t, s, vec{0, 1, -20}, vec{0, -9, 0})
	run(s, 2)
	ground := s.Entity(0).Shape
	near(t, "the depth", -ground.HeightAt(0, -20), 0.5, 0.02)
	near(t, "the ground at its edge", ground.HeightAt(0, -21.5), 0, 0.04)
	near(t, "the rim", ground.HeightAt(0, -21.8), 0.09, 0.03)
	near(t, "the ground beyond", ground.HeightAt(0, -23), 0, 0)
	if box := stateOf(s, 1).Position.Y(); box > -0.2 || s.Entity(2).Present || len(s.Wreckage().Craters) != 1 || s.Wreckage().Layout == 0 {
		t.Errorf("the box is %g m high, and the post stands: %v; %+v", box, s.Entity(2).Present, s.Wreckage())
	}
	if s.Restore(before); s.Entity(0).Shape.HeightAt(0, -20) != 0 || !s.Entity(2).Present || s.Wreckage().Layout != 0 || s.Tally().Pieces != 0 {
		t.Error("going back has not mended it")
	}
	for range 30 {
		fire(t, s, vec{0, 1, -30}, vec{0, -20, 0})
		run(s, 0.6)
	}
	near(t, "the depth after 30 blasts", -s.Entity(0).Shape.HeightAt(0, -30), 4, 1e-6)
}

func TestOldSmallRubbleGoes(t *testing.T) {
	var panes string
	for i := range 10 { // each smaller than the last
		panes += fmt.Sprintf(`{shape = "box", size = [%d, 10, 0.1], position = [0, 0, %d], strength = 1, pieces = 200, pattern = "glass"}, `, 20-2*i, -5*i)
	}
	s := start(t, panes+`{shape = "box", size = [1, 1, 1], position = [500, 0, 0]}`, weightless)
	fire(t, s, vec{0, 0, 1}, vec{0, 0, -100})
	if run(s, 1); s.Tally().Pieces != 2000 {
		t.Fatalf("%d young pieces", s.Tally().Pieces)
	}
	ahead := s.Clone()
	for range 120 {
		s.Step()
		ahead.StepRecorded()
	}
	if s.Tally().Pieces != 1600 || !slices.Equal(s.ColliderPoses(), ahead.ColliderPoses()) {
		t.Errorf("%d pieces, and %d as foreseen", s.Tally().Pieces, ahead.Tally().Pieces)
	}
	settings := s.Settings()
	settings.Load(file.Sticky)
	must(t, s.Set(settings))
	for _, want := range []int{1600, 1580} { // at 10 s and at 17 s
		run(s, 4.9)
		fire(t, s, vec{500, 0, 1}, vec{0, 0, -10})
		if run(s, 2.1); s.Tally().Pieces != want {
			t.Errorf("a blast at %.0f s leaves %d pieces", s.Time(), s.Tally().Pieces)
		}
	}
}

func TestABombBlowsAHoleThroughAWall(t *testing.T) {
	for x := -4.0; x <= 4; x++ {
		s := start(t, wall+", "+ground, "[shell]\nkind = 'bomb'\nblast = 300")
		fire(t, s, vec{x, 2, -9.5}, vec{0, 0, -5})
		run(s, 1)
		if _, met := s.World().CastRay(vec{x, 2, -9.7}, vec{0, 0, -1}, 0.6); met || len(standing(s, 0)) < 20 {
			t.Errorf("at %g m there is no hole, or too little wall: %d pieces", x, len(standing(s, 0)))
		}
	}
}

// Any shape of any size, loose or fixed, is cut or is refused with its cause, and then breaks with no energy from nowhere.
func TestCarelessBreakablesStaySane(t *testing.T) {
	random, played := rand.New(rand.NewPCG(2, 2)), 0
	power := func(least, most float64) float64 { return math.Pow(10, least+(most-least)*random.Float64()) }
	for seed := range *careless {
		scene, size := file.New(), power(-1.5, 2)
		length := func() float64 { return size * power(-1.2, 0.5) }
		kind := []physics.ShapeKind{physics.Box, physics.Box, physics.Sphere, physics.Cylinder, physics.Cone, physics.Wedge}[seed%6]
		c := file.NewCollider(physics.Shape{Kind: kind, Size: vec{length(), length(), length()}, Radius: length(), Height: length()})
		c.Name, c.Rotation, c.Pattern = "it", vec{random.Float64(), random.Float64(), 0}, []file.Pattern{file.Stone, file.Wood, file.Glass}[random.IntN(3)]
		c.Strength, c.Pieces, c.Mass = power(-3, 1), 2+random.IntN(20), float64(random.IntN(2))*power(-2, 4)
		scene.Colliders, scene.World.Gravity = []file.Collider{c}, 0
		scene.Shell.Kind = []file.ShellKind{file.Ball, file.Piercer}[random.IntN(2)]
		s, err := sim.New(scene, 1)
		if err != nil {
			if !strings.Contains(err.Error(), "too ") {
				t.Errorf("seed %d: %v", seed, err)
			}
			continue
		}
		surface, _ := s.World().CastSphere(vec{0, 0, 1000}, vec{0, 0, -1}, 0.125, 2000)
		fire(t, s, vec{0, 0, 1001 - surface.Distance}, vec{0, 0, -30})
		for range 30 {
			s.Step()
			if mass, _, energy := totals(s); !(energy <= 5*30*30/2*1.001) || c.Mass > 0 && math.Abs(mass-5-c.Mass) > 1e-4*mass {
				t.Fatalf("seed %d: %g kg have %g J, from %+v", seed, mass, energy, c)
			}
		}
		played += s.Tally().Broken
	}
	if 2*played < *careless {
		t.Errorf("only %d broke", played)
	}
}
