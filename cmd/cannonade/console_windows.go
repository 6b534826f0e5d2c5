package main

import (
	"strings"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
	"golang.org/x/sys/windows"
)

// leaveConsole closes the console that Windows opens for a double click, or for a file dropped on the program.
// It returns the way to show an error, which is then a message box.
func leaveConsole() (complain func(error)) {
	cobra.MousetrapHelpText = "" // or Cobra would say "This is a command line tool", and exit
	if !mousetrap.StartedByExplorer() {
		return printError
	}
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("FreeConsole").Call() // if it fails, the console only stays
	return func(err error) {
		text := windows.StringToUTF16Ptr(strings.ReplaceAll(err.Error(), "\x00", ""))
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Cannonade"), windows.MB_ICONERROR)
	}
}
