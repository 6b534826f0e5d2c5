package edit_test

import (
	"slices"
	"testing"

	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

func editing(t *testing.T, name string) *edit.Editor {
	t.Helper()
	scene, err := file.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return edit.NewEditor(scene)
}

func TestALoadoutKeepsItsLimitsAndAnEmptiedHintGoes(t *testing.T) {
	e := editing(t, "siege")
	for i := range file.MaxLoadout + 1 {
		if err := e.Do(edit.AddShell(file.Bomb)); (err == nil) != (i < file.MaxLoadout) {
			t.Fatalf("shell %d gave %v", i+1, err)
		}
	}
	commands := slices.Repeat([]edit.Command{edit.RemoveShell(0)}, file.MaxLoadout-1)
	for _, c := range append(commands, edit.WriteHint(0, "one"), edit.WriteHint(1, " two "), edit.WriteHint(0, " ")) {
		if err := e.Do(c); err != nil {
			t.Fatal(err)
		}
	}
	if rules := e.Scene().Challenge; rules.Limit() != 1 || rules.Par != 1 || !slices.Equal(rules.Hints, []string{"two"}) {
		t.Errorf("the rules are %+v", rules)
	}
}

func TestATrialKeepsItsRifle(t *testing.T) {
	e := editing(t, "trial")
	if err := e.Do(edit.Configure(func(s *file.Scene) { s.Range = file.Range{} })); err == nil || e.Scene().Validate() != nil {
		t.Errorf("taking the rifle away gave %v, and left %v", err, e.Scene().Validate())
	}
}
