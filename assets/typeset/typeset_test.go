package typeset_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/cannonade3d/cannonade/assets/typeset"
)

func setter(tb testing.TB) *typeset.Setter {
	tb.Helper()
	s, err := typeset.New(goregular.TTF)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func set(t *testing.T, s *typeset.Setter, text string) []typeset.Glyph {
	t.Helper()
	glyphs, err := s.Set(text)
	if err != nil {
		t.Fatalf("%s: %v (.ci/packages fonts installs what the tests need)", text, err)
	}
	return glyphs
}

func TestEachCharacterOfOtherScriptsHasItsOwnShape(t *testing.T) {
	s := setter(t)
	seen := map[*typeset.Outline]bool{set(t, s, "?")[0].Outline: true}
	for _, word := range []string{"目标", "ゲット", "표적", "Việt", "Әә"} {
		glyphs := set(t, s, word)
		if s.IsSimple(word) || len(glyphs) != len([]rune(word)) {
			t.Errorf("%s is simple: %v, and has %d glyphs", word, s.IsSimple(word), len(glyphs))
		}
		for _, g := range glyphs {
			if len(g.Outline.Contours) == 0 || seen[g.Outline] {
				t.Errorf("%s: the glyph at byte %d is empty or is another's", word, g.Source)
			}
			seen[g.Outline] = true
		}
	}
	if han := set(t, s, "目标"); han[1].X != 1 || han[1].Advance != 1 || han[1].Source != 3 {
		t.Errorf("a Chinese character is one em wide and three bytes long, but the second is %+v", han[1])
	}
	if !s.IsSimple("Café, Замок, 45° ± 2 m/s² …") {
		t.Error("the font's own scripts are not simple")
	}
}

func TestAnAccentApartTakesNoRoom(t *testing.T) {
	s := setter(t)
	width := func(text string) (sum float64) {
		for _, g := range set(t, s, text) {
			sum += g.Advance
		}
		return sum
	}
	if apart, together := set(t, s, "e\u0301"), set(t, s, "é"); apart[0].Outline != together[0].Outline || width("Vie\u0323\u0302t") != width("Việt") {
		t.Errorf("got %+v and %+v", apart, together)
	}
}

func TestArabicIsJoinedAndRunsFromTheRight(t *testing.T) {
	s := setter(t)
	glyphs := set(t, s, "aببب")
	var order []int
	for _, g := range glyphs {
		order = append(order, g.Source)
	}
	if !slices.Equal(order, []int{0, 5, 3, 1}) || glyphs[1].Outline == glyphs[2].Outline || glyphs[2].Outline == glyphs[3].Outline {
		t.Errorf("got %+v", glyphs)
	}
}

// The orders are those of the Unicode bidirectional algorithm, in which digits keep theirs.
func TestALineTakesTheDirectionOfItsFirstLetter(t *testing.T) {
	s := setter(t)
	for text, want := range map[string]string{"שלב 2 קשה": "השק 2 בלש", "12 שלב abc.": ".abc בלש 12", "go שלב 2": "go 2 בלש",
		"Hit שלב 12 קשה.": "Hit השק 12 בלש.", "שלב aβ目 ב": "ב aβ目 בלש"} {
		var shown []rune
		for _, g := range set(t, s, text) {
			shown = append(shown, []rune(text[g.Source:])[0])
		}
		if string(shown) != want {
			t.Errorf("from the left, %q has %q, want %q", text, shown, []rune(want))
		}
	}
}

func TestACharacterOfNoFontIsNamed(t *testing.T) {
	s := setter(t)
	glyphs, err := s.Set("a\U0010FFFD")
	if err == nil || !strings.Contains(err.Error(), "U+10FFFD") || glyphs[1].Outline != set(t, s, "?")[0].Outline {
		t.Errorf("got %+v, %v", glyphs, err)
	}
}

func FuzzSet(f *testing.F) {
	for _, seed := range []string{"", " ", "目标 a\u0301\u200d", "\u202eשלום 12 (ب)\n\u2028", "\xff\u0301", "\u0301👍🏽"} {
		f.Add(seed)
	}
	s := setter(f)
	f.Fuzz(func(t *testing.T, text string) {
		glyphs, _ := s.Set(text)
		for _, g := range glyphs {
			if g.Outline == nil || g.Source >= len(text) {
				t.Fatalf("got %+v", g)
			}
		}
	})
}
