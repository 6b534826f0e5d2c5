package scenegraph

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/render"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

const softGround = "[[collider]]\nshape = 'terrain'\nsize = [120, 2, 120]\nposition = [0, -2, 0]\nheights = [[1, 1], [1, 1]]\nsoft = true\n"

func (s *stage) load(kind file.ShellKind) {
	s.Helper()
	if err := s.game.Change(func(to *sim.Settings) { to.Load(kind) }); err != nil {
		s.Fatal(err)
	}
}

// pieces lists the hulls in a layer.
func (s *stage) pieces(in *layer) (all []render.Instance) {
	for i := range blanks {
		all = append(all, s.list.items(in, &blanks[i])...)
	}
	return all
}

func (s *stage) captions() (texts []string) {
	for _, each := range s.Captions {
		texts = append(texts, each.Text)
	}
	return texts
}

func TestPiecesFallIntoTheirGhostsAndARewindMendsThem(t *testing.T) {
	s := stageText(t, flatGround+"[[collider]]\nshape = 'box'\nsize = [1.5, 1.5, 0.1]\nposition = [0, 0.75, -10]\npattern = 'glass'\nstrength = 5\npieces = 12\n")
	s.game.Perform(action.Foresee)
	s.aimAt(0, 1, -9.95)
	s.pass(10)
	glass, ghosts := s.list.solids[file.Glass], s.pieces(s.list.ghosts[1])
	if len(ghosts) != 12 || len(s.pieces(glass)) != 0 || !strings.HasPrefix(strings.Join(s.captions(), ""), "1 block will break") {
		t.Fatalf("there are %d ghosts and %d pieces, with the captions %q", len(ghosts), len(s.pieces(glass)), s.captions())
	}
	if s.pass(s.fire() + 0.2); len(s.list.items(glass, box)) != 0 || len(s.list.items(glass, wedge)) == 0 {
		t.Error("the pane is still drawn, or has shed no chips")
	}
	s.pass(15)
	for _, ghost := range ghosts {
		if !slices.ContainsFunc(s.pieces(glass), func(piece render.Instance) bool { return piece.Origin.Sub(ghost.Origin).Len() < 1e-3 }) {
			t.Errorf("no piece lies in the ghost at %v", ghost.Origin)
		}
	}
	s.game.Perform(action.TakeBack)
	if s.pass(0.1); len(s.list.items(glass, box)) != 1 || len(s.pieces(glass)) != 0 {
		t.Error("the pane is not mended")
	}
}

// A blast of 400 N·s digs 3 m across and 0.5 m deep.
func TestACraterIsForeseenAndThenDrawnFromAfar(t *testing.T) {
	s := stageText(t, "[shell]\nblast = 400\n"+softGround)
	s.load(file.Bomb)
	s.game.Perform(action.Foresee)
	s.aimAt(1, 0, -41)
	if !slices.ContainsFunc(s.list.items(s.list.guides, torus), func(r render.Instance) bool {
		return r.Origin.Sub(mgl32.Vec3{1, -0.43, -41}).Len() < 0.15
	}) {
		t.Error("no ring lies near the bottom of the crater to come")
	}
	s.pass(s.fire() + 0.5)
	lowest := 0.0
	for at := range (&field{drawList: s.list}).vertices {
		lowest = min(lowest, at.Y())
	}
	if !near(lowest, -0.5, 0.06) {
		t.Errorf("the ground is drawn down to %g m", lowest)
	}
}

func TestAChainOfKegsIsNumberedInItsOrder(t *testing.T) {
	text := flatGround
	for _, x := range []float64{5, 0, 2.5} {
		text += fmt.Sprintf("[[collider]]\nshape = 'cylinder'\nradius = 0.35\nheight = 0.9\nposition = [%g, 0.45, -10]\npattern = 'keg'\n"+
			"strength = 20\npieces = 3\nexplosive = 300\n", x)
	}
	s := stageText(t, text)
	s.game.Perform(action.Foresee)
	s.aimAt(0, 0.9, -10)
	s.pass(10)
	texts := s.captions()
	if len(texts) != 4 || !strings.HasPrefix(texts[3], "3 kegs will explode") {
		t.Fatalf("the captions are %q", texts)
	}
	for i, each := range s.Captions[:3] {
		if each.Text != fmt.Sprint(i+1) || !near(each.At.X(), 2.5*float64(i), 0.4) {
			t.Errorf("%q is at %v", each.Text, each.At)
		}
	}
}

func TestEachShellHasItsOwnLookAndAClustersArcForks(t *testing.T) {
	tails := map[color.NRGBA]bool{}
	for _, kind := range file.ShellKinds {
		s := stageText(t, flatGround)
		s.Trails = false
		s.load(kind)
		s.aimAt(0, 0, -12)
		landings := slices.DeleteFunc(s.list.items(s.list.guides, torus), func(r render.Instance) bool {
			return r.Color != ShellColor(file.Cluster) || !near(float64(r.Origin.Sub(mgl32.Vec3{0, 0, -12}).Len()), 2.5, 0.6)
		})
		if want := map[file.ShellKind]int{file.Cluster: 6}[kind]; len(landings) != want {
			t.Errorf("a %v has %d rings round its target", kind, len(landings))
		}
		s.fire()
		s.pass(0.5)
		tails[s.list.strokes.Items[0].Color] = true
	}
	if len(tails) != len(file.ShellKinds) {
		t.Errorf("the tails have the colours %v", tails)
	}
}

func TestEffectsAreBoundedAndEnd(t *testing.T) {
	s := stageText(t, softGround)
	s.load(file.Cluster)
	s.aimAt(0, 0, -12)
	most := 0
	for range 30 {
		s.fire()
		s.pass(0.25)
		most = max(most, len(s.effects.particles), len(s.effects.chips))
	}
	if s.pass(12); most < 100 || most > maxParticles || len(s.list.puffs.Items) > 0 || s.Animating() {
		t.Errorf("there were up to %d particles, and %d puffs are left", most, len(s.list.puffs.Items))
	}
}
