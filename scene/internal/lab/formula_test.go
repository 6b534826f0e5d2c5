package lab_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

func (c *class) working() lab.Working {
	return lab.WorkingOf(c.game.World().Settings(), c.game.World().Aim().Launch)
}

func TestFormulasAgreeWithTheSolverAndTheFlight(t *testing.T) {
	random, c, solved := rand.New(rand.NewPCG(14, 3)), open(t, "lab"), 0
	for range 400 {
		c.set(func(s *sim.Settings) {
			s.Mode, s.Arc, s.World.Gravity = cannon.Mode(random.IntN(4)), cannon.Arc(random.IntN(2)), 1+24*random.Float64()
			s.Angle, s.Speed = 1.9*random.Float64()-0.4, 2+30*random.Float64()
			s.Lab.Height, s.Lab.TargetHeight = float64(random.IntN(2)*random.IntN(20)), float64(random.IntN(2)*random.IntN(20))
			s.Lab.TargetDistance = 1 + 30*random.Float64()
		})
		mode, aimed, equations := c.game.World().Settings().Mode, c.game.World().Aim(), c.working().Equations
		if reached := len(equations) == 3; reached != (aimed.Status != aim.OutOfReach) {
			t.Fatalf("the aim is %s, with the working %+v", aimed.Status, c.working())
		} else if !reached {
			continue
		}
		next, launch := c.Next(c.game.World()), aimed.Launch
		want := map[string]float64{
			"t": launch.Time, "R": next.Range(), "H": next.Apex.Position.Y(), "v": launch.Speed, "v²": launch.Speed * launch.Speed,
			"tan θ": math.Tan(launch.Pitch), "vx": launch.Velocity.X(), "vy": launch.Velocity.Y(),
		}
		for _, e := range equations {
			if value, known := want[e.Name]; known {
				c.near(mode.String()+": "+e.Name, e.Value, value, 1e-4*(1+math.Abs(value)))
			}
		}
		solved++
	}
	if solved < 250 {
		t.Errorf("only %d shots were in reach", solved)
	}
}

func TestFormulaHasTheShotsNumbers(t *testing.T) {
	c := open(t, "lesson-angles")
	got := c.working().Equations[1]
	want := lab.Equation{"R", lab.Term{"", "v² sin(2 θ)", "g"}, lab.Term{"", "12² sin(2 · 30°)", "10"}, got.Value, "12.471 m"}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	c.set(func(s *sim.Settings) { s.Mode, s.Lab.Height, s.Lab.TargetDistance = cannon.FixedAngle, 2.5, 10 })
	if got, want := c.working().Equations[0].Numbers.Under, "2 cos²30° · (10 tan 30° − (−2.5))"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	c.set(func(s *sim.Settings) { lab.SetAir(s, true) })
	if got := c.working(); got.Equations != nil || !strings.Contains(got.Note, "air") {
		t.Errorf("in air the working is %+v", got)
	}
}
