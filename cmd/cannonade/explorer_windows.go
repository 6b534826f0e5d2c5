package main

import "github.com/spf13/cobra"

// Cobra would answer a double click in Explorer with "This is a command line tool", and exit.
func init() { cobra.MousetrapHelpText = "" }
