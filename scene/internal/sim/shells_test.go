package sim_test

import (
	"math"
	"testing"
)

func TestAClusterSplitsAtItsApexAndLandsAroundItsShell(t *testing.T) {
	s := start(t, ground, "[shell]\nkind = 'cluster'")
	fire(t, s, vec{0, 0.125, 0}, vec{0, 15, -10})
	if run(s, 1.5); len(s.Wreckage().Splits) != 1 || s.Tally().Awake != 7 {
		t.Fatalf("at the apex: %+v", s.Tally())
	}
	impacts := run(s, 1.6)
	var centre vec
	for _, impact := range impacts {
		centre = centre.Add(impact.Contact.Point.Mul(1.0 / 7))
		near(t, "its distance from the middle", impact.Contact.Point.Sub(vec{0, 0, -30}).Len(), 2.5*math.Min(float64(impact.Part), 1), 0.05)
		near(t, "its time", impact.Contact.Time, 3, 0.01)
	}
	near(t, "the pattern's middle", centre.Sub(vec{0, 0, -30}).Len(), 0, 0.05)
	blasts, times := blastsIn(s, 2)
	if len(impacts) != 7 || len(blasts) != 7 || times[6]-times[0] < 0.4 || s.Tally().Moving {
		t.Errorf("%d impacts, and blasts at %v", len(impacts), times)
	}
}

func TestAClusterThatHasNotSplitIsABomb(t *testing.T) {
	s := start(t, ground, "[shell]\nkind = 'cluster'")
	fire(t, s, vec{0, 1, 0}, vec{0, -15, -10})
	if blasts, _ := blastsIn(s, 2); len(blasts) != 1 || blasts[0].Impulse != 25 {
		t.Errorf("%+v", blasts)
	}
}

func TestAPiercerGoesOnThroughWhatItBreaks(t *testing.T) {
	const walls = `{shape = "box", size = [10, 4, 0.4], position = [0, 0, -3], strength = 300, pieces = 60}, {shape = "box", size = [1, 1, 1], position = [0, 0, -6], strength = 300},
		{shape = "box", size = [1, 1, 1], position = [0, 0, -9], strength = 500}`
	s := start(t, walls, weightless+"[shell]\nkind = 'piercer'")
	fire(t, s, vec{}, vec{0, 0, -20}) // 1,000 J
	impacts := run(s, 0.55)
	if len(impacts) != 3 || !impacts[1].Through || impacts[2].Through || s.Tally().Broken != 2 {
		t.Fatalf("%+v", impacts)
	}
	for i, impact := range impacts {
		near(t, "its energy", 5*impact.Speed*impact.Speed/2, 1000-300*float64(i), 1e-6)
	}
}

func TestAStickyBombRidesOnWhatItTouchesUntilItsFuseEnds(t *testing.T) {
	const raft = `{shape = "box", size = [2, 2, 2], position = [0, 0, -3], mass = 10, velocity = [1, 0, 0], strength = 100, pieces = 4}`
	s := start(t, raft, weightless+"[shell]\nkind = 'sticky'\nblast = 10")
	fire(t, s, vec{}, vec{0, 0, -20})
	impacts := run(s, 0.1)
	if len(impacts) != 1 || !impacts[0].Stuck || s.Tally().Fuses != 1 || s.Tally().Broken != 0 {
		t.Fatalf("%+v", impacts)
	}
	blasts, times := blastsIn(s, 3)
	touched := 1.875 / 20
	near(t, "the fuse", times[0]-touched, 2, 1.0/60)
	near(t, "how far off it explodes", blasts[0].At.Sub(vec{times[0] - touched, 0, -1.875}).Len(), 0, 1e-9)
}

func TestAFuseKeepsAStillWorldMoving(t *testing.T) {
	s := start(t, ground, "[shell]\nkind = 'sticky'")
	fire(t, s, vec{0, 1, 0}, vec{0, -10, 0})
	if run(s, 1); !s.Tally().Moving || s.StepRecorded().Final() {
		t.Error("it is taken to be at rest")
	}
	if run(s, 1.2); s.Tally().Moving || !s.StepRecorded().Final() {
		t.Error("it is not at rest after the blast")
	}
}
