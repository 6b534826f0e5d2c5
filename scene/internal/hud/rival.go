package hud

import (
	"fmt"
	"strconv"

	"github.com/cannonade3d/cannonade/scene/internal/action"
	"github.com/cannonade3d/cannonade/scene/internal/ui"
)

// BeatMyScore labels action.ShareScore.
const BeatMyScore = "Copy “Beat my score”"

// rivalRow adds the score to beat, if there is one, and how the player's result stands against it.
func (h *pass) rivalRow(p *ui.Panel) {
	switch mine := h.Game.Result(); {
	case h.Rival == 0:
	case mine == 0:
		p.Fact("To beat", strconv.Itoa(h.Rival))
	case mine > h.Rival:
		p.Paragraph(ui.Strong, ui.Good, fmt.Sprintf("Your %d beats their %d!", mine, h.Rival))
	default:
		p.Paragraph(ui.Strong, ui.Warn, fmt.Sprintf("Your %d does not beat their %d.", mine, h.Rival))
	}
}

// shareScoreRow offers a result as a code.
func (h *pass) shareScoreRow(p *ui.Panel) {
	if h.Game.Result() > 0 {
		h.buttons(p, action.None, tool{BeatMyScore, action.ShareScore})
	}
}
