// Package app is Cannonade on any platform. Data moves one way through it:
//
//	platform → event → request → session → events and a view → scene graph, HUD, camera, sound, log
package app

import (
	"errors"
	"io"
	"runtime"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/edit"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/lookahead"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

const maxThreads = 4

// App ties the parts together.
type App struct {
	platform   Platform
	display    Display // as it was at the start of the present event or frame
	painter    painter
	pacer      pacer
	mouse      mouse
	fingers    fingers
	keyPointer keyPointer
	narrator   narrator

	session *session.Session
	modes   [session.Kinds]playMode
	playing playMode // the one for the session's kind of game
	bench   workbench
	files   files
	choices choices
	contest contest
	rival   rival
	speech  speech
	clipper clipper
	marker  marker
	labPast labPast

	graph  *scenegraph.Graph
	eye    eye
	ui     ui.Context
	dialog hud.Dialog // nil unless one is open
	sound  sound
	log    shotLog

	done bool // the player has quit
}

// New opens a built-in scene, a file or a code. It needs no display yet. The log may be nil.
// A Browser must not be kept waiting, so there a fort-N is founded from frame to frame, over the first scene.
func New(platform Platform, name string, log io.Writer) (*App, error) {
	wanted := name
	if _, inBrowser := platform.(Browser); inBrowser {
		if _, slow := unfounded(name); slow {
			name = file.BuiltIn()[0]
		}
	}
	document, err := edit.Open(platform.Store(), name)
	if err != nil {
		return nil, err
	}
	game, err := session.New(document.Scene(), min(runtime.GOMAXPROCS(0), maxThreads))
	if err != nil {
		return nil, err
	}
	a := &App{platform: platform, session: game, graph: scenegraph.New(&game.View), log: shotLog{writer: log}, mouse: mouse{at: nowhere}}
	a.modes, a.bench, a.files = newModes(a), workbench{app: a}, files{app: a, document: document}
	a.speech.app, a.rival.app = a, a
	a.keyPointer.app, a.narrator.app = a, a
	a.files.showing(wanted)
	a.choices, a.contest, a.fingers = newChoices(platform.Store()), contest{app: a}, fingers{app: a}
	if a.clipper.app, a.marker.app = a, a; name != wanted {
		a.contest.awaits(action.Open{Name: wanted})
	}
	return a, nil
}

// Start shows the first frame, and returns the error of a painter that cannot draw it.
// Until Welcome the app is silent and remembers nothing, which suits a tour or a screenshot.
func (a *App) Start(with Painter, qualities Qualities) error {
	a.painter, a.display = painter{Painter: with, Qualities: qualities, software: with.InSoftware()}, a.platform.Display()
	a.stir()
	a.beginPass(Event{})
	a.choices.chart = !a.ui.Cramped() // where it would hide the range
	a.files.adopt(a.files.document)
	a.frame(0, qualities.Moving)
	return with.Err()
}

// Welcome gets ready for a player: their preferences, their unsaved work, and sound.
// A platform with one thread has a Budgeted look-ahead.
func (a *App) Welcome(speaker Speaker, ahead lookahead.Pace) {
	a.session.SetPace(ahead)
	a.report(a.choices.load())
	a.speech.follow()
	a.sound.speaker = speaker
	a.files.welcome()
	duels{a}.takeUp(a.files.document.Match)
}

// Ready tells the log that input is awaited.
func (a *App) Ready() { a.log.write(logLine{Event: "ready"}) }

// Done reports whether the player has quit.
func (a *App) Done() bool { return a.done }

// Close keeps any unsaved changes that the player was not asked about, and tells messages, which may be nil, where they are.
func (a *App) Close(messages io.Writer) error {
	return errors.Join(a.files.rescue(messages), a.choices.store(), a.log.err)
}

// mode is what the keys, the pointer and the screen are for at present.
func (a *App) mode() mode {
	if a.bench.open {
		return &a.bench
	}
	return a.playing
}

// dispatch gives the session's events to everything that listens, and then does what the mode has asked for on hearing them.
func (a *App) dispatch() {
	var asked []action.Request
	for _, event := range a.session.Events() {
		switch e := event.(type) {
		case session.Started:
			a.playing = a.modes[session.KindOf(e.World.Scene())]
			a.graph.Show(e.World, a.playing.gun())
		case session.Refused:
			a.report(e.Err)
		case session.PlayedBack:
			sharing{a}.ended(e)
		}
		if request := a.playing.notice(event); request != nil {
			asked = append(asked, request)
		}
		a.graph.Notice(event)
		a.eye.notice(event, &a.session.View)
		if !a.clipper.filming() {
			a.sound.notice(event, a.session.World(), a.eye.shown)
		}
		a.narrator.notice(event)
		a.log.notice(event, a.eye.shown)
	}
	a.do(asked...)
}

// report shows an error, if there is one.
func (a *App) report(err error) {
	if err != nil {
		a.ui.Notify(hud.Fault(err))
		a.stir()
	}
}
