package physics

import (
	"container/heap"
)

// event is a shell's next impact: on another shell, or else on what ends its course.
// It is void if either has changed course since.
type event struct {
	time               float64 // s into the step
	a, b               *shell
	versionA, versionB uint32
}

func (e *event) void() bool {
	return e.a.version != e.versionA || e.b != nil && e.b.version != e.versionB
}

// eventQueue is a heap. Its order is total, so the order of arrival, which threads change, does not matter.
type eventQueue []event

func (q *eventQueue) Len() int      { return len(*q) }
func (q *eventQueue) Swap(i, j int) { (*q)[i], (*q)[j] = (*q)[j], (*q)[i] }

func (q *eventQueue) Less(i, j int) bool {
	e, f := &(*q)[i], &(*q)[j]
	switch {
	case e.time != f.time:
		return e.time < f.time
	case e.a != f.a:
		return e.a.id < f.a.id
	}
	return f.b != nil && (e.b == nil || e.b.id < f.b.id)
}

// Push and Pop leave the moving of events to add and take, which do it without allocating.
func (q *eventQueue) Push(any) {}
func (q *eventQueue) Pop() any { return nil }

func (q *eventQueue) add(events []event) {
	for _, e := range events {
		*q = append(*q, e)
		heap.Push(q, nil)
	}
}

func (q *eventQueue) take() event {
	heap.Pop(q)
	last := len(*q) - 1
	e := (*q)[last]
	*q = (*q)[:last]
	return e
}
