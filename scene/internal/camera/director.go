package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Director shows a replay. It looks at the landing from close by, and stands back as far as it must to show the shell too.
type Director struct {
	view  Camera
	watch Watch
	blend float64 // 0 is the player's camera, and 1 the view
}

// Flight is a shot, as far as a camera cares.
type Flight struct {
	Muzzle, Landing mgl64.Vec3
	Spent           float64 // the share of it that has been flown; more than 1 after the landing
	Shell           mgl64.Vec3
	Sights          []mgl64.Vec3 // what else is to be seen
	Ground          Ground
}

// Direct moves on by dt real seconds. It keeps to the side of the flight that the player's camera is on.
func (d *Director) Direct(f Flight, own Camera, dt float64) {
	const distance = 16.0 // m
	yaw, _ := Heading(f.Landing.Sub(f.Muzzle))
	side := math.Copysign(1, mgl64.QuatRotate(yaw, Up).Rotate(Right).Dot(own.Eye.Sub(f.Muzzle)))
	near := smooth(mgl64.Clamp((f.Spent-0.35)/0.65, 0, 1))
	// It swings round behind the shell, since what is struck mostly faces the cannon.
	swing := side * (1.25 - 0.45*near - 0.1*math.Tanh(f.Spent-1))
	closeBy := NewOrbit(f.Landing.Add(Up), yaw+swing, 0.2+0.08*near, distance).Camera(own.Aspect).Overlooking(f.Ground)
	d.watch.on = true
	d.watch.Follow(closeBy, f.Landing.Sub(Up), dt, f.Shell, f.Sights...)
	d.view, d.blend = d.watch.Over(closeBy), min(d.blend+dt/chaseBlendTime, 1)
}

// Release gives the camera back, over dt real seconds more.
func (d *Director) Release(dt float64) {
	if d.blend -= dt / chaseBlendTime; d.blend <= 0 {
		*d = Director{}
	}
}

// Filming reports whether the camera is away from the player's.
func (d *Director) Filming() bool { return d.blend > 0 }

// Over returns the camera to draw with, given the player's.
func (d *Director) Over(own Camera) Camera { return own.toward(d.view, smooth(d.blend)) }

func smooth(share float64) float64 { return share * share * (3 - 2*share) }

// toward moves a camera a share of the way to another's place and heading.
func (c Camera) toward(other Camera, share float64) Camera {
	c.Eye = c.Eye.Add(other.Eye.Sub(c.Eye).Mul(share))
	c.Yaw, c.Pitch = TurnToward(c.Yaw, other.Yaw, share), c.Pitch+(other.Pitch-c.Pitch)*share
	c.Focus += (other.Focus - c.Focus) * share
	return c
}
