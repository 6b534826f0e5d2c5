package code

import (
	"bytes"
	"encoding/binary"
	"os"
	"reflect"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

var sample = Code{
	BuiltIn: "playground", Settings: "title=\"<b>Mine</b> & yours\"\n",
	Game: &Game{Revision: 2, Settings: "world.gravity=9.81\n", Steps: 900, Digest: 0x0123456789abcdef, Moves: []Move{
		{Step: 0, Shot: Shot{Laid, [6]float64{0.25, 0.9, 14.5}}},
		{Step: 70, Settings: "world.drag=0.01\n"},
		{Step: 70, Settings: "shell.explode=true\n", Shot: Shot{FromPivot, [6]float64{-1, 8, -12}}},
		{Step: 600, Shot: Shot{Anywhere, [6]float64{1, 9, -10, 0, 2, -1.1}}},
	}},
}

func wordOf(t testing.TB, c Code) string {
	t.Helper()
	word, err := c.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return word
}

func requireSample(t *testing.T, text string) {
	t.Helper()
	if got, err := Decode(text); err != nil || !reflect.DeepEqual(got, sample) {
		t.Errorf("%q gave %+v, %v", text, got, err)
	}
}

func requireRefusal(t *testing.T, text, says string) {
	t.Helper()
	if _, err := Decode(text); err == nil || !regexp.MustCompile(says).MatchString(err.Error()) {
		t.Errorf("%.200q gave %v, want %s", text, err, says)
	}
}

func TestACodeOfVersion1KeepsOpening(t *testing.T) {
	stored, err := os.ReadFile("testdata/version1.txt")
	if err != nil {
		t.Fatal(err, wordOf(t, sample))
	}
	requireSample(t, string(stored))
	if got := checksum(dictionary); got != "9fe44525" {
		t.Errorf("the dictionary of version 1 has changed: %s", got)
	}
}

func TestAScoreOfVersion1KeepsOpening(t *testing.T) {
	want := sample
	want.Score = 12_340
	stored, err := os.ReadFile("testdata/score1.txt")
	if err != nil {
		t.Fatal(err, wordOf(t, want))
	}
	if got, err := Decode(string(stored)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("it gave %+v, %v", got, err)
	}
}

// withScore is the parts of a game, and one for a score.
func withScore(data string) []byte {
	game := appendText(append(appendText([]byte{builtInPart}, "trial"), gamePart), string(sample.Game.encode()))
	return appendText(append(game, scorePart), data)
}

func TestAScoreIsOneNumberAndHasAGame(t *testing.T) {
	for _, data := range []string{"\x00", "\x80", "\x01\x01", "\xff\xff\xff\xff\x7f"} {
		requireRefusal(t, seal(deflate(withScore(data))), "did not make it")
	}
	requireRefusal(t, wordOf(t, Code{BuiltIn: "trial", Score: 7}), "did not make it")
}

func TestACodeIsFoundInMail(t *testing.T) {
	word := wordOf(t, sample)
	if !regexp.MustCompile(`^[a-z][\w-]*[0-9a-f]$`).MatchString(word) {
		t.Errorf("%s is not one word that starts and ends plainly", word)
	}
	message := "Try cnd, or cnd1: <https://school.example/cannonade.html?log#" + word + ">and tell me-what you think."
	for _, joint := range []string{"\n", "\r\n", "\r\n> > ", "=\r\n", " \n  ", "\u00ad", "\u200b", "\u00a0", "\\\n"} {
		for width := 1; width < 80; width += 7 {
			requireSample(t, regexp.MustCompile(strings.Repeat(".", width)).ReplaceAllString(message, "${0}"+joint))
		}
	}
	requireSample(t, "\ufeff\""+word+"\".")
	requireSample(t, "https://filter.example/?url=https%3A%2F%2Fschool.example%2F%23"+word+"&data=7")
	requireSample(t, strings.ReplaceAll(word, "_", `\_`))
	if found, err := Find(message); found != word {
		t.Errorf("found %q, %v", found, err)
	}
}

func TestOnlyACodeOrALinkIsTakenForOne(t *testing.T) {
	for name, want := range map[string]bool{
		"cnd1-20-abc": true, "cnd1-": true, "cnd1-20-ab\ncd": true, "file:///a/cannonade.html#cnd1-20-abc": true,
		"cnd1-20-abc.toml": false, "./cnd1-20-abc": false, "cnd1-20/level": false, "my-cnd1-2": false, "castle": false, "": false,
	} {
		if Is(name) != want {
			t.Errorf("Is(%q) is %t", name, !want)
		}
	}
}

func TestEveryCutAndEveryWrongCharacterIsNamed(t *testing.T) {
	word := wordOf(t, sample)
	body := len(heading.FindString(word))
	for i := len("cnd1-"); i < len(word); i++ {
		if i >= body {
			requireRefusal(t, word[:i], "cut short")
		}
		other := string("07"[strings.Count(word[i:i+1], "0")])
		for _, damaged := range []string{word[:i], word[:i] + other + word[i+1:], word[:i] + word[i+1:], word[:i] + " and here is what I wrote after it" + strings.Repeat(" so", 99)} {
			requireRefusal(t, damaged, "damaged|cut")
		}
	}
	requireRefusal(t, "see you at noon", "no Cannonade code")
	requireRefusal(t, "cnd2"+word[4:], "version 2.*update")
}

func TestPartsOfLaterVersions(t *testing.T) {
	level := appendText([]byte{builtInPart}, "castle")
	if got, err := Decode(seal(deflate(appendText(append(level, 's'), "3 stars")))); err != nil || got != (Code{BuiltIn: "castle"}) {
		t.Errorf("with a part that may be skipped: %+v, %v", got, err)
	}
	requireRefusal(t, seal(deflate(appendText(append(level, 'D'), "a duel"))), "update Cannonade")
	requireRefusal(t, seal(deflate(append(level, level...))), "did not make it")
	requireRefusal(t, seal(deflate(nil)), "did not make it")
}

func TestWhatIsTooLargeIsRefusedUnread(t *testing.T) {
	bomb := seal(deflate(append(binary.AppendUvarint([]byte{scenePart}, MaxSize+1), make([]byte, MaxSize+1)...)))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	requireRefusal(t, bomb, "too large")
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 2<<20 {
		t.Errorf("refusing %d characters took %d bytes", len(bomb), after.TotalAlloc-before.TotalAlloc)
	}
	for _, long := range []Game{{Steps: MaxSteps + 1}, {Moves: make([]Move, MaxMoves+1)}} {
		if _, err := (Code{BuiltIn: "castle", Game: &long}).Encode(); err == nil {
			t.Error("a game past the limits got a code")
		}
		requireRefusal(t, seal(deflate(appendText([]byte{gamePart}, string(long.encode())))), "too long")
	}
}

// The input is tried as a text, and as the parts of a whole code, since no fuzzer gets past a checksum.
func FuzzDecode(f *testing.F) {
	f.Add([]byte(wordOf(f, sample)))
	f.Add(appendText(append(appendText([]byte{builtInPart}, "duel-7"), matchPart), string(sampleDuel.Match.encode())))
	f.Add(appendText(append(appendText([]byte{builtInPart}, "castle"), gamePart), string(sample.Game.encode())))
	f.Add(withScore("\xb4\x60"))
	f.Fuzz(func(t *testing.T, data []byte) {
		Is(string(data))
		for _, text := range []string{string(data), seal(data), seal(stored(data))} {
			if first, err := Decode(text); err == nil {
				if again, err := Decode(wordOf(t, first)); err != nil || !reflect.DeepEqual(again, first) {
					t.Errorf("%+v came back as %+v, %v", first, again, err)
				}
			}
		}
	})
}

// stored is a deflate stream of one block that is not compressed.
func stored(data []byte) []byte {
	size := uint16(len(data))
	return bytes.Join([][]byte{{1, byte(size), byte(size >> 8), ^byte(size), ^byte(size >> 8)}, data[:size]}, nil)
}
