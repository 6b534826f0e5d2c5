package main

import "github.com/spf13/cobra"

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "cannonade [SCENE]",
		Short: "A 3D cannon sandbox: the arc you see is the flight you get",
		Long: `Cannonade is a 3D cannon sandbox: the arc you see is the flight you get.

With no command it plays SCENE, a built-in name or the path of a scene file.
Point to aim, click to fire, and press F1 for the keys.`,
		Example: `  cannonade                          open the playground
  cannonade castle                   knock a castle down
  cannonade new mine.toml            start a scene of your own
  cannonade solve --to 20,8,0        find the launch that hits a point
  cannonade table g98 springfield    compare two Battlefield 1 rifles`,
		Version:                    programVersion(),
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
	}
	makePlay(root)
	root.AddCommand(
		newPlayCommand(),
		newShootCommand(),
		newSolveCommand(),
		newTableCommand(),
		newCheckCommand(),
		newNewCommand(),
		newScenesCommand(),
	)
	return root
}
