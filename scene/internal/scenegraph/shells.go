package scenegraph

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const (
	dotPixels  = 5.0       // the largest radius at which a shell is drawn as a dot
	leastShell = 4.0 / 720 // of the picture's height: the least radius at which a fired one is drawn
)

// shellLook is how one kind of shell looks.
type shellLook struct {
	color, tail color.NRGBA
	tailTime    float64 // s of flight that the tail covers
	draw        func(p *drawList, at mgl64.Vec3, frame camera.Frame, radius float64, tint color.NRGBA)
}

var shellLooks = [...]shellLook{
	file.Ball:    {iron, flameColor, 0.24, drawBall},
	file.Bomb:    {rgb(0xe5483a), rgb(0x4a4653), 0.5, drawBomb},
	file.Cluster: {rgb(0xf7cf4d), rgb(0xfff3c4), 0.3, drawCluster},
	file.Piercer: {rgb(0x7fd4ff), rgb(0xd9f4ff), 0.7, drawPiercer},
	file.Sticky:  {rgb(0x8fe03c), rgb(0xb6f06a), 0.2, drawSticky},
}

// ShellColor is the colour that stands for a kind of shell.
func ShellColor(kind file.ShellKind) color.NRGBA { return shellLooks[kind].color }

// drawShell draws a far one as a dot.
func drawShell(g *Graph, pose *sim.Pose, dotDistance float64) {
	p, scene, look := g.list, g.bodies.file, &shellLooks[pose.Kind]
	radius, eye := scene.Shell.Radius, &p.camera.Eye
	dx, dy, dz := pose.Position[0]-eye[0], pose.Position[1]-eye[1], pose.Position[2]-eye[2]
	far := dx*dx+dy*dy+dz*dz > dotDistance*dotDistance
	if pose.Rain {
		if tint := rainColors[(pose.Shell-1)*len(rainColors)/scene.Rain.Count]; far {
			p.dot(pose.Position, radius, tint)
		} else {
			p.solid(file.Iron, sphere, place(pose.Position, camera.Upright, cube(2*radius), tint))
		}
		return
	}
	least, frame := leastShell*p.camera.Span(pose.Position), camera.Turned(pose.Rotation)
	if pose.Kind == file.Piercer && pose.Velocity.Len() > 5 {
		frame = camera.Standing(pose.Velocity, camera.Up)
	}
	switch {
	case pose.Part > 0:
		p.dot(pose.Position, max(radius*sim.BombletScale, 0.8*least), look.color)
		p.stroke(pose.Position.Sub(pose.Velocity.Mul(0.1)), pose.Position, 2.5, ui.Fade(look.tail, 0.8))
	case far && pose.Kind == file.Ball:
		p.dot(pose.Position, max(radius, least), look.color)
	default:
		look.draw(p, pose.Position, frame, max(radius, least), look.color)
	}
	drawFuse(p, pose.Position, 1.6*max(radius, least), pose.Fuse)
}

// drawBall gives it a band, which shows its spin.
func drawBall(p *drawList, at mgl64.Vec3, frame camera.Frame, radius float64, tint color.NRGBA) {
	p.solid(file.Iron, sphere, place(at, frame, cube(2*radius), tint))
	p.solid(file.Iron, sphere, place(at, frame, mgl64.Vec3{2.06, 0.9, 2.06}.Mul(radius), brass))
}

func drawBomb(p *drawList, at mgl64.Vec3, frame camera.Frame, radius float64, tint color.NRGBA) {
	p.solid(file.Iron, sphere, place(at, frame, cube(2*radius), tint))
	p.solid(file.Iron, cylinder, place(at.Add(frame.Y.Mul(radius)), frame, cube(0.6*radius), iron))
	p.puff(at.Add(frame.Y.Mul(1.6*radius)), 0.7*radius, flashColor)
}

func drawCluster(p *drawList, at mgl64.Vec3, frame camera.Frame, radius float64, tint color.NRGBA) {
	p.solid(file.Iron, sphere, place(at, frame, cube(1.6*radius), iron))
	studs(p, file.Iron, at, frame, 0.6*radius, cube(0.9*radius), tint)
}

func drawPiercer(p *drawList, at mgl64.Vec3, frame camera.Frame, radius float64, tint color.NRGBA) {
	along := func(share float64) mgl64.Vec3 { return at.Add(frame.Y.Mul(share * radius)) }
	p.solid(file.Iron, cone, place(along(0.7), frame, mgl64.Vec3{1.7, 2, 1.7}.Mul(radius), tint))
	p.solid(file.Iron, cylinder, place(along(-1), frame, mgl64.Vec3{1.7, 1.4, 1.7}.Mul(radius), rgb(0xc5cedb)))
	p.solid(file.Iron, cylinder, place(along(-1.4), frame, mgl64.Vec3{1.9, 0.3, 1.9}.Mul(radius), brass))
}

func drawSticky(p *drawList, at mgl64.Vec3, frame camera.Frame, radius float64, tint color.NRGBA) {
	p.solid(file.Plain, sphere, place(at, frame, cube(2*radius), tint))
	studs(p, file.Plain, at, frame, 0.95*radius, cube(0.6*radius), blend(tint, iron, 0.35))
}

// studs puts a ball on each side of a point.
func studs(p *drawList, pattern file.Pattern, at mgl64.Vec3, frame camera.Frame, reach float64, size mgl64.Vec3, tint color.NRGBA) {
	for _, axis := range [...]mgl64.Vec3{frame.X, frame.Y, frame.Z} {
		p.solid(pattern, sphere, place(at.Add(axis.Mul(reach)), frame, size, tint))
		p.solid(pattern, sphere, place(at.Sub(axis.Mul(reach)), frame, size, tint))
	}
}

// drawFuse sputters over something that will go off in some seconds, if it will, in a ring that closes on it.
func drawFuse(p *drawList, at mgl64.Vec3, radius, left float64) {
	if left <= 0 {
		return
	}
	tip := at.Add(camera.Up.Mul(radius))
	p.puff(tip, radius*(0.75+0.2*math.Sin(47*left)), flashColor)
	for i := range 5 {
		turn, flown := math.Modf(7*(9-left) + float64(i)/5)
		sin, cos := math.Sincos(2.4*float64(i) + 1.7*turn)
		way := mgl64.Vec3{cos, 1.2, sin}.Mul(2 * radius)
		p.stroke(tip.Add(way.Mul(0.6*flown)), tip.Add(way.Mul(flown)), 2, ui.Accent)
	}
	facing := camera.Standing(p.camera.Eye.Sub(at), camera.Up)
	p.guide(torus, ring(at, facing, radius+0.7*p.unit()*left, 0.06*p.unit(), ui.Bad))
}
