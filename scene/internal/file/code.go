package file

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/tomltree"
)

// codeName stands for a code in messages.
const codeName = "the code's scene"

// Code returns the scene as a level to share. If only its settings differ from those of the built-in
// scene called origin, the code holds just that name and the difference.
func (s *Scene) Code(origin string) (code.Code, error) {
	whole, err := s.Encode()
	if err != nil || !IsBuiltIn(origin) {
		return code.Code{Scene: string(whole)}, err
	}
	if base, err := Load(origin); err == nil {
		short := code.Code{BuiltIn: strings.ToLower(origin), Settings: s.SettingsSince(base)}
		if base.ChangeSettings(short.Settings) == nil {
			if again, _ := base.Encode(); bytes.Equal(again, whole) {
				return short, nil
			}
		}
	}
	return code.Code{Scene: string(whole)}, nil
}

// FromCode returns a code's scene. It reads no file, whatever the code says.
func FromCode(c code.Code) (s *Scene, err error) {
	switch {
	case c.BuiltIn == "":
		s, err = ParseIn(codeName, []byte(c.Scene), nil)
	case IsBuiltIn(c.BuiltIn):
		s, err = Load(c.BuiltIn)
	default:
		err = fmt.Errorf("the code is of the built-in scene %.40q, which this version lacks; update Cannonade", c.BuiltIn)
	}
	if err != nil || c.Settings == "" {
		return s, err
	}
	if err = s.ChangeSettings(c.Settings); err == nil {
		err = s.Validate()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", codeName, err)
	}
	return s, nil
}

// codeSource writes a code's scene afresh, so that nothing of a stranger's text is passed on unread.
func codeSource(word string) ([]byte, error) {
	c, err := code.Decode(word)
	if err != nil {
		return nil, err
	}
	s, err := FromCode(c)
	if err != nil {
		return nil, err
	}
	return s.Encode()
}

// SettingsSince returns a line of TOML for each setting that differs from another scene's.
func (s *Scene) SettingsSince(before *Scene) string {
	var lines strings.Builder
	was := before.spelledOut().tables()
	for i, table := range s.spelledOut().tables() {
		for j, key := range table.keys {
			if value := key.value.encode(); value != "" && value != was[i].keys[j].value.encode() {
				fmt.Fprintf(&lines, "%s=%s\n", strings.TrimPrefix(table.name+"."+key.name, "."), value)
			}
		}
	}
	return lines.String()
}

// ChangeSettings reads the lines of SettingsSince. Each value is held to its own limits, but not to the others.
func (s *Scene) ChangeSettings(lines string) error {
	const longest = 8 << 10 // bytes: several times every setting
	if len(lines) > longest {
		return errors.New("its settings are too long")
	}
	root, err := tomltree.Parse(lines)
	if err != nil {
		return err
	}
	tables := s.tables()
	for _, n := range root.Children {
		if i := slices.IndexFunc(tables, func(t section) bool { return t.name == n.Key }); i > 0 && n.Kind == tomltree.Table {
			err = readKeys(keyError{table: n.Key}, tables[i].keys, n)
		} else {
			err = readKey(keyError{}, tables[0].keys, n)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
