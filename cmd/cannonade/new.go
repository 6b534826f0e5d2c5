package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/cannonade3d/cannonade/scene"
)

//go:embed starter.toml
var starterScene []byte

func newNewCommand() *cobra.Command {
	var from string
	cmd := &cobra.Command{
		Use:   "new [FILE]",
		Short: "Write a scene file to make your own",
		Long: `New writes a starter scene whose comments explain the format, or a copy of a
built-in scene. It never overwrites a file. With - as FILE it prints the scene.`,
		Example: `  cannonade new                           # a starter, in my-scene.toml
  cannonade new level1.toml
  cannonade new castle                    # a copy of castle, in my-castle.toml
  cannonade new fort.toml --from castle`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeScenes,
		RunE: func(cmd *cobra.Command, args []string) error {
			path := strings.Join(args, "")
			if scene.IsCode(path) && from == "" {
				from, path = path, ""
			}
			if scene.IsBuiltIn(path) { // a file of that name would be hidden by the built-in scene
				if from != "" {
					return fmt.Errorf("%s is the name of a built-in scene; call the file %[1]s.toml", path)
				}
				from, path = path, ""
			}
			return writeNewScene(cmd, from, path)
		},
	}
	cmd.Flags().StringVar(&from, "from", "", "the `SCENE` to copy: "+strings.Join(scene.BuiltIn(), ", ")+", a file or a code")
	_ = cmd.RegisterFlagCompletionFunc("from", completeAnyScene)
	return cmd
}

func writeNewScene(cmd *cobra.Command, from, path string) (err error) {
	source, name := starterScene, "scene"
	if from != "" {
		if source, err = copyOf(from, path); err != nil {
			return err
		}
	}
	if scene.IsBuiltIn(from) {
		name = strings.ToLower(from)
	}
	if path = cmp.Or(path, "my-"+name+".toml"); path == "-" {
		_, err = cmd.OutOrStdout().Write(source)
		return err
	}

	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists; choose another name, or remove it first", path)
	} else if err != nil {
		return err
	}
	_, err = file.Write(source)
	if err = cmp.Or(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Play it, and see each save at once, with: cannonade play %s\n", path, shellWord(path))
	return nil
}

// copyOf returns a scene as it is written or, if its models would not be found from a path, with them packed inside.
func copyOf(from, path string) ([]byte, error) {
	source, err := scene.Source(from)
	if err != nil {
		return nil, err
	}
	s, err := scene.Parse(shortName(from), source)
	if err != nil {
		return nil, err
	}
	namesFiles := slices.ContainsFunc(s.Colliders, func(c scene.Collider) bool { return c.Asset != nil })
	if namesFiles && filepath.Dir(from) != filepath.Dir(path) {
		return s.Encode()
	}
	return source, nil
}

// shellWord writes a file's name so that it can be pasted into a command.
func shellWord(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	needsQuotes := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./:", r) && r != os.PathSeparator
	}
	switch {
	case !strings.ContainsFunc(path, needsQuotes):
		return path
	case runtime.GOOS == "windows" || !strings.ContainsAny(path, "\"$`!\\"):
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
