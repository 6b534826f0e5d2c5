package cannon

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/flight"
)

const degree = math.Pi / 180

// mounted stands a known shot's gun on a slope, a wall or a ceiling, or leaves it level, and gives it the mount's angles.
func (d dice) mounted(k knownShot) knownShot {
	if d.IntN(4) == 0 {
		return k
	}
	lean := d.spread(0.01, 0.8)
	if d.IntN(4) == 0 {
		lean = d.between(0, math.Pi)
	}
	k.Up = barrelAlong(d.between(-math.Pi, math.Pi), math.Pi/2-lean).Mul(d.spread(0.1, 10))
	along := referenceMount(k.Up).Inverse().Rotate(barrelAlong(k.yaw, k.Angle))
	k.yaw, k.Angle = math.Atan2(-along.X(), -along.Z()), math.Asin(along.Y())
	return k
}

// stopsAround returns yaw limits that hold a yaw, down to a hair's breadth, in either way of writing them.
func (d dice) stopsAround(yaw float64) Limits {
	stops := Limits{yaw - d.spread(1e-4, 2), yaw + d.spread(1e-4, 2)}
	if d.IntN(2) == 0 {
		stops = Limits{math.Remainder(stops.Min, 2*math.Pi), math.Remainder(stops.Max, 2*math.Pi)}
	}
	return stops
}

// between reports whether turning left from the one stop gets to a yaw before the other.
func between(stops Limits, yaw float64) bool {
	if stops.Min <= stops.Max {
		return stops == Limits{} || yaw >= stops.Min && yaw <= stops.Max
	}
	fromMin := func(to float64) float64 { return math.Mod(to-stops.Min+4*math.Pi, 2*math.Pi) }
	return fromMin(yaw) <= fromMin(stops.Max)
}

func canFire(p Problem, l Launch) bool {
	return between(p.YawLimits, l.Yaw) && (p.PitchLimits == Limits{} || l.Pitch >= p.PitchLimits.Min && l.Pitch <= p.PitchLimits.Max)
}

func TestATurretFindsKnownShotsInEveryMode(t *testing.T) {
	forEachOption(t, func(t *testing.T, k knownShot, random dice) {
		k = random.mounted(k)
		k.MaxTime = 30
		if random.IntN(4) > 0 {
			k.YawLimits = random.stopsAround(k.yaw)
		}
		if random.IntN(2) == 0 {
			k.PitchLimits = Limits{max(k.Angle-random.spread(1e-4, 0.5), -math.Pi/2), min(k.Angle+random.spread(1e-4, 0.5), math.Pi/2)}
		}
		timed, err := SolveForTime(k.Problem, k.time)
		requireLaunchHits(t, k.Problem, timed, err)
		least, err := SolveLeastSpeed(k.Problem)
		requireLaunchHits(t, k.Problem, least, err)
		launches := []Launch{timed, least, requireHits(t, k.in(Free)).At(0), requireHits(t, k.in(FixedAngle)).At(0)}
		// In air a target that moves may allow more shots at one speed than are promised.
		if k.Flight.Drag == 0 || k.TargetPath == nil && k.TargetVelocity.Len() == 0 {
			found, err := Solve(k.in(FixedSpeed))
			requireLaunchHits(t, k.Problem, found.Pick(Low), err)
			launches = append(launches, found.all()...)
		}
		if k.comesDown() && k.TargetPath == nil && k.TargetAcceleration.Y() >= 0 {
			launches = append(launches, requireHits(t, k.in(Fixed)).At(0))
		}
		for _, l := range launches {
			if !canFire(k.Problem, l) {
				t.Fatalf("%+v is outside the limits\n%#v", l, k)
			}
		}
		if math.Abs(math.Remainder(timed.Yaw-k.yaw, 2*math.Pi))*math.Cos(k.Angle) > 1e-3 || math.Abs(timed.Pitch-k.Angle) > 1e-3 {
			t.Fatalf("%+v is not the known shot\n%#v", timed, k)
		}
	})
}

// The stops stand anywhere. A refusal is checked against the shots of a gun without any, one for each of many times.
func TestATurretRefusesOnlyWhatItCannotDo(t *testing.T) {
	refused := 0
	forEachOption(t, func(t *testing.T, k knownShot, random dice) {
		p := random.mounted(k).in(Free)
		p.MaxTime = 20
		free := p
		p.YawLimits = random.stopsAround(random.between(-math.Pi, math.Pi))
		found, err := Solve(p)
		e, unreachable := errors.AsType[*UnreachableError](err)
		if !unreachable {
			if requireLaunchHits(t, p, found.Pick(Low), err); !canFire(p, found.At(0)) {
				t.Fatalf("%+v is outside the limits\n%#v", found, p)
			}
			return
		}
		refused++
		for seconds := 0.05; seconds < p.MaxTime; seconds *= 1.5 {
			if l, err := SolveForTime(free, seconds); err == nil && p.limits().yaw.holds(l.Yaw) {
				t.Fatalf("%v, but %+v hits\n%#v", e, l, p)
			}
		}
		if e.Cause != OutsideLimits {
			return
		}
		lob := requireHits(t, free).At(0)
		if !canFire(p, e.Nearest) || referenceMiss(p, Launch{Yaw: e.NeededYaw, Pitch: e.NeededAngle, Speed: e.NeededSpeed, Time: lob.Time}) > 1e-3 {
			t.Fatalf("the attempt or the advice is wrong: %#v\n%#v", e, p)
		}
	})
	if refused < *shotsEach {
		t.Errorf("only %d were refused", refused)
	}
}

// At 20 m/s and g = 10, the arcs to 20 m leave at 15° and 75° in the world.
func TestAnglesOnASlopeAreTheMounts(t *testing.T) {
	sin, cos := math.Sincos(20 * degree)
	for _, c := range []struct {
		name      string
		up        mgl64.Vec3
		low, high [2]float64 // yaw and pitch
	}{
		{"level", mgl64.Vec3{0, 3, 0}, [2]float64{0, 15}, [2]float64{0, 75}},
		{"uphill", mgl64.Vec3{0, cos, sin}, [2]float64{0, -5}, [2]float64{0, 55}},
		{"downhill, the lob leans over backward", mgl64.Vec3{0, cos, -sin}, [2]float64{0, 35}, [2]float64{180, 85}},
		{"on a wall that faces the target", mgl64.Vec3{0, 0, -1e308}, [2]float64{180, 75}, [2]float64{180, 15}},
		{"on the ceiling", mgl64.Vec3{0, -5e-324, 0}, [2]float64{0, -15}, [2]float64{0, -75}},
	} {
		found := mustSolve(t, Problem{Mode: FixedSpeed, Speed: 20, To: mgl64.Vec3{0, 0, -20}, Up: c.up, Flight: flight.Model{Gravity: 10}})
		for arc, want := range map[Arc][2]float64{Low: c.low, High: c.high} {
			if l := found.Pick(arc); math.Abs(math.Abs(l.Yaw/degree)-want[0]) > 1e-6 || math.Abs(l.Pitch/degree-want[1]) > 1e-6 {
				t.Errorf("%s: the %v arc has %g° and %g°, want %v", c.name, arc, l.Yaw/degree, l.Pitch/degree, want)
			}
		}
	}
}

func TestYawLimits(t *testing.T) {
	for _, c := range []struct {
		min, max, bearing float64
		want              float64 // the yaw, or the nearest attempt's
		hits              bool
	}{
		{-30, 30, 30, 30, true},
		{-30, 30, 31, 30, false},
		{-30, 30, -170, -30, false},
		{150, 210, -160, 200, true},
		{150, -150, -160, -160, true},
		{150, -150, 180, 180, true},
		{150, -150, -100, -150, false},
		{350, 10, -5, -5, true},
		{350, 10, 90, 10, false},
		{0, 360, -90, 270, true},
		{-200, -100, 170, -190, true},
		{45, 45, 45, 45, true},
		{180, 180, -180, 180, true},
	} {
		for _, model := range []flight.Model{vacuum, baseball, flight.Jolt.Model()} {
			for _, mode := range allModes {
				p := Problem{
					Mode: mode, Angle: 1, Speed: 25, Barrel: 2, Flight: model, To: barrelAlong(c.bearing*degree, 0).Mul(20),
					YawLimits: Limits{mgl64.DegToRad(c.min), mgl64.DegToRad(c.max)},
				}
				found, err := Solve(p)
				l := found.Pick(Low)
				if e, ok := errors.AsType[*UnreachableError](err); ok && e.Cause == OutsideLimits && math.Abs(e.NeededYaw/degree-c.bearing) < 1e-6 {
					l = e.Nearest
				}
				if off := l.Yaw/degree - c.want; (err == nil) != c.hits || math.Abs(off) > 1e-5 && (c.want != 180 || math.Abs(off+360) > 1e-5) {
					t.Errorf("%+v in %v mode: a yaw of %g°, and %v", c, mode, l.Yaw/degree, err)
				}
			}
		}
	}
}

// A target 20 m ahead walks to the right at 5 m/s. The lob leads it by over 20°; 10° of lead is 20 tan 10° / 5 seconds.
func TestAStopShortensTheLead(t *testing.T) {
	p := Problem{To: mgl64.Vec3{0, 0, -20}, TargetVelocity: mgl64.Vec3{5, 0, 0}, YawLimits: Limits{-10 * degree, 10 * degree}, Flight: vacuum}
	if l := requireHits(t, p).At(0); l.Yaw != -10*degree || math.Abs(l.Time-4*math.Tan(10*degree)) > 1e-6 {
		t.Errorf("got %+v", l)
	}
}

func TestATargetOverheadNeedsNoYaw(t *testing.T) {
	p := Problem{To: mgl64.Vec3{0, 10, 0}, YawLimits: Limits{80 * degree, 100 * degree}, Flight: vacuum}
	if l := requireHits(t, p).At(0); !canFire(p, l) {
		t.Errorf("got %+v", l)
	}
}

func TestATurretClearsObstaclesWithinItsStops(t *testing.T) {
	p := Problem{To: mgl64.Vec3{0, 0, -20}, Up: mgl64.Vec3{0.3, 1, 0}, Flight: vacuum}
	lob := requireHits(t, p).At(0)
	p.Obstacles = ClearFunc(func(l Launch) bool { return l.Time > 1.3*lob.Time || l.Time < 0.7*lob.Time })
	if higher := requireHits(t, p).At(0); higher.Time < lob.Time || higher.Yaw < lob.Yaw {
		t.Fatalf("a higher arc turns further uphill, but %+v follows %+v", higher, lob)
	}
	p.YawLimits = Limits{-1, lob.Yaw + degree}
	if l := requireHits(t, p).At(0); l.Time > 0.7*lob.Time || !canFire(p, l) {
		t.Errorf("got %+v", l)
	}
}

func TestATurretSaysWhatStopsIt(t *testing.T) {
	stops, downhill := Limits{-30 * degree, 30 * degree}, mgl64.Vec3{0, 1, -1}
	for want, p := range map[string]Problem{
		"out of reach with a yaw from -30° to 30°; a yaw of -90.0° and a pitch of 45.0° at 14.14 m/s reach it": {
			Mode: FixedAngle, Angle: 45 * degree, To: mgl64.Vec3{20, 0, 0}, YawLimits: stops,
		},
		"out of reach with a yaw from 30° to -30° counter-clockwise;": {To: mgl64.Vec3{0, 0, -20}, YawLimits: Limits{stops.Max, stops.Min}},
		"out of reach with a yaw from -30° to 30°;":                   {Mode: FixedAngle, Angle: -1, To: mgl64.Vec3{20, 0, 0}, YawLimits: stops},
		"on this slope no yaw turns a barrel at 60° toward the target": {
			Mode: Fixed, Angle: 60 * degree, Speed: 20, To: mgl64.Vec3{0, 0, 20}, Up: downhill,
		},
		"at -50° every shell passes under the target": {Mode: FixedAngle, Angle: -50 * degree, To: mgl64.Vec3{0, 0, -20}, Up: downhill},
		"the yaw limits must be from -360° to 360°":   {YawLimits: Limits{0, 7}},
		"the mount's up must be finite":               {Up: mgl64.Vec3{0, 1, math.NaN()}},
	} {
		p.Flight.Gravity = 10
		if _, err := Solve(p); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// The range at an elevation e is v² sin 2e / g.
func TestMaxRangeOfATurret(t *testing.T) {
	sin, cos := math.Sincos(20 * degree)
	for _, c := range []struct {
		up          mgl64.Vec3
		pitch, yaw  Limits
		wantDegrees float64
	}{
		{up: mgl64.Vec3{0, cos, sin}, wantDegrees: 45},
		{up: mgl64.Vec3{0, cos, sin}, pitch: Limits{-10 * degree, 10 * degree}, wantDegrees: 30},
		{up: mgl64.Vec3{0, cos, -sin}, pitch: Limits{80 * degree, 80.001 * degree}, wantDegrees: 60},
		// Across a slope s, the yaw y has tan y = tan e sin s.
		{up: mgl64.Vec3{sin, cos, 0}, yaw: Limits{-5 * degree, 5 * degree}, wantDegrees: math.Atan(math.Tan(5*degree)/sin) / degree},
	} {
		p := Problem{Speed: 20, To: mgl64.Vec3{0, 0, -1}, Up: c.up, PitchLimits: c.pitch, YawLimits: c.yaw, Flight: flight.Model{Gravity: 10}}
		distance, l, err := MaxRange(p)
		p.To[2] = -40 * math.Sin(2*c.wantDegrees*degree)
		if err != nil || math.Abs(distance+p.To.Z()) > 1e-5 || referenceMiss(p, l) > 1e-3 || !canFire(p, l) {
			t.Errorf("%+v: %g m by %+v, %v", c, distance, l, err)
		}
	}
	_, _, err := MaxRange(Problem{Speed: 20, To: mgl64.Vec3{1, 0, 0}, YawLimits: Limits{0, 1}, Flight: vacuum})
	if !errors.Is(err, ErrNoRange) || !strings.Contains(err.Error(), "a yaw from 0°") {
		t.Errorf("toward a target beyond the stops: %v", err)
	}
}

func TestMaxRangeOfATurretIsNoLessThanAKnownShot(t *testing.T) {
	forEachOption(t, func(t *testing.T, k knownShot, random dice) {
		drifts := k.FromVelocity.Len()+k.Flight.Wind.Len() > k.Speed*math.Cos(k.Angle)/3
		if k.TargetPath != nil || k.TargetVelocity.Len() > 0 || !k.comesDown() || drifts {
			return
		}
		k = random.mounted(k)
		k.YawLimits = random.stopsAround(k.yaw)
		k.PitchLimits = Limits{max(k.Angle-random.spread(1e-3, 0.5), -math.Pi/2), min(k.Angle+random.spread(1e-3, 0.5), math.Pi/2)}
		distance, l, err := MaxRange(k.Problem)
		p, known := k.Problem, level(k.To.Sub(k.From))
		p.To = k.To.Add(known.Normalize().Mul(distance - known.Len()))
		if requireLaunchHits(t, p, l, err); distance < known.Len()-1e-3 || !canFire(p, l) {
			t.Fatalf("%g m by %+v, but a shot goes %g m\n%#v", distance, l, known.Len(), k)
		}
	})
}
