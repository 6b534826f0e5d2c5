package cannon

import (
	"fmt"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
)

// Limits are the least and the most that a gun can do, both included. The zero value is no limit.
type Limits struct{ Min, Max float64 }

func (l Limits) holds(x float64) bool { return x >= l.Min && x <= l.Max }

func (l Limits) clamp(x float64) float64 { return max(l.Min, min(x, l.Max)) }

// sector is the yaws from Min counter-clockwise to Max. The zero value is all round.
type sector Limits

func (s sector) limited() bool { return s != sector{} }

// spell returns a yaw as the number between Min and Max that stands for it, if there is one.
func (s sector) spell(yaw float64) float64 {
	if !s.limited() || Limits(s).holds(yaw) {
		return yaw
	}
	for _, turn := range [...]float64{2 * math.Pi, -2 * math.Pi} {
		if same := wholeInDegrees(yaw + turn); Limits(s).holds(same) {
			return same
		}
	}
	return yaw
}

func (s sector) holds(yaw float64) bool {
	if s.Min > s.Max { // it passes through the back
		yaw, from, to := shortWay(yaw), shortWay(s.Min), shortWay(s.Max)
		if from > to {
			return yaw >= from || yaw <= to
		}
		return yaw >= from && yaw <= to
	}
	return !s.limited() || Limits(s).holds(s.spell(yaw))
}

// clamp takes a yaw outside the sector to the nearer stop.
func (s sector) clamp(yaw float64) float64 {
	switch {
	case s.holds(yaw):
		return yaw
	case math.Abs(shortWay(yaw-s.Min)) <= math.Abs(shortWay(yaw-s.Max)):
		return s.Min
	}
	return s.Max
}

// snap is clamp for a yaw that is outside by so little that the tip of an aim moves by at most slack.
// The searches find a yaw only so exactly, and an aim along the mount's up has none of its own.
func (s sector) snap(yaw, reach, slack float64) float64 {
	if stop := s.clamp(yaw); stop != yaw && math.Abs(shortWay(stop-yaw))*reach <= slack {
		return stop
	}
	return yaw
}

// gunLimits are those of a problem, as they were given.
type gunLimits struct {
	pitch, speed Limits
	yaw          sector
}

func (p *Problem) limits() gunLimits {
	return gunLimits{p.PitchLimits, p.SpeedLimits, sector(p.YawLimits)}
}

func (g *gunLimits) pitches() Limits {
	if g.pitch == (Limits{}) {
		return Limits{-math.Pi / 2, math.Pi / 2}
	}
	return g.pitch
}

func (g *gunLimits) speeds() Limits {
	if g.speed.Max == 0 {
		return Limits{g.speed.Min, math.Inf(1)}
	}
	return g.speed
}

func (g *gunLimits) allow(l Launch) bool {
	return g.pitches().holds(l.Pitch) && g.speeds().holds(l.Speed) && g.yaw.holds(l.Yaw)
}

func (g *gunLimits) check() error {
	if l := g.pitches(); !(-math.Pi/2 <= l.Min && l.Min <= l.Max && l.Max <= math.Pi/2) {
		return fmt.Errorf("the pitch limits must be from -90° to 90°, the least first, not %s and %s", inDegrees(l.Min), inDegrees(l.Max))
	}
	if l := g.yaw; !(math.Abs(l.Min) <= 2*math.Pi && math.Abs(l.Max) <= 2*math.Pi) {
		return fmt.Errorf("the yaw limits must be from -360° to 360°, not %s and %s", inDegrees(l.Min), inDegrees(l.Max))
	}
	if l := g.speeds(); !(0 <= l.Min && l.Min <= l.Max && l.Min < math.Inf(1)) {
		return fmt.Errorf("the speed limits must be 0 or more, the least first, not %g and %g m/s", l.Min, g.speed.Max)
	}
	return nil
}

// inDegrees writes an angle that may be too large to convert.
func inDegrees(radians float64) string {
	if degrees := radians / math.Pi * 180; !math.IsInf(degrees, 0) {
		return fmt.Sprintf("%.10g°", degrees)
	}
	return fmt.Sprintf("%.10g rad", radians)
}

func (g *gunLimits) inWords() string {
	var parts []string
	angles := func(name string, l Limits) {
		switch {
		case l == Limits{}:
		case math.Abs(l.Max-l.Min) < 1e-300:
			parts = append(parts, fmt.Sprintf("a %s of %.6g°", name, mgl64.RadToDeg(l.Min)))
		default:
			parts = append(parts, fmt.Sprintf("a %s from %.6g° to %.6g°", name, mgl64.RadToDeg(l.Min), mgl64.RadToDeg(l.Max)))
		}
	}
	if angles("yaw", Limits(g.yaw)); g.yaw.Min > g.yaw.Max {
		parts[0] += " counter-clockwise"
	}
	angles("pitch", g.pitch)
	switch l := g.speeds(); {
	case l.Max < math.Inf(1):
		parts = append(parts, fmt.Sprintf("a speed from %.6g to %.6g m/s", l.Min, l.Max))
	case l.Min > 0:
		parts = append(parts, fmt.Sprintf("a speed of %.6g m/s or more", l.Min))
	}
	return strings.Join(parts, " and ")
}
