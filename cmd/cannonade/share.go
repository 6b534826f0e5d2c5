package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cannonade3d/cannonade/scene"
)

func newShareCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "share SCENE",
		Short: "Print a scene's code: one word that holds it",
		Long: `Share prints a scene as one word of letters, digits, - and _, with its models
and height maps inside. Every command takes such a code as SCENE, and it can be
pasted into the window. To share a game with its shots, use Share in the window.`,
		Example: `  cannonade share mine.toml
  cannonade play "$(cannonade share mine.toml)"
  cannonade new theirs.toml --from CODE    # a code as a file again`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeScenes,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name the scene to share, as in: cannonade share mine.toml")
			}
			word, err := scene.Share(args[0])
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), word)
			}
			return err
		},
	}
}

// shortName is a scene's name for a message, in which a code would take pages.
func shortName(name string) string {
	if scene.IsCode(name) {
		_, fragment, _ := strings.Cut(name, "cnd")
		return fmt.Sprintf("cnd%.13s...", strings.Join(strings.Fields(fragment), ""))
	}
	return name
}

// describeGame plays the game that a code holds, and says how it went. It is empty if there is none.
func describeGame(name string) (string, error) {
	if !scene.IsCode(name) {
		return "", nil
	}
	game, err := scene.PlayBack(name)
	if game == nil {
		return "", err
	}
	said := fmt.Sprintf(", and a game of %d %s that plays back to the digest %016x", game.Shots, plural(game.Shots, "shot"), game.Digest)
	if game.Score > 0 {
		said += fmt.Sprintf(" and earns its %d points", game.Score)
	}
	return said, game.Err
}
