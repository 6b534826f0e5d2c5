package session_test

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

func wall() string {
	text := ground + "[shell]\nmass = 60\nrolling_resistance = 1\n[cannon]\nmode = 'fixed-speed'\narc = 'low'\n"
	for i := range 24 {
		text += fmt.Sprintf("[[collider]]\nshape = 'box'\nsize = [1, 0.6, 0.6]\nposition = [%g, %g, -12]\nmass = 4\n", 1.01*float64(i%4)-1.5, 0.3+0.6*float64(i/4))
	}
	return text
}

func pointAtWall(s *session.Session, x, y float64) { s.Point(vec{x, y, 0}, vec{0, 0, -1}) }

// hash is of the time, and of the very bits of every pose and count.
func hash(s *session.Session) uint64 {
	digest := fnv.New64a()
	fmt.Fprintf(digest, "%x %x %v", s.Sandbox().Sim.Time(), fmt.Sprint(slices.Collect(s.Sandbox().Sim.Poses(1))), s.Sandbox().Sim.Tally())
	for _, track := range s.Sandbox().Sim.Tracks() {
		fmt.Fprint(digest, track.Samples)
	}
	return digest.Sum64()
}

func steps(s *session.Session, count int) {
	for range count {
		s.Perform(action.Step)
	}
}

// siege fires and changes the world at random for ten seconds, and returns the hash after each step.
func siege(t *testing.T, s *session.Session, seed uint64) (hashes []uint64) {
	random := rand.New(rand.NewPCG(seed, 7))
	hashes = append(hashes, hash(s))
	for step := range 600 {
		if step%45 == 5 {
			pointAtWall(s, 3*random.Float64()-1.5, 3*random.Float64())
			s.Perform([]action.Action{action.NextShell, action.ModeFree, action.ModeFixedSpeed}[random.IntN(3)])
			s.Perform(action.Fire)
		}
		if step%170 == 100 {
			if err := s.Change(func(to *sim.Settings) { to.World.Gravity = 5 + 10*random.Float64() }); err != nil {
				t.Fatal(err)
			}
		}
		steps(s, 1)
		hashes = append(hashes, hash(s))
	}
	return hashes
}

func TestRewindingAndPlayingOnIsNeverRewinding(t *testing.T) {
	s, random := start(t, wall()), rand.New(rand.NewPCG(1, 2))
	hashes := siege(t, s, 1)
	first := only[session.Struck](s.Events())
	for range 20 {
		step := random.IntN(len(hashes))
		s.Scrub(float64(step)*physics.StepTime, true)
		if s.Advance(0); hash(s) != hashes[step] {
			t.Fatalf("step %d is not as it was", step)
		}
	}
	s.Scrub(0, true)
	s.Events()
	for step := 1; step < len(hashes); step++ {
		if steps(s, 1); hash(s) != hashes[step] {
			t.Fatalf("played on, step %d is not as it was", step)
		}
	}
	again := only[session.Struck](s.Events())
	for i := range first {
		first[i].Again = true
	}
	if len(first) == 0 || !reflect.DeepEqual(first, again) {
		t.Errorf("%d impacts came again as %d others", len(first), len(again))
	}
	never := start(t, wall())
	siege(t, never, 1)
	steps(s, 200)
	if steps(never, 200); hash(s) != hash(never) {
		t.Error("the two futures differ")
	}
}

func TestFiringFromThePastGoesOnFromThere(t *testing.T) {
	s := start(t, wall())
	siege(t, s, 2)
	s.Perform(action.Pause) // the single steps have paused it
	s.Scrub(1.5, true)
	s.Events()
	pointDownAt(s, 9, -9)
	s.Perform(action.Fire)
	events := s.Events()
	fired := only[session.Fired](events)
	if len(only[session.Branched](events)) != 1 || len(fired) != 1 || fired[0].Shell != 15 || s.On(action.Pause) {
		t.Fatalf("after 14 shots and a rewind: %+v", events)
	}
	play(s, 4, 60)
	if past, _ := s.Timeline(); s.Sandbox().Sim.Tally().Shots != 3 || past.End > 5.6 || len(slices.Collect(s.ShotTimes)) != 3 {
		t.Errorf("%+v on %+v", s.Sandbox().Sim.Tally(), past)
	}
}

func TestTakingBackAShot(t *testing.T) {
	s := start(t, wall())
	var before []uint64
	for _, x := range []float64{-1, 1} {
		play(s, 3, 60)
		pointAtWall(s, x, 1)
		before = append(before, hash(s))
		s.Perform(action.Fire)
	}
	play(s, 3, 60)
	for i, want := range slices.Backward(before) {
		s.Perform(action.TakeBack)
		if s.Advance(0); hash(s) != want || s.Sandbox().Sim.Tally().Shots != i {
			t.Fatalf("shot %d is not taken back", i+1)
		}
	}
	s.Events()
	s.Perform(action.TakeBack)
	if play(s, 5, 60); len(only[session.Refused](s.Events())) != 1 || s.Sandbox().Sim.Tally().BlocksDown != 0 {
		t.Error("there was no third shot, and the others must stay unfired")
	}
}

func TestAReplayIsSlowAndLeavesAllAsItWas(t *testing.T) {
	s := start(t, wall())
	pointAtWall(s, 0.2, 1)
	s.Perform(action.Fire)
	play(s, 6, 60)
	s.Perform(action.Pause)
	want, elapsed := hash(s), 0.0
	s.Events()
	for s.Perform(action.Replay); s.Replaying(); elapsed += 0.01 {
		s.Advance(0.01)
	}
	s.Advance(0)
	fired := only[session.Fired](s.Events())
	if hash(s) != want || !s.On(action.Pause) || len(fired) != 1 || !fired[0].Again || elapsed < 2*3 {
		t.Errorf("after a replay of %g s with %+v", elapsed, fired)
	}
}

func TestTheLastMinuteIsKeptUnderTheCap(t *testing.T) {
	s := start(t, ground+"[world]\ngravity = 0\n[shell]\nlimit = 6000\n[rain]\ncount = 5000\nwidth = 900\nposition = [0, 900, 0]\n")
	before := heap()
	s.Perform(action.Fire)
	play(s, 90, 4)
	if past, _ := s.Timeline(); past.End-past.Start < 60 || past.Start == 0 || heap()-before > 256<<20 {
		t.Errorf("%+v in %d MB", past, (heap()-before)>>20)
	}
	runtime.KeepAlive(s)
}

// Whatever a player does, the past must stay one from which the present follows.
func TestAnyPlayLeavesAPastThatLeadsToThePresent(t *testing.T) {
	actions := []action.Action{
		action.Fire, action.Fire, action.Fire, action.TakeBack, action.Replay, action.Earlier, action.Earlier, action.Later, action.Pause,
		action.Step, action.NextShell, action.Slow, action.ModeFree, action.ModeFixedSpeed, action.Bank, action.Faster,
	}
	for seed := range uint64(25) {
		s, random := start(t, wall()), rand.New(rand.NewPCG(seed, 3))
		numbers := map[int]bool{}
		for range 80 {
			pointAtWall(s, 4*random.Float64()-2, 3*random.Float64())
			switch random.IntN(8) {
			case 0:
				s.Scrub(4*random.Float64()-0.5, true)
			case 1:
				if err := s.Change(func(to *sim.Settings) { to.World.Gravity = 5 + 10*random.Float64() }); err != nil {
					t.Fatal(err)
				}
			case 2, 3:
				s.Advance(0.25)
			default:
				s.Perform(actions[random.IntN(len(actions))])
			}
			for _, fired := range only[session.Fired](s.Events()) {
				if numbers[fired.Shell] != fired.Again {
					t.Fatalf("seed %d: %+v", seed, fired)
				}
				numbers[fired.Shell] = true
			}
		}
		steps(s, 1)
		want, now := hash(s), s.Sandbox().Sim.Time()
		s.Scrub(0, true)
		for s.Advance(0); s.Sandbox().Sim.Time() < now; {
			steps(s, 1)
		}
		if hash(s) != want {
			t.Errorf("seed %d: played from the start, it comes out otherwise", seed)
		}
	}
}

// heap is the bytes in use.
func heap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTheReplayOfAWinGoesOnToTheWin(t *testing.T) {
	scene, err := file.Load("dominoes")
	if err != nil {
		t.Fatal(err)
	}
	s := start(t, ground)
	shot := scene.Solutions[0]
	if err := cmp.Or(s.Open(scene), s.FireAt(shot.Yaw, shot.Angle, shot.Speed)); err != nil {
		t.Fatal(err)
	}
	play(s, 20, 60)
	met, latest := only[session.GoalMet](s.Events()), 0.0
	for s.Perform(action.Replay); s.Replaying(); s.Advance(0.01) {
		latest = s.Time()
	}
	if len(met) != 1 || latest < met[0].Time {
		t.Errorf("the replay ends at %g s, and the goals were %+v", latest, met)
	}
}
