package file

import (
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestQuestionsAreReadAndWrittenWhole(t *testing.T) {
	s, err := Load("testdata/questions.toml")
	if err != nil {
		t.Fatal(err)
	}
	want := []Question{
		{Ask: AskTime, Tolerance: 0.02, Tries: 1, Setup: Setup{Speed: 12, Height: 20, TargetDistance: 10, Gravity: 10, Radius: 0.125, Mass: 5, DragCoefficient: 0.47}},
		{AskHit, "Over the hedge.", "It is all in the angle.", Setup{
			mgl64.DegToRad(30), 21, 2, 25, 1, 9.8, 0, 500, mgl64.Vec3{-2, 0, 0}, 0.0365, 0.145, 0.33, true, true,
		}, 0.25, 4, 15, false, true},
	}
	if l := s.Lab; !reflect.DeepEqual(s.Questions, want) || !l.HideAnswers || !l.Homework || l.Show != (Instruments{true, true, true, true, true, true, true}) {
		t.Errorf("got %+v in %+v", s.Questions, l)
	}
	s.Cannon.Speed = 7 // which the questions do not follow
	written, _ := s.Encode()
	if again, err := Parse("again", written); err != nil || !reflect.DeepEqual(again, s) || !strings.HasPrefix(string(written), "format = 3") {
		t.Errorf("%v, from\n%s", err, written)
	}
}

func TestAQuestionAtFaultIsNamed(t *testing.T) {
	const lab, asks = "[lab]\nheight = 1\n", "[[question]]\nask = 'hit'\n"
	for text, says := range map[string]string{
		asks:                                "only a lab asks",
		"[show]\ntape = true":               "only a lab has instruments",
		lab + "[[question]]\ntries = 2":     "ask: missing",
		lab + "[[question]]\nask = 'rnage'": `did you mean "range"`,
		lab + asks + "tries = 0":            "1 to 20",
		lab + asks + "tolerance = 0":        "tolerance",
		lab + asks + "air = true\nmass = 1e-3\nradius = 5":  "too light for its size",
		lab + asks + "lock_angle = true\nlock_speed = true": "nothing to set",
		lab + strings.Repeat(asks, MaxQuestions+1):          "the limit is 20",
	} {
		if _, err := Parse("bad", []byte("format = 3\n"+text)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q gave %v, want %s", text, err, says)
		}
	}
}
