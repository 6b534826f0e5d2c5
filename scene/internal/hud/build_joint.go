package hud

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// jointsPage lists the joints that are on the selected colliders.
func (b *builder) jointsPage(file.Collider) {
	indices, joints := b.editor.JointsOn(), b.editor.Scene().Joints
	b.List("joints", len(indices), 8, func(i int, row ui.Rect) {
		if b.Item(row, describeJoint(joints[indices[i]]), "", false) {
			b.editor.SelectJoint(indices[i])
		}
	})
	if b.Option("Add a joint", action.Join.Key(), false) {
		b.editor.Use(edit.Joining)
	}
}

func describeJoint(j file.Joint) string {
	other := "the air"
	if len(j.Between) == 2 {
		other = j.Between[1]
	}
	return capital(j.Kind.String()) + ": " + j.Between[0] + " to " + other
}

// joiningRows lays out the kind of the next joint, and the settings of the last one made.
func (b *builder) joiningRows() {
	if kind, clicked := choose(b.Panel, b.editor.JointKind, edit.JointKinds...); clicked {
		b.editor.JointKind = kind
	}
	if b.editor.Selected() == edit.Joint {
		b.jointRows()
	} else {
		b.note("Click two bodies. If both are fixed, the smaller becomes loose.")
	}
}

func (b *builder) jointRows() {
	e, j := b.editor, b.editor.SelectedJoint()
	title, button := b.Row(ui.RowHeight).Cut(52)
	b.Text(ui.Point{X: title.X, Y: title.Centre().Y}, ui.AlignLeft, ui.Strong, ui.Ink, b.Shorten(ui.Strong, describeJoint(j), title.W))
	if b.Button(button, "Delete", false) {
		b.hud.Report(e.Delete())
	}
	labels := []string{"From", "To"}
	if len(j.Points) == 1 {
		labels = []string{"Position"}
	}
	for i, point := range j.Points {
		b.Numbers(labels[i], "x, y, z", "m", point[:], b.handleSetter(i))
	}
	if j.Kind == physics.Hinge {
		b.hingeRows(j)
	}
	if len(j.Points) == 2 {
		b.Quantity("Length", "m", cmp.Or(j.Length, edit.Span(j)), setter(e.ChangeJoint, func(j *file.Joint) *float64 { return &j.Length }))
	}
	if j.Kind == physics.Spring {
		b.Quantity("Stiffness", "N/m", j.Stiffness, setter(e.ChangeJoint, func(j *file.Joint) *float64 { return &j.Stiffness }))
		b.Quantity("Damping", "N·s/m", j.Damping, setter(e.ChangeJoint, func(j *file.Joint) *float64 { return &j.Damping }))
	}
	b.Quantity("Breaks at; 0 is never", "N", j.BreakForce, setter(e.ChangeJoint, func(j *file.Joint) *float64 { return &j.BreakForce }))
}

var worldAxes = []mgl64.Vec3{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}

func (b *builder) hingeRows(j file.Joint) {
	e := b.editor
	along := slices.IndexFunc(worldAxes, func(axis mgl64.Vec3) bool { return axis.Cross(j.Axis).Len() == 0 })
	if i, clicked := b.Choice(along, "About x", "About y", "About z"); clicked {
		b.hud.Report(e.ChangeJoint(func(j *file.Joint) { j.Axis = worldAxes[i] }))
	}
	b.Numbers("Axis", "x, y, z", "", j.Axis[:], func(i int, value float64) error {
		return e.ChangeJoint(func(j *file.Joint) { j.Axis[i] = value })
	})
	b.toggle("Limits", "degrees either way", j.Limited, func(limited bool) error {
		return e.ChangeJoint(func(j *file.Joint) {
			if j.Limited, j.MinAngle, j.MaxAngle = limited, 0, 0; limited {
				j.MinAngle, j.MaxAngle = -math.Pi/4, math.Pi/4
			}
		})
	})
	if j.Limited {
		b.NumberFields("The limit", "°", b.Row(22), []float64{mgl64.RadToDeg(j.MinAngle), mgl64.RadToDeg(j.MaxAngle)}, func(i int, degrees float64) error {
			return e.ChangeJoint(func(j *file.Joint) { *[]*float64{&j.MinAngle, &j.MaxAngle}[i] = mgl64.DegToRad(degrees) })
		})
	}
	b.Quantity("Motor speed", "°/s", mgl64.RadToDeg(j.MotorSpeed), func(degrees float64) error { return e.Drive(mgl64.DegToRad(degrees)) })
	b.Quantity("Motor torque", "N·m", j.MotorTorque, func(torque float64) error {
		return e.ChangeJoint(func(j *file.Joint) {
			if j.MotorTorque = torque; torque == 0 {
				j.MotorSpeed = 0
			}
		})
	})
}
