package edit

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

const machine = `format = 2
collider = [
  {shape = "box", size = [60, 1, 60], position = [0, -0.5, 0]},
  {name = "bob", shape = "cylinder", radius = 0.5, height = 2, position = [0, 3, 5], mass = 2, held = true, velocity = [1, 0, 0], spin = [0, 30, 0]},
  {name = "door", shape = "box", size = [2, 2, 0.2], position = [6, 1.5, 0], mass = 5},
  {shape = "wedge", size = [1, 1, 1], position = [10, 0.5, 0], mass = 1},
  {name = "gate", shape = "sphere", radius = 1, position = [-9, 5, 0], sensor = true},
]
joint = [
  {kind = "rope", between = ["bob"], points = [[0, 4, 5], [0, 7, 5]]},
  {kind = "hinge", between = ["door", "box 1"], points = [[5, 1.5, 0]], axis = [0, 1, 0], limits = [-90, 90]},
  {kind = "rope", between = ["door", "wedge 4"], points = [[7, 0.5, 0], [10, 0.5, 0]], length = 4},
]`

const bob, door, wedge Item = 1, 2, 3

func TestJointsFollowTheirColliders(t *testing.T) {
	e := editorOf(t, machine)
	joint := func(i int) file.Joint { return e.Scene().Joints[i] }
	do(t, e, grab(downAt(0.4, 5)), DragTo(downAt(1, 9)), DragTo(downAt(2.4, 8)), LetGo) // beside the rope
	requireAt(t, "the rope's end on the bob", joint(0).Points[0], vec{2, 4, 8})
	requireAt(t, "its end in the world", joint(0).Points[1], vec{2, 7, 8})

	do(t, e, Select(door), Resize(0, 4))
	requireAt(t, "the hinge on the wider door's edge", joint(1).Points[0], vec{4, 1.5, 0})
	do(t, e, Turn(2, 90)) // its centre rises by 1, and its left edge becomes its lowest
	requireAt(t, "the hinge of the turned door", joint(1).Points[0], vec{6, 0.5, 0})
	requireAt(t, "its axis", joint(1).Axis, vec{-1, 0, 0})
	do(t, e, Undo, Undo)

	do(t, e, Select(wedge), MoveTo(0, 13))
	requireAt(t, "the rope's end on the door", joint(2).Points[0], vec{7, 0.5, 0})
	requireAt(t, "its end on the wedge", joint(2).Points[1], vec{13, 0.5, 0})
	if joint(2).Length != 6 {
		t.Errorf("the rope is %g m long", joint(2).Length)
	}
}

func TestJointsThroughRenamingCopyingAndDeleting(t *testing.T) {
	e := editorOf(t, machine)
	requireTies := func(want string) {
		t.Helper()
		var ties []string
		for _, j := range e.Scene().Joints {
			ties = append(ties, strings.Join(j.Between, "+"))
		}
		if got := strings.Join(ties, ", "); got != want {
			t.Fatalf("the joints tie %s, want %s", got, want)
		}
	}
	do(t, e, Select(door), Rename("flap"), Duplicate)
	requireTies("bob, flap+box 1, flap+wedge 4, flap 6+box 1")
	requireAt(t, "the copy's hinge", e.Scene().Joints[3].Points[0], vec{5, 3.5, 0})

	do(t, e, Select(0), Delete)
	requireTies("bob, flap+wedge 4") // the wedge, now third, keeps its name in the file
	requireSaves(t, e)
	for range 3 {
		do(t, e, Undo)
	}
	requireSame(t, editorOf(t, machine).Scene(), e.Scene())

	do(t, e, Select(bob))
	for want, err := range map[string]error{"a joint needs a loose collider": e.Do(SwitchLoose), "already called": e.Do(Rename("gate")), "needs a name": e.Do(Rename(" "))} {
		if err == nil || !strings.Contains(err.Error(), want) || e.History.Dirty() {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func requireSaves(t *testing.T, e *Editor) {
	t.Helper()
	data, err := e.Scene().Encode()
	must(t, err)
	requireSame(t, e.Scene(), editorOf(t, string(data)).Scene())
}

func TestAnyEditsToAMachineSaveAndUndo(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 11))
	for range 30 {
		e := editorOf(t, machine)
		scenes := []*file.Scene{e.Scene().Clone()}
		for i := 0; i < 15 && len(e.Scene().Colliders) > 0; i++ {
			do(t, e, Select(Item(random.IntN(len(e.Scene().Colliders)))))
			edits := []Command{
				Duplicate, Delete, SwitchLoose, NextColor,
				Rename([]string{"a", "bob", "box 1", "box 7"}[random.IntN(4)]),
				Scale(0.5 + random.Float64()),
				Turn(random.IntN(3), 15*float64(random.IntN(24))),
				MoveTo(random.IntN(3), []float64{0, 7, 10, 99_999}[random.IntN(4)]),
			}
			if _ = e.Do(edits[random.IntN(len(edits))]); len(e.History.done) == len(scenes) { // a refusal changes nothing
				scenes = append(scenes, e.Scene().Clone())
			}
			requireSame(t, scenes[len(scenes)-1], e.Scene())
			requireSaves(t, e)
		}
		for _, want := range slices.Backward(scenes) {
			requireSame(t, want, e.Scene())
			do(t, e, Undo)
		}
		for _, want := range scenes {
			requireSame(t, want, e.Scene())
			do(t, e, Redo)
		}
	}
}
