package window

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/app"
	"github.com/cannonade3d/cannonade/scene/internal/render"
)

// Quality trades looks for speed.
type Quality uint8

// The qualities.
const (
	// AutoQuality is high with a graphics card. On a software renderer it is low
	// while anything moves, and high for still pictures and screenshots.
	AutoQuality Quality = iota
	LowQuality
	HighQuality
)

var qualityNames = []string{AutoQuality: "auto", LowQuality: "low", HighQuality: "high"}

// String returns the quality's name.
func (q Quality) String() string {
	if int(q) >= len(qualityNames) {
		return fmt.Sprintf("Quality(%d)", q)
	}
	return qualityNames[q]
}

// MarshalText writes the name.
func (q Quality) MarshalText() ([]byte, error) { return []byte(q.String()), nil }

// UnmarshalText reads a name in any letter case.
func (q *Quality) UnmarshalText(text []byte) error {
	i := slices.Index(qualityNames, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("unknown quality %q; use %s", text, strings.Join(qualityNames, ", "))
	}
	*q = Quality(i)
	return nil
}

// choose returns the qualities for a picture in motion and for one at rest.
func (q Quality) choose(inSoftware bool) app.Qualities {
	switch {
	case q == LowQuality:
		return app.Qualities{Moving: render.Low, Still: render.Low}
	case q == AutoQuality && inSoftware:
		return app.Qualities{Moving: render.Low, Still: render.High}
	default:
		return app.Qualities{Moving: render.High, Still: render.High}
	}
}
