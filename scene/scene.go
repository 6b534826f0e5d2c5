package scene

import (
	"github.com/cannonade3d/cannonade/physics/flight"
	_ "github.com/cannonade3d/cannonade/scene/internal/campaign" // whose forts are built-in scenes
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/mirror"
)

// Scene is what a scene file says: a world as it stands before the first shot.
type Scene struct {
	Title     string
	World     flight.Model
	Cannon    Cannon
	Shell     Shell
	Camera    Camera
	Rain      Rain
	Range     Range
	Lab       Lab
	Colliders []Collider
	Joints    []Joint
	Challenge *Challenge // nil unless there are goals
	Goals     []Goal
	Solutions []Solution // the shots that win, in order
	Cover     bool       // solid things shelter from a blast
	Questions []Question // a lab's
	Duel      Duel
}

// The limits of a scene file.
const (
	MaxFileSize  = file.MaxSize // bytes
	MaxColliders = file.MaxColliders
	MaxJoints    = file.MaxJoints
)

func (s *Scene) file() *file.Scene { return mirror.To[*file.Scene](s) }

func loaded(s *file.Scene, err error) (*Scene, error) { return mirror.To[*Scene](s), err }

// New returns a scene with no colliders and every setting at its default.
func New() *Scene { return mirror.To[*Scene](file.New()) }

// Validate reports the first value that a scene file may not have. A valid scene makes a Sandbox.
func (s *Scene) Validate() error { return s.file().Validate() }

// Encode returns a tidy scene file that leaves out whatever is at its default. Parse reads
// it back as the same scene, bit for bit; only an angle that no number of degrees converts
// to can change, in its last bit. A scene that is not valid is an error. Models and height maps are
// packed inside it, up to 24 MiB in all; one that does not fit is named by its whole path.
func (s *Scene) Encode() ([]byte, error) { return s.file().Encode() }

// Notes says what was left out of the scene's models, such as a missing texture.
func (s *Scene) Notes() []string { return s.file().Notes() }

// Clone returns a copy that shares nothing that can change with the scene.
func (s *Scene) Clone() *Scene { return mirror.To[*Scene](s.file().Clone()) }

// BuiltIn returns the names of the built-in scenes: playground, then the rest in alphabetical order.
// Package challenge lists the challenges.
func BuiltIn() []string { return file.BuiltIn() }

// IsBuiltIn reports whether Load takes nameOrPath as the name of a built-in scene or challenge,
// in any letter case. A file of the same name is reached as ./NAME.
func IsBuiltIn(nameOrPath string) bool { return file.IsBuiltIn(nameOrPath) }

// Load reads and validates a built-in scene, a scene file or a code.
func Load(nameOrPath string) (*Scene, error) { return loaded(file.Load(nameOrPath)) }

// Source returns a built-in scene or a scene file as it is written, comments and all, or a code's scene as Encode writes it.
func Source(nameOrPath string) ([]byte, error) { return file.Source(nameOrPath) }

// Parse reads and validates the contents of a scene file. An error starts with name and
// the line, and goes on with the key and the cause. The models and height maps that it names are read
// from the disk, with name as the scene's path.
func Parse(name string, data []byte) (*Scene, error) { return loaded(file.Parse(name, data)) }
