package app

import (
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/audio"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// sound plays the session's events. Its zero value is silent.
type sound struct{ speaker Speaker }

func (s sound) setVolume(position float64) {
	if s.speaker != nil {
		s.speaker.SetVolume(position)
	}
}

// news returns what there is to say of the sound device, which is mostly nothing.
func (s sound) news() string {
	if s.speaker == nil {
		return ""
	}
	return [...]string{
		audio.Absent: "There is no sound device. Sound will come when one is connected.",
		audio.Lost:   "The sound device has gone. Sound will come back when one is connected.",
		audio.Found:  "A sound device has been found.",
	}[s.speaker.News()]
}

func (s sound) notice(event session.Event, world session.World, from camera.Camera) {
	if s.speaker == nil {
		return
	}
	listener := audio.Listener{At: from.Eye, Right: camera.Turned(from.Orientation()).X, Focus: from.Focus}
	for _, each := range soundsOf(event, world) {
		s.speaker.Play(each, listener)
	}
}

var shellSounds = [...]audio.Shell{file.Ball: audio.Ball, file.Bomb: audio.Bomb, file.Cluster: audio.Cluster, file.Piercer: audio.Piercer, file.Sticky: audio.Sticky}

func soundsOf(event session.Event, world session.World) []audio.Sound {
	calibre := 2 * world.Scene().Shell.Radius
	switch e := event.(type) {
	case session.Fired:
		report := audio.Sound{Kind: audio.Boom, Shell: shellSounds[e.Settings.Loaded()], At: e.Launch.Muzzle, Speed: e.Launch.Speed, Size: calibre}
		if e.Settings.Range.Weapon != "" {
			report.Kind = audio.Crack
		}
		return []audio.Sound{report}
	case session.Struck:
		sounds := []audio.Sound{{Kind: audio.Impact, Surface: surfaceOf(world, e.On.Collider), At: e.Contact.Point, Speed: e.Speed, Size: calibre}}
		switch {
		case e.Sank:
			sounds[0].Kind = audio.Splash
		case e.Exploded: // its blast is heard
			sounds = nil
		case e.Stuck && e.Kind == file.Sticky:
			sounds[0].Kind = audio.Stick
		case e.Through && e.Kind == file.Piercer:
			sounds[0].Kind = audio.Pierce
		}
		if e.Score != nil && e.Score.Bullseye {
			sounds = append(sounds, audio.Sound{Kind: audio.Chime, At: e.Contact.Point})
		}
		return sounds
	case session.Blasted:
		return []audio.Sound{{Kind: audio.Explosion, At: e.At, Size: 2 * e.Radius}}
	case session.Split:
		return []audio.Sound{{Kind: audio.Split, At: e.At, Size: calibre}}
	case session.Broke:
		_, half := file.Middle(world.Entity(e.Entity).Shape)
		return []audio.Sound{{Kind: audio.Break, Surface: surfaceOf(world, e.Entity), At: e.At, Size: min(2*half.Len(), 2.5)}}
	case session.Crushed:
		return []audio.Sound{{Kind: audio.Chime, At: e.At}}
	case session.Scored:
		if e.Points < 0 {
			return nil
		}
		return []audio.Sound{{Kind: audio.Impact, Surface: audio.Iron, At: world.Pivot(), Speed: 20, Size: 0.2}}
	case session.TimeUp:
		return []audio.Sound{{Kind: audio.Chime, At: world.Pivot()}}
	case session.GoalMet:
		return []audio.Sound{{Kind: audio.Chime, At: e.At}}
	case session.Tumbled:
		_, half := file.Middle(world.Entity(e.Collider).Shape)
		return []audio.Sound{{Kind: audio.Tumble, Surface: surfaceOf(world, e.Collider), At: e.At, Speed: e.Speed, Size: half.Len()}}
	default:
		return nil
	}
}

// surfaceOf goes by how a collider looks. A shell, which is no collider, is iron.
func surfaceOf(world session.World, collider int) audio.Surface {
	if collider < 0 {
		return audio.Iron
	}
	if world.Entity(collider).Shape.Kind == physics.Terrain {
		return audio.Ground
	}
	switch world.Entity(collider).Pattern {
	case file.Glass:
		return audio.Glass
	case file.Grid, file.Grass:
		return audio.Ground
	case file.Stone:
		return audio.Stone
	case file.Iron:
		return audio.Iron
	default:
		return audio.Wood
	}
}
