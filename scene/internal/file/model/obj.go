package model

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/assets/text"
	"github.com/cannonade3d/cannonade/physics"
)

// statements is the text of an OBJ or MTL file.
type statements string

func statementsOf(data []byte) (statements, error) {
	source, err := text.Decode(data)
	if !strings.Contains(source, "\n") {
		source = strings.ReplaceAll(source, "\r", "\n")
	}
	return statements(source), err
}

// each calls do with the first word of each statement, and the rest of it.
func (s statements) each(do func(word, rest string) error) error {
	number := 0
	var joined strings.Builder // the lines that ended in a backslash
	for line := range strings.Lines(string(s) + "\n") {
		number++
		line = strings.TrimSpace(line)
		if strings.HasSuffix(line, `\`) && line[0] != '#' {
			joined.WriteString(line[:len(line)-1] + " ")
			continue
		}
		if joined.Len() > 0 {
			line = joined.String() + line
			joined.Reset()
		}
		if err := do(nextWord(line)); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	return nil
}

// nextWord finds no word in a comment.
func nextWord(line string) (word, rest string) {
	if line == "" || line[0] == '#' {
		return "", ""
	}
	end := 0
	for end < len(line) && line[end] > ' ' && line[end] != '#' {
		end++
	}
	next := end
	for next < len(line) && line[next] <= ' ' {
		next++
	}
	return line[:end], line[next:]
}

// readNumbers fills as much of a list as the line has numbers for.
func readNumbers(line string, into []float64) (count int, err error) {
	for word, rest := nextWord(line); word != "" && count < len(into); word, rest = nextWord(rest) {
		if into[count], err = strconv.ParseFloat(word, 64); err != nil || !finite(into[count]) {
			if into[count] = 0; strings.Contains(word, ",") {
				return count, fmt.Errorf("%s is not a number; it needs a decimal point in place of the comma", quote(word))
			}
			return count, fmt.Errorf("%s is not a number", quote(word))
		}
		count++
	}
	return count, nil
}

// The lists that a face's corner picks from, in the order in which it is written.
const (
	positionList = iota
	uvList
	normalList
)

var listOf = map[string]int{"v": positionList, "vt": uvList, "vn": normalList}

type objReading struct {
	*reading
	lists     [3][]mgl64.Vec3
	colors    []color.RGBA
	materials map[string]Part
	lacksFile bool // of materials

	seen    [3]int // of each list, above the present line
	part    int
	parts   map[string]int
	newest  []objVertex // for each position, the last vertex that was made of it
	corners []int32
	cutter  cutter
}

type objVertex struct{ part, uv, normal, index int32 } // part is from 1

func readOBJ(r *reading, data []byte) error {
	source, err := statementsOf(data)
	if err != nil {
		return err
	}
	if err := countOBJ(source); err != nil {
		return err
	}
	o := &objReading{reading: r, materials: map[string]Part{}, parts: map[string]int{}}
	if err := source.each(o.readLists); err != nil {
		return err
	}
	pad(&o.colors, len(o.lists[positionList]), white)
	o.newest, o.Parts = make([]objVertex, len(o.lists[positionList])), []Part{{}}
	return source.each(o.readFaces)
}

// countOBJ refuses a model that is past the limits before anything is made of it.
func countOBJ(source statements) error {
	const mostOfAList = 3 * physics.MaxTriangles
	triangles, listed := 0, 0
	err := source.each(func(word, rest string) error {
		switch word {
		case "f":
			corners := 0
			for word, rest = nextWord(rest); word != ""; word, rest = nextWord(rest) {
				corners++
			}
			triangles += max(corners-2, 0)
		case "v", "vt", "vn":
			listed++
		case "surf":
			return errors.New("it has NURBS surfaces, which cannot be read; export it as a mesh")
		}
		if triangles > physics.MaxTriangles {
			return errTooManyTriangles
		}
		return nil
	})
	if err == nil && listed > 3*mostOfAList {
		return fmt.Errorf("too many vertices: the limit is %d", mostOfAList)
	}
	return err
}

func (o *objReading) readLists(word, rest string) error {
	if word == "mtllib" {
		o.readLibraries(rest)
	}
	list, listed := listOf[word]
	if !listed {
		return nil
	}
	var n [6]float64
	count, err := readNumbers(rest, n[:])
	if list == positionList && count < 3 { // exporters write "nan" for a normal, which does no harm
		return cmp.Or(err, errors.New("a vertex needs x, y and z"))
	}
	o.lists[list] = append(o.lists[list], mgl64.Vec3(n[:3]))
	if list == positionList && count == 6 {
		if max(n[3], n[4], n[5]) > 1.5 { // out of 255
			n[3], n[4], n[5] = n[3]/255, n[4]/255, n[5]/255
		}
		setLast(&o.colors, len(o.lists[list]), opaque(n[3], n[4], n[5]), white)
	}
	return nil
}

func (o *objReading) readFaces(word, rest string) error {
	switch word {
	case "v", "vt", "vn":
		o.seen[listOf[word]]++
	case "usemtl":
		o.use(rest)
	case "f":
		o.corners = o.corners[:0]
		for word, rest = nextWord(rest); word != ""; word, rest = nextWord(rest) {
			if err := o.readCorner(word); err != nil {
				return err
			}
		}
		if len(o.corners) < 3 {
			return errors.New("a face needs three corners")
		}
		return o.cutter.cut(&o.Parts[o.part], o.corners)
	}
	return nil
}

func (o *objReading) use(name string) {
	material, known := o.materials[name]
	if !known && !o.lacksFile && len(o.materials) > 0 && name != "" && name != "(null)" && name != "None" {
		o.note("the material %s is in none of its files", quote(name))
	}
	if o.part = o.parts[name]; known && o.part == 0 {
		o.part, o.parts[name], o.Parts = len(o.Parts), len(o.Parts), append(o.Parts, material)
	}
}

func (o *objReading) readCorner(corner string) error {
	picks, rest := [3]int{-1, -1, -1}, corner
	for list := range picks {
		var word string
		if word, rest, _ = strings.Cut(rest, "/"); word == "" && list != positionList {
			continue
		}
		pick, err := strconv.Atoi(word)
		if pick < 0 {
			pick += o.seen[list] + 1
		}
		switch {
		case err != nil:
			return fmt.Errorf("%s is not a face's corner", quote(corner))
		case pick >= 1 && pick <= len(o.lists[list]):
			picks[list] = pick - 1
		case list == positionList:
			return fmt.Errorf("there is no vertex %s; they are numbered from 1 to %d", word, len(o.lists[list]))
		}
	}
	part, newest := &o.Parts[o.part], &o.newest[picks[positionList]]
	if made := (objVertex{int32(o.part + 1), int32(picks[uvList]), int32(picks[normalList]), newest.index}); made != *newest {
		*newest, newest.index = made, int32(len(part.Positions))
		o.addVertex(part, picks)
	}
	o.corners = append(o.corners, newest.index)
	return nil
}

func (o *objReading) addVertex(part *Part, picks [3]int) {
	part.Positions = append(part.Positions, o.lists[positionList][picks[positionList]])
	if o.colors != nil {
		part.setColor(o.colors[picks[positionList]])
	}
	if i := picks[uvList]; i >= 0 {
		part.setUV(o.lists[uvList][i][0], 1-o.lists[uvList][i][1])
	}
	if i := picks[normalList]; i >= 0 {
		part.setNormal(o.lists[normalList][i])
	}
}

// EncodeOBJ returns an OBJ file of bare triangles.
func EncodeOBJ(vertices []mgl64.Vec3, triangles [][3]int32) (data []byte) {
	for _, v := range vertices {
		data = fmt.Appendf(data, "v %g %g %g\n", v[0], v[1], v[2])
	}
	for _, t := range triangles {
		data = fmt.Appendf(data, "f %d %d %d\n", t[0]+1, t[1]+1, t[2]+1)
	}
	return data
}
