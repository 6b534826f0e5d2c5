package scenegraph

import (
	"image/color"
	"math"

	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// drawTrails draws the last real flights, each fainter than the one after it.
func drawTrails(g *Graph) {
	tracks := g.world.Tracks()
	for i, track := range tracks {
		drawTrack(g, track, 0, 2, ui.Fade(trailColor, 0.8*math.Pow(0.62, float64(len(tracks)-1-i))))
	}
}

var trailColor = rgb(0x46527a)

// drawTrack draws a flight from a time on, as far as the shell has come in the picture.
func drawTrack(g *Graph, track *sim.Track, since, width float64, tint color.NRGBA) {
	age := g.time - track.Fired
	from := track.At(since).Position
	for _, sample := range track.Samples {
		switch {
		case sample.Time <= since:
		case sample.Time >= age:
			g.list.stroke(from, track.At(max(age, since)).Position, width, tint)
			return
		default:
			g.list.stroke(from, sample.Position, width, tint)
			from = sample.Position
		}
	}
}

// drawTails gives each of the last shells a bright tail while it flies. The dark
// shell shows against what is pale, and the tail against what is dark.
func drawTails(g *Graph) {
	const pieces = 8
	for _, track := range g.world.Tracks() {
		look := &shellLooks[track.Kind]
		age, piece := g.time-track.Fired, look.tailTime/pieces
		for i := 0; i < pieces && age < track.Duration(); i++ {
			left, from := 1-float64(i)/pieces, age-piece*float64(i)
			g.list.stroke(track.At(max(from, 0)).Position, track.At(max(from-piece, 0)).Position, 1+7*left, ui.Fade(look.tail, left))
		}
	}
}
