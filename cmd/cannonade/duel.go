package main

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cannonade3d/cannonade/scene/duel"
)

func newDuelCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "duel",
		Short: "Play a duel between two forts",
		Long: `Two cannons in two forts fire in turn, until one side's defenders are all
crushed or the shells are spent. With neither --seed nor --players, it goes on
with the duel that was left unfinished, if there is one.`,
		Example: `  cannonade duel
  cannonade duel --seed 7 --players human,hard
  cannonade duel --players human,human
  cannonade duel --seed 7 --players easy,fair --json`,
		Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
	}
	number, players, asJSON := 0.0, playersValue{duel.Human, duel.Easy}, false
	addNumberFlag(cmd, &number, "seed", "", "the field's number `N`, up to 10¹⁵; the default is any")
	addFlag(cmd, &players, "players", "who plays first and second: human, easy, fair or hard", "human,easy", "human,fair", "human,hard", "human,human")
	cmd.Flags().BoolVar(&asJSON, "json", false, `let two computers play without a window, and write {"winner", "turns"}; a winner of 0 is a draw`)
	o := addWindowFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if number != math.Trunc(number) || number < 0 || number > 1e15 {
			return fmt.Errorf("--seed is %g; it must be a whole number from 0 to 10¹⁵", number)
		}
		seed := int(number)
		if o.Duel = !cmd.Flags().Changed("seed") && !cmd.Flags().Changed("players"); !cmd.Flags().Changed("seed") {
			seed = rand.IntN(100_000)
		}
		if asJSON {
			result, err := duel.Play(seed, players)
			if err != nil {
				return err
			}
			return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
		}
		word, err := duel.Code(seed, players)
		if err != nil {
			return err
		}
		return o.run(cmd, []string{word})
	}
	return cmd
}

type playersValue [2]duel.Player

func (v *playersValue) Type() string   { return "A,B" }
func (v *playersValue) String() string { return v[0].String() + "," + v[1].String() }

func (v *playersValue) Set(typed string) error {
	all, names := []duel.Player{duel.Human, duel.Easy, duel.Fair, duel.Hard}, strings.Split(typed, ",")
	if len(names) != len(v) {
		return fmt.Errorf("give two players with a comma between them, such as %s", &playersValue{duel.Human, duel.Hard})
	}
	for side, name := range names {
		i := slices.IndexFunc(all, func(p duel.Player) bool { return strings.EqualFold(p.String(), strings.TrimSpace(name)) })
		if i < 0 {
			return fmt.Errorf("%q is no player; each is human, easy, fair or hard", name)
		}
		v[side] = all[i]
	}
	return nil
}
