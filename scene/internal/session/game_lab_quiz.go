package session

import (
	"errors"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/quiz"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Guess predicts what is asked about a lab's next shot.
type Guess struct {
	action.Asking
	Value float64
}

// Sign starts homework under a name, with the tries that were made earlier.
type Sign struct {
	action.Asking
	Name  string
	Tries []code.Try
}

// Turn goes to a question's next try or, past the last question, to the end.
type Turn struct {
	action.Asking
	To int
}

// LeaveQuestions goes to the lab itself.
type LeaveQuestions struct{ action.Asking }

// Answered is a try at a question.
type Answered struct{}

func (Answered) event() {}

// Sitting is a pupil at a lab's questions.
type Sitting struct {
	Paper *quiz.Paper
	Quiz  *quiz.Quiz // nil until homework is signed
	At    int        // the question; their number at the end
	Seen  bool       // the set-up is that of the question's last try, and not of a new one

	touched bool // the pupil has aimed since the question came, or since its last try
}

// Sitting returns the questions that are being asked, or nil. Do not change it.
func (s *View) Sitting() *Sitting {
	if l, is := s.game.(*laboratory); is {
		return l.sitting
	}
	return nil
}

// Question returns the one in hand, or nil.
func (t *Sitting) Question() *file.Question {
	if t == nil || t.Quiz == nil || t.At == len(t.Quiz.Results) {
		return nil
	}
	return &t.Quiz.Questions()[t.At]
}

// Open reports whether the question in hand takes an answer now.
func (t *Sitting) Open() bool {
	q := t.Question()
	return q != nil && t.Quiz.Left(t.At) > 0 && (!t.Seen || q.Ask == file.AskHit)
}

// Onward is where to turn once a try has been seen: to the same question while it has tries left, and else to the next.
func (t *Sitting) Onward() Turn {
	if t.Quiz.Left(t.At) > 0 {
		return Turn{To: t.At}
	}
	return Turn{To: t.At + 1}
}

// sit starts a scene's questions, if it has any.
func (l *laboratory) sit(s *Session) {
	if l.sitting = nil; len(s.opened.Questions) == 0 {
		return
	}
	paper, err := quiz.NewPaper(s.opened)
	if s.report(err); err != nil {
		return
	}
	if l.sitting = (&Sitting{Paper: paper}); !s.opened.Lab.Homework {
		l.sign(s, Sign{})
	}
}

// sign goes to the first question that has tries left.
func (l *laboratory) sign(s *Session, as Sign) {
	answers, err := l.sitting.Paper.Begin(as.Name)
	if s.report(err); err != nil {
		return
	}
	for _, try := range as.Tries {
		s.report(answers.Answer(try))
	}
	first := 0
	for first < len(answers.Results) && answers.Left(first) == 0 {
		first++
	}
	l.sitting.Quiz = answers
	l.turn(s, first)
}

func (l *laboratory) turn(s *Session, to int) {
	t, homework := l.sitting, s.opened.Lab.Homework
	if homework && to != t.At {
		l.bench.Clear()
	}
	t.At, t.touched = min(max(to, 0), len(t.Quiz.Results)), false
	asked := t.Question()
	if asked == nil {
		if l.bench.Guess = (lab.Guess{}); !homework {
			l.leave(s)
		}
		return
	}
	setup, err := t.Quiz.Setup(t.At)
	if s.report(err); err != nil {
		setup = asked.Setup
	}
	t.Seen = len(t.Quiz.Results[t.At]) > 0 && (t.Quiz.Left(t.At) == 0 || asked.Ask == file.AskHit)
	l.bench.Guess = lab.Guess{Of: asked.Ask}
	posed := *s.opened
	setup.Apply(&posed)
	posed.Lab.Show = s.box.Sim.Settings().Lab.Show
	l.pose(s, sim.SettingsOf(&posed))
}

// pose starts the scene again with some settings, whatever the rules.
func (l *laboratory) pose(s *Session, settings sim.Settings) {
	l.step = idle
	s.report(s.box.Sim.Set(settings))
	s.Perform(action.Reset)
}

func (l *laboratory) leave(s *Session) {
	if l.sitting != nil {
		l.sitting, l.bench.Guess = nil, lab.Guess{}
		l.pose(s, s.initial)
	}
}

func (l *laboratory) doQuiz(s *Session, asked action.Request) bool {
	switch asked := asked.(type) {
	case Guess:
		return l.sitting != nil && !l.sitting.Open() // and so it is dropped
	case Sign:
		if l.sitting != nil {
			l.sign(s, asked)
		}
	case Turn:
		if l.sitting != nil && l.sitting.Quiz != nil {
			l.turn(s, asked.To)
		}
	case LeaveQuestions:
		l.leave(s)
	default:
		return false
	}
	return true
}

// allow leaves the pupil the instruments, and what a question leaves to them.
func (t *Sitting) allow(from, to sim.Settings) error {
	from.Lab.Show = to.Lab.Show
	if q := t.Question(); t.Open() && q.Ask == file.AskHit {
		if !q.LockAngle {
			from.Angle = to.Angle
		}
		if !q.LockSpeed {
			from.Speed = to.Speed
		}
	}
	if from != to {
		return errors.New("the question fixes that")
	}
	return nil
}

// mayFire keeps a key that is held down from spending tries.
func (t *Sitting) mayFire(guess lab.Guess) error {
	switch q := t.Question(); {
	case t.Quiz == nil:
		return errors.New("type your name first")
	case !t.Open():
		return errors.New("this question has no tries left")
	case q.Ask == file.AskHit && !t.touched:
		return errors.New("set your aim first")
	case q.Ask != file.AskHit && !guess.Made:
		return errors.New("predict first, and then fire")
	}
	return nil
}

// pull takes the trigger. A try starts from the scene's start, as it will when it is marked. Once one has been seen, the trigger goes on.
func (l *laboratory) pull(s *Session) (fires bool) {
	switch t := l.sitting; {
	case t == nil:
	case t.Quiz != nil && t.Question() == nil, t.Seen && l.bench.Flying():
		return false
	case t.Seen && !t.Open():
		l.turn(s, t.Onward().To)
		return false
	case l.mayFire() == nil:
		s.clock.paused = false
		s.Perform(action.Reset)
	}
	return true
}

func (l *laboratory) answer(s *Session, shot Fired) {
	t := l.sitting
	try := code.Try{Question: t.At, Value: l.bench.Guess.Value}
	if t.Question().Ask == file.AskHit {
		try = code.Try{Question: t.At, Angle: shot.Settings.Angle, Speed: shot.Settings.Speed}
	}
	err := t.Quiz.Answer(try)
	if s.report(err); err == nil {
		t.Seen, t.touched = true, false
		s.emit(Answered{})
	}
}
