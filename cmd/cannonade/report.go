package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
)

// writeJSON writes value as one line, or nothing if it cannot be encoded.
func writeJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return fmt.Errorf("cannot write the result: %w", err)
	}
	return nil
}

// printLaunch writes a launch as indented lines, to go under a heading.
func printLaunch(w io.Writer, l cannon.Launch) {
	fmt.Fprintf(w, "  yaw       %s°\n", formatNumber(mgl64.RadToDeg(l.Yaw)))
	fmt.Fprintf(w, "  pitch     %s°\n", formatNumber(mgl64.RadToDeg(l.Pitch)))
	fmt.Fprintf(w, "  speed     %s m/s\n", formatNumber(l.Speed))
	fmt.Fprintf(w, "  muzzle    %s\n", formatVector(l.Muzzle))
	fmt.Fprintf(w, "  velocity  %s\n", formatVector(l.Velocity))
	fmt.Fprintf(w, "  time      %s s\n", formatNumber(l.Time))
	fmt.Fprintf(w, "  end       %s\n", formatVector(l.End))
}

// formatNumber keeps three decimals, and no minus sign before zero.
func formatNumber(x float64) string {
	return fmt.Sprintf("%.3f", math.Round(x*1000)/1000+0)
}

func formatVector(v mgl64.Vec3) string {
	return formatNumber(v[0]) + ", " + formatNumber(v[1]) + ", " + formatNumber(v[2])
}
