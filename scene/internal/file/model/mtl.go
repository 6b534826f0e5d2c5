package model

import (
	"strconv"
	"strings"
)

// readLibraries reads the files of materials that a line names: one, with any spaces in its name, or several.
func (o *objReading) readLibraries(line string) {
	for _, name := range strings.SplitAfter(line, ".mtl ") {
		name = strings.Trim(name, "\" \t")
		known := len(o.Files)
		data, err := o.follow(name)
		if err != nil && strings.Contains(name, "_") { // some exporters write a name's spaces so
			if spaced, other := o.follow(strings.ReplaceAll(name, "_", " ")); other == nil {
				data, err = spaced, nil
			}
		}
		if err == nil && len(o.Files) > known {
			err = o.readMaterials(data)
		}
		if err != nil && name != "" {
			o.lacksFile = true
			o.note("the materials in %s are left out: %v", quote(name), err)
		}
	}
}

func (o *objReading) readMaterials(data []byte) error {
	source, err := statementsOf(data)
	if err != nil {
		return err
	}
	colorOf := opaque
	if strings.HasPrefix(string(source), "# Blender") { // it writes amounts of light, where others write sRGB
		colorOf = fromLinear
	}
	name := ""
	return source.each(func(word, rest string) error {
		material := o.materials[name]
		switch strings.ToLower(word) {
		case "newmtl":
			name, material = rest, Part{}
		case "kd":
			var n [3]float64
			if count, _ := readNumbers(rest, n[:]); count == 1 { // the other forms, spectral and xyz, are not read
				material.Color = colorOf(n[0], n[0], n[0])
			} else if count == 3 {
				material.Color = colorOf(n[0], n[1], n[2])
			}
		case "map_kd":
			picture := strings.Trim(withoutOptions(rest), `"`)
			material.Texture = o.texture(picture, func() ([]byte, error) { return o.follow(picture) })
		default:
			return nil
		}
		if material.Texture != nil { // exporters leave any colour beside a texture, often black
			material.Color = white
		}
		o.materials[name] = material
		return nil
	})
}

// withoutOptions returns the name at the end of a line such as "-s 2 2 1 -clamp on old bricks.png".
func withoutOptions(line string) string {
	for strings.HasPrefix(line, "-") {
		_, rest := nextWord(line)
		if _, rest = nextWord(rest); rest == "" {
			break
		}
		for line = rest; ; line = rest {
			var word string
			word, rest = nextWord(line)
			if _, err := strconv.ParseFloat(word, 64); err != nil || rest == "" {
				break
			}
		}
	}
	return line
}
