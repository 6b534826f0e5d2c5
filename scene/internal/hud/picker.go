package hud

import (
	"fmt"
	"image"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	pickerColumns = 6
	widestPicker  = 1200.0
	narrowestTile = 135.0 // with its gap
	tileGap       = 10.0
	tileCaption   = 24.0 // the strip under a picture
	pickerHeader  = 26.0

	// PictureAspect is the width of a challenge's picture over its height.
	PictureAspect = 1.5
)

// Tile is a built-in challenge, as the picker shows it.
type Tile struct {
	Name, Title string
	Stars       int             // the most that the player has earned
	Picture     image.Rectangle // its part of the renderer's sheet; empty until it has been drawn
}

// Picker is the dialog for choosing a challenge.
type Picker struct{}

// layOut shows every tile at once, unless they would be too small.
func (Picker) layOut(h *pass) {
	room := h.UI.Screen.Inset(ui.Margin + ui.Padding)
	columns := min(max(int((room.W+tileGap)/narrowestTile), 1), pickerColumns)
	rows := float64((len(h.Challenges) + columns - 1) / columns)
	cell := (min(room.W, widestPicker) + tileGap) / float64(columns)
	if fitting := ((room.H-h.UI.ForFinger(pickerHeader))/rows-tileCaption-tileGap)*PictureAspect + tileGap; fitting >= narrowestTile {
		cell = min(cell, fitting)
	}
	if h.UI.Modal("picker", float64(columns)*cell-tileGap+2*ui.Padding, func(p *ui.Panel) {
		pickerHead(h, p)
		for i, place := range p.Cells(len(h.Challenges), cell-tileGap-1, (cell-tileGap)/PictureAspect+tileCaption, tileGap) {
			tile(h, place, i)
		}
	}) {
		h.ask(action.Dismiss)
	}
}

func pickerHead(h *pass, p *ui.Panel) {
	earned := 0
	for _, each := range h.Challenges {
		earned += each.Stars
	}
	row, button := p.Row(pickerHeader).Cut(64)
	middle := row.Centre().Y
	p.Text(ui.Point{X: row.X, Y: middle}, ui.AlignLeft, ui.Title, ui.Ink, "Challenges")
	star(p.Context, ui.Point{X: row.X + 116, Y: middle}, 8, ui.Accent)
	p.Text(ui.Point{X: row.X + 130, Y: middle}, ui.AlignLeft, ui.Strong, ui.Ink, fmt.Sprintf("%d of %d", earned, session.MostStars*len(h.Challenges)))
	if p.Button(button, "Close", false) {
		h.ask(action.Dismiss)
	}
}

func tile(h *pass, r ui.Rect, index int) {
	const radius = 7
	c, each := h.UI, &h.Challenges[index]
	frame := ui.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H - tileCaption}
	if c.Fill(frame, radius, unearned); !each.Picture.Empty() {
		c.Picture(frame, radius, each.Picture)
	}
	ink := ui.Ink
	if c.Hovered(r) || index == h.challengeNumber() {
		ink = ui.Accent
		c.Outline(frame.Inset(-2), radius+2, 3, ink)
	}
	middle := r.Y + r.H - tileCaption/2
	c.Fit(ui.Point{X: r.X + 1, Y: middle}, ui.AlignLeft, ui.Strong, ink, fmt.Sprintf("%d. %s", index+1, each.Title), r.W)
	pill := ui.Rect{X: frame.X + frame.W - 58, Y: frame.Y + 4, W: 54, H: 20}
	c.Fill(pill, pill.H/2, ui.Fade(ui.Night, 0.9))
	stars(c, pill.Centre(), 6.5, each.Stars)
	if c.Clicked(r) {
		h.ask(action.Open{Name: each.Name})
	}
}
