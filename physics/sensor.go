package physics

import "github.com/cannonade3d/cannonade/physics/internal/body"

// SensorEvent is a loose body or a shell that has begun or ceased to overlap a sensor.
type SensorEvent struct {
	Sensor, Body   Body
	SensorTag, Tag int
	Time           float64 // world time
	Entered        bool    // or else it left
}

// SensorEvents returns what entered and left the sensors in the last step, in time order. The times of spheres
// are exact, and those of other shapes good to a step. A body that is added in a sensor enters it in the
// next step, and one that is removed leaves without an event. The slice is valid until the next Step.
func (w *World) SensorEvents() []SensorEvent { return w.sensorEvents }

// AppendInside appends the bodies that overlapped a sensor at the end of the last step, and are still in the world.
func (w *World) AppendInside(dst []Body, sensor Body) []Body {
	for _, o := range w.sensors.Inside {
		if o.Sensor == sensor.handle() && w.bodies.Find(o.Sensor) != nil && w.bodies.Find(o.Body) != nil {
			dst = append(dst, bodyOf(o.Body))
		}
	}
	return dst
}

func (w *World) updateSensors(courses []body.CutCourse) {
	w.sensors.Update(w.bodies, courses)
	w.sensorEvents = w.sensorEvents[:0]
	for _, e := range w.sensors.Events {
		sensorTag, tag := w.bodies.Find(e.Sensor).Tag, w.bodies.Find(e.Body).Tag
		w.sensorEvents = append(w.sensorEvents, SensorEvent{bodyOf(e.Sensor), bodyOf(e.Body), sensorTag, tag, w.Time() + e.Time, e.Entered})
	}
}
