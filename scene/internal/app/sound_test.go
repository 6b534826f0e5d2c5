package app

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/audio"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/sandbox"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

func TestEachEventHasItsSound(t *testing.T) {
	scene := file.New()
	block := file.NewCollider(physics.Shape{Kind: physics.Box, Size: mgl64.Vec3{1, 1, 1}})
	block.Pattern = file.Stone
	scene.Colliders = append(scene.Colliders, block)
	game, err := session.New(scene, 1)
	if err != nil {
		t.Fatal(err)
	}
	at := mgl64.Vec3{1, 2, 3}
	hit := sim.Impact{Contact: sim.Contact{Point: at}, Speed: 9}
	blast, sinking, stuck, through := hit, hit, hit, hit
	blast.Exploded, sinking.Sank, stuck.Stuck, stuck.Kind, through.Through, through.Kind = true, true, true, file.Sticky, true, file.Piercer
	for name, each := range map[string]struct {
		event session.Event
		want  []audio.Kind
	}{
		"a shot":        {session.Fired{Shot: sandbox.Shot{Launch: cannon.Launch{Muzzle: at}}}, []audio.Kind{audio.Boom}},
		"a hit":         {session.Struck{Impact: hit}, []audio.Kind{audio.Impact}},
		"a bullseye":    {session.Struck{Impact: hit, Score: &session.Score{Bullseye: true}}, []audio.Kind{audio.Impact, audio.Chime}},
		"a bomb's hit":  {session.Struck{Impact: blast}, nil},
		"a blast":       {session.Blasted{Blast: sim.Blast{At: at}}, []audio.Kind{audio.Explosion}},
		"a break":       {session.Broke{Break: sim.Break{At: at}}, []audio.Kind{audio.Break}},
		"a split":       {session.Split{At: at}, []audio.Kind{audio.Split}},
		"a sticky bomb": {session.Struck{Impact: stuck}, []audio.Kind{audio.Stick}},
		"a piercer":     {session.Struck{Impact: through}, []audio.Kind{audio.Pierce}},
		"a splash":      {session.Struck{Impact: sinking}, []audio.Kind{audio.Splash}},
		"a tumble":      {session.Tumbled{At: at, Speed: 2}, []audio.Kind{audio.Tumble}},
		"a rewind":      {session.Rewound{}, nil},
	} {
		var kinds []audio.Kind
		for _, sound := range soundsOf(each.event, game.World()) {
			if kinds = append(kinds, sound.Kind); sound.At != at {
				t.Errorf("%s sounds at %v", name, sound.At)
			}
		}
		if !slices.Equal(kinds, each.want) {
			t.Errorf("%s sounds as %v, want %v", name, kinds, each.want)
		}
	}
	if sound := soundsOf(session.Struck{Impact: hit}, game.World())[0]; sound.Surface != audio.Stone || sound.Speed != 9 || sound.Size != 0.25 {
		t.Errorf("a hit on stone is %+v", sound)
	}
}
