package edit

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// northAt looks along -z, through a point of the plane z = 0.
func northAt(x, y float64) Ray { return Ray{vec{x, y, 40}, vec{0, 0, -1}} }

// stroke presses along the first ray, drags along the rest, and lets go.
func stroke(t *testing.T, e *Editor, rays ...Ray) {
	t.Helper()
	do(t, e, Press(rays[0], false))
	for _, r := range rays[1:] {
		do(t, e, DragTo(r))
	}
	do(t, e, LetGo)
}

func requireCentres(t *testing.T, e *Editor, from Item, want ...vec) {
	t.Helper()
	if got := len(e.Scene().Colliders) - int(from); got != len(want) {
		t.Fatalf("there are %d, want %d", got, len(want))
	}
	for i, centre := range want {
		requireAt(t, e.Model.Solid(from+Item(i)).Name, e.Model.Solid(from+Item(i)).Position, centre)
	}
}

func requireError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func all(vec) bool { return true }

func TestOneDragLaysARowAWallATowerOrAPile(t *testing.T) {
	eye := vec{0, 6, 30}
	for layout, want := range map[Layout][]vec{
		Wall:  {{2, 0.5, 8}, {3.5, 0.5, 8}, {5, 0.5, 8}, {2, 1.5, 8}, {3.5, 1.5, 8}, {5, 1.5, 8}},
		Tower: {{2, 0.5, 8}, {2, 1.5, 8}},
		Pile:  {{2, 0.5, 8}, {3.5, 0.5, 8}, {5, 0.5, 8}, {2.75, 1.5, 8}, {4.25, 1.5, 8}, {3.5, 2.5, 8}},
	} {
		e := editorOf(t, yard)
		do(t, e, Hold(physics.Box))
		e.Tools.options.Layout = layout
		e.Tools.options.Gap = 0.5
		stroke(t, e, toward(eye, vec{2, 0, 8}), toward(eye, vec{-9, 7, 8}), toward(eye, vec{5.2, 1.7, 8}))
		requireCentres(t, e, firstAdded, want...)
		do(t, e, Undo)
		requireSame(t, editorOf(t, yard).Scene(), e.Scene())
	}

	e := editorOf(t, yard)
	do(t, e, Hold(physics.Box))
	stroke(t, e, downAt(2, 8), downAt(2+2*math.Sqrt(3)/2, 9.05)) // 30° from x, toward z
	requireCentres(t, e, firstAdded, vec{2, 0.5, 8}, vec{2 + math.Sqrt(3)/2, 0.5, 8.5}, vec{2 + math.Sqrt(3), 0.5, 9})
	requireAt(t, "the turn of a box in the row", e.Model.Solid(firstAdded).Rotation, vec{0, -math.Pi / 6, 0})
}

func TestADragTowardTheHorizonIsCutShort(t *testing.T) {
	e := editorOf(t, yard)
	do(t, e, Hold(physics.Sphere), Resize(0, 0.001))
	for e.Tools.options.Layout = range layoutCount {
		stroke(t, e, toward(vec{0, 6, 30}, vec{2, 0, 8}), toward(vec{0, 6, 30}, vec{60, 1, -30}))
		if added := len(e.Scene().Colliders) - int(firstAdded); added < mostCopies/4 || added > mostCopies {
			t.Errorf("layout %d made %d", e.Tools.options.Layout, added)
		}
		do(t, e, Undo)
	}
}

func TestRepeatingAPendulumHangsARowOfThem(t *testing.T) {
	e := editorOf(t, machine)
	do(t, e, Repeat)
	stroke(t, e, downAt(0, 5), downAt(-2.1, 5))
	requireCentres(t, e, 5, vec{-1, 3, 5}, vec{-2, 3, 5})
	if last := e.Scene().Joints[4]; !slices.Equal(last.Between, []string{"bob 7"}) || !slices.Equal(last.Points, []vec{{-2, 4, 5}, {-2, 7, 5}}) {
		t.Errorf("the last rope is %+v", last)
	}
	if !slices.Equal(e.Selection.Colliders(), []Item{bob, 5, 6}) {
		t.Errorf("%v are selected", e.Selection.Colliders())
	}
}

func TestSeveralMoveTurnGrowAndGoAsOne(t *testing.T) {
	e := editorOf(t, yard)
	do(t, e, Hold(physics.Box))
	stroke(t, e, downAt(2, 8), downAt(4, 8))
	do(t, e, SelectWhere(func(centre vec) bool { return centre.Z() > 7 }, nil))
	e.Selection.toggle(firstAdded + 1)
	stroke(t, e, downAt(4, 8), downAt(11, 0))
	requireCentres(t, e, firstAdded, vec{9, 2.5, 0}, vec{3, 0.5, 8}, vec{11, 2.5, 0})
	do(t, e, Turn(1, 90))
	requireCentres(t, e, firstAdded, vec{10, 2.5, 1}, vec{3, 0.5, 8}, vec{10, 2.5, -1})
	do(t, e, Turn(0, 90)) // -z goes up
	do(t, e, Scale(2))
	requireCentres(t, e, firstAdded, vec{10, 3, 0}, vec{3, 0.5, 8}, vec{10, 7, 0})
	do(t, e, Duplicate)
	requireCentres(t, e, firstAdded+3, vec{10, 9, 0}, vec{10, 13, 0})

	do(t, e, SelectWhere(all, nil))
	e.Selection.toggle(firstAdded + 1)
	do(t, e, Delete)
	requireCentres(t, e, 0, vec{0, -0.5, 0}, vec{3, 0.5, 8})
}

func TestAnglesOfInvertsOrientation(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		var c file.Collider
		for axis := range 3 {
			c.Rotation[axis] = float64(random.IntN(24)) * math.Pi / 12
		}
		if back := (file.Collider{Rotation: anglesOf(c.Orientation())}); math.Abs(back.Orientation().Dot(c.Orientation())) < 1-1e-12 {
			t.Fatalf("%v comes back as %v", c.Rotation, back.Rotation)
		}
	}
}

const seesaw = `format = 1
collider = [
  {name = "ground", shape = "box", size = [60, 1, 60], position = [0, -0.5, 0]},
  {name = "part", shape = "box", size = [2, 1, 2], position = [8, 0.5, 0]},
  {name = "part", shape = "box", size = [6, 0.2, 1], position = [8, 1.5, 0]},
  {name = "ball", shape = "sphere", radius = 0.5, position = [-8, 2, 0], mass = 3},
]`

func TestTwoClicksMakeAJoint(t *testing.T) {
	for name, c := range map[string]struct {
		first, second Ray
		want          file.Joint
	}{
		"a pin into the middle of the plank, which becomes loose": {northAt(8.1, 1.52), northAt(8.5, 0.3),
			file.Joint{Kind: physics.Hinge, Between: []string{"part 3", "part 2"}, Points: []vec{{8, 1.5, 0.5}}, Axis: vec{0, 0, 1}}},
		"a pivot in the air": {northAt(-8, 2), northAt(-8, 2),
			file.Joint{Kind: physics.Ball, Between: []string{"ball"}, Points: []vec{{-8, 2, 0.5}}}},
		"a rail through the face that is clicked": {downAt(8, 0), northAt(8.5, 0.3),
			file.Joint{Kind: physics.Slider, Between: []string{"part 3", "part 2"}, Points: []vec{{8, 1.6, 0}}, Axis: vec{0, 1, 0}, Limited: true, MinTravel: -1, MaxTravel: 1}},
		"straight up from a body clicked twice": {northAt(-8, 2), northAt(-8.1, 2.1),
			file.Joint{Kind: physics.Rope, Between: []string{"ball"}, Points: []vec{{-8, 2.5, 0}, {-8, 5.5, 0}}}},
		"to the sky, in line with the ball's centre": {northAt(-8, 2), northAt(-5.1, 6.1),
			file.Joint{Kind: physics.Rope, Between: []string{"ball"}, Points: []vec{{-7.7, 2.4, 0}, {-5, 6, 0}}}},
		"into the air, though there is ground behind": {northAt(-8, 2), toward(vec{-8, 20, 20}, vec{-8, 5, 0}),
			file.Joint{Kind: physics.Rope, Between: []string{"ball"}, Points: []vec{{-8, 2.5, 0}, {-8, 5, 0}}}},
		"to the loose one, which is named first": {downAt(8, 0), northAt(-8, 2),
			file.Joint{Kind: physics.Weld, Between: []string{"ball", "part 3"}, Points: []vec{{8, 1.6, 0}}}},
		"down to the ground": {northAt(-8, 2), toward(vec{-4, 9, 9}, vec{-4, 0, 0}),
			file.Joint{Kind: physics.Spring, Between: []string{"ball", "ground"}, Stiffness: 3 * 10 / 0.25, Damping: 3,
				Points: []vec{tidyPoint(vec{-8 + 1/math.Sqrt(5), 2 - 0.5/math.Sqrt(5), 0}), {-4, 0, 0}}}},
	} {
		t.Run(name, func(t *testing.T) {
			e := editorOf(t, seesaw)
			do(t, e, Join)
			e.Tools.options.JointKind = c.want.Kind
			stroke(t, e, c.first)
			stroke(t, e, c.second)
			requireSame(t, &file.Scene{Joints: []file.Joint{c.want}}, &file.Scene{Joints: []file.Joint{e.Selection.Joint()}})
			requireSaves(t, e)
			do(t, e, Undo)
			requireSame(t, editorOf(t, seesaw).Scene(), e.Scene())
		})
	}

	e := editorOf(t, seesaw)
	do(t, e, Join)
	requireError(t, e.Do(Press(downAt(5, 5), false)), "point at a body")
}

func TestAJointIsPickedDraggedDrivenAndDeleted(t *testing.T) {
	e := editorOf(t, machine)
	stroke(t, e, northAt(0.05, 6))
	stroke(t, e, northAt(0, 7), northAt(1.1, 9))
	requireAt(t, "the rope's top", e.Selection.Joint().Points[1], vec{1, 9, 5})
	do(t, e, Delete, Select(door))
	do(t, e, SelectJoint(e.Selection.JointsOn()[0]), Drive(1))
	if j := e.Selection.Joint(); len(e.Scene().Joints) != 2 || j.MotorSpeed != 1 || j.MotorTorque != 5*10*10 {
		t.Errorf("the hinge is %+v", j)
	}
}

func TestAPathIsDrawnWithClicks(t *testing.T) {
	e := editorOf(t, yard)
	do(t, e, Select(table), PlotPath)
	for _, r := range []Ray{downAt(14.1, 0), downAt(14, 5.9), downAt(14, 6.1)} { // the last two are a double click
		stroke(t, e, r)
	}
	stroke(t, e, downAt(14, 0), downAt(16, -1))
	if path := e.Model.Solid(table).Path; !slices.Equal(path.Points, []vec{{16, 1, -1}, {14, 1, 6}}) || path.Speed != 2 {
		t.Errorf("the path is %+v", path)
	}
	do(t, e, RemoveWaypoint(0), RemoveWaypoint(0))
	requireSame(t, editorOf(t, yard).Scene(), e.Scene())
	do(t, e, SwitchLoose)
	requireError(t, e.Do(PlotPath), "make it fixed")
}

func TestThingsGoIntoASensorAndArePickedThere(t *testing.T) {
	e := editorOf(t, yard)
	do(t, e, Select(table), SwitchSensor, Hold(physics.Box))
	stroke(t, e, downAt(10, 0))
	requireCentres(t, e, firstAdded, vec{10, 0.5, 0})
	if inner, outer := e.Model.Pick(downAt(10, 0)), e.Model.Pick(downAt(11.5, 0)); inner != firstAdded || outer != table {
		t.Errorf("picked %d and %d", inner, outer)
	}
}

func TestGoalsFollowTheirColliders(t *testing.T) {
	e := editorOf(t, seesaw)
	do(t, e, Select(ground)) // which does not count
	do(t, e, Mark(file.Inside))
	stroke(t, e, northAt(8, 0.3))
	do(t, e, Entrust(0))
	stroke(t, e, northAt(-8, 2))
	do(t, e, Select(2), Mark(file.Topple), Select(3), Rename("marble"), Duplicate)
	want := []file.Goal{{Kind: file.Inside, Collider: "part 2", By: "marble"}, {Kind: file.Topple, Collider: "part"}}
	if !slices.Equal(e.Scene().Goals, want) || !e.Model.Solid(1).Sensor || e.Model.Solid(2).Mass == 0 {
		t.Fatalf("the goals are %+v", e.Scene().Goals)
	}
	requireSaves(t, e)

	do(t, e, Select(2))
	requireError(t, e.Do(SwitchLoose), "cannot topple")
	requireError(t, e.Do(Mark(file.Topple)), "has that goal already")
	do(t, e, Solve([]file.Solution{{Speed: 10}}), Delete)
	if !slices.Equal(e.Scene().Goals, want[:1]) {
		t.Fatalf("the goals are %+v", e.Scene().Goals)
	}
	do(t, e, Select(2)) // the marble
	do(t, e, Delete)
	if s := e.Scene(); s.Goals != nil || s.Challenge != nil || s.Solutions != nil {
		t.Errorf("a challenge is left: %+v", s)
	}
}

func TestTheLastModeCannotBeForbidden(t *testing.T) {
	e := editorOf(t, yard)
	requireError(t, e.Do(SwitchMode(cannon.Free)), "add a goal")
	do(t, e, Select(table), Mark(file.Hit))
	for _, mode := range []cannon.Mode{cannon.Free, cannon.Fixed, cannon.FixedSpeed} {
		do(t, e, SwitchMode(mode))
	}
	requireError(t, e.Do(SwitchMode(cannon.FixedAngle)), "one mode at least")
	do(t, e, SwitchMode(cannon.Free))
	if got := e.Scene().Challenge.Modes; !slices.Equal(got, []cannon.Mode{cannon.FixedAngle, cannon.Free}) {
		t.Errorf("the modes are %v", got)
	}
}

func TestWhichWinsBecomeTheSolution(t *testing.T) {
	two := []file.Solution{{Speed: 9}, {Speed: 9}}
	e := editorOf(t, yard+"\ngoal = [{kind = 'hit', collider = 'table'}]\nsolution = [{angle = 1, speed = 5}, {angle = 1, speed = 5}]")
	if e.History.Improves(1) {
		t.Error("merely playing someone's challenge changes it")
	}
	do(t, e, Select(table), Nudge(up))
	if !e.History.Unproved() || !e.History.Improves(2) {
		t.Error("a solution from before an edit is trusted")
	}
	do(t, e, Solve(two))
	if e.History.Unproved() || e.History.Improves(2) || !e.History.Improves(1) {
		t.Error("only a shorter solution should replace a fresh one")
	}
}

func TestASliderIsOneStepAndKeepsItsLastGoodValue(t *testing.T) {
	e := editorOf(t, yard)
	do(t, e, Select(table))
	for _, friction := range []float64{1, 2, 3, -1} {
		_ = e.Do(Slide("friction", Change(func(c *file.Collider) { c.Material.Friction = friction })))
	}
	if got := e.Model.Solid(table).Material.Friction; got != 3 {
		t.Errorf("the friction is %g", got)
	}
	do(t, e, Undo)
	requireSame(t, editorOf(t, yard).Scene(), e.Scene())
}

// useToolAtRandom does anything at all, in any order: even what a window would do only in the middle of a drag.
func useToolAtRandom(e *Editor, random *rand.Rand) {
	ray := func() Ray {
		at := vec{24*random.Float64() - 12, 4 * random.Float64(), 0}
		if count := len(e.Scene().Colliders); count > 0 && random.IntN(4) > 0 {
			at = e.Model.Solid(Item(random.IntN(count))).Position
		}
		return toward(vec{3, 9, 25}, at)
	}
	press, drag := Press(ray(), random.IntN(4) == 0), DragTo(ray())
	moves := []Command{
		press, press, press, press, press, press, drag, drag, LetGo, Escape, Join, Repeat, Undo, Redo,
		PlotPath, Delete, Duplicate, SwitchLoose, SwitchSensor, SwitchLiquid, Hold(physics.ShapeKind(random.IntN(len(shapes)))),
		SelectWhere(func(vec) bool { return random.IntN(len(e.Scene().Colliders)) < 2 }, e.Selection.Colliders()),
		Mark(file.GoalKind(random.IntN(4))), Rename([]string{"a", "bob", "box 7"}[random.IntN(3)]),
		Turn(random.IntN(3), 15*float64(random.IntN(24))), Scale(0.8 + random.Float64()), Nudge(mgl64.Vec3{1, 1, 0}),
	}
	if goals := len(e.Scene().Goals); goals > 0 {
		moves = append(moves, Entrust(random.IntN(goals)))
	}
	if handles := e.Selection.Handles(); len(handles) > 0 {
		moves = append(moves, slices.Repeat([]Command{Press(toward(vec{3, 9, 25}, handles[0]), false), drag}, 4)...)
	}
	_ = e.Do(moves[random.IntN(len(moves))]) // refusals are part of the test
	e.Tools.PlanJoint(ray())
	e.Selection.Handles()
}

func TestAnyUseOfTheToolsStaysValidAndUndoes(t *testing.T) {
	for seed := range uint64(40) {
		random, source := rand.New(rand.NewPCG(seed, 13)), []string{machine, seesaw}[seed%2]
		e := editorOf(t, source)
		for i := 0; i < 120 && len(e.Scene().Colliders) < 100; i++ {
			useToolAtRandom(e, random)
			if err := e.Scene().Validate(); err != nil {
				t.Fatalf("seed %d, move %d: %v", seed, i, err)
			}
		}
		do(t, e, LetGo)
		requireSaves(t, e)
		last, steps := e.Scene().Clone(), len(e.History.done)
		for range steps {
			do(t, e, Undo)
		}
		requireSame(t, editorOf(t, source).Scene(), e.Scene())
		for range steps {
			do(t, e, Redo)
		}
		requireSame(t, last, e.Scene())
	}
}
