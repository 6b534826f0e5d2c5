package app

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/quiz"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// longestLink is the most characters that every browser takes in an address. A longer code is given as a word.
const longestLink = 60_000

// sharing makes codes, and opens them.
type sharing struct{ app *App }

// copyCode asks for a code on the clipboard.
type copyCode struct {
	action.Asking
	game  bool // and not the level alone
	score int  // that the game has earned, for others to beat; or 0
	best  bool // the stored best game and its score, in place of those
}

// pasted is text from the clipboard that no field has taken.
type pasted struct {
	action.Asking
	text string
}

func (s sharing) do(asked action.Request) (bool, error) {
	switch asked := asked.(type) {
	case copyCode:
		return true, s.copy(asked)
	case savePage:
		word, err := s.levelCode()
		if err == nil {
			err = s.exportPage(s.app.files.document.Scene().Title, word)
		}
		return true, err
	case pasted:
		word, err := code.Find(asked.text)
		if err == nil {
			s.app.do(action.Open{Name: word})
		}
		return true, err
	}
	switch asked {
	case action.Share:
		s.app.dialog = s.menu()
	case action.ShareScore:
		return true, s.copy(copyCode{game: true, score: s.app.session.Result()})
	case action.Paste:
		s.app.do(pasted{text: s.app.platform.Clipboard()})
	default:
		return false, nil
	}
	return true, nil
}

func (s sharing) menu() *hud.Menu {
	a := s.app
	menu := &hud.Menu{Title: "Share", Text: "A code is one word. Whoever pastes it into Cannonade gets what you have."}
	if a.platform.Address() != "" {
		menu.Text = "Whoever opens the link, or pastes it into Cannonade, gets what you have."
	}
	menu.Items = []hud.Answer{{Label: s.copyLabel(), Asks: copyCode{}}}
	if shots := a.session.World().Tally().Shots; a.session.Duel().On && !a.bench.open {
		menu.Items = append(menu.Items, hud.Answer{Label: "Copy this duel", Asks: action.SendTurn})
	} else if shots > 0 && !a.bench.open && a.session.Sitting() == nil {
		menu.Items = append(menu.Items, hud.Answer{Label: "Copy this game, with its " + hud.Shots(shots), Asks: copyCode{game: true}},
			hud.Answer{Label: "Save the last shot as a GIF", Asks: action.Clip})
	}
	if best := a.contest.best().Points; best > a.session.Result() && !a.bench.open {
		menu.Items = slices.Insert(menu.Items, 0, hud.Answer{Label: fmt.Sprintf("Copy my best score, %d", best), Asks: copyCode{best: true}})
	}
	if a.session.Result() > 0 && !a.bench.open {
		menu.Items = slices.Insert(menu.Items, 0, hud.Answer{Label: hud.BeatMyScore, Asks: action.ShareScore})
	}
	if a.rival.points() > 0 && !a.bench.open {
		menu.Items = append(menu.Items, watchTheirs)
	}
	menu.Items = append(menu.Items, hud.Answer{Label: "Save a web page that opens here", Asks: savePage{}})
	menu.Items = append(menu.Items, hud.Answer{Label: "Open a code from the clipboard", Asks: action.Paste})
	return menu
}

func (s sharing) copyLabel() string {
	switch scene := s.app.files.document.Scene(); {
	case scene.Lab.Homework && len(scene.Questions) > 0:
		return "Copy this assignment"
	case scene.Lab.On:
		return "Copy this lesson"
	}
	return "Copy this level"
}

// levelCode is the scene as it is built, with the player's settings unless it is a challenge.
func (s sharing) levelCode() (string, error) {
	a := s.app
	a.files.letGo()
	level := a.files.document.Scene().Clone()
	if now := a.session.World(); !a.bench.open && level.Challenge == nil && level.Duel.Rounds == 0 && a.session.Sitting() == nil && now.Settings() != a.session.Initial() {
		now.Settings().Apply(level)
	}
	if err := quiz.Check(level); err != nil {
		return "", err
	}
	shared, err := level.Code(a.files.document.Origin())
	if err != nil {
		return "", err
	}
	return shared.Encode()
}

func (s sharing) gameCode(score int) (string, error) {
	shared, err := s.app.session.Code(s.app.files.document.Origin())
	if err != nil {
		return "", err
	}
	shared.Score = score
	return shared.Encode()
}

func (s sharing) bestCode() (string, error) {
	best := s.app.contest.best()
	shared, err := code.Decode(best.Replay)
	if err != nil {
		return "", err
	}
	shared.Score = best.Points
	return shared.Encode()
}

func (s sharing) copy(what copyCode) error {
	a, encode := s.app, s.levelCode
	if what.game {
		encode = func() (string, error) { return s.gameCode(what.score) }
	} else if what.best {
		encode = s.bestCode
	}
	word, err := encode()
	if err != nil {
		return fmt.Errorf("it cannot be shared: %w", err)
	}
	message := fmt.Sprintf("The code is on the clipboard: %d characters.", len(word))
	if address := a.platform.Address(); address != "" && len(address)+len(word) < longestLink {
		word = address + "#" + word
		message = fmt.Sprintf("The link is on the clipboard: %d characters.", len(word))
	}
	a.platform.SetClipboard(word)
	a.ui.Notify(ui.Good, message)
	if what.game {
		return session.OtherPhysics(physics.Revision)
	}
	return nil
}

// watch plays the game that came with a scene which has just been opened, if one did.
func (s sharing) watch(game *code.Game) {
	if game == nil {
		return
	}
	a := s.app
	a.contest.ownGame = false
	a.ui.Notify(ui.Accent, "This is a shared game of "+hud.Shots(game.Shots())+". "+a.display.say("Click to take over.", "Fire takes over."))
	if err := session.OtherPhysics(game.Revision); err != nil {
		_, words := hud.Fault(err)
		a.ui.Notify(ui.Warn, words)
	}
	a.report(a.session.Watch(game))
	a.dispatch()
}

func (s sharing) ended(end session.PlayedBack) {
	switch a := s.app; {
	case a.contest.ownGame && end.Err != nil:
		a.report(errors.New("your best was played under other physics, and goes otherwise now"))
	case a.contest.ownGame:
		a.ui.Notify(ui.Good, "That was your best game.")
	case end.Err != nil:
		a.report(end.Err)
	default:
		a.ui.Notify(ui.Good, "That was the shared game."+a.display.say(" Play on, or press "+action.Reset.Key()+" to start afresh.", ""))
	}
}
