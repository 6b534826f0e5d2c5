package goal

import (
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

const (
	restSpeed = 0.1 // m/s, against the sensor
	// RestTime is for how many seconds something must lie still to be at rest.
	RestTime = 0.5
)

// inside is met while something that has entered the sensor is at rest in it.
type inside struct {
	file.Subject
	rested map[actor]float64 // s for which each thing in the sensor has lain still
}

func newInside(_ *file.Collider, subject file.Subject) judge {
	return inside{subject, map[actor]float64{}}
}

func (in inside) meets(s *step) (met bool) {
	for who, entered := range s.crossings(in.Collider, in.By) {
		if delete(in.rested, who); entered {
			in.rested[who] = 0
		}
	}
	sensor := s.collider(in.Collider)
	for m := range s.actors(in.By) {
		rested, within := in.rested[m.actor()]
		if !within {
			continue
		}
		rested += physics.StepTime
		if from, to := m.seenFrom(sensor); to.Sub(from).Len() > restSpeed*physics.StepTime {
			rested = 0
		}
		in.rested[m.actor()], met = rested, met || rested >= RestTime
	}
	return met
}
