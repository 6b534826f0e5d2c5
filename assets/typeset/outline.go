package typeset

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// Outline is a glyph's shape: closed polygons, to be filled by the non-zero winding rule. A space has none.
type Outline struct{ Contours [][]mgl64.Vec2 }

type glyphID struct {
	face *font.Face
	id   font.GID
}

func (s *Setter) outline(face *font.Face, id font.GID) *Outline {
	if known := s.outlines[glyphID{face, id}]; known != nil {
		return known
	}
	const pieces = 6 // to a curve, which is enough for the sizes of labels
	data, _ := face.GlyphDataOutline(id)
	var contours [][]mgl64.Vec2
	var pen mgl64.Vec2
	for _, segment := range data.Segments {
		controls := []mgl64.Vec2{pen}
		for _, p := range segment.ArgsSlice() {
			pen = mgl64.Vec2{float64(p.X), float64(p.Y)}.Mul(1 / float64(face.Upem()))
			controls = append(controls, pen)
		}
		if segment.Op == opentype.SegmentOpMoveTo || contours == nil {
			contours = append(contours, nil)
		}
		contour := &contours[len(contours)-1]
		for i := 1; i < pieces && len(controls) > 2; i++ {
			*contour = append(*contour, mgl64.BezierCurve2D(float64(i)/pieces, controls)) //nolint:forbidigo // it is only drawn
		}
		*contour = append(*contour, pen)
	}
	s.outlines[glyphID{face, id}] = &Outline{contours}
	return s.outlines[glyphID{face, id}]
}
