package main

import "github.com/spf13/cobra"

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "cannonade",
		Short:         "A 3D cannon sandbox: the arc you see is the flight you get",
		Version:       programVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		// one line for each subcommand
		newSolveCommand(),
		newTableCommand(),
		newCheckCommand(),
		newNewCommand(),
		newScenesCommand(),
	)
	return root
}
