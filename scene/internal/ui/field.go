package ui

import (
	"image/color"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const maxFieldLength = 240 // characters

// field is the text being typed. There is at most one.
type field struct {
	id       string
	box      Rect
	text     []rune
	caret    int
	selected bool // all of it, so that typing replaces it
	changed  bool
	unsigned bool // it takes a number that is not negative
	shown    bool // laid out in this pass; a field that disappears loses the focus
}

// Typing is the field that has the focus, for a platform that has a keyboard to bring up.
type Typing struct {
	ID       string // empty if there is none
	Name     string // in the player's language
	Box      Rect
	Text     string
	Unsigned bool // digits and a point will do
}

// Typing returns that field as the pass has left it.
func (c *Context) Typing() Typing {
	if f := &c.field; f.shown {
		name, _, _ := strings.Cut(f.id, "/")
		return Typing{f.id, c.own(name), f.box, string(f.text), f.unsigned}
	}
	return Typing{}
}

// TextField shows value in a box that can be typed into. It returns the new text
// once, on Enter, Tab or a click elsewhere; Escape keeps the old value.
func (c *Context) TextField(id string, r Rect, value string) (text string, entered bool) {
	return c.textField(id, r, value, Ink, c.final(c.shorten(Strong, value, r.W-12)))
}

// PathField is a TextField that shows the end of a value that is too long, where a file's name is.
func (c *Context) PathField(id string, r Rect, path string) (text string, entered bool) {
	return c.textField(id, r, path, Ink, c.ShortenFront(Strong, path, r.W-12))
}

// Entry adds a row for a line of text, which shows a prompt while it is empty. It offers what is typed to set.
// No field's value is translated.
func (p *Panel) Entry(prompt, value string, set func(string) error) {
	row := p.Row(RowHeight)
	ink, atRest := Ink, p.final(p.shorten(Strong, value, row.W-12))
	if value == "" {
		ink, atRest = Muted, prompt
	}
	if text, entered := p.textField(prompt, row, value, ink, atRest); entered {
		p.offer(prompt, strconv.Quote(value), func() error { return set(text) })
	}
}

// SearchField is a field that keeps the focus until Tab takes it, and whose text is always current. It reports Enter.
func (c *Context) SearchField(prompt string, r Rect, text *string) (entered bool) {
	if c.field.id != prompt && !c.focus().on {
		c.field, c.nextField = field{}, prompt
	}
	if typed, ended := c.TextField(prompt, r, *text); ended {
		*text = typed
	} else if c.field.id == prompt {
		*text = string(c.field.text)
	}
	if *text == "" {
		c.Text(Point{r.X + 11, r.Centre().Y}, AlignLeft, Body, Muted, prompt)
	}
	return c.Input.Key == Enter
}

func (c *Context) textField(id string, r Rect, value string, ink color.NRGBA, atRest string) (text string, entered bool) {
	f := &c.field
	clicked := c.Clicked(r)
	name, _, _ := strings.Cut(id, "/")
	c.last().field = id
	if c.Describe(name); f.id == "" && (c.nextField == id || clicked) {
		c.nextField = ""
		*f = field{id: id, text: []rune(value), caret: len([]rune(value)), selected: true}
	}
	if f.id != id {
		fill := well
		if c.Hovered(r) {
			fill = hovered
		}
		c.Fill(r, widgetRadius, fill)
		c.Fit(Point{r.X + 7, r.Centre().Y}, AlignLeft, Strong, ink, atRest, r.W-8)
		return "", false
	}
	f.shown, f.box = true, r
	f.edit(c.Input)
	c.paintField(r)
	clickedAway := c.waitingPress != nil
	tabbed := c.Input.Key == NextField || c.Input.Key == PreviousField
	if tabbed { // so that it does not end the next field too
		c.Input.Key = NoKey
	}
	if c.Input.Key == Enter || c.Input.Key == Escape || clickedAway || tabbed {
		text, entered = string(f.text), f.changed && c.Input.Key != Escape
		*f = field{}
	}
	return text, entered
}

func (f *field) edit(input Input) {
	replacing := input.Text != "" || input.Key == Backspace || input.Key == Delete
	f.changed = f.changed || replacing
	if replacing && f.selected {
		f.text, f.caret = f.text[:0], 0
	}
	if replacing || input.Key != NoKey {
		f.selected = input.Key == SelectAll
	}
	for _, char := range input.Text {
		if unicode.IsPrint(char) && len(f.text) < maxFieldLength {
			f.text = slices.Insert(f.text, f.caret, char)
			f.caret++
		}
	}
	switch input.Key {
	case Backspace:
		if f.caret > 0 {
			f.caret--
			f.text = slices.Delete(f.text, f.caret, f.caret+1)
		}
	case Delete:
		f.text = slices.Delete(f.text, f.caret, min(f.caret+1, len(f.text)))
	case Left:
		f.caret = max(f.caret-1, 0)
	case Right:
		f.caret = min(f.caret+1, len(f.text))
	case Home:
		f.caret = 0
	case End:
		f.caret = len(f.text)
	default:
	}
}

func (c *Context) paintField(r Rect) {
	f := &c.field
	c.Fill(r, widgetRadius, Night)
	c.Outline(r, widgetRadius, 1.5, Accent)
	room := r.W - 14
	first := 0 // scrolls, to keep the caret in the box
	for first < f.caret && c.width(Strong, string(f.text[first:f.caret])) > room {
		first++
	}
	visible := string(f.text[first:])
	visible = visible[:c.fitting(Strong, visible, room)]
	left, middle := r.X+7, r.Centre().Y
	if f.selected {
		c.Fill(Rect{left - 1, middle - 8, c.width(Strong, visible) + 2, 16}, 2, Fade(Cool, 0.5))
	} else {
		c.Fill(Rect{left + c.width(Strong, string(f.text[first:f.caret])), middle - 7, 1, 14}, 0, Accent)
	}
	c.paint(Point{left, middle}, AlignLeft, Strong, Ink, visible)
}
