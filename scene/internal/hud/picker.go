package hud

import (
	"fmt"
	"image"
	"strconv"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/lang"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	pickerRows    = 3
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
	Number      int // its place on its page; 0 for a fort-N
	Fort        bool
	Best        int             // the highest score
	Stars       int             // the most that the player has earned
	Picture     image.Rectangle // its part of the renderer's sheet; empty until it has been drawn
}

func (t *Tile) caption() string {
	if t.Number == 0 {
		return t.Title
	}
	return fmt.Sprintf("%d. %s", t.Number, t.Title)
}

// Picker is the dialog for choosing a challenge.
type Picker struct{ Forts bool }

// Page returns the tiles that it shows.
func (d Picker) Page(all []Tile) (tiles []*Tile) {
	for i := range all {
		if all[i].Fort == d.Forts {
			tiles = append(tiles, &all[i])
		}
	}
	return tiles
}

// layOut shows every tile at once, unless they would be too small.
func (d Picker) layOut(h *pass) {
	tiles := d.Page(h.Challenges)
	room := h.UI.Screen.Inset(ui.Margin + ui.Padding)
	columns := min(max(int((room.W+tileGap)/narrowestTile), 1), (len(tiles)+pickerRows-1)/pickerRows)
	rows := float64((len(tiles) + columns - 1) / columns)
	cell := (min(room.W, widestPicker) + tileGap) / float64(columns)
	if fitting := ((room.H-h.UI.ForFinger(pickerHeader))/rows-tileCaption-tileGap)*PictureAspect + tileGap; fitting >= narrowestTile {
		cell = min(cell, fitting)
	}
	if h.UI.Modal("picker", float64(columns)*cell-tileGap+2*ui.Padding, func(p *ui.Panel) {
		d.head(h, p, tiles)
		for i, place := range p.Cells(len(tiles), cell-tileGap-1, (cell-tileGap)/PictureAspect+tileCaption, tileGap) {
			tile(h, place, tiles[i])
		}
	}) {
		h.ask(action.Dismiss)
	}
}

func (d Picker) head(h *pass, p *ui.Panel, tiles []*Tile) {
	const tab = 80.0
	earned, most := 0, 0
	for _, each := range tiles {
		if each.Number > 0 {
			earned, most = earned+each.Stars, most+session.MostStars
		}
	}
	row, button := p.Row(pickerHeader).Cut(64)
	for i, page := range [...]tool{{"School", action.Challenges}, {"Forts", action.Forts}} {
		if p.Button(ui.Rect{X: row.X + tab*float64(i), Y: row.Y, W: tab - 4, H: row.H}, page.label, d.Forts == (page.action == action.Forts)) {
			h.ask(page.action)
		}
	}
	middle := row.Centre().Y
	star(p.Context, ui.Point{X: row.X + 2*tab + 12, Y: middle}, 8, ui.Accent)
	p.Text(ui.Point{X: row.X + 2*tab + 26, Y: middle}, ui.AlignLeft, ui.Strong, ui.Ink, fmt.Sprintf("%d of %d", earned, most))
	if p.Button(button, "Close", false) {
		h.ask(action.Dismiss)
	}
}

func tile(h *pass, r ui.Rect, each *Tile) {
	const radius = 7
	c := h.UI
	frame := ui.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H - tileCaption}
	if c.Fill(frame, radius, unearned); !each.Picture.Empty() {
		c.Picture(frame, radius, each.Picture)
	} else if each.Number == 0 {
		c.Fit(frame.Centre(), ui.AlignCentre, ui.Figure, ui.Accent, lang.Verbatim(each.Name), frame.W-12)
	}
	ink := ui.Ink
	if c.Hovered(r) || each.Name == h.Level.Name {
		ink = ui.Accent
		c.Outline(frame.Inset(-2), radius+2, 3, ink)
	}
	middle := r.Y + r.H - tileCaption/2
	c.Fit(ui.Point{X: r.X + 1, Y: middle}, ui.AlignLeft, ui.Strong, ink, each.caption(), r.W)
	pill := ui.Rect{X: frame.X + frame.W - 58, Y: frame.Y + 4, W: 54, H: 20}
	c.Fill(pill, pill.H/2, ui.Fade(ui.Night, 0.9))
	stars(c, pill.Centre(), 6.5, each.Stars)
	if each.Best > 0 {
		c.Tag(ui.Point{X: frame.X + 30, Y: frame.Bottom() - 14}, ui.Ink, strconv.Itoa(each.Best))
	}
	if c.Clicked(r) {
		h.ask(action.Open{Name: each.Name})
	}
}
