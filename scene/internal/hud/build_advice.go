package hud

import (
	"fmt"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

const hangingAdvice = "Pick another body, the ground, or the air above. The same body again hangs it straight up."

// joiningAdvice is what to do for the first click, and for the second.
var joiningAdvice = map[physics.JointKind][2]string{
	physics.Hinge:  {"Pick the body that is to turn, where the pin goes into it.", "Pick what it turns on, or the same body to pin it to the air."},
	physics.Rope:   {"Pick a body, where the rope is tied to it.", hangingAdvice},
	physics.Spring: {"Pick a body, where the spring is fixed to it.", hangingAdvice},
	physics.Weld:   {"Pick the first of two bodies that are to move as one.", "Pick the other, or the same body to weld it to the air."},
	physics.Ball:   {"Pick the body that is to turn every way, at its pivot.", "Pick what it turns on, or the same body to pin it to the air."},
	physics.Slider: {"Pick the body that is to slide, on the face that leads.", "Pick what it slides on, or the same body for a rail in the air."},
}

var markingAdvice = map[file.GoalKind]string{
	file.Hit:    "Pick what a shell must hit.",
	file.Pass:   "Pick a ring to pass through. Any other fixed shape becomes a sensor.",
	file.Topple: "Pick what must be knocked over. A fixed shape becomes loose.",
	file.Crush:  "Pick what must be broken.",
	file.Inside: "Pick the space in which something must come to rest. A fixed shape becomes a sensor.",
}

// advice says what the next click or drag will do.
func (b *builder) advice() (headline, advice string) {
	if added := b.History.Added(); added > 1 || added > 0 && b.Tools.InHand() == edit.Repeating {
		return fmt.Sprintf("%d new", added), "Let go to keep them, or press Escape."
	}
	switch b.Tools.InHand() {
	case edit.Repeating:
		return "Repeating", "Drag from a body to make copies of it, or of all that is selected with it." + b.hud.say(" R changes the layout.", "")
	case edit.Joining:
		if b.Tools.Anchored() {
			return "Joining", joiningAdvice[b.Tools.Options().JointKind][1]
		}
		return "Joining", joiningAdvice[b.Tools.Options().JointKind][0] + b.hud.say(" J changes the kind.", "")
	case edit.Sculpting:
		if b.Selection.Land() == edit.Nothing {
			return "Land", "Make hills, or drop a height map here."
		}
		return "Land", "Press on the hills, and hold or drag. What stands there goes with them."
	case edit.Plotting:
		return "Its path", "Pick each place that it goes to." + b.hud.say(" Escape ends the path.", "")
	case edit.Marking:
		return "A new goal", markingAdvice[b.Tools.GoalKind()]
	case edit.Entrusting:
		return "The goal", "Pick the body that must get there. A fixed one becomes loose."
	default:
		return b.selectingAdvice()
	}
}

func (b *builder) selectingAdvice() (headline, advice string) {
	switch {
	case b.Selection.Lead() == edit.Nothing:
		return "Building", "Choose a shape to add, pick something, or drag a frame round several."
	case b.Selection.Lead() == edit.Brush && b.Selection.Solid().Pattern == file.Defender:
		return "Adding", "Each defender is a goal to crush. Rules has the shells, the peeks and the hints."
	case b.Selection.Lead() == edit.Brush:
		return "Adding", b.hud.say("Click to put one down, or drag out many. Escape goes back to selecting.", "Tap to put one down, or drag out many.")
	case b.Selection.Lead() == edit.Cannon:
		return "Selected", "Drag the cannon to another place, or nudge it with the arrows."
	case b.Selection.Hangs():
		return "Selected", "Drag the yellow point to pull it back. Held, on the Body page, keeps it there until the first shot."
	case len(b.Selection.Colliders()) > 1:
		return fmt.Sprintf("%d selected", len(b.Selection.Colliders())), "They move, turn and grow as one. " + b.hud.say("Shift and a click adds one or takes it out.", "A long tap adds one or takes it out.")
	case len(b.Selection.Handles()) > 0:
		return "Selected", "Drag a yellow point to move it, or with Shift to raise it."
	case b.Model.IsBackdrop(b.Selection.Lead()):
		return "Selected", "A ground is not dragged: the arrows and the panel move it."
	default:
		return "Selected", "Drag it, or nudge it with the arrows." + b.hud.say(" Q and E turn it. F1 has more keys.", "")
	}
}
