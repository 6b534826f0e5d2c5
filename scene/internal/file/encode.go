package file

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file/model"
)

// Encode returns a tidy scene file that leaves out whatever is at its default. Parse reads
// it back as the same scene, bit for bit; only an angle that no number of degrees converts
// to can change, in its last bit. A scene that is not valid is an error. Models and height maps are
// packed inside it; one that does not fit is named by its whole path.
func (s *Scene) Encode() ([]byte, error) { return s.EncodeAt("", nil) }

// EncodeAt is Encode for a file at a path. It only names the models and height maps that will be found from there.
func (s *Scene) EncodeAt(path string, files model.Files) ([]byte, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	file := bytes.NewBufferString(fmt.Sprintf("format = %d\n", s.lowestFormat()))
	usual := New()
	usual.Cannon.Position = s.Unburied(mgl64.Vec3{})
	defaults := usual.tables()
	for i, table := range s.spelledOut().tables() {
		lines := encodeKeys(table.keys, defaults[i].keys)
		if lines != nil && table.name != "" {
			fmt.Fprintf(file, "\n[%s]\n", table.name)
		}
		file.Write(lines)
	}
	s.encodeChallenge(file)
	s.encodeQuestions(file)
	p := &packer{scene: path, files: files, names: map[*content]string{}, taken: map[string]*content{}, loose: map[physics.Shape]*content{}}
	for i := range s.Colliders {
		lines, err := s.Colliders[i].encode(i, p)
		if err != nil {
			return nil, &keyError{table: "collider", index: i + 1, cause: err}
		}
		file.WriteString("\n[[collider]]\n")
		file.Write(lines)
	}
	for i := range s.Joints {
		usual := s.Joints[i].rule().usual
		file.WriteString("\n[[joint]]\n")
		file.Write(encodeKeys(s.Joints[i].keys(), usual.keys()))
	}
	for i := range p.packed {
		file.WriteString("\n[[packed]]\n")
		file.Write(encodeKeys(p.packed[i].keys(), nil))
	}
	if file.Len() > MaxSize {
		return nil, errTooLarge
	}
	return file.Bytes(), nil
}

func (s *Scene) encodeChallenge(file *bytes.Buffer) {
	if s.Challenge == nil {
		return
	}
	fmt.Fprintf(file, "\n[challenge]\n%s", encodeKeys(s.Challenge.keys(), NewChallenge().keys()))
	for i := range s.Goals {
		fmt.Fprintf(file, "\n[[goal]]\n%s", encodeKeys(s.Goals[i].keys(), new(Goal).keys()))
	}
	for i := range s.Solutions {
		fmt.Fprintf(file, "\n[[solution]]\n%s", encodeKeys(s.Solutions[i].keys(), nil))
	}
}

// lowestFormat returns the first format that holds the scene, so that as many releases as can will open it.
func (s *Scene) lowestFormat() int {
	format := 1
	if s.Challenge != nil || s.Shell.Blast != 0 {
		format = 2
	}
	if s.besieges() {
		format = 3
	}
	for i := range s.Colliders {
		format = max(format, s.Colliders[i].lowestFormat())
	}
	for i := range s.Joints {
		format = max(format, s.Joints[i].lowestFormat())
	}
	if s.Cover || s.Duel.Rounds > 0 || s.Shell.Kind != Ball || slices.ContainsFunc(s.Solutions, func(shot Solution) bool { return shot.Revision > 0 || shot.HasShell }) {
		format = 3
	}
	return max(format, s.labFormat())
}

func (c *Collider) lowestFormat() int {
	switch {
	case c.Liquid, c.Strength > 0, c.Stays > 0, c.Pattern > Grass:
		return 3
	case c.Pattern > Target, c.Velocity != mgl64.Vec3{}, c.Spin != mgl64.Vec3{}, c.Sensor, c.Held:
		return 2
	case c.Mass > 0:
		return ruleOf(c.Shape.Kind).looseSince
	}
	return ruleOf(c.Shape.Kind).fixedSince
}

func (c *Collider) encode(index int, p *packer) ([]byte, error) {
	// Its dimensions are zero, which no valid ones are, so they are always written.
	usual := NewCollider(physics.Shape{Kind: c.Shape.Kind})
	if c.Name != "" {
		usual.Name = c.automaticName(index)
	}
	if len(c.Path.Points) > 0 {
		usual.Path.Speed = defaultPathSpeed
	}
	given, usually := usualRecipe, usualRecipe
	if form := ruleOf(c.Shape.Kind).form; form != nil {
		if err := form.describe(c, &given, p); err != nil {
			return nil, err
		}
	}
	return encodeKeys(c.keysWith(&given), usual.keysWith(&usually)), nil
}

// encodeKeys leaves out the keys that are at their defaults, if there are any.
func encodeKeys(keys, defaults []field) []byte {
	var lines []byte
	for i, key := range keys {
		always := defaults == nil || i < 2 && (key.name == "shape" || key.name == "kind") // of a collider, a joint or a goal
		if value := key.value.encode(); value != "" && (always || value != defaults[i].value.encode()) {
			lines = fmt.Appendf(lines, "%s = %s\n", key.name, value)
		}
	}
	return lines
}
