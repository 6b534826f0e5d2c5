package hud

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Keeps is what saving writes into the scene, besides what was built.
type Keeps struct {
	Settings bool // those of the firing panel: the mode and the world
	Camera   bool
}

func (b *builder) sceneTab() {
	e, s := b.editor, b.editor.Scene()
	b.actionRow(tool{"New", action.NewScene}, tool{"Open…", action.OpenFile})
	b.Entry("Title", s.Title, setter(e.Configure, func(s *file.Scene) *string { return &s.Title }))
	if s.Lab.On {
		b.Entry("The lesson's line", s.Lab.Lesson, setter(e.Configure, func(s *file.Scene) *string { return &s.Lab.Lesson }))
	}
	b.Heading("Saving keeps the current")
	if b.Switch("Mode and world settings", "", &b.Keeps.Settings) {
		b.hud.ask(action.KeepSettings)
	}
	b.Switch("Camera", "", &b.Keeps.Camera)
	b.Heading("World")
	b.Quantity("Gravity", "m/s²", s.World.Gravity, setter(e.Configure, func(s *file.Scene) *float64 { return &s.World.Gravity }))
	b.Quantity("Drag", "1/m", s.World.Drag, setter(e.Configure, func(s *file.Scene) *float64 { return &s.World.Drag }))
	b.Numbers("Wind", "m/s along x, y, z", "m/s", s.World.Wind[:], func(axis int, speed float64) error {
		return e.Configure(func(s *file.Scene) { s.World.Wind[axis] = speed })
	})
	if s.World.Wind != (mgl64.Vec3{}) && s.World.Drag == 0 {
		b.Paragraph(ui.Small, ui.Accent, "Wind moves a shell only through drag.")
	}
	b.Heading("Shell")
	b.Quantity("Radius", "m", s.Shell.Radius, setter(e.Configure, func(s *file.Scene) *float64 { return &s.Shell.Radius }))
	b.Quantity("Mass", "kg", s.Shell.Mass, setter(e.Configure, func(s *file.Scene) *float64 { return &s.Shell.Mass }))
	b.Quantity("Restitution", "", s.Shell.Material.Restitution, setter(e.Configure, func(s *file.Scene) *float64 { return &s.Shell.Material.Restitution }))
	b.toggle("It explodes", "", s.Shell.Explode, setter(e.Configure, func(s *file.Scene) *bool { return &s.Shell.Explode }))
}

// cannonRows lays out where the cannon stands, and how it is set at the start.
func (b *builder) cannonRows() {
	e, gun := b.editor, b.editor.Scene().Cannon
	b.Heading("The cannon")
	b.Numbers("Position", "x, y, z", "m", gun.Position[:], e.MoveTo)
	if e.Scene().Range.Weapon != "" {
		return
	}
	b.Heading("At the start")
	for _, each := range session.Modes {
		if b.Option(each.Label, "", each.Mode == gun.Mode) {
			b.hud.Report(e.Configure(func(s *file.Scene) { s.Cannon.Mode = each.Mode }))
		}
	}
	b.Row(0)
	b.slider(ui.Number{Label: "Angle", Unit: "°", Value: mgl64.RadToDeg(gun.Angle), Max: 90, Decimals: 1}, func(degrees float64) error {
		return e.Configure(func(s *file.Scene) { s.Cannon.Angle = mgl64.DegToRad(degrees) })
	})
	b.slider(ui.Number{Label: "Speed", Unit: "m/s", Value: gun.Speed, Min: 1, Max: 60, Decimals: 1},
		setter(e.Configure, func(s *file.Scene) *float64 { return &s.Cannon.Speed }))
	if arc, clicked := b.Choice(int(gun.Arc), "High arc", "Low arc"); clicked {
		b.hud.Report(e.Configure(func(s *file.Scene) { s.Cannon.Arc = cannon.Arc(arc) }))
	}
}
