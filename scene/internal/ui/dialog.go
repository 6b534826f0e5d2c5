package ui

import (
	"image/color"
	"time"
)

// Modal dims the screen and lays out a card, at most so wide, that takes all input until a pass leaves it out.
// Lay it out last. It reports Escape, or a click beside the card.
func (c *Context) Modal(id string, width float64, fill func(*Panel)) (dismissed bool) {
	// The click that opened it must not also answer it.
	c.modal, c.disabled, c.controls = true, !c.disabled, c.controls[:0]
	c.passages, c.firstLabel = c.passages[:0], len(c.labels)
	c.Fill(c.Screen, 0, Fade(Night, 0.45))
	room := Room{c.Screen.Inset(Margin), 0.5}
	room.W = min(room.W, width)
	room.X = (c.Screen.W - room.W) / 2
	card := c.Dock(id, room, fill)
	return c.Input.Key == Escape || c.Input.Pressed && c.Hovered(c.Screen) && !card.Contains(c.Input.Pointer)
}

// Dialog asks a question, and reports which answer was chosen. Enter gives the
// first and Escape the last.
func (c *Context) Dialog(title, text string, answers ...string) (answer int, answered bool) {
	c.Modal("question", 400, func(p *Panel) {
		p.Paragraph(Title, Ink, title)
		p.Paragraph(Body, Muted, text)
		answer, answered = p.Choice(0, answers...)
	})
	switch {
	case c.disabled:
	case c.Input.Key == Enter:
		return 0, true
	case c.Input.Key == Escape:
		return len(answers) - 1, true
	}
	return answer, answered
}

const noticeTime = 5 * time.Second

type notice struct {
	text  string
	tone  color.NRGBA
	until time.Time // zero until it is first shown
	card  Rect      // where it last was
}

// Notify shows a message for a few seconds.
func (c *Context) Notify(tone color.NRGBA, text string) {
	c.notice = notice{text: text, tone: tone, card: c.notice.card}
}

// Notifying reports whether a message is shown.
func (c *Context) Notifying() bool { return c.notice.text != "" }

// NoticeExpired reports whether the picture shows a message whose time is up.
func (c *Context) NoticeExpired(now time.Time) bool {
	return !c.notice.until.IsZero() && now.After(c.notice.until)
}

// Notice lays out the current message, if any, centred at the top of a room. It comes unasked, so clicks go through it.
func (c *Context) Notice(room Room) {
	if c.missing != nil {
		c.Notify(Warn, "Some text shows as ?, since "+c.missing.Error()+".")
		c.missing = nil
	}
	if c.NoticeExpired(c.Input.Now) {
		c.notice = notice{}
	}
	if c.notice.text == "" {
		return
	}
	if c.notice.until.IsZero() {
		c.notice.until = c.Input.Now.Add(noticeTime)
	}
	width := min(c.Measure(Strong, c.notice.text)+2*Padding+2, room.W)
	room.X, room.W = room.X+(room.W-width)/2, width
	covered := c.covered
	c.notice.card = c.Dock("notice", room, func(p *Panel) {
		p.Paragraph(Strong, c.notice.tone, c.notice.text)
	})
	c.covered = covered
}
