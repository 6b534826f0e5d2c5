package dynamics

// groupBodies is about how many bodies go into the solver at a time, for each thread. Their
// contacts then stay in the processor's cache through all the sub-steps, however large the world.
const groupBodies = 192

// span is how many members, links and ties there are, or where some begin in the sorted lists.
type span struct{ members, links, ties int32 }

func (s span) plus(t span) span {
	return span{s.members + t.members, s.links + t.links, s.ties + t.ties}
}

// sorted is the islands that need the solver, by their pace, and what is in them, by island. All are indices.
type sorted struct{ islands, members, links, ties []int32 }

// sortIslands fills e.sorted. Within an island the order stays, so no result depends on the other islands.
func (e *partition) sortIslands() {
	var next [paces]struct {
		span
		island int32
	}
	for i := range e.islands {
		if is := &e.islands[i]; is.linked() {
			n := &next[is.pace.index()]
			n.span, n.island = n.plus(is.size), n.island+1
		}
	}
	var total span
	var islands int32
	for i, n := range next {
		next[i].span, next[i].island = total, islands
		total, islands = total.plus(n.span), islands+n.island
	}
	s := &e.sorted
	s.islands, s.members = resized(s.islands, int(islands)), resized(s.members, int(total.members))
	s.links, s.ties = resized(s.links, int(total.links)), resized(s.ties, int(total.ties))
	for i := range e.islands {
		if is := &e.islands[i]; is.linked() {
			n := &next[is.pace.index()]
			s.islands[n.island], is.start, is.end = int32(i), n.span, n.span
			n.span, n.island = n.plus(is.size), n.island+1
		}
	}
	for i := range e.members {
		if is := &e.islands[e.members[i].island]; is.linked() {
			s.members[is.end.members] = int32(i)
			is.end.members++
		}
	}
	for i, l := range e.links {
		is := e.islandOf(l.a, l.b)
		s.links[is.end.links] = int32(i)
		is.end.links++
	}
	for i, t := range e.ties {
		if is := e.islandOf(t.a, t.b); t.solved {
			s.ties[is.end.ties] = int32(i)
			is.end.ties++
		}
	}
}

// nextGroup returns the first of some sorted islands, and as many after it as can be solved with it.
func (e *partition) nextGroup(islands []int32) sorted {
	first, count := &e.islands[islands[0]], 1
	most := first.start.members + int32(groupBodies*len(e.workers)*len(e.workers))
	for count < len(islands) && e.islands[islands[count]].pace == first.pace && e.islands[islands[count]].end.members <= most {
		count++
	}
	return e.groupOf(islands[:count])
}

// groupOf returns what is in some islands that follow each other in e.sorted.
func (e *partition) groupOf(islands []int32) sorted {
	s, from, to := &e.sorted, e.islands[islands[0]].start, e.islands[islands[len(islands)-1]].end
	return sorted{islands, s.members[from.members:to.members], s.links[from.links:to.links], s.ties[from.ties:to.ties]}
}
