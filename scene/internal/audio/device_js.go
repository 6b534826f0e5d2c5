package audio

import (
	"errors"
	"io"
	"syscall/js"
	"time"
)

// The page has one thread, so the mixer works ahead by enough to outlast a slow frame.
const (
	chunkFrames = 1024
	lead        = 0.09 // s
	refillEvery = 20 * time.Millisecond
)

// A stream queues a mixer's output as Web Audio buffers, end to end. An audio worklet would not load from a file.
type stream struct {
	source  io.Reader
	context js.Value // made for the first sound
	stop    chan struct{}
	next    int // the context's frame at which the next chunk starts

	mixed, planar [chunkFrames * frameBytes]byte
	bytes         js.Value // a Uint8Array for planar
	channels      [2]js.Value
}

func openDevice(source io.Reader) (output, error) {
	if !js.Global().Get("AudioContext").Truthy() {
		return nil, errors.New("this browser has no Web Audio")
	}
	s := &stream{source: source, bytes: js.Global().Get("Uint8Array").New(chunkFrames * frameBytes)}
	for i := range s.channels {
		s.channels[i] = js.Global().Get("Float32Array").New(s.bytes.Get("buffer"), i*chunkFrames*4, chunkFrames)
	}
	// A browser lets sound start only in answer to these.
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		if s.stop != nil {
			s.context.Call("resume")
		}
		return nil
	})
	for _, event := range []string{"mousedown", "touchend", "keydown"} {
		js.Global().Call("addEventListener", event, resume)
	}
	return s, nil
}

func (s *stream) wake() {
	if s.context.IsUndefined() {
		s.context = js.Global().Get("AudioContext").New(map[string]any{"sampleRate": sampleRate})
	}
	s.context.Call("resume")
	s.stop = make(chan struct{})
	go s.pump(s.stop)
}

func (s *stream) rest() {
	close(s.stop)
	s.stop = nil
	s.context.Call("suspend")
}

func (s *stream) lost() bool { return s.context.Get("state").String() == "closed" }

// pump fills the queue. While the browser holds the sound back, no more than the lead is kept, so that none comes late.
func (s *stream) pump(stop chan struct{}) {
	for {
		now := int(s.context.Get("currentTime").Float() * sampleRate)
		if s.next > now+lead*sampleRate && s.context.Get("state").String() != "running" {
			s.mix()
		}
		if s.next < now { // after a gap
			s.next = now + chunkFrames/2
		}
		for ; s.next <= now+lead*sampleRate; s.next += chunkFrames {
			s.mix()
			s.queue()
		}
		select {
		case <-stop:
			return
		case <-time.After(refillEvery):
		}
	}
}

func (s *stream) mix() { _, _ = io.ReadFull(s.source, s.mixed[:]) } // a mixer has no end

func (s *stream) queue() {
	const sample = frameBytes / 2
	for i := range 2 * chunkFrames {
		copy(s.planar[(i%2*chunkFrames+i/2)*sample:], s.mixed[i*sample:][:sample])
	}
	js.CopyBytesToJS(s.bytes, s.planar[:])
	buffer := s.context.Call("createBuffer", 2, chunkFrames, sampleRate)
	for i, channel := range s.channels {
		buffer.Call("copyToChannel", channel, i)
	}
	player := s.context.Call("createBufferSource")
	player.Set("buffer", buffer)
	player.Call("connect", s.context.Get("destination"))
	player.Call("start", float64(s.next)/sampleRate)
}
