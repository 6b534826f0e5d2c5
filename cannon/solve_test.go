package cannon

import (
	"encoding/json"
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

var (
	solvingModes = []Mode{FixedAngle, FixedSpeed, Free}
	stillAirs    = []flight.Model{
		vacuum, baseball,
		{Gravity: 9.8, Integrator: flight.Euler, TickRate: 30},
		{Gravity: 9.8, Drag: 0.01, Integrator: flight.SemiImplicit, TickRate: 60},
	}
)

func TestEveryDirectionGetsTheSameShot(t *testing.T) {
	yaws := map[mgl64.Vec3]float64{{0, 0, -10}: 0, {-10, 0, 0}: math.Pi / 2, {0, 0, 10}: math.Pi, {10, 0, 0}: -math.Pi / 2}
	for _, model := range stillAirs {
		for _, mode := range allModes {
			p := Problem{Mode: mode, To: mgl64.Vec3{6, 0, 8}, Barrel: 1, Angle: 0.7, Speed: 15, Flight: model}
			want := mustSolve(t, p).At(0)
			for to, yaw := range yaws {
				p.To = to
				got := mustSolve(t, p).At(0)
				checkNear(t, "the speed", got.Speed, want.Speed, 1e-6)
				checkNear(t, "the pitch", got.Pitch, want.Pitch, 1e-6)
				checkNear(t, "the yaw's error", math.Remainder(got.Yaw-yaw, 2*math.Pi), 0, 1e-7)
			}
		}
	}
}

func TestTargetsOnTheVerticalGetAVerticalShotOrAReason(t *testing.T) {
	for _, model := range stillAirs {
		for _, barrel := range []float64{0, 2} {
			for _, height := range []float64{5, 0, -5} {
				p := Problem{To: mgl64.Vec3{0, height, 0}, Barrel: barrel, Speed: 20, Angle: math.Pi / 2, Flight: model}
				for _, p.Mode = range solvingModes {
					checkNear(t, "the pitch", requireHits(t, p).Pick(High).Pitch, math.Pi/2, 1e-6)
				}
				if p.Mode, p.Angle = FixedAngle, -math.Pi/2; height < 0 {
					requireHits(t, p)
				}
				if p.Angle = 1; height > 0 {
					_ = requireUnreachable(t, p, AngleTooLow)
				}
			}
		}
	}
}

func TestARaisedTargetIsHitInEveryMode(t *testing.T) {
	for _, model := range stillAirs {
		for _, mode := range solvingModes {
			requireHits(t, Problem{Mode: mode, To: mgl64.Vec3{20, 8, 0}, Angle: 0.9, Speed: 22, Flight: model})
		}
	}
}

func TestATargetJustBeyondTheMuzzleGetsOneSteadyAnswerFromAnyGoroutine(t *testing.T) {
	for _, model := range stillAirs {
		for _, mode := range solvingModes {
			p := Problem{Mode: mode, To: mgl64.Vec3{2.2, 0, 0}, Barrel: 2, Angle: 0.5, Speed: 10, Flight: model}
			want := requireHits(t, p)
			var aims sync.WaitGroup
			for range 120 {
				aims.Go(func() {
					if got, err := Solve(p); err != nil || got != want {
						t.Errorf("got %+v, %v; want %+v", got, err, want)
					}
				})
			}
			aims.Wait()
		}
	}
}

func TestTheEdgeOfReachHasOneArc(t *testing.T) {
	// 10 m/s carries v²/g = 10 m on the level, and half that straight up.
	for _, p := range []Problem{
		{To: mgl64.Vec3{10, 0, 0}},
		{To: mgl64.Vec3{0, 5, 0}},
		{To: mgl64.Vec3{0, 7, 0}, Barrel: 2},
	} {
		p.Mode, p.Speed, p.Flight = FixedSpeed, 10, flight.Model{Gravity: 10}
		if found := requireHits(t, p); found.Len() != 1 {
			t.Errorf("%d arcs to %v", found.Len(), p.To)
		}
	}
}

func TestATargetThatDivesPastHasFourSolutions(t *testing.T) {
	// Seen from a falling shell, the target is at height 10 - 30 t + 5 t², and must be 5 t away.
	p := Problem{Mode: FixedSpeed, Speed: 5, To: mgl64.Vec3{0, 10, 0}, TargetVelocity: mgl64.Vec3{0, -30, 0}, Flight: flight.Model{Gravity: 10}}
	found := requireHits(t, p)
	if found.Len() != 4 {
		t.Fatalf("%d solutions", found.Len())
	}
	for i, want := range []float64{(5 - math.Sqrt(17)) / 2, (5 + math.Sqrt(17)) / 2, (7 - math.Sqrt(41)) / 2, (7 + math.Sqrt(41)) / 2} {
		checkNear(t, "the time", found.At(i).Time, want, 1e-12)
	}
}

func TestWithoutGravityEveryModeShootsStraight(t *testing.T) {
	for _, mode := range allModes {
		p := Problem{Mode: mode, To: mgl64.Vec3{30, 0, 0}, TargetVelocity: mgl64.Vec3{0, 0, 4}, Speed: 5, Apex: 7}
		l := requireHits(t, p).At(0)
		checkNear(t, "the pitch", l.Pitch, 0, 0)
		checkNear(t, "the speed across", l.Velocity.Z(), 4, 1e-6)
	}
}

func TestWithoutGravityATargetAtThePivotGetsAReason(t *testing.T) {
	for _, mode := range solvingModes {
		_ = requireUnreachable(t, Problem{Mode: mode, Speed: 5}, TooClose)
	}
}

func TestMaxTimeDropsTheSlowArc(t *testing.T) {
	for _, model := range stillAirs {
		found := requireHits(t, Problem{Mode: FixedSpeed, Speed: 30, To: mgl64.Vec3{20, 0, 0}, MaxTime: 2, Flight: model})
		if found.Len() != 1 || found.Pick(High).Time > 2 {
			t.Errorf("%+v gave %+v", model, found)
		}
	}
}

func TestBadValuesAreRefusedWithTheCause(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	for want, problems := range map[string][]Problem{
		"unknown mode":   {{Mode: 4}},
		"the pivot":      {{From: mgl64.Vec3{nan, 0, 0}}, {From: mgl64.Vec3{0, 2e7, 0}}},
		"the target mus": {{To: mgl64.Vec3{0, 0, -inf}}, {To: mgl64.Vec3{1e300, 0, 0}}},
		"target's speed": {{TargetVelocity: mgl64.Vec3{0, nan, 0}}},
		"barrel":         {{Barrel: -1}, {Barrel: nan}, {Barrel: 1e4}},
		"longest flight": {{MaxTime: -1}, {MaxTime: inf}},
		"apex":           {{Apex: -1}, {Apex: nan}, {Apex: inf}},
		"angle":          {{Mode: FixedAngle, Angle: 45}, {Mode: Fixed, Speed: 1, Angle: nan}},
		"speed must":     {{Mode: FixedSpeed}, {Mode: Fixed, Speed: -1}, {Mode: FixedSpeed, Speed: nan}, {Mode: FixedSpeed, Speed: 3e8}},
		"drag":           {{Flight: flight.Model{Drag: -1}}},
		"unstable":       {{Mode: FixedSpeed, Speed: 900, Flight: flight.Model{Drag: 0.2, Integrator: flight.Euler}}},
	} {
		for _, p := range problems {
			if _, err := Solve(p); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%+v: got %v, want an error with %q", p, err, want)
			}
		}
	}
}

func TestLaunchJSONHasDegrees(t *testing.T) {
	got, err := json.Marshal(Launch{Yaw: -math.Pi / 2, Pitch: math.Pi / 4, Speed: 3, Muzzle: mgl64.Vec3{1, 2, 3}, Time: 0.5})
	const want = `{"yaw_deg":-90,"pitch_deg":45,"speed":3,"muzzle":[1,2,3],"velocity":[0,0,0],"time":0.5,"end":[0,0,0]}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]Mode{"free": Free, "Fixed": Fixed, "FIXED-ANGLE": FixedAngle, "fixed-speed": FixedSpeed} {
		var got Mode
		err := got.UnmarshalText([]byte(name))
		if text, _ := got.MarshalText(); err != nil || got != want || string(text) != strings.ToLower(name) {
			t.Errorf("%q read as %v, %v", name, got, err)
		}
	}
	var got Arc
	if err := got.UnmarshalText([]byte("Low")); err != nil || got != Low || High.String() != "high" {
		t.Errorf("Low read as %v, %v", got, err)
	}
	if err := got.UnmarshalText([]byte("flat")); err == nil || err.Error() != `unknown arc "flat": choose high or low` {
		t.Errorf("an unknown arc gave %v", err)
	}
}
