package rifle

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cannonade3d/cannonade/assets/text"
)

// The columns that hold text; figures has the rest.
const (
	nameColumn    = "name"
	titleColumn   = "title"
	assumedColumn = "assumed"
)

const (
	maxHeaderRow   = 100
	maxHeaderBytes = 32 << 10
)

var requiredColumns = append([]string{nameColumn}, requiredFigures.Columns()...)

// header is the row that names a table's columns.
type header struct {
	row       int
	offset    int // of its first byte in the text
	delimiter rune
	labels    []string // as written
	columns   []string // the column that each label names, or ""
	width     int      // the columns up to the last one with a label
}

// findHeader returns the first row that names the required columns under one
// of the delimiters. Whatever stands above it is a title.
func findHeader(content string) (header, error) {
	var best header
	row, offset := 0, 0
	for line := range strings.Lines(content) {
		if row++; row > maxHeaderRow {
			break
		}
		for _, delimiter := range ",;\t|" {
			h := headerAt(content, row, offset, delimiter)
			if len(h.missing()) == 0 && !isComment(h.labels) {
				return h, h.check()
			}
			if len(h.missing()) < len(best.missing()) {
				best = h
			}
		}
		offset += len(line)
	}
	switch missing := best.missing(); {
	case strings.TrimSpace(content) == "":
		return header{}, errors.New("the table is empty; it needs a header with name, speed and drag, then a row for each weapon")
	case len(missing) == 0 || len(missing) == len(requiredColumns):
		return header{}, fmt.Errorf("no header in the first %d rows: one row must name the columns name, speed and drag, "+
			"separated by commas, semicolons or tabs", maxHeaderRow)
	default:
		return header{}, best.missingColumn(missing[0])
	}
}

func headerAt(content string, row, offset int, delimiter rune) header {
	h := header{row: row, offset: offset, delimiter: delimiter}
	if content[offset] == '\n' { // the reader would skip it, and misnumber the rows
		return h
	}
	h.labels, _ = h.reader(content[:min(len(content), offset+maxHeaderBytes)]).Read() // a row that is not CSV is no header
	for i, label := range h.labels {
		if h.labels[i] = tidyText(label); h.labels[i] != "" {
			h.width = i + 1
		}
		h.columns = append(h.columns, columnNamed(label))
	}
	for i, label := range h.labels {
		name, _ := splitUnit(label)
		if column := otherLabels[bareLetters(name)]; column != "" && !slices.Contains(h.columns, column) {
			h.columns[i] = column
		}
	}
	return h
}

// otherLabels are those of the game's files and of players' sheets. Each counts only where
// no column has the proper label.
var otherLabels = map[string]string{
	"weapshowname": nameColumn, "weaponname": nameColumn, "gun": nameColumn, "rifle": nameColumn,
	"initialspeed": "speed", "initialspeedz": "speed", "initialvelocity": "speed", "muzzlespeed": "speed",
	"velocity": "speed", "bulletspeed": "speed", "bulletvelocity": "speed", "bulletdrag": "drag",
	"initialspeedy": "vertical_speed", "verticalvelocity": "vertical_speed", "bulletgravity": "gravity",
}

// notes names the columns that are not read, in case one was meant to be.
func (h header) notes() []string {
	const mostListed = 10
	var ignored []string
	for i, label := range h.labels {
		if label != "" && h.columns[i] == "" {
			ignored = append(ignored, fmt.Sprintf("%.40q", label))
		}
	}
	if len(ignored) > mostListed {
		ignored = append(ignored[:mostListed], "…")
	}
	if len(ignored) == 0 {
		return nil
	}
	return []string{"columns that are not read: " + strings.Join(ignored, ", ")}
}

func (h header) reader(content string) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(content[h.offset:]))
	reader.Comma = h.delimiter
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true                      // 15" gun
	reader.TrimLeadingSpace = h.delimiter != '\t' // it would swallow empty cells between tabs
	return reader
}

func (h header) missing() []string {
	return slices.DeleteFunc(slices.Clone(requiredColumns), func(column string) bool {
		return slices.Contains(h.columns, column)
	})
}

func (h header) missingColumn(column string) error {
	if label, ok := h.misspelling(column); ok {
		return fmt.Errorf("row %d: the header has no column %q; did you mean it by %.40q?", h.row, column, label)
	}
	return fmt.Errorf("row %d: the header has no column %q; name, speed and drag are required", h.row, column)
}

// misspelling returns an unknown label that looks like the column.
func (h header) misspelling(column string) (string, bool) {
	for i, label := range h.labels {
		name, _ := splitUnit(label)
		if _, near := text.Nearest(bareLetters(name), []string{bareLetters(column)}); near && h.columns[i] == "" {
			return label, true
		}
	}
	return "", false
}

// check refuses a header under which a figure would be silently misread or lost.
func (h header) check() error {
	for i, column := range h.columns {
		if first := slices.Index(h.columns, column); column != "" && first < i {
			return fmt.Errorf("row %d: two columns hold the %s: column %d, %.40q, and column %d, %.40q; remove one, or give it another heading",
				h.row, column, first+1, h.labels[first], i+1, h.labels[i])
		}
	}
	for _, f := range figures {
		i := slices.Index(h.columns, f.column)
		if i < 0 {
			if label, ok := h.misspelling(f.column); ok {
				return fmt.Errorf("row %d: unknown column %.40q; did you mean %q? If not, give it another name", h.row, label, f.column)
			}
		} else if _, unit := splitUnit(h.labels[i]); unit != "" && !slices.Contains(f.units, unit) {
			return fmt.Errorf("row %d: the unit of %s must be %s, not %.20q", h.row, f.column, f.units[0], unit)
		}
	}
	return nil
}

// splitUnit parts a label such as "Speed (m/s)".
func splitUnit(label string) (name, unit string) {
	i := strings.IndexAny(label, "([")
	if i < 0 {
		return label, ""
	}
	return label[:i], bareUnit(label[i:])
}

func bareUnit(unit string) string { return strings.ToLower(strings.Trim(unit, "()[] ")) }

// columnNamed returns the column that a label stands for, or "".
func columnNamed(label string) string {
	name, _ := splitUnit(label)
	return columnsByLabel[bareLetters(name)]
}

var columnsByLabel = func() map[string]string {
	columns := map[string]string{nameColumn: nameColumn, "weapon": nameColumn, titleColumn: titleColumn, assumedColumn: assumedColumn}
	for _, f := range figures {
		columns[bareLetters(f.column)] = f.column
		columns[bareLetters(f.words)] = f.column
	}
	return columns
}()

func figureIn(column string) (figure, bool) {
	i := slices.IndexFunc(figures, func(f figure) bool { return f.column == column })
	if i < 0 {
		return figure{}, false
	}
	return figures[i], true
}
