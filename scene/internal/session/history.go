package session

import (
	"slices"
	"sort"
	"unsafe"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const (
	// historyCap bounds the memory of the clones, in bytes. The commands and the tracks take far less than the rest of 256 MB.
	historyCap  = 192 << 20
	bodyBytes   = 2000 // a body's share of a clone, generously
	entityBytes = int(unsafe.Sizeof(sim.Entity{}))
	cloneBytes  = 32 << 10 // what any clone takes

	leastKept    = 64 * 60  // steps; the clones are spaced so that these fit under the cap
	mostKept     = 300 * 60 // steps
	leastSpacing = 60       // steps between clones
)

// history is the past as a few clones and a list of what the player did. Any moment of it is
// reached by going on from the clone before it.
type history struct {
	clones   []clone // oldest first
	bytes    int
	commands []command // likewise

	start sim.Settings
	moves []move // since then: those that are too old to go back to, and one for each command

	now, end int  // steps since the start: the sandbox's, and the furthest that it has been
	goal     int  // the step to go to; now, once it is there
	done     int  // commands that the sandbox has seen
	stirred  bool // something has changed since the last clone
}

// clone is the sandbox at the end of a step, before any command of that moment.
type clone struct {
	step  int
	world *sim.Simulation
	bytes int
}

// command is a shot, or a change of the world's settings.
type command struct {
	step     int
	settings sim.Settings
	shot     *sandbox.Shot // nil for a change
	landing  *Struck       // the shot's first contact, once it has come
}

func (h *history) seeking() bool { return h.now != h.goal }

// keep stores a clone of the present if it is time for one, and forgets what is too old.
func (h *history) keep(world *sim.Simulation) {
	if len(h.clones) > 0 {
		last := h.clones[len(h.clones)-1]
		// Three are spare: one at each end of the span, and the one that is being made.
		spacing := max(leastSpacing, leastKept/max(historyCap/last.bytes-3, 1))
		if h.now-last.step < spacing || !h.stirred && h.now-last.step < leastKept/4 {
			return
		}
	}
	bytes := bytesOf(world)
	for len(h.clones) > 0 && h.bytes+bytes > historyCap || len(h.clones) > 1 && h.now-h.clones[1].step > mostKept {
		h.bytes -= h.clones[0].bytes
		h.clones = slices.Delete(h.clones, 0, 1)
	}
	h.clones, h.bytes, h.stirred = append(h.clones, clone{h.now, world.Clone(), bytes}), h.bytes+bytes, false
	old := h.commandsBefore(h.clones[0].step)
	h.commands, h.done = slices.Delete(h.commands, 0, old), h.done-old
}

// bytesOf is the memory of a clone. A body that has gone leaves its room behind.
func bytesOf(world *sim.Simulation) int {
	bodies := world.Tally().Bodies
	for id := range world.Entities() {
		if e := world.Entity(id); !e.Present && e.Body != (physics.Body{}) {
			bodies++
		}
	}
	return cloneBytes + bodyBytes*bodies + entityBytes*len(world.Entities())
}

func (h *history) commandsBefore(step int) int {
	return sort.Search(len(h.commands), func(i int) bool { return h.commands[i].step >= step })
}

// movesUntil returns those from the start up to so many of the commands.
func (h *history) movesUntil(commands int) []move {
	return h.moves[:len(h.moves)-len(h.commands)+commands]
}

// clonesUntil counts those up to a step, with any at it.
func (h *history) clonesUntil(step int) int {
	return sort.Search(len(h.clones), func(i int) bool { return h.clones[i].step > step })
}

// cut forgets what came after a step, and all but so many commands.
func (h *history) cut(step, commands int) {
	kept := h.clonesUntil(step)
	h.moves = h.movesUntil(commands)
	for _, gone := range h.clones[kept:] {
		h.bytes -= gone.bytes
	}
	h.clones, h.commands = slices.Delete(h.clones, kept, len(h.clones)), slices.Delete(h.commands, commands, len(h.commands))
	h.end, h.goal, h.stirred = step, step, true
}

// restore puts the sandbox at the last clone up to a step.
func (h *history) restore(world *sim.Simulation, step int) {
	from := h.clones[h.clonesUntil(step)-1]
	world.Restore(from.world)
	h.now, h.done = from.step, h.commandsBefore(from.step)
}

// lastShot is the index of the last command that was a shot and is done at the goal, or -1.
func (h *history) lastShot() int {
	done := h.commandsBefore(h.goal)
	if h.goal == h.end {
		done = len(h.commands)
	}
	for i := done - 1; i >= 0; i-- {
		if h.commands[i].shot != nil {
			return i
		}
	}
	return -1
}

// land notes a shell's first contact.
func (h *history) land(struck Struck) {
	for i := h.done - 1; i >= 0; i-- {
		if shot := h.commands[i].shot; shot != nil && shot.Shell == struck.Shell {
			h.commands[i].landing = &struck
			return
		}
	}
}
