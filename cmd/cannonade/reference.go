package main

import (
	"embed"

	"github.com/spf13/cobra"
)

// reference has, by a command's name, the formats and limits that end its help.
//
//go:embed reference
var reference embed.FS

func addReference(root *cobra.Command) {
	plain := root.HelpTemplate()
	for _, cmd := range append([]*cobra.Command{root}, root.Commands()...) {
		cmd.SetHelpTemplate(plain)
		if text, err := reference.ReadFile("reference/" + cmd.Name() + ".txt"); err == nil {
			cmd.SetHelpTemplate(plain + "\n" + string(text))
		}
	}
}
