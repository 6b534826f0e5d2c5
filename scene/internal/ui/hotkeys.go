package ui

import "strings"

// Hotkeys shows some keys after the label of the Number that is added next.
func (p *Panel) Hotkeys(label string, keys ...string) {
	if p.Input.Touch {
		return
	}
	at := Point{p.bounds.X + Padding + p.Measure(Body, label) + 10, p.bounds.Y + p.bounds.H + 11}
	p.Text(at, AlignLeft, Small, Muted, strings.Join(keys, "  "))
}
