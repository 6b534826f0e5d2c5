package window

/*
// On a laptop with two GPUs, the drivers of NVIDIA and AMD give the strong one to a program that exports these.
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
*/
import "C"

import (
	"sync"

	"golang.org/x/sys/windows"
)

// sharpenTimers keeps a wait for the next frame from being rounded up to 15.6 ms, for as long as the program runs.
func sharpenTimers() { _ = windows.TimeBeginPeriod(1) } // if it fails, frames are only less even

// moveTimer keeps frames coming while the player holds the window's frame. Windows then
// runs a message loop of its own, which still calls timers.
type moveTimer struct {
	allowed bool // the app is not at work, since it is events that are awaited
	id      uintptr
}

var (
	user32              = windows.NewLazySystemDLL("user32.dll")
	setTimer, killTimer = user32.NewProc("SetTimer"), user32.NewProc("KillTimer")

	onTimer   func()
	timerProc = sync.OnceValue(func() uintptr { // callbacks are never freed
		return windows.NewCallback(func(_, _, _, _ uintptr) uintptr {
			onTimer()
			return 0
		})
	})
)

func (t *moveTimer) start(frame func()) {
	const period = 10 // ms: the least that Windows takes
	if t.id == 0 {
		onTimer = frame
		t.id, _, _ = setTimer.Call(0, 0, period, timerProc()) // if it fails, the picture only waits
	}
}

func (t *moveTimer) stop() {
	if t.id != 0 {
		_, _, _ = killTimer.Call(0, t.id)
	}
	*t, onTimer = moveTimer{}, func() {} // a message of the timer's may still be on its way
}
