package app

import (
	"slices"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/progress"
)

// contest is the built-in challenges: their pictures, and the player's progress.
type contest struct {
	app    *App
	tiles  []hud.Tile    // nil until they are wanted
	scenes []*file.Scene // those of the last tiles, which have no picture yet
	studio studio
}

func (c *contest) do(asked action.Request) (bool, error) {
	if asked != action.Challenges && asked != action.NextChallenge {
		return false, nil
	}
	c.refresh()
	if i := c.playing(); asked == action.NextChallenge && i >= 0 && i+1 < len(c.tiles) {
		return c.app.files.do(action.Open{Name: c.tiles[i+1].Name})
	}
	c.app.dialog = hud.Picker{}
	return true, nil
}

// playing is the index of the built-in challenge that is open, or -1.
func (c *contest) playing() int {
	return slices.Index(file.Challenges(), strings.ToLower(c.app.files.document.Name()))
}

// refresh lists the challenges, with the stars as they are stored: another window may have added some.
func (c *contest) refresh() {
	if c.tiles == nil {
		for _, name := range file.Challenges() {
			scene, err := file.Load(name)
			if c.app.report(err); err == nil {
				c.tiles, c.scenes = append(c.tiles, hud.Tile{Name: name, Title: scene.Title}), append(c.scenes, scene)
			}
		}
	}
	c.show(progress.Load(c.app.platform.Store()))
}

// drawPicture makes one picture a frame while the picker is open, so that it opens at once.
func (c *contest) drawPicture() {
	if a := c.app; a.dialog == (hud.Picker{}) && len(c.scenes) > 0 {
		c.tiles[len(c.tiles)-len(c.scenes)].Picture = a.painter.KeepPicture(c.studio.picture(a, c.scenes[0]))
		c.scenes = c.scenes[1:]
		a.stir()
	}
}

// award stores the stars of a built-in challenge that has not been changed. A tour earns none.
func (c *contest) award(stars int) {
	if a, i := c.app, c.playing(); i >= 0 && !a.files.document.History.Dirty() && a.choices.stored != nil {
		c.show(progress.Award(a.platform.Store(), file.Challenges()[i], stars))
	}
}

// show reports the error. Stars that could not be stored still show while the app runs.
func (c *contest) show(stars progress.Stars, err error) {
	for i := range c.tiles {
		each := &c.tiles[i]
		each.Stars = max(each.Stars, stars[each.Name])
	}
	c.app.report(err)
}
