// Package table works out range tables for rifles, and writes them as text, CSV, JSON and plots.
package table

import (
	"fmt"
	"math"

	"github.com/cannonade3d/cannonade/cannon/rifle"
)

// Limits that keep a table quick to make.
const (
	maxWeapons     = 250
	maxRows        = 200_000 // of all weapons together
	maxWeaponHertz = 100_000 // weapons × tick rate, which memory grows with
	shortestLength = 0.001   // m
)

// Request says what a table shows.
type Request struct {
	Weapons     []rifle.Weapon
	Setup       rifle.Setup
	To, Step    float64 // m
	Ticks       bool    // a row for each tick, not for each Step
	TargetSpeed float64 // m/s across the line of sight; 0 leaves the lead out
}

// Table is the answer to a Request.
type Table struct {
	request    Request
	sections   []section
	crossovers []rifle.Crossover
}

// section is one weapon's part of a table.
type section struct {
	shot rifle.Shot
	rows []rifle.Point
}

// New works a table out.
func New(request Request) (*Table, error) {
	if err := request.check(); err != nil {
		return nil, err
	}
	t := &Table{request: request}
	var shots []rifle.Shot
	rowCount := 0
	for _, weapon := range request.Weapons {
		shot, err := weapon.Shot(request.Setup)
		if err != nil {
			return nil, err
		}
		if rate := shot.Flight().Rate(); rate*float64(len(request.Weapons)) > maxWeaponHertz {
			return nil, fmt.Errorf("at %g Hz the limit is %d weapons in one table", rate, int(maxWeaponHertz/rate))
		}
		if _, err := shot.Lead(0, request.TargetSpeed); err != nil {
			return nil, err
		}
		rows, err := request.rowsOf(shot)
		if err != nil {
			return nil, err
		}
		if rowCount += len(rows); rowCount > maxRows {
			return nil, errTooManyRows
		}
		shots = append(shots, shot)
		t.sections = append(t.sections, section{shot, rows})
	}
	t.crossovers = rifle.Crossovers(shots, request.To)
	return t, nil
}

var errTooManyRows = fmt.Errorf("the table would have more than the limit of %d rows; shorten --to or lengthen --step", maxRows)

func (r Request) check() error {
	switch {
	case len(r.Weapons) > maxWeapons:
		return fmt.Errorf("%d weapons are more than the limit of %d in one table; name those you want", len(r.Weapons), maxWeapons)
	case !(r.To >= shortestLength && r.To <= rifle.MaxDistance):
		return fmt.Errorf("--to must be from %g to %g m, not %g", shortestLength, rifle.MaxDistance, r.To)
	case !(r.Step >= shortestLength && r.Step <= rifle.MaxDistance):
		return fmt.Errorf("--step must be from %g to %g m, not %g", shortestLength, rifle.MaxDistance, r.Step)
	case r.To/r.Step > maxRows:
		return errTooManyRows
	}
	return nil
}

func (r Request) rowsOf(shot rifle.Shot) ([]rifle.Point, error) {
	if r.Ticks {
		return shot.Ticks(r.To), nil
	}
	var points []rifle.Point
	for i, distance := 0, 0.0; distance < r.To; i++ {
		// Rounding to a nanometre makes three steps of 0.1 come to 0.3.
		if distance = min(r.To, math.Round(float64(i)*r.Step*1e9)/1e9); distance > shot.Reach() {
			break
		}
		point, err := shot.At(distance)
		if err != nil {
			return nil, err
		}
		points = append(points, point)
	}
	return points, nil
}

// Shortfalls explains, for each weapon whose rows end early, why they do.
func (t *Table) Shortfalls() []error {
	var shortfalls []error
	for _, s := range t.sections {
		if _, err := s.shot.At(t.request.To); err != nil {
			shortfalls = append(shortfalls, err)
		}
	}
	return shortfalls
}

func (t *Table) hasLead() bool { return t.request.TargetSpeed != 0 }

// lead is [rifle.Shot.Lead] for any row, the tick just beyond a shot's reach included.
func (t *Table) lead(row rifle.Point) float64 { return t.request.TargetSpeed * row.Time }
