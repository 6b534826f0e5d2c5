package edit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/file/model"
	"github.com/cannonade3d/cannonade/scene/internal/store"
)

// signature opens every saved file. With it, a file that is still exactly as it would be
// saved is known to hold nobody's comments or layout.
const signature = "# Made in Cannonade's build mode.\n"

// Document is a scene under edit, and the file or built-in scene that it came from.
type Document struct {
	*Editor
	Game  *code.Game  // that came with it in a code, if any
	Score int         // that the code claims for that game, or 0
	Match *code.Match // likewise

	origin   string // the built-in scene that a code named
	files    store.Store
	name     string        // a path, a built-in scene's name, or empty for a new scene
	source   []byte        // what was last read from the file or written to it
	models   trail         // the files that it names, as they were when last looked at
	remade   bool          // whether one of those has changed since the scene was taken
	ours     bool          // whether source can be overwritten without a backup
	incoming *arrival      // a save on disk that waits on the choice between it and unsaved edits
	broken   bool          // whether the last change on disk failed to load
	recovery *recoveryFile // where an Autosaver has the unsaved edits, if anywhere
}

type arrival struct {
	scene  *file.Scene
	source []byte
}

// Open loads a built-in scene, a scene file or a code.
func Open(files store.Store, nameOrPath string) (*Document, error) {
	if code.Is(nameOrPath) {
		return openCode(files, nameOrPath)
	}
	source, err := file.SourceBy(files.Read, nameOrPath)
	if err != nil {
		return nil, err
	}
	models := trail{}
	loaded, err := file.ParseIn(nameOrPath, source, models.through(files))
	if err != nil {
		return nil, err
	}
	d := &Document{Editor: NewEditor(loaded), files: files, name: nameOrPath, source: source, models: models}
	if bytes.HasPrefix(d.source, []byte(signature)) {
		tidy, err := d.encode(nameOrPath, trail{})
		d.ours = err == nil && bytes.Equal(tidy, d.source)
	}
	return d, nil
}

// openCode returns a scene with no name, unless it is a built-in one as it stands.
func openCode(files store.Store, word string) (*Document, error) {
	shared, err := code.Decode(word)
	if err != nil {
		return nil, err
	}
	loaded, err := file.FromCode(shared)
	if err != nil {
		return nil, err
	}
	d := &Document{Editor: NewEditor(loaded), Game: shared.Game, Score: shared.Score, Match: shared.Match, files: files, origin: shared.BuiltIn}
	if shared.Settings == "" {
		d.name = shared.BuiltIn
	}
	return d, nil
}

// Origin returns the built-in scene or the file that the scene began as.
func (d *Document) Origin() string { return cmp.Or(d.name, d.origin) }

// New returns a bare ground to build on, which has no file yet.
func New(files store.Store) *Document {
	s := file.New()
	s.Title, s.Shell.Blast = "My scene", buildersBlast
	s.Camera = file.Camera{Target: mgl64.Vec3{-1, 2, -7}, Distance: 26, Yaw: mgl64.DegToRad(25), Pitch: mgl64.DegToRad(18)}
	s.Colliders = []file.Collider{newGround()}
	return &Document{Editor: NewEditor(s), files: files}
}

// IsFile reports whether a document's name is a path.
func IsFile(name string) bool { return name != "" && !file.IsBuiltIn(name) && !code.Is(name) }

// Name returns the file's path or the built-in scene's name. It is empty for a new scene.
func (d *Document) Name() string { return d.name }

// SavePath returns where the scene would best be saved: its file or, if it has none,
// a name that is free in the current folder.
func (d *Document) SavePath() string {
	if IsFile(d.name) {
		return d.name
	}
	for attempt := 1; ; attempt++ {
		path := store.Numbered("my-"+strings.ToLower(filepath.Base(cmp.Or(d.name, "scene"))), "-", attempt) + ".toml"
		if _, err := d.files.Type(path); err != nil {
			return path
		}
	}
}

// Save writes the scene to a path, which becomes its file; ".toml" is added to a new name
// with no extension. Anything there that it did not write itself is first copied to the
// backup that it returns. After an error the old file is whole and the edits are still unsaved.
func (d *Document) Save(path string) (backup string, err error) { return d.save(path, trail{}) }

// SaveWhole is Save for a file that will not lie beside its models, as a download will not. It packs them.
func (d *Document) SaveWhole(path string) (backup string, err error) { return d.save(path, nil) }

func (d *Document) save(path string, models trail) (backup string, err error) {
	d.History.endDrag()
	if path = strings.TrimSpace(path); path == "" {
		return "", errors.New("cannot save: the file needs a name")
	}
	if file.IsBuiltIn(path) || path != d.name && filepath.Ext(path) == "" {
		path += ".toml"
	}
	data, err := d.encode(path, models)
	if err == nil {
		backup, err = d.files.Save(path, data, !d.holdsOurs(path))
	}
	if err != nil {
		return "", fmt.Errorf("cannot save %s: %w", path, err)
	}
	*d = Document{Editor: d.Editor, files: d.files, name: path, source: data, models: models, ours: true, recovery: d.recovery}
	d.History.saved = d.History.last()
	return backup, nil
}

func (d *Document) holdsOurs(path string) bool {
	if !d.ours || path != d.name || !d.isOrdinary() {
		return false
	}
	now, err := d.files.Read(path)
	return err == nil && bytes.Equal(now, d.source)
}

// Rescue writes the scene to a new file beside its own, for when there is no time to ask. It returns the path.
func (d *Document) Rescue() (path string, err error) {
	data, err := d.encode(d.SavePath(), trail{})
	if err != nil {
		return "", err
	}
	stem := strings.TrimSuffix(d.SavePath(), filepath.Ext(d.SavePath())) + ".recovered"
	name := func(number int) string { return store.Numbered(stem, "-", number) + ".toml" }
	return store.CreateFree(name, func(path string) error { return d.files.Create(path, data) })
}

// encode returns the file for a path, and notes the models that it looked for there. With no trail it looks for none.
func (d *Document) encode(path string, models trail) ([]byte, error) {
	var files model.Files
	if models != nil {
		files = models.through(d.files)
	}
	data, err := d.Scene().EncodeAt(path, files)
	if err != nil {
		return nil, err
	}
	if len(signature)+len(data) > file.MaxSize {
		return data, nil
	}
	return append([]byte(signature), data...), nil
}
