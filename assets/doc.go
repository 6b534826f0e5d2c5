// Package assets holds the data that is built into the program.
package assets
