package assets

import "embed"

// Shaders holds the GLSL sources, in the folder shaders.
//
//go:embed shaders/*.glsl
var Shaders embed.FS
