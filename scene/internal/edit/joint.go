package edit

import (
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// torquePerKilo, in N·m, is enough for a new motor to swing its body on an arm of 10 m.
const torquePerKilo = 100

// SelectJoint selects one of the scene's joints.
func (e *Editor) SelectJoint(index int) {
	e.Select(Nothing)
	e.selection = selection{lead: Joint, joint: index}
}

// SelectedJoint returns the joint, for reading only, while Selected is Joint.
func (e *Editor) SelectedJoint() file.Joint { return e.scene.Joints[e.selection.joint] }

// JointsOn returns the indices of the joints that are on any selected collider.
func (e *Editor) JointsOn() (indices []int) {
	selected := map[string]bool{}
	for _, item := range e.selection.colliders {
		selected[e.scene.Colliders[item].Name] = true
	}
	for i, j := range e.scene.Joints {
		if selected[j.Between[0]] || selected[j.Between[len(j.Between)-1]] {
			indices = append(indices, i)
		}
	}
	return indices
}

// PickJoint returns the index of the nearest joint along a ray that nothing hides, or -1.
func (e *Editor) PickJoint(r Ray) int {
	const sunk = 0.15 // m that a point may lie under a surface
	found, nearest := -1, float64(sightRange)
	if hit, ok := r.cast(e.solidSurfaces()); ok {
		nearest = hit.Distance + sunk
	}
	for i, j := range e.scene.Joints {
		slack := lineSlack
		if len(j.Points) == 1 {
			slack = (lineSlack + pointSlack) / 2
		}
		if distance, miss := r.passes(j.Points[0], j.Points[len(j.Points)-1]); miss < slack && distance < nearest {
			found, nearest = i, distance
		}
	}
	return found
}

// ChangeJoint changes the selected joint, as one step.
func (e *Editor) ChangeJoint(change func(*file.Joint)) error {
	if e.selection.lead != Joint {
		return errNoSelection
	}
	return e.edit(func(d *draft) error {
		joints := slices.Clone(d.scene.Joints)
		joints[e.selection.joint] = cloneJoint(joints[e.selection.joint])
		change(&joints[e.selection.joint])
		d.after.rest.Joints = joints
		return nil
	})
}

// Drive sets the speed of the selected hinge's motor, in radians a second, and gives it a torque if it has none.
func (e *Editor) Drive(speed float64) error {
	return e.ChangeJoint(func(j *file.Joint) {
		if j.MotorSpeed = speed; speed == 0 || j.MotorTorque > 0 {
			return
		}
		for _, c := range e.scene.Colliders {
			if slices.Contains(j.Between, c.Name) {
				j.MotorTorque = max(j.MotorTorque, tidy(torquePerKilo*c.Mass))
			}
		}
	})
}

func (e *Editor) deleteJoint() error {
	return e.edit(func(d *draft) error {
		d.after.rest.Joints = slices.Delete(slices.Clone(d.scene.Joints), e.selection.joint, e.selection.joint+1)
		return nil
	})
}
