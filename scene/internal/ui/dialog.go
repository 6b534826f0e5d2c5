package ui

import (
	"image/color"
	"time"
)

// Modal dims the screen and lays out a panel that takes all input until a pass
// leaves it out. Lay it out last. height is only used to centre it.
func (c *Context) Modal(width, height float64, fill func(*Panel)) {
	// The click that opened it must not also answer it.
	c.modal, c.disabled = true, !c.disabled
	c.Fill(c.Screen, 0, Fade(Night, 0.45))
	c.Panel(Point{(c.Screen.W - width) / 2, max(Margin, (c.Screen.H-height)/2)}, width, fill)
}

// Dialog asks a question, and reports which answer was chosen. Enter gives the
// first and Escape the last.
func (c *Context) Dialog(title, text string, answers ...string) (answer int, answered bool) {
	c.Modal(400, 140, func(p *Panel) {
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
}

// Notify shows a message for a few seconds.
func (c *Context) Notify(tone color.NRGBA, text string) {
	c.notice = notice{text: text, tone: tone}
}

// Notifying reports whether a message is shown.
func (c *Context) Notifying() bool { return c.notice.text != "" }

// NoticeExpired reports whether the picture shows a message whose time is up.
func (c *Context) NoticeExpired(now time.Time) bool {
	return !c.notice.until.IsZero() && now.After(c.notice.until)
}

// Notice lays out the current message, if any, centred at the top of area.
func (c *Context) Notice(area Rect) {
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
	width := min(c.Measure(Strong, c.notice.text)+2*Padding+2, area.W, 520)
	c.Panel(Point{area.X + (area.W-width)/2, area.Y}, width, func(p *Panel) {
		p.Paragraph(Strong, c.notice.tone, c.notice.text)
	})
}
