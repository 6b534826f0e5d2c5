package action

import (
	"strings"
	"testing"
)

func TestNoKeyHasTwoMeaningsOnOneScreen(t *testing.T) {
	for i, b := range bindings {
		for _, other := range bindings[:i] {
			for key := range strings.FieldsSeq(b.keys) {
				if b.in&other.in != 0 && strings.Contains(" "+other.keys+" ", " "+key+" ") {
					t.Errorf("%s is bound to actions %d and %d", key, other.action, b.action)
				}
			}
		}
	}
}

func TestTheOverviewShowsEveryKey(t *testing.T) {
	defer func(was bool) { Apple = was }(Apple)
	Apple = false
	for a := None + 1; a <= SwitchGrid; a++ {
		shown := false
		for in := Cannon; in <= Duelling; in <<= 1 {
			for _, line := range Overview(in, false) {
				shown = shown || Keystroke{Name: a.Key()}.In(in) == a && strings.Contains(line.Keys, strings.NewReplacer("Shift+", "", "Ctrl+", "").Replace(a.Key()))
			}
		}
		if !shown && a.Key() != "" {
			t.Errorf("action %d, with the key %q, is in no overview", a, a.Key())
		}
	}
}

func TestAHeldKeyRepeatsOnlyWhatMayBeRepeated(t *testing.T) {
	if (Keystroke{Name: "N", Repeated: true}).In(Cannon) != Step || (Keystroke{Name: "P", Repeated: true}).In(Cannon) != None || (Keystroke{Name: "1", Repeated: false}).In(Rifle) != None {
		t.Error("N must repeat, P must not, and a rifle has no modes")
	}
}

func TestAMacIsToldOfItsOwnKeys(t *testing.T) {
	defer func(was bool) { Apple = was }(Apple)
	Apple = true
	for in := Cannon; in <= Duelling; in <<= 1 {
		for _, line := range Overview(in, false) {
			if strings.Contains(line.Keys, "Ctrl") || line.Keys == "F11" {
				t.Errorf("the overview has %v", line)
			}
		}
	}
	if Save.Key() != "Cmd+S" || Fullscreen.Key() != "Cmd+F" || (Keystroke{Name: "Ctrl+F"}).In(Lab) != Fullscreen {
		t.Errorf("%s saves, and %s is for full screen", Save.Key(), Fullscreen.Key())
	}
}
