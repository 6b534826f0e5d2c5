package cannon

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func checkNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.10g, want %.10g to within %g", what, got, want, tolerance)
	}
}

// The worked examples of OpenStax, University Physics, "Projectile Motion". The book rounds.
func TestTextbookShots(t *testing.T) {
	checkPrinted := func(what string, got, want float64) {
		t.Helper()
		checkNear(t, what, got, want, 0.005*want)
	}
	firework := mustSolve(t, Problem{Mode: Fixed, Speed: 70, Angle: mgl64.DegToRad(75), To: mgl64.Vec3{1, 0, 0}, Flight: vacuum}).At(0)
	time, top := firework.Apex(vacuum)
	checkPrinted("the firework's apex", top.Position.Y(), 233)
	checkPrinted("its time", time, 6.90)
	checkPrinted("its distance", top.Position.X(), 125)

	ball := mustSolve(t, Problem{Mode: Fixed, Speed: 30, Angle: math.Pi / 4, To: mgl64.Vec3{1, 10, 0}, Flight: vacuum}).At(0)
	checkPrinted("the tennis ball's time", ball.Time, 3.79)
	checkPrinted("its final speed", vacuum.At(ball.Start(), ball.Time).Velocity.Len(), 26.5)

	golf := mustSolve(t, Problem{Mode: FixedAngle, Angle: math.Pi / 6, To: mgl64.Vec3{90, 0, 0}, Flight: vacuum}).At(0)
	checkPrinted("the golf ball's speed", golf.Speed, 31.9)
}

// The baseball of Downey, Modeling and Simulation in Python.
func TestBaseball(t *testing.T) {
	p := Problem{Mode: Fixed, From: mgl64.Vec3{0, 1, 0}, To: mgl64.Vec3{99.305, 0, 0}, Speed: 40, Angle: math.Pi / 4, Flight: baseball}
	l := mustSolve(t, p).At(0)
	checkNear(t, "the time", l.Time, 5.0045, 0.001)
	checkNear(t, "the distance", l.End.X(), 99.305, 0.02)

	p.Mode = FixedAngle
	checkNear(t, "the speed for that distance", mustSolve(t, p).At(0).Speed, 40, 0.01)

	distance, best, err := MaxRange(p)
	if err != nil {
		t.Fatal(err)
	}
	checkNear(t, "the best range", distance, 100, 0.5)
	checkNear(t, "its angle", mgl64.RadToDeg(best.Pitch), 41, 0.5)
}

func TestBaseballHasTwoArcsUpToItsRangeAndNoneBeyond(t *testing.T) {
	p := Problem{Mode: FixedSpeed, From: mgl64.Vec3{0, 1, 0}, Speed: 40, Flight: baseball}
	limit := 0.0
	for degrees := 40.0; degrees < 42.5; degrees += 0.05 {
		velocity := barrelAlong(-math.Pi/2, mgl64.DegToRad(degrees)).Mul(40)
		end, arrival := referenceFlight(baseball, p.From, velocity, 4.4)
		for range 4 {
			step := -end.Y() / arrival.Y()
			end, arrival = referenceFlight(baseball, end, arrival, step)
			if step < 0 {
				end = end.Add(arrival.Mul(step))
			}
		}
		limit = max(limit, end.X())
	}
	distances := []float64{limit - 0.01, limit - 0.001, limit + 0.001, limit + 0.01}
	for x := 95.0; x <= 105; x += 0.25 {
		distances = append(distances, x)
	}
	for _, x := range distances {
		p.To = mgl64.Vec3{x, 0, 0}
		if x > limit {
			checkNear(t, "the range reported", requireUnreachable(t, p, TooSlow).MaxRange, limit, 1e-3)
		} else if found := requireHits(t, p); found.Len() != 2 {
			t.Errorf("%d arcs at %g m, within a range of %g m", found.Len(), x, limit)
		}
	}
}

func TestBestRangeFromAHeightIsNotAt45Degrees(t *testing.T) {
	distance, best, err := MaxRange(Problem{From: mgl64.Vec3{0, 20, 0}, To: mgl64.Vec3{0, 0, 1}, Speed: 20, Flight: vacuum})
	if err != nil {
		t.Fatal(err)
	}
	checkNear(t, "the range", distance, 57.43, 0.005)
	checkNear(t, "the landing's distance from the mark", best.End.Sub(mgl64.Vec3{0, 0, 57.43}).Len(), 0, 0.005)
}
