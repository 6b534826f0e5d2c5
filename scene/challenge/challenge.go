// Package challenge lists the built-in challenges, and checks that a challenge can be won.
// A challenge is a scene.Scene with goals.
package challenge

import (
	"github.com/cannonade3d/cannonade/scene"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/goal"
	"github.com/cannonade3d/cannonade/scene/internal/mirror"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// BuiltIn returns the names of the built-in challenges, in the order of play. scene.Load takes them.
func BuiltIn() []string { return file.Challenges() }

// Forts returns those of the campaign's forts, which come after them. scene.Load also takes fort-N, for any whole N.
func Forts() []string { return file.Forts() }

// Warnings says which of a challenge's goals are met by any shot at all, since they come about by themselves.
func Warnings(s *scene.Scene) []string { return goal.Warnings(mirror.To[*file.Scene](s)) }

// Prove plays a challenge's solution under its rules, and says why if it does not win.
func Prove(s *scene.Scene) error { return session.Prove(mirror.To[*file.Scene](s)) }
