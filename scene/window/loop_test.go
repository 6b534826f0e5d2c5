package window

import (
	"strings"
	"testing"
)

func TestTheFlightIsTheSameAtAnyFrameRate(t *testing.T) {
	var first string
	for _, rate := range []int{15, 60, 144, 240} {
		var log strings.Builder
		a := newApp(Options{Log: &log})
		if err := a.start("gallery"); err != nil {
			t.Fatal(err)
		}
		a.clock.unhurried = true
		if err := a.sandbox.PointAt([3]float64{0, 0, 5}); err != nil {
			t.Fatal(err)
		}
		a.fire()
		for range 8 * rate {
			a.advance(1 / float64(rate))
		}
		if first == "" {
			first = log.String()
		}
		if log.String() != first || strings.Count(first, `"impact"`) < 3 {
			t.Errorf("at %d frames a second:\n%s\nat 15:\n%s", rate, &log, first)
		}
	}
}
