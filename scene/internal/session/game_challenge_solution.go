package session

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/goal"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	longestWait = 0.5  // s that a solution keeps of a wait in a world at rest
	longestWin  = 60.0 // s after its last shot within which a solution must win
)

// recorder writes down a player's shots as a solution.
type recorder struct {
	shots   []file.Solution
	steps   int     // since the start, less those of long waits
	rested  float64 // s for which nothing has moved
	altered bool    // the world has been other than the scene's own
}

func (r *recorder) step(box *sandbox.Sandbox) {
	if r.rested += physics.StepTime; box.Sim.Tally().Moving {
		r.rested = 0
	}
	if r.rested <= longestWait+physics.StepTime/2 {
		r.steps++
	}
	now, scene := box.Sim.Settings(), box.Sim.Scene()
	r.altered = r.altered || now.World != scene.World
}

func (r *recorder) fired(shot Fired, scene *file.Scene) {
	time := math.Round(float64(r.steps)*physics.StepTime*1000) / 1000 // nearer its own step than any other
	r.shots = append(r.shots, file.Solution{Time: time, Yaw: shot.Launch.Yaw, Angle: shot.Launch.Pitch, Speed: shot.Launch.Speed, Revision: physics.Revision})
	if kind, last := shot.Settings.Loaded(), &r.shots[len(r.shots)-1]; kind != file.Loaded(scene.Shell.Kind, scene.Shell.Explode) {
		last.Shell, last.HasShell = kind, true
	}
	r.rested = 0
}

// solution returns the shots, unless a scene file could not hold them or they were fired in another world.
func (r *recorder) solution(scene *file.Scene) []file.Solution {
	solved := *scene
	if solved.Solutions = r.shots; r.altered || solved.Validate() != nil {
		return nil
	}
	return r.shots
}

// Hint is a shot of the solution, as a player would repeat it.
type Hint struct {
	Angle, Speed float64 // radians and m/s
	Kind         file.ShellKind
	Landed       bool
	At           mgl64.Vec3 // where it did: the place to point at
	Arc          cannon.Arc // of the two that reach that place at this speed, in still air

	shell int
}

// land notes where the hint's shells first strike.
func (h *solution) land(impacts []sim.Impact, pivot mgl64.Vec3) {
	for _, impact := range impacts {
		if i := slices.IndexFunc(h.watched, func(w Hint) bool { return w.shell == impact.Shell && impact.Part == 0 && !w.Landed }); i >= 0 {
			w := &h.watched[i]
			w.Landed, w.At, w.Arc = true, impact.Contact.Point, cannon.High
			// The two arcs lie either side of the line halfway between the target and straight up.
			if sight := math.Asin(w.At.Sub(pivot).Normalize().Y()); w.Angle < (sight+math.Pi/2)/2 {
				w.Arc = cannon.Low
			}
		}
	}
}

// solution is the shots that a player can watch as a hint.
type solution struct {
	of      *sandbox.Sandbox
	shots   []file.Solution
	left    []file.Solution // those yet to be fired, while it plays
	firing  bool
	watched []Hint
}

// after returns the solution for a sandbox at its start, which may be the same one again.
func (h solution) after(box *sandbox.Sandbox) solution {
	if h.of == box {
		return solution{of: box, shots: h.shots, watched: h.watched}
	}
	return solution{of: box, shots: box.Sim.Scene().Solutions}
}

// learn takes the player's own solution, if the scene came without one.
func (h *solution) learn(shots []file.Solution) {
	if len(h.shots) == 0 {
		h.shots = shots
	}
}

// reveal starts again, and fires the solution.
func (r *challenge) reveal(s *Session) error {
	if len(r.solution.shots) == 0 {
		return errors.New("this challenge has no solution yet; win it in the window to record one")
	}
	scene := s.box.Sim.Scene()
	if err := s.Change(func(to *sim.Settings) { to.World = scene.World }); err != nil {
		return err
	}
	s.Perform(action.Reset)
	s.clock.paused, r.Hinting, r.solution.left = false, true, r.solution.shots
	if len(r.Rules.Hints) > 0 && !r.Spoiled {
		r.Spoiled = true
		s.emit(Helped{r.Help})
	}
	r.playHint(s)
	return nil
}

// playHint fires the next shot when its time has come, and the muzzle is clear.
func (r *challenge) playHint(s *Session) {
	if left := r.solution.left; len(left) == 0 || r.Verdict == Victory || left[0].Time-s.box.Sim.Time() > physics.StepTime/2 {
		return
	}
	shot, own := r.solution.left[0], &s.box.Sim.Scene().Shell
	if !shot.HasShell {
		shot.Shell = file.Loaded(own.Kind, own.Explode)
	}
	s.report(s.Change(func(to *sim.Settings) { to.Load(shot.Shell) }))
	r.solution.firing = true
	err := s.FireAt(shot.Yaw, shot.Angle, shot.Speed)
	if r.solution.firing = false; !errors.Is(err, sim.ErrReloading) {
		r.solution.left = r.solution.left[1:]
		s.report(err)
	}
}

// Prove plays a challenge's solution under its rules, and says why if it does not win.
func Prove(scene *file.Scene) error {
	s, err := New(scene, 1)
	if err != nil {
		return err
	}
	held, is := s.game.(contested)
	if !is {
		return errors.New("the scene has no goals")
	}
	r := held.contest()
	if err := checkSolution(scene); err != nil {
		return err
	}
	if err := r.reveal(s); err != nil {
		return err
	}
	for ; ; s.step() {
		for _, event := range s.Events() {
			if refused, is := event.(Refused); is {
				return fmt.Errorf("solution %d: %w", len(scene.Solutions)-len(r.solution.left), refused.Err)
			}
		}
		switch settled := !s.box.Sim.Tally().Moving && !r.busy(); {
		case r.Verdict == Victory:
			return nil
		case len(r.solution.left) == 0 && (settled || s.box.Sim.Time() > r.lastShot+longestWin):
			return fmt.Errorf("the solution does not win: %s%s", describeUnmet(r.Goals), file.WhyLost(scene.Solutions))
		}
	}
}

func describeUnmet(goals []goal.Standing) string {
	const mostNamed = 3
	var unmet []string
	for i, g := range goals {
		if g.Due {
			unmet = append(unmet, fmt.Sprintf("goal %d is not met (%s)", i+1, goal.Describe(g.Goal)))
		}
	}
	if len(unmet) > mostNamed {
		unmet = append(unmet[:mostNamed], fmt.Sprintf("nor are %d more", len(unmet)-mostNamed))
	}
	return strings.Join(unmet, "; ")
}
