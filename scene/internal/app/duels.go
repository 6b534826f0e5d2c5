package app

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/duel"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/store"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// keptDuel is the app's own file that holds the code of the last match.
const keptDuel = "duel.txt"

// duels starts matches, keeps the present one, and takes it up again.
type duels struct{ app *App }

// newDuel asks for a match against somebody.
type newDuel struct {
	action.Asking
	opponent duel.Player
}

// Duel goes on with the match that was left unfinished, or starts one.
func (a *App) Duel() { a.do(action.Duel) }

func (d duels) do(asked action.Request) (bool, error) {
	a := d.app
	if chosen, is := asked.(newDuel); is {
		return true, d.start(chosen.opponent)
	}
	switch asked {
	case action.Duel:
		word, _, err := d.kept()
		if a.report(err); word == "" {
			return true, d.start(duel.Easy)
		}
		a.do(action.Open{Name: word})
	case action.NewDuel:
		menu := &hud.Menu{Title: "New duel", Text: "Whom will you play?"}
		for _, each := range [...]duel.Player{duel.Easy, duel.Fair, duel.Hard, duel.Human, duel.Away} {
			menu.Items = append(menu.Items, hud.Answer{Label: hud.Opponents[each], Asks: newDuel{opponent: each}})
		}
		a.dialog = menu
	case action.LeaveDuel:
		a.do(action.Open{Name: file.BuiltIn()[0]})
	case action.SendTurn:
		return true, d.send()
	default:
		return false, nil
	}
	return true, nil
}

// start takes a new field, unless the player has one of their own open.
func (d duels) start(opponent duel.Player) error {
	a, match := d.app, session.NewMatch([2]duel.Player{duel.Human, opponent})
	if document := a.files.document; a.session.Duel().On && (!file.IsBuiltIn(document.Name()) || document.History.Dirty()) {
		return session.RefereeOf(a.session).Resume(match)
	}
	const fields = 100_000
	word, err := code.Code{BuiltIn: duel.Name(int(a.platform.Now().UnixMilli() % fields)), Match: match}.Encode()
	if err == nil {
		a.do(action.Open{Name: word})
	}
	return err
}

// resume plays the match that came with a scene which has just been opened, if one did.
func (d duels) resume(match *code.Match) {
	if a := d.app; !d.takeUp(match) && match != nil {
		a.report(session.RefereeOf(a.session).Resume(match))
		a.dispatch()
	}
}

// takeUp goes on with the kept match, if one with the same field and players has just been opened at its start.
func (d duels) takeUp(match *code.Match) bool {
	a := d.app
	if !a.session.Duel().On || match != nil && len(match.Turns) > 0 {
		return false
	}
	_, kept, err := d.kept()
	if a.report(err); kept.Match == nil || match != nil && match.Players != kept.Match.Players || !d.isLevel(kept) {
		return false
	}
	a.report(session.RefereeOf(a.session).Resume(kept.Match))
	a.dispatch()
	return true
}

// follow plays the turns that a code adds to the present match, if that is all that it does.
func (d duels) follow(word string) bool {
	shared, err := code.Decode(word)
	return err == nil && shared.Match != nil && d.isLevel(shared) && session.RefereeOf(d.app.session).Continue(shared.Match)
}

func (d duels) isLevel(c code.Code) bool {
	level, err := d.level()
	return err == nil && c.BuiltIn == level.BuiltIn && c.Scene == level.Scene && c.Settings == ""
}

// level is the code of the field alone. That of a seed is only a name, and is not worked out at each shot.
func (d duels) level() (code.Code, error) {
	document := d.app.files.document
	if file.IsBuiltIn(document.Name()) && !document.History.Dirty() {
		return code.Code{BuiltIn: strings.ToLower(document.Name())}, nil
	}
	return document.Scene().Code("")
}

func (d duels) word(forFriend bool) (string, error) {
	shared, err := d.level()
	if err != nil {
		return "", err
	}
	shared.Match = d.app.session.Match(forFriend)
	return shared.Encode()
}

func (d duels) send() error {
	word, err := d.word(true)
	if err != nil {
		return fmt.Errorf("the duel cannot be shared: %w", err)
	}
	if address := d.app.platform.Address(); address != "" && len(address)+len(word) < longestLink {
		word = address + "#" + word
	}
	d.app.platform.SetClipboard(word)
	d.app.ui.Notify(ui.Good, "The duel is on the clipboard.")
	return nil
}

// path is empty in a tour or a screenshot, which remember nothing.
func (d duels) path() (string, error) {
	if d.app.choices.stored == nil {
		return "", nil
	}
	return d.app.platform.Store().Own(keptDuel)
}

// kept returns no word if there is no such match. It sets a damaged one aside.
func (d duels) kept() (word string, shared code.Code, err error) {
	path, err := d.path()
	if path == "" {
		return "", shared, err
	}
	files := d.app.platform.Store()
	data, err := files.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", shared, nil
	}
	if err == nil {
		shared, err = code.Decode(string(data))
	}
	if err != nil {
		aside, _ := store.SetAside(files, path) // if that fails too, the next shot replaces it
		return "", shared, fmt.Errorf("the last duel cannot be read, and is kept as %s: %w", aside, err)
	}
	word, err = code.Find(string(data))
	return word, shared, err
}

func (d duels) keep() error {
	path, err := d.path()
	if path == "" {
		return err
	}
	word, err := d.word(false)
	if err == nil {
		err = d.app.platform.Store().Write(path, []byte(word+"\n"))
	}
	if err != nil {
		return fmt.Errorf("the duel will not survive a restart: %w", err)
	}
	return nil
}

// ended forgets the match, unless a friend may have yet to be sent its last shot.
func (d duels) ended(e session.DuelEnded) error {
	path, err := d.path()
	if path == "" || slices.Contains(e.Players[:], duel.Away) {
		return err
	}
	if err = d.app.platform.Store().Remove(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
