package lab_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// class is a bench and its session, run as the window runs them.
type class struct {
	testing.TB
	*lab.Bench
	game    *session.Session
	strikes []session.Struck
}

func open(tb testing.TB, name string, additions ...file.Collider) *class {
	tb.Helper()
	scene, err := file.Load(name)
	if err != nil {
		tb.Fatal(err)
	}
	scene.Colliders = append(scene.Colliders, additions...)
	game, err := session.New(scene, 1)
	if err != nil {
		tb.Fatal(err)
	}
	game.Unhurried = true
	_, _ = game.Do(session.LeaveQuestions{})
	c := &class{TB: tb, Bench: game.Bench(), game: game}
	c.pass(0)
	return c
}

func (c *class) pass(seconds float64) {
	c.Helper()
	for frames := math.Round(seconds * 50); ; frames-- {
		for _, event := range c.game.Events() {
			if refused, is := event.(session.Refused); is {
				c.Fatal(refused.Err)
			}
			if struck, is := event.(session.Struck); is {
				c.strikes = append(c.strikes, struck)
			}
		}
		if frames == 0 {
			return
		}
		c.game.Advance(0.02)
	}
}

// finish waits until the bench is at rest.
func (c *class) finish() {
	c.Helper()
	for range 1000 {
		if c.pass(0.1); !c.game.Playing() {
			return
		}
	}
	c.Fatal("the bench is still busy after 100 s")
}

func (c *class) set(edit func(*sim.Settings)) {
	c.Helper()
	if err := c.game.Change(edit); err != nil {
		c.Fatal(err)
	}
}

func (c *class) fire(degrees, speed float64) *lab.Shot {
	c.Helper()
	c.set(func(s *sim.Settings) { s.Angle, s.Speed = mgl64.DegToRad(degrees), speed })
	c.game.Perform(action.Fire)
	c.pass(0)
	return c.Selected
}

func (c *class) near(what string, got, want, tolerance float64) {
	c.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		c.Errorf("%s is %.9g, want %.9g", what, got, want)
	}
}

// runLesson runs one to its end, and requires the settings to be back as they were.
func runLesson(t *testing.T, name string, shots int) *class {
	t.Helper()
	c := open(t, name)
	before := c.game.World().Settings()
	c.game.Perform(action.RunLesson)
	c.finish()
	if after := c.game.World().Settings(); after != before || before.Lab.Lesson == "" {
		t.Errorf("the settings went from %+v to %+v", before, after)
	}
	if len(c.Shots) != shots || len(c.strikes) != shots {
		t.Fatalf("%d shots and %d real contacts, want %d of each", len(c.Shots), len(c.strikes), shots)
	}
	return c
}

func TestComplementaryAngles(t *testing.T) {
	c := runLesson(t, "lesson-angles", 2)
	for i, sine := range []float64{0.5, math.Sqrt(0.75)} {
		shot := c.Shots[i]
		c.near("the range", shot.Range(), 14.4*math.Sqrt(0.75), 1e-5)
		c.near("the time", shot.Duration, 2.4*sine, 1e-6)
		c.near("the apex", shot.Apex.Position.Y(), 7.2*sine*sine, 1e-9)
		c.near("the arrival speed", shot.End().Velocity.Len(), 12, 1e-5)
	}
}

func TestOffACliff(t *testing.T) {
	c := runLesson(t, "lesson-cliff", 2)
	for i, distance := range []float64{10 * math.Sqrt2, 0} {
		c.near("the time", c.Shots[i].Duration, math.Sqrt2, 1e-6)
		c.near("the range", c.Shots[i].Range(), distance, 1e-5)
		c.near("the height after 1 s", c.Shots[i].At(1).Position.Y(), 5, 1e-9)
	}
}

func TestWithAndWithoutAir(t *testing.T) {
	c := runLesson(t, "lesson-air", 2)
	inAir, inVacuum := c.Shots[0], c.Shots[1]
	c.near("the density", inAir.AirDensity(), 1.225, 1e-9)
	c.near("the range in air", inAir.Range(), 99.3, 1) // the published one is for air that is 2% thinner
	part := 40 / math.Sqrt2
	c.near("the range in a vacuum", inVacuum.Range(), part*(part+math.Sqrt(part*part+2*9.8))/9.8, 1e-4)
	if v := inAir.End().Velocity; -v.Y() <= v.X() || lab.ProjectileOf(inAir.Settings).Name != "Baseball" {
		t.Errorf("the %s arrives at %v", lab.ProjectileOf(inAir.Settings).Name, v)
	}
}

func TestOnTheMoon(t *testing.T) {
	c := runLesson(t, "lesson-moon", 2)
	moon, earth := c.Shots[0], c.Shots[1]
	c.near("the ratio of ranges", moon.Range()/earth.Range(), 9.81/1.62, 1e-5)
	c.near("the ratio of times", moon.Duration/earth.Duration, 9.81/1.62, 1e-5)
	c.near("the ratio of apexes", moon.Apex.Position.Y()/earth.Apex.Position.Y(), 9.81/1.62, 1e-9)
}

// Seen from the monkey, the shell flies straight: 20 m, less their radii.
func TestTheMonkeyIsHitAtAnySpeedAndHangsAgain(t *testing.T) {
	c := runLesson(t, "lesson-monkey", 1)
	for _, speed := range []float64{14, 25, 60} {
		shot := c.fire(mgl64.RadToDeg(c.game.World().Settings().Angle), speed)
		c.finish()
		if shot.Struck != "monkey" || len(shot.Released) != 1 {
			t.Fatalf("at %g m/s it struck %q, and let go %v", speed, shot.Struck, shot.Released)
		}
		c.near("the time", shot.Duration, (20-0.5-0.09)/speed, 1e-5)
	}
}

func TestLessonKeepsWhatTheTeacherChangesMeanwhile(t *testing.T) {
	c := open(t, "lesson-angles")
	c.game.Perform(action.RunLesson)
	c.pass(2.5)
	c.set(func(s *sim.Settings) { s.Angle = 0.1 })
	c.finish()
	c.near("the angle", c.game.World().Settings().Angle, 0.1, 0)
}

func TestLessonRunAgainMidwayStartsFromItsFirstShot(t *testing.T) {
	c := open(t, "lesson-angles")
	c.game.Perform(action.RunLesson)
	c.pass(2.5)
	c.game.Perform(action.Pause)
	c.game.Perform(action.RunLesson)
	c.finish()
	for i, degrees := range []float64{30, 60, 30, 60} {
		c.near("the angle", mgl64.RadToDeg(c.Shots[i].Angle), degrees, 1e-9)
	}
}

func TestShotIsNotSpoiltByWhatHappensDuringIt(t *testing.T) {
	for name, disturb := range map[string]func(*class){
		"another planet": func(c *class) { c.set(func(s *sim.Settings) { s.World.Gravity = 1.62 }) },
		"air":            func(c *class) { c.set(func(s *sim.Settings) { lab.SetAir(s, true) }) },
		"a reset":        func(c *class) { c.game.Perform(action.Reset) },
		// Both are 10 m along and 5 m up, 1 s after the first was fired.
		"another shell": func(c *class) {
			c.fire(mgl64.RadToDeg(math.Atan2(12.5, 20)), math.Hypot(12.5, 20))
			if c.pass(0.6); len(c.strikes) == 0 || c.strikes[0].On.Collider >= 0 {
				c.Errorf("the shells did not meet: %+v", c.strikes)
			}
		},
	} {
		c := open(t, "lab")
		shot := c.fire(45, 10*math.Sqrt2)
		c.pass(0.5)
		disturb(c)
		c.finish()
		c.near("with "+name+" the range", shot.Range(), 20, 1e-5)
	}
}

func TestShotEndsOnAWall(t *testing.T) {
	wall := file.NewCollider(physics.Shape{Kind: physics.Box, Size: mgl64.Vec3{2, 20, 2}})
	wall.Name, wall.Position = "wall", mgl64.Vec3{6.09, 10, 0}
	c := open(t, "lab", wall)
	c.set(func(s *sim.Settings) { s.Angle, s.Speed = mgl64.DegToRad(45), 10*math.Sqrt2 })
	before := c.Next(c.game.World())
	shot := c.fire(45, 10*math.Sqrt2)
	if after := c.Next(c.game.World()); before.Struck != "wall" || after.Struck != "wall" {
		t.Errorf("the next shot ends on %q, and on %q with a shell in the muzzle", before.Struck, after.Struck)
	}
	c.finish()
	c.near("the time", shot.Duration, 0.5, 1e-6)
	c.near("the apex", shot.Apex.Position.Y(), 3.75, 1e-5)
}

// The record is worked out from the flight model, so it must agree with the real shell at every step.
func TestRecordIsTheRealFlight(t *testing.T) {
	c := open(t, "lab")
	c.set(func(s *sim.Settings) {
		lab.Projectiles[3].Load(s)
		s.Lab.Air, s.Lab.Height, s.World.Wind = true, 7, mgl64.Vec3{-3, 0, 5}
	})
	shot := c.fire(50, 30)
	c.finish()
	samples := c.game.World().Tracks()[0].Samples
	for _, flown := range samples {
		c.near("the gap", flown.Position.Sub(lab.Origin(c.game.World())).Sub(shot.At(flown.Time).Position).Len(), 0, 1e-6)
	}
	const step = 1e-4 // s
	change := shot.At(1 + step).Velocity.Sub(shot.At(1 - step).Velocity).Mul(1 / (2 * step))
	c.near("the error of the acceleration", shot.Acceleration(shot.At(1)).Sub(change).Len(), 0, 1e-3)
	if len(samples) < 100 {
		t.Errorf("only %d samples", len(samples))
	}
}

func TestEnergyIsKeptInAVacuum(t *testing.T) {
	c := open(t, "lab")
	c.set(func(s *sim.Settings) { s.Mass, s.Lab.Height = 2, 5 })
	shot := c.fire(20, 10)
	for _, at := range shot.Path {
		c.near("the energy", shot.Kinetic(at)+shot.Potential(at), 200, 1e-9)
	}
}

func TestRoundStep(t *testing.T) {
	for least, want := range map[float64]float64{0.1: 0.1, 0.11: 0.2, 2: 2, 3: 5, 51: 100, 1000: 1000} {
		if got := lab.RoundStep(least); math.Abs(got-want) > 1e-12 {
			t.Errorf("RoundStep(%g) = %g, want %g", least, got, want)
		}
	}
}
