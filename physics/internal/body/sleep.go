package body

import (
	"math"

	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

const (
	sleepSpeed   = 0.05  // m/s of a body's fastest point; the solver can leave a wedged block a few cm/s
	creepSpeed   = 0.005 // m/s above which a body that keeps gaining speed is setting off
	sleepAfter   = 30    // steps below sleepSpeed
	dozeAfter    = 10    // steps, for one that has dozed and was woken for nothing
	gainSteps    = 20    // in a row that count as setting off
	rockingSteps = 90    // in one place, that count as rest
)

// stillness is how near a body is to sleep.
type stillness struct {
	Dozes       bool  // it sleeps by itself, while what touches it may be awake
	StillFor    uint8 // steps that it has been slow, up to sleepAfter
	gainingFor  uint8 // steps in a row that it has gained speed
	nearFor     uint8 // steps that it has been near its mark
	lastSpeedSq float32
	mark        vec.V // where a point of it was
}

// rocks counts a step, and reports whether the body has long stayed in one place, however it shakes there.
// It can on uneven ground, where it touches in more places than a contact has points.
func (b *Body) rocks(speedSq float64) bool {
	leeway, mostSpeed, steps := 0.005, 0.25, uint8(1) // m, m/s
	if b.Rubble() {
		leeway, mostSpeed, steps = 0.03, 0.6, 2
	}
	point := b.CentreOfMass().AddScaled(b.Rotation.V, 2*b.reach)
	if b.Kind == shape.Sphere || b.Joints > 0 || speedSq > mostSpeed*mostSpeed || point.Sub(b.mark).LenSq() > leeway*leeway {
		b.mark, b.nearFor = point, 0
	}
	b.nearFor = min(b.nearFor+steps, rockingSteps)
	return b.nearFor == rockingSteps
}

// DampRocking takes a little from the slow spin of a piece that touches something, as its crumbling edges would.
func (b *Body) DampRocking() {
	const slow, kept = 0.5, 0.95 // m/s; a share in each step
	if b.Spin.LenSq()*b.reach*b.reach < slow*slow {
		b.Spin = b.Spin.Scale(kept)
	}
}

// NoteStillness counts a step, and reports whether the body is ready to sleep.
func (b *Body) NoteStillness() bool {
	speedSq := b.speedSq()
	if !b.NeverSleep && b.rocks(speedSq) {
		return true
	}
	if b.NeverSleep || speedSq > sleepSpeed*sleepSpeed {
		b.StillFor, b.gainingFor, b.lastSpeedSq = 0, 0, 0
		return false
	}
	b.StillFor, b.gainingFor = min(b.StillFor+1, sleepAfter), min(b.gainingFor+1, gainSteps)
	if float32(speedSq) <= b.lastSpeedSq {
		b.gainingFor = 0
	}
	b.lastSpeedSq = float32(speedSq)
	return b.StillFor == sleepAfter && (b.gainingFor < gainSteps || speedSq < creepSpeed*creepSpeed)
}

// Sleep stops a body, which joins the island of a sleeper; with itself for that, it starts one.
func (s *Set) Sleep(b, with *Body) {
	s.SetState(b, Asleep)
	b.Velocity, b.Spin, b.nextAsleep = vec.V{}, vec.V{}, b.Slot
	s.Rigid(b).Velocity, s.Rigid(b).Spin = vec.V{}, vec.V{}
	b.nextAsleep, with.nextAsleep = with.nextAsleep, b.Slot
}

// Doze puts a piece of rubble to sleep by itself. To the bodies around it, it is immovable until one disturbs it.
func (s *Set) Doze(b *Body) {
	s.Sleep(b, b)
	b.Dozes, s.Dozed = true, true
}

// Astir returns the speed, in m/s, of about the body's fastest point, or 0 if it counts as still.
func (b *Body) Astir() float64 {
	if speedSq := b.speedSq(); speedSq > sleepSpeed*sleepSpeed && b.nearFor < rockingSteps {
		return math.Sqrt(speedSq)
	}
	return 0
}

func (b *Body) speedSq() float64 { return b.Velocity.LenSq() + b.Spin.LenSq()*b.reach*b.reach }

// SleepsAlone reports whether the body is a sleeping island by itself.
func (b *Body) SleepsAlone() bool { return b.State == Asleep && b.nextAsleep == b.Slot }

// Wake hands a sleeping body and the rest of its island to the solver. It leaves others alone.
func (s *Set) Wake(b *Body) { s.WakeStill(b, 0) }

// WakeStill is Wake for bodies that are to count as slow for some steps already.
func (s *Set) WakeStill(b *Body, stillFor uint8) {
	for ; b.State == Asleep; b = &s.All[b.nextAsleep] {
		if s.SetState(b, Solved); b.Dozes {
			stillFor = sleepAfter - dozeAfter
		}
		b.stillness = stillness{StillFor: stillFor}
	}
}
