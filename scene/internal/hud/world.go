package hud

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

func (h cannonPass) worldTab(p *ui.Panel) {
	world := h.Game.World().Settings().World
	if !h.Game.Permits(func(s *sim.Settings) { s.World.Gravity++ }) {
		p.Paragraph(ui.Body, ui.Muted, "This challenge fixes the world.")
		p.Fact("Gravity", fmt.Sprintf("%.4g m/s²", world.Gravity))
		p.Fact("Drag", fmt.Sprintf("%.4g per metre", world.Drag))
		p.Fact("Wind", rounded(world.Wind.Len())+" m/s")
		return
	}
	h.setting(p, ui.Number{Label: "Gravity", Unit: "m/s²", Value: world.Gravity, Max: 30, Decimals: 2},
		func(s *sim.Settings, gravity float64) { s.World.Gravity = gravity })
	h.setting(p, ui.Number{Label: "Drag", Unit: "1/m", Value: world.Drag, Max: 0.08, Decimals: 4},
		func(s *sim.Settings, drag float64) { s.World.Drag = drag })
	h.windControls(p, world)

	p.Heading("Integrator")
	for _, integrator := range [...]flight.Integrator{flight.Exact, flight.Euler, flight.SemiImplicit} {
		hint := [...]string{flight.Exact: "textbook", flight.Euler: "Battlefield 1", flight.SemiImplicit: "Bullet, Jolt"}[integrator]
		if p.Option(capital(integrator.String()), hint, integrator == world.Integrator) {
			h.change(func(s *sim.Settings) { s.World.Integrator = integrator })
		}
	}
	if world.Integrator != flight.Exact {
		p.Row(0)
		h.setting(p, ui.Number{Label: "Tick rate", Unit: "Hz", Value: world.Rate(), Min: 2, Max: 240},
			func(s *sim.Settings, rate float64) { s.World.TickRate = rate })
	}
}

// windControls set the level part of the wind, and leave any updraught alone.
func (h cannonPass) windControls(p *ui.Panel, world flight.Model) {
	speed := math.Hypot(world.Wind.X(), world.Wind.Z())
	if speed > 0 {
		h.windYaw, _ = camera.Heading(world.Wind)
	}
	blow := func(s *sim.Settings, speed, yaw float64) {
		s.World.Wind = cannon.Direction(yaw, 0).Mul(speed).Add(camera.Up.Mul(world.Wind.Y()))
	}
	p.Number(ui.Number{Label: "Wind", Unit: "m/s", Value: speed, Max: 25, Decimals: 1}, func(speed float64) error {
		if speed < 0 {
			return fmt.Errorf("%g is below 0; turn the wind round instead", speed)
		}
		h.change(func(s *sim.Settings) { blow(s, speed, h.windYaw) })
		return nil
	})
	p.Number(ui.Number{Label: "Blowing to yaw", Unit: "°", Value: mgl64.RadToDeg(h.windYaw), Min: -180, Max: 180}, func(degrees float64) error {
		h.windYaw = mgl64.DegToRad(math.Remainder(degrees, 360))
		h.change(func(s *sim.Settings) { blow(s, speed, h.windYaw) })
		return nil
	})
	if speed > 0 && world.Drag == 0 {
		p.Paragraph(ui.Small, ui.Accent, "Wind moves a shell only through drag.")
	}
}
