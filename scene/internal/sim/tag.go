package sim

import "github.com/cannonade3d/cannonade/scene/internal/file"

// In the world an entity's tag is its id plus one. A shell's is minus a word of these fields, so
// that its kind is known in any state, contact or record.
const (
	mostShells = 1<<partShift - 1 // its number
	partShift  = 24               // which bomblet it is
	kindShift  = 27
	rainBit    = 1 << 30
	fieldMask  = 7
)

func tagOf(id int) int { return id + 1 }

func shellTag(number, part int, kind file.ShellKind) int {
	return -(number | part<<partShift | int(kind)<<kindShift)
}

// EntityOf returns the id of the entity with a tag in the world, or -1 for a shell.
func EntityOf(tag int) int { return max(tag, 0) - 1 }

// poseOf says only which body has a tag.
func poseOf(tag int) Pose {
	word := max(-tag, 0)
	return Pose{
		Collider: EntityOf(tag), Shell: word & mostShells, Rain: word&rainBit != 0,
		Kind: file.ShellKind(word >> kindShift & fieldMask), Part: word >> partShift & fieldMask,
	}
}
