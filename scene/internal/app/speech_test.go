package app_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/cannon/rifle"
	"github.com/cannonade3d/cannonade/scene/internal/app"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lang"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// misfits lists the words of the last picture that are cut short, run into their neighbours or leave their card.
func (g *game) misfits() (misfits []string) {
	box := func(l ui.Label) ui.Rect {
		return ui.Rect{X: l.At.X - l.Size.X/2, Y: l.At.Y - l.Size.Y/2, W: l.Size.X, H: l.Size.Y}
	}
	panels := slices.IndexFunc(g.labels, func(l ui.Label) bool { return l.Text == "Cannonade" }) // what comes before lies under them
	for i, label := range g.labels {
		inCard := slices.ContainsFunc(g.cards, func(card ui.Rect) bool { return card.Contains(label.At) })
		if !inCard || label.Text == "" || i <= panels+1 { // and the title beside it is cut in any language
			continue
		}
		if cut, is := strings.CutSuffix(label.Text, "…"); is && !slices.Contains([]string{"Open", "Abrir", "Ouvrir", "Öffnen", "打开"}, cut) {
			misfits = append(misfits, fmt.Sprintf("%q is cut", label.Text))
		}
		if !slices.ContainsFunc(g.cards, func(card ui.Rect) bool {
			return card.Contains(label.At) && math.Abs(label.At.X-card.Centre().X)+label.Size.X/2 <= card.W/2
		}) {
			misfits = append(misfits, fmt.Sprintf("%q leaves its card", label.Text))
		}
		for _, other := range g.labels[max(i-3, 0):i] {
			if other.Text != "" && box(other).Overlaps(box(label)) {
				misfits = append(misfits, fmt.Sprintf("%q runs into %q", other.Text, label.Text))
			}
		}
	}
	return misfits
}

// isName reports whether a text is the same in every language: a weapon's name, a file's, or a formula.
func isName(text string) bool {
	return strings.HasSuffix(text, ".toml") || file.IsBuiltIn(text) || strings.ContainsAny(text, "θ√") || strings.Contains(text, " sin") || strings.Contains(text, " cos") ||
		slices.ContainsFunc(rifle.Weapons(), func(w rifle.Weapon) bool { return strings.Trim(text, "* ") == w.Title })
}

func TestEveryScreenIsTranslatedAndFits(t *testing.T) {
	var languages []*lang.Language
	for _, each := range lang.BuiltIn()[1:] {
		l, err := lang.Load(each.Code)
		if err != nil {
			t.Fatal(err)
		}
		languages = append(languages, l)
	}
	told := map[string]bool{}
	look := func(g *game, where any) {
		english := len(g.misfits())
		for _, l := range append(languages, nil) {
			g.app.Use(l)
			g.app.Handle(app.Event{}) // a card takes its height from the pass before
			g.app.Screenshot()
			for _, fault := range g.misfits() {
				if len(g.misfits()) > english && !told[fault] {
					told[fault] = true
					g.Errorf("%s, after %q: %s", l.Tag(), where, fault)
				}
			}
		}
	}
	for _, screen := range []device{{"window", 1280, 720, 1, false}, phone} {
		for _, visit := range visits {
			t.Run(screen.name, func(t *testing.T) {
				g := newDesktop(t).use(screen).play(visit[0])
				g.key("P")
				for i, step := range visit {
					if button, is := strings.CutPrefix(step, ":"); is {
						g.reach(button)
					} else if i > 0 {
						g.key(step)
					}
					look(g, visit[:i+1])
				}
			})
		}
		g := newDesktop(t).use(screen).play("lab")
		for _, name := range slices.Concat(file.BuiltIn(), file.Challenges()) {
			g.drop(name)
			look(g, name)
		}
	}
	for _, l := range languages {
		if left := slices.DeleteFunc(l.Untranslated(), isName); len(left) > 0 {
			t.Errorf("%s leaves in English: %q", l.Code, left)
		}
	}
}

func TestTheLanguageFollowsTheSystemUntilOneIsChosen(t *testing.T) {
	d := newDesktop(t)
	d.locales = []string{"ca_ES", "de_AT"}
	g := d.play("playground")
	g.require("Winkel und Tempo fest", true)
	g.key("F4")
	g.require("Sprachmodell", true)
	g.press("Español")
	g.key("1")
	g.click(g.field("Rapidez"))
	g.typeIn("12,345")
	g.key("Enter")
	if g.require("12,345", true); g.app.Session().World().Settings().Speed != 12.345 {
		t.Errorf("12,345 is read as %g", g.app.Session().World().Settings().Speed)
	}
	g.click(g.field("Rapidez"))
	g.typeIn("-3")
	g.key("Enter")
	g.require("Rapidez sigue en 12,345: ", true)
	g.key("F")
	if g.wait(4); !strings.Contains(g.written.String(), `"speed":12.345`) || !strings.Contains(g.written.String(), `"status":"manual"`) {
		t.Errorf("the log is %s", &g.written)
	}
	g.interrupt()

	g = d.play("playground")
	g.require("Ángulo fijo", true)
	g.key("F4")
	g.press("Como el sistema")
	g.require("Winkel fest", true)
}

func TestATranslatorTriesACatalogueByDroppingIt(t *testing.T) {
	g := newDesktop(t).play("playground")
	const heading = "[language]\ncode = 'eo'\nname = 'Esperanto'\ndecimal = ','\n[phrases]\n"
	g.write("eo.toml", heading+"'Fixed angle' = 'Fiksa angulo'")
	g.drop("eo.toml")
	g.require("Fiksa angulo", true)
	g.require("Fixed speed", true)
	g.write("eo.toml", heading+"'Saved {1}' = 'Konservita'")
	g.drop("eo.toml")
	g.require("holes", true)
	g.require("Fiksa angulo", true)
}

func TestTheAimsAdviceAndAFilesFaultsAreTranslated(t *testing.T) {
	german, err := lang.Load("de")
	if err != nil {
		t.Fatal(err)
	}
	g := newDesktop(t).play("lab")
	g.app.Use(german)
	for _, name := range []string{"playground", "gallery", "headwind", "bank-shot", "siege", "range"} {
		g.drop(name)
		for i := range 48 {
			g.key([]string{"1", "2", "3", "4", "A", "J"}[i%6])
			g.point(image.Pt(330+i*137%900, 180+i*61%420))
			g.glance()
		}
	}
	source, err := file.Source("skittles")
	g.check(err)
	lines := strings.Split(string(source), "\n")
	for i, line := range lines[:min(len(lines), 90)] {
		key, _, _ := strings.Cut(line, "=")
		for _, spoilt := range []string{"", key + "= -7", key + "= 1,5", key + "= yes", key + "= 'x'", key + "= [1]", "x" + line, line + "\n" + line} {
			if _, err := file.Parse("a.toml", []byte(strings.Join(slices.Concat(lines[:i], []string{spoilt}, lines[i+1:]), "\n"))); err != nil {
				german.Text(err.Error())
			}
		}
	}
	if left := slices.DeleteFunc(german.Untranslated(), func(text string) bool {
		return isName(text) || strings.Contains(text, "U+003D") // the TOML library's own words
	}); len(left) > 0 {
		t.Errorf("this is left in English: %q", left)
	}
}
