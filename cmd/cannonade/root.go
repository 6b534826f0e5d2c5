package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cannonade3d/cannonade/assets/text"
)

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "cannonade [SCENE]",
		Short: "A 3D cannon sandbox: the arc you see is the flight you get",
		Long: `Cannonade is a 3D cannon sandbox: the arc you see is the flight you get.

With no command it plays SCENE, a built-in name, a scene file or a code.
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
		newDuelCommand(),
		newShootCommand(),
		newSolveCommand(),
		newTableCommand(),
		newCheckCommand(),
		newNewCommand(),
		newShareCommand(),
		newMarkCommand(),
		newScenesCommand(),
	)
	root.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ReplaceAll(strings.ToLower(name), "_", "-")) // --tick_rate, as in a scene file
	})
	root.SetFlagErrorFunc(explainFlagError)
	addReference(root)
	return root
}

// explainFlagError adds the likely cause to what pflag reports.
func explainFlagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && invalid.GetFlag().Value.Type() == "bool" {
		return fmt.Errorf("--%s is a switch: give it alone, not with %.40q", invalid.GetFlag().Name, invalid.GetValue())
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	typed := unknown.GetSpecifiedName()
	if group := unknown.GetSpecifiedShortnames(); group != "" {
		typed, _, _ = strings.Cut(group, "=")
		if strings.ContainsAny(group[:1], "0123456789.") {
			return fmt.Errorf("-%s follows no flag; a list with spaces in it needs quotes", group)
		}
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	if nearest, ok := text.Nearest(typed, names); ok {
		return fmt.Errorf("%w; did you mean --%s?", err, nearest) //nolint:staticcheck // a question
	}
	return err
}

// tell writes a message that does not stop the command.
func tell(cmd *cobra.Command, format string, args ...any) {
	fmt.Fprintf(cmd.ErrOrStderr(), "cannonade: "+format+"\n", args...)
}
