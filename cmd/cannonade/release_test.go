package main

import (
	"bytes"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/cannonade3d/cannonade/cmd/cannonade/internal/release"
)

const releaseData = "internal/release/testdata/"

func TestReleasedCommandsAndFlags(t *testing.T) {
	root := newRootCommand()
	root.InitDefaultVersionFlag()
	root.InitDefaultCompletionCmd()
	var facts []string
	for _, cmd := range append(root.Commands(), root) {
		facts = append(facts, cmd.Name())
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			name := cmd.Name() + " --" + flag.Name
			if flag.NoOptDefVal != "" {
				facts = append(facts, name+" is a switch")
			} else {
				facts = append(facts, fmt.Sprintf("%s takes a value, by default %q", name, flag.Value))
			}
			if flag.Shorthand != "" {
				facts = append(facts, name+" is also -"+flag.Shorthand)
			}
			if complete, ok := cmd.GetFlagCompletionFunc(flag.Name); ok && flag.Name != "from" { // which offers files
				choices, _ := complete(cmd, nil, "")
				for _, choice := range choices {
					if flag.Value.Set(choice) == nil {
						facts = append(facts, name+" may be "+choice)
					}
				}
			}
		})
	}
	release.Keeps(t, releaseData+"flags.txt", facts)
}

// Between them these commands fill every field that the release can write.
func TestReleasedOutputFields(t *testing.T) {
	var facts []string
	for _, line := range []string{
		"solve --json --to 20,0,0",
		"solve --json --to 90,0,0 --speed 10",
		"solve --json --to 10,10,0 --angle 10",
		"solve --json --to 10,10,0 --apex 2",
		"solve --json --to 1,0,0 --max-range",
		"solve --json --to 20,0,0 --points 2",
		"solve --json --to 90,0,0 --speed 10 --can-reach",
		"solve --json --batch",
		"scenes --json",
		"shoot --json scenes/2/skittles.toml --at 0,0,-10 --for 0.1",
		"shoot --json weak_cannon.toml --ray 0,9,-20,0,-1,0 --mode fixed-speed",
		"shoot --json weak_cannon.toml --ray 0,9,0,0,1,0",
		"shoot --json rifle.toml --ray 0,1.6,0,0,0,-1",
		"table --json g98 springfield --ticks --target-speed 5",
		"table --json --speed 800 --vertical-speed 0",
		"table --json --list",
		"table --format csv g98 springfield --ticks --target-speed 5",
		"table --format csv --list",
	} {
		args := strings.Fields(line)
		cmd := exec.Command("cannonade", args...) // TestMain has put it on the path
		cmd.Dir = releaseData
		cmd.Stdin = strings.NewReader(`{"id": 1, "to": [20, 0, 0], "wind": [1, 0, 0]}` + "\n{}")
		output, err := cmd.Output()
		if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran {
			t.Fatal(err)
		}
		facts = append(facts, fmt.Sprintf("%s: exit %d", line, cmd.ProcessState.ExitCode()))
		if args[1] == "--json" {
			for document := range bytes.Lines(output) {
				facts = append(facts, release.Fields(t, args[0]+" --json:", document)...)
			}
			continue
		}
		header, _, _ := bytes.Cut(output, []byte("\n"))
		for i, column := range strings.Split(strings.TrimSpace(string(header)), ",") {
			facts = append(facts, fmt.Sprintf("%s: column %d is %s", line, i+1, column))
		}
	}
	release.Keeps(t, releaseData+"output.txt", facts)
}
