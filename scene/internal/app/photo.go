package app

import (
	"bytes"
	"fmt"
	"image"
	"image/png"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/store"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Screenshot draws the present moment again at its best, with the HUD.
func (a *App) Screenshot() *image.RGBA {
	a.draw(a.painter.Still)
	return a.painter.Capture(a.display.Pixels)
}

// photograph draws the world without the panels, at a size no larger than the display's.
func (a *App) photograph(size image.Point, quality render.Quality) *image.RGBA {
	a.drawWorld(size, quality)
	marks := &a.painter.marks
	marks.Language = a.ui.Language
	marks.Begin(ui.Input{Pointer: ui.Point(nowhere)}, size.X, size.Y, a.scale()*float64(size.Y)/float64(a.display.Pixels.Y))
	if hud.LayOutPhoto(marks, a.view()); len(marks.Quads()) > 0 {
		a.painter.DrawHUD(marks)
	}
	return a.painter.Capture(size)
}

func (a *App) takePhoto() error {
	var file bytes.Buffer
	if err := png.Encode(&file, a.photograph(a.display.Pixels, a.painter.Still)); err != nil {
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
