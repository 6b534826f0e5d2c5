package app

import (
	"bytes"
	"fmt"
	"image"
	"image/png"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/store"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Screenshot draws the present moment again at its best, with the HUD.
func (a *App) Screenshot() *image.RGBA {
	a.draw(a.painter.Still)
	return a.painter.Capture(a.display.Pixels)
}

// takePhoto saves the world without the panels.
func (a *App) takePhoto() error {
	a.drawWorld(a.painter.Still)
	var marks ui.Context // of its own, so that the HUD keeps the pointer and the focus
	marks.Language = a.ui.Language
	marks.Begin(ui.Input{Pointer: ui.Point(nowhere)}, a.display.Pixels.X, a.display.Pixels.Y, a.display.point())
	hud.LayOutPhoto(&marks, a.view())
	a.painter.DrawHUD(&marks)
	var file bytes.Buffer
	if err := png.Encode(&file, a.painter.Capture(a.display.Pixels)); err != nil {
		return err
	}
	return a.export(action.Export{Name: "cannonade", Extension: ".png", Data: file.Bytes()})
}

// export saves into the working folder, under the first free name, or downloads.
func (a *App) export(file action.Export) error {
	if b, is := a.platform.(Browser); is {
		b.Download(file.Name+file.Extension, file.Data)
		a.ui.Notify(ui.Good, fmt.Sprintf("Saved %s to your downloads.", file.Name+file.Extension))
		return nil
	}
	path, err := store.CreateNumbered(a.platform.Store(), file.Name, file.Extension, file.Data)
	if err != nil {
		return fmt.Errorf("the file was not saved: %w", err)
	}
	a.ui.Notify(ui.Good, "Saved "+path)
	return nil
}
