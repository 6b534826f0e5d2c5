//go:build !windows

package main

// leaveConsole has work to do only on Windows.
func leaveConsole() (complain func(error)) { return printError }
