package ui

import "image/color"

// The HUD's palette.
var (
	Ink    = color.NRGBA{0xf3, 0xf5, 0xfa, 0xff}
	Muted  = color.NRGBA{0x9f, 0xaa, 0xc2, 0xff}
	Night  = color.NRGBA{0x18, 0x1e, 0x30, 0xff}
	Accent = color.NRGBA{0xff, 0xc2, 0x4b, 0xff}
	Good   = color.NRGBA{0x2e, 0xd5, 0x8b, 0xff}
	Warn   = color.NRGBA{0xff, 0x9a, 0x2e, 0xff}
	Bad    = color.NRGBA{0xff, 0x5d, 0x6c, 0xff}
	Cool   = color.NRGBA{0x55, 0xb4, 0xff, 0xff}

	well    = Fade(Ink, 0.08)
	hovered = Fade(Ink, 0.17)
)

// Spacing shared by every panel.
const (
	Margin    = 12.0 // between a panel and the screen's edge
	Padding   = 12.0 // inside a panel
	RowHeight = 26.0

	gap          = 6.0
	panelRadius  = 12.0
	widgetRadius = 7.0
)

// Fade scales a colour's opacity.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * min(max(opacity, 0), 1))
	return c
}
