package hud

import (
	"fmt"
	"math"
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Each of these widgets is given the command for a new value, and asks for it.

func (b *builder) do(c edit.Command) { b.hud.ask(Edit{Command: c}) }

// asking turns a maker of commands into a widget's setter. The app reports a refusal.
func asking[V any](b *builder, set func(V) edit.Command) func(V) error {
	return func(value V) error {
		b.do(set(value))
		return nil
	}
}

func (b *builder) askingEach(set func(int, float64) edit.Command) func(int, float64) error {
	return func(i int, value float64) error {
		b.do(set(i, value))
		return nil
	}
}

// setter makes the commands that set one field of a T, from the command that changes a T.
func setter[T, V any](change func(func(*T)) edit.Command, field func(*T) *V) func(V) edit.Command {
	return func(value V) edit.Command { return change(func(t *T) { *field(t) = value }) }
}

// wholeSetter makes the commands that set a count.
func wholeSetter[T any](change func(func(*T)) edit.Command, set func(*T, int)) func(float64) edit.Command {
	return func(count float64) edit.Command {
		if count != math.Trunc(count) || math.Abs(count) > math.MaxInt32 {
			return refuse(errNotWhole)
		}
		return change(func(t *T) { set(t, int(count)) })
	}
}

// refuse is the command for a value that will not do.
func refuse(why error) edit.Command { return func(*edit.Editor) error { return why } }

func (b *builder) entry(prompt, value string, set func(string) edit.Command) {
	b.Entry(prompt, value, asking(b, set))
}

func (b *builder) quantity(label, unit string, value float64, set func(float64) edit.Command) {
	b.Quantity(label, unit, value, asking(b, set))
}

func (b *builder) numbers(label, hint, unit string, values []float64, set func(int, float64) edit.Command) {
	b.Numbers(label, hint, unit, values, b.askingEach(set))
}

// slider makes a whole drag one step to undo.
func (b *builder) slider(number ui.Number, set func(float64) edit.Command) {
	b.Number(number, asking(b, func(value float64) edit.Command { return edit.Slide(number.Label, set(value)) }))
}

func (b *builder) toggle(label, hotkey string, on bool, set func(bool) edit.Command) {
	if b.Switch(label, hotkey, &on) {
		b.do(set(on))
	}
}

// choose adds a row of buttons for values that have names.
func choose[T interface {
	comparable
	fmt.Stringer
}](b *builder, chosen T, set func(T) edit.Command, values ...T) {
	var labels []string
	for _, each := range values {
		labels = append(labels, capital(each.String()))
	}
	if i, clicked := b.Choice(slices.Index(values, chosen), labels...); clicked {
		b.do(set(values[i]))
	}
}

func (b *builder) actionRow(buttons ...tool) { b.hud.buttons(b.Panel, action.None, buttons...) }

// note adds a remark in small print.
func (b *builder) note(text string) { b.Paragraph(ui.Small, ui.Muted, text) }
