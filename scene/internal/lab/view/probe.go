package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// reading is a moment of a shot.
type reading struct {
	shot *lab.Shot // nil for none
	time float64
}

func (r reading) sample() lab.Sample { return r.shot.At(r.time) }

// Pin leaves the probe on a moment of a shot.
func (v *View) Pin(shot *lab.Shot, time float64) { v.pinned = reading{shot, min(time, shot.Duration)} }

// PinnedTime is where the probe is left on a shot, or 0.
func (v *View) PinnedTime(shot *lab.Shot) float64 {
	if v.pinned.shot != shot {
		return 0
	}
	return v.pinned.time
}

// probed is what the pointer is on or, failing that, where the probe was left.
func (v *View) probed() reading {
	if v.hovered.shot != nil && !v.grip.probe {
		return v.hovered
	}
	return v.pinned
}

// nearest finds the moment of some shots that is drawn nearest to a place, and how many points
// away that is. It prefers an end, the apex or a dot, and otherwise rounds the time.
func (p *Pass) nearest(at ui.Point, shots ...*lab.Shot) (found reading, away float64) {
	away = math.Inf(1)
	for _, shot := range shots {
		from, _ := p.place(shot.Path[0].Position)
		since := 0.0
		for sample := range shot.Flown() {
			to, ok := p.place(sample.Position)
			x, y := to.X-from.X, to.Y-from.Y
			share := mgl64.Clamp(((at.X-from.X)*x+(at.Y-from.Y)*y)/max(x*x+y*y, 1e-12), 0, 1)
			if gap := distance(at, shifted(from, share*x, share*y)); ok && gap <= away {
				found, away = reading{shot, since + share*(sample.Time-since)}, gap
			}
			from, since = to, sample.Time
		}
	}
	if found.shot == nil {
		return found, away
	}
	return p.snap(found), away
}

func (p *Pass) snap(r reading) reading {
	interval := p.bench.DotInterval()
	at, _ := p.place(r.sample().Position)
	for _, mark := range [...]struct{ time, pull float64 }{ // s, and points
		{r.shot.Duration, 9}, {r.shot.Apex.Time, 6}, {interval * math.Round(r.time/interval), 6},
	} {
		if there, _ := p.place(r.shot.At(mark.time).Position); mark.time <= r.shot.Age && distance(at, there) < mark.pull {
			return reading{r.shot, mark.time}
		}
	}
	return reading{r.shot, min(mgl64.Round(r.time, 2), r.shot.Age)}
}

func (p *Pass) drawProbe() {
	r := p.probed()
	if r.shot == nil {
		return
	}
	position := r.sample().Position
	if at, ok := p.seen(position); ok {
		p.line(position, foot(position), 1.5, p.faint(guide))
		p.UI.Ring(at, 11, 5, ui.Night)
		p.UI.Ring(at, 10, 3, ui.Ink)
	}
}
