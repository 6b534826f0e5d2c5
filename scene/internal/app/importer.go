package app

import (
	"github.com/cannonade3d/cannonade/scene/internal/action"
)

// importer takes the files that are dropped on the display.
type importer struct{ app *App }

// dropped asks for some files to be taken, each as what it is.
type dropped struct {
	action.Asking
	files []string
}

func (m importer) do(asked action.Request) (bool, error) {
	drop, is := asked.(dropped)
	if is && len(drop.files) > 0 {
		m.app.do(action.Open{Name: drop.files[0]})
	}
	return is, nil
}
