package rifle_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/rifle"
)

func fire(t testing.TB, w rifle.Weapon, setup rifle.Setup) rifle.Shot {
	t.Helper()
	shot, err := w.Shot(setup)
	if err != nil {
		t.Fatal(err)
	}
	return shot
}

func builtIn(t testing.TB, name string) rifle.Weapon {
	t.Helper()
	w, err := rifle.Find(rifle.Weapons(), name)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func at(t testing.TB, shot rifle.Shot, distance float64) rifle.Point {
	t.Helper()
	point, err := shot.At(distance)
	if err != nil {
		t.Fatal(err)
	}
	return point
}

func expectNear(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.12g, want %.12g ± %g", what, got, want, tolerance)
	}
}

func expectError(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}

func TestPublishedSpeedsOfTheFirstTicks(t *testing.T) {
	ticks := fire(t, builtIn(t, "g98"), rifle.Setup{}).Ticks(100)
	for i, want := range []float64{880, 848, 818, 790} {
		expectNear(t, "speed", ticks[i].Speed, want, 0.5)
	}
}

func TestPublishedZero(t *testing.T) {
	zero, _ := fire(t, builtIn(t, "g98"), rifle.Setup{}).Zero()
	expectNear(t, `the zero, published as "about 90 m",`, zero, 90, 1.5)
}

// The published apex is 3.76 mm near 75 m. The manual states the difference.
func TestPublishedApex(t *testing.T) {
	apex := fire(t, builtIn(t, "g98"), rifle.Setup{}).Apex()
	expectNear(t, "height", apex.Height, 0.00376, 0.00017)
	expectNear(t, "distance", apex.Distance, 75, 7)
}

func TestPublishedCrossover(t *testing.T) {
	shots := []rifle.Shot{fire(t, builtIn(t, "g98"), rifle.Setup{}), fire(t, builtIn(t, "springfield"), rifle.Setup{})}
	got := rifle.Crossovers(shots, 600)
	if len(got) != 1 || got[0].Leader != "springfield" || got[0].Overtaken != "g98" {
		t.Fatalf("got %+v", got)
	}
	expectNear(t, "distance", got[0].Distance, 259.5, 0.5)
	if got := rifle.Crossovers(shots, 259); len(got) != 0 {
		t.Errorf("within 259 m got %+v", got)
	}
}

// Without drag, n ticks of dt give x = v n dt and y = -h + u n dt - g dt² n (n-1) / 2.
func TestTankgewehrKeepsItsForwardSpeed(t *testing.T) {
	for i, tick := range fire(t, builtIn(t, "tankgewehr"), rifle.Setup{}).Ticks(2000) {
		n, dt := float64(i), 1.0/60
		expectNear(t, "distance", tick.Distance, 700*n*dt, 1e-9)
		expectNear(t, "height", tick.Height, -0.045+1.045*n*dt-12*dt*dt*n*(n-1)/2, 1e-9)
		expectNear(t, "speed", tick.Speed, math.Hypot(700, 1.045-12*n*dt), 1e-9)
	}
}

// In continuous time a level bullet has v = v0 exp(-k x) and t = (exp(k x) - 1) / (k v0).
func TestFastTicksApproachTheContinuousFlight(t *testing.T) {
	got := at(t, fire(t, builtIn(t, "g98"), rifle.Setup{TickRate: 10000}), 300)
	expectNear(t, "speed", got.Speed, 880*math.Exp(-0.0025*300), 0.1)
	expectNear(t, "time", got.Time, math.Expm1(0.0025*300)/(0.0025*880), 1e-4)
}

func randomWeapon(random *rand.Rand, name string) rifle.Weapon {
	w := rifle.NewWeapon(name, 300+700*random.Float64(), 0.003*random.Float64())
	w.VerticalSpeed, w.SightHeight, w.Gravity = 3*random.Float64(), 0.1*random.Float64(), 1+15*random.Float64()
	return w
}

// stepByHand is the game's rule, written without the flight package.
func stepByHand(w rifle.Weapon, pitch, rate, distance float64) (time, height float64) {
	speed, angle := math.Hypot(w.Speed, w.VerticalSpeed), math.Atan2(w.VerticalSpeed, w.Speed)+pitch
	x, y, vx, vy, dt := 0.0, -w.SightHeight, speed*math.Cos(angle), speed*math.Sin(angle), 1/rate
	for x+vx*dt < distance {
		x, y, time = x+vx*dt, y+vy*dt, time+dt
		loss := w.Drag * math.Hypot(vx, vy) * dt
		vx, vy = vx-vx*loss, vy-vy*loss-w.Gravity*dt
	}
	rest := (distance - x) / vx
	return time + rest, y + vy*rest
}

func TestRandomShotsAgreeWithStepsByHand(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		w := randomWeapon(random, "w")
		setup := rifle.Setup{Zero: 1 + 500*random.Float64(), TickRate: 20 + 124*random.Float64()}
		shot := fire(t, w, setup)
		byHand := func(distance float64) (time, height float64) {
			return stepByHand(w, shot.Pitch(), setup.TickRate, distance)
		}

		distance := 600 * random.Float64()
		got := at(t, shot, distance)
		time, height := byHand(distance)
		expectNear(t, "time", got.Time, time, 1e-9)
		expectNear(t, "height", got.Height, height, 1e-9)
		if lead, _ := shot.Lead(distance, 6); math.Abs(lead-6*time) > 1e-8 {
			t.Errorf("lead is %g, want %g", lead, 6*time)
		}
		if apex := shot.Apex(); apex.Height < height-1e-9 {
			t.Errorf("the apex %+v is lower than %+v", apex, got)
		}

		crossings := shot.Crossings()
		if len(crossings) != 2 {
			t.Fatalf("%+v with %+v crosses at %v", w, setup, crossings)
		}
		for _, distance := range append(crossings, setup.Zero) {
			_, height := byHand(distance)
			expectNear(t, "height at a crossing", height, 0, 1e-9)
		}
	}
}

func TestZeroingAddsToTheDefault(t *testing.T) {
	g98 := builtIn(t, "g98")
	own, _ := fire(t, g98, rifle.Setup{}).Zero()
	expectNear(t, "pitch for the weapon's own zero", fire(t, g98, rifle.Setup{Zero: own}).Pitch(), 0, 1e-12)

	// So small an angle lifts the whole path by pitch × distance.
	drop := -at(t, fire(t, g98, rifle.Setup{}), 300).Height
	expectNear(t, "pitch for 300 m", fire(t, g98, rifle.Setup{Zero: 300}).Pitch(), drop/300, 1e-7)
}

func TestLaunchAgreesWithTheTableInEveryDirection(t *testing.T) {
	shot := fire(t, builtIn(t, "springfield"), rifle.Setup{Zero: 150})
	eye, want := mgl64.Vec3{3, 1.7, -8}, at(t, shot, 412)
	for yaw := 0.0; yaw < 2*math.Pi; yaw += 0.37 {
		sight := mgl64.Vec3{math.Sin(yaw), 0, math.Cos(yaw)}
		got := shot.Flight().At(shot.Launch(eye, sight), want.Time)
		expectNear(t, "miss", got.Position.Sub(eye.Add(sight.Mul(412))).Sub(mgl64.Vec3{0, want.Height, 0}).Len(), 0, 1e-9)
		expectNear(t, "speed", got.Velocity.Len(), want.Speed, 1e-9)
	}
}

func TestLaunchKeepsItsShapeOnASlope(t *testing.T) {
	shot := fire(t, builtIn(t, "g98"), rifle.Setup{})
	for _, sight := range []mgl64.Vec3{{0, 1, 0}, {0, -1, 0}, {0.6, 0.8, 0}, {1e-200, 1, 0}} {
		start := shot.Launch(mgl64.Vec3{}, sight)
		expectNear(t, "speed along the sight", start.Velocity.Dot(sight), 880, 1e-9)
		expectNear(t, "offset along the sight", start.Position.Dot(sight), 0, 1e-12)
		expectNear(t, "offset × speed toward the sight", -start.Position.Dot(start.Velocity), 0.045*1.045, 1e-9)
	}
}

func TestCrossoversAreWhereTheOrderOfArrivalChanges(t *testing.T) {
	random, total := rand.New(rand.NewPCG(3, 4)), 0
	for range 100 {
		a, b := randomWeapon(random, "a"), randomWeapon(random, "b")
		crossovers := rifle.Crossovers([]rifle.Shot{fire(t, a, rifle.Setup{}), fire(t, b, rifle.Setup{})}, 600)
		total += len(crossovers)
		leader := map[bool]string{true: "a", false: "b"}[a.Speed > b.Speed]
		for distance := 1.0; distance <= 600; distance++ {
			for len(crossovers) > 0 && crossovers[0].Distance < distance {
				leader, crossovers = crossovers[0].Leader, crossovers[1:]
			}
			timeA, _ := stepByHand(a, 0, 60, distance)
			timeB, _ := stepByHand(b, 0, 60, distance)
			if (timeA < timeB) != (leader == "a") {
				t.Fatalf("at %g m %s should lead, but %+v takes %g s and %+v %g s", distance, leader, a, timeA, b, timeB)
			}
		}
	}
	if total < 10 {
		t.Errorf("only %d crossovers were tried", total)
	}
}

func TestBulletsThatStartLevelDoNotOvertake(t *testing.T) {
	var shots []rifle.Shot
	for _, w := range []rifle.Weapon{builtIn(t, "springfield"), builtIn(t, "bar"), rifle.NewWeapon("sleek", 820, 0.001)} {
		shots = append(shots, fire(t, w, rifle.Setup{}))
	}
	if got := rifle.Crossovers(shots, math.Inf(1)); len(got) != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestABulletThatStaysLowHasNoZero(t *testing.T) {
	w := rifle.NewWeapon("low", 800, 0.002)
	w.VerticalSpeed = 0
	shot := fire(t, w, rifle.Setup{})
	if zero, ok := shot.Zero(); ok || len(shot.Crossings()) != 0 {
		t.Errorf("zero %g, crossings %v", zero, shot.Crossings())
	}
	expectNear(t, "apex", shot.Apex().Height, -0.045, 0)
}

func TestWithoutGravityTheBulletGoesStraight(t *testing.T) {
	w := rifle.NewWeapon("straight", 900, 0)
	w.Gravity = 0
	shot := fire(t, w, rifle.Setup{Zero: 90})
	expectNear(t, "height at twice the zero", at(t, shot, 180).Height, 0.045, 1e-9)
	expectNear(t, "distance of the apex", shot.Apex().Distance, rifle.MaxDistance, 0)
}

func TestBadShotsAreRefused(t *testing.T) {
	g98, nan := builtIn(t, "g98"), math.NaN()
	for _, test := range []struct {
		weapon rifle.Weapon
		setup  rifle.Setup
		want   string
	}{
		{rifle.NewWeapon("w", nan, 0), rifle.Setup{}, "speed must be"},
		{rifle.NewWeapon("w", 800, -1), rifle.Setup{}, "drag must be"},
		{rifle.NewWeapon("w", 800, 0.25), rifle.Setup{}, "unstable at 60 Hz"},
		{rifle.NewWeapon("\x1b[2J", 800, 0), rifle.Setup{}, "cannot be printed"},
		{g98, rifle.Setup{TickRate: 2}, "unstable at 2 Hz"},
		{g98, rifle.Setup{TickRate: nan}, "tick rate must be"},
		{g98, rifle.Setup{Zero: -5}, "zero must be"},
		{g98, rifle.Setup{Zero: nan}, "zero must be"},
		{g98, rifle.Setup{Zero: 5000}, "cannot be zeroed at 5000 m"},
	} {
		_, err := test.weapon.Shot(test.setup)
		expectError(t, err, test.want)
	}

	shot := fire(t, g98, rifle.Setup{})
	for distance, want := range map[float64]string{-1: "distance must be", nan: "distance must be", 5000: "does not reach 5000 m"} {
		_, err := shot.At(distance)
		expectError(t, err, want)
	}
	_, err := shot.Lead(100, math.Inf(1))
	expectError(t, err, "target's speed must be")
}

func BenchmarkZeroedShot(b *testing.B) {
	g98 := builtIn(b, "g98")
	for b.Loop() {
		fire(b, g98, rifle.Setup{Zero: 300})
	}
}
