package code

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

// The limits of a game.
const (
	MaxSteps = 60 * 60 * 60 // an hour
	MaxMoves = 50_000
)

// Game is all that a player did to a scene, from its start.
type Game struct {
	Revision int    // of the physics
	Settings string // lines of TOML: how the settings at the start differ from the scene's
	Moves    []Move // in order
	Steps    int    // that had been played when it was shared
	Digest   uint64 // of the world then
}

// Move is a change of the settings, a shot, or the one and then the other.
type Move struct {
	Step     int
	Settings string // lines of TOML
	Shot     Shot
	Aim      Aim // of a shot that only the solver may choose; else zero
}

// Aim is what a player pointed at, so that a check can aim there again. A normal is zero where there is no face.
type Aim struct {
	Given        bool
	Target       [3]float64
	Face, Normal [3]float64 // a point of the face that is marked for a bank
}

func (a *Aim) vectors() [3]*[3]float64 { return [...]*[3]float64{&a.Target, &a.Face, &a.Normal} }

// Shot is a launch, in the shortest form that gives it to the last bit.
type Shot struct {
	Form    Form
	Numbers [6]float64
}

// Form says what a shot's numbers are.
type Form uint8

// The forms.
const (
	NoShot    Form = iota
	Laid           // the barrel's yaw and pitch in radians, and the speed in m/s; for a rifle, its line of sight
	FromPivot      // the velocity
	Anywhere       // the velocity, and the muzzle's place
)

var numbersIn = [...]int{NoShot: 0, Laid: 3, FromPivot: 3, Anywhere: 6}

// Shots counts the moves that fire.
func (g *Game) Shots() (count int) {
	for _, move := range g.Moves {
		if move.Shot.Form != NoShot {
			count++
		}
	}
	return count
}

func (g *Game) check() error {
	switch {
	case g.Steps > MaxSteps:
		return errors.New("the game is too long for a code: the limit is an hour from the scene's start or its last reset")
	case len(g.Moves) > MaxMoves:
		return fmt.Errorf("the game is too long for a code: the limit is %d shots and changes", MaxMoves)
	}
	return nil
}

// A move begins with one varint: the steps since the last, a bit for whether it has settings, and two for its form.
const (
	formBits     = 3
	withSettings = 4
	stepShift    = 3
)

func (g *Game) encode() []byte {
	data := binary.AppendUvarint(binary.AppendUvarint(nil, uint64(g.Revision)), uint64(g.Steps))
	data = appendText(binary.LittleEndian.AppendUint64(data, g.Digest), g.Settings)
	step := 0
	for _, move := range g.Moves {
		head := uint64(move.Step-step)<<stepShift | uint64(move.Shot.Form)
		if step = move.Step; move.Settings == "" {
			data = binary.AppendUvarint(data, head)
		} else {
			data = appendText(binary.AppendUvarint(data, head|withSettings), move.Settings)
		}
		for _, x := range move.Shot.Numbers[:numbersIn[move.Shot.Form]] {
			data = binary.LittleEndian.AppendUint64(data, math.Float64bits(x))
		}
	}
	return data
}

func decodeGame(data []byte) (*Game, error) {
	r := reader{Reader: bytes.NewReader(data)}
	g := &Game{Revision: r.count(), Steps: r.count(), Digest: r.bits(), Settings: r.text()}
	for step := 0; r.Len() > 0 && !r.failed && len(g.Moves) <= MaxMoves; {
		head := r.count()
		step += head >> stepShift
		move := Move{Step: step, Shot: Shot{Form: Form(head & formBits)}}
		if head&withSettings != 0 {
			move.Settings = r.text()
		}
		for i := range numbersIn[move.Shot.Form] {
			move.Shot.Numbers[i] = r.number()
		}
		g.Moves, r.failed = append(g.Moves, move), r.failed || step > g.Steps
	}
	if r.failed {
		return nil, errMalformed
	}
	return g, g.check()
}

// encodeAims gives the index of each move that has one, and its nine numbers.
func (g *Game) encodeAims() (data []byte) {
	for i, move := range g.Moves {
		if !move.Aim.Given {
			continue
		}
		data = binary.AppendUvarint(data, uint64(i))
		for _, vector := range move.Aim.vectors() {
			for _, x := range vector {
				data = binary.LittleEndian.AppendUint64(data, math.Float64bits(x))
			}
		}
	}
	return data
}

// decodeAims takes a game that may be nil.
func decodeAims(g *Game, data []byte) error {
	r := reader{Reader: bytes.NewReader(data)}
	for r.Len() > 0 && !r.failed {
		i := r.count()
		if g == nil || i >= len(g.Moves) || g.Moves[i].Shot.Form == NoShot {
			return errMalformed
		}
		g.Moves[i].Aim.Given = true
		for _, vector := range g.Moves[i].Aim.vectors() {
			*vector = [3]float64{r.number(), r.number(), r.number()}
		}
	}
	if r.failed {
		return errMalformed
	}
	return nil
}

// reader notes a failure, and goes on with zeros.
type reader struct {
	*bytes.Reader
	failed bool
}

func (r *reader) count() int {
	n, err := binary.ReadUvarint(r)
	if r.failed = r.failed || err != nil || n > 1<<30; r.failed {
		return 0
	}
	return int(n)
}

func (r *reader) next(size int) []byte {
	data := make([]byte, min(size, r.Len()))
	_, _ = io.ReadFull(r, data) // they are there
	r.failed = r.failed || len(data) < size
	return data
}

func (r *reader) text() string { return string(r.next(r.count())) }

func (r *reader) bits() uint64 {
	if data := r.next(8); !r.failed {
		return binary.LittleEndian.Uint64(data)
	}
	return 0
}

func (r *reader) number() float64 {
	x := math.Float64frombits(r.bits())
	r.failed = r.failed || !(math.Abs(x) < 1e9)
	return x
}
