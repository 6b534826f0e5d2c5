package scene_test

import (
	"math"
	"testing"

	"github.com/cannonade3d/cannonade/cannon/rifle"
	"github.com/cannonade3d/cannonade/scene"
)

func TestBulletsHitWhereTheTableSays(t *testing.T) {
	s := run(t, "range")
	boards := 0
	for _, board := range s.Scene().Colliders {
		if board.Pattern != scene.Target || board.Label != board.Name || !board.Still() {
			continue
		}
		boards++
		for _, weapon := range rifle.Weapons() {
			for _, zero := range []float64{0, 75, 150, 300} {
				table, err := weapon.Shot(rifle.Setup{Zero: zero})
				must(t, err)
				distance := board.Position.Sub(s.Pivot()).Len() - board.Shape.Size.Z()/2
				want, err := table.At(distance)
				must(t, err)
				if math.Abs(want.Height) > board.Shape.Size.Y()/2-0.01 {
					continue // it misses the board
				}
				must(t, s.Reset())
				set(t, s, func(s *scene.Settings) { s.Range = scene.Range{Weapon: weapon.Name, Zero: zero} })
				must(t, s.PointAlong(s.Pivot(), board.Position.Sub(s.Pivot())))
				shootAsPredicted(t, s)
				mark := s.Marks()[0]
				if mark.Collider != board.Name || math.Abs(mark.Height-want.Height) > 0.001 || math.Abs(mark.Time-want.Time) > 1e-4 {
					t.Errorf("%s zeroed at %g m: %+v, want %+v", weapon.Name, zero, mark, want)
				}
			}
		}
	}
	if boards < 8 {
		t.Errorf("only %d boards", boards)
	}
}

func TestTheSightClearsCoverThatTheBulletHits(t *testing.T) {
	s := run(t, "range")
	for _, c := range s.Scene().Colliders {
		if c.Name == "behind cover" {
			must(t, s.PointAlong(s.Pivot(), c.Position.Sub(s.Pivot())))
		}
	}
	if shot, actual := shootAsPredicted(t, s); shot.Target.Collider != "behind cover" || actual[0].Collider != "low wall" {
		t.Errorf("sighted on %+v, hit %+v", shot.Target, actual)
	}
}
