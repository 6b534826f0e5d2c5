package session

import "github.com/cannonade3d/cannonade/internal/portable"

const (
	greatHavoc = 70.0 // pieces, or their like, that make a collapse great
	havocTime  = 0.5  // s of the world's, over which they are counted
	dramaGap   = 6.0  // s of the world's, from one moment of slow motion to the next

	dramaRate = 0.2 // of real time
	// In real seconds.
	dramaIn, dramaHold, dramaOut = 0.1, 0.9, 0.7
)

// drama slows time for a moment at a great collapse. The world's steps are the same, only farther apart.
type drama struct {
	havoc, at float64 // and the world's time at which it was that much
	calmUntil float64 // the world's time
	left      float64 // real seconds
}

func (d *drama) notice(event Event) {
	switch e := event.(type) {
	case Started, Rewound:
		*d = drama{}
	case Fired: // the player has stopped watching
		d.havoc, d.left = 0, min(d.left, dramaOut/2)
	case Broke:
		d.add(float64(e.Pieces), e.Time)
	case Tumbled:
		d.add(min(e.Speed/4, 1), e.Time)
	}
}

func (d *drama) add(havoc, now float64) {
	if d.havoc, d.at = d.havoc*portable.Exp((d.at-now)/havocTime)+havoc, now; d.havoc >= greatHavoc && now >= d.calmUntil {
		d.left, d.calmUntil = dramaIn+dramaHold+dramaOut, now+dramaGap
	}
}

// rate is a share of real time.
func (d *drama) rate() float64 {
	depth := max(min((dramaIn+dramaHold+dramaOut-d.left)/dramaIn, d.left/dramaOut, 1), 0)
	return 1 - (1-dramaRate)*depth
}
