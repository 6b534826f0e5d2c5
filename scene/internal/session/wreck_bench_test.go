//go:build unix

package session_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// processorTime returns what the process has used, which other programs disturb less than the clock.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// castleOnOneThread has a share of its strength.
func castleOnOneThread(b *testing.B, strength float64) *session.Session {
	scene, err := file.Load("castle")
	if err != nil {
		b.Fatal(err)
	}
	for i := range scene.Colliders {
		scene.Colliders[i].Strength *= strength
	}
	s, err := session.New(scene, 1)
	if err != nil {
		b.Fatal(err)
	}
	s.Unhurried = true
	play(s, 4, 60)
	return s
}

// shootAtCastle fires a kind of shell at a random place on the castle.
func shootAtCastle(b *testing.B, s *session.Session, kind file.ShellKind, random *rand.Rand) {
	if err := s.Change(func(to *sim.Settings) { to.Load(kind) }); err != nil {
		b.Fatal(err)
	}
	if err := s.FireAt(-0.65*random.Float64(), 0.5+0.5*random.Float64(), 13+4*random.Float64()); err != nil {
		b.Fatal(err)
	}
}

// BenchmarkWreckedCastle times the steps in which 1,500 pieces or more move, as cluster shells bring down a castle of weaker stone.
func BenchmarkWreckedCastle(b *testing.B) {
	var costs []time.Duration
	var sure, aims, awake float64
	var most int
	for b.Loop() {
		s, random := castleOnOneThread(b, 0.01), rand.New(rand.NewPCG(1, 1))
		box := s.Sandbox()
		for step := range 420 {
			if step < 80 && step%8 == 0 {
				shootAtCastle(b, s, file.Cluster, random)
			}
			tally, start := box.Sim.Tally(), processorTime()
			most = max(most, min(tally.Pieces, tally.Awake))
			if box.Sim.Step(); min(tally.Pieces, tally.Awake) < 1500 {
				continue
			}
			if costs, awake = append(costs, processorTime()-start), awake+float64(tally.Awake); len(costs) == 60 {
				pointAtWall(s, 7*random.NormFloat64(), 0.1)
				if aims++; !box.Aimer.Aim().Unsure {
					sure++
				}
			}
		}
	}
	if slices.Sort(costs); len(costs) == 0 {
		b.Fatalf("no more than %d pieces moved at once", most)
	}
	b.ReportMetric(costs[len(costs)/2].Seconds()/physics.StepTime, "frames/step-median")
	b.ReportMetric(costs[len(costs)-1].Seconds()/physics.StepTime, "frames/step-slowest")
	b.ReportMetric(awake/float64(len(costs)), "awake")
	b.ReportMetric(float64(len(costs))/float64(b.N), "steps")
	b.ReportMetric(sure/aims, "share-sure")
}

// BenchmarkHeldFire fires every kind of shell at the castle for ten minutes of its time, as fast as a held trigger does.
func BenchmarkHeldFire(b *testing.B) {
	const minutes, stepsAShot = 10, 8
	for b.Loop() {
		s, random, before := castleOnOneThread(b, 1), rand.New(rand.NewPCG(1, 1)), heap()
		s.Perform(action.Foresee)
		var slowest, last time.Duration
		var most int
		for minute := range minutes {
			start := processorTime()
			for shot := range 3600 / stepsAShot {
				shootAtCastle(b, s, file.ShellKinds[shot/10%len(file.ShellKinds)], random)
				s.Advance(stepsAShot * physics.StepTime)
				s.Events()
			}
			last, most = processorTime()-start, max(most, heap()-before)
			slowest = max(slowest, last)
			b.Logf("minute %d took %v, and leaves %d MB and %+v", minute+1, last.Round(time.Second), (heap()-before)>>20, s.World().Tally())
		}
		b.ReportMetric(slowest.Minutes(), "frames/step-worst-minute")
		b.ReportMetric(last.Minutes(), "frames/step-last-minute")
		b.ReportMetric(math.Round(float64(most)/(1<<20)), "MB")
	}
}

// BenchmarkCastleOutcome times the ghosts of each kind of shell in turn, from the moment that the pointer rests.
func BenchmarkCastleOutcome(b *testing.B) {
	const restTime = 70 * time.Millisecond // that a session waits before it starts
	s, random := castleOnOneThread(b, 1), rand.New(rand.NewPCG(1, 1))
	box := s.Sandbox()
	box.Lookahead.SetPace(lookahead.Budgeted)
	var begun, latest, whole time.Duration
	var played float64 // s of the world
	for b.Loop() {
		s.Perform(action.NextShell)
		pointAtWall(s, math.Copysign(2+5.5*random.Float64(), random.NormFloat64()), 1+2.5*random.Float64())
		start := processorTime() - restTime
		for box.Aimer.Aim().Waiting {
			box.Lookahead.Work(0)
		}
		outcome := box.Lookahead.Preview(box.Aimer.Aim().Launch)
		for frames, state := outcome.Frames(); state == lookahead.Working && (len(frames) == 0 || len(frames[len(frames)-1].Moved) == 0); frames, state = outcome.Frames() {
			box.Lookahead.Work(0)
		}
		begun, latest = begun+processorTime()-start, max(latest, processorTime()-start)
		played += float64(len(outcome.Wait())) * lookahead.FrameTime
		whole += processorTime() - start
	}
	b.ReportMetric(begun.Seconds()/float64(b.N), "s-to-begin")
	b.ReportMetric(latest.Seconds(), "s-to-begin-slowest")
	b.ReportMetric(whole.Seconds()/float64(b.N), "s-to-finish")
	b.ReportMetric(played/float64(b.N), "s-played")
}
