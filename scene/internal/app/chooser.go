package app

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/store"
)

// enter lists a folder's scene files and then its folders, or leaves the chooser where it is if it cannot.
func enter(files store.Store, c *hud.Chooser, folder string) {
	names, err := files.List(folder)
	if c.Fault = err; err != nil {
		return
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) })
	var scenes, folders []hud.Entry
	for _, name := range names {
		switch kind, _ := files.Type(filepath.Join(folder, name)); { // opening a broken link will say what is wrong
		case strings.HasPrefix(name, "."):
		case kind.IsDir():
			folders = append(folders, hud.Entry{Name: name, IsFolder: true})
		case strings.EqualFold(filepath.Ext(name), ".toml"):
			scenes = append(scenes, hud.Entry{Name: name})
		}
	}
	c.Folder, c.Entries = folder, slices.Concat(scenes, folders)
}

// browse goes into a folder, or returns the path of a file. It takes a name or a path as someone
// would type or paste it, or else a part of the name of the first entry that has it.
func browse(files store.Store, c *hud.Chooser, typed string) (file string) {
	path := strings.Trim(typed, ` "'`)
	if fromHome := path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/"); !fromHome && !filepath.IsAbs(path) {
		path = filepath.Join(c.Folder, path)
	}
	path = files.Abs(path)
	candidates := []string{path, path + ".toml"}
	if matches := c.Matching(typed); len(matches) > 0 {
		candidates = append(candidates, filepath.Join(c.Folder, matches[0].Name))
	}
	for _, candidate := range candidates {
		switch kind, err := files.Type(candidate); {
		case err != nil:
		case kind.IsDir():
			enter(files, c, candidate)
			return ""
		default:
			return candidate
		}
	}
	c.Fault = errors.New("there is no " + path)
	return ""
}
