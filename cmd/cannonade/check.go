package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/challenge"
)

func newCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE...",
		Short: "Validate scene files",
		Long: `Check reads each scene file as playing it would, and says what it holds or
what is wrong with it: the line, the key and the cause. It also plays a
challenge's solution, and warns of a goal that is met with a wasted shot. It
exits with status 2 if any file does not load, or is a challenge whose solution
is missing, breaks its rules or does not win, or has a question with no answer.
Given the code of a game, it plays the game, which must end as it did for its
player.`,
		Example: `  cannonade check mine.toml
  cannonade check levels/*.toml`,
		ValidArgsFunction: completeAnyScene,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return errors.New("name the scene file to check, as in: cannonade check mine.toml")
			}
			var faults []error
			for _, name := range paths {
				s, err := loadScene(cmd, name)
				path, game := shortName(name), ""
				if err == nil {
					game, err = describeGame(name)
				}
				if err == nil {
					if err = s.CheckQuestions(); err != nil {
						err = fmt.Errorf("%s: %w", path, err)
					}
				}
				if err == nil && slices.ContainsFunc(s.Colliders, func(c scene.Collider) bool { return c.Strength > 0 }) {
					if _, err = scene.NewSandbox(s); err != nil { // which cuts the pieces
						err = fmt.Errorf("%s: %w", path, err)
					}
				}
				if err == nil && s.Challenge != nil {
					for _, warning := range challenge.Warnings(s) {
						fmt.Fprintf(cmd.ErrOrStderr(), "%s: warning: %s\n", path, warning)
					}
					if err = challenge.Prove(s); err != nil {
						err = fmt.Errorf("%s: %w", path, err)
					}
				}
				if err != nil {
					faults = append(faults, err)
					continue
				}
				fmt.Fprintf(cmd.OutOrStdout(), "%s: ok, %s%s\n", path, describeScene(s), game)
			}
			return errors.Join(faults...)
		},
	}
}

// describeScene says in a few words what a scene holds.
func describeScene(s *scene.Scene) string {
	var loose, moving, sensors int
	for _, c := range s.Colliders {
		if c.Mass > 0 {
			loose++
		} else if !c.Still() {
			moving++
		}
		if c.Sensor {
			sensors++
		}
	}
	parts := []string{fmt.Sprintf("%d %s", len(s.Colliders), plural(len(s.Colliders), "collider"))}
	for _, part := range []struct {
		count int
		what  string
	}{
		{loose, "loose"}, {moving, "moving"}, {sensors, plural(sensors, "sensor")},
		{len(s.Joints), plural(len(s.Joints), "joint")}, {len(s.Goals), plural(len(s.Goals), "goal")},
		{len(s.Questions), plural(len(s.Questions), "question")}, {s.Rain.Count, plural(s.Rain.Count, "shell") + " of rain"},
	} {
		if part.count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", part.count, part.what))
		}
	}
	if shots := len(s.Solutions); shots > 0 {
		parts = append(parts, fmt.Sprintf("solved in %d %s", shots, plural(shots, "shot")))
	}
	if rounds := s.Duel.Rounds; rounds > 0 {
		parts = append(parts, fmt.Sprintf("a duel of %d %s", rounds, plural(rounds, "round")))
	}
	if s.Range.Weapon != "" {
		parts = append(parts, "rifle "+s.Range.Weapon)
	}
	return strings.Join(parts, ", ")
}

func plural(count int, noun string) string {
	if count == 1 {
		return noun
	}
	return noun + "s"
}
