//go:build unix

package session_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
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

func castleOnOneThread(b *testing.B, strength float64) *session.Session {
	return castleWith(b, strength, 1)
}

// castleWith has a share of its strength.
func castleWith(b *testing.B, strength float64, threads int) *session.Session {
	scene, err := file.Load("castle")
	if err != nil {
		b.Fatal(err)
	}
	for i := range scene.Colliders {
		scene.Colliders[i].Strength *= strength
	}
	s, err := session.New(scene, threads)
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

// wreck brings down a castle of weaker stone with ten cluster shells. It calls step for each step, and says whether 1,500 pieces or more move.
func wreck(b *testing.B, s *session.Session, step func(peak bool)) {
	random, peaks := rand.New(rand.NewPCG(1, 1)), 0
	for i := range 420 {
		if i < 80 && i%8 == 0 {
			shootAtCastle(b, s, file.Cluster, random)
		}
		tally := s.World().Tally()
		peak := min(tally.Pieces, tally.Awake) >= 1500
		if step(peak); peak {
			peaks++
		}
	}
	if peaks == 0 {
		b.Fatal("1,500 pieces never moved at once")
	}
	b.ReportMetric(float64(peaks), "steps")
}

// BenchmarkWreckedCastle times the steps at the peak: the processor's time on one thread, and by the clock on the desktop's threads.
func BenchmarkWreckedCastle(b *testing.B) {
	for _, threads := range slices.Compact([]int{1, min(runtime.GOMAXPROCS(0), 4)}) {
		b.Run(fmt.Sprint("threads=", threads), func(b *testing.B) {
			var costs []time.Duration
			for b.Loop() {
				s := castleWith(b, 0.01, threads)
				wreck(b, s, func(peak bool) {
					start, used := time.Now(), processorTime()
					if s.Sandbox().Sim.Step(); peak && threads == 1 {
						costs = append(costs, processorTime()-used)
					} else if peak {
						costs = append(costs, time.Since(start))
					}
				})
			}
			slices.Sort(costs)
			b.ReportMetric(costs[len(costs)/2].Seconds()/physics.StepTime, "frames/step-median")
			b.ReportMetric(costs[len(costs)-1].Seconds()/physics.StepTime, "frames/step-slowest")
		})
	}
}

// BenchmarkAimInAWreckedCastle sweeps the pointer over that collapse at 60 frames a second, with the future on other threads.
func BenchmarkAimInAWreckedCastle(b *testing.B) {
	var sure, aims float64
	for b.Loop() {
		s, next := castleWith(b, 0.01, min(runtime.GOMAXPROCS(0), 4)), time.Now()
		s.SetPace(lookahead.Background)
		wreck(b, s, func(peak bool) {
			pointAtWall(s, 7*math.Sin(2*s.World().Time()), 0.1)
			if unsure := s.Sandbox().Aimer.Aim().Unsure; peak && !unsure {
				sure++
			}
			if s.Sandbox().Sim.Step(); peak {
				aims++
			}
			next = next.Add(time.Second / 60)
			time.Sleep(time.Until(next))
		})
	}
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
