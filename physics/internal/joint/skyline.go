package joint

import "slices"

// skyline is a symmetric matrix whose rows are kept from their first term that may not be 0 to the diagonal.
// Its factors L D Lᵀ fit in the same place. For a chain, the time and memory grow only with its length.
type skyline struct {
	terms  []float64
	firsts []int     // by row: its first column
	starts []int     // by row: where that is in terms
	masses []float64 // by row: 1 / D
}

func (m *skyline) reset() {
	m.terms, m.firsts, m.starts, m.masses = m.terms[:0], m.firsts[:0], m.starts[:0], m.masses[:0]
}

// addRow adds a row that begins at a column.
func (m *skyline) addRow(first int) {
	width := len(m.firsts) - first + 1
	m.firsts, m.starts, m.masses = append(m.firsts, first), append(m.starts, len(m.terms)), append(m.masses, 0)
	m.terms = slices.Grow(m.terms, width)[:len(m.terms)+width]
}

// row returns the terms of row i, the last of which is on the diagonal.
func (m *skyline) row(i int) []float64 { return m.terms[m.starts[i] : m.starts[i]+i-m.firsts[i]+1] }

// factorRow turns the terms of a row into its factors, once the rows before it have had theirs.
// A free row is left out of the system.
func (m *skyline) factorRow(i int, free bool) {
	row, first := m.row(i), m.firsts[i]
	if m.masses[i] = 0; free {
		clear(row)
		return
	}
	left := row[:len(row)-1]
	for k := 1; k < len(left); k++ {
		end := m.starts[first+k] + first + k - m.firsts[first+k]
		shared := min(k, end-m.starts[first+k])
		own, above, sum := left[k-shared:k], m.terms[end-shared:end], left[k]
		above = above[:len(own)]
		for n, x := range own {
			sum -= x * above[n]
		}
		left[k] = sum
	}
	diagonal, masses := row[len(left)], m.masses[first:i]
	masses, pivot := masses[:len(left)], diagonal
	for k, x := range left {
		left[k] = x * masses[k]
		pivot -= x * left[k]
	}
	if pivot > 1e-13*diagonal { // otherwise it is lost in rounding
		m.masses[i] = 1 / pivot
	}
}

// solve turns the right-hand side in x, for a range of rows that no others reach into, into the solution.
func (m *skyline) solve(x []float64, from, to int) {
	for i := from + 1; i < to; i++ {
		known, sum := x[m.firsts[i]:i], x[i]
		row := m.terms[m.starts[i]:][:len(known)]
		for k, y := range known {
			sum -= row[k] * y
		}
		x[i] = sum
	}
	for i := from; i < to; i++ {
		x[i] *= m.masses[i]
	}
	for i := to - 1; i > from; i-- {
		earlier, own := x[m.firsts[i]:i], x[i]
		row := m.terms[m.starts[i]:][:len(earlier)]
		for k := range earlier {
			earlier[k] -= row[k] * own
		}
	}
}
