package edit

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// A fort's shell crushes the defender whom it hits, or beside whom it bursts. The default one would barely rock him.
const (
	fortRadius = 0.2 // m
	fortMass   = 30  // kg
	fortBlast  = 400 // N·s
)

// newDefender is weaker than the campaign's, since builders put him near the cannon, where shells are slow.
func newDefender() file.Collider {
	c := file.NewDefender(color.RGBA{0xd9, 0x48, 0x3b, 0xff})
	c.Strength = 25 // J: a lob from 3 m meets his side at under 2 m/s
	return c
}

// enlist makes it a goal to crush each defender that a draft adds. If those are the scene's first goals, it becomes a fort.
func (d *draft) enlist() {
	rest := &d.after.rest
	if file.GunOf(rest) != file.CannonGun || rest.Duel.Rounds > 0 {
		return
	}
	goals := slices.Clip(rest.Goals)
	for _, c := range d.after.colliders {
		if int(c.item) >= len(d.scene.Colliders) && c.Pattern == file.Defender && c.Strength > 0 {
			goals = append(goals, file.Goal{Kind: file.Crush, Collider: c.Name})
		}
	}
	if len(goals) == len(rest.Goals) {
		return
	}
	first := rest.Challenge == nil
	if d.setGoals(goals); first {
		rules := rest.Challenge
		rules.Loadout, rules.Shots, rules.Par, rules.Ghosts, rules.Peeks = []file.ShellKind{file.Ball, file.Ball, file.Bomb}, 0, 2, false, 1
		if shell := &rest.Shell; *shell == file.New().Shell {
			shell.Radius, shell.Mass, shell.Blast, rest.Cover = fortRadius, fortMass, fortBlast, true
		}
	}
}

// AddShell puts a shell at the end of the loadout, which then sets the number of shots.
func AddShell(kind file.ShellKind) Command {
	return func(e *Editor) error {
		if rules := e.Scene().Challenge; rules != nil && len(rules.Loadout) == file.MaxLoadout {
			return fmt.Errorf("a loadout has at most %d shells", file.MaxLoadout)
		}
		return e.Do(changeLoadout(func(shells []file.ShellKind) []file.ShellKind { return append(shells, kind) }))
	}
}

// RemoveShell takes a shell out of the loadout, by its index.
func RemoveShell(index int) Command {
	return changeLoadout(func(shells []file.ShellKind) []file.ShellKind { return slices.Delete(shells, index, index+1) })
}

// changeLoadout gives change a copy, and keeps the par within reach.
func changeLoadout(change func([]file.ShellKind) []file.ShellKind) Command {
	return ChangeRules(func(rules *file.Challenge) {
		if rules.Loadout, rules.Shots = change(slices.Clone(rules.Loadout)), 0; len(rules.Loadout) == 0 {
			rules.Loadout = nil
		} else {
			rules.Par = min(rules.Par, len(rules.Loadout))
		}
	})
}

// WriteHint sets the hint at an index, or adds one after the last. No text removes it.
func WriteHint(index int, text string) Command {
	return ChangeRules(func(rules *file.Challenge) {
		hints := append(slices.Clone(rules.Hints), "")
		hints[min(index, len(rules.Hints))] = strings.TrimSpace(text)
		if rules.Hints = slices.DeleteFunc(hints, func(hint string) bool { return hint == "" }); len(rules.Hints) == 0 {
			rules.Hints = nil
		}
	})
}
