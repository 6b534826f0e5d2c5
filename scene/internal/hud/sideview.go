package hud

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	sideViewHeight = 128.0
	sideSamples    = 48 // along the flight
	sliceWidth     = 2  // points of the ground for each ray
)

// elevation is the upright plane of a flight, drawn to one scale along both axes.
type elevation struct {
	area        ui.Rect
	base, along mgl64.Vec3 // the cannon's base, and the level direction of the flight
	origin      ui.Point   // where the base is drawn
	scale       float64    // points a metre
}

// fitElevation shows the base and all the points as large as the area allows.
func fitElevation(area ui.Rect, base, along mgl64.Vec3, points []mgl64.Vec3) elevation {
	var left, right, bottom, top float64
	for _, point := range points {
		apart := point.Sub(base)
		left, right = min(left, apart.Dot(along)), max(right, apart.Dot(along))
		bottom, top = min(bottom, apart.Y()), max(top, apart.Y())
	}
	room := ui.Rect{X: area.X + 10, Y: area.Y + 16, W: area.W - 20, H: area.H - 24}
	scale := min(room.W/max(right-left, 1), room.H/max(top-bottom, 1))
	origin := ui.Point{X: room.Centre().X - scale*(left+right)/2, Y: room.Y + room.H + scale*bottom}
	return elevation{area, base, along, origin, scale}
}

func (e *elevation) place(point mgl64.Vec3) ui.Point {
	apart := point.Sub(e.base)
	return ui.Point{X: e.origin.X + e.scale*apart.Dot(e.along), Y: e.origin.Y - e.scale*apart.Y()}
}

// sideView lays out the whole first flight as it looks from beside it.
func (h cannonPass) sideView(card ui.Rect) {
	c, world := h.UI, h.Game.World()
	if c.Card(card); h.Unseen { // its rays cost more than the rest of the HUD
		return
	}
	aim, flight, file := world.Aim(), h.Game.FirstFlight(), world.Scene()

	points := make([]mgl64.Vec3, sideSamples+2, sideSamples+2+len(h.goals))
	for i := range sideSamples + 1 {
		points[i] = aim.Path.At(flight.Time * float64(i) / sideSamples).Position
	}
	points[sideSamples+1] = flight.Target
	for i := 0; i <= sideSamples; i += 2 { // the bottom of a valley
		if under, collider, found := world.Pick(points[i], camera.Up.Mul(-1)); found && isTerrain(world, collider) {
			points = append(points, under.Point)
		}
	}
	for _, g := range h.goals {
		_, high := g.Body.Shape.Bounds(g.Pose.Rotation)
		points = append(points, g.Pose.Position.Add(camera.Up.Mul(high.Y())))
	}
	yaw := aim.Launch.Yaw
	reach, _ := session.FromBase(file, flight.Landing)
	if reach > 1 { // a wind turns the flight away from the barrel's line
		yaw, _ = camera.Heading(flight.Landing.Sub(file.Cannon.Position))
	}
	area := card.Inset(8)
	area.H -= 14
	e := fitElevation(area, file.Cannon.Position, cannon.Direction(yaw, 0), points)
	e.slice(c, world)
	for _, g := range h.goals {
		e.drawGoal(c, g)
	}

	tint := scenegraph.StatusColor(aim.Status)
	c.Line(e.place(world.Pivot()), e.place(points[0]), 3.5, ui.Muted)
	c.Disc(e.place(world.Pivot()), 3, ui.Muted)
	pen := ui.Pen{Width: 2, Ink: tint}
	if scenegraph.Misses(aim.Status) {
		pen.Pattern = ui.Dashed
	}
	for i := range sideSamples {
		if flight.Time*float64(i)/sideSamples < aim.Path.SureFor {
			pen.Line(&c.DrawList, e.place(points[i]), e.place(points[i+1]))
		} else if i%2 == 0 {
			c.Disc(e.place(points[i]), 1.5, ui.Ink)
		}
	}
	if aim.Target != nil {
		c.Ring(e.place(flight.Target), 5.5, 1.5, ui.Ink)
	}
	c.Disc(e.place(flight.Landing), 2.5, tint)

	apex := e.place(flight.Apex)
	_, rise := session.FromBase(file, flight.Apex)
	c.Disc(apex, 2.5, ui.Ink)
	c.Text(ui.Point{X: min(max(apex.X, area.X+36), area.X+area.W-36), Y: apex.Y - 11}, ui.AlignCentre, ui.Small, ui.Ink, "apex "+metres(rise))
	if flight.Lands {
		dimension(c, e.origin.X, e.place(flight.Landing).X, area.Y+area.H+9, area, "range "+metres(reach))
	}
}

func isTerrain(world session.World, entity int) bool {
	return world.Entity(entity).Shape.Kind == physics.Terrain
}

// slice draws the colliders where the plane cuts them, by casting rays down and back up.
func (e *elevation) slice(c *ui.Context, world session.World) {
	const layers, skin = 18, 1e-3 // m
	down, floor := camera.Up.Mul(-1), e.area.Y+e.area.H
	for x := e.area.X; x < e.area.X+e.area.W; x += sliceWidth {
		from := e.base.Add(e.along.Mul((x + sliceWidth/2 - e.origin.X) / e.scale)).Add(camera.Up.Mul((e.origin.Y - e.area.Y) / e.scale))
		next, below, found := world.Pick(from, down)
		for range layers {
			top, collider := next, below
			upper := math.Round(e.place(top.Point).Y)
			if !found || upper >= floor {
				break
			}
			from = top.Point.Add(down.Mul(skin))
			if isTerrain(world, collider) { // what is buried in it does not show
				from[1] = min(from.Y(), world.Entity(collider).Position.Y()-skin)
			}
			lower := floor
			if next, below, found = world.Pick(from, down); found {
				lower = e.place(next.Point).Y
				if under, same, _ := world.Pick(next.Point.Add(camera.Up.Mul(skin)), camera.Up); same == collider {
					lower = e.place(under.Point).Y
				}
			}
			// Opaque, since slices must overlap to leave no gap at any scale.
			own := world.Entity(collider).Color
			tint := color.NRGBA{own.R/2 + ui.Night.R/2, own.G/2 + ui.Night.G/2, own.B/2 + ui.Night.B/2, 0xff}
			c.Fill(ui.Rect{X: x, Y: upper, W: sliceWidth + 1, H: max(min(lower, floor)-upper, 1)}, 0, tint)
		}
	}
}

// dimension draws a level line with ticks at its ends, and text in a gap or beside it.
func dimension(c *ui.Context, left, right, y float64, area ui.Rect, text string) {
	middle, half := (left+right)/2, c.Measure(ui.Small, text)/2+4
	for _, end := range [...]float64{left, right} {
		c.Line(ui.Point{X: end, Y: y - 3}, ui.Point{X: end, Y: y + 3}, 1, ui.Muted)
	}
	if right-left < 2*half+6 {
		c.Line(ui.Point{X: left, Y: y}, ui.Point{X: right, Y: y}, 1, ui.Muted)
		if middle = right + half + 2; middle+half > area.Right() {
			middle = max(left-half-2, area.X+half-8)
		}
	} else {
		c.Line(ui.Point{X: left, Y: y}, ui.Point{X: middle - half, Y: y}, 1, ui.Muted)
		c.Line(ui.Point{X: middle + half, Y: y}, ui.Point{X: right, Y: y}, 1, ui.Muted)
	}
	c.Text(ui.Point{X: middle, Y: y}, ui.AlignCentre, ui.Small, ui.Ink, text)
}
