package ui

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

// form is a panel with two numbers that refuse negative values.
type form struct {
	Context
	values [2]float64
}

var fields = [2]Point{{160, 22}, {160, 66}}

func (f *form) pass(input Input) {
	f.Begin(input, 800, 600, 1)
	f.Dock("", Room{Rect: Rect{W: 200, H: 600}}, func(p *Panel) {
		for i, label := range []string{"First", "Second"} {
			p.Number(Number{Label: label, Value: f.values[i], Max: 100, Decimals: 1}, func(value float64) error {
				if value < 0 {
					return errors.New("too low")
				}
				f.values[i] = value
				return nil
			})
		}
	})
	f.End()
}

func (f *form) click(at Point) {
	f.pass(Input{Pointer: at, Pressed: true, Down: true})
	f.pass(Input{Pointer: at})
}

func TestTyping(t *testing.T) {
	for _, c := range []struct {
		inputs []Input
		want   float64
		notice string
	}{
		{[]Input{{Text: "12,5"}, {Key: Enter}}, 12.5, ""},
		{[]Input{{Text: "12"}, {Key: Escape}}, 7.25, ""},
		{[]Input{{Key: Enter}}, 7.25, ""}, // not rounded to what the field shows
		{[]Input{{Text: "193"}, {Key: Left}, {Key: Backspace}, {Text: "2"}, {Key: Home}, {Key: Delete}, {Key: Enter}}, 23, ""},
		{[]Input{{Text: "9"}, {Key: SelectAll}, {Text: "4\n"}, {Key: Enter}}, 4, ""},
		{[]Input{{Text: "inf"}, {Key: Enter}}, 7.25, "not a finite number"},
		{[]Input{{Text: "-1"}, {Key: Enter}}, 7.25, "too low"},
	} {
		f := form{values: [2]float64{7.25}}
		f.click(fields[0])
		for _, input := range c.inputs {
			if f.pass(input); !f.HasKeys() {
				t.Errorf("%+v would reach the hotkeys", input)
			}
		}
		if f.pass(Input{}); f.values[0] != c.want || !strings.Contains(f.notice.text, c.notice) || f.HasKeys() {
			t.Errorf("%+v gives %g, %q; want %g, %q", c.inputs, f.values[0], f.notice.text, c.want, c.notice)
		}
	}
}

func TestClickingFromFieldToFieldKeepsBothEntries(t *testing.T) {
	for _, order := range [][2]int{{0, 1}, {1, 0}} {
		var f form
		for _, i := range order {
			f.click(fields[i])
			f.pass(Input{Text: []string{"3", "4"}[i]})
		}
		if f.pass(Input{Key: Enter}); f.values != [2]float64{3, 4} {
			t.Errorf("in the order %v: %v", order, f.values)
		}
	}
}

func TestAClickOnTheTrackMovesTheSlider(t *testing.T) {
	var f form
	if f.click(Point{100, 43}); f.values[0] != 50 {
		t.Errorf("the middle gives %g", f.values[0])
	}
}

func TestWrapKeepsEveryWordWithinTheWidth(t *testing.T) {
	var c Context
	c.Begin(Input{}, 800, 600, 1.5)
	const text = "Ein sehr langer Satz mit einem Donaudampfschifffahrtsgesellschaftskapitän darin"
	lines := c.Wrap(Body, text, 90)
	if slices.ContainsFunc(lines, func(line string) bool { return c.Measure(Body, line) > 90 }) ||
		strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(text, " ", "") {
		t.Errorf("%q", lines)
	}
}

func TestKeysGoThroughTheFields(t *testing.T) {
	var f form
	f.click(fields[0])
	for _, input := range []Input{{Text: "1"}, {Key: NextField}, {Text: "2"}, {Key: PreviousField}, {Text: "3"}, {Key: Enter}, {Key: Enter}, {Key: Up}, {}, {Key: NextField}, {Key: End}, {Text: "5"}, {Key: Enter}} {
		if f.pass(input); !f.HasKeys() {
			t.Errorf("%+v would reach the hotkeys", input)
		}
	}
	if f.values != [2]float64{4, 2.05} { // the second field showed 2.0
		t.Errorf("the values are %v", f.values)
	}
}

func TestTypingIsEnteredBeforeTheClickThatHidesItsField(t *testing.T) {
	var c Context
	name, hidden := "old", false
	pass := func(input Input) {
		c.Begin(input, 800, 600, 1)
		c.Dock("", Room{Rect: Rect{W: 200, H: 600}}, func(p *Panel) {
			if _, clicked := p.Choice(-1, "Hide"); clicked {
				hidden = true
			}
			if !hidden {
				p.Entry("Name", name, func(typed string) error { name = typed; return nil })
			}
		})
	}
	field, button := Point{100, 56}, Point{100, 24}
	for _, input := range []Input{{Pointer: field, Pressed: true}, {Text: "new"}, {Pointer: button, Pressed: true}, {Pointer: Point{500, 500}}} {
		pass(input)
	}
	if name != "new" || !hidden {
		t.Errorf("the name is %q, and hidden is %v", name, hidden)
	}
}

func TestAListScrollsByWheelAndBar(t *testing.T) {
	var c Context
	for _, step := range []struct {
		input        Input
		count, first int
	}{
		{Input{Pointer: Point{50, 30}, Wheel: 1}, 20, 0},
		{Input{Pointer: Point{50, 30}, Wheel: -3}, 20, 3},
		{Input{Pointer: Point{500, 30}, Wheel: -3}, 20, 3},
		{Input{Pointer: Point{185, 12 + 55}, Pressed: true, Down: true}, 20, 8}, // the bar's middle
		{Input{Pointer: Point{400, 900}, Down: true}, 20, 16},
		{Input{}, 21, 17},
		{Input{}, 5, 1},
	} {
		var rows []int
		c.Begin(step.input, 800, 600, 1)
		c.Dock("", Room{Rect: Rect{W: 200, H: 600}}, func(p *Panel) { p.List("list", step.count, 4, func(i int, _ Rect) { rows = append(rows, i) }) })
		if f := step.first; !slices.Equal(rows, []int{f, f + 1, f + 2, f + 3}) {
			t.Errorf("after %+v it shows %v, want four from %d", step.input, rows, f)
		}
	}
}

func TestAShortenedPathKeepsItsEnd(t *testing.T) {
	var c Context
	c.Begin(Input{}, 800, 600, 1)
	got := c.ShortenFront(Strong, "/a/very/long/way/down/to/the/größte/level.toml", 120)
	if width := c.Measure(Strong, got); width > 120 || width < 105 || !strings.HasSuffix(got, "/level.toml") || !strings.HasPrefix(got, "…") {
		t.Errorf("%q is %g wide", got, width)
	}
}

func TestTabScrollsAListToEveryRow(t *testing.T) {
	var c Context
	chosen := -1
	pass := func(key EditKey) {
		c.Begin(Input{Key: key}, 800, 600, 1)
		c.Dock("", Room{Rect: Rect{W: 200, H: 600}}, func(p *Panel) {
			p.List("rows", 9, 3, func(i int, row Rect) {
				if p.Button(row, strings.Repeat("i", i+1), false) {
					chosen = i
				}
			})
		})
		c.End()
	}
	pass(NoKey)
	for step, want := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 7, 6, 5, 4, 3, 2, 1, 0} {
		pass(map[bool]EditKey{true: NextField, false: PreviousField}[step < 9])
		if pass(Space); chosen != want {
			t.Fatalf("step %d presses row %d", step, chosen)
		}
	}
	pass(PreviousField)
	if _, found := c.Focused(); found {
		t.Error("the keyboard cannot leave the controls")
	}
}
