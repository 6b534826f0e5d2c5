// Package quiz asks a lab's questions of one pupil, and marks the hand-ins of a class.
// Both judge an answer the same way: by firing its shot in a sandbox of their own.
package quiz

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
)

const longestName = 60 // characters

var errClosed = errors.New("this question has no tries left")

// Quiz is one pupil's answers.
type Quiz struct {
	Name    string
	Results [][]Result // for each question, a try after another

	paper *Paper
	tries []code.Try
}

// Result is a try, and what came of it.
type Result struct {
	Setup file.Setup // as it was fired
	Guess float64
	Truth float64 // what was asked for or, for a hit, the metres by which it missed
	Right bool
}

// Begin starts a pupil on the questions. A lesson needs no name.
func (p *Paper) Begin(name string) (*Quiz, error) {
	name = strings.Join(strings.Fields(norm.NFC.String(name)), " ")
	switch {
	case p.Scene.Lab.Homework && Key(name) == "":
		return nil, errors.New("type your name first")
	case utf8.RuneCountInString(name) > longestName || strings.ContainsFunc(name, isHidden):
		return nil, fmt.Errorf("a name is at most %d plain characters", longestName)
	}
	return &Quiz{Name: name, Results: make([][]Result, len(p.Scene.Questions)), paper: p}, nil
}

// isHidden is true of what could steer a terminal, or turn the text around it round.
func isHidden(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == utf8.RuneError
}

// Key is a name without its case, accents, spaces and punctuation: what tells one pupil from another.
func Key(name string) string {
	return strings.Map(func(r rune) rune {
		if accent := r >= 0x300 && r < 0x370; accent || !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))
}

// Questions lists them.
func (q *Quiz) Questions() []file.Question { return q.paper.Scene.Questions }

// Right reports whether a question has been answered rightly.
func (q *Quiz) Right(question int) bool {
	return slices.ContainsFunc(q.Results[question], func(r Result) bool { return r.Right })
}

// Left counts the tries that a question still takes.
func (q *Quiz) Left(question int) int {
	if q.Right(question) {
		return 0
	}
	return q.Questions()[question].Tries - len(q.Results[question])
}

// Score counts the questions that are right.
func (q *Quiz) Score() (right int) {
	for i := range q.Results {
		if q.Right(i) {
			right++
		}
	}
	return right
}

// Setup returns the values of a question's next try. Those that the pupil is to set are at their starting values.
func (q *Quiz) Setup(question int) (file.Setup, error) {
	earlier := q.Results[question]
	if len(earlier) > 0 && (q.Left(question) == 0 || q.Questions()[question].Ask == file.AskHit) {
		return earlier[len(earlier)-1].Setup, nil
	}
	return q.paper.deal(question, Key(q.Name), earlier)
}

// Answer fires a try. Whatever the try says, a locked setting is the question's own.
func (q *Quiz) Answer(try code.Try) error {
	if try.Question >= len(q.Results) || q.Left(try.Question) == 0 {
		return errClosed
	}
	asked := q.Questions()[try.Question]
	setup, err := q.Setup(try.Question)
	if err != nil {
		return err
	}
	setup = aimed(asked, setup, try.Angle, try.Speed)
	shot, err := q.paper.fire(setup, cannon.Fixed, cannon.High)
	if err != nil {
		return err
	}
	if asked.Ask == file.AskHit {
		try.Value = 0
	}
	const rounding = 1e-9
	truth := lab.Measures[asked.Ask].Of(shot)
	result := Result{setup, try.Value, truth, math.Abs(try.Value-truth) <= asked.Tolerance+rounding}
	q.Results[try.Question], q.tries = append(q.Results[try.Question], result), append(q.tries, try)
	return nil
}

// aimed gives a set-up whichever of an angle and a speed the question leaves to the pupil.
func aimed(asked file.Question, setup file.Setup, angle, speed float64) file.Setup {
	if asked.Ask == file.AskHit && !asked.LockAngle {
		setup.Angle = angle
	}
	if asked.Ask == file.AskHit && !asked.LockSpeed {
		setup.Speed = speed
	}
	return setup
}

// Tries lists them in the order in which they were made.
func (q *Quiz) Tries() []code.Try { return q.tries }

// HandIn returns the text to hand in: the name, and a code with the tries and the whole assignment.
func (q *Quiz) HandIn() (string, error) {
	word, err := code.Code{Scene: q.paper.text, HandIn: &code.HandIn{Name: q.Name, Revision: physics.Revision, Tries: q.tries}}.Encode()
	return q.Name + ": " + word + "\n", err
}
