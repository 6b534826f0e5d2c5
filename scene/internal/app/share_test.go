package app_test

import (
	"strings"
	"testing"

	"github.com/cannonade3d/cannonade/scene/internal/app"
)

func TestAGameIsCopiedAndPlaysBackWhereItIsPasted(t *testing.T) {
	d := newDesktop(t)
	mine := d.play("playground")
	mine.require("Share", false)
	mine.address = "https://school.example/cannonade.html"
	mine.point(mine.topOf("ground").Add(usualSize.Div(9)))
	mine.wait(1)
	mine.key("F")
	landed := mine.impact(mine.next("fire").Shell)
	mine.press("More", "Share", "Copy this game, with its 1 shot")
	mine.require("link is on the clipboard", true)
	link := mine.clipboard
	if !strings.HasPrefix(link, mine.address+"#cnd1-") {
		t.Fatalf("the clipboard has %q", link)
	}

	theirs := d.play("range")
	theirs.paste("Look at this:\r\n> " + link[:50] + "\r\n> " + link[50:] + "\r\nBye")
	theirs.require("a shared game of 1 shot", true)
	if again := theirs.impact(theirs.next("fire").Shell); again != landed {
		t.Errorf("it landed at %+v, and for its player at %+v", again, landed)
	}
	theirs.next("replayed")
	theirs.require("That was the shared game", true)

	theirs.paste(link[:len(link)-9])
	theirs.require("The code is cut short", true)

	// A click takes over, and fires nothing.
	fromTheStart := d.play(link)
	fromTheStart.click(usualSize.Div(2))
	if fromTheStart.wait(5); fromTheStart.shots() > 0 {
		t.Errorf("after a click the log has %+v", fromTheStart.log())
	}
}

func TestALessonIsSharedWithItsSettings(t *testing.T) {
	d := newDesktop(t)
	teacher := d.play("lesson-cliff")
	teacher.press("Skip the questions")
	teacher.key("↑ ↑ → Ctrl+C")
	teacher.press("Copy this lesson")
	pupil := d.play("playground")
	pupil.app.Handle(app.Event{Kind: app.Pasted, Text: teacher.clipboard})
	pupil.glance()
	pupil.press("Skip the questions")
	if got, want := pupil.app.Session().World().Settings(), teacher.app.Session().World().Settings(); got != want || len(teacher.clipboard) > 150 {
		t.Errorf("%s gave %+v, want %+v", teacher.clipboard, got, want)
	}
}

func TestUnsavedBuildingIsSharedAndAskedAboutBeforeACodeOpens(t *testing.T) {
	g, at := playYard(t)
	g.key("B 1")
	g.click(at(2, 0, -8))
	g.key("Ctrl+C")
	g.press("Copy this level")
	if shared := g.load(g.clipboard); len(shared.Colliders) != 2 {
		t.Errorf("the code has %+v", shared.Colliders)
	}
	g.key("Ctrl+V")
	g.require("Save your changes?", true)
}
