package audio

import (
	"encoding/binary"
	"io"
	"math"
	"math/rand/v2"
	"sync"
)

const (
	maxVoices   = 24
	blockFrames = 256 // the most that one Read gives, so that play never waits long
	frameBytes  = 8
	faintest    = 1e-3 // a sound of less loudness is not played
)

// A mixer is an endless stream of stereo frames, as little-endian float32.
// It is safe for concurrent use.
type mixer struct {
	mutex  sync.Mutex
	voices [2 * maxVoices]voice // with room for the dropped ones to fade
	master master
	random *rand.Rand
	busy   bool // the output may be other than zero
	quiet  int  // frames of silence since the last sound
}

func newMixer(seed uint64) *mixer {
	return &mixer{master: master{gain: 1, wantedGain: 1}, random: rand.New(rand.NewPCG(seed, 0))}
}

// play starts a sound and reports whether it will be heard. When maxVoices are
// playing, the quietest gives way, which may be the new one.
func (m *mixer) play(s Sound, l Listener) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.master.wantedGain == 0 {
		return false
	}
	next := newVoice(s, l, m.random)
	least := next.loudness()
	if math.IsNaN(least) || least < faintest {
		return false
	}

	quietest, playing := &next, 0
	for i := range m.voices {
		if v := &m.voices[i]; v.remaining > 0 && !v.dropped {
			playing++
			if loudness := v.loudness(); loudness < least {
				quietest, least = v, loudness
			}
		}
	}
	if playing >= maxVoices {
		quietest.drop()
	}
	if next.dropped {
		return false
	}
	for i := range m.voices {
		if m.voices[i].remaining == 0 {
			m.voices[i], m.busy, m.quiet = next, true, 0
			return true
		}
	}
	return false
}

// setVolume takes a slider's position. Its square is the gain, which makes equal
// steps sound about equal.
func (m *mixer) setVolume(position float64) {
	if math.IsNaN(position) {
		return
	}
	position = min(max(position, 0), 1)
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.master.wantedGain = position * position
	if !m.busy {
		m.master.rest()
	}
}

func (m *mixer) muted() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.master.wantedGain == 0
}

// clear forgets the sounds that are playing, so that the next device does not play them late.
func (m *mixer) clear() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	clear(m.voices[:])
}

// quietFrames is how much silence has been read since the last sound.
func (m *mixer) quietFrames() int {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.quiet
}

// Read gives whole frames, and at most blockFrames of them.
func (m *mixer) Read(p []byte) (int, error) {
	if len(p) < frameBytes {
		return 0, io.ErrShortBuffer
	}
	var block [blockFrames]frame
	frames := block[:min(len(p)/frameBytes, blockFrames)]
	m.mix(frames)
	for i, f := range frames {
		binary.LittleEndian.PutUint32(p[i*frameBytes:], math.Float32bits(float32(f[0])))
		binary.LittleEndian.PutUint32(p[i*frameBytes+4:], math.Float32bits(float32(f[1])))
	}
	return len(frames) * frameBytes, nil
}

func (m *mixer) mix(frames []frame) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if !m.busy {
		m.quiet += len(frames)
		return
	}
	sounding := false
	for i := range m.voices {
		if v := &m.voices[i]; v.remaining > 0 {
			v.addTo(frames)
			sounding = true
		}
	}
	for i, f := range frames {
		frames[i] = m.master.finish(f)
	}
	m.busy = sounding || !m.master.rest()
}
