package assets

import _ "embed" // for the directive below

// Weapons is the table of built-in rifles, in the form of a user's own weapons file.
//
//go:embed weapons.csv
var Weapons string
