package code

import (
	"bytes"
	"encoding/binary"
	"fmt"
)

const (
	matchVersion = 1
	maxTurns     = 1000
)

// Match is the turns of a duel in the code's scene. Its part is varints: a version, the revision, the players and
// five for each turn, with the digest's eight bytes before the turns.
type Match struct {
	Revision int    // of the physics
	Players  [2]int // as package duel numbers them, and as whoever opens the code sees them
	Digest   uint64 // of the world as the last shot was fired
	Turns    []Turn
}

// Turn is one side's shot.
type Turn struct {
	Wait       int // steps from the start of the turn
	Shell      int // its kind
	Yaw, Pitch int // hundredths of a degree, from -180°
	Speed      int // cm/s
}

func (m *Match) encode() (data []byte) {
	add := func(counts ...int) {
		for _, count := range counts {
			data = binary.AppendUvarint(data, uint64(count))
		}
	}
	add(matchVersion, m.Revision, m.Players[0], m.Players[1])
	data = binary.LittleEndian.AppendUint64(data, m.Digest)
	for _, t := range m.Turns {
		add(t.Wait, t.Shell, t.Yaw, t.Pitch, t.Speed)
	}
	return data
}

func decodeMatch(data []byte) (*Match, error) {
	r := reader{Reader: bytes.NewReader(data)}
	if made := r.count(); made > matchVersion {
		return nil, fmt.Errorf("the duel is of version %d, and this program reads version %d; update Cannonade", made, matchVersion)
	}
	m := &Match{Revision: r.count(), Players: [2]int{r.count(), r.count()}, Digest: r.bits()}
	for r.Len() > 0 && !r.failed && len(m.Turns) < maxTurns {
		m.Turns = append(m.Turns, Turn{r.count(), r.count(), r.count(), r.count(), r.count()})
	}
	if r.failed || r.Len() > 0 {
		return nil, errMalformed
	}
	return m, nil
}
