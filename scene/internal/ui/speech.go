package ui

import (
	"slices"
	"strings"
)

// Passage is what a card says besides its controls, for a screen reader.
type Passage struct{ ID, Text string }

// passage is the labels of a card, or else some words that are not shown.
type passage struct {
	Passage
	from, to int
}

// Aside adds a passage that is only heard, for what the picture shows.
func (c *ControlSet) Aside(id, text string) {
	c.passages = append(c.passages, passage{Passage: Passage{id, text}})
}

// Passages returns those of the pass, in the player's language. A dialog silences what is under it.
func (c *ControlSet) Passages() (all []Passage) {
	for _, each := range c.passages {
		words := []string{c.own(each.Text)}
		for _, label := range c.labels[each.from:each.to] {
			if !slices.ContainsFunc(c.controls, func(control Control) bool { return control.Contains(label.At) }) {
				words = append(words, label.Text)
			}
		}
		all = append(all, Passage{each.ID, spaced(words)})
	}
	return all
}

// Describe names the control that was last laid out, if it shows no words.
func (c *ControlSet) Describe(name string) {
	if !c.disabled && c.focus().on {
		c.last().Name = c.own(name)
	}
}

// nameControls gives the others the words that they show.
func (c *ControlSet) nameControls() {
	labels := c.labels[c.firstLabel:]
	for i := range c.controls {
		if control := &c.controls[i]; control.Name == "" {
			var words []string
			for _, label := range labels {
				if control.Contains(label.At) {
					words = append(words, label.Text)
				}
			}
			control.Name = spaced(words)
		}
	}
}

func spaced(words []string) string {
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}
