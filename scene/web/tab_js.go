package main

import (
	"image"
	"math"
	"strings"
	"syscall/js"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/app"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/store"
	"github.com/cannonade3d/cannonade/scene/internal/store/local"
)

// soon is the longest wait that is left to the browser's next frame and not to a timer.
const soon = 20 * time.Millisecond

// tab is the page, and the app's platform.
type tab struct {
	app     *app.App
	canvas  js.Value
	storage *storage
	files   *local.Store
	field   field

	display       app.Display // kept here, since each call into the browser is slow
	width, height float64     // of the canvas, in CSS pixels
	held          [3]bool     // the mouse's buttons

	queue     []app.Event
	inApp     bool // a call into the browser can bring an event at once, which must wait
	requested bool // a frame
	onFrame   js.Func
	timer     *time.Timer
}

func newTab() *tab {
	t := &tab{canvas: element("canvas"), storage: openStorage(), field: field{input: element("field")}}
	t.files, t.onFrame = local.New(t.storage), callback(t.frame)
	t.display.Touch, t.display.Hidden = matches("(pointer: coarse)"), document.Get("hidden").Bool()
	calm := window.Call("matchMedia", "(prefers-reduced-motion: reduce)")
	t.display.Calm = calm.Get("matches").Bool()
	on(calm, "change", func(e js.Value) { t.display.Calm = e.Get("matches").Bool() })
	t.measure()
	return t
}

// measure gives the canvas a pixel for each of the screen's. That clears it, so a frame must follow.
func (t *tab) measure() (changed bool) {
	box := t.canvas.Call("getBoundingClientRect")
	t.width, t.height = max(box.Get("width").Float(), 1), max(box.Get("height").Float(), 1)
	ratio := window.Get("devicePixelRatio").Float()
	pixels := image.Pt(int(math.Round(t.width*ratio)), int(math.Round(t.height*ratio)))
	if changed = pixels != t.display.Pixels || ratio != t.display.Scale; changed {
		t.display.Pixels, t.display.Scale = pixels, ratio
		t.canvas.Set("width", pixels.X)
		t.canvas.Set("height", pixels.Y)
	}
	return changed
}

// handle gives the app events at once, since a browser allows some things only in answer to one.
func (t *tab) handle(events ...app.Event) {
	t.queue = append(t.queue, events...)
	t.enter(func() {})
	t.Wake()
}

// enter makes a call into the app, and then gives it the events that wait.
func (t *tab) enter(call func()) {
	if t.inApp {
		return
	}
	t.inApp = true
	call()
	for t.followTyping(); len(t.queue) > 0; t.followTyping() {
		for ; len(t.queue) > 0; t.queue = t.queue[1:] {
			t.app.Handle(t.queue[0])
		}
	}
	t.inApp = false
}

func (t *tab) frame(js.Value) {
	t.requested = false
	var wait time.Duration
	t.enter(func() { wait = t.app.Frame() })
	if t.timer != nil {
		t.timer.Stop()
	}
	if wait <= soon {
		t.Wake()
	} else {
		t.timer = time.AfterFunc(wait-soon, t.Wake)
	}
}

func (t *tab) Wake() {
	if !t.requested {
		t.requested = true
		window.Call("requestAnimationFrame", t.onFrame)
	}
}

func (t *tab) Now() time.Time                    { return time.Now() }
func (t *tab) Display() app.Display              { return t.display }
func (t *tab) Present()                          {} // the browser does, when the callback returns
func (t *tab) Store() store.Store                { return t.files }
func (t *tab) Download(name string, data []byte) { t.storage.Download(name, data) }
func (t *tab) ChooseFiles()                      { element("chooser").Call("click") }
func (t *tab) Page() ([]byte, error)             { return []byte(window.Get("source").String()), nil }

func (t *tab) ToggleFullscreen() {
	if document.Get("fullscreenElement").Truthy() {
		document.Call("exitFullscreen")
	} else if document.Get("fullscreenEnabled").Truthy() {
		document.Get("documentElement").Call("requestFullscreen")
	}
}

// Clipboard asks the player to paste, since a page may not look. The keys for pasting do not come this way.
func (t *tab) Clipboard() string {
	if text := window.Call("prompt", t.app.Language().Text("Paste the code or the link here.")); text.Truthy() {
		return text.String()
	}
	return ""
}

// SetClipboard copies a selection, which also works where navigator.clipboard is withheld: on a school's host without HTTPS.
func (t *tab) SetClipboard(text string) {
	area := document.Call("createElement", "textarea")
	area.Set("className", "unseen")
	area.Set("readOnly", true)
	area.Set("value", text)
	document.Get("body").Call("append", area)
	area.Call("select")
	document.Call("execCommand", "copy")
	area.Call("remove")
	t.canvas.Call("focus")
}

func (t *tab) Address() string {
	if !strings.HasPrefix(location.Get("protocol").String(), "http") {
		return ""
	}
	return location.Get("origin").String() + location.Get("pathname").String()
}

// Announce adds a line to a live region, which keeps the last few.
func (t *tab) Announce(text string, atOnce bool) {
	region, kept := element("spoken"), 8
	if atOnce {
		region, kept = element("focused"), 1
	}
	line := document.Call("createElement", "p")
	line.Set("textContent", text)
	if region.Call("append", line); region.Get("childElementCount").Int() > kept {
		region.Get("firstElementChild").Call("remove")
	}
	document.Get("documentElement").Set("lang", t.app.Language().Tag())
}

// Showing puts a scene in the tab's history, and in its address if others could open that.
func (t *tab) Showing(name, title string) {
	address, _, _ := strings.Cut(location.Get("href").String(), "#")
	if file.IsBuiltIn(name) && (name != firstScene || fragment() != "") || code.Is(name) && name == fragment() {
		address += "#" + name
	}
	try(func() { window.Get("history").Call("replaceState", name, "", address) }) // a sandboxed frame has no history
	document.Set("title", title)
}
