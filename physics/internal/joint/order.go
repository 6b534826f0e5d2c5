package joint

import (
	"slices"

	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/rigid"
)

// mechanism is a range of ties that are solved as one system.
type mechanism struct {
	from, to int
	strokes  bool // one of them has a stroke
	breaks   bool // one of them can break
	stale    bool // its factors are not those of its rows
}

// ordering is the memory for sorting joints into mechanisms.
type ordering struct {
	head   []int32 // by rotor: its first end, which is twice the joint's index, plus 1 for B
	next   []int32 // by end: the next on the same rotor
	seen   []int32 // by joint: the last search that reached it
	passed []int32 // by rotor: the same
	first  []int   // by rotor: its first tie in the present mechanism
	found  []int32
	search int32
}

// The multiplications that factorising a mechanism may take: this many, and so many more for each joint.
// Chains, trees and ladders are far below it. Past it, as in a large net, the joints are solved one by one.
const (
	baseWork = 400_000
	workEach = 3_000
)

// arrange makes the ties and the mechanisms.
func (s *System) arrange(bodies []rigid.Body) {
	o := &s.ordering
	o.head, o.passed, o.first = resized(o.head, len(s.rotors)), resized(o.passed, len(s.rotors)), resized(o.first, len(s.rotors))
	o.next, o.seen, o.search = resized(o.next, 2*len(s.joints)), resized(o.seen, len(s.joints)), 0
	clear(o.passed)
	clear(o.seen)
	for i := range o.head {
		o.head[i], o.first[i] = -1, -1
	}
	s.ties, s.mechanisms = s.ties[:0], s.mechanisms[:0]
	s.rows = slices.Grow(s.rows[:0], maxRows*len(s.joints))
	s.matrix.reset()
	for i, j := range s.joints {
		for side, rotor := range j.rotors() {
			if end := int32(2*i + side); rotor >= 0 {
				o.next[end], o.head[rotor] = o.head[rotor], end
			}
		}
	}
	for i := range s.joints {
		if o.seen[i] == 0 {
			// Going out from a far end, and taking the joints in the reverse order, keeps neighbours near in the matrix.
			o.spread(s.joints, int32(i))
			o.spread(s.joints, o.found[len(o.found)-1])
			from := len(s.ties)
			for _, index := range slices.Backward(o.found) {
				s.addTie(s.joints[index], bodies)
			}
			s.addMechanism(from)
		}
	}
	s.x = resized(s.x, len(s.rows))
}

func (j *Joint) rotors() [2]int32 { return [2]int32{j.A.Rotor, j.B.Rotor} }

// spread lists the joints that loose bodies connect with one, the nearest first.
func (o *ordering) spread(joints []*Joint, start int32) {
	o.search++
	o.found, o.seen[start] = append(o.found[:0], start), o.search
	for i := 0; i < len(o.found); i++ {
		for _, rotor := range joints[o.found[i]].rotors() {
			if rotor < 0 || o.passed[rotor] == o.search {
				continue
			}
			o.passed[rotor] = o.search
			for end := o.head[rotor]; end >= 0; end = o.next[end] {
				if o.seen[end/2] != o.search {
					o.found, o.seen[end/2] = append(o.found, end/2), o.search
				}
			}
		}
	}
}

func (s *System) addTie(j *Joint, bodies []rigid.Body) {
	s.ties = append(s.ties, tie{Joint: j, a: &bodies[j.A.Body], b: &bodies[j.B.Body], first: len(s.rows), held: kinds[j.Kind].held})
	t := &s.ties[len(s.ties)-1]
	if j.A.Rotor >= 0 {
		t.rotorA = &s.rotors[j.A.Rotor]
	}
	if j.B.Rotor >= 0 {
		t.rotorB = &s.rotors[j.B.Rotor]
	}
	t.across, _ = j.Axis.Tangents()
	end := t.first + t.held
	if j.hasStroke() {
		end++
	}
	s.rows = s.rows[:end]
	t.rows, t.law.state = s.rows[t.first:], j.stroke
	clear(t.rows)
	t.place()
}

// addMechanism lays out the matrix of the ties from one on.
func (s *System) addMechanism(from int) {
	work, box, firsts := 0, broadphase.Empty(), s.ordering.first
	for i := from; i < len(s.ties); i++ {
		t := &s.ties[i]
		t.earliest = i
		for side, rotor := range t.rotors() {
			if rotor < 0 {
				continue
			}
			if firsts[rotor] < 0 {
				firsts[rotor] = i
			}
			at := [...]*Side{&t.A, &t.B}[side]
			arm := broadphase.Around(at.Position, at.Point(), s.rotors[rotor].Gyration([...]*rigid.Body{t.a, t.b}[side]))
			box.SetUnion(&box, &arm)
			t.earliest = min(t.earliest, firsts[rotor])
		}
		width := t.first + len(t.rows) - s.ties[t.earliest].first
		work += len(t.rows) * width * width / 2
	}
	tangled, spanSq := work > baseWork+workEach*(len(s.ties)-from), box.Hi.Sub(box.Lo).LenSq()
	for i := from; i < len(s.ties); i++ {
		t := &s.ties[i]
		if t.Tangled = tangled; tangled {
			t.earliest = i
		}
		if tangled || i == from {
			s.mechanisms = append(s.mechanisms, mechanism{from: i})
		}
		m := &s.mechanisms[len(s.mechanisms)-1]
		m.to, m.strokes, m.breaks = i+1, m.strokes || t.hasStroke(), m.breaks || t.Breakable()
		for k := range t.rows {
			// A little give shares a load evenly among joints that could each bear it, and lets a straight bridge sag.
			if t.rows[k].give = rigid.Give / t.Borne; t.rows[k].turns {
				t.rows[k].give /= spanSq
			}
			s.matrix.addRow(s.ties[t.earliest].first)
		}
	}
}

// resized returns a slice of n elements with any values, reusing memory where it can.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
