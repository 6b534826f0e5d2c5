package main

import "runtime/debug"

// version is set by "make dist", with -ldflags "-X main.version=...".
var version string

// programVersion falls back on what "go install" recorded of the clone.
func programVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
