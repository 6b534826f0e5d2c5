package assets

import "embed"

// Languages holds the catalogues of the window's text, as languages/CODE.toml.
//
//go:embed languages/*.toml
var Languages embed.FS
