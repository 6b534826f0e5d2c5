package lang_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/scene/internal/lang"
)

const heading = "[language]\ncode = 'de'\nname = 'Deutsch'\ndecimal = ','\n"

const sample = heading + `
[punctuation]
"; " = " – "
[phrases]
"Speed" = "Tempo"
"Later" = ""
"wall" = "Mauer"
"box" = "Quader"
"size" = "Größe"
"the {1}" = "„{1}“"
"“{1}”" = "„{1}“"
"Saved {1}" = "{=1} gespeichert"
"{1} stays {2}" = "{1} bleibt {2}"
"{#1} new" = "{1} neue"
"{1} at {2}" = "{1} mit {2}"
"{#1} shots" = "{1} Schüsse"
"1 shot" = "1 Schuss"
"Won in {1}" = "Mit {1} gewonnen"
"The shell meets {1} first" = "Zuerst trifft das Geschoss {1}"
"Press {1}" = "Drücke {=1}"
"it must be more than {#1}" = "es muss über {1} liegen"
"the choices are {1}" = "möglich sind {=1}"
"no collider is called {1}" = "kein Körper heißt {1}"
`

func parse(t testing.TB, source string) *lang.Language {
	t.Helper()
	l, err := lang.Parse([]byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestFinishedTextIsTranslatedPartByPart(t *testing.T) {
	l := parse(t, sample)
	for english, want := range map[string]string{
		"Speed": "Tempo", "Later": "Later", "": "", "Wall": "Mauer", "Speed  F": "Tempo  F", "3. Speed": "3. Tempo",
		"Won in 1 shot": "Mit 1 Schuss gewonnen", "Won in 12 shots": "Mit 12 Schüsse gewonnen",
		"52.5° at 15.0 m/s": "52,5° mit 15,0 m/s", "12 new": "12 neue", "brand new": "brand new",

		"The shell meets the wall first. Press A.":          "Zuerst trifft das Geschoss „Mauer“. Drücke A.",
		"The shell meets “St. Mary at the big wall” first.": "Zuerst trifft das Geschoss „St. Mary at the big wall“.",
		"Speed stays 24.1: it must be more than 0.5.":       "Tempo bleibt 24,1: es muss über 0,5 liegen.",
		"Saved wall 1.5.toml. Nobody has translated this":   "wall 1.5.toml gespeichert. Nobody has translated this",

		// What a file must spell in English stays so.
		"a.toml:7: collider 2: size: it must be more than 0": "a.toml:7: collider 2: size: es muss über 0 liegen",
		`no collider is called "wall"; the choices are box`:  `kein Körper heißt "wall" – möglich sind box`,

		`"Speed" it must be more than 2`: `"Speed" es muss über 2 liegen`,

		// A player's own words.
		"Look at the tower, and aim at the top of it":  "Look at the tower, and aim at the top of it",
		"Won in " + lang.Verbatim("1 shot. Speed 1.5"): "Mit 1 shot. Speed 1.5 gewonnen",
		lang.Verbatim("Speed"):                         "Speed",

		"-0.25, 1.5, 3 and v1.2, 10.0.0.1": "-0,25; 1,5; 3 and v1.2; 10.0.0.1",
		"1.5e-07 m, 9.81 m/s²":             "1,5e-07 m, 9,81 m/s²",
	} {
		if got := lang.Plain(l.Text(english)); got != want {
			t.Errorf("%q is %q, want %q", english, got, want)
		}
	}
	if left := l.Untranslated(); !slices.Contains(left, "Nobody has translated this") || slices.Contains(left, "Speed") {
		t.Errorf("what is left in English is %q", left)
	}
}

func TestNumbersAreTypedWithEitherMark(t *testing.T) {
	german := parse(t, heading)
	for typed, want := range map[string]float64{"1,045": 1.045, "9,81": 9.81, "9.81": 9.81, "0.125": 0.125, "1.234,5": 1234.5, "12,247 m": 12.247, "1 500": 1500} {
		if got, err := german.Number(typed, "m"); got != want || err != nil {
			t.Errorf("%q is %v, %v", typed, got, err)
		}
	}
	if _, err := german.Number("1.045", "m"); err == nil || !strings.Contains(err.Error(), "1.045 or 1045") {
		t.Errorf("1.045 gives %v", err)
	}
	var english *lang.Language
	if got, err := english.Number("1.045", "m"); got != 1.045 || err != nil {
		t.Errorf("in English, 1.045 is %v, %v", got, err)
	}
}

func TestLocalesAreMatchedAsSystemsWriteThem(t *testing.T) {
	for locales, want := range map[string]string{
		"es": "es", "es-419": "es", "fr_CA.UTF-8": "fr", "de_DE@euro": "de", "zh-Hans-CN": "zh", "DE": "de",
		"ca es en": "es", "en-GB fr": "en", "C": "en", "pt-BR": "en", "": "en",
	} {
		if got, _ := lang.Match(strings.Split(locales, " ")...); got != want {
			t.Errorf("%q gives %s, want %s", locales, got, want)
		}
	}
	if _, err := lang.Load("klingon"); err == nil || !strings.Contains(err.Error(), "en, de, es, fr, zh") {
		t.Errorf("an unknown language gives %v", err)
	}
}

func TestAFaultyCatalogueNamesItsFault(t *testing.T) {
	for source, want := range map[string]string{
		heading + "[phrases]\n'Saved {1}' = 'Gespeichert'": `"Saved {1}" must have the same holes`,
		heading + "[phrases]\n'Fire' = 'Feuer {2}'":        `"Fire" must have the same holes`,
		heading + "[phrases]\n'Fire' = Feuer":              "line 6",
		"[language]\ncode = 'de'":                          "needs a code, a name",
	} {
		if _, err := lang.Parse([]byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", source, err)
		}
	}
	if l := parse(t, "\ufeff"+strings.ReplaceAll(sample, "\n", "\r\n")); l.Text("Speed") != "Tempo" {
		t.Error("a catalogue as Notepad saves it is not read")
	}
}

func FuzzText(f *testing.F) {
	f.Add("Speed stays 1.5: the “wall” at the \"box\", the the the at at at, , ,; . ")
	f.Add(strings.Repeat("the wall at ", 150))
	l, empty := parse(f, sample), parse(f, strings.Replace(heading, ",", ".", 1))
	f.Fuzz(func(t *testing.T, english string) {
		if l.Text(english); empty.Text(english) != english {
			t.Errorf("an empty catalogue makes %q of %q", empty.Text(english), english)
		}
	})
}

// A readout has new figures in every frame.
func BenchmarkNewText(b *testing.B) {
	l, err := lang.Load("es")
	if err != nil {
		b.Fatal(err)
	}
	for i := 0; b.Loop(); i++ {
		l.Text(fmt.Sprintf("Lands %d.5 m short of the target. Drag back to set the angle and the speed.", i))
		l.Text(fmt.Sprintf("apex %d.5 m", i))
		l.Text(fmt.Sprintf("%d.5 m/s", i))
	}
}

func BenchmarkWorstText(b *testing.B) {
	l, err := lang.Load("es")
	if err != nil {
		b.Fatal(err)
	}
	for i := 0; b.Loop(); i++ {
		l.Text(strings.Repeat("the wall at 2 m/s, a: with by; ", 60) + fmt.Sprint(i))
	}
}
