// Package audio synthesises the game's sounds and plays them in stereo.
// Without an audio device it stays silent.
//
// A Sound becomes a few layers of tone and noise (recipe.go, layer.go), which
// a voice places around the listener (voice.go). The mixer sums the voices
// (mixer.go), and the Player keeps the device awake while there are any.
package audio

import "github.com/go-gl/mathgl/mgl64"

// Kind says what happened.
type Kind uint8

// The kinds of sound.
const (
	Boom      Kind = iota // a cannon fires; Size is its calibre
	Crack                 // a rifle fires; Size is its calibre
	Impact                // a shell or a bullet strikes Surface; Size is the shell's
	Tumble                // a block made of Surface knocks against something
	Explosion             // Size is the width of the blast; Speed is not used
	Chime                 // a bullseye; only At is used, and only for the direction
	Splash                // a shell or a bullet goes into a liquid; Size is the shell's
	Break                 // something made of Surface comes apart; Speed is not used
	Split                 // a cluster opens; Speed is not used
	Stick                 // a sticky bomb lands, and its fuse burns
	Pierce                // a shell goes through something
)

// Surface is the material that is struck.
type Surface uint8

// The surfaces.
const (
	Ground Surface = iota
	Stone
	Wood
	Iron
	Glass
)

// Shell is what a cannon fires.
type Shell uint8

// The shells.
const (
	Ball Shell = iota
	Bomb
	Cluster
	Piercer
	Sticky
)

// Sound is one thing to be heard.
type Sound struct {
	Kind    Kind
	Surface Surface
	Shell   Shell // of a Boom
	At      mgl64.Vec3
	Speed   float64 // m/s of the impact or the launch
	Size    float64 // m across; 0 is the usual size for the kind
}

// Listener is where the camera is, and which way its right hand points.
type Listener struct {
	At, Right mgl64.Vec3
	Focus     float64 // m to what the camera looks at: a sound this far off plays at its natural level
}
