package hud

import (
	"fmt"
	"image/color"
	"math"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/camera"
	"github.com/cannonade3d/cannonade/scene/internal/duel"
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/scenegraph"
	"github.com/cannonade3d/cannonade/scene/internal/session"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// Duel is the screen of a duel.
type Duel struct{ Cannon }

type duelPass struct {
	cannonPass
	match session.Duel
}

// Opponents names whom one can play.
var Opponents = [...]string{
	duel.Human: "A friend here", duel.Easy: "Easy computer", duel.Fair: "Fair computer", duel.Hard: "Hard computer", duel.Away: "A friend, by code",
}

func (d *Duel) layOut(p *pass) {
	h := duelPass{cannonPass{pass: p, Cannon: &d.Cannon}, p.Game.Duel()}
	h.defenders()
	h.captions(nil)
	h.sling()
	h.panel(h.controls)
	h.toolbar([]tool{{"New", action.NewDuel}, {"Leave", action.LeaveDuel}, {"Keys", action.ShowKeys}})
	if h.match.Armed() {
		h.trigger()
	}
	h.readout(h.news(), h.scoreRow)
	h.counters()
	if h.match.Over && !h.UI.Notifying() {
		h.banner(h.outcome())
	}
}

// banner is large over the world, so that the end is not missed. Clicks go through it.
func (h duelPass) banner(said words) {
	room := h.noticeRoom()
	width := min(h.UI.Measure(ui.Title, said.headline)+120, room.W)
	pill := ui.Rect{X: room.Centre().X - width/2, Y: room.Y, W: width, H: 48}
	h.UI.Fill(pill, pill.H/2, said.tone)
	h.UI.Fit(pill.Centre(), ui.AlignCentre, ui.Title, ui.Night, said.headline, width-24)
}

// defenders marks each that stands, since a wall may hide it.
func (h duelPass) defenders() {
	for _, post := range h.match.Posts {
		if at, seen := h.onScreen(post.Mark()); seen && !post.Crushed {
			token(h.UI, at, 5, post.Side, ui.Ink)
			token(h.UI, at, 3.5, post.Side, scenegraph.BannerColor(post.Side))
		}
	}
}

// token stands for a defender: round for the first side, and square for the second.
func token(c *ui.Context, at ui.Point, radius float64, side int, ink color.NRGBA) {
	if side == 0 {
		c.Disc(at, radius, ink)
	} else {
		c.Fill(ui.Rect{X: at.X - radius, Y: at.Y - radius, W: 2 * radius, H: 2 * radius}.Inset(0.4), 1, ink)
	}
}

// you returns the side of the one person at this screen, or -1.
func (h duelPass) you() int {
	for side, player := range h.match.Players {
		if player == duel.Human && h.match.Players[1-side] != duel.Human {
			return side
		}
	}
	return -1
}

// byCode reports whether the friend at another screen has yet to see the last shot.
func (h duelPass) byCode() bool {
	m := &h.match
	return m.Coming == 0 && !m.Flying && m.Players[len(m.Turns)%2] == duel.Away
}

func (h duelPass) controls(p *ui.Panel) {
	m := &h.match
	if !m.Over && (!p.Cramped() || !m.Armed()) {
		turn := len(m.Turns)
		if m.Flying {
			turn--
		}
		p.Fact("Round", fmt.Sprintf("%d / %d", turn/2+1, h.Game.World().Scene().Duel.Rounds))
	}
	if h.byCode() {
		p.Paragraph(ui.Body, ui.Ink, "Send the code to your friend, who opens it in Cannonade.")
		h.buttons(p, action.SendTurn, tool{"Copy the code", action.SendTurn})
		if !m.Over {
			h.options(p, tool{"Open their reply", action.Paste})
		}
	}
	if m.Over {
		h.buttons(p, action.None, tool{"Rematch", action.Rematch}, tool{"New duel", action.NewDuel})
	}
	if !m.Armed() {
		return
	}
	now := h.Game.World().Settings()
	h.stockRow(p, now)
	p.Hotkeys("Angle", action.Flatter.Key(), action.Steeper.Key())
	p.Number(ui.Number{Label: "Angle", Unit: "°", Value: mgl64.RadToDeg(now.Angle), Max: 90, Decimals: 1}, func(degrees float64) error {
		h.change(func(s *sim.Settings) { s.Angle = mgl64.DegToRad(degrees) })
		return nil
	})
	p.Hotkeys("Speed", action.Slower.Key(), action.Faster.Key())
	p.Number(ui.Number{Label: "Speed", Unit: "m/s", Value: now.Speed, Min: m.Fastest / 4, Max: m.Fastest, Decimals: 1}, func(speed float64) error {
		h.change(func(s *sim.Settings) { s.Speed = speed })
		return nil
	})
	h.buttons(p, action.None, tool{"Slower", action.Slower}, tool{"Faster", action.Faster})
}

// stockRow is the choice of a shell, with how many of each are left.
func (h duelPass) stockRow(p *ui.Panel, now sim.Settings) {
	stock := h.match.Stock[h.match.Side()]
	if !p.Cramped() {
		p.Fact(h.say("Shell ("+action.NextShell.Key()+")", "Shell"), shellLooks[now.Loaded()].name)
	}
	for i, cell := range p.Cells(len(file.ShellKinds), 26, 38, 0) {
		kind := file.ShellKinds[i]
		ink, chosen := ui.Muted, kind == now.Loaded()
		if stock.Has(kind) {
			if ink = ui.Ink; p.Button(cell, "", chosen) {
				h.change(func(s *sim.Settings) { s.Load(kind) })
			}
			p.Describe(shellLooks[kind].name)
			shellLooks[kind].icon.paint(p.Context, ui.Point{X: cell.Centre().X - 3, Y: cell.Centre().Y - 3}, chosen)
		}
		if chosen {
			ink = ui.Night
		}
		p.Text(ui.Point{X: cell.Right() - 7, Y: cell.Bottom() - 8}, ui.AlignCentre, ui.Small, ink, strconv.Itoa(stock[kind]))
	}
}

func (h duelPass) outcome() words {
	m, said := &h.match, words{ui.Accent, "A draw", ""}
	switch {
	case m.Winner == 0:
	case h.you() < 0:
		said.tone, said.headline = scenegraph.BannerColor(m.Winner-1), [...]string{"Red wins", "Blue wins"}[m.Winner-1]
	case h.you() == m.Winner-1:
		said.tone, said.headline = ui.Good, "You win"
	default:
		said.tone, said.headline = ui.Warn, "You lose"
	}
	if said.remark = "The shells are spent, so the defenders are counted."; min(m.Standing[0], m.Standing[1]) == 0 {
		said.remark = fmt.Sprintf("The last defender fell in round %d.", (len(m.Turns)+1)/2)
	}
	return said
}

// news says whose turn it is, and what they need to know.
func (h duelPass) news() words {
	m, side := &h.match, h.match.Side()
	said := words{scenegraph.BannerColor(side), [...]string{"Red's turn", "Blue's turn"}[side], ""}
	if side == h.you() {
		said.headline = "Your turn"
	}
	switch turns := len(m.Turns); {
	case m.Over:
		return h.outcome()
	case m.Coming > 1:
		return words{ui.Cool, "Catching up", fmt.Sprintf("Turn %d of %d.", turns, turns+m.Coming)}
	case m.Flying:
		said.headline, said.remark = shellLooks[m.Turns[turns-1].Shell].name, landingOf(m.Turns[turns-1])
	case m.Standing[side] == 0:
		said.remark = "One last shot. Crush all the enemy's defenders, and it is a draw."
	case m.Armed() && turns < 2:
		said.remark = h.say("Crush every defender in the other fort. Press on it, drag back to set the angle and the speed, and let go.",
			"Crush every defender in the other fort. Tap it, drag back to set the angle and the speed, and press Fire.")
	case m.Armed():
		said.remark = lastShot(m.Turns[turns-2])
	case turns > 0 && h.you() == 1-side:
		said.remark = lastShot(m.Turns[turns-1])
	case turns > 0:
		said.remark = landingOf(m.Turns[turns-1])
	}
	return said
}

func lastShot(turn duel.Report) string {
	angle := mgl64.RadToDeg(turn.Pitch)
	said := fmt.Sprintf("Your last shot was %.1f° at %.1f m/s, in a tailwind of %.1f m/s.", angle, turn.Speed, turn.Tailwind)
	if turn.Tailwind < 0 {
		said = fmt.Sprintf("Your last shot was %.1f° at %.1f m/s, in a headwind of %.1f m/s.", angle, turn.Speed, -turn.Tailwind)
	}
	return said + " " + landingOf(turn)
}

func landingOf(turn duel.Report) string {
	switch {
	case turn.Crushed == 1:
		return "It crushed a defender."
	case turn.Crushed > 1:
		return fmt.Sprintf("It crushed %d defenders.", turn.Crushed)
	case turn.Lost > 0:
		return "It struck its own side."
	case !turn.Landed:
		return ""
	}
	const near = 1.5 // m
	said := "The range was right."
	if turn.Long > near {
		said = fmt.Sprintf("It was %.0f m long.", turn.Long)
	} else if turn.Long < -near {
		said = fmt.Sprintf("It was %.0f m short.", -turn.Long)
	}
	if turn.Right > near {
		said += " " + fmt.Sprintf("It went %.0f m to the right.", turn.Right)
	} else if turn.Right < -near {
		said += " " + fmt.Sprintf("It went %.0f m to the left.", -turn.Right)
	}
	return said
}

func windOf(tailwind float64) string {
	if tailwind < 0 {
		return fmt.Sprintf("Headwind %.1f m/s", -tailwind)
	}
	return fmt.Sprintf("Tailwind %.1f m/s", tailwind)
}

// scoreRow has each side's defenders at the end where its fort shows, and the wind between them.
func (h duelPass) scoreRow(p *ui.Panel) {
	m, row, scene := &h.match, p.Strip(36), h.Game.World().Scene()
	upper, lower := row.Y+11, row.Y+28
	rightward := math.Copysign(1, duel.Toward(scene, 0).Dot(h.Camera.Orientation().Rotate(camera.Right)))
	for side, garrison := range file.Garrisons(scene) {
		inward, x, align := 1.0, row.X, ui.AlignLeft
		if (side == 0) != (rightward > 0) {
			inward, x, align = -1, row.Right(), ui.AlignRight
		}
		name := [...]string{"Red", "Blue"}[side]
		if side == h.you() {
			name = "You"
		} else if m.Players[side] != duel.Human {
			name = Opponents[m.Players[side]]
		}
		p.Fit(ui.Point{X: x, Y: upper}, align, ui.Small, ui.Muted, name, row.W*0.27)
		pitch := min(14, row.W*0.27/float64(len(garrison)))
		radius := min(5.5, pitch/2-0.4)
		for i := range garrison {
			if at := (ui.Point{X: x + inward*(5+pitch*float64(i)), Y: lower}); i < m.Standing[side] {
				token(p.Context, at, radius, side, scenegraph.BannerColor(side))
			} else {
				p.Ring(at, radius-0.5, 1, ui.Muted)
			}
		}
	}
	if m.Over {
		return
	}
	middle, half := ui.Point{X: row.Centre().X, Y: lower}, row.W*0.2
	blows := m.Tailwind / duel.StrongestWind * rightward * float64(1-2*m.Side())
	tip := ui.Point{X: middle.X + half*blows, Y: lower}
	p.Fit(ui.Point{X: middle.X, Y: upper}, ui.AlignCentre, ui.Strong, ui.Ink, windOf(m.Tailwind), row.W*0.44)
	p.Fill(ui.Rect{X: middle.X - half - 4, Y: lower - 3, W: 2*half + 8, H: 6}, 3, ui.Fade(ui.Ink, 0.15))
	p.Line(middle, tip, 4, ui.Accent)
	for _, up := range [...]float64{-6, 6} {
		p.Line(tip, ui.Point{X: tip.X - math.Copysign(7, blows), Y: lower + up}, 3, ui.Accent)
	}
}
