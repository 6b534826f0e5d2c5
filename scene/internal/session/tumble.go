package session

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
)

const (
	leastTumble = 1.2 // m/s lost in one step
	mostTumbles = 4   // in one step; more could be neither heard nor seen
)

// tumbleWatch notices loose colliders that land or collide, by the speed that they lose.
type tumbleWatch struct {
	bodies []watched // by collider; empty if none is loose
}

type watched struct {
	position mgl64.Vec3
	speed    float64 // m/s over the last step
}

func (w *tumbleWatch) reset(box *sandbox.Sandbox) {
	w.bodies = w.bodies[:0]
	if tally := box.Sim.Tally(); tally.Blocks+tally.Breakable == 0 {
		return
	}
	w.bodies = append(w.bodies, make([]watched, len(box.Sim.Entities()))...)
	for pose := range box.Sim.Poses(1) {
		if pose.Collider >= 0 {
			w.bodies[pose.Collider].position = pose.Position
		}
	}
}

func (w *tumbleWatch) watch(s *Session) {
	if len(w.bodies) == 0 {
		return
	}
	colliders, told := s.box.Sim.Entities(), 0
	for pose := range s.box.Sim.Poses(1) {
		if pose.Collider < 0 || colliders[pose.Collider].Mass == 0 {
			continue
		}
		body := &w.bodies[pose.Collider]
		if colliders[pose.Collider].Born == s.box.Sim.Time() {
			*body = watched{position: pose.Position}
		}
		speed := pose.Position.Sub(body.position).Len() / physics.StepTime
		if lost := body.speed - speed; lost > leastTumble && told < mostTumbles {
			told++
			s.emit(Tumbled{pose.Collider, pose.Position, lost, s.box.Sim.Time()})
		}
		*body = watched{pose.Position, speed}
	}
}
