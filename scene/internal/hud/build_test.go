package hud

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// fullYard has the longest of everything that the panel shows.
const fullYard = `format = 2
world = {wind = [1, 0, 0]}
collider = [
  {name = "zone", shape = "box", size = [2, 2, 2], position = [0, 1, -9], sensor = true},
  {name = "door", shape = "box", size = [2, 2, 0.2], position = [6, 1.5, 0], mass = 5},
  {name = "lift", shape = "box", size = [2, 2, 2], position = [-6, 1, 0], path = [[1,1,1], [2,2,2], [3,3,3], [4,4,4], [5,5,5], [6,6,6]]},
]
joint = [
  {kind = "hinge", between = ["door"], points = [[5, 1.5, 0]], limits = [-90, 90]},
  {kind = "spring", between = ["door"], points = [[7, 1.5, 0], [7, 4, 0]]},
]
challenge = {ordered = true, lock_angle = true}
goal = [
  {kind = "inside", collider = "zone"}, {kind = "pass", collider = "zone"}, {kind = "hit", collider = "door"}, {kind = "hit", collider = "door"},
  {kind = "hit", collider = "door"}, {kind = "hit", collider = "door"}, {kind = "topple", collider = "door"},
]
solution = [{angle = 40, speed = 10}]`

// desk is a HUD in a window of 800x600 on a screen at 200%, which leaves it the fewest points.
type desk struct {
	View
	ui     ui.Context
	build  Build
	editor *edit.Editor
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	game, err := session.New(file.New(), 1)
	if err != nil {
		t.Fatal(err)
	}
	d := &desk{View: View{Game: &game.View, On: func(flips action.Action) bool { return flips == action.ShowMore }}}
	d.Screen = &d.build
	return d
}

func (d *desk) pass(inputs ...ui.Input) {
	for _, input := range inputs {
		size := image.Pt(800, 600)
		d.ui.Begin(input, size.X, size.Y, Scale(size, 1, false))
		for _, asked := range LayOut(&d.ui, d.View) {
			if entered, is := asked.(action.Entered); is {
				asked = entered.Asked
			}
			if asked, is := asked.(Edit); is && d.editor != nil {
				_ = d.editor.Do(asked.Command) // refusals are part of the tests
			}
		}
	}
}

func (d *desk) requireFit(t *testing.T) {
	t.Helper()
	const leastHeight = 640 // points, in any window
	for _, card := range d.ui.Cards() {
		if card.X == ui.Margin && card.Y == ui.Margin && card.H > leastHeight-2*ui.Margin {
			t.Fatalf("the panel is %g high, with %+v", card.H, d.build)
		}
	}
}

func fullEditor(t *testing.T) *edit.Editor {
	t.Helper()
	s, err := file.Parse("yard", []byte(fullYard))
	if err != nil {
		t.Fatal(err)
	}
	return edit.NewEditor(s)
}

// takeUp gives the desk a new editor, with something in hand.
func (d *desk) takeUp(t *testing.T, commands []edit.Command) *edit.Editor {
	t.Helper()
	d.editor = fullEditor(t)
	d.build.View = d.editor.View
	for _, c := range commands {
		if err := d.editor.Do(c); err != nil {
			t.Fatal(err)
		}
	}
	return d.editor
}

func joining(kind physics.JointKind) []edit.Command {
	press := edit.Press(edit.Ray{Origin: mgl64.Vec3{6, 2, 9}, Direction: mgl64.Vec3{0, 0, -1}}, false)
	return []edit.Command{edit.Join, edit.SetOptions(func(o *edit.Options) { o.JointKind = kind }), press, press, edit.ChangeJoint(func(j *file.Joint) { edit.Limit(j, true) })}
}

// takeUps are all the things that the panel can be about.
var takeUps = [][]edit.Command{
	{edit.Select(edit.Cannon)}, {edit.Select(0)}, {edit.Select(1)}, {edit.Select(2)}, {edit.SelectWhere(func(mgl64.Vec3) bool { return true }, nil)},
	{edit.SelectJoint(0)}, {edit.SelectJoint(1)}, {edit.Hold(physics.Wedge), edit.SwitchLoose}, {edit.Repeat}, joining(physics.Hinge), joining(physics.Slider),
}

func TestEveryPageOfTheBuilderFitsASmallWindow(t *testing.T) {
	d := newDesk(t)
	for _, commands := range takeUps {
		d.takeUp(t, commands)
		d.pass(ui.Input{})
		for i := range 4 * 5 {
			d.build.tab, d.build.page, d.build.scenePage, d.build.rulesPage = i/5, i%5, i%4, i%3
			d.pass(ui.Input{})
			d.requireFit(t)
		}
	}
}

func TestAnyClicksAndTypingOnTheBuilderCanBeUndone(t *testing.T) {
	d, random, edited := newDesk(t), rand.New(rand.NewPCG(1, 3)), 0
	const rounds, clicks = 200, 12
	for round := range rounds {
		e := d.takeUp(t, takeUps[round%len(takeUps)])
		d.pass(ui.Input{Key: ui.Escape})
		d.build.tab, d.build.page, d.build.scenePage = max(random.IntN(7)-3, 0), random.IntN(5), random.IntN(4)
		for range clicks {
			at := ui.Point{X: 24 + 220*random.Float64(), Y: 212 + 330*random.Float64()}
			typed := []string{"0", "3", "-2", "1e9", "door", "0,5"}[random.IntN(6)]
			d.pass(ui.Input{Pointer: at, Pressed: true, Down: true}, ui.Input{Pointer: at}, ui.Input{Pointer: at, Text: typed})
			_ = e.Do(edit.LetGo)
			d.requireFit(t)
		}
		if _, err := e.Scene().Encode(); err != nil {
			t.Fatalf("round %d: %v", round, err)
		}
		if e.History.Dirty() {
			edited++
		}
		for range 2*clicks + 2 {
			_ = e.Do(edit.Undo)
		}
		got, _ := e.Scene().Encode()
		if want, _ := fullEditor(t).Scene().Encode(); !slices.Equal(got, want) {
			t.Fatalf("round %d leaves\n%s", round, got)
		}
	}
	if edited < rounds/2 {
		t.Errorf("only %d rounds changed anything", edited)
	}
}

func TestThePanelChangesNothingByItself(t *testing.T) {
	d, random := newDesk(t), rand.New(rand.NewPCG(2, 3))
	for _, commands := range takeUps {
		e := d.takeUp(t, commands)
		d.editor = nil // so that no request is done
		state := func() string {
			return fmt.Sprint(e.Model.Revision(), e.Selection.Lead(), e.Selection.Colliders(), e.Tools.InHand(), e.Tools.Options(), d.build.Keeps)
		}
		before := state()
		for range 100 {
			at := ui.Point{X: 24 + 220*random.Float64(), Y: 80 + 460*random.Float64()}
			d.pass(ui.Input{Pointer: at, Pressed: true, Down: true}, ui.Input{Pointer: at, Text: "3"}, ui.Input{Key: ui.Enter})
		}
		if after := state(); after != before {
			t.Errorf("%s has become %s", before, after)
		}
	}
}
