package session_test

import (
	"math"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// foresee rests the pointer until the outcome is whole.
func foresee(t testing.TB, s *session.Session) lookahead.Frame {
	t.Helper()
	for range 60_000 {
		s.Advance(0.004)
		if known, _ := s.Outcome(); known != nil {
			if frames, state := known.Frames(); state != lookahead.Working {
				if state != lookahead.Settled {
					t.Fatal("the wall never rests")
				}
				return frames[len(frames)-1]
			}
		}
		time.Sleep(time.Millisecond)
	}
	t.Fatal("no outcome came")
	return lookahead.Frame{}
}

func requireAsForeseen(t *testing.T, s *session.Session, ghosts lookahead.Frame) {
	t.Helper()
	downBefore := s.Sandbox().Sim.Tally().BlocksDown
	s.Perform(action.Fire)
	if _, fired := s.Outcome(); !fired {
		t.Error("the ghosts do not stay for their shot")
	}
	if s.On(action.Pause) {
		s.Perform(action.Pause)
	}
	play(s, 21, 30)
	actual := slices.Collect(s.Sandbox().Sim.Poses(1))
	for _, ghost := range ghosts.Moved {
		if !slices.Contains(actual, ghost) {
			t.Fatalf("no block is at %+v", ghost)
		}
	}
	if down := s.Sandbox().Sim.Tally().BlocksDown - downBefore; len(ghosts.Moved) < 3 || down != ghosts.Down {
		t.Errorf("%d blocks were to move and %d to fall, and %d fell", len(ghosts.Moved), ghosts.Down, down)
	}
}

func TestAClickMakesTheOutcomeHappenWheneverItComes(t *testing.T) {
	for _, delay := range []float64{0, 0.35, 7, 61} {
		s := start(t, wall())
		s.SetPace(lookahead.Background)
		play(s, 3, 60)
		pointAtWall(s, 0.3, 1)
		ghosts := foresee(t, s)
		play(s, delay, 60)
		requireAsForeseen(t, s, ghosts)
	}
}

func TestAMovingWorldHasAnOutcomeOnlyWhilePaused(t *testing.T) {
	s := start(t, wall())
	s.SetPace(lookahead.Background)
	pointAtWall(s, -1.2, 2.5)
	s.Perform(action.Fire)
	pointAtWall(s, 1, 0.5)
	for range 50 {
		s.Advance(1.0 / 60)
		if known, _ := s.Outcome(); known != nil {
			t.Fatal("an outcome is shown that depends on the moment of the click")
		}
	}
	s.Perform(action.Pause)
	requireAsForeseen(t, s, foresee(t, s))
}

func TestAnOutcomeGoesWithItsAim(t *testing.T) {
	for name, change := range map[string]func(*session.Session){
		"pointer":   func(s *session.Session) { pointAtWall(s, 0.31, 1) },
		"explosive": func(s *session.Session) { s.Perform(action.NextShell) },
		"key":       func(s *session.Session) { s.Perform(action.Foresee) },
		"reset":     func(s *session.Session) { s.Perform(action.Reset) },
	} {
		s := start(t, wall())
		pointAtWall(s, 0.3, 1)
		foresee(t, s)
		change(s)
		s.Advance(0.001)
		if known, _ := s.Outcome(); known != nil {
			t.Errorf("the outcome outlives a change of the %s", name)
		}
	}
}

func castle(b *testing.B) *session.Session {
	scene, err := file.Load("castle")
	if err != nil {
		b.Fatal(err)
	}
	s, err := session.New(scene, 2)
	if err != nil {
		b.Fatal(err)
	}
	s.SetPace(lookahead.Background)
	s.Unhurried = true
	play(s, 4, 60)
	return s
}

// BenchmarkAimInABusyCastle sweeps the pointer over a castle that is shot at each second, at 60 frames a second.
func BenchmarkAimInABusyCastle(b *testing.B) {
	s := castle(b)
	var costs []time.Duration
	sure, next := 0, time.Now()
	for frame := 0; b.Loop(); frame++ {
		if frame%480 == 0 {
			s.Perform(action.Reset)
		}
		start := time.Now()
		pointAtWall(s, 7*math.Sin(float64(frame)/31), 2+1.4*math.Sin(float64(frame)/17))
		if !s.Sandbox().Aimer.Aim().Unsure {
			sure++
		}
		if costs = append(costs, time.Since(start)); frame%60 == 0 {
			s.Perform(action.Fire)
		}
		s.Advance(1.0 / 60)
		s.Events()
		next = next.Add(time.Second / 60)
		time.Sleep(time.Until(next))
	}
	slices.Sort(costs)
	b.ReportMetric(60*costs[len(costs)/2].Seconds(), "frames/aim-median")
	b.ReportMetric(60*costs[len(costs)*99/100].Seconds(), "frames/aim-99%")
	b.ReportMetric(float64(sure)/float64(b.N), "share-sure")
}

// BenchmarkHistory is the memory that 80 s of the past take.
func BenchmarkHistory(b *testing.B) {
	for _, name := range []string{"castle", "rain"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				scene, err := file.Load(name)
				if err != nil {
					b.Fatal(err)
				}
				s, err := session.New(scene, 2)
				if err != nil {
					b.Fatal(err)
				}
				s.Unhurried = true
				before := heap()
				for second := range 80 {
					if err := s.FireAt(-0.05*float64(second%12), 0.3, 20); err != nil {
						b.Fatal(err)
					}
					play(s, 1, 4)
					s.Events()
				}
				past, _ := s.Timeline()
				b.ReportMetric(float64(heap()-before)/(1<<20), "MB")
				b.ReportMetric(past.End-past.Start, "s-kept")
				runtime.KeepAlive(s)
			}
		})
	}
}
