package app

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/audio"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// sound plays the session's events. Its zero value is silent.
type sound struct{ speaker Speaker }

func (s sound) setVolume(position float64) {
	if s.speaker != nil {
		s.speaker.SetVolume(position)
	}
}

func (s sound) notice(event session.Event, file *scene.Scene, from camera.Camera) {
	if s.speaker == nil {
		return
	}
	listener := audio.Listener{At: from.Eye, Right: camera.Turned(from.Orientation()).X, Focus: from.Focus}
	for _, each := range soundsOf(event, file) {
		s.speaker.Play(each, listener)
	}
}

func soundsOf(event session.Event, file *scene.Scene) []audio.Sound {
	calibre := 2 * file.Shell.Radius
	switch e := event.(type) {
	case session.Fired:
		report := audio.Sound{Kind: audio.Boom, At: e.Launch.Muzzle, Speed: e.Launch.Speed, Size: calibre}
		if e.Settings.Range.Weapon != "" {
			report.Kind = audio.Crack
		}
		return []audio.Sound{report}
	case session.Struck:
		sounds := []audio.Sound{{Kind: audio.Impact, Surface: surfaceOf(file, e.On.Collider), At: e.Contact.Point, Speed: e.Speed, Size: calibre}}
		if e.Exploded {
			sounds[0] = audio.Sound{Kind: audio.Explosion, At: e.Contact.Point, Size: 2 * scene.BlastRadius}
		}
		if e.Score != nil && e.Score.Bullseye {
			sounds = append(sounds, audio.Sound{Kind: audio.Chime, At: e.Contact.Point})
		}
		return sounds
	case session.GoalMet:
		return []audio.Sound{{Kind: audio.Chime, At: e.At}}
	case session.Tumbled:
		_, half := file.Colliders[e.Collider].Shape.Bounds(mgl64.QuatIdent())
		return []audio.Sound{{Kind: audio.Tumble, Surface: surfaceOf(file, e.Collider), At: e.At, Speed: e.Speed, Size: half.Len()}}
	default:
		return nil
	}
}

// surfaceOf goes by how a collider looks. A shell, which is no collider, is iron.
func surfaceOf(file *scene.Scene, collider int) audio.Surface {
	if collider < 0 {
		return audio.Iron
	}
	switch file.Colliders[collider].Pattern {
	case scene.Grid, scene.Grass:
		return audio.Ground
	case scene.Stone:
		return audio.Stone
	case scene.Iron:
		return audio.Iron
	default:
		return audio.Wood
	}
}
