package app

import (
	"testing"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/render"
)

func TestTheSwapSetsThePaceOnHardware(t *testing.T) {
	for _, refresh := range []int{0, 60, 75, 144, 360} {
		if pause := (pace{refresh: refresh, rested: time.Hour}).pause(); pause <= 0 || pause > time.Second/time.Duration(max(refresh, 60))/2 {
			t.Errorf("at %d Hz a frame waits %v", refresh, pause)
		}
	}
	if pause := (pace{software: true, animating: true, refresh: 144}).pause(); pause != time.Second/60 {
		t.Errorf("in software a frame waits %v", pause)
	}
}

func TestSmoothingGivesWayOnASlowMachineAndDoesNotFlicker(t *testing.T) {
	for cost := 2 * time.Millisecond; cost < 200*time.Millisecond; cost += time.Millisecond {
		p, quality, changes := painter{Qualities: Qualities{render.Low, render.High}}, render.Low, 0
		for range 100 {
			p.timed(map[render.Quality]time.Duration{render.Low: cost, render.Rough: cost * 6 / 10}[quality])
			if p.Moving != quality {
				quality, changes = p.Moving, changes+1
			}
		}
		if changes > 1 || (quality == render.Rough) != (cost > 40*time.Millisecond) {
			t.Errorf("frames of %v end at quality %d, after %d changes", cost, quality, changes)
		}
	}
}
