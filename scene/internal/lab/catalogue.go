package lab

import (
	"slices"

	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Planet is a gravity with a name. docs/teaching/lab.md says where the figures of this file come from.
type Planet struct {
	Name    string
	Gravity float64 // m/s²
}

// The gravity of other worlds, in m/s².
const (
	Moon    = 1.62
	Mars    = 3.71
	Jupiter = 24.79
)

// Planets is what a teacher can choose from.
var Planets = []Planet{{"g = 10", 10}, {"g = 9.8", 9.8}, {"Earth", 9.81}, {"Moon", Moon}, {"Mars", Mars}, {"Jupiter", Jupiter}}

// Projectile is a ball.
type Projectile struct {
	Name            string
	Mass, Diameter  float64 // kg and m
	DragCoefficient float64
	Source          string // of those figures
}

// Projectiles is what a teacher can choose from.
var Projectiles = []Projectile{
	{"Cannonball", 17.6, 0.18, 0.47, "PhET's Projectile Motion"},
	{"Baseball", 0.145, 0.073, 0.33, "Downey, Modeling and Simulation in Python"},
	{"Golf ball", 0.04593, 0.04267, 0.25, "the Rules of Golf, and PhET's drag"},
	{"Table tennis", 0.0027, 0.04, 0.47, "the ITTF's laws, and a sphere's drag"},
}

// ProjectileOf is the one that some settings have.
func ProjectileOf(s sim.Settings) Projectile {
	own := Projectile{Name: "Your own", Mass: s.Mass, Diameter: 2 * s.Radius, DragCoefficient: s.Lab.DragCoefficient}
	if i := slices.IndexFunc(Projectiles, func(p Projectile) bool {
		p.Name, p.Source = own.Name, ""
		return p == own
	}); i >= 0 {
		return Projectiles[i]
	}
	return own
}

// Load puts the projectile in the cannon.
func (p Projectile) Load(s *sim.Settings) {
	s.Mass, s.Radius, s.Lab.DragCoefficient = p.Mass, p.Diameter/2, p.DragCoefficient
}

// SetAir gives the world the drag that follows from its projectile, or none at all.
func SetAir(s *sim.Settings, on bool) { s.Lab.Air, s.World.Drag = on, 0 }

// Listed is a built-in scene that the lab offers.
type Listed struct{ Scene, Title string }

// Assignments lists the built-in scenes that are homework.
var Assignments = []Listed{
	{"homework-ground", "On level ground"},
	{"homework-cliff", "From a height"},
	{"homework-targets", "Hit the target"},
}

// Lessons lists the built-in scenes that are lessons, in the order to teach them.
var Lessons = []Listed{
	{"lesson-angles", "Complementary angles"},
	{"lesson-cliff", "Off a cliff"},
	{"lesson-air", "With and without air"},
	{"lesson-moon", "On the Moon"},
	{"lesson-monkey", "The monkey and the hunter"},
}
