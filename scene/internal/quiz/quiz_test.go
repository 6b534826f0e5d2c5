package quiz

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func paperOf(name string, edits ...func(*file.Scene)) *Paper {
	scene := must(file.Load(name))
	for _, edit := range edits {
		edit(scene)
	}
	return must(NewPaper(scene))
}

// textbook answers a question in a vacuum, over level ground, by the formulas.
func textbook(asked file.Question, u file.Setup) code.Try {
	g, v, h := u.Gravity, u.Speed, u.Height
	vx, vy := v*math.Cos(u.Angle), v*math.Sin(u.Angle)
	fall := math.Sqrt(vy*vy + 2*g*h)
	x, y, time := u.TargetDistance, u.TargetHeight-h, (vy+fall)/g
	switch {
	case asked.Ask != file.AskHit:
		return code.Try{Value: map[file.Ask]float64{
			file.AskRange: vx * time, file.AskTime: time, file.AskApex: h + vy*vy/(2*g),
			file.AskLandingSpeed: math.Hypot(vx, fall), file.AskLandingAngle: math.Atan2(fall, vx) * 180 / math.Pi,
		}[asked.Ask]}
	case asked.LockSpeed:
		return code.Try{Angle: math.Atan((v*v + math.Sqrt(v*v*v*v-g*(g*x*x+2*y*v*v))) / (g * x))}
	case !asked.LockAngle:
		u.Angle = 1.1
	}
	return code.Try{Angle: u.Angle, Speed: x / math.Cos(u.Angle) * math.Sqrt(g/(2*(x*math.Tan(u.Angle)-y)))}
}

// sit gets each question wrong so many times, and then right if it still may.
func sit(p *Paper, name string, wrong ...int) *Quiz {
	q := must(p.Begin(name))
	for i, asked := range q.Questions() {
		for try := 0; q.Left(i) > 0; try++ {
			answer := textbook(asked, must(q.Setup(i)))
			if answer.Question = i; i < len(wrong) && try < wrong[i] {
				answer.Value, answer.Angle, answer.Speed = answer.Value+1.01*asked.Tolerance, 0.1, 1
			}
			if err := q.Answer(answer); err != nil {
				panic(err)
			}
		}
	}
	return q
}

func TestTheTextbookAnswersEveryShippedAssignmentForEveryName(t *testing.T) {
	for _, each := range lab.Assignments {
		p := paperOf(each.Scene)
		for n := range 25 {
			q := sit(p, fmt.Sprint("Pupil ", n))
			if len(q.Tries()) != len(q.Results) || q.Score() != len(q.Results) || p.Scene.Title != each.Title {
				t.Fatalf("%s: %s has %+v", each.Scene, q.Name, q.Results)
			}
			for i, tries := range q.Results {
				if miss := math.Abs(tries[0].Guess - tries[0].Truth); miss > 2e-3 {
					t.Errorf("%s: question %d is %g from the formula", each.Scene, i+1, miss)
				}
			}
		}
	}
}

func TestACopiedHandInFails(t *testing.T) {
	for _, each := range lab.Assignments {
		p, right := paperOf(each.Scene), 0
		source := sit(p, "Ada")
		for n := range 25 {
			copier := must(p.Begin(fmt.Sprint("Pupil ", n)))
			for _, try := range source.Tries() {
				_ = copier.Answer(try)
			}
			right += copier.Score()
		}
		if share := float64(right) / float64(25*len(source.Results)); share > 0.1 {
			t.Errorf("%s: %.0f%% of the copied answers are right", each.Scene, 100*share)
		}
	}
}

func TestANameGivesTheSameValuesHoweverItIsTyped(t *testing.T) {
	p := paperOf("homework-cliff")
	want := must(must(p.Begin("José O'Neil")).Setup(2))
	for _, name := range []string{"  jose  oneil", "JOSE\u0301 O’NEIL", "José\u00a0O-Neil", "Ｊosé O'Neil"} {
		if got := must(must(p.Begin(name)).Setup(2)); got != want {
			t.Errorf("%q has %+v, want %+v", name, got, want)
		}
	}
	if Key("李明") == Key("李华") || Key("मीरा") == Key("मेरा") {
		t.Error("two names are taken for one")
	}
	for _, name := range []string{"", " . ", "a\x1b[2J", "a\u202eb", strings.Repeat("a", 61)} {
		if _, err := p.Begin(name); err == nil {
			t.Errorf("%q is taken as a name", name)
		}
	}
}

func TestASecondTryCannotUseTheAnswerThatTheFirstShowed(t *testing.T) {
	p := paperOf("homework-cliff", func(s *file.Scene) { s.Questions[0].Vary = 0 })
	for n := range 10 {
		q := must(p.Begin(fmt.Sprint("Pupil ", n)))
		for seen := 0.0; q.Left(0) > 0; seen = q.Results[0][len(q.Results[0])-1].Truth {
			_ = q.Answer(code.Try{Value: seen})
		}
		if tries := q.Results[0]; q.Right(0) || len(tries) != 3 || tries[0].Setup != p.Scene.Questions[0].Setup || q.Answer(code.Try{}) == nil {
			t.Errorf("got %+v", tries)
		}
	}
}

func TestAQuestionWithNoAnswerIsNamed(t *testing.T) {
	for says, edit := range map[string]func(*file.Question){
		"question 1: no shot can hit":       func(q *file.Question) { q.Setup.Speed = 16 }, // which carries 26.1 of the 28 m
		"question 1: its shell never lands": func(q *file.Question) { q.Ask, q.Setup.Gravity = file.AskRange, 0 },
	} {
		scene := must(file.Load("homework-targets"))
		if edit(&scene.Questions[0]); !strings.HasPrefix(fmt.Sprint(Check(scene)), says) {
			t.Errorf("got %v, want %s", Check(scene), says)
		}
	}
}

func records(t *testing.T, marks Marks) [][]string {
	t.Helper()
	return must(csv.NewReader(bytes.NewReader(bytes.TrimPrefix(marks.CSV(), []byte("\ufeff")))).ReadAll())
}

func TestAClassIsMarkedAndTheBadHandInsAreNamed(t *testing.T) {
	p, pile, thread := paperOf("homework-ground"), Pile{}, ""
	want := map[string]string{}
	for n := range 30 {
		name := fmt.Sprintf("Pupil %02d", n)
		handIn := must(sit(p, name, n%4, 0, n%5, n%7).HandIn())
		want[name] = fmt.Sprint(4 - n%4/3 - min(n%5/3, 1) - min(n%7/3, 1))
		switch n % 3 {
		case 0: // as mail wraps and quotes it
			for line := range slices.Chunk([]byte(handIn), 11+n) {
				thread += "> " + string(line) + "\r\n"
			}
		case 1: // as Notepad once saved it
			saved := []byte{0xff, 0xfe}
			for _, unit := range utf16.Encode([]rune(handIn)) {
				saved = append(saved, byte(unit), byte(unit>>8))
			}
			pile.Add("file", saved)
		default: // in a reply to the assignment, and sent twice
			pile.Add("reply", []byte(must(code.Code{BuiltIn: "homework-ground"}.Encode())+"\n"+handIn+handIn))
		}
	}
	whole := must(sit(p, "Cut").HandIn())
	pile.Add("thread", []byte(whole[:200]+"\n"+thread))
	pile.Add("typo.txt", []byte(strings.Replace(whole, whole[90:94], "oops", 1)))
	pile.Add("other.txt", []byte(must(sit(paperOf("homework-cliff"), "Late").HandIn())))
	pile.Add("eased.txt", []byte(must(sit(paperOf("homework-ground", func(s *file.Scene) { s.Questions[0].Tolerance = 9 }), "Sly").HandIn())))
	pile.Add("photo.png", []byte("\x89PNG\r\n\x1a\n\x00\x00"))

	marks := pile.Mark(nil)
	for _, row := range records(t, marks)[1:] {
		if row[1] != want[row[0]] || row[len(row)-1] != "" {
			t.Errorf("got %q, want the score %s", row, want[row[0]])
		}
	}
	if len(marks.Pupils) != 30 || len(marks.Unmarked) != 5 {
		t.Fatalf("%d are marked, and these not: %v", len(marks.Pupils), marks.Unmarked)
	}
	for i, says := range []string{
		"thread (Cut): the code is cut short", "typo.txt (Cut): the code is damaged", "photo.png: there is no hand-in",
		"other.txt (Late): it is for another assignment, “From a height”", "eased.txt (Sly): it is for another version",
	} {
		if !strings.HasPrefix(marks.Unmarked[i].Error(), says) {
			t.Errorf("got %q, want %q", marks.Unmarked[i], says)
		}
	}
	if named := pile.Mark(paperOf("homework-cliff")); len(named.Pupils) != 1 {
		t.Errorf("%d are marked for the assignment that was named", len(named.Pupils))
	}
}

func TestAForgedHandInEarnsOnlyWhatItsShotsDo(t *testing.T) {
	p, pile := paperOf("homework-targets"), Pile{}
	setup := must(must(p.Begin("Sly")).Setup(0))
	atAnotherSpeed := textbook(file.Question{Ask: file.AskHit}, setup)
	tries := append(slices.Repeat([]code.Try{atAnotherSpeed}, 3), textbook(p.Scene.Questions[0], setup), code.Try{Question: 99}, code.Try{Question: 1, Speed: -5})
	pile.Add("a", []byte(must(code.Code{Scene: p.text, HandIn: &code.HandIn{Name: "Sly", Tries: tries}}.Encode())))
	if row := records(t, pile.Mark(nil))[1]; row[1] != "0" || row[4] != "3" || !strings.Contains(row[len(row)-1], "not counted") {
		t.Errorf("got %q", row)
	}
}

func TestTheLaterOfAPupilsHandInsIsKeptAndNamesakesAreBoth(t *testing.T) {
	p, pile := paperOf("homework-ground"), Pile{}
	early := must(p.Begin("ann lee"))
	_ = early.Answer(sit(p, "Ann Lee").Tries()[0])
	for _, q := range []*Quiz{early, sit(p, "Ann Lee"), early, sit(p, "Bo"), sit(p, "Bo", 1)} {
		pile.Add("a", []byte(must(q.HandIn())))
	}
	if got := pile.Mark(nil).Pupils; len(got) != 3 || got[0].Score() != 4 || got[0].Note != "" || got[1].Note == "" || got[2].Note == "" {
		t.Errorf("got %+v", got)
	}
}

func TestNamesStayTextInTheCSV(t *testing.T) {
	p := paperOf("homework-ground")
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+a": "'+a", "-a": "'-a", "@SUM(A1)": "'@SUM(A1)", "007": "'007", "TRUE": "'TRUE", "＝a": "'＝a",
		`Lee, "Ann"`: `Lee, "Ann"`, "a;=1+1": "a,=1+1", "李明": "李明",
	} {
		var pile Pile
		pile.Add("a", []byte(must(must(p.Begin(name)).HandIn())))
		if got := records(t, pile.Mark(nil)); got[1][0] != want || len(got[1]) != len(got[0]) {
			t.Errorf("%q became %q", name, got[1])
		}
	}
}

// The values that a name gives are part of the format, so these marks may never change.
func TestHandInsOfVersion1KeepTheirMarks(t *testing.T) {
	var pile Pile
	pile.Add("stored", must(os.ReadFile("testdata/version1.txt")))
	marks := pile.Mark(paperOf("../file/testdata/questions.toml"))
	got, want := records(t, marks), must(csv.NewReader(bytes.NewReader(must(os.ReadFile("testdata/version1.csv")))).ReadAll())
	if !slices.EqualFunc(got, want, func(a, b []string) bool { return slices.Equal(a[:len(a)-1], b[:len(b)-1]) }) || marks.Unmarked != nil { // a note may tell of the revision
		t.Errorf("got %q and %v", got, marks.Unmarked)
	}
}

func FuzzPile(f *testing.F) {
	p := paperOf("homework-targets")
	f.Add("Ann: "+must(sit(p, "Ann").HandIn()), "Ann", 0, 0.7, 20.0)
	f.Fuzz(func(t *testing.T, message, name string, question int, angle, speed float64) {
		var pile Pile
		pile.Add("text", []byte(message))
		forged := &code.HandIn{Name: name, Tries: []code.Try{{Question: question, Value: angle, Angle: angle, Speed: speed}}}
		pile.Add("forged", []byte(must(code.Code{Scene: p.text, HandIn: forged}.Encode())))
		if marks := pile.Mark(p); len(marks.Pupils)+len(marks.Unmarked) == 0 || bytes.Contains(marks.CSV(), []byte(",NaN")) || len(records(t, marks)) != len(marks.Pupils)+1 {
			t.Errorf("got %q", marks.CSV())
		}
	})
}
