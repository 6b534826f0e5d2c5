package scene

import (
	"bytes"
	"fmt"

	"github.com/cannonade3d/cannonade/physics"
)

// Encode returns a tidy scene file that leaves out whatever is at its default. Parse reads
// it back as the same scene, bit for bit; only an angle that no number of degrees converts
// to can change, in its last bit. A scene that is not valid is an error.
func (s *Scene) Encode() ([]byte, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	file := bytes.NewBufferString(fmt.Sprintf("format = %d\n", fileFormat))
	defaults := New().fileTables()
	for i, table := range s.spelledOut().fileTables() {
		lines := encodeKeys(table.keys, defaults[i].keys)
		if lines != nil && table.name != "" {
			fmt.Fprintf(file, "\n[%s]\n", table.name)
		}
		file.Write(lines)
	}
	for i := range s.Colliders {
		file.WriteString("\n[[collider]]\n")
		file.Write(s.Colliders[i].encode(i))
	}
	if file.Len() > MaxFileSize {
		return nil, errFileTooLarge
	}
	return file.Bytes(), nil
}

func (c *Collider) encode(index int) []byte {
	// Its dimensions are zero, which no valid ones are, so they are always written.
	usual := NewCollider(physics.Shape{Kind: c.Shape.Kind})
	if c.Name != "" {
		usual.Name = c.automaticName(index)
	}
	if len(c.Path.Points) > 0 {
		usual.Path.Speed = defaultPathSpeed
	}
	return encodeKeys(c.fileKeys(), usual.fileKeys())
}

func encodeKeys(keys, defaults []fileKey) []byte {
	var lines []byte
	for i, key := range keys {
		if value := key.value.encode(); key.name == "shape" || value != defaults[i].value.encode() {
			lines = fmt.Appendf(lines, "%s = %s\n", key.name, value)
		}
	}
	return lines
}
