package file

import "testing"

func TestPlayersReadNoAutomaticName(t *testing.T) {
	for name, want := range map[string]string{
		"sphere 7": "the ball", "box 120": "the box", "torus 2": "the ring", "bell": "the bell", "hoop 2": "“hoop 2”", "Box 3": "“Box 3”",
	} {
		if got := Mention(name); got != want {
			t.Errorf("%q is mentioned as %s, want %s", name, got, want)
		}
	}
}
