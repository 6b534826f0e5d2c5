package window

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/scene"
)

// shotLog writes JSON Lines, each in one Write, so that nothing waits in a buffer.
type shotLog struct {
	writer io.Writer
	err    error // the first failure; play goes on without the log
}

type logLine struct {
	Event  string       `json:"event"`
	Shell  int          `json:"shell,omitempty"`
	Mode   *cannon.Mode `json:"mode,omitempty"`
	Weapon string       `json:"weapon,omitempty"`
	*scene.Shot
	Contact *scene.Contact `json:"contact,omitempty"`
}

func (l *shotLog) write(line logLine) {
	if l.writer == nil || l.err != nil {
		return
	}
	if err := json.NewEncoder(l.writer).Encode(line); err != nil {
		l.err = fmt.Errorf("the shot log is incomplete: %w", err)
	}
}

func (l *shotLog) ready() { l.write(logLine{Event: "ready"}) }

func (l *shotLog) mode(mode cannon.Mode) { l.write(logLine{Event: "mode", Mode: &mode}) }

func (l *shotLog) fire(shot scene.Shot, settings scene.Settings) {
	l.write(logLine{Event: "fire", Shell: shot.Shell, Mode: &settings.Mode, Weapon: settings.Range.Weapon, Shot: &shot})
}

func (l *shotLog) impact(impact scene.Impact) {
	l.write(logLine{Event: "impact", Shell: impact.Shell, Contact: &impact.Contact})
}
