package table

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/cannonade3d/cannonade/cannon/rifle"
)

// writeCSV writes one rectangle, as spreadsheets and scripts expect. A crossover
// goes in the leader's first row at or beyond it.
func (t *Table) writeCSV(w io.Writer) error {
	record := func(name, distance, time, height, speed, tick, lead, assumed, overtakes string) []string {
		cells := []string{name, distance, time, height, speed}
		if t.request.Ticks {
			cells = append(cells, tick)
		}
		if t.hasLead() {
			cells = append(cells, lead)
		}
		return append(cells, assumed, overtakes)
	}
	records := [][]string{record("name", "distance_m", "time_s", "height_m", "speed", "tick", "lead_m", "assumed", "overtakes")}
	for _, s := range t.sections {
		weapon, ahead := s.shot.Weapon(), t.crossovers
		for i, row := range s.rows {
			var overtaken []string
			for ; len(ahead) > 0 && (ahead[0].Distance <= row.Distance || i == len(s.rows)-1); ahead = ahead[1:] {
				if ahead[0].Leader == weapon.Name {
					overtaken = append(overtaken, fmt.Sprintf("%s at %.1f m", ahead[0].Overtaken, ahead[0].Distance))
				}
			}
			records = append(records, record(inert(weapon.Name),
				decimal(row.Distance), decimal(row.Time), decimal(row.Height), decimal(row.Speed),
				strconv.Itoa(i), decimal(t.lead(row)), assumedCell(weapon), inert(strings.Join(overtaken, " and "))))
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

// writeWeaponsCSV writes a weapons table that reads back to the same weapons.
func writeWeaponsCSV(weapons []rifle.Weapon, w io.Writer) error {
	records := [][]string{{"name", "title", "speed", "drag", "vertical_speed", "sight_height", "gravity", "assumed"}}
	for _, w := range weapons {
		records = append(records, []string{inert(w.Name), inert(w.Title), decimal(w.Speed), decimal(w.Drag),
			decimal(w.VerticalSpeed), decimal(w.SightHeight), decimal(w.Gravity), assumedCell(w)})
	}
	return csv.NewWriter(w).WriteAll(records)
}

func assumedCell(w rifle.Weapon) string { return strings.Join(w.Assumed.Columns(), " ") }

// inert puts an apostrophe before text that a spreadsheet would run as a formula.
func inert(text string) string {
	if strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
		return "'" + text
	}
	return text
}
