package table

import (
	"fmt"
	"io"
	"strings"

	"github.com/cannonade3d/cannonade/cannon/rifle"
)

// Format writes a table, or a list of weapons, in one notation.
type Format struct {
	WriteTable   func(*Table, io.Writer) error
	WriteWeapons func([]rifle.Weapon, io.Writer) error
}

// ParseFormat returns the format named text, csv or json, in any letter case.
func ParseFormat(name string) (Format, error) {
	switch strings.ToLower(name) {
	case "text":
		return Format{(*Table).writeText, writeWeaponsText}, nil
	case "csv":
		return Format{(*Table).writeCSV, writeWeaponsCSV}, nil
	case "json":
		return Format{(*Table).writeJSON, writeWeaponsJSON}, nil
	}
	return Format{}, fmt.Errorf("--format must be text, csv or json, not %q", name)
}
