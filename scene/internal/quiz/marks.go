package quiz

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// Marks is a class's results.
type Marks struct {
	Paper    *Paper  // nil if there is no hand-in
	Pupils   []Pupil // by name
	Unmarked []error // each starts with where it came from
}

// Pupil is a hand-in that has been marked.
type Pupil struct {
	*Quiz
	Note string // what the teacher should know
}

// add keeps only the later of two hand-ins of which one goes on from the other.
func (m *Marks) add(pupil Pupil) {
	const twice = "Another hand-in has this name."
	follows := func(later, earlier Pupil) bool {
		return len(later.tries) >= len(earlier.tries) && slices.Equal(later.tries[:len(earlier.tries)], earlier.tries)
	}
	var namesakes []*Pupil
	for i := range m.Pupils {
		switch known := &m.Pupils[i]; {
		case Key(known.Name) != Key(pupil.Name):
		case follows(pupil, *known):
			known.Quiz = pupil.Quiz
			return
		case follows(*known, pupil):
			return
		default:
			namesakes = append(namesakes, known)
		}
	}
	for _, each := range namesakes {
		each.Note, pupil.Note = twice, twice
	}
	m.Pupils = append(m.Pupils, pupil)
}

// CSV has a row for each pupil, and for each question the mark, the tries used and the last try's figures.
func (m Marks) CSV() []byte {
	questions := m.Paper.Scene.Questions
	records := [][]string{{"name", "score", "out of"}}
	for i, asked := range questions {
		parts := []string{"mark", "tries", "answer", "right answer"}
		if asked.Ask == file.AskHit {
			parts = []string{"mark", "tries", "angle (deg)", "speed (m/s)", "miss (m)"}
		}
		for _, part := range parts {
			records[0] = append(records[0], fmt.Sprintf("q%d %s", i+1, part))
		}
	}
	records[0] = append(records[0], "note")
	for _, pupil := range m.Pupils {
		row := []string{asText(pupil.Name), strconv.Itoa(pupil.Score()), strconv.Itoa(len(questions))}
		for i, asked := range questions {
			row = append(row, cells(asked, pupil.Results[i])...)
		}
		records = append(records, append(row, pupil.Note))
	}
	var sheet bytes.Buffer
	_ = csv.NewWriter(&sheet).WriteAll(records) // a buffer takes anything
	if utf8.RuneCount(sheet.Bytes()) == sheet.Len() {
		return sheet.Bytes()
	}
	return append([]byte("\ufeff"), sheet.Bytes()...) // or Excel would take it for its local code page
}

func cells(asked file.Question, results []Result) []string {
	var last Result
	if len(results) > 0 {
		last = results[len(results)-1]
	}
	figures := []float64{last.Guess, last.Truth}
	if asked.Ask == file.AskHit {
		figures = []float64{mgl64.RadToDeg(last.Setup.Angle), last.Setup.Speed, last.Truth}
	}
	row := []string{"0", strconv.Itoa(len(results))}
	if last.Right {
		row[0] = "1"
	}
	for _, figure := range figures {
		row = append(row, strconv.FormatFloat(mgl64.Round(figure, 4)+0, 'f', -1, 64)) // adding 0 turns -0 into 0
	}
	if len(results) == 0 {
		clear(row[2:])
	}
	return row
}

// asText keeps a spreadsheet from taking a name for a formula, a number or a date. One that splits at semicolons is allowed for.
func asText(name string) string {
	name = strings.ReplaceAll(name, ";", ",")
	first, _ := utf8.DecodeRuneInString(name)
	if !unicode.IsLetter(first) || strings.EqualFold(name, "true") || strings.EqualFold(name, "false") {
		return "'" + name
	}
	return name
}
