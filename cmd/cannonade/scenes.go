package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/challenge"
)

// listedScene is a line of scenes --json.
type listedScene struct {
	Name      string `json:"name"`
	Title     string `json:"title"`
	Challenge bool   `json:"challenge"`

	holds string
}

func newScenesCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "scenes",
		Short: "List the built-in scenes and challenges",
		Example: `  cannonade scenes
  cannonade castle                        # play one
  cannonade new fort.toml --from castle   # copy one to change it`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var scenes []listedScene
			for _, name := range builtInNames() {
				s, err := scene.Load(name)
				if err != nil {
					return err
				}
				scenes = append(scenes, listedScene{name, s.Title, s.Challenge != nil, describeScene(s)})
			}
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), scenes)
			}
			list := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 3, ' ', 0)
			for _, each := range scenes {
				fmt.Fprintf(list, "%s\t%s\t%s\n", each.Name, each.Title, each.holds)
			}
			return list.Flush()
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "write the list as JSON")
	return cmd
}

func builtInNames() []string {
	return slices.Concat(scene.BuiltIn(), challenge.BuiltIn(), challenge.Forts())
}

// completeScenes completes the one SCENE that a command takes.
func completeScenes(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return completeAnyScene(cmd, args, typed)
}

// completeAnyScene offers the built-in names while any fits what is typed, and TOML files from there on.
func completeAnyScene(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	misfit := func(name string) bool { return !strings.HasPrefix(name, typed) }
	names := slices.DeleteFunc(builtInNames(), misfit)
	if len(names) == 0 {
		return []string{"toml"}, cobra.ShellCompDirectiveFilterFileExt
	}
	// A shell offers either words or files, so the files of this folder join the words.
	files, _ := filepath.Glob("*.toml") // the pattern is well formed
	return append(names, slices.DeleteFunc(files, misfit)...), cobra.ShellCompDirectiveNoFileComp
}
