package hud

import (
	"errors"
	"fmt"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

func (h cannonPass) viewTab(p *ui.Panel) {
	h.toggle(p, "Show the arc", action.ShowArc)
	h.toggle(p, "Crosshair cursor", action.CursorStyle)
	h.toggle(p, "Cursor follows surface", action.CursorAlign)
	h.toggle(p, "Trails", action.ShowTrails)
	h.toggle(p, "Ride with the shell", action.Ride)
	h.toggle(p, "Camera shake", action.Shake)
	h.toggle(p, "Slow a great collapse", action.Drama)
	h.soundRows(p)
	h.accessRows(p)
	p.Heading("Study")
	h.toggle(p, "Vacuum arc, in air", action.ShowVacuum)
	h.toggle(p, "Velocity arrows", action.ShowArrows)
	h.toggle(p, "Probe the last flight", action.ShowProbe)
	if h.On(action.ShowProbe) {
		h.probe(p)
	}
}

// accessRows adds what suits the HUD to its reader.
func (h *pass) accessRows(p *ui.Panel) {
	h.toggle(p, "Reduce motion", action.ReduceMotion)
	h.options(p, tool{[...]string{"Text size: normal", "Text size: large", "Text size: largest"}[h.TextSize], action.TextSize}, tool{"Language", action.Language})
}

func (h *pass) soundRows(p *ui.Panel) {
	h.toggle(p, "Mute", action.Mute)
	p.Number(ui.Number{Label: "Volume", Unit: "%", Value: 100 * h.Volume, Max: 100}, func(percent float64) error {
		if percent < 0 || percent > 100 {
			return errors.New("it runs from 0 to 100")
		}
		h.ask(action.SetVolume(percent / 100))
		return nil
	})
}

func (h cannonPass) probe(p *ui.Panel) {
	tracks := h.Game.World().Tracks()
	if len(tracks) == 0 {
		p.Paragraph(ui.Body, ui.Muted, "Fire a shell, then slide along its flight.")
		return
	}
	track := tracks[len(tracks)-1]
	time := min(h.ProbeTime, track.Duration())
	p.Number(ui.Number{Label: "Time", Unit: "s", Value: time, Max: track.Duration(), Decimals: 2}, func(time float64) error {
		if time < 0 || time > track.Duration()+0.005 { // the slider rounds
			return fmt.Errorf("the flight runs from 0 to %.2f s", track.Duration())
		}
		h.ask(action.SetProbe(time))
		return nil
	})
	state := track.At(time)
	distance, height := session.FromBase(h.Game.World().Scene(), state.Position)
	p.Fact("Height", metres(height))
	p.Fact("Distance", metres(distance))
	p.Fact("Speed", fmt.Sprintf("%.1f m/s", state.Velocity.Len()))
}
