package file

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cannonade3d/cannonade/assets"
	"github.com/cannonade3d/cannonade/assets/text"
	"github.com/cannonade3d/cannonade/scene/internal/code"
)

// BuiltIn returns the names of the built-in scenes: playground, then the rest in alphabetical order.
func BuiltIn() []string {
	const first = "playground"
	names := []string{first}
	files, _ := assets.Scenes.ReadDir("scenes") // embedded, so it is there
	for _, file := range files {
		if name := strings.TrimSuffix(file.Name(), ".toml"); name != first {
			names = append(names, name)
		}
	}
	return names
}

// Challenges returns the names of the built-in challenges, in the order of play.
func Challenges() (names []string) {
	for _, path := range challengePaths {
		_, name, _ := strings.Cut(strings.TrimSuffix(path, ".toml"), "-")
		names = append(names, name)
	}
	return names
}

var challengePaths, _ = fs.Glob(assets.Challenges, "challenges/*.toml") // the pattern is well formed

// IsBuiltIn reports whether Load takes nameOrPath as the name of a built-in scene or challenge,
// in any letter case. A file of the same name is reached as ./NAME.
func IsBuiltIn(nameOrPath string) bool {
	_, _, generated := InSeries(nameOrPath)
	return generated || slices.Contains(slices.Concat(BuiltIn(), Challenges(), forts), strings.ToLower(nameOrPath))
}

// Load reads and validates a built-in scene or a scene file.
func Load(nameOrPath string) (*Scene, error) {
	data, err := Source(nameOrPath)
	if err != nil {
		return nil, err
	}
	return Parse(nameOrPath, data)
}

// Source returns a built-in scene or a scene file as it is written, comments and all.
func Source(nameOrPath string) ([]byte, error) { return SourceBy(ReadLimited, nameOrPath) }

// SourceBy is Source for files that are kept elsewhere than in the file system.
func SourceBy(read func(path string) ([]byte, error), nameOrPath string) ([]byte, error) {
	if i := slices.Index(Challenges(), strings.ToLower(nameOrPath)); i >= 0 {
		return assets.Challenges.ReadFile(challengePaths[i])
	}
	if name := strings.ToLower(nameOrPath); slices.Contains(forts, name) {
		return fortSource(name)
	}
	if name, number, is := InSeries(nameOrPath); is {
		return seriesSource(name, number)
	}
	if IsBuiltIn(nameOrPath) {
		return assets.Scenes.ReadFile("scenes/" + strings.ToLower(nameOrPath) + ".toml")
	}
	if code.Is(nameOrPath) {
		return codeSource(nameOrPath)
	}
	data, err := read(nameOrPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w%s", nameOrPath, fs.ErrNotExist, missingSceneHint(read, nameOrPath))
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err // the message has the path already
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", nameOrPath, err)
	}
	return data, nil
}

// ReadLimited reads a file of the disk, unless it is larger than a scene may be.
func ReadLimited(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // only read from
	data, err := io.ReadAll(io.LimitReader(file, MaxSize+1))
	if len(data) > MaxSize {
		return nil, errTooLarge
	}
	return data, err
}

func missingSceneHint(read func(string) ([]byte, error), path string) string {
	if _, err := read(path + ".toml"); err == nil {
		return fmt.Sprintf("; did you mean %q?", path+".toml")
	}
	if filepath.Base(path) != path || filepath.Ext(path) != "" {
		return ""
	}
	choices := BuiltIn()
	if nearest, ok := text.Nearest(path, append(Challenges(), forts...)); ok {
		choices = append(choices, nearest)
	}
	return ", nor is it a built-in scene; " + suggestFrom(path, choices)
}
