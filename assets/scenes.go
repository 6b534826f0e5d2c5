package assets

import "embed"

// Scenes holds the built-in scene files, as scenes/NAME.toml.
//
//go:embed scenes/*.toml
var Scenes embed.FS
