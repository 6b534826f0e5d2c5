package app

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// shotLog writes JSON Lines, each in one Write, so that nothing waits in a buffer.
type shotLog struct {
	writer io.Writer
	err    error // the first failure; play goes on without the log
}

type logLine struct {
	Event  string       `json:"event"`
	Shell  int          `json:"shell,omitempty"`
	Part   int          `json:"part,omitempty"` // of a cluster shell: which bomblet
	Mode   *cannon.Mode `json:"mode,omitempty"`
	Weapon string       `json:"weapon,omitempty"`
	*sandbox.Shot
	View    *mgl64.Mat4  `json:"view,omitempty"` // from the world to clip coordinates, column by column
	Contact *sim.Contact `json:"contact,omitempty"`
	Time    *float64     `json:"time,omitempty"`   // s: the sandbox's, that a rewind has gone to
	Digest  string       `json:"digest,omitempty"` // of the world at the end of a shared game
	Same    *bool        `json:"same,omitempty"`   // as it was for its player
}

func (l *shotLog) write(line logLine) {
	if l.writer == nil || l.err != nil {
		return
	}
	if err := json.NewEncoder(l.writer).Encode(line); err != nil {
		l.err = fmt.Errorf("the shot log is incomplete: %w", err)
	}
}

func (l *shotLog) notice(event session.Event, from camera.Camera) {
	switch e := event.(type) {
	case session.ModeChosen:
		l.write(logLine{Event: "mode", Mode: &e.Mode})
	case session.PlayedBack:
		l.write(logLine{Event: "replayed", Digest: fmt.Sprintf("%016x", e.Digest), Same: new(e.Err == nil)})
	case session.Rewound:
		if e.Final {
			l.write(logLine{Event: "rewind", Time: &e.Time})
		}
	case session.Fired:
		if e.Again { // it has its line
			return
		}
		l.write(logLine{
			Event: "fire", Shell: e.Shell, Mode: &e.Settings.Mode, Weapon: e.Settings.Range.Weapon,
			Shot: &e.Shot, View: new(from.WorldToClip()),
		})
	case session.Struck:
		if !e.Again {
			l.write(logLine{Event: "impact", Shell: e.Shell, Part: e.Part, Contact: &e.Contact})
		}
	}
}
