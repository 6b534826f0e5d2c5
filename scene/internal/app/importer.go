package app

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/file/model"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/lang"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// importer takes the files that are dropped on the display.
type importer struct{ app *App }

// dropped asks for some files to be taken, each as what it is.
type dropped struct {
	action.Asking
	files []string
}

// unread is the endings of files that are surely meant as a model or a height map, or belong with one.
var unread = strings.Fields(".fbx .stl .dae .ply .blend .3ds .usdz .mtl .bin .zip .jpg .jpeg .tif .tiff .exr .raw .r16 .bmp .webp .gif")

func (m importer) do(asked action.Request) (bool, error) {
	drop, is := asked.(dropped)
	if !is || len(drop.files) == 0 {
		return is, nil
	}
	those := func(wanted func(name string) bool) []string {
		return slices.DeleteFunc(slices.Clone(drop.files), func(name string) bool { return !wanted(name) })
	}
	ending := func(name string) string { return strings.ToLower(filepath.Ext(name)) }
	scenes := those(func(name string) bool { return ending(name) == ".toml" })
	models := those(func(name string) bool { return model.Reads(name) && !model.IsHeightMap(name) })
	switch pictures, first := those(model.IsHeightMap), drop.files[0]; {
	case len(scenes) > 0: // the rest are its models
		return true, m.open(scenes[0])
	case len(models) > 0: // any pictures are their textures
		return true, m.place(models)
	case len(pictures) > 0:
		return true, m.place(pictures[:1])
	case slices.Contains(unread, ending(first)):
		return true, fmt.Errorf("%.80q cannot be read; drop a model as .glb, .gltf or .obj, or a height map as .png", filepath.Base(first))
	default:
		return true, m.open(first)
	}
}

func (m importer) open(name string) error {
	if kind, err := m.app.platform.Store().Type(name); err == nil && kind.IsRegular() {
		if data, _ := m.app.platform.Store().Read(name); lang.IsCatalogue(data) {
			return m.app.speech.read(name)
		}
	}
	m.app.do(action.Open{Name: name})
	return nil
}

// place adds files to the scene, under the pointer or else in the middle of the view. A game starts afresh, aimed at the last.
func (m importer) place(paths []string) error {
	a := m.app
	document, eye := a.files.document, a.eye.shown.Eye
	if document.Scene().Lab.On {
		return errors.New("a lab takes no models; open another scene first")
	}
	wishes := []edit.Ray{{Origin: eye, Direction: a.ray(Place{0.55, 0.5})}}
	if a.free() {
		wishes = slices.Insert(wishes, 0, edit.Ray{Origin: eye, Direction: a.ray(a.mouse.at)})
	}
	var last file.Collider
	var news []string
	var faults []error
	for _, path := range paths {
		faults = append(faults, a.bench.change(func() error {
			c, err := document.Import(path, wishes...)
			if err == nil {
				size, _ := edit.Dimensions(c.Shape)
				last = c
				news = append(news, fmt.Sprintf("Added %s: %.3g × %.3g × %.3g m.", lang.Verbatim(c.Asset.File()), size[0], size[1], size[2]))
			}
			return err
		}))
	}
	if len(news) > 0 {
		if _, choosing := a.dialog.(*hud.Chooser); choosing {
			a.dialog = nil
		}
		if !a.bench.open {
			a.files.play()
			m.aimAt(last)
			news = append(news, "Build mode moves it, or takes it back.")
		}
		tone := ui.Good
		for _, note := range last.Asset.Notes() {
			tone, news = ui.Warn, append(news, "\n"+note+".")
		}
		a.ui.Notify(tone, strings.Join(news, " "))
	}
	return errors.Join(faults...)
}

func (m importer) aimAt(c file.Collider) {
	middle, _ := file.Middle(c.Shape)
	eye := m.app.eye.shown.Eye
	m.app.session.Point(eye, c.Position.Add(middle).Sub(eye))
}
