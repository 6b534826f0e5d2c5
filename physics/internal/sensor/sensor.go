// Package sensor finds when loose bodies enter and leave the sensors of a set.
package sensor

import (
	"cmp"
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/motion"
	"github.com/cannonade3d/cannonade/physics/internal/narrowphase"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// depth is how far, in m, a body must be in a sensor to count, so that one that lies against it does not.
const depth = 1e-5

// Overlap is a body in a sensor.
type Overlap struct{ Sensor, Body body.Handle }

func (o Overlap) compare(p Overlap) int {
	return cmp.Or(cmp.Compare(o.Sensor.Slot, p.Sensor.Slot), cmp.Compare(o.Body.Slot, p.Body.Slot))
}

// Event is the start or the end of an overlap.
type Event struct {
	Overlap
	Time    float64 // s into the step
	Entered bool
}

// Watch is what is in the sensors. Its zero value is ready.
type Watch struct {
	Inside []Overlap // in the order of their slots
	Events []Event   // of the last step, in time order

	before     []Overlap
	candidates []Overlap
	solids     [2]shape.Solid
	pair       narrowphase.Pair
	manifolds  *narrowphase.Manifolds
}

// Clone returns an independent copy.
func (w *Watch) Clone() Watch { return Watch{Inside: slices.Clone(w.Inside)} }

// Update finds the events of a step in which all bodies have moved. The courses are those of
// the spheres, by slot. A body that was removed leaves without an event.
func (w *Watch) Update(set *body.Set, courses []body.CutCourse) {
	w.before, w.Inside, w.Events = w.Inside, w.before[:0], w.Events[:0]
	w.candidates = append(w.candidates[:0], w.before...)
	w.gather(set, courses)
	slices.SortStableFunc(w.candidates, Overlap.compare)
	for _, o := range slices.Compact(w.candidates) {
		sensor, b := set.Find(o.Sensor), set.Find(o.Body)
		if sensor == nil || b == nil {
			continue
		}
		at, inside := slices.BinarySearchFunc(w.before, o, Overlap.compare)
		v := visit{w, o, sensor, b, set.Now(), inside && w.before[at] == o}
		if v.follow(courses); v.inside {
			w.Inside = append(w.Inside, o)
		}
	}
	slices.SortStableFunc(w.Events, func(a, b Event) int { return cmp.Compare(a.Time, b.Time) })
}

// gather lists the bodies that may have been in a sensor during the step.
func (w *Watch) gather(set *body.Set, courses []body.CutCourse) {
	for _, slot := range set.Sensors {
		sensor := &set.All[slot]
		box := set.Zones.Box(slot)
		if sensor.Path != nil {
			box = new(sensor.Bounds(sensor.Shift().Neg(), sensor.Margin()))
		}
		set.LooseNear(box, func(b *body.Body) { w.candidates = append(w.candidates, Overlap{sensor.Handle, b.Handle}) })
	}
	var box broadphase.Box
	for i := range courses {
		if s := &courses[i]; s.Cut < body.StepTime { // the spheres' tree has only the last
			s.Bound(&box, set.All[s.Slot].Radius)
			set.Zones.Overlapping(&box, func(slot int32) bool {
				w.candidates = append(w.candidates, Overlap{set.All[slot].Handle, set.All[s.Slot].Handle})
				return true
			})
		}
	}
}

// visit is one body's way past one sensor in a step.
type visit struct {
	watch *Watch
	Overlap
	sensor, body *body.Body
	step         body.Moment
	inside       bool
}

func (v *visit) cross(time float64) {
	v.inside = !v.inside
	v.watch.Events = append(v.watch.Events, Event{v.Overlap, time, v.inside})
}

// follow notes the events, those of a sphere at their exact times.
func (v *visit) follow(courses []body.CutCourse) {
	b := v.body
	first, found := slices.BinarySearchFunc(courses, b.Slot, func(s body.CutCourse, slot int32) int { return int(s.Slot - slot) })
	for i := first; i < len(courses) && courses[i].Slot == b.Slot; i++ {
		v.followSphere(&courses[i].Course, courses[i].Cut, b.Radius)
	}
	if found {
		return
	}
	if b.Kind == shape.Sphere {
		v.followSphere(new(body.Straight(0, b.Origin, b.Centre)), body.StepTime, b.Radius)
	} else {
		v.followSolid()
	}
}

// followSolid advances a body toward the sensor by no more than is sure to keep it out. It leaves at the end of a step.
func (v *visit) followSolid() {
	const mostAdvances = 256
	w, b, sensor := v.watch, v.body, v.sensor
	if w.manifolds == nil {
		w.manifolds = new(narrowphase.Manifolds)
	}
	deep := min(1e-3, b.Thickness/10)
	travel, swing := b.Shift().Sub(sensor.Shift()), b.Swing(b.Turn().Len())+sensor.Swing(sensor.Turn().Len())
	for share := 0.0; !v.inside; {
		w.solids = [...]shape.Solid{b.At(share), sensor.At(share)}
		w.pair = narrowphase.Pair{A: &w.solids[0], B: &w.solids[1], Travel: travel.Scale(1 - share), Margin: swing * (1 - share)}
		gap, closes := w.pair.Approach(w.manifolds)
		if gap < -deep {
			v.cross(share * body.StepTime)
		} else if closes += w.pair.Margin; gap-closes >= -deep {
			return
		} else {
			share = min(1, share+max((1-share)*(gap+2*deep)/closes, 1.0/mostAdvances))
		}
	}
	if w.pair = (narrowphase.Pair{A: &b.Solid, B: &sensor.Solid}); w.pair.Gap(w.manifolds) >= -deep {
		v.cross(body.StepTime)
	}
}

func (v *visit) followSphere(c *body.Course, until, radius float64) {
	from := c.From
	if !v.inside {
		var segment motion.Segment
		segment.Parabola(c.Start, c.StartVelocity, c.Acceleration())
		touch, ok := v.sensor.Meet(shape.Sweep{Segment: &segment, Radius: radius - depth, To: until - from}, v.step.Add(from))
		if !ok {
			return
		}
		from += touch.Time
		v.cross(from)
	}
	if v.distance(c.At(until), until) < radius {
		return
	}
	for range 24 {
		if middle := (from + until) / 2; v.distance(c.At(middle), middle) < radius {
			from = middle
		} else {
			until = middle
		}
	}
	v.cross(until)
}

// distance measures from the sensor to a point, at a time in the step.
func (v *visit) distance(point vec.V, time float64) float64 {
	sensor := v.sensor
	if sensor.Path != nil {
		then := *sensor
		then.Follow(v.step.Add(time))
		sensor = &then
	}
	distance, _ := sensor.Nearest(point.Sub(sensor.Centre))
	return distance
}
