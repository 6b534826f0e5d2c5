package duel

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
)

// skill is how well a level of the computer plays.
type skill struct {
	trials  int       // shots that it plays out before it chooses
	pitches []float64 // degrees that it tries, in order, until the way is clear
	heed    float64   // the share of the wind that it allows for
	guess   float64   // the share of the speed by which its first shot is off
	lag     float64   // the share of a miss that it leaves uncorrected
	timid   float64   // the share of the speed that it holds back
	tremor  float64   // the share by which any may be
}

var skills = [...]skill{
	Easy: {1, []float64{52, 65}, 0.3, 0.26, 0.5, 0.04, 0.13},
	Fair: {3, []float64{48, 62}, 0.7, 0.12, 0.3, 0, 0.07},
	Hard: {7, []float64{45, 60, 30}, 1, 0.05, 0.1, 0, 0.03},
}

const settling = 60 // steps, as pass before it fires

// plan is a shell for a place.
type plan struct {
	Shot
	at    mgl64.Vec3
	worth float64
}

// Mind is the computer choosing one shot. It solves for a few, plays them out in a clone, and
// then fires the best as a person would: from what its last shot has taught it, and with an unsteady hand.
type Mind struct {
	skill
	box       *sandbox.Sandbox
	side      int
	garrisons [2][]int // those that stand
	last      *Report  // its own; nil before its first shot
	random    *rand.Rand

	settled int    // steps for which the clone has been left to come to rest
	plans   []plan // the first of them have been tried
	tried   int
	trial   *lookahead.Preview
	until   int // the trial's last frame
}

// Think starts on the next shot of a duel, after some turns. It leaves the sandbox as it is.
func Think(box *sandbox.Sandbox, level Player, stock Stock, turns []Report) *Mind {
	scene := box.Sim.Scene()
	m := &Mind{skill: skills[level], box: box.Clone(), side: len(turns) % 2, random: rand.New(rand.NewPCG(uint64(scene.Duel.Seed), uint64(16+len(turns))))}
	m.box.Lookahead.SetPace(lookahead.Budgeted)
	if len(turns) >= 2 {
		m.last = new(turns[len(turns)-2])
	}
	for side, all := range file.Garrisons(scene) {
		m.garrisons[side] = slices.DeleteFunc(all, func(id int) bool { return !box.Sim.Entity(id).Present })
	}
	places, kind := m.places(), file.ShellKind(m.random.IntN(len(stock)))
	for i := range m.trials {
		kind = stock.From(kind + 1)
		next := m.plan(places[i%len(places)], i/len(places))
		next.Shell, next.worth = kind, 3*float64(stock[kind]) // it spends what it has most of
		m.plans = append(m.plans, next)
	}
	return m
}

// places lists the enemy's defenders, and then what is under them.
func (m *Mind) places() (places []mgl64.Vec3) {
	for _, id := range m.garrisons[1-m.side] {
		state, _ := m.box.Sim.World().State(m.box.Sim.Entity(id).Body)
		places = append(places, state.Position)
	}
	m.random.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
	for _, place := range places {
		const storey = 2.5 // m
		if ground := m.box.Sim.Scene().Unburied(place.Sub(mgl64.Vec3{0, storey, 0})); ground.Y() <= place.Y()-storey {
			places = append(places, ground)
		}
	}
	return append(places, file.Bases(m.box.Sim.Scene())[1-m.side])[:max(len(places), 1)]
}

// solve returns the launch at a pitch that would reach a point in a tailwind, or the nearest to that.
func (m *Mind) solve(at mgl64.Vec3, pitch, tailwind float64) cannon.Launch {
	world, scene := m.box.Sim, m.box.Sim.Scene()
	air := world.Flight()
	air.Wind = Toward(scene, m.side).Mul(tailwind)
	found, err := cannon.Solve(cannon.Problem{Mode: cannon.FixedAngle, From: world.Pivot(), To: at, Barrel: scene.Cannon.Barrel, Angle: pitch, Flight: air, Budget: 50_000})
	if err != nil {
		way := at.Sub(world.Pivot())
		return cannon.Launch{Yaw: math.Atan2(-way.X(), -way.Z()), Pitch: pitch, Speed: Fastest(scene)}
	}
	return found.At(0)
}

func (m *Mind) tailwind() float64 {
	return m.box.Sim.Flight().Wind.Dot(Toward(m.box.Sim.Scene(), m.side))
}

// plan takes the first pitch, from one on, at which the shell comes down near a point.
func (m *Mind) plan(at mgl64.Vec3, first int) (p plan) {
	const near = 6 // m
	var path physics.Prediction
	for i := range m.pitches {
		l := m.solve(at, mgl64.DegToRad(m.pitches[(first+i)%len(m.pitches)]), m.tailwind())
		p = plan{Shot: Shot{Yaw: l.Yaw, Pitch: l.Pitch, Speed: min(l.Speed, Fastest(m.box.Sim.Scene()))}, at: at}
		m.box.Sim.Predict(nil, aim.Notched(m.box.Sim, p.Yaw, p.Pitch, p.Speed), 1, l.Time+1, &path)
		if len(path.Contacts) == 0 || path.Contacts[0].Point.Sub(at).Len() < near {
			break
		}
	}
	return p
}

// Work thinks for about a budget of time, and no more than one step of the world beyond it. It reports whether there is more to do.
func (m *Mind) Work(budget time.Duration) (more bool) {
	for start := time.Now(); m.tried < len(m.plans) && time.Since(start) < budget; {
		if m.settled++; m.settled < settling && m.box.Sim.Tally().Astir() { // once, and not in each trial
			m.box.Sim.Step()
			continue
		}
		next := &m.plans[m.tried]
		if m.trial == nil {
			m.begin(next)
		}
		m.box.Lookahead.Work(0)
		if frames, state := m.trial.Frames(); state != lookahead.Working || len(frames) > m.until {
			if len(frames) > 0 {
				next.worth += m.judge(&frames[len(frames)-1])
			}
			m.trial, m.tried = nil, m.tried+1
		}
	}
	return m.tried < len(m.plans)
}

func (m *Mind) begin(p *plan) {
	world := m.box.Sim
	settings := world.Settings()
	settings.Load(p.Shell)
	_ = world.Set(settings) // any kind of shell is valid
	seconds := 1.5 + m.solve(p.at, p.Pitch, m.tailwind()).Time
	if p.Shell == file.Sticky || p.Shell == file.Cluster {
		seconds += 1.5 // for the fuse
	}
	m.trial, m.until = m.box.Lookahead.Preview(aim.Notched(world, p.Yaw, p.Pitch, p.Speed)), int(seconds/lookahead.FrameTime)
}

// judge counts a defender as a hundred blocks.
func (m *Mind) judge(end *lookahead.Frame) float64 {
	worth := float64(end.Down)
	for _, id := range end.Gone {
		if slices.Contains(m.garrisons[1-m.side], id) {
			worth += 100
		} else if slices.Contains(m.garrisons[m.side], id) {
			worth -= 150
		}
	}
	return worth
}

// Choose returns the shot, from as much as has been worked out. Call it once.
func (m *Mind) Choose() Shot {
	best := m.plans[0]
	for _, each := range m.plans[:m.tried] {
		if each.worth > best.worth {
			best = each
		}
	}
	shake := func() float64 { return m.tremor * (m.random.Float64() + m.random.Float64() - 1) }
	bias := m.guess * float64(1-2*m.random.IntN(2))
	if last := m.last; last != nil && last.Landed { // it goes only part of the way from where that shot fell to where it wants this one
		speedTo := func(at mgl64.Vec3) float64 { return m.solve(at, last.Pitch, m.heed*last.Tailwind).Speed }
		bias = m.lag * mgl64.Clamp(speedTo(last.Landing)/speedTo(best.at)-1, -m.guess, m.guess)
	}
	shot := best.Shot
	shot.Speed = min(m.solve(best.at, best.Pitch, m.heed*m.tailwind()).Speed*(1+bias-m.timid+shake()), Fastest(m.box.Sim.Scene()))
	shot.Yaw += shake()
	return shot
}
