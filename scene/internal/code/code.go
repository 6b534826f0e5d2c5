// Package code turns a level or a game into one word, and back. It holds the format alone: package
// file makes a scene of a Code, and package session plays its Game.
//
// A word is cnd1-LENGTH-BODY. The 1 is the version, and LENGTH counts the characters of BODY, so that a cut
// is known for one and the text that follows a code is left out. BODY is the parts, deflated with a fixed
// dictionary, in base64url, and then the CRC-32 of those characters as eight hexadecimal digits.
//
// A part is a letter, the length of its data as a varint, and the data. A new kind of thing to share, such
// as a score, is a new letter. A reader skips a small letter that it does not know, and refuses a capital.
package code

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// MaxSize is the most that a code's parts may hold together, in bytes: a scene file at its limit, and a game.
const MaxSize = 36 << 20

// Code is what a word holds.
type Code struct {
	BuiltIn  string  // the name of a built-in scene,
	Scene    string  // or else the text of a scene file
	Settings string  // lines of TOML that change its settings
	HandIn   *HandIn // nil unless it has a pupil's answers to the scene's questions
	Game     *Game   // nil for a level
	Score    int     // the points that Game is said to earn, which nothing here checks; 0 is no claim
	Match    *Match  // nil unless a duel is played in it
}

// The letters of the parts.
const (
	builtInPart  = 'B'
	scenePart    = 'S'
	settingsPart = 'T'
	gamePart     = 'G'
	handInPart   = 'H'
	matchPart    = 'D'
	scorePart    = 'p'
	aimsPart     = 'a' // after the game
)

var (
	errTooLarge  = fmt.Errorf("the code is too large: it may hold %d MiB", MaxSize>>20)
	errMalformed = errors.New("the code is whole, but Cannonade did not make it")
)

// Encode returns the word.
func (c Code) Encode() (string, error) {
	var parts []byte
	add := func(letter byte, data string) {
		if data != "" {
			parts = appendText(append(parts, letter), data)
		}
	}
	add(builtInPart, c.BuiltIn)
	add(scenePart, c.Scene)
	add(settingsPart, c.Settings)
	if c.Game != nil {
		if err := c.Game.check(); err != nil {
			return "", err
		}
		add(gamePart, string(c.Game.encode()))
		add(aimsPart, string(c.Game.encodeAims()))
	}
	if c.Score > 0 {
		add(scorePart, string(binary.AppendUvarint(nil, uint64(c.Score))))
	}
	if c.HandIn != nil {
		add(handInPart, string(c.HandIn.encode()))
	}
	if c.Match != nil {
		add(matchPart, string(c.Match.encode()))
	}
	if len(parts) > MaxSize {
		return "", errTooLarge
	}
	return seal(deflate(parts)), nil
}

func appendText(to []byte, text string) []byte {
	return append(binary.AppendUvarint(to, uint64(len(text))), text...)
}

func deflate(parts []byte) []byte {
	var packed bytes.Buffer
	w, _ := flate.NewWriterDict(&packed, flate.DefaultCompression, []byte(dictionary)) // the level is valid
	_, _ = w.Write(parts)                                                              // a buffer takes everything
	_ = w.Close()
	return packed.Bytes()
}

// Decode reads the first code in a text, which may be a link or a whole message, wrapped and quoted as mail is.
func Decode(text string) (c Code, err error) {
	packed, err := unseal(text)
	if err != nil {
		return Code{}, err
	}
	parts := bufio.NewReader(flate.NewReaderDict(bytes.NewReader(packed), []byte(dictionary)))
	var seen [256]bool
	for room := uint64(MaxSize); ; {
		letter, err := parts.ReadByte()
		if errors.Is(err, io.EOF) && (c.BuiltIn == "") != (c.Scene == "") && (c.Score == 0 || c.Game != nil && c.Match == nil && c.HandIn == nil) {
			return c, nil
		}
		size, _ := binary.ReadUvarint(parts)
		switch {
		case err != nil || size == 0 || seen[letter]:
			return Code{}, errMalformed
		case size > room: // before any of it is inflated
			return Code{}, errTooLarge
		}
		room, seen[letter] = room-size, true
		data, err := io.ReadAll(io.LimitReader(parts, int64(size)))
		if err != nil || uint64(len(data)) < size {
			return Code{}, errMalformed
		}
		if err := c.take(letter, data); err != nil {
			return Code{}, err
		}
	}
}

func (c *Code) take(letter byte, data []byte) (err error) {
	switch letter {
	case builtInPart:
		c.BuiltIn = string(data)
	case scenePart:
		c.Scene = string(data)
	case settingsPart:
		c.Settings = string(data)
	case scorePart:
		r := reader{Reader: bytes.NewReader(data)}
		if c.Score = r.count(); c.Score == 0 || r.Len() > 0 {
			err = errMalformed
		}
	case gamePart:
		c.Game, err = decodeGame(data)
	case aimsPart:
		err = decodeAims(c.Game, data)
	case handInPart:
		c.HandIn, err = decodeHandIn(data)
	case matchPart:
		c.Match, err = decodeMatch(data)
	default:
		if letter < 'a' || letter > 'z' {
			err = errors.New("the code holds something that this version does not know; update Cannonade")
		}
	}
	return err
}

// dictionary is words that are likely in a code. It is part of version 1, and cannot change.
const dictionary = `[range]
weapon = "zero = [rain]
count = width = [compare]
[lab]
air = true
altitude = drag_coefficient = target_distance = target_height = drop = true
lesson = "[world]
gravity = drag = wind = [integrator = "semi-implicit"
tick_rate = [shell]
explode = true
blast = limit = cover = strength = pieces = explosive = soft = seed = heights = [[
[cannon]
barrel = mode = "fixed-speed"fixed-angle"
arc = "low"
[challenge]
brief = "shots = par = modes = ["lock_
[[goal]]
kind = "hit"topple"pass"inside"
collider = "
[[solution]]
time = revision = angle = speed = 
[[joint]]
kind = "hinge"rope"spring"weld"ball"slider"
between = ["points = [[axis = [limits = [break_force = 
path = [[loop = true
label = "sensor = true
velocity = [spin = [rolling_resistance = restitution = friction = "hull"terrain"wedge"capsule"torus"cone"
pattern = "target"iron"wood"stone"grass"
lab.height=lab.air=true
lab.drag_coefficient=0.47
lab.target_distance=range.weapon="range.zero=shell.radius=shell.mass=shell.kind="cannon.angle=cannon.speed=cannon.mode="
world.gravity=world.drag=world.wind=[shell.explode=false
shell.explode=true
playgroundcastlegalleryvalleylesson-format = 3
title = "My scene"

[camera]
target = [-1, 2, -7]
yaw = 25
pitch = 18
distance = 26

[[collider]]
name = "ground"
shape = "box"
size = [4000, 2, 4000]
position = [0, -1, 0]
color = "#
pattern = "grid"

[[collider]]
shape = "sphere"
radius = 0.5
[[collider]]
shape = "cylinder"
height = rotation = [0, mass = 
[[collider]]
shape = "box"
size = [1, 1, 1]
position = [`
