package table

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/text/width"

	"github.com/cannonade3d/cannonade/cannon/rifle"
)

func (t *Table) writeText(w io.Writer) error {
	out := bufio.NewWriter(w)
	for i, s := range t.sections {
		if i > 0 {
			fmt.Fprintln(out)
		}
		writeSummary(out, s.shot)
		fmt.Fprintln(out)
		writeGrid(out, t.textGrid(s), func(int) bool { return false })
	}
	if len(t.sections) > 1 {
		fmt.Fprintln(out)
		for _, c := range t.crossovers {
			fmt.Fprintf(out, "%s overtakes %s at %.1f m.\n", c.Leader, c.Overtaken, c.Distance)
		}
		if len(t.crossovers) == 0 {
			fmt.Fprintf(out, "No weapon overtakes another within %g m.\n", t.request.To)
		}
	}
	return out.Flush()
}

func writeSummary(out io.Writer, shot rifle.Shot) {
	w := shot.Weapon()
	heading := w.Title
	if w.Title != w.Name {
		heading += " (" + w.Name + ")"
	}
	if note := w.AssumedNote(); note != "" {
		heading += ": " + note
	}
	fmt.Fprintln(out, heading)
	fmt.Fprintf(out, "  %g m/s, drag %s per metre, upward speed %g m/s, sight height %g m, gravity %g m/s², %g Hz\n",
		w.Speed, decimal(w.Drag), w.VerticalSpeed, w.SightHeight, w.Gravity, shot.Flight().Rate())
	if zero, _ := shot.Zero(); shot.Pitch() != 0 {
		fmt.Fprintf(out, "  Zeroed at %g m by a pitch of %+.4f°.\n", zero, mgl64.RadToDeg(shot.Pitch()))
	}
	var crossings []string
	for _, distance := range shot.Crossings() {
		crossings = append(crossings, fmt.Sprintf("%.1f m", distance))
	}
	meeting := "Never rises above the line of sight"
	if len(crossings) > 0 {
		meeting = "Crosses the line of sight at " + strings.Join(crossings, " and ")
	}
	apex := shot.Apex()
	fmt.Fprintf(out, "  %s; apex %s at %.1f m.\n", meeting, smallLength(apex.Height), apex.Distance)
}

// smallLength picks the unit in which a height reads best.
func smallLength(metres float64) string {
	if math.Abs(metres) < 0.1 {
		return fixed(metres*1000, 2) + " mm"
	}
	return fixed(metres, 3) + " m"
}

func (t *Table) textGrid(s section) [][]string {
	line := func(tick, distance, time, height, speed, lead string) []string {
		cells := []string{""} // for the indent
		if t.request.Ticks {
			cells = append(cells, tick)
		}
		cells = append(cells, distance, time, height, speed)
		if t.hasLead() {
			cells = append(cells, lead)
		}
		return cells
	}
	places := 2
	if !t.request.Ticks {
		places = max(decimalPlaces(t.request.Step), decimalPlaces(t.request.To))
	}
	grid := [][]string{line("tick", "distance (m)", "time (s)", "height (m)", "speed (m/s)", "lead (m)")}
	for i, row := range s.rows {
		grid = append(grid, line(strconv.Itoa(i), fixed(row.Distance, places), fixed(row.Time, 4),
			fixed(row.Height, 4), fixed(row.Speed, 1), fixed(t.lead(row), 2)))
	}
	return grid
}

func writeWeaponsText(weapons []rifle.Weapon, w io.Writer) error {
	grid := [][]string{{"name", "title", "speed (m/s)", "drag (1/m)", "upward (m/s)", "sight (m)", "gravity (m/s²)", "note"}}
	for _, w := range weapons {
		grid = append(grid, []string{w.Name, w.Title, decimal(w.Speed), decimal(w.Drag),
			decimal(w.VerticalSpeed), decimal(w.SightHeight), decimal(w.Gravity), w.AssumedNote()})
	}
	out := bufio.NewWriter(w)
	writeGrid(out, grid, func(column int) bool { return column < 2 || column == len(grid[0])-1 })
	return out.Flush()
}

// writeGrid aligns words to the left and numbers to the right, which text/tabwriter cannot mix.
func writeGrid(out io.Writer, grid [][]string, holdsWords func(column int) bool) {
	widths := make([]int, len(grid[0]))
	for _, cells := range grid {
		for i, cell := range cells {
			widths[i] = max(widths[i], terminalWidth(cell))
		}
	}
	for _, cells := range grid {
		for i, cell := range cells {
			if padding := strings.Repeat(" ", widths[i]-terminalWidth(cell)); holdsWords(i) {
				cells[i] = cell + padding
			} else {
				cells[i] = padding + cell
			}
		}
		fmt.Fprintln(out, strings.TrimRight(strings.Join(cells, "  "), " "))
	}
}

// terminalWidth counts two columns for an East Asian letter and none for an accent.
func terminalWidth(s string) int {
	columns := 0
	for _, r := range s {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			columns += 2
		case !unicode.In(r, unicode.Mn, unicode.Cf):
			columns++
		}
	}
	return columns
}

// decimal writes a number in full, without an exponent.
func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func decimalPlaces(x float64) int {
	_, fraction, _ := strings.Cut(decimal(x), ".")
	return min(len(fraction), 3)
}

// fixed rounds to a number of places, and never gives "-0.00".
func fixed(x float64, places int) string {
	if math.Abs(x)*math.Pow10(places) < 0.5 {
		x = 0
	}
	return strconv.FormatFloat(x, 'f', places, 64)
}
