package campaign

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// slip is by how many metres a hand misses the place that it means: about four pixels of the first view, at 1280x720.
const slip = 0.2

// click is a shot as a player makes it: at whatever the scene's own camera sees in the direction of a point.
type click struct {
	toward mgl64.Vec3
	arc    cannon.Arc
	shell  file.ShellKind
}

// blow is a click, and where its shell has first struck.
type blow struct {
	click
	at   mgl64.Vec3
	part *file.Collider // that it struck; nil unless that is of a work
}

// like reports whether two blows are the same idea, whatever their shells and their arcs. One keg is as good as another.
func (b blow) like(other blow) bool {
	const near = 2 // m
	return b.toward.Sub(other.toward).Len() < near || b.at.Sub(other.at).Len() < near ||
		b.part != nil && other.part != nil && (b.part == other.part || b.part.Explosive > 0 && other.part.Explosive > 0)
}

// state is a siege after some clicks.
type state struct {
	world    *sim.Simulation
	standing []int // the defenders
	left     []file.ShellKind
	blows    []blow
	flying   int // the last shell's number, until it strikes
	shots    []file.Solution
	next     map[click]*state // what has been tried from it
}

// search plays a fort by machine. It counts steps and never time, so it finds the same everywhere.
type search struct {
	*site
	start          *state
	eye, right, up mgl64.Vec3
	shots, steps   int         // that it has played
	pause          func() bool // is called at each step, and reports whether to go on
}

func newSearch(built *site, pause func() bool) (*search, error) {
	world, err := sim.New(built.scene, 1)
	if err != nil {
		return nil, err
	}
	view := built.scene.Camera
	turn := mgl64.QuatRotate(view.Yaw, alongY).Mul(mgl64.QuatRotate(-view.Pitch, alongX))
	s := &search{
		site: built, start: &state{world: world, left: built.scene.Challenge.Loadout}, pause: pause,
		eye: view.Target.Add(turn.Rotate(alongZ).Mul(view.Distance)), right: turn.Rotate(alongX), up: turn.Rotate(alongY),
	}
	subjects, err := file.SubjectsOf(built.scene)
	for _, each := range subjects {
		s.start.standing = append(s.start.standing, each.Collider)
	}
	for astir := true; astir && world.Time() < longestSettling; {
		astir = s.step(s.start) && world.Tally().Astir()
	}
	return s, err
}

const longestSettling = 6.0 // s

// stands reports whether the fort has come to rest with nothing broken or fallen.
func (s *search) stands() bool {
	tally := s.start.world.Tally()
	return !tally.Astir() && tally.Broken+tally.BlocksDown == 0
}

func (s *search) step(now *state) (more bool) {
	s.steps++
	for _, impact := range now.world.Step() {
		if last := len(now.blows) - 1; impact.Shell == now.flying && impact.Part == 0 {
			now.blows[last].at, now.flying = impact.Contact.Point, 0
			now.blows[last].part = s.partNamed(impact.Contact.Collider)
		}
	}
	now.standing = slices.DeleteFunc(now.standing, func(id int) bool { return !now.world.Entity(id).Present })
	return s.pause()
}

// partNamed returns a collider of a work, or nil.
func (s *search) partNamed(name string) *file.Collider {
	for _, id := range s.parts {
		if c := &s.scene.Colliders[id]; c.Name == name {
			return c
		}
	}
	return nil
}

// aim returns the shot of a click, and how long it flies. Its angles are such as a scene file holds exactly.
func (s *search) aim(world *sim.Simulation, c click) (shot file.Solution, flight float64, found bool) {
	hit, found := world.World().CastRay(s.eye, c.toward.Sub(s.eye).Normalize(), 200)
	if !found {
		return shot, 0, false
	}
	arcs, err := cannon.Solve(cannon.Problem{
		Mode: cannon.FixedSpeed, From: world.Pivot(), To: hit.Point.Add(hit.Normal.Mul(s.scene.Shell.Radius)),
		Barrel: s.scene.Cannon.Barrel, Speed: s.scene.Cannon.Speed, Flight: world.Flight(),
	})
	if err != nil {
		return shot, 0, false
	}
	launch := arcs.Pick(c.arc)
	exact := func(angle float64) float64 { return mgl64.DegToRad(mgl64.Round(mgl64.RadToDeg(angle), 3)) }
	return file.Solution{
		Time: mgl64.Round(world.Time(), 3), Yaw: exact(launch.Yaw), Angle: exact(launch.Pitch), Speed: s.scene.Cannon.Speed,
		Revision: physics.Revision, Shell: c.shell, HasShell: true,
	}, launch.Time, true
}

// play makes a click, and waits until the fort has fallen or all is calm. One that cannot be fired is a miss.
func (s *search) play(from *state, c click) *state {
	const calmSpeed, calmSteps, patience = 0.4, 20, 6.0 // m/s, steps, and s after the landing
	spent := slices.Index(from.left, c.shell)
	now := &state{
		world: from.world.Clone(), standing: slices.Clone(from.standing), left: slices.Delete(slices.Clone(from.left), spent, spent+1),
		blows: append(slices.Clip(from.blows), blow{c, c.toward, nil}), shots: slices.Clip(from.shots),
	}
	shot, flight, found := s.aim(now.world, c)
	settings := now.world.Settings()
	if settings.Load(c.shell); !found || now.world.Set(settings) != nil {
		return now
	}
	var err error
	if now.flying, err = now.world.Fire(aim.ByHand(now.world, shot.Yaw, shot.Angle, shot.Speed), 0); err != nil {
		return now
	}
	s.shots, now.shots = s.shots+1, append(now.shots, shot)
	var bodies []physics.BodyState
	for calm := 0; calm < calmSteps && len(now.standing) > 0 && now.world.Time() < shot.Time+flight+patience && s.step(now); {
		bodies = now.world.World().AppendStates(bodies[:0])
		fast := func(b physics.BodyState) bool { return b.Awake && b.Velocity.Len() > calmSpeed }
		if calm++; slices.ContainsFunc(bodies, fast) || calm == calmSteps && now.world.Tally().Fuses > 0 {
			calm = 0
		}
	}
	return now
}

// try is play for a click that may be made again.
func (s *search) try(from *state, c click) *state {
	if from.next == nil {
		from.next = map[click]*state{}
	}
	if from.next[c] == nil {
		from.next[c] = s.play(from, c)
	}
	return from.next[c]
}

// slipped returns a click that is off by a slip, toward some share of a turn round the screen.
func (s *search) slipped(c click, turns float64) click {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	c.toward = c.toward.Add(s.right.Mul(slip * cos)).Add(s.up.Mul(slip * sin))
	return c
}

// plain lists the clicks on each defender, with each kind of shell that is left.
func (s *search) plain(now *state, arc cannon.Arc) (clicks []click) {
	for _, id := range now.standing {
		body, _ := now.world.World().State(now.world.Entity(id).Body)
		for i, shell := range now.left {
			if slices.Index(now.left, shell) == i {
				clicks = append(clicks, click{body.Position.Add(alongY.Mul(0.3)), arc, shell})
			}
		}
	}
	return clicks
}

// quest is what a search for ways to win is held to.
type quest struct {
	slips  int    // each click must do as well when it is off in this many directions
	budget int    // it gives up once the search has played this many shots
	shun   []blow // it strikes no blow like these
}

// ways yields wins within par. Each shot must crush its share of the defenders who are left.
func (s *search) ways(from *state, q quest) iter.Seq[*state] {
	return func(yield func(*state) bool) {
		if len(from.standing) == 0 {
			yield(from)
			return
		}
		shots := s.scene.Challenge.Par - len(from.blows)
		most := len(from.standing) * (shots - 1) / shots // that may still stand
		clicks := s.leads
		if len(from.standing) == most+1 {
			clicks = slices.Concat(s.plain(from, low), s.plain(from, high), clicks)
		}
		for _, c := range clicks {
			if s.shots >= q.budget {
				return
			}
			if !slices.Contains(from.left, c.shell) || !s.concerns(from, c) {
				continue
			}
			next := s.try(from, c)
			steady := len(next.standing) <= most && !slices.ContainsFunc(q.shun, next.blows[len(from.blows)].like)
			for i := 0; i < q.slips && steady; i++ {
				steady = len(s.try(from, s.slipped(c, (float64(i)+0.5)/float64(q.slips))).standing) <= most
			}
			if !steady {
				continue
			}
			for won := range s.ways(next, q) {
				if !yield(won) {
					return
				}
			}
		}
	}
}

// concerns reports whether the nearest defender's post to a click is still manned.
func (s *search) concerns(now *state, c click) bool {
	away := func(id int) float64 { return s.scene.Colliders[id].Position.Sub(c.toward).Len() }
	return slices.Contains(now.standing, slices.MinFunc(s.start.standing, func(a, b int) int { return cmp.Compare(away(a), away(b)) }))
}
