package audio

import (
	"io"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"
)

const (
	restAfter  = 3 * sampleRate         // frames of silence before the device is put to rest
	checkEvery = 250 * time.Millisecond // while it is awake
	drainTime  = 150 * time.Millisecond // for a fade to pass through the buffers
	retryAfter = time.Second            // the least time between two looks for a device
)

// An output carries a mixer's stream to the loudspeakers. It begins at rest. If it is an io.Closer, it is closed after use.
type output interface {
	wake()
	rest()
	lost() bool
}

// News is a change in whether there is a device to play on.
type News uint8

// The kinds of news.
const (
	NoNews News = iota
	Absent      // a sound was to be played, and there is no device
	Lost
	Found // after Absent or Lost
)

// Player plays sounds. Its methods do not wait for the device, and are safe for
// concurrent use.
type Player struct {
	mixer   *mixer
	live    atomic.Bool   // there is a device to play on
	news    atomic.Uint32 // a News
	sounded chan struct{}
	closed  chan struct{}
	closing sync.Once
}

// Open returns a Player at full volume, and looks for the audio device in the
// background. While there is none the Player is silent, and a sound makes it look again.
func Open() *Player { return open(openDevice) }

func open(connect func(io.Reader) (output, error)) *Player {
	p := &Player{mixer: newMixer(rand.Uint64()), sounded: make(chan struct{}, 1), closed: make(chan struct{})}
	go p.run(connect)
	return p
}

// Play starts a sound as l hears it.
func (p *Player) Play(s Sound, l Listener) {
	if live := p.live.Load(); live && p.mixer.play(s, l) || !live && !p.mixer.muted() {
		select {
		case p.sounded <- struct{}{}:
		default:
		}
	}
}

// News tells of each change once.
func (p *Player) News() News { return News(p.news.Swap(uint32(NoNews))) }

// SetVolume takes a slider's position from 0, which is silence, to 1.
func (p *Player) SetVolume(position float64) { p.mixer.setVolume(position) }

// Close fades out what is playing and lets the device go. Open may be called
// again afterwards.
func (p *Player) Close() {
	p.SetVolume(0)
	p.closing.Do(func() { close(p.closed) })
}

// run serves one device after another until the Player is closed.
func (p *Player) run(connect func(io.Reader) (output, error)) {
	for missing := false; ; {
		out, err := connect(p.mixer)
		if err == nil {
			if missing {
				p.news.Store(uint32(Found))
			}
			if !p.serve(out) {
				return
			}
			p.mixer.clear()
			p.news.Store(uint32(Lost))
			missing = true
		}
		if !p.awaitSound() {
			return
		}
		if !missing {
			p.news.Store(uint32(Absent))
			missing = true
		}
		select {
		case <-p.closed:
			return
		case <-time.After(retryAfter):
		}
	}
}

// awaitSound returns false if the Player is closed first.
func (p *Player) awaitSound() bool {
	select {
	case <-p.closed:
		return false
	case <-p.sounded:
		return true
	}
}

// serve keeps the output awake only while there is something to hear, so that an
// idle game costs no processor time. It ends when the device is lost or the Player is closed.
func (p *Player) serve(out output) (lost bool) {
	if closer, is := out.(io.Closer); is {
		defer func() { _ = closer.Close() }() // nothing is left to play
	}
	p.live.Store(true)
	defer p.live.Store(false)
	for !lost && p.awaitSound() {
		out.wake()
		lost = p.awaitSilence(out)
		out.rest()
	}
	return lost
}

// awaitSilence returns sooner if the Player is closed or the device is lost.
func (p *Player) awaitSilence(out output) (lost bool) {
	for !lost && p.mixer.quietFrames() < restAfter {
		select {
		case <-p.closed:
			time.Sleep(drainTime)
			return false
		case <-time.After(checkEvery):
			lost = out.lost()
		}
	}
	return lost
}
