package app

import (
	"fmt"
	"slices"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lang"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// narratorPause is how long words must stand before they are said, so that a sweep of the aim is one sentence.
const narratorPause = 400 * time.Millisecond

// unspoken is the cards that are mostly controls or tables, whose words are heard with the focus.
var unspoken = []string{"panel", "lessons", "notebook", "chart", "clock", "statistics"}

// narrator tells a screen reader what the HUD shows, so a new card needs no thought for one.
type narrator struct {
	app      *App
	looked   time.Time
	standing []ui.Passage // at the last look
	said     map[string]string
	focus    string
	shell    int // the last that was fired, until it lands
}

func (n *narrator) say(english string) {
	if b, is := n.app.platform.(Browser); is {
		b.Announce(lang.Plain(n.app.ui.Language.Text(english)), false)
	}
}

// update says where the focus has gone, and what has changed and then stood still.
func (n *narrator) update() {
	a := n.app
	b, is := a.platform.(Browser)
	if !is {
		return
	}
	if focus := n.focused(); focus != n.focus {
		if n.focus = focus; focus != "" {
			b.Announce(focus, true)
		}
	}
	if a.platform.Now().Sub(n.looked) < narratorPause {
		return
	}
	if n.said == nil {
		n.say(fmt.Sprintf("Tab goes through the controls, %s picks a target, %s fires, and %s lists the keys.", action.PointNext.Key(), action.Fire.Key(), action.ShowKeys.Key()))
	}
	now, said := a.ui.Passages(), map[string]string{}
	for _, each := range now {
		if said[each.ID] = n.said[each.ID]; each.Text != said[each.ID] && slices.Contains(n.standing, each) && !slices.Contains(unspoken, each.ID) {
			said[each.ID] = each.Text
			b.Announce(each.Text, false)
		}
	}
	n.looked, n.standing, n.said = a.platform.Now(), now, said
}

// focused leaves a field to the browser, whose own it is.
func (n *narrator) focused() string {
	control, found := n.app.ui.Focused()
	if !found || n.app.ui.Typing().ID != "" {
		return ""
	}
	return control.Name + n.app.ui.Language.Text(map[ui.State]string{ui.On: ", on", ui.Off: ", off", ui.Chosen: ", selected"}[control.State])
}

// notice tells where each of the player's shots has landed. Of a burst, it tells of the last.
func (n *narrator) notice(event session.Event) {
	switch e := event.(type) {
	case session.Fired:
		if !e.Again {
			n.shell = e.Shell
		}
	case session.Struck:
		if e.Shell == n.shell && !e.Again && !n.app.session.Duel().On { // whose own card tells of it
			n.shell = 0
			away, _ := session.FromBase(n.app.session.World().Scene(), e.Contact.Point)
			n.say(fmt.Sprintf("The shot hit %s, %.1f m away, after %.2f s.", file.PlainName(e.Contact.Collider), away, e.Contact.Time))
		}
	}
}
