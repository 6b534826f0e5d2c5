package main

import (
	"encoding"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/spf13/cobra"

	"github.com/cannonade3d/cannonade/cannon"
)

// parseNumbers reads exactly count finite numbers, separated by commas.
func parseNumbers(text string, count int) ([]float64, error) {
	if given := strings.Count(text, ",") + 1; given != count {
		if count == 1 {
			return nil, fmt.Errorf("%q is not a number; write decimals with a point", text)
		}
		return nil, fmt.Errorf("want %d numbers separated by commas, not %d", count, given)
	}
	numbers := make([]float64, 0, count)
	for field := range strings.SplitSeq(text, ",") {
		number, err := strconv.ParseFloat(strings.TrimSpace(field), 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return nil, fmt.Errorf("%q is not a finite number", field)
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}

// vectorValue is a flag written x,y,z.
type vectorValue mgl64.Vec3

func (v *vectorValue) Type() string   { return "x,y,z" }
func (v *vectorValue) String() string { return fmt.Sprintf("%g,%g,%g", v[0], v[1], v[2]) }

func (v *vectorValue) Set(text string) error {
	numbers, err := parseNumbers(text, len(v))
	copy(v[:], numbers)
	return err
}

// numberValue is a float flag that refuses NaN and the infinities.
type numberValue float64

func (n *numberValue) Type() string   { return "number" }
func (n *numberValue) String() string { return fmt.Sprint(float64(*n)) }

func (n *numberValue) Set(text string) error {
	numbers, err := parseNumbers(text, 1)
	if err == nil {
		*n = numberValue(numbers[0])
	}
	return err
}

// named is a value with a name for each of its choices, such as a mode.
type named interface {
	encoding.TextMarshaler
	encoding.TextUnmarshaler
}

// addChoiceFlag adds a flag that takes one of a few names, and completes them.
func addChoiceFlag[T fmt.Stringer](cmd *cobra.Command, value named, name, usage string, choices ...T) {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = choice.String()
	}
	cmd.Flags().TextVar(value, name, value, usage+": "+strings.Join(names, ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)))
}

// addModeFlag adds --mode, with the modes in the order of their keys.
func addModeFlag(cmd *cobra.Command, mode *cannon.Mode) {
	addChoiceFlag(cmd, mode, "mode", "aiming `mode`", cannon.Fixed, cannon.FixedAngle, cannon.FixedSpeed, cannon.Free)
}
