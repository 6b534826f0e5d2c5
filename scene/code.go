package scene

import (
	"cmp"

	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// IsCode reports whether Load and Source take name as a code, or as a link that ends in one.
// The code may still be damaged.
func IsCode(name string) bool { return code.Is(name) }

// Share returns the code of a built-in scene or a scene file: one word of letters, digits, - and _,
// which holds the scene with its models. Of a code or a link it returns the code alone.
func Share(nameOrPath string) (string, error) {
	s, err := file.Load(nameOrPath)
	if err != nil {
		return "", err
	}
	if code.Is(nameOrPath) {
		return code.Find(nameOrPath)
	}
	level, err := s.Code(nameOrPath)
	if err != nil {
		return "", err
	}
	return level.Encode()
}

// Playback is how a shared game went when it was played again.
type Playback struct {
	Shots  int
	Digest uint64 // of everything that can move, at the game's end
	Err    error  // why it did not end as it did for its player, such as another physics.Revision; nil if it did
	Score  int    // that the code claims, or 0. If its shots do not earn that, Err says so
}

// PlayBack plays the game in a code to its end. It returns nil for a code that holds only a scene.
func PlayBack(word string) (*Playback, error) {
	shared, err := code.Decode(word)
	if err != nil || shared.Game == nil {
		return nil, err
	}
	s, err := file.FromCode(shared)
	if err != nil {
		return nil, err
	}
	end := session.PlayBack(s, shared.Game)
	if shared.Score > 0 {
		claim := session.NewClaim(s, shared.Game, shared.Score)
		claim.Check(func() bool { return true })
		end.Err = cmp.Or(claim.Err, end.Err)
	}
	return &Playback{shared.Game.Shots(), end.Digest, end.Err, shared.Score}, nil
}
