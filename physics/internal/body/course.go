package body

import (
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Course is a stretch of a step over which nothing happens to a sphere. It follows the parabola
// through its ends, which is exact in a vacuum and on a floor.
type Course struct {
	From, Until                float64 // s into the step
	Start, End                 vec.V
	StartVelocity, EndVelocity vec.V
}

// Straight returns the course at a steady speed from a time to the end of the step.
func Straight(from float64, start, end vec.V) Course {
	c := Course{From: from, Until: StepTime, Start: start, End: end}
	if from < StepTime {
		c.StartVelocity = end.Sub(start).Scale(1 / (StepTime - from))
		c.EndVelocity = c.StartVelocity
	}
	return c
}

// Share returns how much of the course is done at a time in the step.
func (c *Course) Share(time float64) float64 {
	if time >= c.Until {
		return 1
	}
	return (time - c.From) / (c.Until - c.From)
}

// At returns the centre at a time in the step.
func (c *Course) At(time float64) vec.V {
	share := c.Share(time)
	sag := (c.Until - c.From) * share * (1 - share) / 2
	return c.Start.Lerp(c.End, share).AddScaled(c.EndVelocity.Sub(c.StartVelocity), -sag)
}

// VelocityAt returns the velocity at a time in the step.
func (c *Course) VelocityAt(time float64) vec.V {
	return c.StartVelocity.Lerp(c.EndVelocity, c.Share(time))
}

// Acceleration is steady over a course.
func (c *Course) Acceleration() vec.V {
	if c.Until-c.From < 1e-12 {
		return vec.V{}
	}
	return c.EndVelocity.Sub(c.StartVelocity).Scale(1 / (c.Until - c.From))
}

// Bound makes box the box around a sphere for all of the course.
func (c *Course) Bound(box *broadphase.Box, radius float64) {
	sag := c.EndVelocity.Sub(c.StartVelocity).RoughLen() * (c.Until - c.From) / 8
	box.SetAround(c.Start, c.End, radius+sag)
}

// CutCourse is a course that a sphere planned, and how long it kept to it.
type CutCourse struct {
	Course
	Cut  float64 // s into the step
	Slot int32
}
