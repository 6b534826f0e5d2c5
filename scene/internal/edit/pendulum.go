package edit

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// pendulum is loose colliders that swing about one point or one line, by the joints that tie them to the rest.
type pendulum struct {
	ends   []jointEnd
	pivot  mgl64.Vec3
	axis   mgl64.Vec3 // a unit vector, or zero if it can swing any way
	handle mgl64.Vec3 // just beyond it, as seen from the pivot
}

// jointEnd is the point of a joint that stays where it is.
type jointEnd struct {
	joint, point int
	sense        float64 // 1 if the pendulum is the joint's first body, or else -1
}

// Hangs reports whether the selection is a pendulum, whose one handle pulls it back.
func (s *Selection) Hangs() bool {
	_, hangs := s.pendulum()
	return hangs
}

func (s *Selection) pendulum() (p pendulum, hangs bool) {
	const dust, tassel = 1e-3, 0.5 // m
	indices := s.JointsOn()
	if len(indices) == 0 {
		return p, false
	}
	solids, within := s.solids(), map[string]bool{}
	for _, c := range solids {
		within[c.Name] = true
	}
	for _, i := range indices {
		j := s.model.scene.Joints[i]
		end := jointEnd{i, len(j.Points) - 1, 1}
		if !within[j.Between[0]] {
			end = jointEnd{i, 0, -1}
		} else if len(j.Between) == 2 && within[j.Between[1]] {
			continue
		}
		if p.ends = append(p.ends, end); len(p.ends) == 1 {
			p.pivot = j.Points[end.point]
		}
		lines := []mgl64.Vec3{j.Points[end.point].Sub(p.pivot)}
		if j.Kind == physics.Hinge {
			lines = append(lines, j.Axis.Normalize())
		}
		for _, line := range lines {
			if p.axis == (mgl64.Vec3{}) && line.Len() > dust {
				p.axis = line.Normalize()
			} else if p.axis.Cross(line).Len() > dust {
				return p, false
			}
		}
		if !jointFacts[j.Kind].swings {
			return p, false
		}
	}
	middle := solids.middle()
	arm := across(middle.Sub(p.pivot), p.axis)
	if len(p.ends) == 0 || arm.Len() < dust || slices.ContainsFunc(solids, func(c file.Collider) bool { return c.Mass == 0 }) {
		return p, false
	}
	arm = arm.Normalize()
	p.handle = middle.Add(arm.Mul(solids.reach(arm) - middle.Dot(arm) + tassel))
	return p, true
}

// across is the part of a vector that is square to a unit one.
func across(v, unit mgl64.Vec3) mgl64.Vec3 { return v.Sub(unit.Mul(v.Dot(unit))) }

// beginPull lets the pointer swing a pendulum, in the plane that faces the eye if it can swing any way.
func (t *Tools) beginPull(p pendulum, r Ray) {
	if p.axis == (mgl64.Vec3{}) {
		p.axis = r.facing()
	}
	notch, pulled := 1.0, 0.0 // degrees
	if t.options.Grid > 0 {
		notch = 5
	}
	from := across(p.handle.Sub(p.pivot), p.axis)
	t.history.gesture = &gesture{follow: func(r Ray) error {
		point, ok := r.plane(p.handle, p.axis)
		to := across(point.Sub(p.pivot), p.axis)
		degrees := notch * math.Round(mgl64.RadToDeg(math.Atan2(from.Cross(to).Dot(p.axis), from.Dot(to)))/notch)
		if !ok || degrees == pulled {
			return nil
		}
		pulled = degrees
		return t.history.revise(func() error { return t.selection.swing(p, degrees) })
	}}
}

// swing turns a pendulum about its axis. A hinge's limits stay where they are in the world, and stop it.
func (s *Selection) swing(p pendulum, degrees float64) error {
	return s.history.edit(func(d *draft) error {
		limits := func(end jointEnd, joints []file.Joint) (j *file.Joint, sense float64, has bool) {
			j = &joints[end.joint]
			return j, math.Copysign(1, end.sense*j.Axis.Dot(p.axis)), j.Kind == physics.Hinge && j.Limited
		}
		for _, end := range p.ends {
			if j, sense, has := limits(end, d.scene.Joints); has {
				degrees = sense * mgl64.Clamp(sense*degrees, mgl64.RadToDeg(j.MinAngle), mgl64.RadToDeg(j.MaxAngle))
			}
		}
		if degrees == 0 {
			return nil
		}
		solids := s.solids()
		solids.turn(p.axis, p.pivot, degrees)
		d.replaceAll(s.colliders, solids)
		for _, end := range p.ends { // each is a copy by now
			j, sense, has := limits(end, d.after.rest.Joints)
			j.Points[end.point] = d.scene.Joints[end.joint].Points[end.point]
			if has {
				less := func(radians float64) float64 { return mgl64.DegToRad(tidy(mgl64.RadToDeg(radians) - sense*degrees)) }
				j.MinAngle, j.MaxAngle = less(j.MinAngle), less(j.MaxAngle)
			}
		}
		return nil
	})
}
