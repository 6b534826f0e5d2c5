package action

import (
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Request is what a key, the pointer or a panel asks for: an Action, or a type that carries a value.
// Asking changes nothing. The app does each request once the pass that returned it is over.
// Another package makes a type of its own into one by embedding Asking.
type Request interface{ request() }

// Asking is what a request of another package embeds.
type Asking struct{}

// Set asks for other settings of the sandbox.
type Set struct{ sim.Settings }

// Scrub asks to go to a time of the past. While a drag goes on it is not final.
type Scrub struct {
	Time  float64 // s: the sandbox's
	Final bool
}

// SelectShot asks to study a shot of the lab's notebook.
type SelectShot struct{ Number int }

// Open asks for a built-in scene or a file, and for an action once it is open.
type Open struct {
	Name string
	Then Action
}

// Browse asks the dialog for opening a file to follow a name or a path.
type Browse struct{ Typed string }

// Rename asks for another place to save the scene.
type Rename struct{ Path string }

// Export asks for a new file in the player's folder. A number is put between its name and its extension.
type Export struct {
	Name, Extension string
	Data            []byte
}

// SetVolume asks for a position of the volume's slider, from 0 to 1.
type SetVolume float64

// SetProbe asks for the probe to be some seconds along the last flight.
type SetProbe float64

// Entered is a request that was made in a field or by a slider.
type Entered struct {
	Asked   Request
	Refusal string // starts the message if it is refused, as in "Speed stays 24.1"
}

func (Asking) request()     {}
func (Action) request()     {}
func (Set) request()        {}
func (Scrub) request()      {}
func (SelectShot) request() {}
func (Open) request()       {}
func (Browse) request()     {}
func (Rename) request()     {}
func (Export) request()     {}
func (SetVolume) request()  {}
func (SetProbe) request()   {}
func (Entered) request()    {}
