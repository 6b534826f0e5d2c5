package app

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cannonade3d/cannonade/assets/text"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/quiz"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/store"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// pupil keeps the tries at homework as a hand-in among Cannonade's own files, so that a reload neither loses them nor gives them back.
type pupil struct{ app *App }

func (p pupil) path(name string) (string, error) {
	key := sha256.Sum256([]byte(quiz.Key(name)))
	return p.app.platform.Store().Own(fmt.Sprintf("homework/%s-%x.txt", p.app.session.Sitting().Paper.ID, key[:6]))
}

// earlier returns the tries that are kept under a name. A damaged file is set aside.
func (p pupil) earlier(name string) ([]code.Try, error) {
	files := p.app.platform.Store()
	path, err := p.path(name)
	if err != nil {
		return nil, nil //nolint:nilerr // there is nowhere that any could be, as keep will say
	}
	data, err := files.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	kept, damage := code.Decode(string(data))
	if err == nil && (damage != nil || kept.HandIn == nil) {
		_, err = store.SetAside(files, path)
		err = cmp.Or(err, errors.New("the file is damaged"))
	}
	if err != nil {
		return nil, fmt.Errorf("your earlier answers cannot be read: %w", err)
	}
	return kept.HandIn.Tries, nil
}

func (p pupil) keep() error {
	answers := p.app.session.Sitting().Quiz
	path, err := p.path(answers.Name)
	handIn, _ := answers.HandIn() // one that is too large says so when it is handed in
	if err == nil {
		err = p.app.platform.Store().Write(path, []byte(handIn))
	}
	if err != nil {
		return fmt.Errorf("your answers are not kept, so hand them in before you leave: %w", err)
	}
	return nil
}

// do takes the requests of a pupil at homework.
func (p pupil) do(asked action.Request) (known bool, err error) {
	a := p.app
	sitting := a.session.Sitting()
	if sitting == nil || !sitting.Paper.Scene.Lab.Homework {
		return false, nil
	}
	if sign, is := asked.(session.Sign); is {
		sign.Tries, err = p.earlier(sign.Name)
		_, _ = a.session.Do(sign) // it reports by an event
		return true, err
	}
	switch handIn, handsIn := asked.(hud.HandIn); {
	case sitting.Quiz == nil:
	case handsIn || asked == action.Share:
		p.catchUp()
		return true, p.handIn(handIn.AsFile)
	case asked == action.Fire:
		return p.catchUp(), nil
	}
	return false, nil
}

// catchUp takes the tries that another window has made since, and reports whether there were any.
func (p pupil) catchUp() bool {
	answers := p.app.session.Sitting().Quiz
	kept, err := p.earlier(answers.Name)
	if p.app.report(err); len(kept) <= len(answers.Tries()) {
		return false
	}
	_, _ = p.app.session.Do(session.Sign{Name: answers.Name, Tries: kept}) // likewise
	p.app.ui.Notify(ui.Warn, "Your answers from another window have been added.")
	return true
}

func (p pupil) handIn(asFile bool) error {
	a, answers := p.app, p.app.session.Sitting().Quiz
	handIn, err := answers.HandIn()
	switch {
	case err != nil:
		return err
	case asFile:
		return a.export(action.Export{Name: fileName(answers.Name + " " + a.session.World().Scene().Title), Extension: ".txt", Data: []byte(handIn)})
	}
	a.platform.SetClipboard(handIn)
	a.ui.Notify(ui.Good, "Your hand-in is on the clipboard. Paste it into a message to your teacher.")
	return nil
}

// marker takes hand-ins, wherever the teacher is, and shows their marks.
type marker struct {
	app    *App
	pile   quiz.Pile
	pastes int
	marks  hud.Marks
}

func (m *marker) do(asked action.Request) (bool, error) {
	a := m.app
	open := a.dialog == &m.marks
	switch asked := asked.(type) {
	case hud.ShowMarks:
	case hud.ClearMarks:
		*m = marker{app: a}
	case pasted:
		if !open && !quiz.HoldsHandIn(asked.text) {
			return false, nil
		}
		m.pastes++
		m.pile.Add(fmt.Sprintf("paste %d", m.pastes), []byte(asked.text))
	case dropped:
		if !m.drop(asked.files, open) {
			return false, nil
		}
	default:
		return false, nil
	}
	// The open scene is the assignment, unless nobody has handed that in.
	assignment, err := quiz.NewPaper(a.files.document.Scene())
	if err != nil || m.pile.Count(assignment) == 0 {
		assignment = nil
	}
	_, browses := a.platform.(Browser)
	m.marks, a.dialog = hud.Marks{Marks: m.pile.Mark(assignment), Browses: browses}, &m.marks
	return true, nil
}

// drop takes files and folders, if they are surely meant as hand-ins or one of them is one, whole or not.
func (m *marker) drop(names []string, surely bool) (taken bool) {
	files, paths := m.app.platform.Store(), []string{}
	for _, name := range names {
		within, _ := files.List(name) // a file has none
		if kind, err := files.Type(name); err != nil || !kind.IsDir() {
			paths, within = append(paths, name), nil
		}
		for _, each := range within {
			if quiz.MayBeHandIn(each) {
				paths = append(paths, filepath.Join(name, each))
			}
		}
	}
	read := func(path string) ([]byte, error) {
		if kind, err := files.Type(path); err == nil && !kind.IsRegular() {
			return nil, errors.New("it is not an ordinary file")
		}
		return files.Read(path)
	}
	isText := func(path string) bool {
		return slices.Contains([]string{".txt", ".eml"}, strings.ToLower(filepath.Ext(path)))
	}
	if !surely && !slices.ContainsFunc(paths, func(path string) bool {
		if !isText(path) { // a large model is not read twice
			return false
		}
		data, _ := read(path)
		message, _ := text.Decode(data)
		_, damage := code.Decode(message)
		return damage != nil && code.Split(message) != nil || quiz.HoldsHandIn(message)
	}) {
		return false
	}
	for _, path := range paths {
		if data, err := read(path); err != nil {
			m.pile.Refuse(filepath.Base(path), err)
		} else {
			m.pile.Add(filepath.Base(path), data)
		}
	}
	return true
}
