package main

import (
	"slices"
	"syscall/js"

	"github.com/cannonade3d/cannonade/scene/internal/app"
)

// listen turns the browser's events into the app's.
func (t *tab) listen() {
	t.listenToMouse()
	t.listenToFingers()
	t.listenToField()
	on(window, "keydown", t.keyDown)
	on(document, "paste", func(e js.Value) {
		if files := e.Get("clipboardData").Get("files"); files.Length() > 0 {
			t.take(files)
		} else if t.field.ID == "" {
			t.handle(app.Event{Kind: app.Pasted, Text: e.Get("clipboardData").Call("getData", "text").String()})
		}
	})
	on(window, "dragover", prevent) // which allows a drop
	on(window, "drop", func(e js.Value) {
		prevent(e)
		if files := e.Get("dataTransfer").Get("files"); files.Length() > 0 {
			t.take(files)
		} else {
			t.handle(app.Event{Kind: app.Pasted, Text: e.Get("dataTransfer").Call("getData", "text").String()})
		}
	})
	on(element("chooser"), "change", func(e js.Value) {
		t.take(e.Get("target").Get("files"))
		e.Get("target").Set("value", "") // so that the same file can be chosen again
	})
	on(window, "hashchange", func(js.Value) { t.handle(opening(wanted())) })
	on(window, "resize", func(js.Value) {
		if t.measure() {
			t.handle(app.Event{})
		}
	})
	on(t.canvas, "webglcontextrestored", func(js.Value) { t.handle(app.Event{}) })

	// A hidden tab may be ended without another word.
	on(document, "visibilitychange", func(js.Value) {
		if t.display.Hidden = document.Get("hidden").Bool(); t.display.Hidden {
			t.enter(func() { t.app.Frame(); _ = t.app.Autosave() }) // a failure has been shown, and is asked about below
		}
		t.handle(app.Event{})
	})
	on(window, "beforeunload", func(e js.Value) {
		t.enter(func() {
			if t.app.Autosave() != nil {
				prevent(e)
			}
		})
	})
}

func (t *tab) place(e js.Value) app.Place {
	return app.Place{X: e.Get("clientX").Float() / t.width, Y: e.Get("clientY").Float() / t.height}
}

// buttons has the app's for each bit of an event's "buttons".
var buttons = [...]app.Button{app.LeftButton, app.RightButton, app.MiddleButton}

func (t *tab) listenToMouse() {
	// Each event tells of all the buttons, so one that was let go over the browser's own dialog does not stick.
	follow := func(e js.Value, mayPress bool) {
		at := t.place(e) // and the middle of that pixel
		events := []app.Event{{Kind: app.Moved, At: app.Place{X: at.X + 0.5/t.width, Y: at.Y + 0.5/t.height}}}
		bits := e.Get("buttons").Int()
		for i, button := range buttons {
			switch down := bits>>i&1 == 1; {
			case down && !t.held[i] && mayPress:
				t.held[i], events = true, append(events, app.Event{Kind: app.Pressed, Button: button, Shift: e.Get("shiftKey").Bool()})
			case !down && t.held[i]:
				t.held[i], events = false, append(events, app.Event{Kind: app.Released, Button: button})
			}
		}
		t.handle(events...)
	}
	on(t.canvas, "mousedown", func(e js.Value) {
		prevent(e) // the focus is the field's to take
		if t.field.ID == "" {
			t.canvas.Call("focus")
		}
		follow(e, true)
	})
	on(window, "mousemove", func(e js.Value) {
		if e.Get("target").Equal(t.field.input) {
			return
		}
		t.display.Touch = false
		follow(e, false)
	})
	on(window, "mouseup", func(e js.Value) {
		if slices.Contains(t.held[:], true) {
			follow(e, false)
		}
	})
	on(t.canvas, "contextmenu", prevent)
	on(t.canvas, "wheel", func(e js.Value) {
		prevent(e)
		notch := [...]float64{100, 3, 1}[e.Get("deltaMode").Int()] // in pixels, lines or pages
		if e.Get("ctrlKey").Bool() {                               // a touchpad's pinch
			notch /= 5
		}
		t.handle(app.Event{Kind: app.Scrolled, Notches: -e.Get("deltaY").Float() / notch})
	})
}

func (t *tab) listenToFingers() {
	kinds := map[string]app.EventKind{"touchstart": app.Touched, "touchmove": app.Slid, "touchend": app.Lifted, "touchcancel": app.Cancelled}
	for name, kind := range kinds {
		on(t.canvas, name, func(e js.Value) {
			if e.Get("cancelable").Bool() {
				prevent(e) // or a mouse's events follow
			}
			fingers := e.Get("changedTouches")
			for i := range fingers.Length() {
				t.handle(app.Event{Kind: kind, Finger: fingers.Index(i).Get("identifier").Int(), At: t.place(fingers.Index(i))})
			}
			if kind == app.Lifted { // and no sooner, or the first tap would find the buttons moved
				t.display.Touch = true
			}
		})
	}
}
