package app

import (
	"fmt"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/hud"
	"github.com/cannonade3d/cannonade/scene/internal/session"
)

// checkBudget is a frame's share of checking a score. The player is waiting for nothing else.
const checkBudget = 50 * time.Millisecond

// rival is the score that came in a code with the open scene.
type rival struct {
	app      *App
	claim    *session.Claim // nil if there is none
	level    session.World  // that it was made for; building starts another
	progress *hud.Progress  // nil unless it is being checked
}

// watchRival asks for the game behind that score.
type watchRival struct{ action.Asking }

var watchTheirs = hud.Answer{Label: "Watch their game", Asks: watchRival{}}

// meet follows a document that has been opened. A game that claims no score simply plays.
func (r *rival) meet() {
	a, document := r.app, r.app.files.document
	if r.claim, r.progress = nil, nil; document.Score == 0 {
		sharing{a}.watch(document.Game)
		return
	}
	r.claim = session.NewClaim(document.Scene(), document.Game, document.Score)
	r.level, r.progress = a.session.World(), &hud.Progress{Title: "Checking the score"}
	a.dialog = r.progress
}

// points is the score to beat, or 0. It is what the shots earn, whatever was claimed.
func (r *rival) points() int {
	if r.claim == nil || r.progress != nil || r.app.session.World() != r.level {
		return 0
	}
	return r.claim.Points
}

// check does a frame's share. It waits while another dialog is open.
func (r *rival) check() {
	a, start := r.app, time.Now()
	if r.progress == nil || a.dialog != nil && a.dialog != r.progress {
		return
	}
	a.stir()
	a.dialog = r.progress
	done := r.claim.Check(func() bool { return time.Since(start) < checkBudget })
	if r.progress.Share = r.claim.Share(); done {
		r.progress, a.dialog = nil, r.verdict()
	}
}

func (r *rival) verdict() *hud.Menu {
	menu := &hud.Menu{
		Title: fmt.Sprintf("Beat %d points", r.claim.Claimed), Text: "Your machine has played the shots again, and the score is true.",
		Items: []hud.Answer{{Label: "Try it yourself", Asks: action.Reset}, watchTheirs},
	}
	if r.claim.Err != nil {
		menu.Title = "This score does not hold"
		_, menu.Text = hud.Fault(r.claim.Err)
	}
	if r.app.files.document.Name() == "" {
		menu.Text += " " + "The level is the sender's own, and not a built-in one."
	}
	return menu
}

func (r *rival) do(asked action.Request) (bool, error) {
	a := r.app
	switch {
	case asked == action.Dismiss && r.progress != nil && a.dialog == r.progress:
		r.claim, r.progress, a.dialog = nil, nil, nil
	case asked == watchRival{}:
		a.do(action.Reset) // a round that is under way would refuse their rifle
		sharing{a}.watch(a.files.document.Game)
	default:
		return false, nil
	}
	return true, nil
}
