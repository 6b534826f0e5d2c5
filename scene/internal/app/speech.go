package app

import (
	"fmt"
	"path/filepath"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/lang"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// speech chooses the language of the HUD.
type speech struct {
	app    *App
	system string // the code that suits the system
	asked  bool   // at the start, which overrules the preference
}

// speak asks for a built-in language, and to remember it. No code means the system's.
type speak struct {
	action.Asking
	code string
}

// Speak sets the language, before Start: a code or a catalogue's file that the player has asked for or, if that is
// empty, the best for the system's locales, until Welcome finds a preference.
func (a *App) Speak(asked string, system []string) error {
	s := &a.speech
	s.system, _ = lang.Match(system...)
	switch s.asked = asked != ""; {
	case filepath.Ext(asked) == ".toml":
		return s.read(asked)
	case s.asked:
		return s.use(lang.Load(asked))
	}
	s.follow()
	return nil
}

// Language is the one that is spoken, for text that a platform shows itself.
func (a *App) Language() *lang.Language { return a.ui.Language }

func (s *speech) follow() {
	if code, _ := lang.Match(s.app.choices.Language, s.system); !s.asked && code != s.app.ui.Language.Tag() {
		s.app.report(s.use(lang.Load(code)))
	}
}

// read takes up a translator's own catalogue, for this run.
func (s *speech) read(path string) error {
	data, err := s.app.platform.Store().Read(path)
	if err == nil {
		err = s.use(lang.Parse(data))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// use keeps the old language if the new one could not be read on the screen.
func (s *speech) use(l *lang.Language, err error) error {
	if l != nil {
		err = ui.Lacks(l.Name)
	}
	if err == nil {
		s.app.ui.Language = l
	}
	return err
}

func (s *speech) do(asked action.Request) (bool, error) {
	if choice, is := asked.(speak); is {
		code, _ := lang.Match(choice.code, s.system)
		err := s.use(lang.Load(code))
		if err == nil {
			s.app.choices.Language = choice.code
		}
		return true, err
	}
	if asked != action.Language {
		return false, nil
	}
	menu := &hud.Menu{Title: "Language", Text: "A language model made the translations.", Items: []hud.Answer{{Label: "As the system", Asks: speak{}}}}
	for _, each := range lang.BuiltIn() {
		name := each.Name
		if ui.Lacks(name) != nil {
			name = each.Code
		}
		menu.Items = append(menu.Items, hud.Answer{Label: lang.Verbatim(name), Asks: speak{code: each.Code}})
	}
	s.app.dialog = menu
	return true, nil
}
