//go:build !windows

package window

// moveTimer is needed only on Windows.
type moveTimer struct{ allowed bool }

func (*moveTimer) start(func()) {}
func (*moveTimer) stop()        {}

func sharpenTimers() {}
