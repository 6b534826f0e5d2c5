package camera

import "github.com/go-gl/mathgl/mgl64"

// Ground is the height of the land over or under a point. Nil is none.
type Ground func(point mgl64.Vec3) float64

// Above returns the camera clear of the ground. If that lifts it, it tilts down to look at the same point.
func (c Camera) Above(ground Ground) Camera {
	if ground == nil {
		return c
	}
	clearance := 0.5 + c.Focus/30 // m: twice as far as the near plane
	lowest := ground(c.Eye)
	for _, side := range [...]mgl64.Vec3{Right, Right.Mul(-1), Forward, Forward.Mul(-1)} {
		lowest = max(lowest, ground(c.Eye.Add(side.Mul(clearance))))
	}
	return c.liftedTo(lowest + clearance)
}

// Overlooking lifts the camera until no ground hides what it looks at, short of the last stretch.
func (c Camera) Overlooking(ground Ground) Camera {
	const samples, clearance = 12, 0.6 // m
	sight, height := c.Eye.Add(c.Ray(0.5, 0.5).Mul(c.Focus)), c.Eye.Y()
	for i := 3; i <= samples && ground != nil; i++ {
		share := float64(i) / samples
		height = max(height, sight.Y()+(ground(sight.Add(c.Eye.Sub(sight).Mul(share)))+clearance-sight.Y())/share)
	}
	return c.liftedTo(height)
}

func (c Camera) liftedTo(height float64) Camera {
	if height > c.Eye.Y() {
		sight := c.Eye.Add(c.Ray(0.5, 0.5).Mul(c.Focus))
		c.Eye[1] = height
		_, c.Pitch = Heading(sight.Sub(c.Eye))
		c.Focus = sight.Sub(c.Eye).Len()
	}
	return c
}
