package hud

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// loadoutRows adds a button for each shell that is left.
func (h cannonPass) loadoutRows(p *ui.Panel, left []file.ShellKind) {
	if len(left) == 0 {
		return
	}
	loaded := h.Game.World().Settings().Loaded()
	p.Fact(h.say("Shell ("+action.NextShell.Key()+")", "Shell"), shellLooks[loaded].name)
	for i, cell := range p.Cells(len(left), 26, 30, 3) {
		on := i == slices.Index(left, loaded)
		if p.Button(cell, "", on) {
			h.change(func(s *sim.Settings) { s.Load(left[i]) })
		}
		p.Describe(shellLooks[left[i]].name)
		shellLooks[left[i]].icon.paint(p.Context, cell.Centre(), on)
	}
}

// lowCard reports whether the card goes at the foot of the screen. On a phone that lies on its side, it would hide half the fort.
func (h *pass) lowCard() bool {
	attempt := h.Game.Attempt()
	return attempt.Scored() && attempt.Armed() && h.UI.Cramped() && !h.narrow() && !h.Game.Replaying()
}

// footCard keeps to the right, since a fort's cannon is on the left.
func (h *pass) footCard(id string, least float64, fill func(*ui.Panel)) {
	const widest = 290
	area := h.stageArea()
	if h.UI.Input.Touch { // beside the trigger, and not over it
		area.W -= triggerSize + ui.Margin
	}
	h.dock(id, ui.Want{Within: area, At: ui.BottomRight, Least: least, Most: widest, Height: lowestCard}, fill)
}

// scoreRow adds the points and, before the first shot and after the win, the best, which can be watched.
func (h challengePass) scoreRow(p *ui.Panel, attempt session.Attempt) {
	if !attempt.Scored() {
		return
	}
	if attempt.Shots > 0 {
		p.Fact("Score", strconv.Itoa(attempt.Points))
	}
	if best := h.Level.Best; best > 0 && (attempt.Shots == 0 || attempt.Verdict == session.Victory) && p.Option(fmt.Sprintf("Watch your best: %d", best), "", false) {
		h.ask(action.WatchBest)
	}
}

// helpRows adds the hints that have been told, or on a phone the last, and what to do in a peek.
func (h challengePass) helpRows(p *ui.Panel, attempt session.Attempt) {
	told := attempt.Rules.Hints[:attempt.Told]
	switch {
	case attempt.Peek == session.PeekArmed:
		told = []string{"Your next shot is only foreseen, and costs no shell."}
	case attempt.Peek == session.PeekShown:
		told = []string{"Fire to make it so, or aim again."}
	case attempt.Hinting || len(attempt.Hints) > 0:
		told = nil
	case p.Cramped():
		told = told[max(len(told)-1, 0):]
	}
	for _, hint := range told {
		p.Paragraph(ui.Body, ui.Accent, hint)
	}
}

// attemptButtons adds what can be done until a challenge is won.
func (h challengePass) attemptButtons(p *ui.Panel, attempt session.Attempt) {
	hint, peek, lit := tool{"Hint", action.Hint}, tool{fmt.Sprintf("Peek (%d)", attempt.PeeksLeft()), action.Foresee}, action.None
	if len(attempt.Rules.Hints) > 0 && attempt.Told == len(attempt.Rules.Hints) {
		hint.label = "Solution"
	}
	switch {
	case attempt.Peek == session.PeekShown:
		peek.label = "Aim again"
	case attempt.Peek == session.PeekArmed:
		lit = action.Foresee
	case attempt.Hinting || attempt.Spent():
		lit = action.Reset
	}
	tools := []tool{{"Retry", action.Reset}, hint, h.choose()}
	switch {
	case attempt.Peek == session.NoPeek && (attempt.PeeksLeft() == 0 || !attempt.Armed()):
	case p.Cramped() || h.narrow():
		tools = append(tools, peek)
	case p.Option(peek.label, h.key(peek.action), lit == peek.action):
		h.ask(peek.action)
	}
	h.buttons(p, lit, tools...)
}

// choose is the button for the picker, at the page that suits the scene.
func (h *pass) choose() tool {
	if h.Level.Fort {
		return tool{"Choose", action.Forts}
	}
	return tool{"Choose", action.Challenges}
}
