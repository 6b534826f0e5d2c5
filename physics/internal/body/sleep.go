package body

import (
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

const (
	sleepSpeed = 0.05  // m/s of a body's fastest point; the solver can leave a wedged block a few cm/s
	creepSpeed = 0.005 // m/s above which a body that keeps gaining speed is setting off
	sleepAfter = 30    // steps below sleepSpeed
	gainSteps  = 20    // in a row that count as setting off
)

// stillness is how near a body is to sleep.
type stillness struct {
	StillFor    uint8 // steps that it has been slow, up to sleepAfter
	gainingFor  uint8 // steps in a row that it has gained speed
	nearFor     uint8 // steps that it has been near its mark
	lastSpeedSq float32
	mark        vec.V // where a point of it was
}

// rocks counts a step, and reports whether the body has long stayed in one place, however it shakes there.
// It can on uneven ground, where it touches in more places than a contact has points.
func (b *Body) rocks(speedSq float64) bool {
	const leeway, mostSpeed, rockingSteps = 0.002, 0.25, 90 // m, m/s
	point := b.CentreOfMass().AddScaled(b.Rotation.V, 2*b.reach)
	if b.Kind == shape.Sphere || b.Joints > 0 || speedSq > mostSpeed*mostSpeed || point.Sub(b.mark).LenSq() > leeway*leeway {
		b.mark, b.nearFor = point, 0
	}
	b.nearFor = min(b.nearFor+1, rockingSteps)
	return b.nearFor == rockingSteps
}

// NoteStillness counts a step, and reports whether the body is ready to sleep.
func (b *Body) NoteStillness() bool {
	speedSq := b.Velocity.LenSq() + b.Spin.LenSq()*b.reach*b.reach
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

// SleepsAlone reports whether the body is a sleeping island by itself.
func (b *Body) SleepsAlone() bool { return b.State == Asleep && b.nextAsleep == b.Slot }

// Wake hands a sleeping body and the rest of its island to the solver. It leaves others alone.
func (s *Set) Wake(b *Body) { s.WakeStill(b, 0) }

// WakeStill is Wake for bodies that are to count as slow for some steps already.
func (s *Set) WakeStill(b *Body, stillFor uint8) {
	for ; b.State == Asleep; b = &s.All[b.nextAsleep] {
		s.SetState(b, Solved)
		b.stillness = stillness{StillFor: stillFor}
	}
}
