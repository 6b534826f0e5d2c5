package window

import (
	"sync"

	"golang.org/x/sys/windows"
)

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
