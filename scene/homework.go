package scene

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/quiz"
)

// CheckQuestions says why one of a lab's questions has no answer, if so.
func (s *Scene) CheckQuestions() error { return quiz.Check(s.file()) }

// MarkHomework marks pupils' hand-ins by firing their shots again. Each name is a text file with any number of hand-ins in it,
// a folder of such files, or a hand-in itself. If one is a .toml file or a built-in scene, the hand-ins must be for that
// assignment; otherwise for the one that most of them are for.
//
// It returns CSV with a row for each pupil, or nil if there is none, and an error for all that was left out.
func MarkHomework(names ...string) (csv []byte, unmarked []error) {
	var pile quiz.Pile
	var assignment *quiz.Paper
	for _, name := range names {
		switch {
		case file.IsBuiltIn(name) || strings.EqualFold(filepath.Ext(name), ".toml"):
			s, err := file.Load(name)
			if err != nil {
				return nil, []error{err}
			}
			if assignment, err = quiz.NewPaper(s); err != nil {
				return nil, []error{fmt.Errorf("%s: %w", name, err)}
			}
		case code.Split(name) != nil:
			pile.Add("a code", []byte(name))
		default:
			addHandIns(&pile, name)
		}
	}
	marks := pile.Mark(assignment)
	if len(marks.Pupils) > 0 {
		csv = marks.CSV()
	}
	return csv, marks.Unmarked
}

// addHandIns takes a file, or those under a folder.
func addHandIns(pile *quiz.Pile, path string) {
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		name := entry.Name()
		if quiz.MayBeHandIn(name) && (entry.IsDir() || entry.Type().IsRegular()) {
			addHandIns(pile, filepath.Join(path, name))
		}
	}
	if err == nil {
		return
	}
	data, err := file.ReadLimited(path)
	if failure, is := errors.AsType[*fs.PathError](err); is {
		err = failure.Err
	}
	if err != nil {
		pile.Refuse(path, err)
	} else {
		pile.Add(path, data)
	}
}
