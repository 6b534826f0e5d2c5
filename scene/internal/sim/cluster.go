package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// A cluster shell flies on as it was when it throws out its bomblets, so its arc still ends on the target.
// Nothing goes off until all have stuck, so that no blast of its own spoils the pattern.

// BombletScale is a bomblet's radius, as a share of its shell's.
const BombletScale = 0.6

const (
	bomblets      = 6
	patternRadius = 2.5 // m, after a fall that is as long as the rise
	bombletShare  = 0.6 // of a bomb's impulse and reach, for each of the seven
	forkTime      = 12  // s for which a bomblet's path is followed

	// In steps.
	armingSteps     = 15  // before which it does not split
	clusterPatience = 180 // from the first that sticks until the fuses are lit regardless
	rippleDelay     = 12  // from then to the first blast
	rippleSteps     = 5   // between blasts
)

// cluster is a cluster shell that has a part in the air.
type cluster struct {
	number       int
	bodies       [1 + bomblets]physics.Body // by part
	fired, split int                        // steps; split is 0 until it has
	landed, lit  int                        // likewise: when the first stuck, and when the fuses were lit
}

type clusters []cluster

// splitsAt reports whether a cluster shell is past its apex, some steps after it was fired.
func splitsAt(steps int, velocity mgl64.Vec3) bool {
	const level = 1e-5 * math.Pi // m/s; no round figure, which a flight might reach to the last bit
	return steps >= armingSteps && velocity.Y() < level
}

// bombletOf returns a part of a shell that splits in a state, some steps after it was fired. None is in the
// plane of the arc, where the next shell comes, nor the mirror image of another, with which it would strike that at one instant.
func bombletOf(shell physics.BodyDef, at flight.State, steps, part int) physics.BodyDef {
	const leastFall = 0.5 // s
	heading := math.Atan2(-at.Velocity.X(), -at.Velocity.Z())
	out := cannon.Direction(heading+2*math.Pi*(float64(part)-0.45)/bomblets, 0)
	start := shell.Shape.Radius * (1.1 + BombletScale)
	shell.Shape.Radius = max(shell.Shape.Radius*BombletScale, physics.MinDimension)
	shell.Position = at.Position.Add(out.Mul(start))
	shell.Velocity = at.Velocity.Add(out.Mul(max(patternRadius-start, start) / max(float64(steps)*physics.StepTime, leastFall)))
	shell.Tag = shellTag(poseOf(shell.Tag).Shell, part, file.Cluster)
	return shell
}

func (all clusters) find(number int) *cluster {
	for i := range all {
		if all[i].number == number {
			return &all[i]
		}
	}
	return &cluster{}
}

// advance splits the shells that are past their apex, and lights the charges of those that have landed.
func (all *clusters) advance(world *physics.World, shell file.Shell, stuck charges) (splits []mgl64.Vec3) {
	now := stepsOf(world)
	here := func(body physics.Body) bool {
		_, is := world.State(body)
		return is
	}
	for i := range *all {
		c := &(*all)[i]
		if state, is := world.State(c.bodies[0]); is && c.split == 0 && splitsAt(now-c.fired, state.Velocity) {
			def := shellDef(shell, c.number, splitting)
			for part := 1; part <= bomblets; part++ {
				// One that is too fast for the world's air is lost.
				c.bodies[part], _ = world.Add(bombletOf(def, flight.State{Position: state.Position, Velocity: state.Velocity}, now-c.fired, part))
			}
			c.split, splits = now, append(splits, state.Position)
		}
		if c.lit == 0 && c.landed > 0 && (!slices.ContainsFunc(c.bodies[:], here) || now-c.landed >= clusterPatience) {
			c.lit = now
		}
		for k := range stuck {
			if each := &stuck[k]; c.lit > 0 && each.due == 0 && each.Shell == c.number {
				each.due = now + rippleDelay + rippleSteps*((each.Part+bomblets)%(bomblets+1)) // the middle goes last
			}
		}
	}
	*all = slices.DeleteFunc(*all, func(c cluster) bool { return !slices.ContainsFunc(c.bodies[:], here) })
	return splits
}

// Fork is the path of a bomblet.
type Fork struct {
	Time float64             // s after firing at which it leaves the shell
	Path *physics.Prediction // its clock starts there
}

// Forks predicts the bomblets of the shot that has a path, and reuses the memory of earlier forks.
// It also returns the time after which the shot's parts may have changed each other's flights, or infinity.
func (s *Simulation) Forks(future []*physics.Record, path *physics.Prediction, forks []Fork) (_ []Fork, doubt float64) {
	forks, doubt = forks[:0], math.Inf(1)
	def, steps := s.shellAt(cannon.Launch{}, s.shells.fired+1), armingSteps
	if poseOf(def.Tag).Kind != file.Cluster {
		return forks, doubt
	}
	split := func() float64 { return float64(steps) * physics.StepTime }
	for split() < path.Duration && !splitsAt(steps, path.At(split()).Velocity) {
		steps++
	}
	if split() >= path.Duration {
		return forks, doubt
	}
	doubt = doubtOf(s.Entities(), future, path, 0, split())
	for part := 1; part <= bomblets; part++ {
		forks = slices.Grow(forks, 1)[:len(forks)+1]
		fork := &forks[len(forks)-1]
		if fork.Time = split(); fork.Path == nil {
			fork.Path = new(physics.Prediction)
		}
		if s.world.PredictLater(future, steps, bombletOf(def, path.At(split()), steps, part), 1, max(forkTime, 2*split()), fork.Path) != nil {
			forks = forks[:len(forks)-1]
			continue
		}
		doubt = min(doubt, doubtOf(s.Entities(), future, fork.Path, split(), split()))
	}
	return forks, doubt
}

// doubtOf returns when one part of a cluster, which starts at a time, may first change the flights of the others: by being
// blown at them, by nudging a ball or a shell, or by using up their patience.
func doubtOf(entities []Entity, future []*physics.Record, path *physics.Prediction, start, split float64) float64 {
	for _, push := range path.Pushes {
		if start+push >= split-physics.StepTime/2 {
			return start + push
		}
	}
	if len(path.Contacts) == 0 {
		return math.Inf(1)
	}
	touch := &path.Contacts[0]
	at, id := start+touch.Time, EntityOf(touch.OtherTag)
	if step := int(at / physics.StepTime); id >= 0 && entities[id].Shape.Kind == physics.Sphere && step < len(future) {
		if other, _ := future[step].State(touch.Other); other.Awake {
			return at
		}
	}
	if id < 0 {
		return at
	}
	return at + clusterPatience*physics.StepTime
}
