package ui

import (
	"strings"
	"testing"
	"unicode/utf8"
)

// inkOf paints text, and returns the places of its glyphs in the atlas that have ink.
func inkOf(c *Context, text string) map[[2]float32]bool {
	c.Begin(Input{}, 800, 600, 2)
	c.Text(Point{10, 10}, AlignLeft, Body, Ink, text)
	inked := map[[2]float32]bool{}
	for _, q := range c.Quads() {
		for i := range int(4 * q.Half[0] * q.Half[1]) {
			if width := int(2 * q.Half[0]); c.Atlas().Image.AlphaAt(int(q.Glyph[0])+i%width, int(q.Glyph[1])+i/width).A > 128 {
				inked[q.Glyph] = true
			}
		}
	}
	return inked
}

func TestOtherScriptsAreDrawnWithTheSystemsFonts(t *testing.T) {
	var c Context
	const text = "目标ゲット표적Әệ?"
	if got := len(inkOf(&c, text)); got != utf8.RuneCountInString(text) || c.missing != nil {
		t.Errorf("%d different glyphs, and the error %v", got, c.missing)
	}
	// Each is one em wide.
	if got := c.Wrap(Body, "一二三四五", 2.5*Body.size()); strings.Join(got, " ") != "一二 三四 五" {
		t.Errorf("wrapped as %q", got)
	}
	inkOf(&c, "\U0010FFFD")
	if c.Notice(Room{Rect: c.Screen}); !strings.Contains(c.notice.text, "no installed font has the character U+10FFFD") {
		t.Errorf("the notice is %q", c.notice.text)
	}
}

func TestTheAtlasGrowsToHoldThousandsOfCharacters(t *testing.T) {
	var c Context
	const lines, length = 25, 200
	for line := range rune(lines) {
		var text []rune
		for i := range rune(length) {
			text = append(text, '一'+line*length+i)
		}
		if got := len(inkOf(&c, string(text))); got != length {
			t.Fatalf("line %d shows %d of its characters", line, got)
		}
	}
	if side := c.Atlas().Image.Rect.Dx(); side == newAtlas(2).Image.Rect.Dx() {
		t.Errorf("the atlas is still %d pixels wide", side)
	}
}
