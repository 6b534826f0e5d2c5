package app

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/campaign"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/progress"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// foundingShare is how long a frame works on a fort-N.
const foundingShare = 25 * time.Millisecond

// contest is the built-in challenges and forts: their pictures, and the player's progress.
type contest struct {
	app    *App
	tiles  []hud.Tile        // nil until they are wanted. The last two are the day's fort, and the first fort-N not yet won
	kept   progress.Progress // with what could not be stored, while the app runs
	studio studio

	ownGame bool // the last one to be watched was the player's best

	founding *campaign.Founding // nil unless a fort-N is awaited
	waiting  *hud.Progress      // its dialog
	then     action.Open
}

func (c *contest) do(asked action.Request) (bool, error) {
	switch asked {
	case action.WatchBest:
		best, err := code.Decode(c.best().Replay)
		if err != nil || best.Game == nil {
			return true, errors.New("the best game is damaged, and cannot be watched")
		}
		c.ownGame = true
		return true, c.app.session.Watch(best.Game)
	case action.NextChallenge, action.Challenges, action.Forts:
		c.refresh()
	default:
		return false, nil
	}
	if next := c.next(); asked == action.NextChallenge && next != "" {
		return c.app.files.do(action.Open{Name: next})
	}
	c.app.dialog = hud.Picker{Forts: asked == action.Forts}
	return true, nil
}

// playing is the name of the built-in scene that is open and has not been changed, or "".
func (c *contest) playing() string {
	document := c.app.files.document
	if !file.IsBuiltIn(document.Name()) || document.History.Dirty() {
		return ""
	}
	if number, endless := campaign.Number(document.Name()); endless {
		return campaign.Name(number)
	}
	return strings.ToLower(document.Name())
}

// next is what comes after that: the school leads to the campaign, and the campaign to the endless forts.
func (c *contest) next() string {
	level := c.level()
	switch number, endless := campaign.Number(level.Name); {
	case level.Name == "":
		return ""
	case level.Name == campaign.Finale || level.Name == c.tiles[len(c.tiles)-2].Name:
		return c.tiles[len(c.tiles)-1].Name
	case endless:
		return campaign.Name(number + 1)
	default:
		return c.tiles[1+slices.IndexFunc(c.tiles, func(t hud.Tile) bool { return t.Name == level.Name })].Name
	}
}

// level is the tile of the challenge that is open, if it is a built-in one.
func (c *contest) level() hud.Tile {
	if c.app.session.Attempt().Rules == nil {
		return hud.Tile{}
	}
	name := c.playing()
	if i := slices.IndexFunc(c.tiles, func(t hud.Tile) bool { return t.Name == name && t.Number > 0 }); i >= 0 {
		return c.tiles[i]
	}
	return c.earned(hud.Tile{Name: name, Title: c.app.session.World().Scene().Title, Fort: name != ""})
}

func (c *contest) earned(tile hud.Tile) hud.Tile {
	tile.Stars, tile.Best = c.kept.Stars[tile.Name], c.kept.Bests[tile.Name].Points
	return tile
}

// refresh lists the challenges, with the stars as they are stored: another window may have added some.
func (c *contest) refresh() {
	if c.tiles == nil {
		for i, name := range file.Challenges() {
			scene, err := file.Load(name)
			if c.app.report(err); err == nil {
				c.tiles = append(c.tiles, hud.Tile{Name: name, Title: scene.Title, Number: i + 1})
			}
		}
		for i, name := range file.Forts() {
			c.tiles = append(c.tiles, hud.Tile{Name: name, Title: campaign.Title(name), Number: i + 1, Fort: true})
		}
		c.tiles = append(c.tiles, hud.Tile{Title: "Today's fort", Fort: true}, hud.Tile{Title: "Endless forts", Fort: true})
	}
	c.show(progress.Load(c.app.platform.Store()))
}

// show reports the error.
func (c *contest) show(stored progress.Progress, err error) {
	c.kept.Add(stored)
	if c.app.report(err); c.tiles == nil {
		return
	}
	unwon := 1
	for c.kept.Stars[campaign.Name(unwon)] > 0 {
		unwon++
	}
	c.tiles[len(c.tiles)-2].Name, c.tiles[len(c.tiles)-1].Name = campaign.Name(campaign.Daily(c.app.platform.Now())), campaign.Name(unwon)
	for i := range c.tiles {
		c.tiles[i] = c.earned(c.tiles[i])
	}
}

// drawPicture makes one picture a frame while the picker is open, so that it opens at once.
func (c *contest) drawPicture() {
	picker, open := c.app.dialog.(hud.Picker)
	if !open {
		return
	}
	for _, tile := range picker.Page(c.tiles) {
		if tile.Number > 0 && tile.Picture.Empty() {
			tile.Picture = c.app.painter.KeepPicture(c.studio.picture(c.app, tile.Name))
			c.app.stir()
			return
		}
	}
}

// award stores a gain in the built-in scene that is open. A changed one earns nothing, nor does a tour.
func (c *contest) award(gain progress.Progress) {
	if c.playing() != "" && c.app.choices.stored != nil {
		c.show(progress.Award(c.app.platform.Store(), gain))
	}
}

// keepScore stores the points of a win that is the player's own, if they are the best.
func (c *contest) keepScore(attempt session.Attempt) {
	if attempt.Scored() && !c.app.session.Borrowed() {
		c.keepBest(attempt.Points)
	}
}

// best is the player's in the built-in scene that is open, or zero.
func (c *contest) best() progress.Best { return c.kept.Bests[c.playing()] }

// keepBest stores the game so far with its points, if they are the best in the built-in scene that is open.
func (c *contest) keepBest(points int) {
	a, name := c.app, c.playing()
	if name == "" || points <= c.kept.Bests[name].Points {
		return
	}
	replay, err := code.Code{BuiltIn: name, Game: a.session.Game()}.Encode()
	a.report(err)
	c.award(progress.Progress{Bests: map[string]progress.Best{name: {Points: points, Replay: replay}}})
}

// endWar shows the ending, if the player has just taken the last fort.
func (c *contest) endWar() (ended bool) {
	if c.playing() != campaign.Finale || c.app.session.Borrowed() {
		return false
	}
	var taken, stars, points int
	for _, name := range file.Forts() {
		taken, stars, points = taken+min(c.kept.Stars[name], 1), stars+c.kept.Stars[name], points+c.kept.Bests[name].Points
	}
	c.app.dialog = &hud.Menu{
		Title: "The war is over",
		Text:  fmt.Sprintf("The great castle has fallen, and the guns are silent. Forts taken: %d of %d. Stars: %d. Points: %d.", taken, len(file.Forts()), stars, points),
		Items: []hud.Answer{{Label: "Watch it fall again", Asks: action.WatchBest}, {Label: "Endless forts", Asks: action.NextChallenge}, {Label: "Forts", Asks: action.Forts}},
	}
	return true
}

// unfounded returns the number of the fort-N that a name or a code is of, if that would not load at once.
func unfounded(name string) (number int, is bool) {
	if code.Is(name) {
		shared, _ := code.Decode(name) // opening it says what is wrong
		name = shared.BuiltIn
	}
	number, is = campaign.Number(name)
	return number, is && !campaign.Founded(number)
}

// awaits reports whether a scene must wait for its fort-N to be founded, which then goes on from frame to frame.
func (c *contest) awaits(asked action.Open) bool {
	number, slow := unfounded(asked.Name)
	if c.giveUp(); !slow || asked == c.then {
		c.then = action.Open{}
		return false
	}
	c.founding, c.then, c.waiting = campaign.Found(number), asked, &hud.Progress{Title: "Building the fort…"}
	c.app.dialog = c.waiting
	return true
}

// found gives that its share of a frame, and opens the scene in the end.
func (c *contest) found() {
	switch {
	case c.founding == nil:
		return
	case c.app.dialog != hud.Dialog(c.waiting):
		c.giveUp()
		c.then = action.Open{}
	case c.founding.Work(foundingShare):
		c.waiting.Share += (1 - c.waiting.Share) / 40 // nobody knows how long it will take
	default:
		c.app.dialog = nil
		c.app.report(c.app.files.open(c.then))
	}
	c.app.stir()
}

func (c *contest) giveUp() {
	if c.founding != nil {
		c.founding.Drop()
		c.founding = nil
	}
}
