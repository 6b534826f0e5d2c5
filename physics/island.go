package physics

import "iter"

// islands divides the solved bodies into sets that touch nothing loose outside themselves.
// Each is solved alone, on any thread, and sleeps as a whole.
type islands struct {
	spans  []contactSpan // by body.order
	parent []int32       // by body.order: toward the first body of its island
	number []int32       // by body.order, for a first body: its island
	ends   []int32       // by island: where its bodies end in bodies
	bodies []*body
}

func (is *islands) contactsOf(b *body) []contact {
	span := &is.spans[b.order]
	return span.worker.contacts[span.from:span.to]
}

func (is *islands) count() int { return len(is.ends) }

func (is *islands) at(i int) []*body {
	if i == 0 {
		return is.bodies[:is.ends[0]]
	}
	return is.bodies[is.ends[i-1]:is.ends[i]]
}

func (is *islands) root(i int32) int32 {
	for is.parent[i] != i {
		is.parent[i] = is.parent[is.parent[i]]
		i = is.parent[i]
	}
	return i
}

// divide keeps the order of the bodies within each island.
func (is *islands) divide(solving []*body) {
	n := len(solving)
	is.parent, is.number, is.bodies = resized(is.parent, n), resized(is.number, n), resized(is.bodies, n)
	for i := range is.parent {
		is.parent[i] = int32(i)
	}
	for _, b := range solving {
		contacts := is.contactsOf(b)
		for i := range contacts {
			if other := contacts[i].b; other.regime == solved {
				p, q := is.root(b.order), is.root(other.order)
				is.parent[max(p, q)] = min(p, q)
			}
		}
	}

	// A counting sort: ends holds the sizes, then the starts, and at last the ends.
	is.ends = is.ends[:0]
	for i := range int32(n) {
		if is.root(i) == i {
			is.number[i] = int32(len(is.ends))
			is.ends = append(is.ends, 0)
		}
		is.ends[is.number[is.root(i)]]++
	}
	start := int32(0)
	for i, size := range is.ends {
		is.ends[i] = start
		start += size
	}
	for _, b := range solving {
		end := &is.ends[is.number[is.root(b.order)]]
		is.bodies[*end] = b
		*end++
	}
}

// contacts yields the contacts of an island, body by body.
func (is *islands) contacts(island []*body) iter.Seq[*contact] {
	return func(yield func(*contact) bool) {
		for _, b := range island {
			contacts := is.contactsOf(b)
			for i := range contacts {
				if !yield(&contacts[i]) {
					return
				}
			}
		}
	}
}
