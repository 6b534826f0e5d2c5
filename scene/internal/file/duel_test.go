package file

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestADuelKeepsItsMeaningAndItsFaultsAreNamed(t *testing.T) {
	data, err := os.ReadFile("testdata/duel.toml")
	if err != nil {
		t.Fatal(err)
	}
	s := parseText(t, string(data))
	if requireRoundTrip(t, s); s.Duel != (Duel{3, mgl64.Vec3{20, 0, 0}, 5}) || !reflect.DeepEqual(Garrisons(s), [2][]int{{1}, {2}}) {
		t.Errorf("it is %+v, with the defenders %v", s.Duel, Garrisons(s))
	}
	for _, change := range [][3]string{
		{"rounds = 3", "", "rounds: missing"},
		{"rounds = 3", "rounds = 101", "outside the limits"},
		{"rival = [20, 0, 0]", "rival = [-20, 30, 0]", "5 m or more to the side"},
		{"[26, 0.8, 0]", "[-9, 0.8, 0]", "each cannon needs a defender"},
		{"[shell]", "[range]\nweapon = 'g98'\n[shell]", "cannot also be"},
	} {
		if _, err := Parse("bad.toml", []byte(strings.Replace(string(data), change[0], change[1], 1))); err == nil || !strings.Contains(err.Error(), change[2]) {
			t.Errorf("%q gave %v", change[1], err)
		}
	}
}
