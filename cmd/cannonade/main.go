// Cannonade is a 3D cannon sandbox in which the arc you see is the flight you get.
package main

import (
	"errors"
	"fmt"
	"os"
)

// Exit statuses that scripts rely on.
const (
	exitNoSolution = 1
	exitBadInput   = 2
	exitNoWindow   = 3
)

// exitError gives an error a status other than exitBadInput.
type exitError struct {
	status int
	cause  error
}

func (e exitError) Error() string { return e.cause.Error() }
func (e exitError) Unwrap() error { return e.cause }

func printError(err error) { fmt.Fprintln(os.Stderr, "cannonade:", err) }

func main() {
	complain := leaveConsole()
	err := newRootCommand().Execute()
	if err == nil {
		return
	}
	complain(err)
	if exit, ok := errors.AsType[exitError](err); ok {
		os.Exit(exit.status)
	}
	os.Exit(exitBadInput)
}
