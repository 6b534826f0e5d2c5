package view

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
)

// Framing is the box of the world that the camera should show, where in the picture, and whether something is being dragged.
func (v *View) Framing() (low, high mgl64.Vec3, stage camera.Stage, dragging bool) {
	r, unit := v.stage, v.screen.H
	return v.low, v.high, camera.Stage{Left: r.X / unit, Top: r.Y / unit, Right: (r.X + r.W) / unit, Bottom: (r.Y + r.H) / unit}, v.grip.handle != nil
}

// measureBox bounds all that must be in the picture.
func (p *Pass) measureBox() {
	const smallest = 2 // m
	low, high := mgl64.Vec3{}, mgl64.Vec3{smallest, p.settings.Lab.Height, 0}
	include := func(point mgl64.Vec3) {
		for axis := range 2 {
			low[axis], high[axis] = min(low[axis], point[axis]), max(high[axis], point[axis])
		}
	}
	shots := p.bench.Trails()
	if !p.hidden {
		shots = append(slices.Clip(shots), p.next)
	} else if q := p.Game.Sitting().Question(); q == nil || q.Ask != file.AskHit {
		include(roomFor(p.next.Speed, p.settings.Lab.Height, p.settings.World.Gravity))
	}
	for _, shot := range shots {
		for _, sample := range shot.Path {
			include(sample.Position)
		}
	}
	for _, centre := range lab.Held(p.Game.World()) {
		include(centre)
	}
	for _, each := range p.Game.Attempt().Goals {
		include(p.Game.World().Scene().Colliders[each.Subject.Collider].Position.Sub(p.origin))
	}
	if p.showsTarget() {
		include(lab.Target(p.settings).Mul(1.1))
	}
	if p.showsReach() {
		for _, point := range p.bench.Reach(p.Game.World()).Boundary {
			include(point)
		}
	}
	const wild = 3 // times the box: a guess beyond that would shrink the flights to nothing
	switch guess, _ := p.guess(); {
	case guess.Made && guess.Of == file.AskRange && guess.Value < wild*high.X():
		include(mgl64.Vec3{max(guess.Value, 0), 0, 0})
	case guess.Made && (guess.Of == file.AskApex || guess.Of == file.AskLandingHeight) && guess.Value < wild*high.Y():
		include(mgl64.Vec3{0, max(guess.Value, 0), 0})
	}
	// The launch's arrow has a length in points, and a label over its tip.
	if arrow := p.next.Path[0].Velocity.Y()*velocityScale(p.next.Speed) + labelHeight; arrow > 0 && p.stage.H > 0 {
		include(mgl64.Vec3{0, p.settings.Lab.Height / max(1-arrow/p.stage.H, 0.3), 0})
	}
	p.low, p.high = low.Add(p.origin), high.Add(p.origin)
}

// roomFor is a corner beyond every flight at a speed in a vacuum. It knows nothing of the angle,
// and it goes up in coarse steps, so the ruler's length gives no answer away.
func roomFor(speed, height, gravity float64) mgl64.Vec3 {
	const step, most = 1.5, 20_000 // a ratio, and m
	coarse := func(metres float64) float64 {
		return math.Pow(step, math.Ceil(math.Log(1.05*min(metres, most))/math.Log(step))) //nolint:forbidigo // it only frames a picture
	}
	if gravity == 0 {
		return mgl64.Vec3{coarse(3 * speed), height, 0}
	}
	return mgl64.Vec3{coarse(speed / gravity * math.Sqrt(speed*speed+2*gravity*height)), min(height+speed*speed/(2*gravity), most), 0}
}
