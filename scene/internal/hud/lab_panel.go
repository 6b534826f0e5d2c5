package hud

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/aim"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lab"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

var errNotPositive = errors.New("it must be more than 0")

// notched is a setting whose slider stops only at multiples of a step, so that round values are easy to hit.
func (h labPass) notched(p *ui.Panel, number ui.Number, step float64, set func(*sim.Settings, float64)) {
	number.Value = mgl64.Round(number.Value, 4) + 0 // as the table and the formulas have it; adding 0 turns -0 into 0
	h.setting(p, number, func(s *sim.Settings, value float64) {
		if typed := p.HasKeys(); !typed {
			value = step * math.Round(value/step)
		}
		set(s, value)
	})
}

// solved takes the place of a setting that the solver chooses.
func solved(p *ui.Panel, label, value string) {
	row := p.Row(38)
	p.Text(ui.Point{X: row.X, Y: row.Y + 11}, ui.AlignLeft, ui.Body, ui.Ink, label+", solved")
	p.Text(ui.Point{X: row.X + row.W, Y: row.Y + 11}, ui.AlignRight, ui.Figure, ui.Good, value)
}

func (h labPass) angleSlider(p *ui.Panel) {
	h.notched(p, ui.Number{Label: "Angle", Unit: "°", Value: mgl64.RadToDeg(h.Game.World().Settings().Angle), Min: -90, Max: 90, Decimals: 1}, 1,
		func(s *sim.Settings, degrees float64) { s.Angle = mgl64.DegToRad(degrees) })
}

func (h labPass) speedSlider(p *ui.Panel) {
	h.notched(p, ui.Number{Label: "Speed", Unit: "m/s", Value: h.Game.World().Settings().Speed, Min: 1, Max: 60, Decimals: 1}, 0.5,
		func(s *sim.Settings, speed float64) { s.Speed = speed })
}

func (h labPass) labAimTab(p *ui.Panel) {
	now, aimed := h.Game.World().Settings(), h.Game.World().Aim()
	answer := func(value float64, unit string) string {
		if aimed.Status == aim.OutOfReach {
			return noFigure
		}
		return lab.Decimals(value, 2) + unit
	}
	inputs := file.InputsOf(now.Mode)
	if inputs.Angle {
		h.angleSlider(p)
	} else {
		solved(p, "Angle", answer(mgl64.RadToDeg(aimed.Launch.Pitch), "°"))
	}
	if inputs.Speed {
		h.speedSlider(p)
	} else {
		solved(p, "Speed", answer(aimed.Launch.Speed, " m/s"))
	}
	if now.Mode == cannon.Fixed {
		h.velocityParts(p, now)
	} else {
		h.targetFields(p, now)
	}
	h.notched(p, ui.Number{Label: "Height", Unit: "m", Value: now.Lab.Height, Max: 50, Decimals: 1}, 0.5,
		func(s *sim.Settings, height float64) { s.Lab.Height = height })

	if !now.Lab.HideAnswers {
		p.Heading("Solve for the target")
		if i, clicked := p.Choice(slices.Index(file.Modes, now.Mode), "Off", "Speed", "Angle", "Both"); clicked {
			h.ask(session.Modes[i].Action)
		}
		h.arcChoice(p)
	}
	if hidden := now.Lab.HideAnswers; p.Switch("Hide the answers", action.ShowArc.Key(), &hidden) {
		h.ask(action.ShowArc)
	}
	if !p.Input.Touch { // which has a trigger
		fire := p.Row(38)
		p.Fill(fire, 9, ui.Good)
		p.Text(fire.Centre(), ui.AlignCentre, ui.Large, ui.Night, "Fire")
		p.Text(ui.Point{X: fire.X + fire.W - 10, Y: fire.Centre().Y}, ui.AlignRight, ui.Small, ui.Night, action.Fire.Key())
		if p.Clicked(fire) {
			h.ask(action.Fire)
		}
	}
	if aimed.Advice != "" && !h.Game.AnswersHidden() && !lab.MeetsShell(aimed) {
		p.Paragraph(ui.Body, scenegraph.StatusColor(aimed.Status), sentence(aimed.Advice))
	}
}

func (h labPass) velocityParts(p *ui.Panel, now sim.Settings) {
	rise, run := math.Sincos(now.Angle)
	parts := []float64{now.Speed * run, now.Speed * rise}
	p.Numbers("Or in parts", "level, vertical: m/s", "m/s", parts, func(i int, value float64) error {
		if parts[i] = value; parts[0] < 0 {
			return errors.New("the cannon fires to the right, so the level part cannot be negative")
		}
		h.change(func(s *sim.Settings) {
			s.Angle, s.Speed = math.Atan2(parts[1], parts[0]), math.Hypot(parts[0], parts[1])
		})
		return nil
	})
}

func (h labPass) targetFields(p *ui.Panel, now sim.Settings) {
	place := []float64{now.Lab.TargetDistance, now.Lab.TargetHeight}
	p.Numbers("Target", "distance, height: m", "m", place, func(i int, value float64) error {
		if place[i] = value; place[0] <= 0 {
			return errNotPositive
		}
		h.change(func(s *sim.Settings) { s.Lab.TargetDistance, s.Lab.TargetHeight = place[0], place[1] })
		return nil
	})
}

// choices adds rows of buttons, so many to a row.
func choices[T comparable](p *ui.Panel, all []T, across int, chosen func(T) (label string, on bool), choose func(T)) {
	for some := range slices.Chunk(all, across) {
		row := p.Row(p.ForFinger(ui.RowHeight - 2))
		for i, each := range some {
			if label, on := chosen(each); p.Button(row.Cell(i, across, 4), label, on) {
				choose(each)
			}
		}
	}
}

func (h labPass) labWorldTab(p *ui.Panel) {
	now := h.Game.World().Settings()
	choices(p, lab.Planets, 3, func(each lab.Planet) (string, bool) { return each.Name, each.Gravity == now.World.Gravity },
		func(each lab.Planet) { h.change(func(s *sim.Settings) { s.World.Gravity = each.Gravity }) })
	h.notched(p, ui.Number{Label: "Gravity", Unit: "m/s²", Value: now.World.Gravity, Min: 1, Max: 30, Decimals: 2}, 0.5,
		func(s *sim.Settings, gravity float64) { s.World.Gravity = gravity })

	ball := lab.ProjectileOf(now)
	p.Heading("Projectile")
	choices(p, lab.Projectiles, 2, func(each lab.Projectile) (string, bool) { return each.Name, each == ball },
		func(each lab.Projectile) { h.change(each.Load) })
	for _, each := range [...]struct {
		label, unit string
		value       *float64
	}{{"Mass", "kg", &ball.Mass}, {"Diameter", "m", &ball.Diameter}, {"Drag coefficient", "", &ball.DragCoefficient}} {
		p.Quantity(each.label, each.unit, *each.value, func(value float64) error {
			if *each.value = value; value <= 0 {
				return errNotPositive
			}
			h.change(ball.Load)
			return nil
		})
	}
	if ball.Source != "" {
		p.Paragraph(ui.Small, ui.Muted, "From "+ball.Source+". Type figures for your own.")
	}

	if air := now.World.Drag > 0; p.Switch("Air", "", &air) {
		h.change(func(s *sim.Settings) { lab.SetAir(s, air) })
	}
	if now.World.Drag > 0 {
		h.airControls(p, now)
	}
}

func (h labPass) airControls(p *ui.Panel, now sim.Settings) {
	note := fmt.Sprintf("The scene gives the drag: %.4g per metre.", now.World.Drag)
	if now.Lab.Air {
		h.notched(p, ui.Number{Label: "Altitude", Unit: "m", Value: now.Lab.Altitude, Max: 10_000}, 100,
			func(s *sim.Settings, altitude float64) { s.Lab.Altitude = altitude })
		note = fmt.Sprintf("Standard air, ρ = %.3f kg/m³.\nDrag = ρ C A / 2m = %.3g per metre.", file.AirDensity(now.Lab.Altitude), now.World.Drag)
	}
	wind := now.World.Wind
	p.Numbers("Wind", "along, toward you: m/s", "m/s", []float64{wind.X(), wind.Z()}, func(i int, speed float64) error {
		h.change(func(s *sim.Settings) { s.World.Wind[2*i] = speed })
		return nil
	})
	p.Paragraph(ui.Small, ui.Muted, note)
}

func (h labPass) labScenesTab(p *ui.Panel) {
	if !h.lab.listed {
		h.lessonRows(p)
		p.Row(0)
	}
	h.options(p, tool{"Save this setup", action.Save})
	p.Row(0)
	h.scenesTab(p)
}

func (h labPass) labShowTab(p *ui.Panel) {
	now := h.Game.World().Settings()
	show, before := &now.Lab.Show, now
	if !h.Game.AnswersHidden() {
		p.Switch("All that this speed can reach", "", &show.Reach)
	}
	p.Switch("Line of sight", "", &show.Sight)
	p.Switch("Measuring tape", "", &show.Tape)
	p.Switch("Drop a ball with each shot", "", &now.Lab.Drop)
	p.Heading("Arrows")
	p.Switch("Velocity", action.ShowArrows.Key(), &show.Velocity)
	p.Switch("Acceleration", "", &show.Acceleration)
	p.Switch("Forces", "", &show.Forces)
	if p.Switch("In level and vertical parts", "", &show.Parts); now != before {
		h.ask(action.Set{Settings: now})
	}
	if shot := h.Game.Bench().Selected; shot != nil && shot.Duration > 0 && !shot.Flying() {
		p.Number(ui.Number{Label: fmt.Sprintf("Probe shot %d at", shot.Number), Unit: "s", Value: h.lab.PinnedTime(shot), Max: shot.Duration, Decimals: 2},
			func(time float64) error {
				if time < 0 || time > shot.Duration+0.005 { // the slider rounds
					return fmt.Errorf("the flight runs from 0 to %.2f s", shot.Duration)
				}
				h.lab.Pin(shot, time)
				return nil
			})
	}
	h.toggle(p, "Mute", action.Mute)
	h.accessRows(p)
}
