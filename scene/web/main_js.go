// Command web is Cannonade in a browser. It is a platform for the app: a canvas, its events and the browser's
// storage. It holds no rules. "make page" packs it into one file, with the elements that it expects.
package main

import (
	"cmp"
	"encoding/json"
	"io"
	"net/url"
	"strings"
	"syscall/js"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/app"
	"github.com/cannonade3d/cannonade/scene/internal/audio"
	"github.com/cannonade3d/cannonade/scene/internal/lang"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/render"
)

const firstScene = "playground"

func main() {
	if err := start(); err != nil {
		window.Call("cannotDraw", err.Error())
		return
	}
	select {} // the browser calls from now on
}

func start() (err error) {
	t := newTab()
	action.Apple = strings.Contains(navigator.Get("userAgent").String(), "Mac OS")
	renderer, err := render.New(t.canvas)
	if err != nil {
		return err
	}
	var log io.Writer
	query, _ := url.ParseQuery(strings.TrimPrefix(location.Get("search").String(), "?")) // what can be read of it
	if query.Has("log") {
		log = console{}
		window.Set("inspect", js.FuncOf(func(js.Value, []js.Value) any {
			picture, _ := json.Marshal(t.app.Inspect()) // a script that finds nothing will say so
			return string(picture)
		}))
	}
	var refused []app.Event
	if t.app, err = app.New(t, wanted(), log); err != nil { // the app will say why, over the first scene
		refused = append(refused, opening(wanted()))
		if t.app, err = app.New(t, firstScene, log); err != nil {
			return err
		}
	}
	language, known := lang.Match(query.Get("language"))
	if !known {
		language = ""
	}
	if err := t.app.Speak(language, strings.Split(navigator.Get("languages").Call("join").String(), ",")); err != nil {
		return err
	}
	qualities := app.Qualities{Moving: render.High, Still: render.High}
	if renderer.InSoftware() {
		qualities.Moving = render.Low
	}
	if err := t.app.Start(renderer, qualities); err != nil {
		return err
	}
	t.app.Welcome(audio.Open(), lookahead.Budgeted)
	t.listen()
	element("cover").Set("hidden", true)
	t.canvas.Call("focus")
	window.Get("performance").Call("mark", "first frame")
	t.handle(append(refused, app.Event{})...)
	t.app.Ready()
	return nil
}

// wanted is the scene to open: the one before a reload, the address's, or the one that this copy of the page was saved with.
func wanted() string {
	before := ""
	if state := window.Get("history").Get("state"); state.Type() == js.TypeString {
		before = state.String()
	}
	saved := document.Call("querySelector", `meta[name="opens"]`).Get("content").String()
	return cmp.Or(before, fragment(), saved, firstScene)
}

func fragment() string { return strings.TrimPrefix(location.Get("hash").String(), "#") }

// opening asks for a scene by its name, or for files that the store has taken.
func opening(names ...string) app.Event { return app.Event{Kind: app.Dropped, Files: names} }

// console takes the shot log, a line at a time.
type console struct{}

func (console) Write(line []byte) (int, error) {
	window.Get("console").Call("log", strings.TrimSuffix(string(line), "\n"))
	return len(line), nil
}
