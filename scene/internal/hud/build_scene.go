package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/cannon/rifle"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Keeps is what saving writes into the scene, besides what was built. It is also the request for that.
type Keeps struct {
	action.Asking
	Settings bool // those of the firing panel: the mode and the world
	Camera   bool
}

func (b *builder) sceneTab() {
	b.Tabs(&b.scenePage, "File", "World", "Shell", "Rain")
	[...]func(*file.Scene){b.filePage, b.worldPage, b.shellPage, b.rainPage}[b.scenePage](b.Scene())
}

// setting adds a field for one of the scene's numbers.
func (b *builder) setting(label, unit string, field func(*file.Scene) *float64) {
	b.quantity(label, unit, *field(b.Scene()), setter(edit.Configure, field))
}

func (b *builder) filePage(s *file.Scene) {
	b.actionRow(tool{"New", action.NewScene}, tool{"Open…", action.OpenFile})
	b.entry("Title", s.Title, setter(edit.Configure, func(s *file.Scene) *string { return &s.Title }))
	if s.Lab.On {
		b.entry("The lesson's line", s.Lab.Lesson, setter(edit.Configure, func(s *file.Scene) *string { return &s.Lab.Lesson }))
	}
	if i, clicked := b.Choice(-1, "The ground", "The cannon"); clicked {
		b.do([]edit.Command{edit.SelectGround, edit.Select(edit.Cannon)}[i])
		b.tab = buildTab
	}
	b.Heading("Saving keeps the current")
	keeps := b.Keeps
	b.Switch("Mode and world settings", "", &keeps.Settings)
	if b.Switch("Camera", "", &keeps.Camera); keeps != b.Keeps {
		b.hud.ask(keeps)
	}
}

func (b *builder) worldPage(s *file.Scene) {
	b.setting("Gravity", "m/s²", func(s *file.Scene) *float64 { return &s.World.Gravity })
	b.setting("Drag", "1/m", func(s *file.Scene) *float64 { return &s.World.Drag })
	b.numbers("Wind", "m/s along x, y, z", "m/s", s.World.Wind[:], func(axis int, speed float64) edit.Command {
		return edit.Configure(func(s *file.Scene) { s.World.Wind[axis] = speed })
	})
	if s.World.Wind != (mgl64.Vec3{}) && s.World.Drag == 0 {
		b.Paragraph(ui.Small, ui.Accent, "Wind moves a shell only through drag.")
	}
	b.toggle("Walls shelter from blasts", "", s.Cover, setter(edit.Configure, func(s *file.Scene) *bool { return &s.Cover }))
	b.Heading("Integrator")
	for _, each := range [...]flight.Integrator{flight.Exact, flight.Euler, flight.SemiImplicit} {
		if b.Option(capital(each.String()), "", each == s.World.Integrator) {
			b.do(edit.Configure(func(s *file.Scene) { s.World.Integrator = each }))
		}
	}
	if b.Row(0); s.World.Integrator != flight.Exact {
		b.setting("Tick rate", "Hz", func(s *file.Scene) *float64 { return &s.World.TickRate })
	}
}

func (b *builder) shellPage(s *file.Scene) {
	b.setting("Radius", "m", func(s *file.Scene) *float64 { return &s.Shell.Radius })
	b.setting("Mass", "kg", func(s *file.Scene) *float64 { return &s.Shell.Mass })
	b.quantity("Most at once", "", float64(s.Shell.Limit), wholeSetter(edit.Configure, func(s *file.Scene, count int) { s.Shell.Limit = count }))
	for kinds := range slices.Chunk(file.ShellKinds, 3) {
		choose(b, file.Loaded(s.Shell.Kind, s.Shell.Explode), func(kind file.ShellKind) edit.Command {
			return edit.Configure(func(s *file.Scene) { s.Shell.Kind, s.Shell.Explode = file.Spelled(kind) })
		}, kinds...)
	}
	b.setting("Blast; 0 is usual", "N·s", func(s *file.Scene) *float64 { return &s.Shell.Blast })
	b.materialRows(s.Shell.Material, func(change func(*physics.Material)) edit.Command {
		return edit.Configure(func(s *file.Scene) { change(&s.Shell.Material) })
	})
}

func (b *builder) rainPage(s *file.Scene) {
	b.note("A block of shells that fall at the start.")
	b.quantity("Shells", "", float64(s.Rain.Count), wholeSetter(edit.Configure, func(s *file.Scene, count int) {
		s.Rain.Count, s.Shell.Limit = count, max(s.Shell.Limit, count)
	}))
	b.setting("Width", "m", func(s *file.Scene) *float64 { return &s.Rain.Width })
	b.numbers("Lowest layer", "x, y, z", "m", s.Rain.Position[:], func(axis int, metres float64) edit.Command {
		return edit.Configure(func(s *file.Scene) { s.Rain.Position[axis] = metres })
	})
}

// cannonRows lays out where the cannon stands, and how it is set at the start.
func (b *builder) cannonRows() {
	gun := b.Scene().Cannon
	kind := file.GunOf(b.Scene())
	if i, clicked := b.Choice(int(kind), "Cannon", "Rifle", "Lab"); clicked && file.Gun(i) != kind {
		b.do(edit.Configure(func(s *file.Scene) {
			if s.Range, s.Lab = (file.Range{}), (file.Lab{On: file.Gun(i) == file.LabGun}); file.Gun(i) == file.RifleGun {
				s.Range.Weapon = rifle.Weapons()[0].Name
			}
		}))
	}
	b.numbers("Position", "x, y, z", "m", gun.Position[:], edit.MoveTo)
	if kind == file.RifleGun {
		return
	}
	b.setting("Barrel", "m", func(s *file.Scene) *float64 { return &s.Cannon.Barrel })
	b.Heading("At the start")
	for _, each := range session.Modes {
		if b.Option(each.Label, "", each.Mode == gun.Mode) {
			b.do(edit.Configure(func(s *file.Scene) { s.Cannon.Mode = each.Mode }))
		}
	}
	b.Row(0)
	b.slider(ui.Number{Label: "Angle", Unit: "°", Value: mgl64.RadToDeg(gun.Angle), Max: 90, Decimals: 1}, func(degrees float64) edit.Command {
		return edit.Configure(func(s *file.Scene) { s.Cannon.Angle = mgl64.DegToRad(degrees) })
	})
	b.slider(ui.Number{Label: "Speed", Unit: "m/s", Value: gun.Speed, Min: 1, Max: 60, Decimals: 1},
		setter(edit.Configure, func(s *file.Scene) *float64 { return &s.Cannon.Speed }))
	if arc, clicked := b.Choice(int(gun.Arc), "High arc", "Low arc"); clicked {
		b.do(edit.Configure(func(s *file.Scene) { s.Cannon.Arc = cannon.Arc(arc) }))
	}
}
