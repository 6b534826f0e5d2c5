package hud

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// jointList lists the joints that are on the selected colliders.
func (b *builder) jointList() {
	b.Heading("Joints")
	indices, joints := b.Selection.JointsOn(), b.Scene().Joints
	b.List("joints", len(indices), 8, func(i int, row ui.Rect) {
		if b.Item(row, describeJoint(joints[indices[i]]), "", false) {
			b.do(edit.SelectJoint(indices[i]))
		}
	})
	if b.Option("Add a joint", action.Join.Key(), false) {
		b.do(edit.Use(edit.Joining))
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
	for kinds := range slices.Chunk(file.JointKinds, 3) {
		choose(b, b.Tools.Options().JointKind, setter(edit.SetOptions, func(o *edit.Options) *physics.JointKind { return &o.JointKind }), kinds...)
	}
	if b.Selection.Lead() == edit.Joint {
		b.jointRows()
	} else {
		b.note("Pick two bodies. If both are fixed, the smaller becomes loose.")
	}
}

func (b *builder) jointRows() {
	j := b.Selection.Joint()
	title, button := b.Row(ui.RowHeight).Cut(52)
	b.Fit(ui.Point{X: title.X, Y: title.Centre().Y}, ui.AlignLeft, ui.Strong, ui.Ink, describeJoint(j), title.W)
	if b.Button(button, "Delete", false) {
		b.do(edit.Delete)
	}
	labels := []string{"From", "To"}
	if len(j.Points) == 1 {
		labels = []string{"Position"}
	}
	for i, point := range j.Points {
		b.numbers(labels[i], "x, y, z", "m", point[:], handleSetter(i))
	}
	if units, has := axisUnits[j.Kind]; has {
		b.axisRows(j, units)
	}
	if len(j.Points) == 2 {
		b.quantity("Length", "m", cmp.Or(j.Length, edit.Span(j)), setter(edit.ChangeJoint, func(j *file.Joint) *float64 { return &j.Length }))
	}
	if j.Kind == physics.Spring {
		b.quantity("Stiffness", "N/m", j.Stiffness, setter(edit.ChangeJoint, func(j *file.Joint) *float64 { return &j.Stiffness }))
		b.quantity("Damping", "N·s/m", j.Damping, setter(edit.ChangeJoint, func(j *file.Joint) *float64 { return &j.Damping }))
	}
	b.quantity("Breaks at; 0 is never", "N", j.BreakForce, setter(edit.ChangeJoint, func(j *file.Joint) *float64 { return &j.BreakForce }))
	if len(j.Points) == 1 && j.Kind != physics.Ball { // the others bear no torque
		b.quantity("Or at a torque of", "N·m", j.BreakTorque, setter(edit.ChangeJoint, func(j *file.Joint) *float64 { return &j.BreakTorque }))
	}
}

// jointUnits is how the panel speaks of a joint that moves about or along an axis.
type jointUnits struct {
	way, unit              string
	own                    func(float64) float64 // turns those into a file.Joint's
	strength, strengthUnit string
}

var axisUnits = map[physics.JointKind]jointUnits{
	physics.Hinge:  {"About %s", "°", mgl64.DegToRad, "Motor torque", "N·m"},
	physics.Slider: {"Along %s", "m", func(metres float64) float64 { return metres }, "Motor force", "N"},
}

func (b *builder) axisRows(j file.Joint, u jointUnits) {
	along := slices.IndexFunc(edit.Axes, func(axis mgl64.Vec3) bool { return axis.Cross(j.Axis).Len() == 0 })
	if i, clicked := b.Choice(along, fmt.Sprintf(u.way, "x"), fmt.Sprintf(u.way, "y"), fmt.Sprintf(u.way, "z")); clicked {
		b.do(edit.ChangeJoint(func(j *file.Joint) { j.Axis = edit.Axes[i] }))
	}
	b.NumberFields("The axis", "", b.Row(22), j.Axis[:], b.askingEach(func(i int, value float64) edit.Command {
		return edit.ChangeJoint(func(j *file.Joint) { j.Axis[i] = value })
	}))
	b.toggle("Limits", "least, most in "+u.unit, j.Limited, func(limited bool) edit.Command {
		return edit.ChangeJoint(func(j *file.Joint) { edit.Limit(j, limited) })
	})
	least, most, strength := edit.Drivetrain(&j)
	if j.Limited {
		b.NumberFields("The limit", u.unit, b.Row(22), []float64{*least / u.own(1), *most / u.own(1)}, b.askingEach(func(i int, limit float64) edit.Command {
			return edit.ChangeJoint(func(j *file.Joint) {
				least, most, _ := edit.Drivetrain(j)
				*[]*float64{least, most}[i] = u.own(limit)
			})
		}))
	}
	b.quantity("Motor speed", u.unit+"/s", j.MotorSpeed/u.own(1), func(speed float64) edit.Command { return edit.Drive(u.own(speed)) })
	b.quantity(u.strength, u.strengthUnit, *strength, func(load float64) edit.Command {
		return edit.ChangeJoint(func(j *file.Joint) {
			_, _, strength := edit.Drivetrain(j)
			if *strength = load; load == 0 {
				j.MotorSpeed = 0
			}
		})
	})
}
