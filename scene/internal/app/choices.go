package app

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/prefs"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/store"
)

// choices is what the player has chosen to see and hear. The preferences among them outlast the run.
type choices struct {
	scenegraph.Options
	prefs.Prefs
	chart, more, collapsed, statistics bool

	files  store.Store
	stored *prefs.Prefs // as they last were; nil if they are not to be
}

func newChoices(files store.Store) choices {
	return choices{Options: scenegraph.DefaultOptions, Prefs: prefs.Prefs{Shake: true, Drama: true}, files: files}
}

// flag returns the switch that an action flips, or nil.
func (c *choices) flag(flips action.Action) *bool {
	switch flips {
	case action.ShowArc:
		return &c.Arc
	case action.ShowArrows:
		return &c.Arrows
	case action.ShowTrails:
		return &c.Trails
	case action.ShowVacuum:
		return &c.VacuumArc
	case action.ShowProbe:
		return &c.Probe
	case action.CursorStyle:
		return &c.Crosshair
	case action.CursorAlign:
		return &c.AlignedCursor
	case action.Mute:
		return &c.Muted
	case action.Shake:
		return &c.Shake
	case action.Drama:
		return &c.Drama
	case action.ShowChart:
		return &c.chart
	case action.ShowMore:
		return &c.more
	case action.Collapse:
		return &c.collapsed
	case action.ShowStatistics:
		return &c.statistics
	default:
		return nil
	}
}

func (c *choices) do(asked action.Request) (bool, error) {
	switch asked := asked.(type) {
	case action.SetVolume:
		c.Volume = float64(asked)
	case action.SetProbe:
		c.ProbeTime = float64(asked)
	case action.Action:
		on := c.flag(asked)
		if on == nil {
			return false, nil
		}
		*on = !*on
	default:
		return false, nil
	}
	return true, nil
}

// loudness is the volume's position, or 0 while muted.
func (c *choices) loudness() float64 {
	if c.Muted {
		return 0
	}
	return c.Volume
}

func (c *choices) load() (err error) {
	c.Prefs, err = prefs.Load(c.files)
	c.stored = new(c.Prefs)
	return err
}

// remember changes the recent files at once, here and for other windows, if a scene's name is a file's.
func (c *choices) remember(name string, change func(prefs.Recent, string) prefs.Recent) error {
	if !edit.IsFile(name) || c.stored == nil {
		return nil
	}
	path := c.files.Abs(name)
	if kind, err := c.files.Type(path); err == nil && !kind.IsRegular() { // a pipe cannot be read again
		change = prefs.Recent.Without
	}
	c.Recent = change(c.Recent, path) // for this run, even if it cannot be stored
	err := prefs.Update(c.files, func(p *prefs.Prefs) {
		p.Recent = change(p.Recent, path)
		c.Recent = p.Recent
	})
	c.stored.Recent = c.Recent
	return err
}

// store writes only the preferences that have changed here, so that another window's changes stay.
func (c *choices) store() error {
	if c.stored == nil || c.Prefs == *c.stored {
		return nil
	}
	before := *c.stored
	*c.stored = c.Prefs
	return prefs.Update(c.files, func(p *prefs.Prefs) {
		carry(&p.Volume, before.Volume, c.Volume)
		carry(&p.TextSize, before.TextSize, c.TextSize)
		carry(&p.Motion, before.Motion, c.Motion)
		carry(&p.Language, before.Language, c.Language)
		carry(&p.Muted, before.Muted, c.Muted)
		carry(&p.Shake, before.Shake, c.Shake)
		carry(&p.Drama, before.Drama, c.Drama)
		carry(&p.Taught, before.Taught, c.Taught)
	})
}

func carry[T comparable](to *T, before, now T) {
	if now != before {
		*to = now
	}
}
